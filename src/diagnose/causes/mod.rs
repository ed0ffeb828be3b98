//! Which finding explains which.
//!
//! `structure` and `messages` each propose [`Link`]s: a [`Tie`] joins the two findings, the cause's class
//! can produce the effect's, and the cause did not plainly begin later. Being unwell at the same time is
//! no tie. [`parents`] then keeps the best link of each effect, so that the result is a forest.

mod messages;
mod structure;

use std::cmp::Reverse;

use jiff::SignedDuration;

pub(super) use self::messages::innermost_error;
use super::draft::Draft;
use crate::cluster::Cluster;
use crate::rules::Confidence;

/// Conditions are reported late and by different clocks, so a cause may seem this much younger than its effect.
const LAG: SignedDuration = SignedDuration::from_mins(30);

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
pub(super) fn parents(drafts: &[Draft], cluster: &Cluster) -> Vec<Option<Link>> {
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
    let (a, b) = (&drafts[cause], &drafts[effect]);
    let foreseen =
        matches!(tie, Tie::Affected | Tie::Echo) && (b.class > a.class || b.rule.is_generic());
    let siblings = tie == Tie::SameError && a.class <= b.class;
    let passed_on = matches!(tie, Tie::NeededOperator | Tie::DependsOn(_))
        && a.class == b.class
        && a.class.is_relay()
        && !a.class.is_signal();
    let can_produce = a.can_cause(b) || foreseen || siblings || passed_on;

    // A symptom of unknown cause does not explain a fault whose cause is shown.
    let is_outranked = a.finding.confidence == Confidence::Possible
        && !b.rule.class.is_relay()
        && (b.finding.confidence == Confidence::Proven
            || (tie == Tie::SameObject && b.finding.confidence == Confidence::Likely));
    let began_later = tie > Tie::Affected
        && !(b.rule.class.is_relay() && tie <= Tie::Names(0))
        && a.onset.zip(b.onset).is_some_and(|(cause, effect)| cause.duration_since(effect) > LAG);

    // What has mended, or is only a note, is swept under a cause by nothing as loose as a shared operator.
    let is_bystander = b.is_info() && tie >= Tie::SameOperator && !b.rule.class.is_relay();
    // A container can die of its own faults while a service that it needs is down.
    let died_alone =
        tie == Tie::NeededOperator && b.class.is_crash() && !messages::blames_a_peer(b);

    let holds = cause != effect
        && can_produce
        && !(is_outranked || began_later || is_bystander || died_alone)
        // A note explains no problem, but a node that has only just gone is gone all the same.
        && (!a.is_info() || b.is_info() || (a.class.is_node_down() && tie <= Tie::Names(0)));
    holds.then_some(Link { cause, effect, tie })
}
