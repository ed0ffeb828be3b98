//! The OpenShift Virtualization image, which files custom resources under their CRD's full name.

use super::{Layout, PathHint, Role, Whole, document_stem};

pub(super) static LAYOUT: Layout = Layout {
    name: "OpenShift Virtualization must-gather",
    role,
    proves: |path| matches!(path, ["namespaces", _, "crs", ..]),
    product: Some("kubevirt/must-gather"),
    whole: &[Whole::kinds("*kubevirt.io", &[])],
    ..Layout::BASE
};

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    let object = |name, hint| document_stem(name).map(|_| Role::Objects(hint));
    match *path {
        // The folder may be a CRD's name or a group's, so it says nothing certain of the kind.
        ["cluster-scoped-resources", folder, name] if folder.ends_with(".kubevirt.io") => {
            object(name, PathHint::one(folder, "", ""))
        }
        ["namespaces", namespace, "crs", crd, name] => {
            object(name, PathHint::of_crd(crd, namespace))
        }
        ["namespaces", namespace, "kubevirt.io", "virtualmachines", _, name] => {
            object(name, PathHint::one("kubevirt.io", "virtualmachines", namespace))
        }
        ["namespaces", _, "packagemanifests" | "subscriptions" | "installplans"] => {
            Some(Role::CommandOutput)
        }
        // These copies have had their `caBundle` lines deleted, and would pass for webhooks that trust nobody.
        ["webhooks", "validating" | "mutating", _, _] => Some(Role::Unused),
        ["namespaces", _, "vms", _, _] => Some(Role::Unused),
        // CDI's pods have one container, whose name is not recorded.
        ["namespaces", namespace, pod, name] if name.strip_suffix(".log") == Some(pod) => {
            Some(Role::container_log(namespace, pod, "", false))
        }
        _ => None,
    }
}
