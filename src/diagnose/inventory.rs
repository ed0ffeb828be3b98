//! The parts of a cluster that an engineer looks over first, each with its state and message.

use serde::Serialize;

use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::{Install, Model, State, Status};
use crate::order::Order;

/// The objects of one kind, worst first. Its text is the cluster's own, not yet redacted.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Inventory {
    pub title: &'static str,
    pub columns: &'static [&'static str],
    /// False when the bundle does not show whether there are any.
    pub is_collected: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize)]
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

/// Cluster operators, nodes, machine config pools and OLM installs.
pub(crate) fn inventories(model: &Model) -> [Inventory; 4] {
    let inventory = |title, columns, kind: Kind, mut rows: Vec<Row>| {
        rows.order_by(|one, other| (one.health, &one.cells).cmp(&(other.health, &other.cells)));
        Inventory {
            title,
            columns,
            is_collected: !rows.is_empty() || model.coverage.knows(kind.group, kind.name),
            rows,
        }
    };
    let of_each = |title, columns, kind, row: fn(&Model, &Object) -> Row| {
        inventory(
            title,
            columns,
            kind,
            model.of_kind(kind).iter().map(|object| row(model, object)).collect(),
        )
    };
    [
        of_each("Cluster operators", &["Name", "Version"], Kind::CLUSTER_OPERATOR, operator),
        of_each("Nodes", &["Name", "Roles", "Kubelet"], Kind::NODE, node),
        of_each("Machine config pools", &["Name", "Ready", "Updated"], Kind::POOL, pool),
        inventory(
            "OLM operators",
            &["Name", "Namespace", "Channel"],
            Kind::SUBSCRIPTION,
            model.installs().into_iter().filter_map(|each| install(model, each)).collect(),
        ),
    ]
}

fn row(status: &Status, cells: &[&str]) -> Row {
    let health = match status.state {
        State::Failing => Health::Broken,
        State::UnderWay | State::Idle => Health::Unsettled,
        State::Unknown => Health::Unknown,
        State::Well => Health::Fine,
    };
    let is_plain = status.state == State::Well && !status.field.get("status").is("False");
    Row {
        health,
        state: status.reason.to_string(),
        cells: cells.iter().map(|&cell| cell.to_owned()).collect(),
        message: if is_plain { String::new() } else { status.message().trim().to_owned() },
    }
}

fn operator(model: &Model, operator: &Object) -> Row {
    let version =
        operator.get("status.versions").items().find(|version| version.get("name").is("operator"));
    let version = version.unwrap_or(Node::MISSING).get("version").text();
    row(&model.status(operator), &[operator.name(), &version])
}

fn node(model: &Model, node: &Object) -> Row {
    let labels = node.get("metadata.labels").entries();
    let roles: Vec<_> = labels
        .filter_map(|(label, _)| label.strip_prefix("node-role.kubernetes.io/").map(str::to_owned))
        .collect();
    let kubelet = node.get("status.nodeInfo.kubeletVersion").text();
    row(&model.status(node), &[node.name(), &roles.join(", "), &kubelet])
}

fn pool(model: &Model, pool: &Object) -> Row {
    let count = |field| pool.get("status").get(field).as_i64().unwrap_or(0);
    let share = |field| format!("{} of {}", count(field), count("machineCount"));
    row(
        &model.status(pool),
        &[pool.name(), &share("readyMachineCount"), &share("updatedMachineCount")],
    )
}

fn install(model: &Model, install: Install) -> Option<Row> {
    let speaker = install.subscription.or(install.csv)?;
    let name = install.csv.unwrap_or(speaker).name();
    let channel = install.subscription.map(|subscription| subscription.get("spec.channel").text());
    Some(row(&model.status(speaker), &[name, speaker.namespace(), &channel.unwrap_or_default()]))
}
