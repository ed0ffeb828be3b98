//! Which finding explains which.
//!
//! `structure` and `messages` each propose [`Link`]s between findings that a [`Tie`] joins, and a [`Claim`]
//! decides whether each can hold. Being unwell at the same time is no tie. [`parents`] then keeps the best
//! link of each effect, so that the result is a forest.

mod claim;
mod messages;
mod structure;

use std::cmp::Reverse;

use self::claim::Claim;
pub(super) use self::messages::innermost_error;
use super::draft::Draft;
use crate::model::Model;

/// What joins an effect to its cause, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    SameObject,
    /// The cause's rule says that the effect's subject suffers.
    Affected,
    /// So many steps along owners, nodes, volumes, Services and the OLM chain.
    DependsOn(u8),
    /// The cause's rule foresaw the effect's error.
    Echo,
    /// The effect's message names the cause, or something so many steps before it.
    Names(u8),
    SameError,
    SameOperator,
    NeededOperator,
    SameNamespace,
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub cause: usize,
    pub effect: usize,
    pub tie: Tie,
}

impl Tie {
    pub(super) fn wording(self) -> &'static str {
        match self {
            Self::SameObject => "same object",
            Self::Affected => "affected by it",
            Self::DependsOn(_) => "depends on it",
            Self::Echo => "shows its error",
            Self::Names(_) => "names it",
            Self::SameError => "same error",
            Self::SameOperator => "same operator",
            Self::NeededOperator => "needs its operator",
            Self::SameNamespace => "same namespace",
        }
    }
}

/// For each finding, the link to the one that explains it best.
pub(super) fn parents(drafts: &[Draft], cluster: &Model) -> Vec<Option<Link>> {
    let mut links = structure::links(drafts, cluster);
    links.extend(messages::links(drafts));
    // Links that run downstream are taken first, so that a cycle is broken above its most upstream member.
    links.sort_by_key(|link| {
        let (cause, effect) = (&drafts[link.cause], &drafts[link.effect]);
        let runs_upstream = cause.class > effect.class && link.tie != Tie::Affected;
        (
            cause.is_info(),
            runs_upstream,
            link.tie,
            Reverse(cause.finding.confidence),
            cause.class,
            &cause.finding.id,
            link.effect,
        )
    });

    let mut parents: Vec<Option<Link>> = vec![None; drafts.len()];
    for link in links {
        let ancestors = std::iter::successors(Some(link.cause), |&finding| {
            parents[finding].map(|link| link.cause)
        });
        let depth = ancestors
            .take(MOST_GENERATIONS)
            .try_fold(0, |depth, ancestor| (ancestor != link.effect).then_some(depth + 1));
        if parents[link.effect].is_none() && depth.is_some_and(|depth| depth < MOST_GENERATIONS) {
            parents[link.effect] = Some(link);
        }
    }
    parents
}

/// No real chain of causes is this long.
const MOST_GENERATIONS: usize = 24;

/// The link, if a finding so tied to another can be its cause.
fn link(drafts: &[Draft], cause: usize, effect: usize, tie: Tie) -> Option<Link> {
    let claim = Claim { cause: &drafts[cause], effect: &drafts[effect], tie };
    (cause != effect && claim.holds()).then_some(Link { cause, effect, tie })
}
