//! Copies drift apart, so what several rules need belongs in `knowledge/lib/`.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;

use super::built_in::files;

const LONG: usize = 60;

/// The keys whose strings are expressions. In all others, only what stands between `{{` and `}}` is.
const CODE: [&str; 11] = [
    "each", "let", "when", "unless", "group", "subjects", "affects", "cite", "since", "pattern",
    "use",
];

fn expressions(value: &Value, is_code: bool) -> Vec<String> {
    let one_line = |code: &str| code.split_whitespace().join(" ");
    match value {
        Value::String(code) if is_code => vec![one_line(code)],
        Value::String(text) => text
            .split("{{")
            .skip(1)
            .filter_map(|rest| Some(one_line(rest.split_once("}}")?.0)))
            .collect(),
        Value::Array(items) => items.iter().flat_map(|item| expressions(item, is_code)).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, _)| *key != "tests")
            .flat_map(|(key, field)| expressions(field, is_code || CODE.contains(&key.as_str())))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_long_expression_stands_in_three_rules() {
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, rule) in files() {
        for expression in expressions(&rule, false).into_iter().filter(|code| code.len() >= LONG) {
            users.entry(expression).or_default().insert(path.clone());
        }
    }
    assert!(users.len() > 500, "only {} long expressions were found", users.len());
    users.retain(|_, paths| paths.len() >= 3);
    assert!(users.is_empty(), "name these in knowledge/lib/: {users:#?}");
}
