//! The Advanced Cluster Management and multicluster engine images: the inspect tree, and a few extras.

use super::{Layout, Role};

pub(super) static LAYOUT: Layout = Layout {
    name: "ACM must-gather",
    role,
    proves: |path| path != ["hypershift-dump.tar"],
    ..Layout::BASE
};

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    match *path {
        ["gather-acm.log" | "gather-mce.log" | "gather-managed.log" | "gather-proxy.log"] => {
            Some(Role::Unused)
        }
        // It describes a hosted cluster, and can be given as an input of its own.
        ["hypershift-dump.tar"] => Some(Role::Unused),
        _ => None,
    }
}
