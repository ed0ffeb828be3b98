//! Small pieces of English.

use itertools::Itertools;

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a, b, c and 4 more`, without repeats. `None` for no items.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    const SHOWN: usize = 3;
    let mut names = items.into_iter().map(|item| item.to_string()).unique().collect_vec();
    if names.len() > SHOWN + 1 {
        let more = names.split_off(SHOWN).len();
        names.push(format!("{more} more"));
    }
    let last = names.pop()?;
    Some(if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) })
}

/// The candidate that was probably meant, if one is close. A name cut short is as close as can be.
pub(crate) fn nearest<T: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<T> {
    let closeness = |candidate: &str| {
        let likeness = strsim::normalized_damerau_levenshtein(typed, candidate);
        match candidate.find(typed).filter(|_| typed.len() > 2) {
            Some(0) => likeness + 1.0,
            Some(_) => likeness + 0.3,
            None => likeness,
        }
    };
    let scored = candidates.into_iter().map(|candidate| (closeness(candidate.as_ref()), candidate));
    let close = scored.filter(|(score, _)| *score >= 0.6);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, candidate)| candidate)
}

/// `; did you mean …?`, or nothing if no candidate is close.
pub(crate) fn suggestion<T: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
) -> String {
    nearest(typed, candidates)
        .map(|nearest| format!("; did you mean `{}`?", nearest.as_ref()))
        .unwrap_or_default()
}
