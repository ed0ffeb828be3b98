//! Values that the bundle holds as secrets, found again wherever else they appear.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind, BuildError};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::REDACTED;
use crate::order::Ordered;

/// A shorter value would be found in ordinary text.
const SHORTEST: usize = 5;
/// A shorter value counts only as a word of its own: `orange` is not found in `storange`.
const UNMISTAKABLE: usize = 10;
/// A longer value is searched for in pieces of this size, so that an excerpt of it is found too.
const PIECE: usize = 64;
/// Fewer characters beside a cut give nothing away, and would match by chance.
const SHORTEST_REMNANT: usize = 4;
const URL_RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub(crate) struct Secrets {
    /// Sorted, and again with each form backwards, to look up how one starts or ends.
    forwards: Vec<Vec<u8>>,
    backwards: Vec<Vec<u8>>,
    automaton: AhoCorasick,
}

impl Secrets {
    pub(crate) fn new<'a>(values: impl Iterator<Item = &'a str>) -> Result<Self, BuildError> {
        let forms = values.filter(|value| value.len() >= SHORTEST).flat_map(written_forms);
        let forwards =
            forms.flat_map(|form| pieces(form.as_bytes())).ordered().dedup().collect_vec();
        let backwards = forwards.iter().map(|form| reversed(form)).ordered().collect();
        let automaton =
            AhoCorasick::builder().kind(Some(AhoCorasickKind::ContiguousNFA)).build(&forwards)?;
        Ok(Self { forwards, backwards, automaton })
    }

    pub(in crate::text) fn find(&self, text: &str) -> Vec<Range<usize>> {
        let found = self.automaton.find_overlapping_iter(text).map(|found| found.range());
        let mut spans =
            found.filter(|span| span.len() >= UNMISTAKABLE || is_word(text, span)).collect_vec();
        for gap in ["…", REDACTED] {
            for (at, _) in text.match_indices(gap) {
                spans.extend(self.remnants(text, at..at + gap.len()));
            }
        }
        spans
    }

    /// What is left of a secret on either side of a gap. A cut falls between words, but a
    /// passphrase has several, and in `password=two words` the shape takes only the first.
    fn remnants(&self, text: &str, gap: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let (before, after) = (text[..gap.start].trim_end(), text[gap.end..].trim_start());
        let lengths = |most: usize| (SHORTEST_REMNANT..=most.min(PIECE)).rev();
        let resumes = text.len() - after.len();
        let bytes = |span: &Range<usize>| &text.as_bytes()[span.clone()];
        let start = lengths(before.len())
            .map(|length| before.len() - length..before.len())
            .find(|span| is_word(text, span) && starts_one(&self.forwards, bytes(span)));
        let end = lengths(after.len()).map(|length| resumes..resumes + length).find(|span| {
            is_word(text, span) && starts_one(&self.backwards, &reversed(bytes(span)))
        });
        start.into_iter().chain(end)
    }
}

/// A value as it is, and as a message, a URL, a header, a JSON string or a shell would carry it.
fn written_forms(value: &str) -> [String; 7] {
    let escaped = utf8_percent_encode(value, URL_RESERVED).to_string();
    let quoted = serde_json::Value::from(value).to_string();
    [
        value.to_owned(),
        value.split_whitespace().join(" "),
        STANDARD_NO_PAD.encode(value),
        escaped.replace("%20", "+"),
        escaped,
        quoted[1..quoted.len() - 1].to_owned(),
        value.replace('\'', r"'\''"),
    ]
}

/// The last piece overlaps its neighbour, so that none is short.
fn pieces(form: &[u8]) -> Vec<Vec<u8>> {
    let last = &form[form.len().saturating_sub(PIECE)..];
    let pieces = form.chunks_exact(PIECE).chain([last]);
    pieces.filter(|piece| piece.len() >= SHORTEST).map(<[u8]>::to_vec).collect()
}

fn starts_one(sorted: &[Vec<u8>], start: &[u8]) -> bool {
    let next = sorted.get(sorted.partition_point(|form| form.as_slice() < start));
    next.is_some_and(|form| form.starts_with(start))
}

fn reversed(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().rev().copied().collect()
}

fn is_word(text: &str, span: &Range<usize>) -> bool {
    let joins = |one: Option<usize>, next: usize| {
        let is_letter = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphanumeric);
        one.is_some_and(is_letter) && is_letter(next)
    };
    let follows_escape = text.as_bytes()[..span.start].ends_with(br"\n");
    (follows_escape || !joins(span.start.checked_sub(1), span.start))
        && !joins(span.end.checked_sub(1), span.end)
}
