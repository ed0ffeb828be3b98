//! The formats of `-o`.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::columns::{self, Column};
use crate::browse::mask::redact_tree;
use crate::browse::query::{Template, go_json};
use crate::browse::resource::qualified_name;
use crate::cluster::{Cluster, Event, Object};
use crate::document::to_yaml;
use crate::text::{Redactor, Table, suggestion};

#[derive(Clone, Debug, Default)]
pub(crate) enum Output {
    #[default]
    Table,
    Wide,
    Name,
    Yaml,
    Json,
    JsonPath(Template),
    CustomColumns(Vec<Column>),
}

impl Output {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        const FORMATS: [&str; 6] = ["wide", "name", "yaml", "json", "jsonpath", "custom-columns"];
        let (format, argument) = text
            .split_once('=')
            .map_or((text, None), |(format, argument)| (format, Some(argument)));
        Ok(match format {
            "wide" => Self::Wide,
            "name" => Self::Name,
            "yaml" => Self::Yaml,
            "json" => Self::Json,
            "jsonpath" => {
                Self::JsonPath(Template::parse(argument.context("expected jsonpath=TEMPLATE")?)?)
            }
            "custom-columns" => Self::CustomColumns(Column::custom(
                argument.context("expected custom-columns=HEADER:PATH,...")?,
            )?),
            _ => bail!("the formats are {}{}", FORMATS.join(", "), suggestion(format, FORMATS)),
        })
    }

    /// For the commands whose rows are not objects, once [`Self::data`] has declined.
    pub(in crate::browse) fn is_wide(&self) -> Result<bool> {
        ensure!(
            matches!(self, Self::Table | Self::Wide),
            "this command has -o wide, yaml, json and jsonpath"
        );
        Ok(matches!(self, Self::Wide))
    }

    /// `value` as text, if this format is one for data rather than for a table.
    pub(in crate::browse) fn data(&self, value: impl FnOnce() -> Value) -> Result<Option<String>> {
        Ok(match self {
            Self::Yaml => Some(to_yaml(&value())),
            Self::Json => Some(go_json(value(), true) + "\n"),
            Self::JsonPath(template) => Some(template.render(&value())?),
            _ => None,
        })
    }
}

#[derive(Default)]
pub(crate) struct Style {
    pub output: Output,
    pub no_headers: bool,
    pub show_labels: bool,
    /// Labels to show as columns.
    pub label_columns: Vec<String>,
    pub show_managed_fields: bool,
    /// Takes the credentials out of an object while it is still a tree.
    pub redactor: Option<Arc<Redactor>>,
}

/// What the question was like, which the answer's shape follows.
#[derive(Clone, Copy)]
pub(in crate::browse) struct Shape {
    /// One object was named, so it is not wrapped in a list.
    pub is_one: bool,
    pub with_namespace: bool,
    pub with_kind: bool,
}

impl Style {
    pub(super) fn is_table(&self) -> bool {
        matches!(self.output, Output::Table | Output::Wide)
    }

    pub(in crate::browse) fn render(
        &self,
        objects: &[&Object],
        shape: Shape,
        cluster: &Cluster,
    ) -> Result<String> {
        let value = || match objects {
            [only] if shape.is_one => self.value(only),
            _ => {
                let items = objects.iter().map(|object| self.value(object)).collect_vec();
                Value::from_iter([
                    ("apiVersion", "v1".into()),
                    ("items", items.into()),
                    ("kind", "List".into()),
                    ("metadata", json!({"resourceVersion": ""})),
                ])
            }
        };
        if let Some(text) = self.output.data(value)? {
            return Ok(text);
        }
        Ok(match &self.output {
            Output::Name => objects.iter().map(|object| qualified_name(object) + "\n").collect(),
            Output::CustomColumns(columns) => {
                let mut table = self.start(columns.iter().map(|column| &column.header));
                objects.iter().for_each(|object| {
                    table.row(columns.iter().map(|column| column.cell(object, cluster)))
                });
                table.to_string()
            }
            _ => {
                let kinds = objects.chunk_by(|a, b| (a.kind(), a.group()) == (b.kind(), b.group()));
                let tables: Vec<Table> =
                    kinds.map(|objects| self.table(objects, shape, cluster)).try_collect()?;
                tables.iter().join(if self.no_headers { "" } else { "\n" })
            }
        })
    }

    /// Some layouts leave out `apiVersion` and `kind`, which a script expects.
    fn value(&self, object: &Object) -> Value {
        let mut fields = Map::new();
        for (key, known) in [("apiVersion", object.api_version()), ("kind", object.kind())] {
            if !object.get(key).exists() {
                fields.insert(key.into(), known.into());
            }
        }
        fields.extend(
            object.root().entries().map(|(key, value)| (key.into_owned(), value.to_json())),
        );
        let hides = !self.show_managed_fields && !matches!(self.output, Output::JsonPath(_));
        if let Some(Value::Object(metadata)) = fields.get_mut("metadata").filter(|_| hides) {
            metadata.shift_remove("managedFields");
        }
        let mut value = fields.into();
        if let Some(redactor) = &self.redactor {
            redact_tree(&mut value, &object.secret_values(), redactor);
        }
        value
    }

    pub(in crate::browse) fn start(
        &self,
        header: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Table {
        if self.no_headers { Table::default() } else { Table::new(header) }
    }

    /// `objects` are of one kind, and there is at least one.
    fn table(&self, objects: &[&Object], shape: Shape, cluster: &Cluster) -> Result<Table> {
        let columns =
            columns::columns_of(objects[0], cluster, matches!(self.output, Output::Wide))?;
        let cells = |object: &Object| {
            let mut cells = Vec::new();
            if shape.with_namespace && !objects[0].namespace().is_empty() {
                cells.push(("NAMESPACE".into(), object.namespace().to_owned()));
            }
            if Event::of(object).is_none() {
                let name =
                    if shape.with_kind { qualified_name(object) } else { object.name().to_owned() };
                let is_default =
                    object.annotation("storageclass.kubernetes.io/is-default-class").is("true");
                cells.push(("NAME".into(), if is_default { name + " (default)" } else { name }));
            }
            cells.extend(
                columns.iter().map(|column| (column.header.clone(), column.cell(object, cluster))),
            );
            for label in &self.label_columns {
                cells.push((
                    label.rsplit('/').next().unwrap_or(label).to_uppercase(),
                    object.label(label).text().into(),
                ));
            }
            if self.show_labels {
                let labels = columns::selector(object.get("metadata.labels"));
                cells.push((
                    "LABELS".into(),
                    if labels.is_empty() { "<none>".into() } else { labels },
                ));
            }
            cells.into_iter()
        };
        let mut table = self.start(cells(objects[0]).map(|(header, _)| header));
        objects.iter().for_each(|object| table.row(cells(object).map(|(_, cell)| cell)));
        Ok(table)
    }
}
