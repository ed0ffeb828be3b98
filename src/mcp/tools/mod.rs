//! The tools. Each is a struct of arguments, whose comments are what a model reads about it.

mod causes;
mod objects;
mod records;

use anyhow::{Result, ensure};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::answer::Answer;
use super::session::{Common, Session};
use crate::model::history::Times;

pub(super) static ALL: &[Entry] = &[
    Entry::of::<causes::Diagnose>("diagnose"),
    Entry::of::<causes::Why>("why"),
    Entry::of::<objects::Get>("get"),
    Entry::of::<objects::Describe>("describe"),
    Entry::of::<records::Logs>("logs"),
    Entry::of::<records::Grep>("grep"),
    Entry::of::<records::Timeline>("timeline"),
    Entry::of::<records::Changes>("changes"),
    Entry::of::<causes::Article>("rule"),
    Entry::of::<causes::Bundles>("bundles"),
];

trait Tool: DeserializeOwned + JsonSchema {
    fn run(self, session: &mut Session) -> Result<Answer>;
}

pub(super) struct Entry {
    pub name: &'static str,
    schema: fn() -> JsonObject,
    pub run: fn(JsonObject, &mut Session) -> Result<Answer>,
}

impl Entry {
    const fn of<T: Tool>(name: &'static str) -> Self {
        Self {
            name,
            schema: schema::<T>,
            run: |arguments, session| serde_json::from_value::<T>(arguments.into())?.run(session),
        }
    }

    pub(super) fn tool(&self) -> rmcp::model::Tool {
        let mut own = (self.schema)();
        let description = own.shift_remove("description").unwrap_or_default();
        let description = description.as_str().unwrap_or_default().replace('\n', " ");
        let properties =
            [own.shift_remove("properties"), schema::<Common>().shift_remove("properties")];
        let properties = properties.iter().flatten().filter_map(Value::as_object).flatten();
        own.insert(
            "properties".into(),
            properties.map(|(key, value)| (key, value.clone())).collect(),
        );
        let hints = ToolAnnotations::new().read_only(true).idempotent(true).open_world(false);
        rmcp::model::Tool::new(self.name, description, own).with_annotations(hints)
    }
}

/// Without references, which not every client follows.
fn schema<T: JsonSchema>() -> JsonObject {
    let settings = schemars::generate::SchemaSettings::draft2020_12().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let schema = settings.into_generator().into_root_schema_for::<T>();
    let mut fields = schema.as_object().cloned().unwrap_or_default();
    fields.shift_remove("title");
    fields
}

fn times(since: Option<String>, until: Option<String>) -> Result<Times> {
    let when = |text: Option<String>| text.map(|text| text.parse()).transpose();
    Ok(Times { since: when(since)?, until: when(until)? })
}

/// A misspelt choice would otherwise select nothing, and look like an answer.
fn check_choices(chosen: &[String], known: &[&str]) -> Result<()> {
    let are_known = chosen.iter().all(|name| known.contains(&name.as_str()));
    ensure!(are_known, "the choices are {}", known.join(", "));
    Ok(())
}
