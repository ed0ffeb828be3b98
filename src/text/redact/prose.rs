//! Words after a telling name that are no credential, but the error that the reader needs.

use super::fields::looks_random;

/// One of these in a phrase or an identifier makes it an error's.
const ERROR_WORDS: &[&str] = &[
    "error",
    "exception",
    "refused",
    "denied",
    "forbidden",
    "unauthorized",
    "invalid",
    "expired",
    "timeout",
    "timed out",
    "deadline",
    "not found",
    "notfound",
    "no such",
    "failed",
    "failure",
    "unable",
    "cannot",
    "unknown",
    "unexpected",
    "unavailable",
    "missing",
    "malformed",
    "empty",
    "too short",
    "too long",
    "must ",
    "not ",
    "canceled",
    "reset by",
];
/// These begin a clause that says what went wrong.
const FAILURE_LEADS: &[&str] = &["error ", "failed to ", "unable to ", "cannot ", "could not "];

/// Whether a value without quotes is the next word of a sentence, as in `bad token: expired`.
pub(super) fn is_word(value: &str) -> bool {
    let word = value.trim_end_matches(['.', ',', ')']);
    let is_word = word.chars().all(|c| c.is_alphabetic() || matches!(c, '-' | '\'' | '/' | '_'));
    let is_status_code = word.len() <= 3;
    (is_word
        || is_status_code
        || word.ends_with(':')
        || word.starts_with(['/', '('])
        || word.contains("://"))
        && !looks_random(word)
}

/// Whether a value names an error: `"connection refused"`, `x509.UnknownAuthorityError`, or after
/// words such as `failed to refresh token`, any phrase or a code such as `AADSTS7000215`.
pub(super) fn is_error(before: &str, value: &str) -> bool {
    let lower = value.to_lowercase();
    let is_phrase = value.contains(' ');
    let name = value.trim_end_matches([',', '.', ':']).rsplit('.').next().unwrap_or(value);
    let is_identifier = name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
    if (is_phrase || is_identifier) && ERROR_WORDS.iter().any(|word| lower.contains(word)) {
        return true;
    }
    let clause = before.rsplit([':', ',', ';', '\n']).next().unwrap_or(before).to_lowercase();
    let digits = name.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '-');
    let is_code = digits.len() < name.len() && digits.parse::<u32>().is_ok();
    let is_about_password = clause.ends_with("with ") || clause.ends_with("using ");
    (is_phrase || is_code || name == "EOF")
        && !is_about_password
        && FAILURE_LEADS.iter().any(|lead| clause.contains(lead))
}

/// Whether a word has letters and digits as people's passwords do, and is no name, path or version.
pub(super) fn is_unlike_prose(word: &str) -> bool {
    word.len() >= 6
        && word.contains(char::is_numeric)
        && word.matches(char::is_alphabetic).count() >= 4
        && !word.trim_end_matches(['.', ',', ':']).contains(['-', '/', '.', '=', ':', '('])
}
