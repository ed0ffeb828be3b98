//! Why one object is as it is: the way along its needs to the cause, what is well, and what was not collected.

mod walk;

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::walk::{Visit, Walk};
use super::evidence::quote_field;
use super::{Diagnosis, Evidence, Finding, Tense};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::network::CheckOutcome;
use crate::model::{Model, Resolution, State};
use crate::order::Ordered;
use crate::rules::{Gap, Severity};
use crate::text::{one_line, texts_of};

/// The serialized form is what `mgtriage why -o json` prints.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Explanation {
    pub schema: u32,
    pub object: ObjectRef,
    /// The answer in a sentence.
    pub answer: String,
    /// From the object to where the trail ends.
    pub path: Vec<PathStep>,
    /// The root of the report's problem that the path leads to.
    pub cause: Option<Finding>,
    /// Other problems of the report that lie on what it needs.
    pub other_causes: Vec<Finding>,
    pub well: Vec<Checked>,
    pub not_collected: Vec<Lacking>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct PathStep {
    /// How the step before leads here, such as `sends requests to`.
    pub edge: Option<String>,
    pub object: ObjectRef,
    /// A state of the model, or `missing`, or `not collected`.
    pub state: String,
    pub reason: String,
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Checked {
    pub object: ObjectRef,
    /// Such as `Ready` or `its selector matches pods`.
    pub what: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Lacking {
    pub what: String,
    pub collect_with: String,
}

texts_of!(Explanation { object, answer, path, cause, other_causes, well, not_collected } except { schema });
texts_of!(PathStep { edge, object, reason, evidence } except { state });
texts_of!(Checked { object, what });
texts_of!(Lacking { what, collect_with });

/// A finding, then the one that explains it, and so on up to the root.
type Chain<'d> = Vec<&'d Finding>;

pub(crate) fn explain(model: &Model, diagnosis: &Diagnosis, object: &Object) -> Explanation {
    let walk = Walk::from(model, object);
    let dead_end = dead_end(model, &walk);
    let is_surely_wrong = dead_end.is_some_and(|position| is_wrong(model, &walk.visits[position]));
    let chains = chains_by_subject(model, diagnosis);
    let on_the_way = walk.visits.iter().enumerate().filter(|(_, visit)| can_pass_on(model, visit));
    let found = on_the_way.flat_map(|(position, visit)| {
        let chains = chains.get(&visit.name).into_iter().flatten();
        chains.filter_map(move |chain| Some((position, chain, *chain.last()?)))
    });
    // A problem comes before a note, and of those the nearest.
    let is_note = |root: &Finding| root.severity == Severity::Info;
    let found = found
        .filter(|(.., root)| !(is_surely_wrong && is_note(root)))
        .unique_by(|(.., root)| &root.id);
    let found = found.ordered_by_key(|(.., root)| is_note(root)).collect_vec();

    let cause = found.first().map(|&(.., root)| root);
    let path = match found.first() {
        Some(&(position, chain, _)) => path_through(model, &walk, position, chain),
        None => steps_to(model, &walk, dead_end.unwrap_or(0)),
    };
    let is_culprit = dead_end.map(|position| walk.visits[position].is_culprit);
    let not_collected = not_collected(model, &walk);
    let without_effects = |root: &Finding| Finding { effects: Vec::new(), ..root.clone() };
    let others = found.iter().skip(1).map(|&(.., root)| root).filter(|root| !is_note(root));
    Explanation {
        schema: 1,
        object: object.reference(),
        answer: answer(cause, path.last().zip(is_culprit), !not_collected.is_empty()),
        cause: cause.map(without_effects),
        other_causes: others.take(5).map(without_effects).collect(),
        well: well(model, &walk),
        not_collected,
        path,
    }
}

/// For each object that a finding of the present blames, the chains that start at such findings.
fn chains_by_subject<'d>(
    model: &Model,
    diagnosis: &'d Diagnosis,
) -> FxHashMap<&'d ObjectRef, Vec<Chain<'d>>> {
    let is_well = |name| model.find(name).is_some_and(|object| model.state(object) == State::Well);
    let roots = diagnosis.findings.iter().filter(|root| root.tense != Tense::Over);
    let mut pending: VecDeque<Chain> = roots.map(|root| vec![root]).collect();
    let mut chains = FxHashMap::<_, Vec<_>>::default();
    while let Some(chain) = pending.pop_front() {
        let finding = chain[0];
        for (position, subject) in finding.subjects.iter().enumerate() {
            if position == 0 || !is_well(subject) {
                chains.entry(subject).or_default().push(chain.clone());
            }
        }
        pending.extend(finding.effects.iter().map(|effect| [&[effect], &chain[..]].concat()));
    }
    chains
}

/// Along edges as far as they lead towards the root, then along the report's own links.
fn path_through(model: &Model, walk: &Walk, position: usize, chain: &[&Finding]) -> Vec<PathStep> {
    let reached = chain.iter().enumerate().rev().find_map(|(link, finding)| {
        let visits = walk.visits.iter().positions(|visit| visit.name == finding.subjects[0]);
        Some((link + 1, visits.min_by_key(|&position| !walk.visits[position].is_culprit)?))
    });
    let (passed, position) = reached.unwrap_or((0, position));
    let mut path = steps_to(model, walk, position);
    for finding in &chain[passed..] {
        let name = finding.subjects[0].clone();
        if path.iter().all(|step| step.object != name) {
            let (resolution, from) =
                (model.resolution(&name), Some((position, "suffers from".to_owned())));
            let visit =
                Visit { name, resolution, from, fields: Vec::new(), is_culprit: false, depth: 0 };
            path.push(PathStep { evidence: finding.evidence[..1].to_vec(), ..step(model, &visit) });
        }
    }
    path
}

fn steps_to(model: &Model, walk: &Walk, position: usize) -> Vec<PathStep> {
    walk.path_to(position).into_iter().map(|visit| step(model, visit)).collect()
}

/// A pod does not suffer from a fault of its node's while that node is well.
fn can_pass_on(model: &Model, visit: &Visit) -> bool {
    let is_well_node = |node: &Object| node.is(Kind::NODE) && model.state(node) == State::Well;
    visit.depth == 0 || !visit.resolution.object().is_some_and(is_well_node)
}

/// Where the trail ends when no finding tells: at a comparison that fails or a missing object,
/// else at the farthest object that is failing, under way or idle.
fn dead_end(model: &Model, walk: &Walk) -> Option<usize> {
    let is_in = |state| {
        move |visit: &Visit| {
            visit.resolution.object().is_some_and(|object| model.state(object) == state)
        }
    };
    let is_missed = |visit: &Visit| {
        let user = visit.from.as_ref().and_then(|(from, _)| walk.visits[*from].resolution.object());
        matches!(visit.resolution, Resolution::Dangling)
            && user.is_some_and(|user| user.is_conduit() || model.state(user) != State::Well)
    };
    let visits = || walk.visits.iter();
    (visits().position(|visit| visit.is_culprit)).or_else(|| visits().position(is_missed)).or_else(
        || {
            [State::Failing, State::UnderWay, State::Idle]
                .into_iter()
                .find_map(|state| visits().rposition(is_in(state)))
        },
    )
}

fn is_wrong(model: &Model, visit: &Visit) -> bool {
    visit.is_culprit
        || visit.resolution.object().is_none_or(|object| model.state(object) == State::Failing)
}

fn step(model: &Model, visit: &Visit) -> PathStep {
    let status = visit.resolution.object().map(|object| (object, model.status(object)));
    let state = match (&status, visit.resolution) {
        (Some((_, status)), _) => status.state.to_string(),
        (None, Resolution::Dangling) => "missing".to_owned(),
        (None, _) => "not collected".to_owned(),
    };
    let known = status.filter(|(_, status)| status.field.exists());
    let telling = known.iter().filter(|(_, status)| status.state != State::Well);
    let fields =
        visit.fields.iter().copied().chain(telling.map(|(object, status)| (*object, status.field)));
    let evidence = fields.filter_map(|(object, field)| quote_field(model, object, field));
    PathStep {
        edge: visit.from.as_ref().map(|(_, edge)| edge.clone()),
        object: visit.name.clone(),
        evidence: evidence.unique_by(|evidence| (evidence.file.clone(), evidence.line)).collect(),
        reason: known.map(|(_, status)| one_line(&status.reason)).unwrap_or_default(),
        state,
    }
}

/// With `dead_end` goes whether a comparison failed there.
fn answer(cause: Option<&Finding>, dead_end: Option<(&PathStep, bool)>, has_gaps: bool) -> String {
    match (cause, dead_end) {
        (Some(root), _) if root.severity == Severity::Info => {
            format!("Nothing is known to be broken. {}", root.summary)
        }
        (Some(root), _) => root.summary.clone(),
        (None, Some((PathStep { edge: Some(edge), object, .. }, true))) => {
            format!("The report has no problem here, but {object} {edge}.")
        }
        (None, Some((PathStep { object, state, reason, .. }, _))) => {
            let reason = if reason.is_empty() { String::new() } else { format!(" ({reason})") };
            format!("The report has no problem here, but {object} is {state}{reason}.")
        }
        (None, None) if has_gaps => {
            "Nothing is wrong in what was collected of it and of what it needs.".to_owned()
        }
        (None, None) => "Nothing is known to be wrong with it, or with what it needs.".to_owned(),
    }
}

fn well(model: &Model, walk: &Walk) -> Vec<Checked> {
    let objects = walk.visits.iter().filter(|visit| !visit.is_culprit).filter_map(|visit| {
        let status = model.status(visit.resolution.object()?);
        let what = match status.state {
            State::Well => one_line(&status.reason),
            State::Unknown
                if visit.depth > 0 && !visit.resolution.object()?.get("status").exists() =>
            {
                "exists".to_owned()
            }
            _ => return None,
        };
        Some(Checked { object: visit.name.clone(), what })
    });
    let passed = walk.checks.iter().filter(|check| matches!(check.outcome, CheckOutcome::Well(_)));
    let passed =
        passed.map(|check| Checked { object: check.subject.clone(), what: check.claim.to_owned() });
    let compared = walk
        .passed
        .iter()
        .map(|&(object, claim)| Checked { object: object.reference(), what: claim.to_owned() });
    objects.chain(passed).chain(compared).unique().collect()
}

fn not_collected(model: &Model, walk: &Walk) -> Vec<Lacking> {
    let unseen =
        walk.visits.iter().filter(|visit| matches!(visit.resolution, Resolution::NotCollected));
    let unchecked = walk.checks.iter().filter_map(|check| match &check.outcome {
        CheckOutcome::NotCollected(name) => Some(name),
        _ => None,
    });
    let lacking = unseen.map(|visit| &visit.name).chain(unchecked).unique().map(|name| Lacking {
        what: if name.name.is_empty() {
            format!("{} objects in {}", name.kind, name.namespace())
        } else {
            name.to_string()
        },
        collect_with: Gap::objects(model, name.qualified_kind(), name.namespace()).collect_with,
    });
    let objects = walk.visits.iter().filter_map(|visit| visit.resolution.object());
    let without_pods = objects.filter(|object| {
        object.qualified_kind().is_workload()
            && !model.is_collected(Kind::POD, object.namespace())
            && model.pods_of(object).is_empty()
    });
    let pods = without_pods.map(|workload| Lacking {
        what: format!("the pods of {}", workload.reference()),
        collect_with: Gap::namespace(workload.namespace()).collect_with,
    });
    lacking.chain(pods).collect()
}
