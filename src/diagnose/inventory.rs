//! The parts of a cluster that an engineer looks over first, each with its state and message.

use serde::Serialize;

use self::Health::{Broken, Fine, Unknown, Unsettled};
use crate::cluster::{Cluster, Kind, Object};
use crate::document::Node;

/// The objects of one kind, worst first. Its text is the cluster's own, not yet redacted.
#[derive(Debug, Serialize)]
pub(crate) struct Inventory {
    pub title: &'static str,
    pub columns: &'static [&'static str],
    /// False when the bundle does not show whether there are any.
    pub is_collected: bool,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Row {
    pub health: Health,
    pub state: String,
    /// One for each of the inventory's columns.
    pub cells: Vec<String>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Health {
    Broken,
    /// Changing, held back, or waiting for someone.
    Unsettled,
    Unknown,
    Fine,
}

impl Row {
    pub(super) fn is_silent(&self) -> bool {
        self.state == NO_STATUS.1
    }
}

/// Cluster operators, nodes, machine config pools and OLM installs.
pub(crate) fn inventories(cluster: &Cluster) -> [Inventory; 4] {
    let inventory = |title, columns, kind: Kind, mut rows: Vec<Row>| {
        rows.sort_by(|one, other| (one.health, &one.cells).cmp(&(other.health, &other.cells)));
        Inventory {
            title,
            columns,
            is_collected: !rows.is_empty() || cluster.coverage.knows(kind.group, kind.name),
            rows,
        }
    };
    let of_each = |title, columns, kind, row: fn(&Object) -> Row| {
        inventory(title, columns, kind, cluster.of_kind(kind).iter().map(row).collect())
    };
    [
        of_each("Cluster operators", &["Name", "Version"], Kind::CLUSTER_OPERATOR, operator),
        of_each("Nodes", &["Name", "Roles", "Kubelet"], Kind::NODE, node),
        of_each("Machine config pools", &["Name", "Ready", "Updated"], Kind::POOL, pool),
        inventory(
            "OLM installs",
            &["Name", "Namespace", "Channel"],
            Kind::SUBSCRIPTION,
            installs(cluster),
        ),
    ]
}

/// A state, and the field that explains it.
type Standing<'a> = (Health, &'static str, Node<'a>);

fn row((health, state, message): Standing, cells: &[&str]) -> Row {
    let cells = cells.iter().map(|&cell| cell.to_owned()).collect();
    Row { health, state: state.to_owned(), cells, message: message.text().trim().to_owned() }
}

/// The first of the conditions, given as type and status, that holds.
fn first_that_holds<'a>(
    object: &'a Object,
    candidates: &[(&str, &str, Health, &'static str)],
) -> Option<Standing<'a>> {
    candidates.iter().find_map(|&(name, status, health, state)| {
        let condition = object.condition(name);
        let message = if condition.get("message").text().is_empty() { "reason" } else { "message" };
        condition.get("status").is(status).then(|| {
            (health, state, if health == Fine { Node::MISSING } else { condition.get(message) })
        })
    })
}

const NO_STATUS: Standing = (Unknown, "No status", Node::MISSING);

fn operator(operator: &Object) -> Row {
    let candidates = [
        ("Available", "False", Broken, "Unavailable"),
        ("Degraded", "True", Broken, "Degraded"),
        ("Progressing", "True", Unsettled, "Progressing"),
        ("Upgradeable", "False", Unsettled, "Not upgradeable"),
        ("Available", "True", Fine, "Available"),
    ];
    let version =
        operator.get("status.versions").items().find(|version| version.get("name").is("operator"));
    let version = version.unwrap_or(Node::MISSING).get("version").text();
    row(first_that_holds(operator, &candidates).unwrap_or(NO_STATUS), &[operator.name(), &version])
}

fn node(node: &Object) -> Row {
    let faults = [
        ("Ready", "False", Broken, "Not ready"),
        ("Ready", "Unknown", Broken, "Not ready"),
        ("DiskPressure", "True", Broken, "Disk pressure"),
        ("MemoryPressure", "True", Broken, "Memory pressure"),
        ("PIDPressure", "True", Broken, "PID pressure"),
        ("NetworkUnavailable", "True", Broken, "No network"),
    ];
    let config = |name| node.annotation(&format!("machineconfiguration.openshift.io/{name}"));
    let standing =
        first_that_holds(node, &faults).unwrap_or_else(|| match &*config("state").text() {
            "Degraded" | "Unreconcilable" => (Broken, "Config degraded", config("reason")),
            "Working" => (Unsettled, "Updating", Node::MISSING),
            _ if node.get("spec.unschedulable").is("true") => {
                (Unsettled, "Cordoned", Node::MISSING)
            }
            _ if node.is_ready() => (Fine, "Ready", Node::MISSING),
            _ => NO_STATUS,
        });
    let labels = node.get("metadata.labels").entries();
    let roles: Vec<_> = labels
        .filter_map(|(label, _)| label.strip_prefix("node-role.kubernetes.io/").map(str::to_owned))
        .collect();
    row(
        standing,
        &[node.name(), &roles.join(", "), &node.get("status.nodeInfo.kubeletVersion").text()],
    )
}

fn pool(pool: &Object) -> Row {
    let faults = ["NodeDegraded", "RenderDegraded", "Degraded"]
        .map(|name| (name, "True", Broken, "Degraded"));
    let paused = pool.get("spec.paused").is("true").then_some((Unsettled, "Paused", Node::MISSING));
    let others =
        [("Updating", "True", Unsettled, "Updating"), ("Updated", "True", Fine, "Updated")];
    let standing =
        first_that_holds(pool, &faults).or(paused).or_else(|| first_that_holds(pool, &others));
    let count = |field| pool.get("status").get(field).as_i64().unwrap_or(0);
    let share = |field| format!("{} of {}", count(field), count("machineCount"));
    row(
        standing.unwrap_or(NO_STATUS),
        &[pool.name(), &share("readyMachineCount"), &share("updatedMachineCount")],
    )
}

/// A row for each Subscription, and for each CSV that none of them accounts for.
fn installs(cluster: &Cluster) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut subscribed = rustc_hash::FxHashSet::default();
    for subscription in cluster.of_kind(Kind::SUBSCRIPTION) {
        let namespace = subscription.namespace();
        let names = ["status.installedCSV", "status.currentCSV"]
            .map(|field| subscription.get(field).text());
        let csv = names.iter().find_map(|name| cluster.get(Kind::CSV, namespace, name));
        subscribed.extend(csv.map(|csv| (namespace, csv.name())));
        let name = csv.map_or(subscription.name(), Object::name);
        rows.push(row(
            install(cluster, subscription, csv),
            &[name, namespace, &subscription.get("spec.channel").text()],
        ));
    }
    let others = cluster
        .of_kind(Kind::CSV)
        .iter()
        .filter(|csv| !csv.is_copied_csv() && !subscribed.contains(&(csv.namespace(), csv.name())));
    rows.extend(others.map(|csv| row(phase(csv), &[csv.name(), csv.namespace(), ""])));
    rows
}

