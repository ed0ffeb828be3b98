//! Finds credentials.
//!
//! [`redact`] knows them by their own shape (`shapes`), by the name they stand under (`fields`),
//! and through base64 or percent-encoding (`encoded`). Whoever shortens a text redacts it first,
//! because half a credential has no shape. A list of shapes is never complete, so two more
//! defences need none: the bundle's own [`Secrets`], and [`random_tokens`].

mod encoded;
mod fields;
mod known;
mod prose;
mod random;
mod shapes;

use std::borrow::Cow;
use std::ops::Range;

use super::neutralise;
use crate::order::Order;
pub(crate) use fields::{is_credential, is_secret_flag, is_secret_key, may_be_telling};
pub(crate) use known::Secrets;
pub(super) use random::random_tokens;

/// What stands in a credential's place.
pub(crate) const REDACTED: &str = "[redacted]";

/// A pull secret in a MachineConfig in a log line is encoded up to this many times over.
const ENCODING_DEPTH: usize = 3;

/// The text without its credentials. Image digests, object names and error messages stay.
pub(crate) fn redact(text: &str) -> Cow<'_, str> {
    hide(text, credentials(text, ENCODING_DEPTH))
}

/// What [`redact`] would take out.
pub(crate) fn credentials_in(text: &str) -> impl Iterator<Item = &str> {
    credentials(text, ENCODING_DEPTH).into_iter().filter_map(|span| text.get(span))
}

/// Puts one [`REDACTED`] in place of each group of spans that touch.
pub(super) fn hide(text: &str, mut spans: Vec<Range<usize>>) -> Cow<'_, str> {
    if spans.is_empty() {
        return Cow::Borrowed(text);
    }
    spans.order_by_key(|span| span.start);
    let mut clean = String::with_capacity(text.len());
    let mut copied = 0;
    for (index, span) in spans.into_iter().enumerate() {
        if index == 0 || span.start > copied {
            clean.push_str(&text[copied..text.floor_char_boundary(span.start).max(copied)]);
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
