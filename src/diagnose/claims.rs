//! Once the links are known: how sure each finding may be, and which of its steps are safe to print.

use itertools::Itertools;

use super::fault::Source;
use super::link::{Basis, Link, Refusal};
use super::present::Tense;
use super::{Draft, Fault, Step};
use crate::cluster::{Object, ObjectRef};
use crate::model::{Model, Resolution, State};
use crate::rules::{Confidence, Severity, Sort};

/// What the links say of one finding.
#[derive(Clone, Copy, Default)]
struct Neighbours {
    /// It explains a problem.
    has_victim: bool,
    /// Another problem lies on what it needs, whether or not that explains it.
    needs_something_broken: bool,
}

pub(super) fn settle(drafts: &mut [Draft], links: &[Link], model: &Model) {
    let mut neighbours = vec![Neighbours::default(); drafts.len()];
    for link in
        links.iter().filter(|link| !drafts[link.cause].is_info() && !drafts[link.effect].is_info())
    {
        let cause = &drafts[link.cause].fault;
        neighbours[link.cause].has_victim |=
            link.refusal.is_none() && drafts[link.effect].fault.tense == Tense::Present;
        neighbours[link.effect].needs_something_broken |= cause.sort == Sort::Fault
            && match link.refusal {
                None | Some(Refusal::BetterCause) => true,
                Some(Refusal::LessSure | Refusal::BeganLater) => {
                    link.basis == Basis::Needs && !link.is_by_node
                }
                Some(_) => false,
            };
    }
    for (draft, neighbours) in drafts.iter_mut().zip(neighbours) {
        // A stale condition matters only while it holds something up.
        if draft.fault.tense == Tense::Stale && !neighbours.has_victim {
            draft.finding.severity = Severity::Info;
        }
        if !is_cause_present(&draft.fault, model)
            || !(neighbours.has_victim || suffers(&draft.fault, model))
        {
            draft.finding.confidence = draft.finding.confidence.min(Confidence::Likely);
        }
        withhold_steps(draft, neighbours, model);
    }
}

/// A log line or an event shows the present only while the object that wrote it is unwell, or goes on writing it.
fn is_cause_present(fault: &Fault, model: &Model) -> bool {
    let is_unwell =
        |object: &Object| matches!(model.state(object), State::Failing | State::UnderWay);
    fault.tense == Tense::Present
        && fault.observations.iter().any(|seen| match seen.source {
            Source::Record { ends_its_log, .. } => {
                let speaker = seen.speaker.and_then(|position| model.at(position));
                ends_its_log
                    || speaker.into_iter().chain(model.find(fault.subject())).any(is_unwell)
            }
            _ => true,
        })
}

/// Nothing suffers where all that it concerns is known to be well, and nothing complains. A risk is about what will.
fn suffers(fault: &Fault, model: &Model) -> bool {
    let is_well = |name: &ObjectRef| {
        model
            .find(name)
            .is_some_and(|object| !object.is_conduit() && model.state(object) == State::Well)
    };
    fault.sort == Sort::Risk
        || !fault.broken.iter().chain(&fault.affects).all(is_well)
        || fault.observations.iter().any(|seen| match seen.source {
            Source::Record { ends_its_log, .. } => ends_its_log,
            source => source != Source::Setting,
        })
}

/// A step that destroys something is printed only for a proven cause, on an object that is there and
/// unwell, and when no other problem stands in its way. The steps after it depend on it, and go too.
fn withhold_steps(draft: &mut Draft, neighbours: Neighbours, model: &Model) {
    let (finding, fault) = (&mut draft.finding, &draft.fault);
    // An object can work and still be the cause. An orphaned CSV has succeeded, and the Deployment whose
    // selector blocks an upgrade is ready, yet deleting them is the fix.
    let is_the_cause = |object: &Object| {
        object.reference() == *fault.subject()
            || fault.observations.iter().any(|seen| {
                seen.source == Source::Setting && seen.speaker == Some(object.position())
            })
    };
    let objection = |step: &Step| {
        let targets =
            targets(step, &finding.subjects).map(|name| model.resolution(name)).collect_vec();
        let is_well = |target: &Resolution| {
            target.object().is_some_and(|object| {
                !object.is_conduit() && model.state(object) == State::Well && !is_the_cause(object)
            })
        };
        if finding.confidence < Confidence::Proven {
            Some("the cause is not proven")
        } else if neighbours.needs_something_broken {
            Some("another problem in this report must be fixed first")
        } else if targets.iter().any(|target| matches!(target, Resolution::Dangling)) {
            Some("its object no longer exists")
        } else if !targets.is_empty() && targets.iter().all(is_well) {
            Some("its object is well")
        } else {
            None
        }
    };
    let steps = finding.remedy.steps.iter().enumerate();
    let first = steps
        .filter(|(_, step)| step.destructive)
        .find_map(|(position, step)| Some((position, objection(step)?)));
    if let Some((position, objection)) = first {
        finding.remedy.steps.truncate(position);
        finding.remedy.tested_on = None;
        finding.remedy.text += &format!(
            " The commands that would delete or interrupt something are left out, because {objection}."
        );
    }
}

/// The subjects that a command acts on, named as `kind/name` or by name alone.
fn targets<'a>(step: &'a Step, subjects: &'a [ObjectRef]) -> impl Iterator<Item = &'a ObjectRef> {
    let words = step.command.split_whitespace().collect_vec();
    subjects.iter().filter(move |subject| {
        let kind = subject.kind.to_lowercase();
        let is_of_kind = |word: &str| word.starts_with(&kind) || kind == "node" && word == "drain";
        let by_pair = words
            .iter()
            .tuple_windows()
            .any(|(before, word)| is_of_kind(before) && *word == subject.name);
        by_pair
            || words
                .iter()
                .filter_map(|word| word.split_once('/'))
                .any(|(before, name)| is_of_kind(before) && name == subject.name)
    })
}
