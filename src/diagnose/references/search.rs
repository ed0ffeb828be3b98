//! A search of Red Hat's knowledge base, for a finding that has no article.
//!
//! Opening the link sends its words out of the site, so they must not identify the customer. No list of what to leave
//! out could be complete. A word is therefore kept only if the built-in knowledge uses it too, and is dropped again if
//! it names something of the customer's. Of `open /data/acme.db: permission denied`, `open permission denied` is left.

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Reference;
use crate::cluster::ObjectRef;
use crate::diagnose::evidence::Citation;
use crate::model::{Model, Operator};
use crate::rules::Scope;

/// Every word of the built-in knowledge outside its tests, in lower case and sorted.
const VOCABULARY: &[&str] = include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));

/// Fewer words of an error say too little, and the rule's title is searched for in their place.
const FEWEST_WORDS: usize = 3;
const MOST_WORDS: usize = 8;
/// A search engine passes over these, and `message` is the key under which a field is quoted.
const FILLERS: [&str; 16] = [
    "an", "and", "are", "at", "by", "for", "from", "in", "is", "its", "message", "of", "on",
    "that", "the", "to",
];

pub(super) fn search(scope: &Scope, subjects: &[ObjectRef], citations: &[Citation]) -> Reference {
    let (rule, model) = (scope.rule, scope.world.model);
    let stable = |text| stable_words(text, model);
    let marked = citations
        .iter()
        .filter_map(|citation| citation.evidence.excerpt.get(citation.evidence.mark.clone()?));
    let alert =
        scope.object.object().filter(|object| object.is_record() && is_known(object.name()));
    // A specific rule has marked the words that decide. For a generic one, the end of a message does.
    let messages = citations.iter().filter(|_| rule.is_generic());
    let messages = messages
        .flat_map(|citation| citation.words.split(". "))
        .map(|sentence| stable(sentence).into_iter().tail(MOST_WORDS).collect_vec());
    let error = messages.chain(marked.map(stable)).find(|words| words.len() >= FEWEST_WORDS);
    let error = alert.map(|alert| vec![alert.name()]).or(error);
    let words = error.unwrap_or_else(|| stable(&rule.title)).into_iter().take(MOST_WORDS);

    let query = ["OpenShift"].into_iter().chain(component(subjects)).chain(words).join(" ");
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

/// The plain words of a text. One with a dot, dash or slash inside is a name, an address or a path.
fn stable_words<'t>(text: &'t str, model: &Model) -> Vec<&'t str> {
    let tokens = text.split_whitespace().map(|token| token.trim_end_matches([':', ',', '.', ';']));
    // A single word in quotes or brackets is a name: `secret "database" not found`.
    let is_quoted = |token: &&str| {
        !token.starts_with(char::is_alphanumeric) && !token.ends_with(char::is_alphanumeric)
    };
    let words = tokens.filter(|token| !is_quoted(token));
    let words = words
        .map(|token| token.trim_matches(|c: char| !c.is_alphanumeric() && !"/.-_@$~".contains(c)));
    words
        .filter(|word| {
            is_known(word)
                && !FILLERS.contains(&word.to_lowercase().as_str())
                && !model.is_customers_name(word)
        })
        .collect()
}

fn is_known(word: &str) -> bool {
    VOCABULARY.binary_search(&word.to_lowercase().as_str()).is_ok()
}
