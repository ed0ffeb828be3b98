//! A sosreport describes one host, not a cluster. It is recognised so that it can be turned down by name.

use super::{Layout, Role};

pub(crate) static LAYOUT: Layout = Layout { name: "sosreport", role, ..Layout::BASE };

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    matches!(path, ["sos_commands" | "sos_logs" | "sos_reports", _, ..]).then_some(Role::Unused)
}
