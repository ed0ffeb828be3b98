//! A rule's matches as findings that have no place in a tree yet.
//!
//! `grading` gives each [`Match`] its subjects and grades. Of a group of them, `reasoning` makes the
//! [`Fault`] that the engine works with, and `wording` the [`Finding`] that is printed.

mod grading;
mod reasoning;
mod wording;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::grading::{Match, grade};
use super::{Fault, Finding};
use crate::order::Order;
use crate::rules::{Confidence, Mistake, Rule, Scope, Severity, Value, Verdict};

pub(super) const MOST_EVIDENCE: usize = 6;
/// Of a group of matches, so many are quoted and read.
const QUOTED_MATCHES: usize = 3;

pub(crate) struct Draft {
    pub fault: Fault,
    /// Its `subjects` are not yet cut to length.
    pub finding: Finding,
    pub verdict: Option<Verdict>,
    /// How sure its rule is before any adjustment.
    pub rule_confidence: Confidence,
    /// The ids of the rules that it replaces.
    pub supersedes: Vec<String>,
    /// The first expression of its summary or remedy that had no value.
    pub hole: Option<String>,
}

/// Matches with one `group`, or else with one main subject, make one finding.
pub(crate) fn drafts<'a>(rule: &'a Rule, scopes: Vec<Scope<'a>>) -> Result<Vec<Draft>, Mistake> {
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
        groups
            .entry((graded.severity == Severity::Info, graded.tense, key))
            .or_default()
            .push(graded);
    }
    let mut drafts: Vec<Draft> =
        groups.into_values().map(|matches| draft(rule, matches)).try_collect()?;
    // Two findings of one rule on one subject still need ids of their own.
    let mut seen = FxHashMap::<String, usize>::default();
    for draft in &mut drafts {
        let earlier =
            seen.entry(draft.finding.id.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *earlier > 1 {
            draft.finding.id += &format!("-{earlier}");
        }
    }
    Ok(drafts)
}

fn draft<'a>(rule: &'a Rule, mut matches: Vec<Match<'a>>) -> Result<Draft, Mistake> {
    matches.order_by_key(|found| {
        Reverse((found.verdict, found.severity, !found.is_application, found.confidence))
    });
    let objects = matches.iter().map(|found| found.scope.object.clone());
    matches[0].scope.siblings = objects.dedup_by(Value::equals).collect();
    let fault = reasoning::fault(&matches)?;
    let (finding, hole) = wording::finding(&matches, &fault)?;
    Ok(Draft {
        fault,
        finding,
        verdict: matches[0].verdict,
        rule_confidence: rule.confidence,
        supersedes: rule.supersedes.clone(),
        hole,
    })
}

impl Draft {
    pub(super) fn is_info(&self) -> bool {
        self.finding.severity == Severity::Info
    }
}
