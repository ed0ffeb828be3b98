//! The queue as a whole: a row for each attachment, and what the rows have in common.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::outcome::{Analysis, Cause, Outcome};
use super::store::report_path;
use crate::order::Ordered;
use crate::report::html;
use crate::rules::{Confidence, Severity};
use crate::text::safe;

const SCHEMA: u32 = 1;

#[derive(Serialize)]
pub(crate) struct Overview {
    /// The most urgent first.
    pub(super) rows: Vec<Row>,
    pub(super) shared_causes: Vec<SharedCause>,
    pub(super) histories: Vec<History>,
}

/// A line of `triage.jsonl` and of `triage.csv`. Fields may be added, but none removed or changed.
#[derive(Clone, Default, Serialize)]
pub(super) struct Row {
    pub attachment: String,
    pub status: Status,
    pub verdict: Verdict,
    pub severity: Option<Severity>,
    pub confidence: Option<Confidence>,
    pub rule: Option<String>,
    pub title: Option<String>,
    pub subject: Option<String>,
    pub problems: Option<usize>,
    pub cluster_id: Option<String>,
    pub version: Option<String>,
    pub platform: Option<String>,
    pub gathered_at: Option<Timestamp>,
    pub complete: bool,
    /// Why it is unusable or partial, or its verdict unknown.
    pub reason: Option<String>,
    pub duplicate_of: Option<String>,
    /// The gather of the same cluster before this one.
    pub previous: Option<String>,
    /// How many clusters of the queue have the first finding's cause, this one included.
    pub clusters_with_cause: Option<usize>,
    pub report: Option<String>,
    pub schema: u32,
    /// The attachment of which this one is the beginning.
    pub whole_copy: Option<String>,
    /// The command that gathers what it lacks.
    pub ask_for: Option<&'static str>,
    /// The place of its first problem among the shared causes.
    #[serde(skip)]
    pub shared_cause: Option<usize>,
    /// How many findings its problems hold.
    #[serde(skip)]
    pub breadth: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Analyzed,
    Partial,
    Duplicate,
    #[default]
    Unusable,
}

/// The worst problem's severity, or what stands in for it; the most urgent first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Critical,
    Error,
    Warning,
    Unknown,
    #[default]
    Unusable,
    Fine,
}

#[derive(Serialize)]
pub(super) struct SharedCause {
    pub rule: String,
    /// As the first attachment words it.
    pub title: String,
    pub severity: Severity,
    pub clusters: usize,
    pub attachments: Vec<Link>,
}

/// The gathers of one cluster, the oldest first.
#[derive(Serialize)]
pub(super) struct History {
    pub cluster_id: String,
    pub gathers: Vec<Gather>,
}

