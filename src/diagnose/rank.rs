//! Builds the trees and puts their roots in order.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;

use super::Finding;
use super::causes::Link;
use super::draft::Draft;
use crate::rules::{Class, Confidence, Severity};
use crate::text::counted;

/// The greater comes first, by these fields in their order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    severity: Severity,
    reach: Reach,
    confidence: Confidence,
    /// How many findings of its tree are above `info`.
    breadth: usize,
    upstream: Reverse<Class>,
    /// A gather is taken for what broke lately, more often than for what has long been so.
    since: Option<Timestamp>,
    id: Reverse<String>,
    effects: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Application,
    /// Nothing is known to be broken: a risk, or a lone signal.
    Outlook,
    Platform,
}

/// The roots, most important first, and why the first is first.
pub(super) fn rank(drafts: Vec<Draft>, parents: &[Option<Link>]) -> (Vec<Finding>, Option<String>) {
    let children = parents.iter().flatten().map(|link| (link.cause, *link)).into_group_map();
    let mut forest = Forest { drafts: drafts.into_iter().map(Some).collect(), children };
    let roots = parents.iter().positions(Option::is_none).filter_map(|root| forest.grow(root));
    let (weights, mut roots): (Vec<Weight>, Vec<Finding>) =
        roots.sorted_by(|(a, _), (b, _)| b.cmp(a)).unzip();
    for (root, weight) in roots.iter_mut().zip(&weights) {
        root.severity = weight.severity;
    }
    let reason = match &weights[..] {
        [first, second, ..] if second.severity > Severity::Info => Some(why_first(first, second)),
        [first, ..] if first.severity > Severity::Info && first.effects > 0 => {
            Some(explains(first))
        }
        _ => None,
    };
    (roots, reason)
}

struct Forest<'r> {
    drafts: Vec<Option<Draft<'r>>>,
    children: std::collections::HashMap<usize, Vec<Link>>,
}

impl Forest<'_> {
    fn grow(&mut self, position: usize) -> Option<(Weight, Finding)> {
        let draft = self.drafts[position].take()?;
        let class = draft.class;
        let mut weight = Weight {
            severity: draft.finding.severity,
            reach: match () {
                () if draft.is_confined
                    && class.is_of_workloads()
                    && draft.chief().qualified_kind().is_built_in() =>
                {
                    Reach::Application
                }
                () if draft.is_confined || class.explains_nothing() => Reach::Outlook,
                () => Reach::Platform,
            },
            confidence: draft.finding.confidence,
            breadth: usize::from(!draft.is_info()),
            upstream: Reverse(class),
            since: draft.finding.since,
            id: Reverse(draft.finding.id.clone()),
            effects: 0,
        };
        let mut effects = Vec::new();
        for link in self.children.remove(&position).unwrap_or_default() {
            let (below, effect) = self.grow(link.effect)?;
            weight.severity = weight.severity.max(below.severity);
            weight.breadth += below.breadth;
            weight.effects += below.effects + 1;
            if below.reach == Reach::Platform && below.severity > Severity::Info {
                weight.reach = Reach::Platform;
            }
            effects.push((below, Finding { link: Some(link.tie.wording()), ..effect }));
        }
        effects.sort_by(|(a, _), (b, _)| b.cmp(a));
        Some((
            weight,
            Finding {
                effects: effects.into_iter().map(|(_, effect)| effect).collect(),
                ..draft.finding
            },
        ))
    }
}

fn why_first(first: &Weight, second: &Weight) -> String {
    let reason = match () {
        () if first.severity != second.severity => "it is the most severe",
        () if first.reach != second.reach && second.reach == Reach::Application => {
            "the next is confined to one application"
        }
        () if first.reach != second.reach => {
            "the next shows nothing broken in the platform or its operators"
        }
        () if first.confidence != second.confidence => "its cause is better shown",
        () if first.breadth != second.breadth => return explains(first),
        () if first.upstream != second.upstream => "more depends on what it concerns",
        () if first.since != second.since => "it began more recently than the next, its equal",
        () => return "of its id alone, as the next weighs the same".to_owned(),
    };
    if first.effects > 0 { format!("{reason}, and {}", explains(first)) } else { reason.to_owned() }
}

fn explains(root: &Weight) -> String {
    format!("it explains {}", counted(root.effects, "other finding"))
}
