//! Credentials in what a program prints of its own data: structs, bytes, patches, diffs and SQL.

use itertools::Itertools;

use super::{Shape, is_in_name};
use crate::text::redact::fields::{is_credential, is_secret_key};
use crate::text::redact::prose::is_unlike_prose;

pub(super) static SHAPES: [Shape; 13] = [
    // The API server repeats a value that it refuses: `data[password]: Invalid value: "…"`.
    Shape::new(
        &[" value: "],
        concat!(
            r"(?<key>[\w.\[\]-]+): (?:Invalid|Unsupported|Duplicate) value: ",
            r#"(?:"((?:[^"\\]|\\.)*)|\\+"([^"\\]*)|([^\s"]+):)"#
        ),
    )
    .when(|found| {
        let path = found.group("key");
        let is_in_secret = found.before().contains("Secret ") && path.contains("ata[");
        // When a Secret's key is what is wrong, the message gives the key as the value.
        is_in_secret && !path.contains(found.value()) || is_secret_path(path, found.value())
    }),
    // It does not say which variable it was, and any may be a credential.
    Shape::new(&["].value: Invalid"], r#"env\[\d+\]\.value: Invalid value: \\*"([^"\\]+)"#),
    // Go prints bytes as `[104 117]` or `[]byte{0x68, 0x75}`, and Java as `[104, 117]`.
    Shape::new(
        &["[3", "[4", "[5", "[6", "[7", "[8", "[9", "[1", "[2", "[-", "{0x"],
        r"[\[{]((?:(?:0x[0-9a-f]{1,2}|-?\d{1,3}),? ){3,}(?:0x[0-9a-f]{1,2}|-?\d{1,3}))",
    )
    .when(|found| spells_text(found.value()) || is_secret_key(last_name(found.before()))),
    // An EnvVar under Go's `%v`.
    Shape::new(
        &["nil}", "nil>}", " }"],
        r"\{(?<key>[\w.-]+) ([^\s{}][^{}\n]*?) (?:<?nil>?)?\}",
    )
    .when(|found| is_credential(found.group("key"), found.value())),
    // The new value in a diff of an environment variable. `named` finds the old one.
    Shape::new(
        &["value: "],
        r#"\+(?:\s|\xC2\xA0|\\t)*(?i:value): +(?:\\*"([^"\\\n]*)|([^\s"\\]+))"#,
    )
    .when(|found| is_credential(last_variable(found.back(1000)), found.value())),
    // A JSON patch, in either order.
    Shape::new(
        &["path\"", "path\\"],
        r#"path[\\"]+: ?[\\"]+(?<key>[^"\\]+)[\\"]+, ?[\\"]+value[\\"]+: ?\\*"((?:[^"\\]|\\[^"\\])+)"#,
    )
    .when(|found| is_secret_path(found.group("key"), found.value())),
    Shape::new(
        &["path\"", "path\\"],
        r#"value[\\"]+: ?\\*"((?:[^"\\]|\\[^"\\])+)\\*", ?[\\"]+path[\\"]+: ?[\\"]+"#,
    )
    .when(|found| is_secret_path(found.next_string(), found.value())),
    Shape::new(&["stringData"], r#"(?i:stringData)[\\"]*: ?(?:map\[([^\]]+)|\{([^}]+))"#),
    // A Secret as JSON, as in the annotation that `oc apply` leaves on it.
    Shape::new(&["\"Secret\"", "\"Secret\\"], r#""data[\\"]+: ?\{([^}]+)"#).when(|found| {
        let before = found.before().rsplit('\n').next().unwrap_or_default();
        let after = &found.after()[..found.after().floor_char_boundary(32)];
        [before, after].iter().any(|text| text.replace(['\\', ' '], "").contains(r#""kind":"Secret""#))
    }),
    // SQL, and sentences such as `using password "…"`.
    Shape::new(
        &["password", "passphrase", "identified "],
        concat!(
            r"(?i)\b(?:pass(?:word|phrase)(?: is |\(| )|identified (?:with \w+ )?(?:by|as) )",
            r#"(?:E?'((?:[^'\n]|'')+)'|"([^"\n]+)"|\\+"([^"\\\n]+))"#
        ),
    )
    // In `"msg":"bad password ","user":"a"` the quote closes a string.
    .when(|found| !found.value().starts_with([',', ' ', ':', '}'])),
    Shape::new(&["password is ", "password for "], r#"(?i)password (?:for (?:user )?\S+ )?is:? ["']?([^\s"']+)"#)
        .when(|found| is_unlike_prose(found.value())),
    Shape::new(&["identified by "], r#"IDENTIFIED BY ([^\s"'\\;]+)"#),
    Shape::new(
        &["token ", "api key "],
        r#"(?i)\b(?:token|api key) \\*["']([\w.+/=~]{8,})\\*["']"#,
    )
    .when(|found| found.value().contains(char::is_numeric)),
];

/// For a field's path such as `spec.auth.password`, `data[tls.key]` or `/stringData/x`.
fn is_secret_path(path: &str, value: &str) -> bool {
    let field = path.trim_end_matches(']').rsplit(['[', '/']).next().unwrap_or(path);
    let last = field.rsplit('.').next().unwrap_or(field);
    path.contains("stringData") || is_credential(field, value) || is_credential(last, value)
}

/// What follows the last `name:`.
fn last_variable(before: &str) -> &str {
    let label = before.to_ascii_lowercase().rfind("name: ");
    let rest = label.map_or("", |label| &before[label + "name: ".len()..]);
    let mut words = rest.trim_start_matches([' ', '\\', '"']).split(|c| !is_in_name(c));
    words.next().unwrap_or_default()
}

/// The name before a dump, as in `"password":[]uint8`.
fn last_name(before: &str) -> &str {
    let before = before.trim_end_matches("[]uint8").trim_end_matches("[]byte");
    let mut words =
        before.trim_end_matches([':', '=', ' ', '"', '\\']).rsplit([' ', '[', '{', '"']);
    words.next().unwrap_or_default()
}

/// Nobody can read such a dump, and it may be a Secret's value under any name. Lists of CPUs and
/// ports, which are the same sort of numbers, are in order.
fn spells_text(dump: &str) -> bool {
    let byte = |number: &str| match number.strip_prefix("0x") {
        Some(hex) => u8::from_str_radix(hex, 16).ok(),
        None => number.parse().ok(),
    };
    let numbers = dump.split([',', ' ']).filter(|number| !number.is_empty());
    let bytes = numbers.map(|number| byte(number).unwrap_or(0)).collect_vec();
    bytes.len() >= 6
        && !bytes.is_sorted()
        && bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}
