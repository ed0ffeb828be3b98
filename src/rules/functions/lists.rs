//! Lists and maps.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Call, Function, function};
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("size(value)", |call| {
        Ok(match call.value(0).plain() {
            Value::Text(text) => text.chars().count().into(),
            other => other.items().len().into(),
        })
    }),
    function("take(list, count)", |call| {
        Ok(call
            .value(0)
            .items()
            .iter()
            .take(call.value(1).number().unwrap_or(0.0) as usize)
            .cloned()
            .collect())
    }),
    function("reverse(list)", |call| Ok(call.value(0).items().iter().rev().cloned().collect())),
    function("distinct(list)", |call| {
        let items = call.value(0).items();
        Ok(items
            .iter()
            .filter(|item| item.exists())
            .unique_by(ToString::to_string)
            .cloned()
            .collect())
    }),
    function("values(map)", |call| {
        let map = call.value(0);
        Ok(map.items().iter().map(|key| map.field(&key.to_string())).collect())
    }),
    function("join(list, separator)", |call| {
        Ok(call.value(0).items().iter().filter(|item| item.exists()).join(&call.text(1)).into())
    }),
    function("brief(list)", |call| Ok(brief(call.value(0)).into())),
    function("sum(list)", |call| {
        let sum: f64 = call.value(0).items().iter().filter_map(Value::number).sum();
        Ok(if sum.fract() == 0.0 { Value::Int(sum as i64) } else { Value::Float(sum) })
    }),
    function("max(list)", |call| extreme(call, Ordering::Greater)),
    function("min(list)", |call| extreme(call, Ordering::Less)),
];

fn extreme<'a>(call: &Call<'a, '_>, better: Ordering) -> Outcome<'a> {
    let items = call.value(0).items();
    let present = items.iter().filter(|item| item.exists());
    Ok(present
        .reduce(|best, item| if item.compare(best) == Some(better) { item } else { best })
        .cloned()
        .into())
}

/// `a`, `a and b`, `a, b and c`, `a, b, c and 4 more`. Objects go by their names.
fn brief(list: &Value) -> Option<String> {
    const SHOWN: usize = 3;
    let items = if list.is_list() { list.items().to_vec() } else { list.flattened() };
    let name =
        |item: &Value| item.reference().map_or_else(|| item.to_string(), |object| object.name);
    let mut names = items.iter().filter(|item| item.exists()).map(name).unique().collect_vec();
    if names.len() > SHOWN + 1 {
        let more = names.split_off(SHOWN).len();
        names.push(format!("{more} more"));
    }
    let last = names.pop()?;
    Some(if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) })
}
