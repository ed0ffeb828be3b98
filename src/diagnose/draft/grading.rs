//! What one match of a rule blames, and how bad and how sure it is.

use itertools::Itertools;

use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::rules::{Confidence, Expression, Mistake, Scope, Severity, Value, Verdict};

pub(super) struct Match<'a> {
    pub scope: Scope<'a>,
    pub subjects: Vec<ObjectRef>,
    pub severity: Severity,
    pub confidence: Confidence,
    pub verdict: Option<Verdict>,
    pub is_confined: bool,
}

pub(super) fn grade(scope: Scope) -> Result<Match, Mistake> {
    let rule = scope.rule;
    let mut subjects = references(&rule.subjects, &scope)?;
    subjects.extend(subject(&scope.object).filter(|_| subjects.is_empty()));
    subjects
        .extend(subjects.is_empty().then(|| ObjectRef::new(Kind::CLUSTER_VERSION, "", "version")));

    let adjustment = first_that_holds(&rule.adjust, |adjustment| &adjustment.when, &scope)?;
    let severity = adjustment.and_then(|adjustment| adjustment.severity).unwrap_or(rule.severity);

    let chief = &subjects[0];
    let cluster = scope.world.model;
    let is_confined = !cluster.is_managed(chief)
        && (chief.qualified_kind().is_built_in() && chief.namespace.is_some() || rule.is_generic())
        || cluster.find(chief).is_some_and(Object::is_ad_hoc_pod);
    let confidence =
        adjustment.and_then(|adjustment| adjustment.confidence).unwrap_or(rule.confidence);
    let is_premature = confidence < Confidence::Proven && cluster.is_newly_installing();
    Ok(Match {
        severity: match () {
            () if is_premature => Severity::Info,
            // The cluster is not at fault for one application's trouble.
            () if is_confined => severity.min(Severity::Warning),
            () => severity,
        },
        confidence,
        verdict: adjustment.and_then(|adjustment| adjustment.verdict).or(rule.verdict),
        scope,
        subjects,
        is_confined,
    })
}

pub(super) fn first_that_holds<'a, T>(
    entries: &'a [T],
    test: fn(&T) -> &Expression,
    scope: &Scope<'a>,
) -> Result<Option<&'a T>, Mistake> {
    for entry in entries {
        if test(entry).is_true(scope)? {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}

pub(super) fn references<'a>(
    expressions: &'a [Expression],
    scope: &Scope<'a>,
) -> Result<Vec<ObjectRef>, Mistake> {
    let values: Vec<Value> =
        expressions.iter().map(|expression| expression.or_missing(scope)).try_collect()?;
    Ok(values
        .iter()
        .flat_map(Value::flattened)
        .filter_map(|value| subject(&value))
        .unique()
        .collect())
}

/// Events and records report on a fault, and are never at fault themselves.
fn subject(value: &Value) -> Option<ObjectRef> {
    let reports =
        value.object().is_some_and(|object| object.is_record() || Event::of(object).is_some());
    value.reference().filter(|_| !reports)
}
