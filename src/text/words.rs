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
