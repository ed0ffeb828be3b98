//! The vocabulary of statuses, from `knowledge/data/status-words.tsv`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::cluster::table;
use crate::text::ends;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Meaning {
    Fault,
    Unwell,
    Idle,
    Busy,
    Well,
    Goal,
    News,
}

#[derive(Default)]
struct Vocabulary {
    type_endings: Vec<(&'static str, Meaning)>,
    fault_prefixes: Vec<&'static str>,
    wanted_reasons: Vec<&'static str>,
    words: FxHashMap<&'static str, Meaning>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut vocabulary = Vocabulary::default();
    for [place, meaning, words] in
        table::rows(include_str!("../../../knowledge/data/status-words.tsv"))
    {
        let Ok(meaning) = meaning.parse::<Meaning>() else { continue };
        let words = words.split(' ');
        match place {
            "type" => vocabulary.type_endings.extend(words.map(|word| (word, meaning))),
            "prefix" => vocabulary.fault_prefixes.extend(words),
            "reason" => vocabulary.wanted_reasons.extend(words),
            _ => vocabulary.words.extend(words.map(|word| (word, meaning))),
        }
    }
    vocabulary
});

/// Whether a condition of this type names a fault, a goal or neither.
pub(super) fn of_type(name: &str) -> Option<Meaning> {
    let starts_with_word = |word: &&str| {
        name.strip_prefix(word).is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    // `NoDegradedMachines` turns the meaning round, where `NodeDegraded` does not.
    if name != "NotReady" && ["No", "Not"].iter().any(starts_with_word) {
        return Some(Meaning::News);
    }
    let ending = VOCABULARY.type_endings.iter().find(|(ending, _)| ends(name, ending));
    let by_prefix =
        || VOCABULARY.fault_prefixes.iter().any(starts_with_word).then_some(Meaning::Fault);
    ending.map(|&(_, meaning)| meaning).or_else(by_prefix)
}

/// Whether a reason says that the state is wanted, as `ScalingDisabled` does.
pub(super) fn is_wanted(reason: &str) -> bool {
    VOCABULARY.wanted_reasons.iter().any(|ending| ends(reason, ending))
}

/// The gravest meaning among the words of `ConfigError`, `HEALTH_WARN` or `Cluster is not ready`.
pub(super) fn of_text(text: &str) -> Option<Meaning> {
    let (mut gravest, mut is_negated) = (None, false);
    let mut word = String::new();
    for written in split(text) {
        written.clone_into(&mut word);
        word.make_ascii_lowercase();
        let meaning = match (VOCABULARY.words.get(word.as_str()), is_negated) {
            (Some(Meaning::Fault | Meaning::Unwell), true) => Some(Meaning::Well),
            (Some(Meaning::Well), true) => Some(Meaning::Unwell),
            (None, true) if word == "found" => Some(Meaning::Unwell),
            (meaning, _) => meaning.copied(),
        };
        gravest = gravest.into_iter().chain(meaning).min();
        is_negated = matches!(word.as_str(), "no" | "not" | "non" | "without");
    }
    gravest
}

/// The words of a name in any style, or of a sentence.
pub(super) fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|character: char| !character.is_alphabetic());
        let mut follows_lower_case = false;
        let end = text.find(|character: char| {
            let is_hump = character.is_uppercase() && follows_lower_case;
            follows_lower_case = character.is_lowercase();
            is_hump || !character.is_alphabetic()
        });
        let word;
        (word, text) = text.split_at(end.unwrap_or(text.len()));
        (!word.is_empty()).then_some(word)
    })
}
