//! A rule's matches, merged and worded as findings that have no place in a tree yet.
//!
//! `grading` gives each [`Match`] its subjects and grades, and `wording` makes a group of them one [`Draft`].

mod grading;
mod wording;

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;

use self::grading::{Match, grade};
use self::wording::merge;
use super::Finding;
use crate::cluster::ObjectRef;
use crate::rules::{Class, Mistake, Rule, Scope, Severity, Value, Verdict};

pub(super) const MOST_EVIDENCE: usize = 6;

pub(crate) struct Draft<'r> {
    pub rule: &'r Rule,
    /// Its `subjects` are not yet cut to length.
    pub finding: Finding,
    pub class: Class,
    pub verdict: Option<Verdict>,
    /// The subjects of the findings that it superseded.
    pub inherited: Vec<ObjectRef>,
    /// Their classes. It can cause whatever they could.
    pub inherited_classes: Vec<Class>,
    /// What the rule says suffers from it.
    pub affects: Vec<ObjectRef>,
    /// Patterns that the evidence of its effects matches.
    pub echoes: Vec<String>,
    /// Each piece of evidence in full.
    pub words: Vec<String>,
    /// When it began, if that is known well enough to rule a cause out.
    pub onset: Option<Timestamp>,
    /// It lies within one application's namespace.
    pub is_confined: bool,
    /// The first expression of its summary or remedy that had no value.
    pub hole: Option<String>,
}

/// Matches with one `group`, or else with one chief subject, make one finding.
pub(crate) fn drafts<'a>(
    rule: &'a Rule,
    scopes: Vec<Scope<'a>>,
) -> Result<Vec<Draft<'a>>, Mistake> {
    let mut groups = BTreeMap::<_, Vec<Match>>::new();
    for scope in scopes {
        let key = rule
            .group
            .as_ref()
            .map(|group| group.or_missing(&scope))
            .transpose()?
            .filter(Value::exists);
        let graded = grade(scope)?;
        let key = key.map_or_else(|| graded.subjects[0].to_string(), |key| key.to_string());
        groups.entry((graded.severity == Severity::Info, key)).or_default().push(graded);
    }
    let mut drafts: Vec<Draft> =
        groups.into_values().map(|matches| merge(rule, matches)).try_collect()?;
    // Two findings of one rule on one subject still need ids of their own.
    let mut seen = BTreeMap::<String, usize>::new();
    for draft in &mut drafts {
        let earlier =
            seen.entry(draft.finding.id.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *earlier > 1 {
            draft.finding.id += &format!("-{earlier}");
        }
    }
    Ok(drafts)
}

impl Draft<'_> {
    pub(super) fn chief(&self) -> &ObjectRef {
        &self.finding.subjects[0]
    }

    pub(super) fn subjects(&self) -> impl Iterator<Item = &ObjectRef> {
        self.finding.subjects.iter().chain(&self.inherited)
    }

    pub(super) fn can_cause(&self, effect: &Self) -> bool {
        let produces = |class| {
            let mut own = self.inherited_classes.iter().chain([&self.class]);
            own.any(|own| own.can_cause(class)) || self.rule.causes.contains(&class)
        };
        // What a relay is about does not stop it from passing on another's fault.
        produces(effect.class) || produces(effect.rule.class)
    }

    pub(super) fn is_info(&self) -> bool {
        self.finding.severity == Severity::Info
    }
}
