//! The cluster's words, made safe and cut to length around those that decide.
//!
//! No cut falls inside a name or an address. `--anonymize` would not know the half that is left.

use std::ops::Range;

use itertools::Itertools;

use super::{flattened, safe};

/// Safe, and on one line.
pub(crate) fn one_line(text: &str) -> String {
    safe(text).split_whitespace().join(" ")
}

/// About `length` bytes, with `…` for what is left out, and where the mark now lies. A message leads
/// with its subject and ends with its cause, so both ends stay, and the mark between them.
pub(crate) fn shorten(
    text: &str,
    mark: Option<Range<usize>>,
    length: usize,
) -> (String, Option<Range<usize>>) {
    if text.len() <= length {
        return (text.to_owned(), mark);
    }
    let (mut short, mut end, mut moved) = (String::new(), 0, None::<Range<usize>>);
    for kept in stretches(text, mark.clone().unwrap_or_default(), length) {
        if kept.start > end {
            short += " … ";
        }
        let kept = kept.start.max(end)..kept.end.max(kept.start).max(end);
        if let Some(mark) = mark.as_ref().filter(|m| m.start < kept.end && kept.start < m.end) {
            let place = |at: usize| at.clamp(kept.start, kept.end) - kept.start + short.len();
            let start = moved.map_or(place(mark.start), |earlier| earlier.start);
            moved = Some(start..place(mark.end));
        }
        end = kept.end;
        short += &text[kept];
    }
    (short, moved)
}

/// `text` on one line of about `most` bytes, with its start and its end. A text that has to be cut
/// is redacted first, even for a view that shows credentials: its output may be redacted later.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let line = flattened(text);
    if line.len() <= most { line } else { shorten(&flattened(&safe(text)), None, most).0 }
}

/// At most `most` bytes in one stretch, from a little before `focus`.
pub(crate) fn clip(text: &str, focus: usize, most: usize) -> String {
    let start = focus.saturating_sub(most / 4).min(text.len().saturating_sub(most));
    let start = if start == 0 { 0 } else { word_start(text, start, focus) };
    let end = word_end(text, start + most, start).max(start);
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    [ellipsis(start > 0), &text[start..end], ellipsis(end < text.len())].concat()
}

/// What to keep of a text that is longer than `length`, in order. Neighbours may overlap.
fn stretches(text: &str, mark: Range<usize>, length: usize) -> Vec<Range<usize>> {
    let head = 0..word_end(text, length / 4, 0);
    let last = |bytes: usize, latest| word_start(text, text.len() - bytes, latest)..text.len();
    let room = length - head.end;
    if mark.end <= head.end {
        return vec![head, last(room, text.len())];
    }
    if mark.start >= text.len() - room {
        return vec![head, last(room, mark.start)];
    }
    let (tail, room) = (last(length / 3, text.len()), room - length / 3);
    let start = mark.start.saturating_sub(room.saturating_sub(mark.len()) / 4).max(head.end);
    let middle = word_start(text, start, mark.start)..word_end(text, start + room, mark.end);
    vec![head, middle, tail]
}

/// How far a cut may move to fall on a space.
const SLACK: usize = 24;
/// A longer word is no host's name, and may be cut anywhere.
const LONGEST_NAME: usize = 253;

/// The name or address that a cut at `position` would split.
fn name_around(text: &str, position: usize) -> Option<Range<usize>> {
    let belongs = |byte: &&u8| byte.is_ascii_alphanumeric() || b".-_:".contains(byte);
    let (before, after) = text.as_bytes().split_at(position);
    let back = before.iter().rev().take(LONGEST_NAME + 1).take_while(belongs).count();
    let on = after.iter().take(LONGEST_NAME + 1).take_while(belongs).count();
    (back > 0 && on > 0 && back + on <= LONGEST_NAME).then(|| position - back..position + on)
}

fn word_end(text: &str, position: usize, earliest: usize) -> usize {
    let position = text.floor_char_boundary(position);
    let space = text[..position]
        .rfind(' ')
        .filter(|&space| position < text.len() && position - space < SLACK && space >= earliest);
    space.unwrap_or_else(|| match name_around(text, position) {
        Some(name) if name.start >= earliest => name.start,
        Some(name) => name.end,
        None => position,
    })
}

fn word_start(text: &str, position: usize, latest: usize) -> usize {
    let position = text.ceil_char_boundary(position);
    let next = text[position..]
        .find(' ')
        .filter(|&distance| distance < SLACK)
        .map(|distance| position + distance + 1);
    next.filter(|&next| next <= latest).unwrap_or_else(|| match name_around(text, position) {
        Some(name) if name.end <= latest => name.end,
        Some(name) => name.start,
        None => position,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_long_message_keeps_its_subject_and_its_cause() {
        let text = format!("failed to apply {} permission denied", "and then ".repeat(50));
        let (short, _) = shorten(&text, None, 90);
        assert!(
            short.starts_with("failed to apply")
                && short.contains(" … ")
                && short.ends_with("permission denied"),
            "{short}"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_deciding_words_survive(before in "[a-cé ]{0,300}", after in "[a-cé ]{0,300}", length in 90..400_usize) {
            let text = format!("{before}DECIDES{after}");
            let (short, mark) = shorten(&text, Some(before.len()..before.len() + 7), length);
            prop_assert_eq!(&short[mark.unwrap()], "DECIDES");
            prop_assert!(short.len() <= length + 12 + 2 * SLACK);
            prop_assert!(short.ends_with(&text[text.ceil_char_boundary(text.len() - 4)..]));
        }

        #[test]
        fn no_cut_splits_a_name(lead in 0..300_usize, focus in 0..600_usize, length in 90..400_usize) {
            let name = "registry.apps.production.bank.example";
            let text = format!("{}{}", "/".repeat(lead), format!("{name},").repeat(20));
            for cut in [shorten(&text, Some(focus..focus), length).0, clip(&text, focus, length)] {
                prop_assert!(!cut.replace(name, "").contains(char::is_alphabetic), "{}", cut);
            }
        }
    }
}
