//! Findings that say the same thing become one.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::draft::MOST_EVIDENCE;
use super::fault::Source;
use super::{Draft, Fault};
use crate::cluster::table;
use crate::order::Order;
use crate::rules::{Confidence, Sort};
use crate::text::one_line;

/// A specific finding replaces the general one that says the same of the same subject.
pub(super) fn supersede(mut drafts: Vec<Draft>) -> Vec<Draft> {
    let numbered = || drafts.iter().enumerate();
    let by_subject = numbered()
        .flat_map(|(position, draft)| {
            draft.finding.subjects.iter().map(move |subject| (subject, position))
        })
        .into_group_map();
    let by_place = numbered()
        .flat_map(|(position, draft)| {
            draft.fault.observations.iter().map(move |seen| ((&seen.place, &seen.label), position))
        })
        .into_group_map();
    let replacement_of = |general: &Draft| {
        // An alert or event is replaced by whatever cites it, whichever object that blames.
        let signals = general.fault.observations.iter().filter(|seen| {
            general.fault.sort == Sort::Signal
                && (!seen.label.is_empty() || general.fault.observations.len() == 1)
        });
        let citing = signals.filter_map(|seen| by_place.get(&(&seen.place, &seen.label)));
        let candidates = by_subject.get(general.fault.subject()).into_iter().chain(citing);
        let candidates = candidates.flat_map(|positions| positions.iter().take(64)).copied();
        candidates
            .filter(|&specific| replaces(&drafts[specific], general))
            .max_by_key(|&specific| (drafts[specific].finding.severity, specific))
    };
    let mut replacements: Vec<Option<usize>> = drafts.iter().map(replacement_of).collect();

    for general in 0..drafts.len() {
        // Two rules may name each other, and one of them must stay.
        let chain = std::iter::successors(replacements[general], |&next| replacements[next])
            .take(drafts.len());
        match chain.take_while(|&next| next != general).last() {
            Some(last) if replacements[last].is_none() => {
                if let Ok([specific, general]) = drafts.get_disjoint_mut([last, general]) {
                    take_over(specific, general);
                }
            }
            _ => replacements[general] = None,
        }
    }
    let kept =
        drafts.into_iter().zip(replacements).filter(|(_, replacement)| replacement.is_none());
    kept.map(|(draft, _)| draft).collect()
}

fn replaces(specific: &Draft, general: &Draft) -> bool {
    let (one, other) = (&specific.fault, &general.fault);
    if one.tense > other.tense {
        return false;
    }
    let knows_more = other.is_generic
        && (!one.is_generic || other.sort == Sort::Signal && one.sort != Sort::Signal)
        && (!specific.is_info() || general.is_info());
    // "The operator is degraded" adds nothing to a finding that says why it is.
    let says_why =
        other.sort == Sort::Summary && one.subject() == other.subject() && !one.breaks.is_empty();
    // What suffers from a lost node quotes the node's condition too, and must not take its place.
    let is_victim = other.sort == Sort::Fault
        && one.subject() != other.subject()
        && one.lacks.intersects(other.breaks);
    let says_the_same =
        one.class == other.class || says_why || !is_victim && share_a_message(one, other);
    knows_more && says_the_same || specific.supersedes.contains(&general.finding.rule)
}

fn share_a_message(one: &Fault, other: &Fault) -> bool {
    let is_telling = |seen: &&super::Observation| seen.text.contains(' ') || !seen.label.is_empty();
    let mut telling = other.observations.iter().filter(is_telling);
    telling.any(|theirs| {
        one.observations.iter().any(|ours| ours.place == theirs.place || ours.text == theirs.text)
    })
}

/// The specific finding keeps what the general rule saw, and answers for all that it was about.
fn take_over(specific: &mut Draft, general: &Draft) {
    let evidence = &mut specific.finding.evidence;
    for piece in &general.finding.evidence {
        if evidence.len() < MOST_EVIDENCE && evidence.iter().all(|own| own.excerpt != piece.excerpt)
        {
            evidence.push(piece.clone());
        }
    }
    let (own, other) = (&mut specific.fault, &general.fault);
    own.affects.extend(other.affects.iter().cloned());
    own.signatures.extend(other.signatures.iter().cloned());
    if own.observations.len() < 4 * MOST_EVIDENCE {
        own.observations.extend(other.observations.iter().cloned());
    }
    if other.sort == Sort::Signal {
        return;
    }
    if !other.is_generic {
        // The fault is as old as its oldest sign, and of unknown age if one is.
        own.began = own.began.min(other.began);
    }
    own.broken.extend(other.broken.iter().cloned());
    own.breaks |= other.breaks;
    if !specific.is_info() {
        specific.finding.severity = specific.finding.severity.max(general.finding.severity);
    }
}

