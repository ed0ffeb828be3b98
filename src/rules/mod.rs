//! Rule files, compiled and run.
//!
//! A [`Rule`] is one YAML file: an article, a matcher and its tests. A [`RuleSet`] holds those of one
//! run and makes the scan plan for their log patterns. Running a rule gives a scope for each match,
//! from which `diagnose` words a finding, and a [`Gap`] for each thing that it could not look at.

mod class;
mod examples;
mod expression;
mod functions;
mod gap;
mod grade;
mod matching;
mod rule;
mod set;
mod validate;

pub(crate) use class::Class;
pub(crate) use examples::Example;
pub(crate) use expression::{Expression, Filled, Halt, Line, Scope, Template, Value, World};
pub(crate) use functions::{regex, runbook};
pub(crate) use gap::Gap;
pub use grade::Severity;
pub(crate) use grade::{Confidence, Verdict};
pub(crate) use matching::Ending;
pub(crate) use rule::{Origin, Rule};
pub(crate) use set::RuleSet;
pub(crate) use validate::RuleError;
