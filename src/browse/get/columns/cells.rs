//! The functions that `columns.yaml` names.

use itertools::Itertools;

use super::{network, workloads};
use crate::browse::query::Tree;
use crate::browse::{events, time};
use crate::cluster::{Cluster, Event, Object};
use crate::document::Node;
use crate::order::Ordered;

pub(super) struct Cell<'a> {
    pub object: &'a Object,
    pub cluster: &'a Cluster,
    /// What each of the column's paths found.
    pub found: Vec<Vec<Node<'a>>>,
}

impl<'a> Cell<'a> {
    pub(super) fn get(&self, dotted: &str) -> Node<'a> {
        self.object.get(dotted)
    }

    fn values(&self) -> impl Iterator<Item = Node<'a>> {
        self.found.iter().flatten().copied().filter(|value| value.exists())
    }

    fn texts(&self) -> impl Iterator<Item = String> {
        self.values().map(Tree::printed).filter(|text| !text.is_empty())
    }
}

pub(super) type Function = fn(&Cell) -> String;

pub(super) fn named(name: &str) -> Option<Function> {
    Some(match name {
        "all" => all,
        "first" => first,
        "age" => age,
        "few" => |cell| few(cell.texts().collect()),
        "slashed" => |cell| cell.texts().join("/"),
        "spaced" => |cell| cell.texts().join(", "),
        "count" => |cell| cell.found.iter().map(Vec::len).sum::<usize>().to_string(),
        "ratio" => |cell| {
            cell.found
                .iter()
                .map(|found| found.first().and_then(|n| n.as_i64()).unwrap_or(0))
                .join("/")
        },
        "seconds" => |cell| cell.values().filter_map(Node::as_i64).map(time::duration).collect(),
        "capitalised" => |cell| first(cell).replace("true", "True").replace("false", "False"),
        "selector" => |cell| cell.values().map(selector).collect(),
        "access-modes" => access_modes,
        "phase" => phase,
        "availability" => availability,
        "csr-condition" => csr_condition,
        "event-object" => |cell| events::subject(Event(cell.object)).to_lowercase(),
        "event-seen" => {
            |cell| time::age(cell.cluster, Event(cell.object).last_seen()).unwrap_or_default()
        }
        "event-source" => event_source,
        "node-roles" => node_roles,
        "node-status" => node_status,
        "operator-message" => operator_message,
        "quota-limits" => |cell| quota(cell, true),
        "quota-requests" => |cell| quota(cell, false),
        "service-accounts" => service_accounts,
        "balancer-addresses" => |cell| network::balancer_addresses(cell).join(","),
        "endpoints" => network::endpoints,
        "external-ips" => network::external_ips,
        "ingress-hosts" => network::ingress_hosts,
        "ingress-ports" => {
            |cell| if cell.get("spec.tls").len() > 0 { "80, 443" } else { "80" }.into()
        }
        "route-host" => network::route_host,
        "service-ports" => network::service_ports,
        "autoscaler-targets" => workloads::autoscaler_targets,
        "job-completions" => workloads::job_completions,
        "job-duration" => workloads::job_duration,
        "job-status" => workloads::job_status,
        "pod-ready" => workloads::pod_ready,
        "pod-restarts" => workloads::pod_restarts,
        "pod-status" => workloads::pod_status,
        "readiness-gates" => workloads::readiness_gates,
        "triggers" => workloads::triggers,
        _ => return None,
    })
}

pub(super) fn all(cell: &Cell) -> String {
    cell.texts().join(",")
}

pub(super) fn first(cell: &Cell) -> String {
    cell.texts().next().unwrap_or_default()
}

/// The age of the latest time found.
pub(super) fn age(cell: &Cell) -> String {
    time::age(cell.cluster, cell.values().filter_map(Node::as_time).max()).unwrap_or_default()
}

pub(super) fn few(items: Vec<String>) -> String {
    match items.split_at_checked(3) {
        Some((shown, more @ [_, ..])) => format!("{} + {} more...", shown.join(","), more.len()),
        _ => items.join(","),
    }
}

