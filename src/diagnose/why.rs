//! Why a rule did or did not fire on a cluster, clause by clause.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use crate::rules::{Ending, Halt, Rule, Scope, Value, World};
use crate::text::{one_line, shorten};

/// How many objects to name for each ending.
const NAMED: usize = 3;

/// A line for each way in which the rule's candidates ended, the furthest first.
pub(crate) fn stopped_by(world: World, rule: &Rule) -> Vec<String> {
    let mut endings = BTreeMap::<(usize, String), Vec<Value>>::new();
    let memo = Rc::default();
    for object in rule.candidates(world.model) {
        rule.examine(world, &object, &memo, |ending| {
            endings.entry(described(&ending, rule)).or_default().push(object.clone())
        });
    }
    let line = |((_, ending), objects): ((usize, String), Vec<Value>)| {
        let names = objects
            .iter()
            .map(
                |object| {
                    if object.exists() { object.to_string() } else { "the cluster".to_owned() }
                },
            )
            .dedup()
            .collect_vec();
        let more = if names.len() > NAMED {
            format!(" and {} more", names.len() - NAMED)
        } else {
            String::new()
        };
        one_line(&format!("{ending}: {}{more}", names.iter().take(NAMED).join(", ")))
    };
    let uncollected = rule
        .uncollected_kinds(world.model)
        .map(|gap| format!("unchecked, for want of {} ({})", gap.needs, gap.collect_with));
    let mut lines = endings.into_iter().rev().map(line).chain(uncollected).collect_vec();
    lines.extend(
        lines
            .is_empty()
            .then(|| format!("not applicable: the bundle holds no {}", rule.kinds.join(" or "))),
    );
    lines
}

fn described(ending: &Ending, rule: &Rule) -> (usize, String) {
    let clauses = || rule.when.iter().chain(&rule.unless);
    match ending {
        Ending::Fires(_) => (usize::MAX, "fires".to_owned()),
        Ending::Empty => (0, "`each` is empty".to_owned()),
        Ending::Stopped(clause) => {
            let position =
                clauses().position(|known| std::ptr::eq(known, *clause)).unwrap_or_default();
            let result = if position < rule.when.len() {
                "when `{}` is false"
            } else {
                "unless `{}` is true"
            };
            (position + 1, result.replace("{}", clause.source().trim()))
        }
        Ending::Halted(Halt::Gap(gap)) => {
            (usize::MAX - 2, format!("unchecked, for want of {} ({})", gap.needs, gap.collect_with))
        }
        Ending::Halted(Halt::Error(message)) => (usize::MAX - 1, format!("error: {message}")),
    }
}

/// Each `let` as it stands for the first candidate of this name.
pub(crate) fn values_for(world: World, rule: &Rule, name: &str) -> Option<Vec<String>> {
    let is_named = |object: &Value| object.reference().is_none_or(|object| object.name == name);
    let object = rule.candidates(world.model).into_iter().find(is_named)?;
    let outer = Scope::new(world, rule, object.clone(), Value::Missing, Rc::default());
    let item =
        rule.each.as_ref().and_then(|each| each.evaluate(&outer).ok()?.items().first().cloned());
    let scope = Scope::new(world, rule, object, item.unwrap_or_default(), Rc::default());
    let clauses = rule.when.iter().chain(&rule.unless).map(|clause| (clause.source(), clause));
    let shown = rule.lets.iter().map(|(name, value)| (name.as_str(), value)).chain(clauses).map(
        |(name, expression)| {
            let value = match expression.evaluate(&scope) {
                Ok(Value::Missing) => "(missing)".to_owned(),
                Ok(list) if list.is_list() => format!("[{list}]"),
                Ok(value) => value.to_string(),
                Err(Halt::Gap(gap)) => format!("(not collected: {})", gap.needs),
                Err(Halt::Error(message)) => format!("(error: {message})"),
            };
            format!("{} → {}", one_line(name), shorten(&one_line(&value), None, 300).0)
        },
    );
    Some(shown.collect())
}
