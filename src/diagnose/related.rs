//! Problems that have something in common, though neither explains the other. This hides nothing.

use itertools::Itertools;

use super::link::{Link, Refusal};
use super::merge::errors_of;
use super::{Draft, Related};
use crate::cluster::Kind;
use crate::model::Model;
use crate::order::Ordered;
use crate::text::one_line;

const MOST: usize = 3;

/// Tells each problem of the others that it is possibly related to.
pub(super) fn note(drafts: &mut [Draft], links: &[Link], model: &Model) {
    let mut causes = vec![None; drafts.len()];
    for link in links.iter().filter(|link| link.refusal.is_none()) {
        causes[link.effect] = Some(link.cause);
    }
    let root_of = |position: usize| {
        std::iter::successors(Some(position), |&effect| causes[effect]).last().unwrap_or(position)
    };

    let doubtful = links.iter().filter(|link| {
        matches!(link.refusal, Some(Refusal::LessSure | Refusal::OutOfReach | Refusal::BeganLater))
    });
    let mut pairs =
        doubtful.map(|link| (link.cause, link.effect, "one may need the other")).collect_vec();
    let problems = drafts.iter().enumerate().filter(|(_, draft)| !draft.is_info());
    let shared = problems
        .flat_map(|(position, draft)| traits(draft, model).map(move |shared| (shared, position)));
    for ((because, _), sharers) in shared.into_group_map().into_iter().ordered() {
        let firsts =
            sharers.iter().map(|&position| root_of(position)).unique().take(MOST + 1).collect_vec();
        pairs.extend(
            sharers.iter().cartesian_product(&firsts).map(|(&one, &other)| (one, other, because)),
        );
    }

    for (one, other, because) in pairs {
        let (one, other) = (root_of(one), root_of(other));
        for (from, to) in [(one, other), (other, one)] {
            let (id, title) = (drafts[to].finding.id.clone(), drafts[to].finding.title.clone());
            let subject = one_line(&drafts[to].fault.subject().to_string());
            let are_problems = from != to && !drafts[from].is_info() && !drafts[to].is_info();
            let related = &mut drafts[from].finding.related;
            if are_problems && related.len() < MOST && related.iter().all(|known| known.id != id) {
                related.push(Related { id, title, subject, because });
            }
        }
    }
}

/// What it may have in common with another, and the value that they would share.
fn traits<'d>(draft: &'d Draft, model: &'d Model) -> impl Iterator<Item = (&'static str, &'d str)> {
    let subject = draft.fault.subject();
    let pods = draft
        .fault
        .broken
        .iter()
        .filter_map(|name| model.find(name))
        .filter(|pod| pod.is(Kind::POD));
    let nodes = pods
        .filter_map(|pod| model.node_of(pod))
        .map(|node| node.name())
        .unique()
        .exactly_one()
        .ok();
    let (node, namespace) = match subject.qualified_kind() {
        Kind::NODE => (Some(&*subject.name), None),
        Kind::NAMESPACE => (None, Some(&*subject.name)),
        _ => (nodes, subject.namespace.as_deref()),
    };
    let errors = errors_of(draft).map(|error| ("the same error", error));
    errors
        .chain(node.map(|name| ("the same node", name)))
        .chain(namespace.map(|name| ("the same namespace", name)))
}
