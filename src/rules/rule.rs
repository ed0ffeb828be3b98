//! A rule as its file spells it. `docs/rules.md` explains each key, and `docs/rule.schema.json` lists them.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::examples::Examples;
use super::expression::{Expression, Template};
use super::{Class, Confidence, Severity, Verdict};
use crate::logs::{PatternId, Scope};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rule {
    #[serde(default = "first_format")]
    pub format: u32,
    pub id: String,
    pub title: String,
    pub severity: Severity,
    pub confidence: Confidence,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(rename = "is")]
    pub class: Class,
    /// Classes that it can produce beyond those that its own can.
    #[serde(default)]
    pub causes: Vec<Class>,
    #[serde(default)]
    pub supersedes: Vec<String>,
    /// Set on the rules that run only for `--update-to`.
    pub verdict: Option<Verdict>,

    #[serde(rename = "for", deserialize_with = "one_or_many")]
    pub kinds: Vec<String>,
    pub each: Option<Expression>,
    #[serde(default, deserialize_with = "in_order")]
    pub logs: Vec<(String, LogPattern)>,
    #[serde(rename = "let", default, deserialize_with = "in_order")]
    pub lets: Vec<(String, Expression)>,
    pub when: Vec<Expression>,
    #[serde(default)]
    pub unless: Vec<Expression>,
    #[serde(default)]
    pub adjust: Vec<Adjustment>,
    #[serde(default)]
    pub classify: Vec<Classification>,

    pub group: Option<Expression>,
    #[serde(default)]
    pub subjects: Vec<Expression>,
    #[serde(default)]
    pub affects: Vec<Expression>,
    #[serde(default)]
    pub echoes: Vec<Template>,
    pub cite: Vec<Expression>,
    pub since: Option<Expression>,

    pub summary: Template,
    pub explanation: String,
    pub versions: Option<String>,
    pub remedy: Template,
    #[serde(default)]
    pub commands: Vec<Template>,
    pub warning: Option<Template>,
    #[serde(default)]
    pub collect: Vec<Template>,
    #[serde(default)]
    pub references: Vec<Link>,

    /// Absent from the compiled form of a built-in rule.
    pub tests: Option<Examples>,
    #[serde(skip)]
    pub origin: Origin,
    /// The id of its first log pattern in the set's scan plan.
    #[serde(skip)]
    pub(super) first_pattern: usize,
}

#[derive(Default)]
pub(crate) struct Origin {
    pub file: String,
    pub text: std::borrow::Cow<'static, str>,
    pub is_built_in: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LogPattern {
    pub pattern: String,
    namespace: Option<String>,
    pod: Option<String>,
    container: Option<String>,
    unit: Option<String>,
}

/// Another grade for the matches that meet a test. The first that applies wins.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adjustment {
    pub when: Expression,
    pub severity: Option<Severity>,
    pub confidence: Option<Confidence>,
    pub verdict: Option<Verdict>,
}

/// Another class for the matches that meet a test. The first that applies wins.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Classification {
    pub when: Expression,
    #[serde(rename = "is")]
    pub class: Class,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Link {
    pub title: Template,
    pub url: Template,
    /// For an article that fits only some matches.
    pub when: Option<Expression>,
}

impl Rule {
    pub(crate) const FORMAT: u32 = 1;

    /// Its area, which is the first part of its id, and its own tags.
    pub(crate) fn tags(&self) -> impl Iterator<Item = &str> {
        self.id.split('.').take(1).chain(self.tags.iter().map(String::as_str))
    }

    pub(crate) fn is_generic(&self) -> bool {
        self.tags().any(|tag| tag == "generic")
    }

    pub(super) fn pattern_id(&self, name: &str) -> Option<PatternId> {
        self.logs
            .iter()
            .position(|(known, _)| known == name)
            .map(|position| PatternId(self.first_pattern + position))
    }
}

impl LogPattern {
    pub(crate) fn scope(&self) -> Scope {
        let glob = |part: &Option<String>| part.clone().unwrap_or_else(|| "*".to_owned());
        match &self.unit {
            Some(unit) => Scope::Host { unit: unit.clone() },
            None => Scope::Container {
                namespace: glob(&self.namespace),
                pod: glob(&self.pod),
                container: glob(&self.container),
            },
        }
    }
}

fn first_format() -> u32 {
    1
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a kind or a list of kinds")]
    enum Kinds {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Kinds::deserialize(deserializer)? {
        Kinds::One(kind) => vec![kind],
        Kinds::Many(kinds) => kinds,
    })
}

/// A map in the order written, since a `let` may use those above it.
pub(super) fn in_order<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<(String, T)>, D::Error> {
    struct Entries<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
        type Value = Vec<(String, T)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map of names")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Entries(PhantomData))
}
