//! The OpenShift Data Foundation image. Its nested inspect trees are found like any other root.

use super::{Data, Layout, Role, document_stem};

pub(super) static LAYOUT: Layout = Layout { name: "ODF must-gather", role, ..Layout::BASE };

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    Some(match *path {
        ["ceph", "must_gather_commands_json_output", "ceph_health_detail_--format_json-pretty"] => {
            Role::Data(Data::CephHealth)
        }
        ["ceph", "must_gather_commands" | "must_gather_commands_json_output" | "logs", _] => {
            Role::Unused
        }
        ["ceph_logs", folder, _] if folder.starts_with("journal_") => {
            Role::host_log("journal", folder.strip_prefix("journal_"))
        }
        ["ceph_logs", folder, _] if folder.starts_with("kernel_") => {
            Role::host_log("dmesg", folder.strip_prefix("kernel_"))
        }
        ["ceph_logs", _, _, ..] => Role::Unused,
        ["namespaces", _, "oc_output", name] | ["cluster-scoped-resources", "oc_output", name] => {
            match document_stem(name) {
                Some(_) => Role::CommandOutput,
                None => Role::Unused,
            }
        }
        // Not a namespace: each file is a table, a description and YAML run together.
        ["namespaces", "all", name] if document_stem(name).is_none() => Role::Unused,
        _ => return None,
    })
}
