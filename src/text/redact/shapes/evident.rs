//! Credentials that their own form, or their place in an address or a command, gives away.

use super::{Found, Shape};
use crate::text::redact::fields::looks_random;

const VENDOR_PREFIXES: &[&str] = &[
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
    "==",
];

pub(super) static SHAPES: [Shape; 12] = [
    Shape::new(
        &["private key"],
        r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----((?s:.+?))(?:-----END|\z)",
    ),
    Shape::new(&["eyJ"], r"(eyJ[\w-]{8,}\.[\w-]{2,}(?:\.[\w-]+)*)"),
    Shape::new(&["sha256~"], r"sha256~([\w-]{16,})"),
    Shape::new(&["$2a$", "$2b$", "$2y$", "$6$", "$apr1$"], r"\$(?:2[aby]|6|apr1)\$([\w$./]{20,})"),
    Shape::new(
        VENDOR_PREFIXES,
        concat!(
            r"\b((?:AKIA|ASIA)[A-Z0-9]{16}",
            r"|(?:AIza|ya29\.|gh[opsu]_|github_pat_|glpat-|xox[abprs]-|hvs\.)[\w-]{20,}",
            // Azure's client secrets, and Ceph's keys.
            r"|[\w.~-]{3}\dQ~[\w.~-]{30,}|AQ[\w+/]{36}==)"
        ),
    ),
    Shape::new(
        &["bearer ", "basic "],
        r#"(?i)(?<header>authorization[\\"':= \[]+)?(?:bearer|basic) +([\w.~+/=-]{6,})"#,
    )
    .when(|found| !found.group("header").is_empty() || is_token(found)),
    Shape::new(&["authorization"], r#"(?i)authorization[\\"']*[:=][\\"' \[]*\w+ +([\w.~+/=-]{12,})"#)
        .when(is_token),
    // A port and a path also lie between a colon and an `@`, and so does the tag in `name:tag@sha256:…`.
    Shape::new(
        &["@"],
        r#"(?:://|(?i:proxy)[\\"']*[=:][ \\"']*)[^\s/:"\[]*:(?:([^\s"/]+)|((?:[^\s"/@\d]|\d+[A-Za-z])[^\s"@]*))@"#,
    )
    .when(|found| !found.after().starts_with("@sha256:")),
    Shape::new(&["@"], r"https?://([\w-]{20,})@|\w:([^\s:]+)@(?:tcp|unix)\("),
    Shape::new(
        &["sig=", "signature=", "hooks.slack.com"],
        r"(?:(?:[?&;]|\\u0026)(?i:sig|[a-z-]*signature)=|hooks\.slack\.com/services/)([\w%+/=-]{16,})",
    ),
    Shape::new(
        &["curl ", "creds"],
        r#"(?:curl (?:[^\n]*? )?(?:-[uU]|--(?:proxy-)?user)|--[a-z-]*creds)[ =]["']?[^\s:]+:([^\s"']+)"#,
    ),
    Shape::new(
        &["login ", "sshpass "],
        r#"(?:(?:oc|podman|docker|skopeo|buildah|registry|az) login|sshpass) (?:[^\n]*? )??-p[ =]?["']?([^\s"']+)"#,
    ),
];

fn is_token(found: &Found) -> bool {
    let value = found.value();
    looks_random(value) || value.len() >= 16 && value.contains(char::is_numeric)
}
