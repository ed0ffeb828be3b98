//! kubectl's small languages.
//!
//! A [`Path`] picks values out of any [`Tree`], and a [`Template`] strings paths and text together,
//! as `-o jsonpath` does. A [`Selector`] says which objects `-l` or `--field-selector` takes.

mod path;
mod selector;
mod template;
mod tree;

pub(crate) use path::Path;
pub(crate) use selector::Selector;
pub(crate) use template::Template;
pub(crate) use tree::{Tree, go_json};

/// Splits at each `separator` that is outside brackets and quotes.
pub(crate) fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(at) = find_outside(rest, |character| character == separator) {
        pieces.push(&rest[..at]);
        rest = &rest[at + separator.len_utf8()..];
    }
    pieces.push(rest);
    pieces
}

/// The first wanted character that is outside brackets and quotes, and not escaped.
fn find_outside(text: &str, wanted: impl Fn(char) -> bool) -> Option<usize> {
    let (mut depth, mut quote, mut characters) = (0_usize, None, text.char_indices());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            _ if quote == Some(character) => quote = None,
            _ if quote.is_some() => {}
            _ if depth == 0 && wanted(character) => return Some(at),
            '"' | '\'' => quote = Some(character),
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// What stands between a pair of quotes.
fn quoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// Text in which `\n`, `\t` and `\r` stand for themselves, and a backslash protects anything else.
fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    let next = || match characters.next()? {
        '\\' => characters.next().map(|escaped| match escaped {
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            other => other,
        }),
        character => Some(character),
    };
    std::iter::from_fn(next).collect()
}
