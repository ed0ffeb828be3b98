//! The cluster's words, made safe and cut to length around those that decide.

use std::ops::Range;

use itertools::Itertools;

use super::safe;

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
        let kept = kept.start.max(end)..kept.end.max(end);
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

/// How far a cut may move to fall between words.
const SLACK: usize = 24;

fn word_end(text: &str, position: usize, earliest: usize) -> usize {
    let position = text.floor_char_boundary(position);
    let space = text[..position]
        .rfind(' ')
        .filter(|&space| position < text.len() && position - space < SLACK && space >= earliest);
    space.unwrap_or(position)
}

fn word_start(text: &str, position: usize, latest: usize) -> usize {
    let position = text.ceil_char_boundary(position);
    let next = text[position..]
        .find(' ')
        .filter(|&distance| distance < SLACK)
        .map(|distance| position + distance + 1);
    next.filter(|&next| next <= latest).unwrap_or(position)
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
            prop_assert!(short.len() <= length + 12);
            prop_assert!(short.ends_with(&text[text.ceil_char_boundary(text.len() - 4)..]));
        }
    }
}
