//! The language of rules: CEL, parsed by the `cel` crate and run over the cluster's own text.
//!
//! An [`Expression`] is evaluated in a [`Scope`] to a [`Value`], and a [`Template`] puts values into
//! text. The evaluator is ours because rules need three things that CEL's does not give: a value that
//! remembers its file and line, a missing field that is no error, and "not collected" as a third answer.

mod evaluate;
mod scope;
mod sharing;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod value;

use std::sync::OnceLock;

use serde::Deserialize;

pub(crate) use scope::{Halt, Outcome, Scope, World};
pub(crate) use sharing::Memo;
pub(crate) use template::{Filled, Template};
pub(crate) use value::{Line, Value};

/// Parsed on first use, so that a run pays only for the clauses that it reaches.
#[derive(Deserialize)]
#[serde(from = "String")]
pub(crate) struct Expression {
    source: String,
    term: OnceLock<Result<syntax::Term, String>>,
}

impl From<String> for Expression {
    fn from(source: String) -> Self {
        Self { source, term: OnceLock::new() }
    }
}

impl Expression {
    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn check(&self, variables: &[&str]) -> Result<(), String> {
        self.term()?.check(&mut variables.to_vec())
    }

    pub(crate) fn evaluate<'a>(&'a self, scope: &Scope<'a>) -> Outcome<'a> {
        scope.run(self.term().map_err(Halt::Error)?, None).map_err(|halt| self.blame(halt))
    }

    pub(crate) fn holds<'a>(&'a self, scope: &Scope<'a>) -> Result<bool, Halt> {
        evaluate::truth(&self.evaluate(scope)?).map_err(|halt| self.blame(halt))
    }

    /// For the parts of a finding that it can do without: what was not collected is left out.
    pub(crate) fn or_missing<'a>(&'a self, scope: &Scope<'a>) -> Result<Value<'a>, String> {
        self.evaluate(scope).or_else(|halt| halt.into_mistake().map_or(Ok(Value::Missing), Err))
    }

    fn term(&self) -> Result<&syntax::Term, String> {
        self.term.get_or_init(|| syntax::parse(&self.source)).as_ref().map_err(Clone::clone)
    }

    fn blame(&self, halt: Halt) -> Halt {
        match halt {
            Halt::Error(message) if !message.contains(", in `") => {
                Halt::Error(format!("{message}, in `{}`", self.source.trim()))
            }
            other => other,
        }
    }
}
