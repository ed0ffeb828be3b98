//! Why finding nothing would be no all-clear, and why no objection to an update would be no go.

use super::inventory::{Health, inventories};
use super::{Damage, Finding};
use crate::cluster::Kind;
use crate::model::Model;
use crate::rules::{RuleSet, Severity};

/// What an update has to get through.
const PLATFORM: [Kind; 4] = [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR, Kind::NODE, Kind::POOL];

pub(super) struct Doubts<'a> {
    pub cluster: &'a Model<'a>,
    pub rules: &'a RuleSet,
    pub warnings: &'a [Damage],
    pub findings: &'a [Finding],
}

impl Doubts<'_> {
    pub(super) fn of_health(&self) -> Option<String> {
        let holds = |kind| !self.cluster.of_kind(kind).is_empty();
        let shows_whole = holds(Kind::CLUSTER_OPERATOR) || holds(Kind::NODE) && holds(Kind::POD);
        Some(match () {
            () if !self.warnings.is_empty() => "the data is incomplete".to_owned(),
            () if !shows_whole => "the bundle shows only part of the cluster".to_owned(),
            () if self.cluster.install().is_some() => "the install has not finished".to_owned(),
            () => self.unaccounted_for().or_else(|| self.too_few_rules())?,
        })
    }

    pub(super) fn of_update(&self) -> Option<&'static str> {
        let stands_in_the_way = |finding: &Finding| {
            let mut kinds = finding.subjects.iter().map(|subject| subject.qualified_kind());
            finding.severity == Severity::Critical
                || finding.severity == Severity::Error && kinds.any(|kind| PLATFORM.contains(&kind))
        };
        Some(match () {
            () if self.cluster.version().is_none() => "The present version is not known.",
            () if self.rules.all().iter().all(|rule| rule.verdict.is_none()) => {
                "Every check of an update was left out."
            }
            () if self.findings.iter().flat_map(Finding::tree).any(stands_in_the_way) => {
                "The platform has a problem, which should be solved first."
            }
            () if !self.warnings.is_empty() => "Part of the data could not be read.",
            () => return None,
        })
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
        let row = rows.find(|row| row.health == Health::Broken || row.is_silent())?;
        let name = super::one_line(row.cells.first()?);
        Some(format!("{name} shows \"{}\" (cause unknown)", row.state.to_lowercase()))
    }
}
