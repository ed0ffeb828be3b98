//! Builds the trees, and puts their roots in the order of the harm that they do now.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::link::Link;
use super::{Draft, Finding};
use crate::model::Model;
use crate::order::{Order, Ordered};
use crate::rules::{Confidence, Severity, Sort};
use crate::text::counted;

/// A gather is taken for what broke lately. What has been so for a week was lived with.
const LONG_STANDING_SECONDS: i64 = 7 * 24 * 3_600;
/// An effect that is dated more than this before its cause kept its date from an earlier fault.
const LAG_SECONDS: i64 = 15 * 60;

/// The greater comes first, by these fields in their order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    is_problem: bool,
    is_outage: bool,
    /// Something is broken, where the rest only warns.
    has_loss: bool,
    is_recent: bool,
    severity: Severity,
    is_platform: bool,
    confidence: Confidence,
    /// How many findings of its tree are above `info`.
    breadth: usize,
    sort: Reverse<Sort>,
    /// A fault with fewer possible causes of its own is nearer the root.
    lacks: Reverse<u32>,
    since: Option<Timestamp>,
    id: Reverse<String>,
}

/// The roots, most important first, and why the first is first.
pub(crate) fn rank(
    drafts: Vec<Draft>,
    links: &[Link],
    model: &Model,
) -> (Vec<Finding>, Option<String>) {
    let mut is_root = vec![true; drafts.len()];
    let mut effects = FxHashMap::<_, Vec<Link>>::default();
    for link in links.iter().filter(|link| link.refusal.is_none()) {
        is_root[link.effect] = false;
        effects.entry(link.cause).or_default().push(*link);
    }
    let mut forest = Forest { drafts: drafts.into_iter().map(Some).collect(), effects, model };
    let roots = is_root.iter().positions(|&is_root| is_root).filter_map(|root| forest.grow(root));
    let (weights, mut roots): (Vec<Weight>, Vec<Finding>) =
        roots.ordered_by(|(a, _), (b, _)| b.cmp(a)).unzip();
    for (root, weight) in roots.iter_mut().zip(&weights) {
        root.severity = weight.severity;
    }
    let explained = roots.first().map_or(0, |first| first.tree().len() - 1);
    let explains =
        (explained > 0).then(|| format!("it explains {}", counted(explained, "other finding")));
    let reason = match &weights[..] {
        [first, second, ..] if second.is_problem => {
            Some(why_first(first, second).into_iter().chain(explains.as_deref()).join(", and "))
        }
        [first, ..] if first.is_problem => explains,
        _ => None,
    };
    (roots, reason.filter(|reason| !reason.is_empty()))
}

struct Forest<'m> {
    drafts: Vec<Option<Draft>>,
    effects: FxHashMap<usize, Vec<Link>>,
    model: &'m Model<'m>,
}

impl Forest<'_> {
    fn grow(&mut self, position: usize) -> Option<(Weight, Finding)> {
        let draft = self.drafts[position].take()?;
        let (mut weight, began) = (self.weigh(&draft), draft.fault.began);
        let mut effects = Vec::new();
        for link in self.effects.remove(&position).unwrap_or_default() {
            let (below, effect) = self.grow(link.effect)?;
            weight.add(&below, effect.since.is_some());
            effects.push((below, Finding { link: Some(link.basis.into()), ..effect }));
        }
        effects.order_by(|(a, _), (b, _)| b.cmp(a));
        let is_of_this_fault = |since: &Timestamp| {
            began.is_none_or(|began| began.duration_since(*since).as_secs() <= LAG_SECONDS)
        };
        let problems = effects.iter().filter(|(below, _)| below.is_problem);
        let starts = problems.filter_map(|(_, effect)| effect.since).filter(is_of_this_fault);
        weight.since = starts.chain(weight.since).min();
        let effects = effects.into_iter().map(|(_, effect)| effect).collect();
        let since = weight.since;
        Some((weight, Finding { effects, since, ..draft.finding }))
    }

    fn weigh(&self, draft: &Draft) -> Weight {
        let Draft { finding, fault, .. } = draft;
        let is_problem = !draft.is_info();
        let age = fault.began.or(fault.seen_by).and_then(|time| self.model.age(time));
        Weight {
            is_problem,
            is_outage: finding.severity == Severity::Critical,
            has_loss: is_problem && !fault.breaks.is_empty(),
            is_recent: age.is_none_or(|age| age < LONG_STANDING_SECONDS),
            severity: finding.severity,
            is_platform: is_problem && !fault.is_application,
            confidence: finding.confidence,
            breadth: usize::from(is_problem),
            sort: Reverse(fault.sort),
            lacks: Reverse(fault.lacks.bits().count_ones()),
            since: finding.since,
            id: Reverse(finding.id.clone()),
        }
    }
}

impl Weight {
    /// A cause weighs as much as all that it explains.
    fn add(&mut self, effect: &Self, is_dated: bool) {
        self.is_problem |= effect.is_problem;
        self.is_outage |= effect.is_outage;
        self.has_loss |= effect.has_loss;
        self.is_recent |= effect.is_recent && effect.is_problem && is_dated;
        self.severity = self.severity.max(effect.severity);
        self.is_platform |= effect.is_platform;
        // A crash whose reason is unknown is surely the root of the failed calls that lead to it.
        if effect.is_problem {
            self.confidence = self.confidence.max(effect.confidence);
        }
        self.breadth += effect.breadth;
    }
}

/// `None` where the two are equally severe, or the first only explains more.
fn why_first(first: &Weight, second: &Weight) -> Option<&'static str> {
    let reasons = [
        (first.is_outage != second.is_outage, "it is an outage"),
        (
            first.has_loss != second.has_loss,
            "it has broken something, where the next is only a warning sign",
        ),
        (first.is_recent != second.is_recent, "the next has been so for more than a week"),
        (first.severity != second.severity, "it is the most severe"),
        (
            first.is_platform != second.is_platform,
            "it affects the platform, and the next only one application",
        ),
        (first.confidence != second.confidence, "its cause is more certain"),
    ];
    reasons.into_iter().find(|&(differs, _)| differs).map(|(_, reason)| reason)
}
