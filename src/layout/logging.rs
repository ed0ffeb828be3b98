//! The cluster logging image. Its shell versions write the inspect tree, and its Go version a variation.

use super::{Layout, PathHint, Role, document_stem, inspect};

pub(super) static LAYOUT: Layout = Layout { name: "logging must-gather", role, ..Layout::BASE };

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    match *path {
        ["namespaces", _, "namespace.yaml"] => {
            Some(Role::Objects(PathHint::one("", "namespaces", "")))
        }
        ["namespaces", namespace, "core", "pods", pod, name]
            if document_stem(name) == Some(pod) =>
        {
            Some(Role::Objects(PathHint::one("", "pods", namespace)))
        }
        ["namespaces", namespace, "core", "pods", pod, container, "logs", ref log @ ..] => {
            inspect::container_log(namespace, pod, container, log)
        }
        ["cluster-logging", "clo", _, ..] => Some(Role::Unused),
        ["cluster-logging", "namespaces", _, name] if document_stem(name).is_none() => {
            Some(Role::Unused)
        }
        _ => None,
    }
}
