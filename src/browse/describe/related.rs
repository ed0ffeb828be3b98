//! The objects that one owns, uses, runs on or installs, each with its state.

use anyhow::Result;
use itertools::Itertools;

use super::MOST_LINES;
use crate::browse::get::columns::columns_of;
use crate::browse::resource::qualified_name;
use crate::browse::table::Table;
use crate::cluster::{Cluster, Kind, Object, claim_names};
use crate::document::Node;

pub(super) fn related(object: &Object, cluster: &Cluster) -> Result<String> {
    let named =
        |kind, namespace: &str, field| cluster.get(kind, namespace, &object.get(field).text());
    let here = object.namespace();
    let uses = [
        named(Kind::CATALOG_SOURCE, &object.get("spec.sourceNamespace").text(), "spec.source"),
        named(Kind::INSTALL_PLAN, here, "status.installPlanRef.name"),
        named(Kind::CSV, here, "status.currentCSV"),
        named(Kind::new("", "PersistentVolume"), "", "spec.volumeName"),
        named(Kind::SERVICE, here, "spec.to.name"),
        named(Kind::SERVICE, &object.get("spec.service.namespace").text(), "spec.service.name"),
    ];
    let claims = claim_names(object).map(Node::text);
    let installed = object.get("spec.clusterServiceVersionNames").items().map(Node::text);
    let relations: [(&str, Vec<&Object>); 8] = [
        ("owner", cluster.owners_of(object).collect()),
        (
            "uses",
            uses.into_iter()
                .flatten()
                .chain(claims.filter_map(|name| cluster.get(Kind::CLAIM, here, &name)))
                .collect(),
        ),
        (
            "installs",
            installed
                .filter_map(|name| cluster.get(Kind::CSV, here, &name))
                .chain(cluster.deployments_of(object))
                .collect(),
        ),
        (
            "node",
            cluster
                .node_of(object)
                .or(named(Kind::NODE, "", "status.nodeRef.name"))
                .into_iter()
                .collect(),
        ),
        ("node", if object.is(Kind::POOL) { cluster.nodes_of(object) } else { Vec::new() }),
        ("pool", cluster.pool_of(object).filter(|_| object.is(Kind::NODE)).into_iter().collect()),
        ("pod", cluster.pods_of(object)),
        ("owns", cluster.owned_by(object).collect()),
    ];
    let all = relations
        .iter()
        .flat_map(|(relation, others)| others.iter().map(move |&other| (relation, other)));
    let all = all
        .filter(|(_, other)| !std::ptr::eq(*other, object))
        .unique_by(|(_, other)| other.reference())
        .collect_vec();
    let mut table = Table::default();
    // If some must be left out, they are healthy ones.
    for (relation, other) in all
        .iter()
        .sorted_by_key(|(_, other)| other.is_ready() || other.is_finished())
        .take(MOST_LINES)
    {
        let place = if other.namespace().is_empty() || other.namespace() == here {
            String::new()
        } else {
            format!(" -n {}", other.namespace())
        };
        table.row([relation.to_string(), qualified_name(other) + &place, state(other, cluster)?]);
    }
    if all.len() > MOST_LINES {
        table.row(["…", &format!("{} more", all.len() - MOST_LINES)]);
    }
    Ok(table.to_string())
}

/// The columns of `get` that say how an object is.
fn state(object: &Object, cluster: &Cluster) -> Result<String> {
    let telling = columns_of(object, cluster, false)?
        .into_iter()
        .filter(|column| matches!(&*column.header, "READY" | "STATUS"));
    let mut cells = telling.map(|column| column.cell(object, cluster)).peekable();
    let others = ["status.phase", "status.state", "status.connectionState.lastObservedState"];
    Ok(if cells.peek().is_some() {
        cells.join(" ")
    } else {
        others.map(|field| object.get(field).text()).concat()
    })
}
