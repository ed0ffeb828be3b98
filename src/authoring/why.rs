//! Why a rule did or did not fire on a cluster, clause by clause.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use crate::rules::{Ending, Expression, Gap, Halt, Observation, Rule, Scope, Value, World};
use crate::text::{one_line, shorten};

/// How many objects to name for each ending.
const NAMED: usize = 3;
const LONGEST_LINE: usize = 300;

/// The candidates that ended in one way.
struct Group {
    objects: Vec<String>,
    /// What the deciding clause saw on the first of them.
    values: Vec<String>,
}

/// For each way in which the rule's candidates ended, the furthest first: a line, then the values that decided it.
pub(crate) fn stopped_by<'a>(world: World<'a>, rule: &'a Rule) -> Vec<String> {
    let mut groups = BTreeMap::new();
    let memo = Rc::default();
    for object in rule.candidates(world.model) {
        rule.examine(world, &object, &memo, |ending, scope| {
            let group = groups.entry(described(&ending, rule)).or_insert_with(|| {
                let deciding = match ending {
                    Ending::Stopped(clause) => Some(clause),
                    Ending::Empty => rule.each.as_ref(),
                    Ending::Fires | Ending::Halted(_) => None,
                };
                let values = deciding.map(|clause| values_in(clause, &scope)).unwrap_or_default();
                Group { objects: Vec::new(), values }
            });
            group.objects.push(if object.exists() {
                object.to_string()
            } else {
                "the cluster".to_owned()
            });
        });
    }
    let mut lines = Vec::new();
    for ((_, ending), Group { mut objects, values }) in groups.into_iter().rev() {
        objects.dedup();
        let more = objects.split_off(objects.len().min(NAMED)).len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        lines.push(one_line(&format!("{ending}: {}{more}", objects.join(", "))).to_string());
        lines.extend(values);
    }
    lines.extend(rule.uncollected_kinds(world.model).map(|gap| unchecked(&gap)));
    if lines.is_empty() {
        lines.push(format!("not applicable: the bundle holds no {}", rule.kinds.join(" or ")));
    }
    lines
}

/// How far the candidate got, and the words for it.
fn described(ending: &Ending, rule: &Rule) -> (usize, String) {
    match ending {
        Ending::Fires => (usize::MAX, "fires".to_owned()),
        Ending::Empty => (0, "`each` is empty".to_owned()),
        Ending::Stopped(clause) => {
            let mut clauses = rule.when.iter().chain(&rule.unless);
            let position =
                clauses.position(|known| std::ptr::eq(known, *clause)).unwrap_or_default();
            let (key, value) =
                if position < rule.when.len() { ("when", false) } else { ("unless", true) };
            (position + 1, format!("{key} `{}` is {value}", clause.source().trim()))
        }
        Ending::Halted(Halt::Gap(gap)) => (usize::MAX - 2, unchecked(gap)),
        Ending::Halted(Halt::Error(mistake)) => (usize::MAX - 1, format!("error: {mistake}")),
    }
}

fn unchecked(gap: &Gap) -> String {
    format!("unchecked, for want of {} ({})", gap.needs, gap.collect_with)
}

/// Each `let` and clause for the first candidate of this name, with the values in each clause that stops the rule.
pub(crate) fn values_for<'a>(world: World<'a>, rule: &'a Rule, name: &str) -> Option<Vec<String>> {
    let is_named = |object: &Value| object.reference().is_none_or(|object| object.name == name);
    let object = rule.candidates(world.model).into_iter().find(is_named)?;
    let mut scopes = Vec::new();
    rule.examine(world, &object, &Rc::default(), |ending, scope| {
        scopes.push((described(&ending, rule).0, scope))
    });
    // Of the items of `each`, the one that got furthest.
    let (_, scope) = scopes.into_iter().rev().max_by_key(|(progress, _)| *progress)?;

    let mut lines = rule
        .lets
        .iter()
        .map(|(name, value)| line(name, &shown(value.evaluate(&scope))))
        .collect_vec();
    for (clauses, stops_at) in [(&rule.when, false), (&rule.unless, true)] {
        for clause in clauses {
            lines.push(line(clause.source(), &shown(clause.evaluate(&scope))));
            if clause.holds(&scope).is_ok_and(|value| value == stops_at) {
                lines.extend(values_in(clause, &scope));
            }
        }
    }
    Some(lines)
}

fn values_in<'a>(clause: &'a Expression, scope: &Scope<'a>) -> Vec<String> {
    let indented = |Observation { part, outcome, keys }| {
        let value = if keys.is_empty() {
            shown(outcome)
        } else {
            format!("(missing; the keys there are {})", keys.join(", "))
        };
        format!("    {}", line(&part, &value))
    };
    clause.observe(scope).into_iter().map(indented).collect()
}

fn shown(outcome: Result<Value, Halt>) -> String {
    match outcome {
        Ok(Value::Missing) => "(missing)".to_owned(),
        Ok(list) if list.is_list() => format!("[{list}]"),
        Ok(text) if text.type_name() == "string" => format!("'{text}'"),
        // A condition reads as its message, which leaves out the fields that a clause tests.
        Ok(map @ Value::Node(..)) if map.is_map() => {
            let keys = map.items();
            keys.iter().map(|key| format!("{key}: {}", map.field(&key.to_string()))).join(", ")
        }
        Ok(value) => value.to_string(),
        Err(Halt::Gap(gap)) => format!("(not collected: {})", gap.needs),
        Err(Halt::Error(mistake)) => format!("(error: {mistake})"),
    }
}

/// Redacted as `name = value`, so that a field named `password` hides its value.
fn line(name: &str, value: &str) -> String {
    shorten(&one_line(&format!("{name} = {value}")), None, name.len() + LONGEST_LINE).0.to_string()
}
