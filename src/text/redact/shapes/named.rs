//! The ways in which a name and its value are written down. `fields` says which names are telling.

use super::{Found, Shape};
use crate::text::redact::fields::is_credential;
use crate::text::redact::prose::{is_error, is_unlike_prose, is_word};

const NAME_CUES: &[&str] = &[
    "pass",
    "pwd",
    "token",
    "secret",
    "auth",
    "credentials",
    "dockerc",
    "bindpw",
    "data",
    "key",
    "psk",
];

macro_rules! key {
    () => {
        r"(?<key>[\w.-]+)"
    };
}

/// A value in quotes, in the escaped quotes of a quoted document, or bare.
macro_rules! value {
    () => {
        r#"(?:(?:b|string\(|\[?\]\w+\(|\(\*?string\) ?\([\w=]+\)[ (])?"((?:[^"\\\n]|\\.)*)|\\+"([^"\\\n]*)|b?'([^'\n]*)|(?<bare>[^\s"'\\{\[&][^\s"\\]*))"#
    };
}

pub(super) static SHAPES: [Shape; 9] = [
    // The bracket is Go's, around the values of a header.
    Shape::new(
        NAME_CUES,
        concat!(key!(), r#"(?<link>\\*["']?(?:[ \t]*=>?| ?:[ \t]*\[?|[ \t]))[ \t]*"#, value!()),
    )
    .at_names()
    .when(is_field),
    // Elsewhere these characters begin a Go struct, or the next parameter of a URL.
    Shape::new(&["password="], r#"(?i:password)=([{&][^\s"\\=]+)(?:[\s"\\]|\z)"#),
    // A flag and its value as two items of a list.
    Shape::new(&["--"], concat!("--", key!(), r#"(?:\\*["'], ?|\r?\n *- )"#, value!()))
        .when(|found| !found.value().starts_with('-') && is_named(found)),
    Shape::new(&[": |", ": >"], concat!(key!(), r": [|>][+-]?\r?\n +(.+(?:\n +.+)*)"))
        .at_names()
        .when(is_named),
    // A line of YAML holds a passphrase to its end.
    Shape::new(
        &["password: ", "passphrase: "],
        r#"\n *(?<key>[\w-]*(?i:password|passphrase)): +([^\s"'].*)"#,
    )
    .when(is_named),
    Shape::new(&["</"], concat!("<", key!(), ">([^<]+)</")).when(is_named),
    // XML's attributes, and JSON that was escaped for a page.
    Shape::new(&["value=\"", "&quot;"], concat!(key!(), r#"(?: value="([^"]+)|&quot;: ?&quot;([^&]+))"#))
        .at_names()
        .when(is_named),
    // An environment variable, in either order, and with the signs and spaces of a diff between.
    Shape::new(
        &["value"],
        concat!(r#"(?i:name)[\\"']*[:=] *[\\"']*(?<key>[\w.-]+)(?:[\\"',\s+-]|\\[nt]|\xC2\xA0)+(?i:value)[\\"']*[:=] *"#, value!()),
    )
    .when(is_named),
    Shape::new(
        &["value\"", "value\\"],
        r#"\{[\\"]+value[\\"]+: ?\\*"((?:[^"\\]|\\[^"\\])+)\\*", ?[\\"]+name[\\"]+: ?[\\"]+"#,
    )
    .when(|found| is_credential(found.next_string(), found.value())),
];

fn is_named(found: &Found) -> bool {
    is_credential(key_of(found), found.value())
}

/// In a quoted document, the `n` of an escaped newline runs into the name that follows it.
fn key_of<'a>(found: &'a Found) -> &'a str {
    let key = found.group("key");
    let escaped = key.strip_prefix(['n', 't']).filter(|_| found.before().ends_with('\\'));
    escaped.unwrap_or(key)
}

/// `key=value`, `"key": "value"`, `key: value` and `--key value`.
fn is_field(found: &Found) -> bool {
    let (key, link, value) = (key_of(found), found.group("link"), found.value());
    if link.trim_matches(['\\', '"', '\'', ' ', '\t']).is_empty() {
        // After a flag comes its value. After any other name, as in `auth_pass s3cret`, may come anything.
        let is_value = key.starts_with("--") || !key.ends_with("token") && is_unlike_prose(value);
        return is_value && !value.starts_with('-') && is_named(found);
    }
    let is_scheme = ["bearer", "basic"].iter().any(|scheme| value.eq_ignore_ascii_case(scheme));
    let is_blank = link.ends_with('[') && value.trim_start_matches("redacted").starts_with(']');
    let is_type = value.starts_with(']');
    !is_scheme && !is_blank && !is_type && is_named(found) && !is_sentence(found)
}

/// Errors are chained with `: ` too, so in `failed to get token: timeout` the name is no field's.
fn is_sentence(found: &Found) -> bool {
    let before = found.before().trim_end_matches([' ', '-', '+']);
    let starts_line =
        before.is_empty() || before.ends_with(['\n', '\\']) || before.ends_with(r"\n");
    let ends_line = found.after().is_empty()
        || ["\n", "\r", r"\n"].iter().any(|end| found.after().starts_with(end));
    if !found.group("link").contains(": ") || starts_line && ends_line {
        return false;
    }
    let is_bare = !found.group("bare").is_empty();
    is_bare && is_word(found.value()) || is_error(found.before(), found.value())
}
