//! `kubectl cluster-info dump --output-directory`. Its lists have names that anyone might choose, so they are read as
//! loose files.

use super::{Layout, PathHint, Role, document_stem};

pub(super) static LAYOUT: Layout = Layout {
    name: "cluster-info dump",
    role,
    list_scope: |path| match *path {
        [namespace, _] => Some(namespace),
        _ => None,
    },
    ..Layout::BASE
};

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    match *path {
        [_namespace, _pod, "logs.txt"] => Some(Role::PodLogs),
        [namespace, name] if document_stem(name) == Some("replication-controllers") => {
            Some(Role::Objects(PathHint::of_kind("v1", "ReplicationController", namespace).list()))
        }
        _ => None,
    }
}