#[derive(Serialize)]
pub(super) struct Gather {
    pub link: Link,
    pub gathered_at: Option<Timestamp>,
    pub version: Option<String>,
    pub verdict: Verdict,
    /// Titles of the problems that the gather before did not have, and of those that only it had.
    pub new: Vec<String>,
    pub gone: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Link {
    pub attachment: String,
    pub report: String,
}

/// An attachment that was analyzed and is no duplicate.
type Original<'a> = (&'a str, &'a Analysis);

impl Overview {
    /// `outcomes` are in order of name, and the first of equals counts as the original.
    pub(crate) fn new(outcomes: &[(String, Outcome)]) -> Overview {
        let analyses = outcomes.iter().filter_map(|(name, outcome)| match outcome {
            Outcome::Analyzed(analysis) => Some((name.as_str(), &**analysis)),
            Outcome::Unusable { .. } => None,
        });
        let mut originals = analyses.unique_by(|(_, analysis)| &analysis.content).collect_vec();
        let original_of: FxHashMap<_, _> =
            originals.iter().map(|&(name, analysis)| (&analysis.content, name)).collect();
        let undamaged = originals.iter().rev().filter(|(_, analysis)| analysis.damage.is_none());
        let by_head: FxHashMap<_, _> = undamaged
            .filter_map(|&(name, analysis)| Some((analysis.head.as_ref()?, name)))
            .collect();
        let whole_copy = |analysis: &Analysis| {
            analysis
                .head
                .as_ref()
                .filter(|_| analysis.damage.is_some())
                .and_then(|head| by_head.get(head))
        };
        originals.retain(|(_, analysis)| whole_copy(analysis).is_none());
        let shared = shared_causes(&originals);
        let places: FxHashMap<_, _> =
            shared.iter().enumerate().map(|(place, (kind, _))| (*kind, place)).collect();
        let histories = histories(&originals);
        let pairs = histories.iter().flat_map(|history| history.gathers.iter().tuple_windows());
        let previous: FxHashMap<_, _> = pairs
            .map(|(before, after)| (&after.link.attachment, &before.link.attachment))
            .collect();

        let row = |(name, outcome): &(String, Outcome)| {
            let row = Row { attachment: safe(name), schema: SCHEMA, ..Row::default() };
            let analysis = match outcome {
                Outcome::Analyzed(analysis) => analysis,
                Outcome::Unusable { reason } => return Row { reason: Some(reason.clone()), ..row },
            };
            let original = original_of.get(&analysis.content).filter(|&original| original != name);
            let first = analysis.problems().next();
            let shared_cause = first.and_then(|cause| places.get(&cause.kind()).copied());
            Row {
                previous: previous.get(&row.attachment).map(|&name| name.clone()),
                clusters_with_cause: first
                    .map(|_| shared_cause.map_or(1, |place| shared[place].1.clusters)),
                shared_cause,
                whole_copy: whole_copy(analysis).map(|whole| safe(whole)),
                report: Some(report_path(name, "html")),
                ..row.describing(analysis, original.map(|original| safe(original)))
            }
        };
        let urgency = |row: &Row| {
            let confidence = row.confidence.filter(|_| row.problems > Some(0));
            let original = row.duplicate_of.as_ref().unwrap_or(&row.attachment).clone();
            (row.verdict, Reverse((row.breadth, confidence)), original)
        };
        Overview {
            rows: outcomes.iter().map(row).ordered_by_cached_key(urgency).collect(),
            shared_causes: shared.into_iter().map(|(_, cause)| cause).collect(),
            histories,
        }
    }

    pub(crate) fn worst(&self) -> Option<Severity> {
        self.rows.iter().filter_map(|row| row.severity).max()
    }
}

impl Row {
    fn describing(&self, analysis: &Analysis, duplicate_of: Option<String>) -> Row {
        let first = analysis.causes.first();
        let verdict = Verdict::of(analysis);
        let doubt = analysis
            .doubt
            .clone()
            .or(Some("No problem found, but it holds no pods or logs".to_owned()));
        Row {
            status: match (&duplicate_of, &analysis.damage) {
                (Some(_), _) => Status::Duplicate,
                (None, Some(_)) => Status::Partial,
                (None, None) => Status::Analyzed,
            },
            verdict,
            severity: first.map(|cause| cause.severity),
            confidence: first.map(|cause| cause.confidence),
            rule: first.map(|cause| cause.rule.clone()),
            title: first.map(Cause::caption),
            subject: first.and_then(|cause| cause.subject.clone()),
            problems: Some(analysis.problems),
            cluster_id: analysis.cluster_id.clone(),
            version: analysis.version.clone(),
            platform: analysis.platform.clone(),
            gathered_at: analysis.gathered_at,
            complete: analysis.damage.is_none(),
            reason: analysis
                .damage
                .clone()
                .or_else(|| doubt.filter(|_| verdict == Verdict::Unknown)),
            ask_for: analysis.is_status_only.then_some("oc adm must-gather"),
            breadth: analysis.problems().map(|cause| 1 + cause.explains).sum(),
            duplicate_of,
            ..self.clone()
        }
    }
}

impl Verdict {
    fn of(analysis: &Analysis) -> Verdict {
        match analysis.problems().map(|cause| cause.severity).max() {
            Some(Severity::Critical) => Verdict::Critical,
            Some(Severity::Error) => Verdict::Error,
            Some(_) => Verdict::Warning,
            None if analysis.doubt.is_some() || analysis.is_status_only => Verdict::Unknown,
            None => Verdict::Fine,
        }
    }
}

/// A rule, the error that it quotes, and the id of its finding.
type CauseKind<'a> = (&'a str, Option<&'a str>, Option<&'a str>);

