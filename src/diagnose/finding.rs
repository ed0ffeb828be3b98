//! What a diagnosis is made of. All text here is redacted and free of control characters, and the
//! serialized form is the JSON report: fields may be added, but none removed or changed.

use std::ops::Range;

use jiff::Timestamp;
use serde::Serialize;

use super::scope::Covered;
use super::{Episode, Reference, Remedy, Tense, Window};
use crate::cluster::{ObjectRef, Unread};
use crate::model::history::ChangeRecord;
use crate::rules::{Confidence, Severity, Verdict};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Diagnosis {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<UpdateAdvice>,
    pub cluster: ClusterFacts,
    pub read: ReadFacts,
    /// Roots only, most important first, `info` included.
    pub findings: Vec<Finding>,
    /// The outages that are over, most important first.
    pub earlier: Vec<Episode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Window>,
    /// Why the first finding is first, when several are above `info`.
    pub first_because: Option<String>,
    /// Every link between two findings that was tried, for `--verbose`.
    #[serde(skip)]
    pub links: Vec<WeighedLink>,
    /// What was looked at and found well, such as `31/31 cluster operators`.
    pub fine: Vec<Tally>,
    /// What was seen and counted as history, such as `870 old warning events`.
    pub set_aside: Vec<String>,
    pub covered: Covered,
    /// Why finding no problem would not show that the cluster is healthy.
    pub reservation: Option<String>,
    /// By `--only`, `--skip` or a site's `mute`.
    pub rules_left_out: usize,
    /// How each rule ended.
    #[serde(skip)]
    pub checks: Vec<Check>,
    pub unchecked: Vec<Unchecked>,
    /// Damage met while reading, and rules that could not be evaluated.
    pub warnings: Vec<Damage>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ClusterFacts {
    pub id: Option<String>,
    pub version: Option<String>,
    pub platform: Option<String>,
    pub gathered_at: Option<Timestamp>,
    /// The bundle recorded no time, so `gathered_at` is the newest that the cluster wrote.
    pub gathered_at_inferred: bool,
    /// Such as `3 masters, 3 workers`.
    pub nodes: Option<String>,
    /// An install or update under way, such as `updating from 4.14.0 for 35m`.
    pub activity: Option<String>,
}

/// How many parts of one sort are well. In JSON it is a text, such as `4/6 nodes`.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub well: usize,
    pub total: usize,
    pub noun: &'static str,
}

impl Tally {
    pub(crate) fn is_whole(&self) -> bool {
        self.well == self.total
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{} {}", self.well, self.total, self.noun)
    }
}

impl Serialize for Tally {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ReadFacts {
    pub files: u64,
    pub objects: u64,
    pub log_bytes: u64,
    pub layouts: Vec<&'static str>,
    pub unread: Vec<Unread>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Finding {
    /// From the rule and the main subject's top owner, so stable across gathers.
    pub id: String,
    pub rule: String,
    pub title: String,
    pub summary: String,
    /// For a root, the worst in its tree.
    pub severity: Severity,
    pub confidence: Confidence,
    pub tense: Tense,
    /// The earliest start that it and its effects show.
    pub since: Option<Timestamp>,
    /// When an episode ended.
    pub until: Option<Timestamp>,
    /// What is at fault, the main one first; at most 12.
    pub subjects: Vec<ObjectRef>,
    pub subjects_total: usize,
    /// Never empty.
    pub evidence: Vec<Evidence>,
    /// For a root, what changed just before it began.
    pub changes: Vec<ChangeRecord>,
    pub remedy: Remedy,
    pub references: Vec<Reference>,
    /// Commands that gather what would take the trail further.
    pub collect: Vec<String>,
    /// For an effect, how it leads to its cause, such as `depends on it`.
    pub link: Option<&'static str>,
    /// Findings that this one explains.
    pub effects: Vec<Finding>,
    /// Other problems that have something in common with this one, though neither explains the other.
    pub related: Vec<Related>,
    /// Users feel it: a route, a login or an application does not work.
    #[serde(skip)]
    pub is_felt: bool,
    /// Its rule knows no particular fault, so only its evidence tells it from others of that rule.
    #[serde(skip)]
    pub is_generic: bool,
    /// Arguments of the `mgtriage` command that shows the first evidence.
    #[serde(skip)]
    pub inspect: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Related {
    pub id: String,
    pub title: String,
    pub subject: String,
    /// Such as `the same node`.
    pub because: &'static str,
}

/// A link that was tried between two findings, by their ids.
#[derive(Clone, Debug)]
pub(crate) struct WeighedLink {
    pub cause: String,
    pub effect: String,
    pub basis: &'static str,
    /// What the cause breaks and the effect lacks.
    pub lacks: Vec<String>,
    pub refused_because: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Evidence {
    pub file: String,
    pub line: u64,
    /// What stands there, shortened with `…` around the deciding words.
    pub excerpt: String,
    /// Whose words these are, such as `InstallPlan ns/install-x, Installed=False for 5m`.
    pub about: String,
    /// It cites an object as a whole, and so shows only that the object exists.
    #[serde(skip)]
    pub is_only_a_name: bool,
    /// The deciding words, as bytes of `excerpt`.
    #[serde(skip)]
    pub mark: Option<Range<usize>>,
    #[serde(skip)]
    pub before: Vec<String>,
    #[serde(skip)]
    pub after: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Check {
    pub rule: String,
    pub title: String,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Fired,
    Unchecked,
    Clear,
    NotApplicable,
}

/// A rule whose input was not gathered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Unchecked {
    pub rule: String,
    pub needs: String,
    pub collect_with: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Damage {
    pub file: String,
    pub message: String,
}

/// The answer to `--update-to`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct UpdateAdvice {
    pub to: String,
    pub verdict: Verdict,
    /// Why the verdict is to wait although no reason says so.
    pub doubt: Option<String>,
    /// What the verdict assumed, and which checks were left out.
    pub notes: Vec<String>,
    /// The weightiest first.
    pub reasons: Vec<UpdateReason>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct UpdateReason {
    pub verdict: Verdict,
    #[serde(flatten)]
    pub finding: Finding,
}

impl Diagnosis {
    /// The roots above `info`.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity > Severity::Info)
    }

    pub(crate) fn worst(&self) -> Option<Severity> {
        self.findings.iter().map(|finding| finding.severity).max()
    }

    /// The answer in a sentence.
    pub(crate) fn verdict(&self) -> String {
        match self.problems().count() {
            0 => match &self.reservation {
                Some(doubt) => format!(
                    "No problem found, but {doubt}. This does not show that the cluster is healthy."
                ),
                None => self.covered.no_problem(),
            },
            1 => "1 problem found.".to_owned(),
            count => format!("{count} problems found."),
        }
    }
}

impl Finding {
    /// This finding and all that it explains, parents first.
    pub(crate) fn tree(&self) -> Vec<&Finding> {
        std::iter::once(self).chain(self.effects.iter().flat_map(Finding::tree)).collect()
    }
}
