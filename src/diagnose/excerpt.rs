//! The cluster's words, made safe and cut to length around those that decide.

use std::ops::Range;

use itertools::Itertools;

pub(super) use crate::redact::safe;

/// Safe, and on one line.
pub(crate) fn one_line(text: &str) -> String {
    safe(text).split_whitespace().join(" ")
}

/// At most `length` bytes, with `…` for what is left out, and where the mark now lies. A message leads
/// with its subject and ends with its cause, so both ends stay unless the mark needs the room.
pub(crate) fn shorten(
    text: &str,
    mark: Option<Range<usize>>,
    length: usize,
) -> (String, Option<Range<usize>>) {
    if text.len() <= length {
        return (text.to_owned(), mark);
    }
    let head = ..word_end(text, length / 3);
    let room = length - head.end;
    let start = match &mark {
        Some(mark) if mark.start < text.len() - room => {
            mark.start.saturating_sub(room.saturating_sub(mark.len()) / 4)
        }
        _ => text.len() - room,
    };
    let start = if start <= head.end {
        head.end
    } else {
        word_start(text, start, mark.as_ref().map_or(text.len(), |mark| mark.start))
    };
    let rest = start..word_end(text, start + room).max(start);

    let joint = if rest.start == head.end { "" } else { " … " };
    let ending = if rest.end == text.len() { "" } else { " …" };
    let moved = |position: usize| match position {
        _ if position <= head.end => position,
        _ => position.clamp(rest.start, rest.end) - rest.start + head.end + joint.len(),
    };
    let mark = mark.map(|mark| moved(mark.start)..moved(mark.end)).filter(|mark| !mark.is_empty());
    ([&text[head], joint, &text[rest.clone()], ending].concat(), mark)
}

/// How far a cut may move to fall between words.
const SLACK: usize = 24;

fn word_end(text: &str, position: usize) -> usize {
    let position = text.floor_char_boundary(position);
    let space = text[..position]
        .rfind(' ')
        .filter(|space| position < text.len() && position - space < SLACK);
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
        }
    }
}
