//! What one match of a rule blames, and how bad and how sure it is.

use itertools::Itertools;

use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::diagnose::Observation;
use crate::diagnose::present::{self, Tense};
use crate::model::Model;
use crate::order::Ordered;
use crate::rules::{Class, Confidence, Expression, Mistake, Scope, Severity, Value, Verdict};

/// An installer waits this long for the operators, and healthy installs use most of it.
const INSTALL_SECONDS: i64 = 55 * 60;
/// Within an install, even a wrong setting may only be one that its controller has yet to write.
const SETTLING_SECONDS: i64 = 20 * 60;
const JOINING_SECONDS: i64 = 10 * 60;

pub(super) struct Match<'a> {
    pub scope: Scope<'a>,
    pub class: Class,
    pub subjects: Vec<ObjectRef>,
    /// All that it cites, in the rule's order.
    pub cited: Vec<Value<'a>>,
    pub observations: Vec<Observation>,
    pub since: Value<'a>,
    pub tense: Tense,
    pub severity: Severity,
    pub confidence: Confidence,
    pub verdict: Option<Verdict>,
    pub is_application: bool,
}

pub(super) fn grade(scope: Scope) -> Result<Match, Mistake> {
    let (rule, model) = (scope.rule, scope.world.model);
    let mut subjects = references(&rule.subjects, &scope)?;
    if subjects.is_empty() {
        let whole_cluster = || ObjectRef::new(Kind::CLUSTER_VERSION, "", "version");
        subjects.push(subject(&scope.object).unwrap_or_else(whole_cluster));
    }
    let class = first_that_holds(&rule.classify, |entry| &entry.when, &scope)?;
    let adjustment = first_that_holds(&rule.adjust, |adjustment| &adjustment.when, &scope)?;
    let cited = cited(&scope)?;
    let observations = cited.iter().filter_map(|value| Observation::of(value, model));
    let observations = observations.ordered_by(|a, b| a.place.cmp(&b.place)).collect_vec();
    let verdict = adjustment.and_then(|adjustment| adjustment.verdict).or(rule.verdict);

    // A specific rule about an operator's resource speaks of that operator, in whichever namespace.
    let main = &subjects[0];
    let is_plain_workload = main.qualified_kind().is_built_in() && main.namespace.is_some();
    let mut found = Match {
        class: class.map_or(rule.class, |entry| entry.class),
        tense: if verdict.is_some() {
            Tense::Present
        } else {
            present::tense(model, main, &observations)
        },
        is_application: (is_plain_workload || rule.is_generic()) && !model.is_managed(main),
        since: rule.since.as_ref().map_or(Ok(Value::Missing), |since| since.or_missing(&scope))?,
        severity: adjustment.and_then(|adjustment| adjustment.severity).unwrap_or(rule.severity),
        confidence: adjustment
            .and_then(|adjustment| adjustment.confidence)
            .unwrap_or(rule.confidence),
        verdict,
        subjects,
        cited,
        observations,
        scope,
    };
    // The cluster is not at fault for one application's trouble.
    if found.is_application {
        found.severity = found.severity.min(Severity::Warning);
    }
    if found.tense == Tense::Over || verdict.is_none() && found.is_under_way(model) {
        found.severity = Severity::Info;
        found.confidence = found.confidence.min(Confidence::Likely);
    }
    Ok(found)
}

impl Match<'_> {
    /// Youth excuses only what time can end. During an install most of the platform is down, and a node
    /// that is joining has no network yet, but a login that has been refused for half an hour will stay so.
    fn is_under_way(&self, model: &Model) -> bool {
        let started = model.install().and_then(|install| install.started);
        if model.is_within(started, INSTALL_SECONDS) {
            let is_settled = !model.is_within(self.since.time().or(started), SETTLING_SECONDS);
            return !(self.class.lasts() && self.confidence == Confidence::Proven && is_settled);
        }
        let objects = self.subjects.iter().take(4).filter_map(|subject| model.find(subject));
        let mut nodes = objects.filter_map(|object| {
            if object.is(Kind::NODE) { Some(object) } else { model.node_of(object) }
        });
        let is_joining = |node: &Object| {
            node.has_condition("Ready", "False")
                && model
                    .is_within(node.get("metadata.creationTimestamp").as_time(), JOINING_SECONDS)
        };
        !self.class.lasts() && nodes.next().is_some_and(is_joining)
    }
}

fn cited<'a>(scope: &Scope<'a>) -> Result<Vec<Value<'a>>, Mistake> {
    const FROM_ONE_LIST: usize = 3;
    let lists: Vec<Value> =
        scope.rule.cite.iter().map(|cited| cited.or_missing(scope)).try_collect()?;
    let values = lists.iter().flat_map(|list| list.flattened().into_iter().take(FROM_ONE_LIST));
    let mut values = values.collect_vec();
    if values.is_empty() && scope.object.exists() {
        values.push(scope.object.clone());
    }
    Ok(values)
}

fn first_that_holds<'a, T>(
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
