//! The JSON Schema of a rule file, for editors. It is derived from the types, and their comments describe its keys.

use std::borrow::Cow;

use itertools::Itertools;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::step::Step;
use super::{Class, Rule};

pub(crate) fn rule_schema() -> String {
    let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Rule>();
    format!("{:#}\n", schema.as_value())
}

pub(super) fn steps(generator: &mut SchemaGenerator) -> Schema {
    let step = generator.subschema_for::<Step>();
    json_schema!({"type": "array", "items": {"anyOf": [{"type": "string"}, step]}})
}

pub(super) fn kinds(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": ["string", "array"], "items": {"type": "string"}})
}

impl JsonSchema for Class {
    fn schema_name() -> Cow<'static, str> {
        "Class".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"enum": Class::all().map(Class::name).collect_vec()})
    }
}
