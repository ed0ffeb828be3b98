//! A group of matches as one finding: its subjects, text, evidence and links.

use itertools::Itertools;

use super::grading::Match;
use super::{MOST_EVIDENCE, QUOTED_MATCHES};
use crate::cluster::{ObjectRef, brief_duration};
use crate::diagnose::evidence::{Citation, cite};
use crate::diagnose::present::Tense;
use crate::diagnose::references::references;
use crate::diagnose::{Fault, Finding, Remedy, Step};
use crate::model::{Capabilities, Model};
use crate::rules::{Mistake, Rule};
use crate::text::{one_line, shorten};

const LONGEST_SUMMARY: usize = 1_200;

/// The finding, and the first expression of its summary or remedy that had no value.
pub(super) fn finding(
    matches: &[Match],
    fault: &Fault,
) -> Result<(Finding, Option<String>), Mistake> {
    let (first, others) = (&matches[0], &matches[1..]);
    let (scope, rule, model) = (&first.scope, first.scope.rule, first.scope.world.model);

    // The first match's own subjects must survive the cut to twelve, however many others follow.
    let (leading, trailing) = first.subjects.split_at(first.subjects.len().min(4));
    let subjects = (leading.iter().chain(others.iter().flat_map(|other| other.subjects.first())))
        .chain(trailing.iter().chain(others.iter().flat_map(|other| &other.subjects)))
        .unique()
        .cloned()
        .collect_vec();

    let (summary, (remedy, remedy_hole)) = (rule.summary.sentence(scope)?, Remedy::of(scope)?);
    let citations = citations(matches)?;
    let references = references(scope, &subjects, &citations)?;
    let mut finding = Finding {
        id: id(rule, &subjects[0], model),
        rule: rule.id.clone(),
        title: one_line(&rule.title),
        summary: shorten(&one_line(&summary.text), None, LONGEST_SUMMARY).0,
        severity: first.severity,
        confidence: first.confidence,
        tense: fault.tense,
        since: matches.iter().filter_map(|found| found.since.time()).min(),
        subjects_total: subjects.len(),
        subjects,
        evidence: citations.iter().map(|citation| citation.evidence.clone()).collect(),
        remedy,
        references,
        collect: Step::all(&rule.collect, scope)?.iter().map(Step::to_string).collect(),
        until: None,
        changes: Vec::new(),
        link: None,
        effects: Vec::new(),
        related: Vec::new(),
        is_felt: fault.is_application || fault.breaks.contains(Capabilities::SERVICE),
        is_generic: fault.is_generic,
        inspect: citations.first().map(|citation| citation.inspect.clone()).unwrap_or_default(),
    };
    put_in_its_tense(&mut finding, fault, model);
    Ok((finding, summary.hole.or(remedy_hole)))
}

/// Rules are written in the present tense.
fn put_in_its_tense(finding: &mut Finding, fault: &Fault, model: &Model) {
    let (lead, advice) = match fault.tense {
        Tense::Present => return,
        Tense::Over => {
            let age = fault.ended.and_then(|time| model.age(time));
            let last = age.map(|age| format!(", last seen {} ago", brief_duration(age.max(0))));
            (
                format!("No longer happening{}", last.unwrap_or_default()),
                "Nothing needs to be done now. If it returns:",
            )
        }
        Tense::Stale => (
            "Out of date, as the objects that the condition names now say otherwise".to_owned(),
            "Its controller should rewrite the condition within minutes. If it does not:",
        ),
    };
    finding.summary = format!("{lead}: {}", finding.summary);
    finding.remedy.text = format!("{advice} {}", finding.remedy.text);
}

/// All that the first match cites, then the first piece from each of a few others.
fn citations(matches: &[Match]) -> Result<Vec<Citation>, Mistake> {
    let mut citations = Vec::new();
    for (position, found) in matches.iter().take(QUOTED_MATCHES).enumerate() {
        for value in found.cited.iter().take(if position == 0 { usize::MAX } else { 1 }) {
            citations.push(
                cite(value, &found.scope).ok_or_else(|| Mistake::NotCitable(value.type_name()))?,
            );
        }
    }
    let citations = citations.into_iter().unique_by(|citation| citation.words.clone());
    let citations = citations.take(MOST_EVIDENCE).collect_vec();
    if citations.is_empty() { Err(Mistake::NothingCited) } else { Ok(citations) }
}

fn id(rule: &Rule, subject: &ObjectRef, model: &Model) -> String {
    let owner = model
        .find(subject)
        .map_or_else(|| subject.clone(), |object| model.workload_of(object).reference());
    format!("{}-{}", rule.id, &blake3::hash(owner.to_string().as_bytes()).to_hex()[..8])
}