/// Findings of one rule that end in the same error are one finding. None of them explains another.
pub(super) fn unite_alike(drafts: Vec<Draft>) -> Vec<Draft> {
    let mut groups: Vec<Vec<Draft>> = Vec::new();
    let mut positions = FxHashMap::default();
    for draft in drafts {
        // An application that meets the platform's error is not at fault in the same way.
        let likeness = (
            draft.finding.rule.clone(),
            draft.fault.class,
            draft.fault.is_application,
            draft.is_info(),
        );
        let keys =
            errors_of(&draft).map(|error| (likeness.clone(), error.to_owned())).collect_vec();
        let position =
            keys.iter().filter_map(|key| positions.get(key).copied()).min().unwrap_or(groups.len());
        for key in keys {
            positions.entry(key).or_insert(position);
        }
        match groups.get_mut(position) {
            Some(group) => group.push(draft),
            None => groups.push(vec![draft]),
        }
    }
    groups.into_iter().filter_map(unite).collect()
}

/// A rule that knows the cause, such as an OOM kill, quotes the log only for context.
pub(super) fn errors_of(draft: &Draft) -> impl Iterator<Item = &str> {
    let is_context = |seen: &&super::Observation| {
        let is_log_line = matches!(seen.source, Source::Record { .. }) && seen.label.is_empty();
        is_log_line && draft.fault.is_generic && draft.rule_confidence > Confidence::Possible
    };
    draft
        .fault
        .messages()
        .filter(move |seen| !is_context(seen))
        .filter_map(|seen| innermost_error(&seen.text))
}

/// Go wraps errors as `outer: inner`, so an error that is passed on keeps its ending. A short
/// ending, such as `connect: connection refused`, is shared by unrelated faults.
fn innermost_error(message: &str) -> Option<&str> {
    const SHORTEST: usize = 48;
    static STOCK: LazyLock<Vec<&str>> = LazyLock::new(|| {
        table::rows(include_str!("../../knowledge/data/stock-messages.tsv"))
            .map(|[words]| words)
            .collect()
    });
    let message = message.trim_end_matches(['"', '\\', '}', ')', ']', '.', ' ', '\n']);
    let starts = message.rmatch_indices(": ").map(|(position, _)| position + 2).chain([0]);
    let error = starts.map(|start| &message[start..]).find(|ending| ending.len() >= SHORTEST)?;
    let is_stock = STOCK.iter().any(|stock| message.contains(stock));
    (error.split(' ').count() >= 5 && !is_stock).then_some(error)
}

fn unite(mut group: Vec<Draft>) -> Option<Draft> {
    const NAMED: usize = 3;
    group.order_by_key(|draft| std::cmp::Reverse(draft.finding.severity));
    let mut members = group.into_iter();
    let (mut first, others) = (members.next()?, members.collect_vec());
    let main = others
        .iter()
        .map(|other| other.fault.subject())
        .filter(|&other| other != first.fault.subject());
    let main = main.unique().collect_vec();
    if !main.is_empty() {
        let more = (main.len() > NAMED).then(|| format!(" and {} more", main.len() - NAMED));
        let named = one_line(&main.iter().take(NAMED).join(", "));
        first.finding.summary +=
            &format!(" The same error appears in {named}{}.", more.unwrap_or_default());
    }
    let rest = others.iter().flat_map(|other| &other.finding.subjects);
    first.finding.subjects =
        first.finding.subjects.iter().chain(main).chain(rest).unique().cloned().collect();
    for Draft { finding, fault, .. } in others {
        first.finding.since = first.finding.since.into_iter().chain(finding.since).min();
        first.fault.began = first.fault.began.min(fault.began);
        first.fault.seen_by = first.fault.seen_by.into_iter().chain(fault.seen_by).min();
        first.fault.broken.extend(fault.broken);
        first.fault.affects.extend(fault.affects);
        first.fault.signatures.extend(fault.signatures);
    }
    Some(first)
}
