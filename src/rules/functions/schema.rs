//! A custom resource held against its CRD's schema, which the API server does only on a write.

use super::{Function, function, regex};
use crate::cluster::{Cluster, Kind, Object};
use crate::document::{Node, Shape};
use crate::rules::expression::Value;

pub(super) const FUNCTIONS: &[Function] = &[function("schemaViolations(resource)", |call| {
    call.of_object(|resource| violations(call.model(), resource))
})];

fn violations<'a>(cluster: &'a Cluster, resource: &'a Object) -> Option<Value<'a>> {
    let crd = cluster.definition_of(Kind::new(resource.group(), resource.kind()))?;
    let version =
        crd.get("spec.versions").items().find(|version| version.get("name").is(resource.version()));
    let own_schema = version
        .map(|version| version.at("schema.openAPIV3Schema"))
        .filter(|schema| schema.exists());
    let schema = own_schema.unwrap_or(crd.get("spec.validation.openAPIV3Schema"));

    let mut walk = Walk { resource, crd, found: Vec::new() };
    for (key, value) in resource.root().entries().filter(|(key, _)| key != "metadata") {
        walk.check(
            value,
            schema.get("properties").get(&key),
            &Path { parent: None, step: Step::Key(&key) },
        );
    }
    Some(walk.found.into_iter().collect())
}

struct Walk<'a> {
    resource: &'a Object,
    crd: &'a Object,
    found: Vec<Value<'a>>,
}

/// Kept on the stack, and spelt out only for a violation.
struct Path<'p> {
    parent: Option<&'p Path<'p>>,
    step: Step<'p>,
}

enum Step<'p> {
    Key(&'p str),
    Index(usize),
}

impl Path<'_> {
    fn dotted(&self) -> String {
        match (self.parent.map(Path::dotted), &self.step) {
            (None, Step::Key(key)) => (*key).to_owned(),
            (Some(parent), Step::Key(key)) => format!("{parent}.{key}"),
            (parent, Step::Index(index)) => format!("{}[{index}]", parent.unwrap_or_default()),
        }
    }

    /// As a JSON patch wants it.
    fn pointer(&self) -> String {
        let parent = self.parent.map(Path::pointer).unwrap_or_default();
        match self.step {
            Step::Key(key) => format!("{parent}/{}", key.replace('~', "~0").replace('/', "~1")),
            Step::Index(index) => format!("{parent}/{index}"),
        }
    }
}

impl<'a> Walk<'a> {
    /// Recursion is bounded by the documents' depth limit.
    fn check(&mut self, value: Node<'a>, schema: Node<'a>, path: &Path) {
        if !value.exists() || !schema.exists() {
            return;
        }
        if !has_type(value, schema) {
            return self.report("type", value, schema.get("type"), path);
        }
        match value.shape() {
            Shape::Map => {
                let (properties, others) =
                    (schema.get("properties"), schema.get("additionalProperties"));
                for (key, field) in value.entries() {
                    let declared = Some(properties.get(&key))
                        .filter(|declared| declared.exists())
                        .unwrap_or(others);
                    self.check(
                        field,
                        declared,
                        &Path { parent: Some(path), step: Step::Key(&key) },
                    );
                }
                for required in schema.get("required").items() {
                    let key = required.text();
                    if value.get(&key).shape() == Shape::Missing
                        && !properties.get(&key).get("default").exists()
                    {
                        self.report(
                            "required",
                            value,
                            required,
                            &Path { parent: Some(path), step: Step::Key(&key) },
                        );
                    }
                }
            }
            Shape::List => {
                let items = schema.get("items");
                for (index, item) in value.items().enumerate() {
                    self.check(item, items, &Path { parent: Some(path), step: Step::Index(index) });
                }
            }
            _ => {
                if let Some(keyword) = broken_constraint(value, schema) {
                    self.report(keyword, value, schema.get(keyword), path);
                }
            }
        }
    }

    fn report(&mut self, keyword: &'static str, value: Node<'a>, expected: Node<'a>, path: &Path) {
        self.found.push(Value::map([
            ("keyword", keyword.into()),
            ("path", path.dotted().into()),
            ("pointer", path.pointer().into()),
            ("value", Value::node(self.resource, value)),
            ("expected", Value::node(self.crd, expected)),
        ]));
    }
}

fn has_type(value: Node, schema: Node) -> bool {
    if schema.get("x-kubernetes-int-or-string").is("true") {
        return matches!(value.shape(), Shape::Int | Shape::String);
    }
    match &*schema.get("type").text() {
        "string" => value.shape() == Shape::String,
        "boolean" => value.shape() == Shape::Bool,
        "integer" => {
            value.shape() == Shape::Int
                || value.as_f64().is_some_and(|number| number.fract() == 0.0)
        }
        "number" => matches!(value.shape(), Shape::Int | Shape::Float),
        "array" => value.shape() == Shape::List,
        "object" => value.shape() == Shape::Map,
        _ => true,
    }
}

fn broken_constraint(value: Node, schema: Node) -> Option<&'static str> {
    let (text, choices, pattern) = (value.text(), schema.get("enum"), schema.get("pattern"));
    let number = |node: Node| node.as_f64().or(node.as_i64().map(|number| number as f64));
    let beyond = |keyword, exceeds: fn(f64, f64) -> bool| {
        number(value)
            .zip(number(schema.get(keyword)))
            .is_some_and(|(value, limit)| exceeds(value, limit))
    };
    let mismatches = || regex(&pattern.text()).is_ok_and(|regex| !regex.is_match(text.as_bytes()));
    if choices.exists() && !choices.items().any(|choice| choice.is(&text)) {
        Some("enum")
    } else if beyond("minimum", |value, limit| value < limit) {
        Some("minimum")
    } else if beyond("maximum", |value, limit| value > limit) {
        Some("maximum")
    } else if pattern.exists() && value.shape() == Shape::String && text.is_ascii() && mismatches()
    {
        Some("pattern")
    } else {
        None
    }
}
