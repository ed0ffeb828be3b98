//! The columns of a kind.
//!
//! A [`Column`] comes from `columns.yaml`, from a CRD's printer columns or from `-o custom-columns`.
//! Each is some paths into the object and a function that turns a `Cell`, what they found, into text.

mod cells;
mod network;
mod workloads;

use std::sync::LazyLock;

use anyhow::{Context, Result};

use crate::browse::query::{Path, split_outside};
use crate::cluster::{Cluster, Kind, Object};
use crate::document::{Document, Node};
pub(in crate::browse) use cells::selector;
use cells::{Cell, Function};

static BUILT_IN: LazyLock<Document> = LazyLock::new(|| {
    Document::parse("columns.yaml".into(), include_str!("columns.yaml"))
        .expect("the built-in columns are valid YAML")
});

#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub header: String,
    function: Function,
    paths: Vec<Path>,
    if_empty: String,
}

impl Column {
    /// Reads a cell as `columns.yaml` writes it.
    fn parse(header: &str, cell: &str) -> Result<Self> {
        let (cell, if_empty) = cell.split_once(" | ").unwrap_or((cell, ""));
        let mut words = cell.split(' ').peekable();
        let name = words.next_if(|word| !word.starts_with('.')).unwrap_or("all");
        let function =
            cells::named(name).with_context(|| format!("no function is called `{name}`"))?;
        let paths = words.map(Path::relaxed).collect::<Result<_>>()?;
        Ok(Self { header: header.into(), function, paths, if_empty: if_empty.into() })
    }

    /// Reads `HEADER:path,HEADER:path`.
    pub(super) fn custom(specification: &str) -> Result<Vec<Self>> {
        let column = |text: &str| {
            let (header, path) = text
                .split_once(':')
                .with_context(|| format!("the column `{text}` is not HEADER:PATH"))?;
            Ok(Self {
                header: header.into(),
                function: cells::all,
                paths: vec![Path::relaxed(path)?],
                if_empty: "<none>".into(),
            })
        };
        split_outside(specification, ',').into_iter().map(column).collect()
    }

    fn from_crd(column: Node) -> Self {
        let path = [column.get("jsonPath"), column.get("JSONPath")].map(Node::text).concat();
        let function = if column.get("type").is("date") { cells::age } else { cells::first };
        let (paths, if_empty) =
            Path::relaxed(&path).map_or((Vec::new(), "<invalid>"), |path| (vec![path], ""));
        Self {
            header: column.get("name").text().to_uppercase(),
            function,
            paths,
            if_empty: if_empty.into(),
        }
    }

    pub(crate) fn cell(&self, object: &Object, cluster: &Cluster) -> String {
        let found = self.paths.iter().map(|path| path.find(object.root())).collect();
        let text = (self.function)(&Cell { object, cluster, found });
        if text.is_empty() { self.if_empty.clone() } else { text }
    }
}

/// Whether a kind's columns are known without its CRD.
pub(super) fn are_built_in(kind: Kind) -> bool {
    kind.is_built_in() || BUILT_IN.root().get(&kind.to_string()).exists()
}

/// The columns that follow NAME for objects like this one.
pub(crate) fn columns_of(object: &Object, cluster: &Cluster, wide: bool) -> Result<Vec<Column>> {
    let kind = Kind::new(object.group(), object.kind());
    let own = BUILT_IN.root().get(&kind.to_string());
    if own.exists() {
        return listed(own, wide);
    }
    let spec = cluster.definition_of(kind).map_or(Node::MISSING, |crd| crd.get("spec"));
    let version =
        spec.get("versions").items().find(|version| version.get("name").is(object.version()));
    let columns: Vec<Column> = (version.into_iter().chain([spec]))
        .flat_map(|holder| holder.get("additionalPrinterColumns").items())
        .filter(|column| wide || column.get("priority").as_i64().unwrap_or(0) == 0)
        .map(Column::from_crd)
        .collect();
    if columns.is_empty() { listed(BUILT_IN.root().get("other"), wide) } else { Ok(columns) }
}

fn listed(entry: Node, wide: bool) -> Result<Vec<Column>> {
    let groups = entry.entries().filter(|(group, _)| wide || !group.ends_with("wide"));
    let cells = groups.flat_map(|(_, cells)| cells.entries());
    cells.map(|(header, cell)| Column::parse(&header, &cell.text())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::browse::resource::Resource;

    #[test]
    fn every_built_in_column_parses_and_belongs_to_a_known_kind() {
        for (kind, entry) in BUILT_IN.root().entries() {
            assert!(!listed(entry, true).unwrap().is_empty(), "{kind}");
            assert!(
                kind == "other"
                    || Resource::well_known(&kind)
                        .is_some_and(|known| known.kind().to_string() == kind)
            );
        }
    }
}
