//! A specific finding replaces the general one that says the same of the same subject.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::draft::{Draft, MOST_EVIDENCE};
use crate::cluster::ObjectRef;

pub(super) fn supersede(mut drafts: Vec<Draft>) -> Vec<Draft> {
    let by_subject = by_subject(&drafts);
    let places = drafts
        .iter()
        .enumerate()
        .flat_map(|(position, draft)| places(draft).map(move |place| (place, position)));
    let by_place = places.into_group_map();
    let heir_of = |general: &Draft| {
        // An alert or event is replaced by whatever cites it, whichever object that blames.
        let citing = self::places(general)
            .take(1)
            .filter(|_| general.rule.class.is_signal())
            .filter_map(|place| by_place.get(&place));
        let candidates =
            by_subject.get(general.chief()).into_iter().chain(citing).flatten().copied();
        candidates
            .filter(|&specific| replaces(&drafts[specific], general))
            .max_by_key(|&specific| drafts[specific].finding.severity)
    };
    let mut heirs: Vec<Option<usize>> = drafts.iter().map(heir_of).collect();

    for general in 0..drafts.len() {
        // Two rules may name each other, and one of them must stay.
        let chain = std::iter::successors(heirs[general], |&heir| heirs[heir]).take(drafts.len());
        match chain.take_while(|&heir| heir != general).last() {
            Some(heir) if heirs[heir].is_none() => {
                if let Ok([heir, general]) = drafts.get_disjoint_mut([heir, general]) {
                    inherit(heir, general);
                }
            }
            _ => heirs[general] = None,
        }
    }
    drafts
        .into_iter()
        .zip(heirs)
        .filter(|(_, heir)| heir.is_none())
        .map(|(draft, _)| draft)
        .collect()
}

pub(super) fn by_subject<'d>(drafts: &'d [Draft]) -> FxHashMap<&'d ObjectRef, Vec<usize>> {
    let mut index = FxHashMap::<_, Vec<usize>>::default();
    for (position, draft) in drafts.iter().enumerate() {
        for subject in draft.subjects() {
            index.entry(subject).or_default().push(position);
        }
    }
    index
}

fn places<'d>(draft: &'d Draft) -> impl Iterator<Item = (&'d str, u64, &'d str)> {
    draft.finding.evidence.iter().map(|evidence| (&*evidence.file, evidence.line, &*evidence.about))
}

fn replaces(specific: &Draft, general: &Draft) -> bool {
    let implied = general.rule.is_generic()
        && (!specific.rule.is_generic()
            || (general.rule.class.is_signal() && !specific.rule.class.is_signal()))
        && (!specific.is_info() || general.is_info())
        && ([general.class, general.rule.class].contains(&specific.class)
            || quotes(specific, general)
            || only_relays(general, specific));
    implied || specific.rule.supersedes.contains(&general.rule.id)
}

/// What only suffers from a lost node quotes its condition too, and must not take its place.
fn quotes(specific: &Draft, general: &Draft) -> bool {
    let is_victim = general.class.is_node_down() && specific.class > general.class;
    !is_victim && specific.words.contains(&general.words[0])
}

/// "The operator is degraded" adds nothing to a finding that says why it is.
fn only_relays(general: &Draft, specific: &Draft) -> bool {
    general.rule.class.is_relay()
        && !general.rule.class.is_signal()
        && general.chief() == specific.chief()
        && specific.can_cause(general)
}

/// The heir keeps what the general rule saw, and answers for all that it was about.
fn inherit(heir: &mut Draft, general: &Draft) {
    for (evidence, words) in general.finding.evidence.iter().zip(&general.words) {
        if heir.words.len() < MOST_EVIDENCE && !heir.words.contains(words) {
            heir.finding.evidence.push(evidence.clone());
            heir.words.push(words.clone());
        }
    }
    heir.affects.extend(general.affects.iter().cloned());
    heir.echoes.extend(general.echoes.iter().cloned());
    if general.rule.class.is_signal() {
        return;
    }
    if !general.rule.is_generic() {
        // The fault is as old as its oldest sign, and of unknown age if one is.
        heir.onset = heir.onset.min(general.onset);
    }
    heir.inherited.extend(general.subjects().cloned());
    if !heir.inherited_classes.contains(&general.class) {
        heir.inherited_classes.push(general.class);
    }
    if !heir.is_info() {
        heir.finding.severity = heir.finding.severity.max(general.finding.severity);
    }
}
