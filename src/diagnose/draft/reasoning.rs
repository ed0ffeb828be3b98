//! A group of matches as one [`Fault`].

use itertools::Itertools;

use super::QUOTED_MATCHES;
use super::grading::{Match, references};
use crate::cluster::{Event, Kind, ObjectRef};
use crate::diagnose::fault::{Signature, Source};
use crate::diagnose::present::Tense;
use crate::diagnose::{Fault, Observation};
use crate::model::State;
use crate::rules::{Mistake, Value};

const MOST_SIGNATURES: usize = 32;

pub(super) fn fault(matches: &[Match]) -> Result<Fault, Mistake> {
    let first = &matches[0];
    let (rule, model) = (first.scope.rule, first.scope.world.model);

    // A rule also lists bystanders, such as the healthy catalog of a Subscription with a wrong channel.
    let is_unwell = |name: &&ObjectRef| {
        name.qualified_kind() != Kind::NAMESPACE
            && model.find(name).is_none_or(|object| model.state(object) != State::Well)
    };
    let others = matches.iter().flat_map(|found| &found.subjects[1..]).filter(is_unwell);
    let broken =
        matches.iter().map(|found| &found.subjects[0]).chain(others).unique().cloned().collect();
    let observations = matches.iter().take(QUOTED_MATCHES).flat_map(|found| &found.observations);
    let mut fault = Fault::new(
        first.class,
        broken,
        observations.cloned().map(Observation::with_failure).collect(),
    );

    // `classify` says what a summary is about, and it is still a summary.
    fault.sort = fault.sort.max(rule.class.sort());
    if fault.sort != first.class.sort() {
        fault.lacks |= rule.class.lacks();
    }
    fault.causes.clone_from(&rule.causes);
    fault.is_generic = rule.is_generic();
    fault.is_application = first.is_application;
    fault.tense = first.tense;
    fault.began = earliest(matches, is_start);
    fault.seen_by = earliest(matches, is_occurrence);
    if fault.tense == Tense::Over {
        let times = fault.observations.iter().filter_map(|seen| match seen.source {
            Source::Record { time, .. } => time,
            _ => None,
        });
        fault.ended = times.max();
    }
    for found in matches {
        fault.affects.extend(references(&rule.affects, &found.scope)?);
        for echo in rule.echoes.iter().take(MOST_SIGNATURES.saturating_sub(fault.signatures.len()))
        {
            let filled = echo.regex(&found.scope)?;
            let signature = Signature {
                is_specific: filled.text != echo.source().trim(),
                pattern: filled.text,
            };
            if filled.hole.is_none() && !fault.signatures.contains(&signature) {
                fault.signatures.push(signature);
            }
        }
    }
    Ok(fault)
}

fn earliest(matches: &[Match], counts: fn(&Value) -> bool) -> Option<jiff::Timestamp> {
    matches
        .iter()
        .map(|found| &found.since)
        .filter(|since| counts(since))
        .filter_map(Value::time)
        .min()
}

/// A time that the cluster recorded. A pod's is none: each crash resets its conditions, and it may be the tenth pod to fail so.
fn is_start(since: &Value) -> bool {
    matches!(since, Value::Node(object, _) if !object.is(Kind::POD) && Event::of(object).is_none())
}

/// An object's creation shows only that it existed then.
fn is_occurrence(since: &Value) -> bool {
    since.object().is_none_or(|object| object.is_record() || Event::of(object).is_some())
}
