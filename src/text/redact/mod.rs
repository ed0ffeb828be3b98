//! Makes the cluster's text safe to pass on.
//!
//! [`redact`] takes credentials out. It knows them by their own shape (`shapes`), by the name
//! they stand under (`fields`, which also answers [`is_secret_key`]), and through base64 or
//! percent-encoding (`encoded`). [`neutralise`] disarms what a terminal would obey. Whoever
//! shortens a text redacts it first, because half a credential is no longer recognisable.

mod encoded;
mod fields;
mod shapes;

use std::borrow::Cow;
use std::ops::Range;

use super::neutralise;
pub(crate) use fields::is_secret_key;

/// What stands in a credential's place.
pub(crate) const REDACTED: &str = "[redacted]";

/// A pull secret in a MachineConfig in a log line is encoded up to this many times over.
const ENCODING_DEPTH: usize = 3;

/// The text without its credentials. Image digests, object names and error messages stay.
pub(crate) fn redact(text: &str) -> Cow<'_, str> {
    let mut spans = credentials(text, ENCODING_DEPTH);
    if spans.is_empty() {
        return Cow::Borrowed(text);
    }
    spans.sort_by_key(|span| span.start);
    let mut clean = String::with_capacity(text.len());
    let mut copied = 0;
    for (index, span) in spans.into_iter().enumerate() {
        if index == 0 || span.start > copied {
            clean.push_str(&text[copied..text.floor_char_boundary(span.start)]);
            clean.push_str(REDACTED);
        }
        copied = copied.max(text.ceil_char_boundary(span.end));
    }
    clean.push_str(&text[copied..]);
    Cow::Owned(clean)
}

/// Without credentials or control characters. Colours go first, since one between a field's name
/// and its value would hide the credential.
pub(crate) fn safe(text: &str) -> String {
    redact(&neutralise(text)).into_owned()
}

/// Where the credentials are, in no order and possibly overlapping.
fn credentials(text: &str, depth: usize) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    shapes::find(text, &mut spans);
    if let Some(depth) = depth.checked_sub(1) {
        encoded::find(text, &|decoded| !credentials(decoded, depth).is_empty(), &mut spans);
    }
    spans.retain(|span| {
        !span.is_empty() && !text.as_bytes()[span.start..].starts_with(REDACTED.as_bytes())
    });
    spans
}

#[cfg(test)]
mod tests;
