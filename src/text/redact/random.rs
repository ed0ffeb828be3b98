//! Long random tokens, which are credentials unless something shows that they are ids.

use std::ops::Range;

use itertools::Itertools;

use super::encoded::runs;

const SHORTEST: usize = 20;
/// With letters of one case only, a shorter token is usually a cloud's id for a resource.
const SHORTEST_IN_ONE_CASE: usize = 24;
/// SHA-256 has 64 digits, and Kubernetes cuts them to fit a name.
const DIGEST_LENGTHS: Range<usize> = 56..65;
/// Words that introduce an id, as in `request id: …` or `sha512:…`.
const ID_WORDS: &[&str] = &[
    "id",
    "sha1",
    "sha256",
    "sha512",
    "md5",
    "digest",
    "checksum",
    "fingerprint",
    "commit",
    "revision",
    "serial",
    "etag",
    "container",
    "sandbox",
    "layer",
    "blob",
    "boot",
    "hash",
];

pub(in crate::text) fn random_tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let belongs = |byte: u8| byte.is_ascii_alphanumeric() || b"+/_-".contains(&byte);
    runs(text.as_bytes(), SHORTEST, belongs)
        // The letter of an escaped newline is no part of what follows it.
        .map(|run| run.start + usize::from(text[..=run.start].ends_with(r"\n"))..run.end)
        .flat_map(|run| tokens_in(text, run))
        .filter(|token| !follows_id_word(&text[..token.start]))
}

/// Base64 uses the same punctuation as paths and names, so a run such as
/// `/hooks/x7Kp-2mQ_9fLw/send` is split there, and neighbours that are no words are joined again.
fn tokens_in(text: &str, run: Range<usize>) -> Vec<Range<usize>> {
    let parts = runs(&text.as_bytes()[run.clone()], 1, |byte| byte.is_ascii_alphanumeric())
        .map(|part| run.start + part.start..run.start + part.end)
        .collect_vec();
    let is_plain = |part: &Range<usize>| is_plain_word(&text[part.clone()]);
    let mut tokens = Vec::new();
    for group in parts.chunk_by(|one, next| !is_plain(one) && !is_plain(next)) {
        let joined = group[0].start..group[group.len() - 1].end;
        if is_random_in_both_cases(&text[joined.clone()]) {
            tokens.push(joined);
            continue;
        }
        let is_in_name = |part: &Range<usize>| {
            text[..part.start].ends_with(['-', '_', '/']) || text[part.end..].starts_with('-')
        };
        let is_random = |part: &&Range<usize>| {
            let word = &text[(*part).clone()];
            is_random_in_both_cases(word) || is_random_in_one_case(word, is_in_name(part))
        };
        tokens.extend(group.iter().filter(is_random).cloned());
    }
    tokens
}

fn is_plain_word(part: &str) -> bool {
    let is_lower = part.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    part.len() >= 4 && is_lower || part.len() >= 10 && reads_as_words(part)
}

/// The share of neighbours that differ in kind, apart from a capital that begins a word. It is
/// about 0.45 in generated text, and 0.15 in `KubeAPIServerStaticPodsDegraded`.
pub(super) fn change_rate(token: &str) -> f64 {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let letters = token.bytes().filter(u8::is_ascii_alphanumeric);
    let changes = letters.tuple_windows().filter(|(one, next)| {
        class(one) != class(next) && !(one.is_ascii_uppercase() && next.is_ascii_lowercase())
    });
    changes.count() as f64 / token.len().max(1) as f64
}

/// Whether much of it is syllables, as in `OVNKubernetesIPsecV4ToV6`.
fn reads_as_words(token: &str) -> bool {
    let is_vowel = |c: char| "aeiouy".contains(c);
    let lower = token.matches(|c: char| c.is_ascii_lowercase()).count();
    let syllables = token.split(|c: char| !c.is_ascii_lowercase());
    let spoken: usize =
        syllables.filter(|run| run.len() >= 3 && run.contains(is_vowel)).map(str::len).sum();
    token.matches(is_vowel).count() * 4 >= lower
        && spoken as f64 / token.len() as f64 > change_rate(token) + 0.15
}

fn is_random_in_both_cases(token: &str) -> bool {
    token.len() >= SHORTEST
        && token.matches(char::is_uppercase).count() >= 3
        && token.matches(char::is_lowercase).count() >= 3
        && change_rate(token) > 0.15
        && !reads_as_words(token)
}

/// Hex that is joined to a name, as in `rendered-worker-5f1d…`, is that object's hash.
fn is_random_in_one_case(token: &str, is_in_name: bool) -> bool {
    // A cgroup is called after its pod's uid, which for a static pod has no dashes.
    let is_hex = token.trim_start_matches("pod").bytes().all(|byte| byte.is_ascii_hexdigit());
    // Prometheus and Thanos name their blocks with ULIDs.
    let is_ulid = token.len() == 26 && token.starts_with("01");
    let is_id = is_ulid || is_hex && (is_in_name || DIGEST_LENGTHS.contains(&token.len()));
    let has_both_cases = token.contains(char::is_uppercase) && token.contains(char::is_lowercase);
    token.len() >= SHORTEST_IN_ONE_CASE && !has_both_cases && !is_id && change_rate(token) > 0.1
}

fn follows_id_word(before: &str) -> bool {
    let label = before.trim_end_matches([' ', ':', '=', '"', '\\', '/', '(', '-']);
    let label = &label[label.ceil_char_boundary(label.len().saturating_sub(16))..];
    let last_word = label.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_id = ID_WORDS.iter().any(|word| last_word.eq_ignore_ascii_case(word))
        || ["ID", "Id", "uid", "requestid", "Commit", "Version"]
            .iter()
            .any(|ending| last_word.ends_with(ending));
    // Whoever has one of these ids is logged in.
    is_id && !["sess", "secret", "token"].iter().any(|word| label.to_lowercase().contains(word))
}
