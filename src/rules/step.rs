//! The steps of a remedy, and the check that ends it, as a rule file spells them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::{Regex, RegexBuilder};
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Library;
use super::expression::{Expression, Template};

/// One command, with what a reader must know to run it.
#[derive(Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(rename = "Step")]
pub(crate) struct Step {
    /// The command. Its values are shell-quoted, and it is left out if one is missing.
    #[serde(default)]
    pub run: Template,
    /// In place of `run`, a call of one of the library's lists of steps.
    #[serde(rename = "use")]
    pub shared: Option<Expression>,
    /// For a step that fits only some matches.
    pub when: Option<Expression>,
    /// The step's label: what the command does, and when to run it.
    pub note: Option<Template>,
    /// The one word of the command that the reader must replace, and with what.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 1))]
    pub fill: BTreeMap<String, Template>,
    /// Whether it destroys or interrupts something. By default the command's verb decides.
    destructive: Option<bool>,
}

/// How to tell that the fix worked.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Verify {
    /// A command that changes nothing.
    pub run: Option<Template>,
    /// What the reader sees once the fault is gone, as a sentence.
    pub expect: Template,
    /// How long that usually takes, such as 10m.
    pub within: String,
}

/// What is wrong with a step, apart from its expressions.
#[derive(Debug, thiserror::Error)]
pub(super) enum OddStep {
    #[error("give either `run` or `use`")]
    Unclear,
    #[error("`use` calls one of the library's lists of steps, and takes no other key but `when`")]
    NoList,
    #[error("a step may leave one value open, and no more")]
    SeveralOpen,
    #[error("the command does not hold {0}")]
    NotOpen(String),
}

impl Step {
    /// Fails with the key that is at fault.
    pub(super) fn check(&self, library: &Library) -> Result<(), (&'static str, OddStep)> {
        if self.run.source().is_empty() == self.shared.is_none() {
            return Err(("run", OddStep::Unclear));
        }
        if let Some(call) = &self.shared {
            let list = call.as_named_call().and_then(|name| library.get(name));
            let is_bare = self.note.is_none() && self.fill.is_empty() && self.destructive.is_none();
            if !is_bare || list.is_none_or(|list| list.steps.is_empty()) {
                return Err(("use", OddStep::NoList));
            }
        }
        let word = self.fill.keys().at_most_one().map_err(|_| ("fill", OddStep::SeveralOpen))?;
        let absent = word.filter(|word| !self.run.literal_text().contains(*word));
        absent.map_or(Ok(()), |word| Err(("fill", OddStep::NotOpen(word.clone()))))
    }

    /// Only the rule's own words count, so a pod named `remove-old-logs` changes nothing.
    pub(crate) fn is_destructive(&self) -> bool {
        static HARMFUL: LazyLock<Option<Regex>> = LazyLock::new(|| {
            let verbs = r#"(^|[\s'"])(delete|remove|remove-[a-z-]+|rm|rmi|rmp|wipe|wipefs|drain)($|[\s'";])"#;
            let flags = r#"\s--force($|[\s'"]|=true)|--replicas[= ]0\b|"replicas": ?0\b"#;
            RegexBuilder::new(&format!("{verbs}|{flags}")).unicode(false).build().ok()
        });
        self.destructive.unwrap_or_else(|| {
            let words = self.run.literal_text();
            let is_trial = words.contains("--dry-run") || words.contains(" can-i ");
            !is_trial && HARMFUL.as_ref().is_some_and(|harmful| harmful.is_match(words.as_bytes()))
        })
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let texts = [&self.run].into_iter().chain(&self.note).chain(self.fill.values());
        self.when.iter().chain(&self.shared).chain(texts.flat_map(Template::expressions))
    }

    /// A step written as one string, whose closing shell comment is its note.
    fn of_line(line: &str) -> Self {
        let (run, note) = Template::from(line.to_owned()).split_comment();
        Self { run, shared: None, when: None, note, fill: BTreeMap::new(), destructive: None }
    }
}

/// By hand, because an untagged enum would hide which key is misspelt.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct LineOrMap;

        impl<'de> Visitor<'de> for LineOrMap {
            type Value = Step;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a command, or a map with `run`")
            }

            fn visit_str<E: de::Error>(self, line: &str) -> Result<Step, E> {
                Ok(Step::of_line(line))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Step, A::Error> {
                Step::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_any(LineOrMap)
    }
}
