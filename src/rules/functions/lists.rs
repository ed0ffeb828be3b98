//! Lists and maps.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Call, Function, function};
use crate::rules::Mistake;
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("size(value)", |call| {
        Ok(match call.value(0).plain() {
            Value::Text(text) => text.chars().count().into(),
            _ => call.value(0).checked_items()?.len().into(),
        })
    }),
    function("take(list, count)", |call| {
        let count = number(call.value(1))? as usize;
        Ok(call.value(0).checked_items()?.iter().take(count).cloned().collect())
    }),
    function("reverse(list)", |call| {
        Ok(call.value(0).checked_items()?.iter().rev().cloned().collect())
    }),
    function("distinct(list)", |call| {
        let items = call.value(0).checked_items()?;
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
        Ok(call
            .value(0)
            .checked_items()?
            .iter()
            .filter(|item| item.exists())
            .join(&call.text(1))
            .into())
    }),
    function("brief(list)", |call| Ok(brief(call.value(0)).into())),
    function("sum(list)", |call| {
        let sum: f64 = call.value(0).checked_items()?.iter().map(number).sum::<Result<_, _>>()?;
        Ok(if sum.fract() == 0.0 { Value::Int(sum as i64) } else { Value::Float(sum) })
    }),
    function("max(list)", |call| extreme(call, Ordering::Greater)),
    function("min(list)", |call| extreme(call, Ordering::Less)),
];

/// Zero where it is missing.
fn number(value: &Value) -> Result<f64, Mistake> {
    value.number().or((!value.exists()).then_some(0.0)).ok_or_else(|| value.is_not("a number"))
}

fn extreme<'a>(call: &Call<'a, '_>, better: Ordering) -> Outcome<'a> {
    let mut best = Value::Missing;
    for item in call.value(0).checked_items()?.iter().filter(|item| item.exists()) {
        match item.compare(&best) {
            None if best.exists() => {
                return Err(Mistake::Comparison(best.type_name(), item.type_name()).into());
            }
            Some(order) if order != better => {}
            _ => best = item.clone(),
        }
    }
    Ok(best)
}

/// `a`, `a and b`, `a, b and c`, `a, b, c and 4 more`. Objects go by their names.
fn brief(list: &Value) -> Option<String> {
    let items = if list.is_list() { list.items().to_vec() } else { list.flattened() };
    let name =
        |item: &Value| item.reference().map_or_else(|| item.to_string(), |object| object.name);
    crate::text::listed(items.iter().filter(|item| item.exists()).map(name))
}
