//! Findings of one rule that end in the same error are one finding. None of them explains another.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::causes::innermost_error;
use super::draft::Draft;
use crate::text::one_line;

pub(super) fn merge(drafts: Vec<Draft>) -> Vec<Draft> {
    let mut families: Vec<Vec<Draft>> = Vec::new();
    let mut positions = FxHashMap::default();
    for draft in drafts {
        // An application that meets the platform's error is its victim, not its sibling.
        let kin = innermost_error(&draft.words[0]).map(|error| {
            (&draft.rule.id, draft.class, error.to_owned(), draft.is_confined, draft.is_info())
        });
        match kin.map(|kin| *positions.entry(kin).or_insert(families.len())) {
            Some(position) if position < families.len() => families[position].push(draft),
            _ => families.push(vec![draft]),
        }
    }
    families.into_iter().filter_map(unite).collect()
}

fn unite(mut family: Vec<Draft>) -> Option<Draft> {
    const NAMED: usize = 3;
    family.sort_by_key(|draft| std::cmp::Reverse(draft.finding.severity));
    let mut members = family.into_iter();
    let (mut eldest, others) = (members.next()?, members.collect_vec());
    let chiefs = others
        .iter()
        .map(Draft::chief)
        .filter(|&chief| chief != eldest.chief())
        .unique()
        .collect_vec();
    if !chiefs.is_empty() {
        let more = (chiefs.len() > NAMED).then(|| format!(" and {} more", chiefs.len() - NAMED));
        let named = one_line(&chiefs.iter().take(NAMED).join(", "));
        eldest.finding.summary +=
            &format!(" The same error stands in {named}{}.", more.unwrap_or_default());
    }
    let subjects =
        eldest.finding.subjects.iter().chain(chiefs).chain(others.iter().flat_map(Draft::subjects));
    eldest.finding.subjects = subjects.unique().cloned().collect();
    for other in others {
        eldest.finding.since = eldest.finding.since.into_iter().chain(other.finding.since).min();
        eldest.onset = eldest.onset.zip(other.onset).map(|(own, other)| own.min(other));
        eldest.affects.extend(other.affects);
        eldest.echoes.extend(other.echoes);
    }
    Some(eldest)
}
