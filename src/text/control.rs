//! Control characters, which could repaint a terminal or reorder what a reader sees.

use std::borrow::Cow;

/// Drops colour escapes and spells out every other control or direction-changing character.
/// Newlines and tabs stay.
pub(crate) fn neutralise(text: &str) -> Cow<'_, str> {
    // Without a branch per byte, the common case is vectorised.
    let is_plain = text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte));
    if is_plain || !text.contains(is_active) {
        return Cow::Borrowed(text);
    }
    let mut clean = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((at, active)) = rest.char_indices().find(|&(_, c)| is_active(c)) {
        clean.push_str(&rest[..at]);
        rest = &rest[at + active.len_utf8()..];
        match (active, after_colour(rest)) {
            ('\x1b', Some(after)) => rest = after,
            ('\r', _) if rest.starts_with('\n') => {}
            ('\0'..='\x7f', _) => clean.push_str(&format!("\\x{:02x}", u32::from(active))),
            _ => clean.extend(active.escape_unicode()),
        }
    }
    clean.push_str(rest);
    Cow::Owned(clean)
}

/// On one line and harmless to a terminal, but with any credentials that it has.
pub(crate) fn flattened(text: &str) -> String {
    neutralise(text.trim_end()).replace(['\n', '\t'], " ")
}

fn is_active(c: char) -> bool {
    match c {
        '\n' | '\t' => false,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            true
        }
        _ => c.is_control(),
    }
}

/// What follows the `[1;31m` of a colour escape.
fn after_colour(text: &str) -> Option<&str> {
    text.strip_prefix('[')?
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
        .strip_prefix('m')
}
