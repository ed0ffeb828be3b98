//! Credentials under base64 or percent-encoding. The whole encoded run is taken out.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode;

use super::fields::looks_random;

/// Shorter runs have no room for a key and its value.
const SHORTEST_RUN: usize = 24;
/// How gzip's magic number begins in base64. What it holds cannot be read, so it is not shown.
const GZIP: &[u8] = b"H4sI";

pub(super) fn find(
    text: &str,
    holds_credential: &dyn Fn(&str) -> bool,
    spans: &mut Vec<Range<usize>>,
) {
    let bytes = text.as_bytes();
    for run in runs(bytes, SHORTEST_RUN, |byte| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
    }) {
        let padding = bytes[run.end..].iter().take(2).take_while(|&&byte| byte == b'=').count();
        let padded = run.start..run.end + padding;
        if bytes[run.clone()].starts_with(GZIP)
            || is_pem_line(text, &padded)
            || decode_base64(&bytes[run]).is_some_and(|decoded| holds_credential(&decoded))
        {
            spans.push(padded);
        }
    }
    if text.contains('%') {
        for run in runs(bytes, SHORTEST_RUN, |byte| {
            byte.is_ascii_alphanumeric() || b"%-._~+/=:@$!*()".contains(&byte)
        }) {
            let encoded = &bytes[run.clone()];
            let decoded = percent_decode(encoded).decode_utf8_lossy();
            let is_found = || spans.iter().any(|span| run.contains(&span.start));
            // An encoded quote or space means a whole document; else it may be one URL's password.
            let is_document = decoded.contains(['"', ' ', '\n']);
            if decoded.len() < encoded.len()
                && holds_credential(&decoded)
                && (is_document || !is_found())
            {
                spans.push(run);
            }
        }
    }
}

/// The stretches of bytes that belong, if they are at least `shortest` long.
pub(super) fn runs(
    bytes: &[u8],
    shortest: usize,
    belongs: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    bytes.split(move |&byte| !belongs(byte)).filter_map(move |run| {
        let span = start..start + run.len();
        start = span.end + 1;
        (run.len() >= shortest).then_some(span)
    })
}

/// The text under a run. The first group of four rules out most paths and digests at no cost.
fn decode_base64(run: &[u8]) -> Option<String> {
    let decode = |run: &[u8]| STANDARD_NO_PAD.decode(run).ok();
    decode(run.get(..8)?).filter(|start| start.is_ascii())?;
    let decoded = decode(run).or_else(|| decode(&run[..run.len() / 4 * 4]))?;
    Some(String::from_utf8_lossy(&decoded).into_owned())
}

/// A log gives a key one line at a time, so a line of nothing but base64 may be part of one.
fn is_pem_line(text: &str, run: &Range<usize>) -> bool {
    let before = text[..run.start].trim_end_matches([' ', '\t']);
    let after = text[run.end..].trim_start_matches([' ', '\r']);
    let line = &text[run.clone()];
    (before.is_empty() || before.ends_with('\n'))
        && (after.is_empty() || after.starts_with('\n'))
        && line.len().is_multiple_of(2)
        && line.contains(|c: char| c.is_ascii_uppercase())
        && looks_random(line)
}
