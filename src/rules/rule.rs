//! A rule as its file spells it. `docs/rules.md` explains each key, and the comments here are what an editor shows.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_with::{As, Map, OneOrMany, Same};

use super::examples::Examples;
use super::expression::{Expression, Template};
use super::site::Additions;
use super::step::{Step, Verify};
use super::{Class, Confidence, Severity, Verdict, schema};
use crate::logs::{PatternId, Scope};

/// An article, a matcher and its tests.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "mgtriage rule")]
pub(crate) struct Rule {
    /// The version of this syntax.
    #[serde(default = "first_format")]
    #[schemars(extend("const" = 1))]
    pub format: u32,
    /// area.fault. The area is also a tag.
    #[schemars(regex(pattern = r"^[a-z0-9-]+(\.[a-z0-9-]+)+$"))]
    pub id: String,
    /// The fault in a line, without names.
    pub title: String,
    pub severity: Severity,
    pub confidence: Confidence,
    /// More names for --only and --skip.
    #[serde(default)]
    tags: Vec<String>,
    /// The kind of fault, which says what it can explain.
    #[serde(rename = "is")]
    pub class: Class,
    /// Classes that it can produce beyond those that its own can.
    #[serde(default)]
    pub causes: Vec<Class>,
    /// Ids of rules that it replaces on the same subject.
    #[serde(default)]
    pub supersedes: Vec<String>,
    /// Set on the rules that run only for --update-to.
    pub verdict: Option<Verdict>,

    /// What `object` is: Kind.group, a list of kinds, custom, any or cluster.
    #[serde(rename = "for", deserialize_with = "As::<OneOrMany<Same>>::deserialize")]
    #[schemars(schema_with = "schema::kinds")]
    pub kinds: Vec<String>,
    /// A list. The rule runs for each `item` of it.
    pub each: Option<Expression>,
    /// Named patterns for hits().
    #[serde(default, deserialize_with = "As::<Map<Same, Same>>::deserialize")]
    #[schemars(with = "BTreeMap<String, LogPattern>")]
    pub logs: Vec<(String, LogPattern)>,
    /// Named values. Each may use those above it.
    #[serde(rename = "let", default, deserialize_with = "As::<Map<Same, Same>>::deserialize")]
    #[schemars(with = "BTreeMap<String, Expression>")]
    pub lets: Vec<(String, Expression)>,
    /// Clauses that must all be true, the cheapest first. A rule with `each` may have none.
    #[serde(default)]
    pub when: Vec<Expression>,
    /// Clauses that each clear the rule.
    #[serde(default)]
    pub unless: Vec<Expression>,
    /// Other grades. The first entry that applies wins.
    #[serde(default)]
    pub adjust: Vec<Adjustment>,
    /// Other classes. The first entry that applies wins.
    #[serde(default)]
    pub classify: Vec<Classification>,

    /// Matches with the same value make one finding.
    pub group: Option<Expression>,
    /// What is at fault, the main one first.
    #[serde(default)]
    pub subjects: Vec<Expression>,
    /// What suffers. Findings about these become its effects.
    #[serde(default)]
    pub affects: Vec<Expression>,
    /// Regular expressions that the evidence of its effects matches.
    #[serde(default)]
    pub echoes: Vec<Template>,
    /// The evidence, best first.
    pub cite: Vec<Expression>,
    /// When it began.
    pub since: Option<Expression>,

    /// What is wrong in this cluster.
    pub summary: Template,
    /// What happens, and why.
    pub explanation: String,
    /// The releases in which it happens.
    pub versions: Option<String>,
    /// The fix.
    pub remedy: Template,
    /// The steps of the fix, in order.
    #[serde(default)]
    #[schemars(schema_with = "schema::steps")]
    pub commands: Vec<Step>,
    /// What the fix destroys or interrupts.
    pub warning: Option<Template>,
    pub verify: Option<Verify>,
    /// Commands that gather data which could change the answer.
    #[serde(default)]
    #[schemars(schema_with = "schema::steps")]
    pub collect: Vec<Step>,
    /// Links. Use only addresses that you have seen.
    #[serde(default)]
    pub references: Vec<Link>,

    // Absent from the compiled form of a built-in rule.
    #[schemars(with = "Examples")]
    pub tests: Option<Examples>,
    #[serde(skip)]
    pub origin: Origin,
    #[serde(skip)]
    pub site: Additions,
    /// The id of its first log pattern in the set's scan plan.
    #[serde(skip)]
    pub(super) first_pattern: usize,
}

/// The file that a rule, a library or a site's settings came from.
#[derive(Clone, Default)]
pub(crate) struct Origin {
    pub file: String,
    pub text: Cow<'static, str>,
    pub is_built_in: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LogPattern {
    /// A regular expression that holds a literal stretch.
    #[serde(default)]
    pub pattern: String,
    /// In place of `pattern`, the name of one of the library's.
    #[serde(rename = "use")]
    pub shared: Option<String>,
    /// A glob.
    namespace: Option<String>,
    /// A glob.
    pod: Option<String>,
    /// A glob.
    container: Option<String>,
    /// A node's journal, or dmesg.
    unit: Option<String>,
}

/// Another grade for the matches that meet a test.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adjustment {
    pub when: Expression,
    pub severity: Option<Severity>,
    pub confidence: Option<Confidence>,
    pub verdict: Option<Verdict>,
}

/// Another class for the matches that meet a test.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Classification {
    pub when: Expression,
    #[serde(rename = "is")]
    pub class: Class,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Link {
    pub title: Template,
    pub url: Template,
    /// For an article that fits only some matches.
    pub when: Option<Expression>,
    /// For the site's own staff. A comment for the customer leaves it out.
    #[serde(default)]
    pub internal: bool,
}

impl Rule {
    pub(crate) const FORMAT: u32 = 1;

    /// Its area, which is the first part of its id, and its own tags.
    pub(crate) fn tags(&self) -> impl Iterator<Item = &str> {
        self.id.split('.').take(1).chain(self.tags.iter().map(String::as_str))
    }

    /// Whether this is its id or one of its tags.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        self.id == name || self.tags().any(|tag| tag == name)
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

    /// Takes the library's regular expression, and its choice of logs wherever this one makes none.
    pub(super) fn inherit(&mut self, shared: &Self) {
        self.pattern.clone_from(&shared.pattern);
        for (own, shared) in [
            (&mut self.namespace, &shared.namespace),
            (&mut self.pod, &shared.pod),
            (&mut self.container, &shared.container),
            (&mut self.unit, &shared.unit),
        ] {
            *own = own.take().or_else(|| shared.clone());
        }
    }
}

impl Link {
    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.when.iter().chain(self.title.expressions()).chain(self.url.expressions())
    }
}

fn first_format() -> u32 {
    1
}