impl Cause {
    /// A rule for one fault means one cause. A generic rule's error must agree too, since any two
    /// crash loops are not one cause, and so must the subject of a mere symptom.
    fn kind(&self) -> CauseKind<'_> {
        (
            &self.rule,
            self.error.as_deref(),
            (self.confidence == Confidence::Possible).then_some(&self.id),
        )
    }
}

impl Link {
    fn to(name: &str) -> Link {
        Link { attachment: safe(name), report: report_path(name, "html") }
    }

    fn to_finding(name: &str, cause: &Cause) -> Link {
        let report =
            format!("{}#{}", report_path(name, "html"), html::anchor("finding", &cause.id));
        Link { report, ..Link::to(name) }
    }
}

/// The most widespread first.
fn shared_causes<'a>(originals: &[Original<'a>]) -> Vec<(CauseKind<'a>, SharedCause)> {
    let occurrences = originals.iter().flat_map(|&(name, analysis)| {
        let cluster = analysis.cluster_id.as_deref().unwrap_or(name);
        analysis
            .problems()
            .unique_by(|cause| cause.kind())
            .map(move |cause| (cause.kind(), (name, cluster, cause)))
    });
    let shared = occurrences.into_group_map().into_iter().filter_map(|(kind, occurrences)| {
        let (_, _, first) = occurrences.first()?;
        let cause = SharedCause {
            rule: first.rule.clone(),
            title: first.caption(),
            severity: occurrences.iter().map(|(_, _, cause)| cause.severity).max()?,
            clusters: occurrences.iter().map(|&(_, cluster, _)| cluster).unique().count(),
            attachments: occurrences
                .iter()
                .map(|(name, _, cause)| Link::to_finding(name, cause))
                .collect(),
        };
        (cause.clusters > 1).then_some((kind, cause))
    });
    shared
        .ordered_by_key(|(kind, cause)| (Reverse((cause.clusters, cause.severity)), *kind))
        .collect()
}

fn histories(originals: &[Original]) -> Vec<History> {
    let identified =
        originals.iter().filter_map(|original| Some((original.1.cluster_id.as_ref()?, original)));
    // Of several uploads of one gather, a whole one stands for it.
    let clusters = identified
        .ordered_by_key(|(_, (_, analysis))| (analysis.gathered_at, analysis.damage.is_some()))
        .unique_by(|&(id, (_, analysis))| (id, analysis.gathered_at))
        .into_group_map()
        .into_iter()
        .filter(|(_, gathers)| gathers.len() > 1)
        .ordered_by_key(|&(id, _)| id);
    let history = |(id, gathers): (&String, Vec<&Original>)| {
        let befores =
            std::iter::once(None).chain(gathers.iter().map(|(_, analysis)| Some(*analysis)));
        let gathers = gathers.iter().zip(befores).map(|(&&(name, analysis), before)| Gather {
            link: Link::to(name),
            gathered_at: analysis.gathered_at,
            version: analysis.version.clone(),
            verdict: Verdict::of(analysis),
            new: only_in(analysis, before),
            // What a damaged gather does not show may be there all the same.
            gone: before
                .filter(|_| analysis.damage.is_none())
                .map(|before| only_in(before, Some(analysis)))
                .unwrap_or_default(),
        });
        History { cluster_id: id.clone(), gathers: gathers.collect() }
    };
    clusters.map(history).collect()
}

fn only_in(one: &Analysis, other: Option<&Analysis>) -> Vec<String> {
    let known: FxHashSet<_> =
        other.iter().flat_map(|other| other.problems()).map(|cause| &cause.id).collect();
    let is_covered = |cause: &Cause| {
        other.zip(cause.object.as_ref()).is_none_or(|(other, subject)| other.extent.covers(subject))
    };
    one.problems()
        .filter(|cause| !known.contains(&cause.id) && is_covered(cause))
        .map(Cause::caption)
        .collect()
}