fn install<'a>(
    cluster: &'a Cluster,
    subscription: &'a Object,
    csv: Option<&'a Object>,
) -> Standing<'a> {
    let faults = [
        ("ResolutionFailed", "True", Broken, "Resolution failed"),
        ("InstallPlanFailed", "True", Broken, "Plan failed"),
        ("BundleUnpackFailed", "True", Broken, "Unpack failed"),
    ];
    let plan = cluster.get(
        Kind::INSTALL_PLAN,
        subscription.namespace(),
        &subscription.get("status.installPlanRef.name").text(),
    );
    // The plan says why it failed, where the Subscription often only says that it did.
    let failed_plan = plan.filter(|plan| plan.get("status.phase").is("Failed"));
    let failure = failed_plan
        .and_then(|plan| first_that_holds(plan, &[("Installed", "False", Broken, "Plan failed")]));
    failure.or_else(|| first_that_holds(subscription, &faults)).unwrap_or_else(|| {
        match csv.map(phase) {
            Some(standing) if standing.0 != Fine => standing,
            _ if plan.is_some_and(|plan| plan.get("status.phase").is("RequiresApproval")) => {
                (Unsettled, "Needs approval", Node::MISSING)
            }
            Some(standing) => standing,
            None => (Unknown, "No CSV seen", Node::MISSING),
        }
    })
}

fn phase(csv: &Object) -> Standing<'_> {
    let message = csv.get("status.message");
    match &*csv.get("status.phase").text() {
        "Succeeded" => (Fine, "Succeeded", Node::MISSING),
        "Failed" => (Broken, "Failed", message),
        "Pending" => (Unsettled, "Pending", message),
        "InstallReady" | "Installing" => (Unsettled, "Installing", message),
        "Replacing" | "Deleting" => (Unsettled, "Being replaced", message),
        _ => (Unknown, "No status", message),
    }
}
