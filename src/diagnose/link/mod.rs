//! Which finding explains which.
//!
//! A explains B when B lacks what A breaks, along an edge, and A did not begin later. `search` follows
//! each finding's needs to the findings that lie on them, `judge` takes or refuses each such
//! candidate, and [`link`] keeps the best of each effect, so that the result is a forest. Every
//! candidate is kept with its outcome.

mod judge;
mod search;

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

pub(crate) use self::judge::Refusal;
use super::{Draft, WeighedLink};
use crate::model::{Capabilities, Model};
use crate::order::Order;

/// No real chain of causes is this long.
const MOST_GENERATIONS: usize = 24;

/// How an effect leads to a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub(crate) enum Basis {
    #[strum(to_string = "same object")]
    SameObject,
    /// The cause's rule says that the effect's subject suffers.
    #[strum(to_string = "affected by it")]
    Affected,
    /// The effect's message names the cause, or something that needs it.
    #[strum(to_string = "names it")]
    Named,
    #[strum(to_string = "depends on it")]
    Needs,
    /// The cause's rule knows the error that the effect reports.
    #[strum(to_string = "shows its error")]
    Signature,
    /// The effect's calls fail, and the cause breaks a service of the platform that it uses.
    #[strum(to_string = "needs its operator")]
    Service,
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub cause: usize,
    pub effect: usize,
    pub basis: Basis,
    /// What the effect lacks that can travel this way.
    pub lacks: Capabilities,
    /// How many edges lie between them.
    pub steps: u8,
    /// The way leads from a pod to its node, which all the node's pods have in common.
    pub is_by_node: bool,
    pub refusal: Option<Refusal>,
}

impl Link {
    pub(super) fn weighed(&self, drafts: &[Draft]) -> WeighedLink {
        let (cause, effect) = (&drafts[self.cause], &drafts[self.effect]);
        WeighedLink {
            cause: cause.finding.id.clone(),
            effect: effect.finding.id.clone(),
            basis: self.basis.into(),
            lacks: (cause.fault.breaks & self.lacks).names().collect(),
            refused_because: self.refusal.map(Into::into),
        }
    }
}

/// Every candidate link. Those without a refusal form a forest.
pub(crate) fn link(drafts: &[Draft], model: &Model) -> Vec<Link> {
    let mut links = search::candidates(drafts, model);
    links.order_by_key(|link| preference(link, drafts));
    refuse_the_weaker_of_mutual(&mut links, drafts);

    let mut causes: Vec<Option<usize>> = vec![None; drafts.len()];
    for link in links.iter_mut().filter(|link| link.refusal.is_none()) {
        let mut ancestors =
            std::iter::successors(Some(link.cause), |&finding| causes[finding]).enumerate();
        if causes[link.effect].is_some() {
            link.refusal = Some(Refusal::BetterCause);
        } else if ancestors
            .any(|(depth, ancestor)| ancestor == link.effect || depth >= MOST_GENERATIONS)
        {
            link.refusal = Some(Refusal::Circular);
        } else {
            causes[link.effect] = Some(link.cause);
        }
    }
    links
}

/// The least comes first: a problem before a note, then the closest, then the cause that knows most.
fn preference<'d>(link: &Link, drafts: &'d [Draft]) -> impl Ord + use<'d> {
    let distance = match link.basis {
        Basis::SameObject | Basis::Affected => 0,
        Basis::Needs => link.steps,
        Basis::Named => link.steps + 1,
        Basis::Signature => search::FARTHEST + 2,
        Basis::Service => search::FARTHEST + 3,
    };
    let cause = &drafts[link.cause];
    (cause.is_info(), distance, link.basis, standing(cause), &cause.finding.id, link.effect)
}

/// The least is the likeliest to be a cause: a fault before a summary, the surer, and the one with fewer possible causes of its own.
fn standing(draft: &Draft) -> impl Ord + use<> {
    let fault = &draft.fault;
    (
        fault.sort,
        Reverse(draft.finding.confidence),
        fault.is_generic,
        fault.lacks.bits().count_ones(),
    )
}

/// A node without a network needs its plugin's pod, which needs the node. Of two findings that could each
/// explain the other, the pod's need of its node gives way, and otherwise the finding of lower standing does.
fn refuse_the_weaker_of_mutual(links: &mut [Link], drafts: &[Draft]) {
    let mut best = FxHashMap::default();
    for link in links.iter().filter(|link| link.refusal.is_none()) {
        best.entry((link.cause, link.effect)).or_insert(*link);
    }
    let weakness = |link: &Link| {
        let cause = &drafts[link.cause];
        (link.basis != Basis::Affected, link.is_by_node, standing(cause), &cause.finding.id)
    };
    for link in links.iter_mut().filter(|link| link.refusal.is_none()) {
        let (forward, reverse) =
            (best.get(&(link.cause, link.effect)), best.get(&(link.effect, link.cause)));
        if forward
            .zip(reverse)
            .is_some_and(|(forward, reverse)| weakness(reverse) < weakness(forward))
        {
            link.refusal = Some(Refusal::OtherWayRound);
        }
    }
}
