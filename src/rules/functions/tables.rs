//! The tables of `knowledge/data/` that rules read.

use super::{Call, Function, function};
use crate::cluster::{Object, table};
use crate::rules::Mistake;
use crate::rules::expression::{Halt, Outcome, Value};

/// Every `knowledge/data/*.tsv`, by its name without the extension.
const TABLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/tables.rs"));

pub(super) const FUNCTIONS: &[Function] = &[function("table(table)", rows)];

pub(super) fn source(name: &str) -> Result<&'static str, Mistake> {
    let found = TABLES.iter().find(|(known, _)| *known == name);
    found.map(|&(_, source)| source).ok_or_else(|| Mistake::UnknownTable(name.to_owned()))
}

fn rows<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let mut lines = table::lines(source(&call.text(0)).map_err(Halt::Error)?);
    let header = lines.next().unwrap_or_default();
    let cell = |cell: &'a str| Value::from(Some(cell).filter(|cell| !cell.is_empty()));
    Ok(lines.map(|line| Value::map(header.split('\t').zip(line.split('\t').map(cell)))).collect())
}

/// An alert's own runbook, else the one known for its name.
pub(crate) fn runbook(alert: &Object) -> Option<String> {
    let own = alert.get("annotations.runbook_url").text();
    if own.starts_with("https://") || own.starts_with("http://") {
        return Some(own.into_owned());
    }
    table::rows(source("runbooks").ok()?)
        .find(|[name, _]| *name == alert.name())
        .map(|[_, url]| url.to_owned())
}
