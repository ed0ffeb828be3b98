//! Why finding no problem does not show that the cluster is healthy, and why no objection to an update is not "go".

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::inventory::{Health, inventories};
use super::scope::is_temporary;
use super::{Damage, Finding, Unchecked};
use crate::cluster::{Kind, Missing, Object};
use crate::model::{Model, State};
use crate::order::Ordered;
use crate::rules::{Gap, RuleSet, Severity};
use crate::text::{counted, one_line};

/// What an update has to get through.
const PLATFORM: [Kind; 4] = [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR, Kind::NODE, Kind::POOL];

pub(super) struct Doubts<'a> {
    pub cluster: &'a Model<'a>,
    pub rules: &'a RuleSet,
    pub warnings: &'a [Damage],
    pub findings: &'a [Finding],
}

impl Doubts<'_> {
    /// Goes on from "No problem found, but".
    pub(super) fn of_health(&self) -> Option<String> {
        if self.cluster.clocks_disagree {
            return Some("the clocks in the bundle disagree".to_owned());
        }
        if !self.warnings.is_empty() {
            return Some("the data is incomplete".to_owned());
        }
        if !self.shows_the_whole() {
            return Some("the bundle shows only part of the cluster".to_owned());
        }
        if self.cluster.install().is_some() {
            return Some("the install has not finished".to_owned());
        }
        (self.unaccounted_for())
            .or_else(|| Some(format!("the bundle lacks {}", self.missing()?)))
            .or_else(|| self.too_few_rules())
    }

    pub(super) fn of_update(&self) -> Option<String> {
        let stands_in_the_way = |finding: &Finding| {
            let mut kinds = finding.subjects.iter().map(|subject| subject.qualified_kind());
            finding.severity == Severity::Critical
                || finding.severity == Severity::Error && kinds.any(|kind| PLATFORM.contains(&kind))
        };
        let doubts = [
            (self.cluster.version().is_none(), "The present version is not known."),
            (
                self.rules.all().iter().all(|rule| rule.verdict.is_none()),
                "Every check of an update was left out.",
            ),
            (
                self.findings.iter().flat_map(Finding::tree).any(stands_in_the_way),
                "The platform has a problem, which should be solved first.",
            ),
            (self.cluster.clocks_disagree, "The clocks in the bundle disagree."),
            (!self.warnings.is_empty(), "Part of the data could not be read."),
        ];
        let first = doubts.into_iter().find_map(|(holds, doubt)| holds.then(|| doubt.to_owned()));
        first
            .or_else(|| Some(format!("The bundle lacks {}.", self.missing()?)))
            .or_else(|| Some(format!("Checks were left out: {}.", self.too_few_rules()?)))
    }

    /// A reason to wait is accepted by skipping its rule, and the verdict must show that it was.
    pub(super) fn left_out_of_update(&self) -> Option<String> {
        let left_out = self.rules.left_out_rules();
        let checks = left_out
            .iter()
            .filter(|rule| rule.verdict.is_some())
            .map(|rule| &rule.id)
            .collect_vec();
        match checks[..] {
            _ if left_out.is_empty() => None,
            [] => {
                Some(format!("{} of the diagnosis did not run.", counted(left_out.len(), "rule")))
            }
            _ => Some(one_line(&format!(
                "Left out, so this verdict accepts whatever they would find: {}.",
                checks.iter().ordered().join(", ")
            ))),
        }
    }

    /// The rules that did not see all the objects of their kind.
    pub(super) fn unchecked(&self) -> Vec<Unchecked> {
        const MOST_OF_A_KIND: usize = 5;
        let by_kind =
            self.cluster.coverage.missing.iter().into_group_map_by(|missing| missing.kind);
        let mut unchecked = Vec::new();
        for (kind, missing) in by_kind.into_iter().ordered_by_key(|(kind, _)| *kind) {
            let is_for = |name: &String| Kind::parse(name) == Some(kind);
            let rules = self.rules.all().iter().filter(|rule| rule.kinds.iter().any(is_for));
            for (rule, missing) in rules.cartesian_product(missing.iter().take(MOST_OF_A_KIND)) {
                let Gap { collect_with, .. } = Gap::objects(self.cluster, kind, &missing.namespace);
                unchecked.push(Unchecked {
                    rule: rule.id.clone(),
                    needs: one_line(&missing.what),
                    collect_with: one_line(&collect_with),
                });
            }
        }
        unchecked
    }

    /// A must-gather holds the platform's budgets, while the one that blocks an update is often an application's.
    pub(super) fn unchecked_budgets(&self) -> Option<Unchecked> {
        let kind = Kind::new("policy", "PodDisruptionBudget");
        let rule = self.rules.get("update.budget-blocks-drain").ok()?;
        let has_all = self.cluster.is_collected(kind, "")
            || self
                .cluster
                .of_kind(kind)
                .iter()
                .any(|budget| !self.cluster.is_managed(&budget.reference()));
        let Gap { needs, collect_with } = Gap::objects(self.cluster, kind, "");
        (!has_all).then(|| Unchecked { rule: rule.id.clone(), needs, collect_with })
    }

    /// The cluster operators speak for the platform. Without them it takes nodes, and pods other than the gather's own.
    fn shows_the_whole(&self) -> bool {
        let holds = |kind| !self.cluster.of_kind(kind).is_empty();
        let is_the_clusters = |pod: &Object| {
            !is_temporary(pod.namespace())
                && !pod.label("app").is("must-gather")
                && !pod.is_ad_hoc_pod()
        };
        holds(Kind::CLUSTER_OPERATOR)
            || holds(Kind::NODE) && self.cluster.of_kind(Kind::POD).iter().any(is_the_clusters)
    }

    fn missing(&self) -> Option<String> {
        let (Missing { what, .. }, others) = self.cluster.coverage.missing.split_first()?;
        Some(one_line(&match others.len() {
            0 => what.clone(),
            count => format!("{what}, and has {}", counted(count, "other gap")),
        }))
    }

    fn too_few_rules(&self) -> Option<String> {
        let ran = self.rules.all().len();
        self.rules
            .is_narrow()
            .then(|| format!("only {ran} of {} rules ran", ran + self.rules.left_out()))
    }

    /// The first part that is unwell by its own account, or gives none.
    fn unaccounted_for(&self) -> Option<String> {
        let mut rows = inventories(self.cluster).into_iter().flat_map(|inventory| inventory.rows);
        let (name, state) =
            match rows.find(|row| matches!(row.health, Health::Broken | Health::Unknown)) {
                Some(row) => (row.cells.first()?.clone(), row.state.to_lowercase()),
                None => self.failing_without_finding()?,
            };
        Some(one_line(&format!("{name} shows \"{state}\" (cause unknown)")))
    }

    /// A note counts as a finding here: it has said why its subject is no problem. So has a pod that is finished.
    fn failing_without_finding(&self) -> Option<(String, String)> {
        let findings = self.findings.iter().flat_map(Finding::tree);
        let subjects: FxHashSet<_> = findings.flat_map(|finding| &finding.subjects).collect();
        let model = self.cluster;
        let failing = model.objects().par_iter().find_first(|object| {
            model.state(object) == State::Failing
                && !object.is_finished()
                && !model.lineage(object).any(|owner| subjects.contains(&owner.reference()))
        })?;
        Some((failing.reference().to_string(), model.status(failing).reason.into_owned()))
    }
}
