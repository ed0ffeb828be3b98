//! The ways in which a name and its value are written down. `fields` says which names are telling.

use super::{Found, Shape};
use crate::text::redact::fields::is_credential;

const NAME_CUES: &[&str] = &[
    "pass",
    "pwd",
    "token",
    "secret",
    "auth\"",
    "auth\\",
    "auth'",
    "auth:",
    "auth=",
    "authorization",
    "credentials",
    "dockerc",
    "bindpw",
    "-data",
    "keydata",
    "_key",
    "-key",
    ".key",
    "apikey",
    "accesskey",
    "accountkey",
    "privatekey",
    "encryptionkey",
    "routingkey",
    "servicekey",
];

/// A name that may be a credential's.
macro_rules! key {
    () => {
        r"(?<key>[\w.-]*(?:PASSWORD_\w+|(?i:pass|passw(?:or)?d|pwd|phrase|hash|token|secret|auth|authorization|credentials|json|cfg|bindpw|data|key|key_base|secret\.value)))"
    };
}

/// A value in quotes, in the escaped quotes of a quoted document, or bare.
macro_rules! value {
    () => {
        r#"(?:b?"((?:[^"\\\n]|\\.)*)|\\+"([^"\\\n]*)|b?'([^'\n]*)|(?<bare>[^\s"'\\{\[&][^\s"\\]*))"#
    };
}

pub(super) static SHAPES: [Shape; 8] = [
    // The bracket is Go's, around the values of a header.
    Shape::new(
        NAME_CUES,
        concat!(key!(), r#"(?<link>\\*["']?(?:[ \t]*=>?|:[ \t]*\[?|[ \t]))[ \t]*"#, value!()),
    )
    .when(is_field),
    // Elsewhere these characters begin a Go struct, or the next parameter of a URL.
    Shape::new(&["password="], r#"(?i:password)=([{&][^\s"\\=]+)(?:[\s"\\]|\z)"#),
    // A flag and its value as two items of a list.
    Shape::new(&["--"], concat!("--", key!(), r#"(?:\\*["'], ?|\r?\n *- )"#, value!()))
        .when(|found| !found.value().starts_with('-') && is_named(found)),
    Shape::new(&[": |", ": >"], concat!(key!(), r": [|>][+-]?\r?\n +(.+(?:\n +.+)*)"))
        .when(is_named),
    // A line of YAML holds a passphrase to its end.
    Shape::new(
        &["password: ", "passphrase: "],
        r#"\n *(?<key>[\w-]*(?i:password|passphrase)): +([^\s"'].*)"#,
    )
    .when(is_named),
    Shape::new(&["</"], concat!("<", key!(), ">([^<]+)</")).when(is_named),
    // An environment variable, in either order.
    Shape::new(
        &["value"],
        concat!(r#"(?i:name)[\\"]*: ?[\\"]*(?<key>[\w.-]+)[\\",\s]+(?i:value)[\\"]*: ?"#, value!()),
    )
    .when(is_named),
    Shape::new(
        &["value\"", "value\\"],
        r#"\{[\\"]+value[\\"]+: ?\\*"((?:[^"\\]|\\[^"\\])+)\\*", ?[\\"]+name[\\"]+: ?[\\"]+"#,
    )
    .when(|found| {
        let name = found.text.get(found.groups.get_match().end()..).unwrap_or_default();
        is_credential(name.split(['"', '\\']).next().unwrap_or_default(), found.value(), false)
    }),
];

fn is_named(found: &Found) -> bool {
    is_credential(found.group("key"), found.value(), false)
}

/// `key=value`, `"key": "value"`, `key: value` and `--key value`.
fn is_field(found: &Found) -> bool {
    let (key, link, value) = (found.group("key"), found.group("link"), found.value());
    if link.trim_matches(['\\', '"', '\'', ' ', '\t']).is_empty() {
        return key.starts_with("--") && !value.starts_with('-') && is_named(found);
    }
    let before = found.before().trim_end_matches([' ', '-']);
    let is_yaml_line = (before.is_empty() || before.ends_with('\n'))
        && matches!(found.after().as_bytes().first(), None | Some(b'\n' | b'\r'));
    // JSON would quote the value too, so `Post "https://host/token": dial tcp` is prose.
    let prose = link.contains(": ") && !found.group("bare").is_empty() && !is_yaml_line;
    let is_scheme = ["bearer", "basic"].iter().any(|scheme| value.eq_ignore_ascii_case(scheme));
    let is_blank = link.ends_with('[') && value.trim_start_matches("redacted").starts_with(']');
    !is_scheme && !is_blank && is_credential(key, value, prose)
}
