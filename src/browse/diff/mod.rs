//! `diff`: two gathers compared by meaning.
//!
//! Each is boiled down to a `Snapshot`, so that only one cluster is in memory at a time. Comparing
//! two gives a [`Difference`], whose serialized form is the JSON output. As it is written to be
//! passed on, it is redacted.

mod render;
mod snapshot;

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;

use super::Bundle;
use crate::cluster::ObjectRef;
use crate::diagnose::{ClusterFacts, Finding};
use crate::order::Order;
use crate::rules::{RuleSet, Severity};
use snapshot::{Snapshot, Topic};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
pub(crate) struct Difference {
    schema: u32,
    old: ClusterFacts,
    new: ClusterFacts,
    /// Reasons to doubt the comparison.
    warnings: Vec<String>,
    findings: Vec<FindingChange>,
    versions: Vec<Change>,
    nodes: Vec<Change>,
    configuration: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Trend {
    New,
    /// Found now, but the old bundle lacks what would have shown it.
    Found,
    Worse,
    Unchanged,
    Better,
    /// Not found again, but the new bundle lacks what would show it.
    Unchecked,
    Fixed,
}

#[derive(Serialize)]
struct FindingChange {
    change: Trend,
    id: String,
    rule: String,
    title: String,
    severity: Severity,
    old_severity: Option<Severity>,
    subjects: Vec<ObjectRef>,
    subjects_total: usize,
}

/// A field that changed, came or went. With no field, the whole object came or went.
#[derive(Serialize)]
struct Change {
    object: ObjectRef,
    field: Option<String>,
    old: Option<String>,
    new: Option<String>,
}

pub(crate) fn compare(old: &Bundle, new: &Bundle, rules: &RuleSet) -> Result<Difference> {
    let (old, new) = (Snapshot::take(old, rules)?, Snapshot::take(new, rules)?);
    Ok(Difference {
        schema: SCHEMA,
        warnings: warnings(&old, &new),
        findings: findings(&old, &new),
        versions: changes(&old, &new, Topic::Versions),
        nodes: changes(&old, &new, Topic::Nodes),
        configuration: changes(&old, &new, Topic::Configuration),
        old: old.diagnosis.cluster.clone(),
        new: new.diagnosis.cluster.clone(),
    })
}

fn warnings(old: &Snapshot, new: &Snapshot) -> Vec<String> {
    let (before, after) = (&old.diagnosis.cluster, &new.diagnosis.cluster);
    let mut warnings = Vec::new();
    if before.id.as_ref().zip(after.id.as_ref()).is_some_and(|(before, after)| before != after) {
        warnings.push("these are two different clusters".to_owned());
    }
    if before.gathered_at.zip(after.gathered_at).is_some_and(|(before, after)| before > after) {
        warnings.push("the old bundle was gathered after the new one".to_owned());
    }
    for (which, snapshot) in [("old", old), ("new", new)] {
        let damage = snapshot.diagnosis.warnings.iter();
        warnings
            .extend(damage.map(|damage| {
                format!("in the {which} bundle, {} {}", damage.file, damage.message)
            }));
    }
    warnings
}

/// Roots only. A root is not new or fixed if the other gather has it as an effect.
fn findings(old: &Snapshot, new: &Snapshot) -> Vec<FindingChange> {
    let change = |change, finding: &Finding, old_severity| FindingChange {
        change,
        id: finding.id.clone(),
        rule: finding.rule.clone(),
        title: finding.title.clone(),
        severity: finding.severity,
        old_severity,
        subjects: finding.subjects.clone(),
        subjects_total: finding.subjects_total,
    };
    let weight = |finding: &Finding| (finding.severity, finding.subjects_total);
    let mut changes = Vec::new();
    for finding in &new.diagnosis.findings {
        let before = old.finding(&finding.id);

        let first_seen = if old.would_show(finding, new) { Trend::New } else { Trend::Found };
        let trend =
            before.map_or(first_seen, |before| match weight(finding).cmp(&weight(before)) {
                std::cmp::Ordering::Greater => Trend::Worse,
                std::cmp::Ordering::Equal => Trend::Unchanged,
                std::cmp::Ordering::Less => Trend::Better,
            });
        changes.push(change(trend, finding, before.map(|before| before.severity)));
    }
    for finding in
        old.diagnosis.findings.iter().filter(|finding| new.finding(&finding.id).is_none())
    {
        let trend = if new.would_show(finding, old) { Trend::Fixed } else { Trend::Unchecked };
        changes.push(change(trend, finding, Some(finding.severity)));
    }
    // Advice comes and goes with the hour of the gather.
    changes.retain(|change| change.old_severity.max(Some(change.severity)) > Some(Severity::Info));
    changes.order_by_key(|change| change.change);
    changes
}

fn changes(old: &Snapshot, new: &Snapshot, topic: Topic) -> Vec<Change> {
    let redactors = [&*old.redactor, &*new.redactor];
    let subjects: BTreeSet<_> =
        old.facts.keys().chain(new.facts.keys()).filter(|(of, _)| *of == topic).collect();
    let mut changes = Vec::new();
    for key @ (_, object) in subjects {
        let mut add =
            |field, old, new| changes.push(Change { object: object.clone(), field, old, new });
        match (old.facts.get(key), new.facts.get(key)) {
            _ if !old.holds_whole(object) || !new.holds_whole(object) => {}
            (Some(before), Some(after)) => {
                for field in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
                    let [before, after] = [before, after].map(|fields| fields.get(field));
                    if before != after {
                        add(
                            Some(field.clone()),
                            before.map(|fact| fact.shown(after, redactors)),
                            after.map(|fact| fact.shown(before, redactors)),
                        );
                    }
                }
            }
            (Some(_), None) if new.lists(object) => add(None, Some("present".into()), None),
            (None, Some(_)) if old.lists(object) => add(None, None, Some("present".into())),
            _ => {}
        }
    }
    changes
}
