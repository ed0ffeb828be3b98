//! Credentials that their own form gives away.

use super::Shape;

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

pub(super) static SHAPES: [Shape; 6] = [
    Shape::new(
        &["private key"],
        r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----((?s:.+?))(?:-----END|\z)",
    ),
    Shape::new(&["eyJ"], r"(eyJ[\w-]{8,}\.[\w-]{2,}(?:\.[\w-]+)*)"),
    Shape::new(&["sha256~"], r"sha256~([\w-]{16,})"),
    // Password hashes, as crypt(3) writes them, and then as LDAP, PostgreSQL, MySQL and Django do.
    Shape::new(
        &[
            "$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$7$", "y$", "$apr1$", "$argon2",
            "$pbkdf2", "$scrypt$",
        ],
        r"\$(?:[1567]|2[aby]|g?y|apr1|argon2\w+|pbkdf2[\w-]*|scrypt)\$([\w$./=,+]{12,})",
    ),
    Shape::new(
        &["SHA}", "{SHA", "{SSHA", "MD5}", "{CRYPT}", "SCRAM-SHA-", "pbkdf2_", "md5", "'*"],
        concat!(
            r"(?:\{(?:S?SHA\d*|S?MD5|CRYPT)\}|SCRAM-SHA-\d+\$|pbkdf2_sha\d+\$)([\w$./=:+]{12,})",
            r"|\bmd5([0-9a-f]{32})\b|'\*([0-9A-F]{40})'"
        ),
    ),
    Shape::new(
        VENDOR_PREFIXES,
        concat!(
            r"\b((?:AKIA|ASIA)[A-Z0-9]{16}",
            r"|(?:AIza|ya29\.|gh[opsu]_|github_pat_|glpat-|xox[abprs]-|hvs\.)[\w-]{20,}",
            // Azure's client secrets, and Ceph's keys.
            r"|[\w.~-]{3}\dQ~[\w.~-]{30,}|AQ[\w+/]{36}==)"
        ),
    ),
];
