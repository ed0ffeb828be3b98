//! The credentials inside a text: a file of settings, a script, an address.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use memchr::{memchr_iter, memmem, memrchr};

use super::{is_unlike_a_word, whole};
use crate::cluster::Field;
use crate::document::{DocumentLimits, ManagedFields, read_items};
use crate::text::credentials_in;

/// A longer text is mostly a dashboard or a script, and only its fields and addresses are read.
const LONGEST_SEARCHED: usize = 16 << 10;
/// Any tenant can store thousands of tiny documents whose aliases expand without end.
const MOST_ALIASED: usize = 2000;

/// As in `postgres://app:password@db`. Most `@`s are those of images' digests.
pub(super) fn has_address_with_user(text: &str) -> bool {
    /// The password may be a token of some kilobytes.
    const REACH: usize = 8 << 10;
    let text = text.as_bytes();
    memchr_iter(b'@', text).filter(|&at| !text[at..].starts_with(b"@sha256:")).any(|at| {
        let before = &text[at.saturating_sub(REACH)..at];
        let line = &before[memrchr(b'\n', before).unwrap_or(0)..];
        // JSON may write a slash as `\/`.
        memmem::find(line, b"://").or_else(|| memmem::find(line, br":\/\/")).is_some()
    })
}

/// The credentials in a file of settings, a script or a command's argument.
pub(super) fn written_in(text: &str) -> Vec<String> {
    let mut values = Vec::new();
    if is_certificates(text) || !may_have_login(text) && !has_address_with_user(text) {
        return values;
    }
    // A shape can be wrong, as with `token=$1` in a script, so plain words are not taken.
    let mut search = |text: &str| {
        values.extend(credentials_in(text).filter(|it| is_unlike_a_word(it)).map(String::from));
    };
    if text.len() <= LONGEST_SEARCHED {
        search(text);
    } else {
        text.lines().filter(|line| has_address_with_user(line)).for_each(search);
    }
    values.extend(secret_fields(text));
    values
}

/// YAML and JSON may put any lines between a name and its value, so they are read as an object is.
pub(super) fn secret_fields(text: &str) -> Vec<String> {
    let mut values = Vec::new();
    let mut examine = |field: Field| {
        if field.is_secret() && !is_method(&field) {
            whole(&field.node.text(), &mut values);
        }
    };
    // Whatever is no document gives no items, and a text in memory cannot fail to be read.
    _ = read_items(
        &"".into(),
        &mut text.as_bytes(),
        &DocumentLimits { alias_nodes: MOST_ALIASED, ..DocumentLimits::default() },
        ManagedFields::Whole,
        &mut |document| Field::each_below(document.root(), &mut examine),
    );
    values
}

/// As in `auth: kerberos`. Errors speak of it, and only a password is ever such a plain word.
fn is_method(field: &Field) -> bool {
    let value = field.node.text();
    let is_word = value.len() < 16 && value.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word && !["pass", "pw"].iter().any(|part| field.name.to_lowercase().contains(part))
}

/// Their lines look like those of a key, and hold names that errors quote.
pub(super) fn is_certificates(text: &str) -> bool {
    text.starts_with("-----BEGIN CERTIFICATE") && !text.contains("PRIVATE KEY")
}

/// Shapes are slow to try, and this runs for every report, so a text must first have a word that suggests a
/// login. The value may stand any number of lines below that word.
fn may_have_login(text: &str) -> bool {
    static HINTS: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let hints = [
            "pass",
            "pwd",
            "secret",
            "token",
            "key",
            "bindpw",
            "psk",
            "credentials",
            "auth",
            " -p",
            " -u ",
        ];
        AhoCorasick::builder().ascii_case_insensitive(true).build(hints).expect("they are few")
    });
    HINTS.is_match(text)
}
