//! A search of Red Hat's knowledge base, for a finding that has no article.
//!
//! Opening the link sends its words out of the site, so they must not identify the customer. No list of what to leave
//! out could be complete. A word is therefore kept only if the built-in knowledge uses it too, and is dropped again if
//! it names something of the customer's. Of `open /data/acme.db: permission denied`, `open permission denied` is left.

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Reference;
use crate::cluster::ObjectRef;
use crate::diagnose::Evidence;
use crate::model::{Model, Operator};

/// Every word of the built-in knowledge outside its tests, in lower case and sorted.
const VOCABULARY: &[&str] = include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));

/// Fewer words of an error say too little, and the finding's title is searched for in their place.
const FEWEST_WORDS: usize = 3;
const MOST_WORDS: usize = 8;
/// A search engine passes over these. `description` and `message` are the keys under which a field is quoted.
const FILLERS: [&str; 17] = [
    "an",
    "and",
    "are",
    "at",
    "by",
    "description",
    "for",
    "from",
    "in",
    "is",
    "its",
    "message",
    "of",
    "on",
    "that",
    "the",
    "to",
];

/// What a search is built from.
pub(super) struct Topic<'a> {
    pub title: &'a str,
    /// The name of the alert that the finding is about.
    pub alert: Option<&'a str>,
    /// Nothing has marked the deciding words, so the end of a message is taken for them.
    pub is_generic: bool,
    pub subjects: &'a [ObjectRef],
    pub evidence: Vec<&'a Evidence>,
}

pub(super) fn search(topic: &Topic, model: &Model) -> Reference {
    let stable = |text| stable_words(text, model);
    let messages = topic.evidence.iter().filter(|evidence| !is_structure(&evidence.excerpt));
    let marked =
        messages.clone().filter_map(|evidence| evidence.excerpt.get(evidence.mark.clone()?));
    let sentences =
        messages.filter(|_| topic.is_generic).flat_map(|evidence| evidence.excerpt.split(". "));
    let endings =
        sentences.map(|sentence| stable(sentence).into_iter().tail(MOST_WORDS).collect_vec());
    let error = endings.chain(marked.map(stable)).find(|words| words.len() >= FEWEST_WORDS);

    let alert = topic.alert.map(stable).filter(|name| !name.is_empty());
    let words = alert.or(error).unwrap_or_else(|| stable(topic.title)).into_iter().take(MOST_WORDS);
    let query =
        ["OpenShift"].into_iter().chain(component(topic.subjects)).chain(words).dedup().join(" ");
    Reference {
        title: format!("Search the Red Hat knowledge base for \"{query}\""),
        url: format!(
            "https://access.redhat.com/search/?q={}",
            utf8_percent_encode(&query, NON_ALPHANUMERIC)
        ),
        internal: false,
        search: true,
    }
}

/// The cluster operator that answers for the main subject, or else its kind.
fn component(subjects: &[ObjectRef]) -> Option<&str> {
    // A finding about nothing in particular has the ClusterVersion for its subject.
    let subject = subjects.first().filter(|subject| subject.kind != "ClusterVersion")?;
    let operator = Operator::answering_for(subject).map(|operator| operator.name);
    operator.or(Some(&*subject.kind).filter(|kind| is_known(kind)))
}

/// Whether it is a map or a list on one line, such as `name: http, port: 80, protocol: TCP`, and no message.
fn is_structure(excerpt: &str) -> bool {
    let is_field = |part: &&str| part.split_once(": ").is_some_and(|(key, _)| !key.contains(' '));
    let value = excerpt.split_once(": ").map_or(excerpt, |(_, value)| value);
    value.starts_with(['{', '[']) || excerpt.split(", ").filter(is_field).count() >= 3
}

/// The plain words of a text. One with a dot or a slash inside is an address or a path, and never known.
fn stable_words<'t>(text: &'t str, model: &Model) -> Vec<&'t str> {
    let tokens = text.split_whitespace().map(|token| token.trim_end_matches([':', ',', '.', ';']));
    // A single word in quotes or brackets is a name: `secret "database" not found`.
    let is_quoted = |token: &&str| {
        !token.starts_with(char::is_alphanumeric) && !token.ends_with(char::is_alphanumeric)
    };
    let words = tokens.filter(|token| !is_quoted(token));
    let words = words
        .map(|token| token.trim_matches(|c: char| !c.is_alphanumeric() && !"/.-_@$~".contains(c)));
    let is_plain = |word: &str| is_known(word) && !model.is_customers_name(word);
    // Alerts and reasons are words run together, as in `KubeDaemonSetRolloutStuck`.
    let is_compound = |word: &str| {
        let mut parts = word.as_bytes().chunk_by(|_, next| !next.is_ascii_uppercase());
        !word.is_empty()
            && !model.is_customers_name(word)
            && parts.all(|part| is_plain(&String::from_utf8_lossy(part)))
    };
    let words = words.filter(|word| !FILLERS.contains(&word.to_lowercase().as_str()));
    words.filter(|word| is_plain(word) || is_compound(word)).collect()
}

fn is_known(word: &str) -> bool {
    VOCABULARY.binary_search(&word.to_lowercase().as_str()).is_ok()
}
