//! The written forms of credentials. A form's regex is compiled when one of its cues first shows.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::AhoCorasick;
use regex::bytes::{Captures, Regex, RegexBuilder};

use super::fields::{is_credential, looks_random};

struct Shape {
    /// Every match holds one of these, in any case.
    cues: &'static [&'static str],
    /// The last group that takes part in a match is the credential.
    regex: &'static str,
    confirm: fn(&Found) -> bool,
}

struct Found<'a> {
    text: &'a str,
    groups: &'a Captures<'a>,
    span: Range<usize>,
}

const FIELD_CUES: &[&str] = &[
    "pass",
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

/// A value in quotes, in the escaped quotes of a quoted document, or bare.
macro_rules! value {
    () => {
        r#"(?:"((?:[^"\\\n]|\\.)*)|\\+"([^"\\\n]*)|'([^'\n]*)|(?<bare>[^\s"'\\{\[&][^\s"\\]*))"#
    };
}

const SHAPES: &[Shape] = &[
    Shape {
        cues: &["private key"],
        regex: r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----((?s:.+?))(?:-----END|\z)",
        confirm: |_| true,
    },
    Shape { cues: &["eyJ"], regex: r"(eyJ[\w-]{8,}\.[\w-]{2,}(?:\.[\w-]+)*)", confirm: |_| true },
    Shape { cues: &["sha256~"], regex: r"sha256~([\w-]{16,})", confirm: |_| true },
    Shape {
        cues: &["bearer ", "basic "],
        regex: r#"(?i)(?<key>authorization[\\"':= \[]+)?(?:bearer|basic) +([\w.~+/=-]{6,})"#,
        confirm: |found| {
            let value = found.value();
            found.group("key").is_some()
                || looks_random(value)
                || value.len() >= 16 && value.contains(char::is_numeric)
        },
    },
    Shape {
        cues: &["@"],
        regex: r#"(?:://|(?i:proxy)[\\"']*[=:][ \\"']*)[^\s/:"\[]*:(?:([^\s"/]+)|([^\s"/@\d][^\s"@]*))@"#,
        // `docker://name:tag@sha256:…` has the same form.
        confirm: |found| !found.text.as_bytes()[found.span.end..].starts_with(b"@sha256:"),
    },
    Shape {
        cues: &[
            "AKIA",
            "ASIA",
            "AIza",
            "ya29.",
            "ghp_",
            "gho_",
            "ghs_",
            "ghu_",
            "github_pat_",
            "glpat-",
            "xox",
            "hvs.",
            "Q~",
        ],
        regex: r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|(?:AIza|ya29\.|gh[opsu]_|github_pat_|glpat-|xox[abprs]-|hvs\.)[\w-]{20,}|[\w.~-]{3}\dQ~[\w.~-]{30,})",
        confirm: |_| true,
    },
    Shape {
        cues: &["sig=", "signature=", "hooks.slack.com"],
        regex: r"(?:(?i:[?&;](?:sig|[a-z-]*signature))=|hooks\.slack\.com/services/)([\w%+/=-]{16,})",
        confirm: |_| true,
    },
    Shape {
        cues: &["$2a$", "$2b$", "$2y$", "$6$", "$apr1$"],
        regex: r"\$(?:2[aby]|6|apr1)\$([\w$./]{20,})",
        confirm: |_| true,
    },
    Shape {
        cues: FIELD_CUES,
        regex: concat!(
            r"(?<key>[\w.-]*(?i:pass|passw(?:or)?d|phrase|hash|token|secret|auth|authorization|credentials|json|cfg|bindpw|data|key|secret\.value))",
            r#"(?<link>\\*["']?(?: ?=|: *| +))[ ]?"#,
            value!()
        ),
        confirm: is_field,
    },
    Shape {
        cues: &["value"],
        regex: concat!(
            r#"(?i:name)[\\"]*: ?[\\"]*(?<key>[\w.-]+)[\\",\s]+(?i:value)[\\"]*: ?"#,
            value!()
        ),
        confirm: |found| {
            is_credential(found.group("key").unwrap_or_default(), found.value(), false)
        },
    },
];

/// `key=value`, `"key": "value"`, `key: value` and `--key value`.
fn is_field(found: &Found) -> bool {
    let (key, link) =
        (found.group("key").unwrap_or_default(), found.group("link").unwrap_or_default());
    let value = found.value();
    if link.trim_matches(['\\', '"', '\'', ' ']).is_empty() {
        return key.starts_with("--")
            && !value.starts_with('-')
            && is_credential(key, value, false);
    }
    let before = found
        .text
        .get(..found.groups.get_match().start())
        .unwrap_or_default()
        .trim_end_matches([' ', '-']);
    let is_yaml_line = (before.is_empty() || before.ends_with('\n'))
        && matches!(found.text.as_bytes().get(found.span.end), None | Some(b'\n' | b'\r'));
    // JSON would quote the value too, so `Post "https://host/token": dial tcp` is prose.
    let prose = link.contains(": ") && found.group("bare").is_some() && !is_yaml_line;
    let is_scheme = ["bearer", "basic"].iter().any(|scheme| value.eq_ignore_ascii_case(scheme));
    !is_scheme && is_credential(key, value, prose)
}

impl Found<'_> {
    fn group(&self, name: &str) -> Option<&str> {
        self.text.get(self.groups.name(name)?.range())
    }

    fn value(&self) -> &str {
        self.text.get(self.span.clone()).unwrap_or_default()
    }
}

/// Finds the cues of all shapes at once.
struct Cues {
    automaton: AhoCorasick,
    shape_of: Vec<usize>,
}

static CUES: LazyLock<Cues> = LazyLock::new(|| {
    let cues = SHAPES
        .iter()
        .enumerate()
        .flat_map(|(index, shape)| shape.cues.iter().map(move |cue| (*cue, index)));
    let (cues, shape_of): (Vec<_>, _) = cues.unzip();
    let automaton = AhoCorasick::builder()
        .ascii_case_insensitive(true)
        .build(cues)
        .expect("the cues are few and short");
    Cues { automaton, shape_of }
});

static REGEXES: [OnceLock<Regex>; SHAPES.len()] = [const { OnceLock::new() }; SHAPES.len()];

pub(super) fn find(text: &str, spans: &mut Vec<Range<usize>>) {
    let mut cued = [false; SHAPES.len()];
    for cue in CUES.automaton.find_overlapping_iter(text) {
        cued[CUES.shape_of[cue.pattern()]] = true;
    }
    for (index, shape) in SHAPES.iter().enumerate().filter(|&(index, _)| cued[index]) {
        let regex = REGEXES[index].get_or_init(|| {
            RegexBuilder::new(shape.regex).unicode(false).build().expect("every shape has a test")
        });
        shape.find(regex, text, spans);
    }
}

impl Shape {
    fn find(&self, regex: &Regex, text: &str, spans: &mut Vec<Range<usize>>) {
        /// Past this many second looks, a text built to be slow loses its harmless values too.
        const SECOND_LOOKS: usize = 1000;
        let mut second_looks = 0;
        let mut from = 0;
        while let Some(groups) = regex.captures_at(text.as_bytes(), from) {
            let Some(span) = groups.iter().flatten().last().map(|group| group.range()) else {
                break;
            };
            let found = Found { text, groups: &groups, span: span.clone() };
            if second_looks > SECOND_LOOKS && span.len() > SECOND_LOOKS || (self.confirm)(&found) {
                from = span.end;
                spans.push(span);
            } else {
                // A harmless field's value may hold another field.
                from = span.start;
                second_looks += 1;
            }
            from = from.max(groups.get_match().start() + 1);
        }
    }
}