/// A selector, or a map of labels, as `-l` takes it.
pub(in crate::browse) fn selector(selector: Node) -> String {
    let (labels, expressions) = (selector.get("matchLabels"), selector.get("matchExpressions"));
    let pairs = if labels.exists() || expressions.exists() { labels } else { selector };
    let expressions = expressions.items().map(|expression| {
        let key = expression.get("key").text();
        let values = expression.get("values").items().map(Node::text).ordered().join(",");
        let text = match &*expression.get("operator").text() {
            "Exists" => key.to_string(),
            "DoesNotExist" => format!("!{key}"),
            operator => format!("{key} {} ({values})", operator.to_lowercase()),
        };
        (key.to_string(), text)
    });
    let pairs =
        pairs.entries().map(|(key, value)| (key.to_string(), format!("{key}={}", value.text())));
    pairs.chain(expressions).ordered_by(|a, b| a.0.cmp(&b.0)).map(|(_, text)| text).join(",")
}

fn access_modes(cell: &Cell) -> String {
    const SHORT: [(&str, &str); 4] = [
        ("ReadWriteOnce", "RWO"),
        ("ReadOnlyMany", "ROX"),
        ("ReadWriteMany", "RWX"),
        ("ReadWriteOncePod", "RWOP"),
    ];
    let present = SHORT.iter().filter(|(mode, _)| cell.values().any(|value| value.is(mode)));
    present.map(|(_, short)| short).join(",")
}

/// The component, then its host or instance.
fn event_source(cell: &Cell) -> String {
    let first_of = |fields: &[&str]| {
        fields.iter().map(|field| cell.get(field).text()).find(|text| !text.is_empty())
    };
    let component = first_of(&["source.component", "reportingComponent", "reportingController"]);
    component.into_iter().chain(first_of(&["source.host", "reportingInstance"])).join(", ")
}

fn phase(cell: &Cell) -> String {
    if cell.get("metadata.deletionTimestamp").exists() {
        "Terminating".into()
    } else {
        cell.get("status.phase").text().into()
    }
}

fn availability(cell: &Cell) -> String {
    let [status, reason] =
        ["status", "reason"].map(|field| cell.object.condition("Available").get(field).text());
    if status == "True" || reason.is_empty() {
        status.into()
    } else {
        format!("{status} ({reason})")
    }
}

fn csr_condition(cell: &Cell) -> String {
    let has = |name: &&str| cell.object.condition(name).exists();
    let decision = ["Denied", "Approved"].into_iter().find(has).unwrap_or("Pending");
    let issued = (!cell.get("status.certificate").is("")).then_some("Issued");
    [Some(decision), Some("Failed").filter(has), issued].into_iter().flatten().join(",")
}

fn node_roles(cell: &Cell) -> String {
    let roles = cell.get("metadata.labels").entries().filter_map(|(label, value)| match &*label {
        "kubernetes.io/role" => Some(value.text().into_owned()),
        _ => label.strip_prefix("node-role.kubernetes.io/").map(String::from),
    });
    roles.filter(|role| !role.is_empty()).ordered().dedup().join(",")
}

fn node_status(cell: &Cell) -> String {
    let status = match &*cell.object.condition("Ready").get("status").text() {
        "True" => "Ready",
        "" => "Unknown",
        _ => "NotReady",
    };
    format!(
        "{status}{}",
        if cell.get("spec.unschedulable").is("true") { ",SchedulingDisabled" } else { "" }
    )
}

fn operator_message(cell: &Cell) -> String {
    let worst_first = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
    let mut notable =
        worst_first.iter().map(|(name, status)| (cell.object.condition(name), status));
    let condition = notable.find(|(condition, status)| condition.get("status").is(status));
    let message =
        condition.map(|(condition, _)| condition.get("message").text()).unwrap_or_default();
    match message.trim_end().split_once('\n') {
        Some((first_line, _)) => format!("{first_line}..."),
        None => message.into(),
    }
}

fn quota(cell: &Cell, limits: bool) -> String {
    let hard =
        cell.get("status.hard").entries().filter(|(name, _)| name.starts_with("limits.") == limits);
    hard.map(|(name, hard)| {
        format!("{name}: {}/{}", cell.get("status.used").get(&name).text(), hard.text())
    })
    .join(", ")
}

fn service_accounts(cell: &Cell) -> String {
    let accounts =
        cell.get("subjects").items().filter(|subject| subject.get("kind").is("ServiceAccount"));
    accounts
        .map(|account| {
            format!("{}/{}", account.get("namespace").text(), account.get("name").text())
        })
        .join(", ")
}
