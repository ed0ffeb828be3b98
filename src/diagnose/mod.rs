//! Rules over a cluster to a ranked forest of findings.
//!
//! [`diagnose`] runs every rule, and `draft` holds each match against the `present`. What says the
//! same is merged, `link` finds what explains what, `claims` sets how sure each finding may be, and
//! `rank` orders the roots. They all reason with a [`Fault`], and never with a rule's wording.

mod apply;
mod changed;
mod claims;
mod context;
mod doubts;
mod draft;
mod episodes;
mod evidence;
mod fault;
mod finding;
pub(crate) mod inventory;
mod link;
mod merge;
mod present;
mod rank;
mod references;
mod related;
mod remedy;
mod scope;
mod subjects;
mod target;
#[cfg(test)]
mod tests;
mod texts;
pub(crate) mod timeline;
mod why;

use std::cmp::Reverse;

pub(crate) use draft::{Draft, drafts};
pub(crate) use episodes::{Episode, Window};
pub(crate) use fault::{Fault, Observation};
pub(crate) use finding::*;
pub(crate) use present::Tense;
pub(crate) use references::Reference;
pub(crate) use remedy::{Remedy, Step};
pub(crate) use why::{Explanation, PathStep, explain};

use self::apply::{RuleResult, apply_rules};
use self::doubts::Doubts;
use self::target::Target;
use crate::model::Model;
use crate::model::history::Incident;
use crate::order::Order;
use crate::rules::{Negatives, RuleSet, Verdict, World};
use crate::text::one_line;

/// `target` is the version of `--update-to`.
pub(crate) fn diagnose(rules: &RuleSet, cluster: &Model, target: Option<&str>) -> Diagnosis {
    Examination::new(rules, cluster, target).conclude()
}

/// The first half of a diagnosis, which keeps every core busy. The second leaves room for other work.
pub(crate) struct Examination<'a> {
    rules: &'a RuleSet,
    cluster: &'a Model<'a>,
    target: Option<Target>,
    negatives: Negatives,
    incidents: Vec<Incident<'a>>,
    results: Vec<RuleResult>,
}

impl<'a> Examination<'a> {
    pub(crate) fn new(rules: &'a RuleSet, cluster: &'a Model<'a>, target: Option<&str>) -> Self {
        let target = target.map(|asked| Target::resolve(asked, cluster));
        let negatives = Negatives::new(rules.library());
        let version = target.as_ref().map(|to| &*to.version);
        let world = World { model: cluster, rules, negatives: &negatives, target: version };
        // The one job that cannot be shared between threads starts first.
        let (incidents, results) = rayon::join(
            || cluster.incidents(),
            || {
                cluster.prepare_failed_calls();
                // Tracing the calls is one long job, which the last rules would otherwise begin.
                rayon::join(|| cluster.network_problems(), || apply_rules(world)).1
            },
        );
        Self { rules, cluster, target, negatives, incidents, results }
    }

    pub(crate) fn conclude(self) -> Diagnosis {
        let Self { rules, cluster, target, negatives, incidents, results } = self;
        let version = target.as_ref().map(|to| &*to.version);
        let world = World { model: cluster, rules, negatives: &negatives, target: version };
        let damage = cluster.warnings.iter().map(|warning| Damage {
            file: one_line(&warning.file),
            message: one_line(&warning.message),
        });
        let mut warnings: Vec<Damage> = damage.collect();
        let (mut drafts, mut checks, mut unchecked) = (Vec::new(), Vec::new(), Vec::new());
        for result in results {
            drafts.extend(result.drafts);
            checks.push(result.check);
            unchecked.extend(result.unchecked);
            warnings.extend(result.mistake);
        }

        let (reasons, drafts): (Vec<_>, Vec<_>) =
            drafts.into_iter().partition(|draft| draft.verdict.is_some());
        let Forest { mut findings, first_because, links } = forest(drafts, cluster);
        changed::note(&mut findings, cluster);
        let doubts = Doubts { cluster, rules, warnings: &warnings, findings: &findings };
        let (mut earlier, reservation) =
            rayon::join(|| episodes::earlier(incidents, &findings, cluster), || doubts.of_health());
        for episode in &mut earlier.episodes {
            references::add_to_episode(&mut episode.finding, world);
        }

        unchecked.extend(doubts.unchecked());
        unchecked.extend(target.iter().flat_map(|_| doubts.unchecked_budgets()));
        Diagnosis {
            cluster: context::cluster_facts(cluster),
            read: context::read_facts(cluster),
            fine: context::fine(cluster, &findings),
            set_aside: context::set_aside(cluster, &findings)
                .into_iter()
                .chain(earlier.set_aside)
                .collect(),
            earlier: earlier.episodes,
            window: None,
            covered: scope::Covered::of(cluster),
            reservation,
            rules_left_out: rules.left_out(),
            update: target.as_ref().map(|target| advise(target, reasons, &doubts)),
            findings,
            first_because,
            links,
            checks,
            unchecked,
            warnings,
        }
    }
}

struct Forest {
    findings: Vec<Finding>,
    first_because: Option<String>,
    links: Vec<WeighedLink>,
}

fn forest(drafts: Vec<Draft>, model: &Model) -> Forest {
    let mut drafts = merge::unite_alike(merge::supersede(drafts));
    let links = link::link(&drafts, model);
    claims::settle(&mut drafts, &links, model);
    related::note(&mut drafts, &links, model);
    drafts.iter_mut().for_each(|draft| subjects::settle(draft, model));
    let weighed = links.iter().map(|link| link.weighed(&drafts)).collect();
    let (findings, first_because) = rank::rank(drafts, &links, model);
    Forest { findings, first_because, links: weighed }
}

fn advise(target: &Target, drafts: Vec<Draft>, doubts: &Doubts) -> UpdateAdvice {
    let reason = |mut draft: Draft| {
        subjects::settle(&mut draft, doubts.cluster);
        Some(UpdateReason { verdict: draft.verdict?, finding: draft.finding })
    };
    let mut reasons: Vec<_> = merge::supersede(drafts).into_iter().filter_map(reason).collect();
    reasons.order_by_key(|reason| Reverse((reason.verdict, reason.finding.severity)));
    let by_rules = reasons.first().map_or(Verdict::Go, |reason| reason.verdict);
    let doubt = doubts.of_update().filter(|_| by_rules == Verdict::Go);
    UpdateAdvice {
        to: one_line(&target.version),
        verdict: if doubt.is_some() { Verdict::Wait } else { by_rules },
        doubt,
        notes: target.assumption.iter().cloned().chain(doubts.left_out_of_update()).collect(),
        reasons,
    }
}
