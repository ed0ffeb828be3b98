//! The little structure that a rule's text has, and the wording that the sent reports share.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::cluster::brief_duration;
use crate::diagnose::{
    ClusterFacts, Diagnosis, Evidence, Finding, Remedy, Unchecked, UpdateAdvice,
};
use crate::order::Ordered;
use crate::rules::Verdict;
use crate::text::counted;

const HEADLINE_BYTES: usize = 260;

#[derive(Serialize)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub is_code: bool,
}

/// Splits a text at pairs of backticks. One without a partner is ordinary text.
pub(super) fn spans(mut text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    while let Some((before, rest)) = text.split_once('`')
        && let Some((code, after)) = rest.split_once('`')
        && !code.trim().is_empty()
        && !after.starts_with('`')
    {
        spans.extend([Span { text: before, is_code: false }, Span { text: code, is_code: true }]);
        text = after;
    }
    spans.push(Span { text, is_code: false });
    spans
}

/// The text before the deciding words, those words, and the text after them.
pub(super) fn around_mark(text: &str, mark: Option<Range<usize>>) -> Option<[&str; 3]> {
    let mark = mark?;
    Some([text.get(..mark.start)?, text.get(mark.clone())?, text.get(mark.end..)?])
}

/// The evidence of each object or log, which is shown under one heading.
pub(super) fn by_speaker(evidence: &[Evidence]) -> impl Iterator<Item = Vec<&Evidence>> {
    fn speaker(evidence: &Evidence) -> (&str, &str) {
        (&evidence.about, &evidence.file)
    }
    let speakers = evidence.iter().map(speaker).unique();
    speakers.map(|who| evidence.iter().filter(|one| speaker(one) == who).collect())
}

/// What a root explains, each after its parent: the gravest first, then level by level, with more of the same last.
/// A short list then shows how far the fault reaches rather than one branch to its end.
pub(super) fn most_telling(root: &Finding) -> impl Iterator<Item = &Finding> {
    const MOST_ALIKE: usize = 3;
    let (mut arrival, mut alike, mut waiting) = (0.., FxHashMap::default(), BTreeMap::new());
    let visits = std::iter::successors(Some(root), move |parent| {
        for (effect, order) in parent.effects.iter().zip(&mut arrival) {
            let seen = alike.entry(&effect.rule).and_modify(|seen| *seen += 1).or_insert(1);
            waiting.insert((*seen > MOST_ALIKE, Reverse(effect.severity), order), effect);
        }
        waiting.pop_first().map(|(_, effect)| effect)
    });
    visits.skip(1)
}

/// The effects that users feel, and then the others as [`most_telling`] orders them.
pub(super) fn felt_first(root: &Finding) -> impl Iterator<Item = &Finding> {
    most_telling(root).ordered_by_key(|effect| !effect.is_felt)
}

/// The summary's first sentence. A title names the kind of fault; this names what has it.
pub(super) fn gist(finding: &Finding) -> &str {
    let opening = paragraphs(&finding.summary).next().unwrap_or(&finding.title);
    opening.split_inclusive(". ").next().unwrap_or(opening).trim_end()
}

/// The gist, cut to a few lines. Unlike an error, a sentence makes no sense without its middle.
pub(super) fn headline(finding: &Finding) -> String {
    let gist = gist(finding);
    if gist.len() <= HEADLINE_BYTES {
        return gist.to_owned();
    }
    let start = &gist[..gist.floor_char_boundary(HEADLINE_BYTES)];
    format!("{} …", start.rsplit_once(' ').map_or(start, |(words, _)| words))
}

pub(super) fn left_out(diagnosis: &Diagnosis) -> Option<String> {
    let count = diagnosis.rules_left_out;
    (count > 0).then(|| format!("{} left out", counted(count, "rule")))
}

/// A numbered step of a remedy, or the check that ends it.
#[derive(Serialize)]
pub(super) struct Step<'a> {
    pub note: Option<String>,
    pub command: Option<&'a str>,
}

impl<'a> Step<'a> {
    pub(super) fn all(remedy: &'a Remedy) -> Vec<Self> {
        let steps = remedy.steps.iter().map(|step| Self {
            note: step.label().as_deref().map(capitalised),
            command: Some(&step.command),
        });
        let check = remedy.verify.iter().map(|verify| Self {
            note: Some(format!(
                "Check that it worked. {}",
                verify.sentence().trim_end_matches('.')
            )),
            command: verify.command.as_deref(),
        });
        steps.chain(check).collect()
    }
}

/// For a fix that the lab runs.
pub(super) fn tested(platform: &str) -> String {
    format!("This rule's fix was run on {platform}, in mgtriage's test lab.")
}

pub(crate) fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

pub(super) fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty())
}

/// The answer to `--update-to` in a sentence.
pub(super) fn update_answer(UpdateAdvice { to, verdict, .. }: &UpdateAdvice) -> String {
    match verdict {
        Verdict::Go => {
            format!("Go: nothing that was collected stands in the way of the update to {to}.")
        }
        Verdict::Wait => format!("Wait: do not update to {to} yet."),
        Verdict::Blocked => format!("Blocked: the cluster cannot update to {to} yet."),
    }
}

pub(crate) fn minute(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// Such as `2021-09-13 15:28 UTC, 5m before the gather`.
pub(super) fn onset(since: Timestamp, cluster: &ClusterFacts) -> String {
    match cluster.gathered_at.map(|now| now.as_second() - since.as_second()) {
        Some(age) if age > 0 => {
            format!("{}, {} before the gather", minute(since), brief_duration(age))
        }
        _ => minute(since),
    }
}

/// Something that the bundle lacks, and the rules that would have read it.
#[derive(Serialize)]
pub(super) struct Gap<'a> {
    pub needs: Vec<&'a str>,
    pub collect_with: &'a str,
    pub rules: Vec<&'a str>,
}

/// One gap for each command, the one that settles the most rules first.
pub(super) fn gaps(unchecked: &[Unchecked]) -> Vec<Gap<'_>> {
    let by_command = unchecked.iter().into_group_map_by(|entry| entry.collect_with.as_str());
    let gaps = by_command.into_iter().map(|(collect_with, entries)| Gap {
        needs: entries.iter().map(|entry| entry.needs.as_str()).unique().collect(),
        collect_with,
        rules: entries.iter().map(|entry| entry.rule.as_str()).unique().collect(),
    });
    gaps.ordered_by_key(|gap| (Reverse(gap.rules.len()), gap.collect_with)).collect()
}
