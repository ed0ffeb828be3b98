//! The objects that one owns, uses, runs on or installs, each with its state.

use anyhow::Result;
use itertools::Itertools;

use super::MOST_LINES;
use crate::browse::get::columns::columns_of;
use crate::browse::resource::qualified_name;
use crate::cluster::{Kind, Object};
use crate::model::{EdgeKind, Model};
use crate::order::Ordered;
use crate::text::Table;

pub(super) fn related(object: &Object, model: &Model) -> Result<String> {
    let here = object.namespace();
    let pool = model.pool_of(object).filter(|_| object.is(Kind::NODE));
    let machines_node = model.get(Kind::NODE, "", &object.get("status.nodeRef.name").text());
    let installed = model.csvs_installed_by(object).into_iter();
    let needed = model.needs(object).into_iter().filter_map(|edge| {
        let other = edge.resolution.object()?;
        Some((relation(edge.kind, other), other))
    });
    let all = (model.owners_of(object).map(|owner| ("owner", owner)))
        .chain(installed.chain(model.deployments_of(object)).map(|other| ("installs", other)))
        .chain(machines_node.map(|node| ("node", node)))
        .chain(pool.map(|pool| ("pool", pool)))
        .chain(model.pods_of(object).into_iter().map(|pod| ("pod", pod)))
        .chain(model.owned_by(object).map(|other| ("owns", other)))
        .chain(needed);
    let all = all
        .filter(|(_, other)| !std::ptr::eq(*other, object))
        .unique_by(|(_, other)| other.reference())
        .collect_vec();
    let mut table = Table::default();
    // If some must be left out, they are healthy ones.
    for (relation, other) in all
        .iter()
        .ordered_by_key(|(_, other)| other.is_ready() || other.is_finished())
        .take(MOST_LINES)
    {
        let place = if other.namespace().is_empty() || other.namespace() == here {
            String::new()
        } else {
            format!(" -n {}", other.namespace())
        };
        table.row([relation.to_string(), qualified_name(other) + &place, state(other, model)?]);
    }
    if all.len() > MOST_LINES {
        table.row(["…", &format!("{} more", all.len() - MOST_LINES)]);
    }
    Ok(table.to_string())
}

fn relation(kind: EdgeKind, other: &Object) -> &'static str {
    match kind {
        _ if other.is(Kind::NODE) => "node",
        EdgeKind::ServedBy | EdgeKind::Watches => "selects",
        _ => "uses",
    }
}

/// The columns of `get` that say how an object is.
fn state(object: &Object, model: &Model) -> Result<String> {
    let telling = columns_of(object, model, false)?
        .into_iter()
        .filter(|column| matches!(&*column.header, "READY" | "STATUS"));
    let mut cells = telling.map(|column| column.cell(object, model)).peekable();
    let others = ["status.phase", "status.state", "status.connectionState.lastObservedState"];
    Ok(if cells.peek().is_some() {
        cells.join(" ")
    } else {
        others.map(|field| object.get(field).text()).concat()
    })
}
