//! OpenShift CI's gather-extra step. Its lists, one for each kind over all namespaces, are read as loose files.

use super::{Layout, Role};

pub(super) static LAYOUT: Layout = Layout {
    name: "CI gather-extra",
    role,
    list_scope: |path| (path.len() == 1).then_some(""),
    ..Layout::BASE
};

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    match *path {
        ["pods", name] => {
            // Names in Kubernetes cannot hold an underscore.
            let (namespace, rest) = name.split_once('_')?;
            let (pod, log) = rest.split_once('_')?;
            Role::marked_log(namespace, pod, log, "_previous")
        }
        ["nodes", node, "journal"] => Some(Role::host_log("journal", Some(node))),
        ["oc_cmds", _] | ["metrics", "prometheus.tar"] => Some(Role::Unused),
        _ => None,
    }
}
