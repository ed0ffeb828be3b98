//! Rule files, compiled and run.
//!
//! A [`Rule`] is one YAML file: an article, a matcher and its tests. A [`RuleSet`] holds those of one
//! run and makes the scan plan for their log patterns; its [`Library`] holds what they share.
//! Running a rule gives a scope for each match,
//! from which `diagnose` words a finding, and a [`Gap`] for each thing that it could not look at.

mod articles;
mod class;
mod examples;
mod expression;
mod functions;
mod gap;
mod grade;
mod library;
mod matching;
mod mistake;
mod rule;
mod schema;
mod set;
mod site;
mod step;
mod tested;
mod validate;

pub(crate) use class::{Class, Sort};
pub(crate) use examples::{Example, ExampleError, Examples};
pub(crate) use expression::{
    Expression, Filled, Halt, Line, Memo, Negatives, Observation, Reached, Scope, Template, Value,
    World,
};
pub(crate) use functions::{regex, runbook};
pub(crate) use gap::Gap;
pub use grade::{Confidence, Severity, Verdict};
pub(crate) use library::Library;
pub(crate) use matching::{Ending, Run};
pub(crate) use mistake::Mistake;
pub(crate) use rule::{Link, Origin, Rule};
pub(crate) use schema::rule_schema;
pub(crate) use set::RuleSet;
pub(crate) use step::{Step, Verify};
pub(crate) use validate::RuleError;
