//! The language of rules: a dialect of CEL, run over the cluster's own text.
//!
//! An [`Expression`] is evaluated in a [`Scope`] to a [`Value`], and a [`Template`] puts values into
//! text. The evaluator is ours because rules need three things that CEL's does not give: a value that
//! remembers its file and line, a missing field that is no error, and "not collected" as a third answer.

mod check;
mod display;
mod evaluate;
mod inspect;
mod line;
mod negatives;
mod scope;
mod sharing;
mod syntax;
mod template;
mod term;
#[cfg(test)]
mod tests;
mod tokens;
mod value;

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use self::term::Term;
use super::{Library, Mistake, Step};

pub(crate) use inspect::{Observation, Reached};
pub(crate) use line::Line;
pub(crate) use negatives::Negatives;
pub(crate) use scope::{Halt, Outcome, Scope, World};
pub(crate) use sharing::Memo;
pub(crate) use template::{Filled, Template};
pub(crate) use value::Value;

/// An expression, in a dialect of CEL.
#[derive(Deserialize, JsonSchema)]
#[serde(from = "String")]
#[schemars(with = "String")]
pub(crate) struct Expression {
    source: String,
    /// Parsed on first use, so that a run pays only for the clauses that it reaches.
    term: OnceLock<Result<Term, Mistake>>,
}

impl From<String> for Expression {
    fn from(source: String) -> Self {
        Self { source, term: OnceLock::new() }
    }
}

impl Clone for Expression {
    fn clone(&self) -> Self {
        self.source.clone().into()
    }
}

impl Expression {
    /// One that always comes to this text.
    pub(super) fn literal(text: &str) -> Self {
        Self { source: format!("r'{text}'"), term: Ok(Term::Text(text.to_owned())).into() }
    }

    pub(super) fn invalid(source: &str, mistake: Mistake) -> Self {
        Self { source: source.to_owned(), term: Err(mistake).into() }
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(super) fn check(&self, variables: &[&str], library: &Library) -> Result<(), Mistake> {
        self.term()?.check(&mut variables.to_vec(), library)
    }

    /// The names of the library's expressions that it calls.
    pub(super) fn named_calls(&self) -> Vec<&str> {
        let terms = self.term().map(Term::tree).unwrap_or_default().into_iter();
        terms.filter_map(|term| Some(term.as_named()?.0)).collect()
    }

    /// The name that it calls, if it is one call of the library and nothing else.
    pub(super) fn as_named_call(&self) -> Option<&str> {
        Some(self.term().ok()?.as_named()?.0)
    }

    /// The library's steps that this expression calls, and the scope in which their parameters have values.
    pub(crate) fn steps<'a>(
        &'a self,
        scope: &Scope<'a>,
    ) -> Result<(&'a [Step], Scope<'a>), Mistake> {
        let call = self.term()?.as_named();
        let (name, terms) = call.ok_or(Mistake::Unsupported("`use` calls a list of steps"))?;
        let list = scope.world.rules.library().find(name, terms.len())?;
        let mut inner =
            Scope::new(scope.world, scope.rule, Value::Missing, Value::Missing, scope.memo.clone());
        for (parameter, term) in list.parameters.iter().zip(terms) {
            inner.arguments.push((parameter, scope.run(term, None)));
        }
        Ok((&list.steps, inner))
    }

    pub(crate) fn evaluate<'a>(&'a self, scope: &Scope<'a>) -> Outcome<'a> {
        scope.run(self.term()?, None).map_err(|halt| self.blame(halt))
    }

    pub(crate) fn holds<'a>(&'a self, scope: &Scope<'a>) -> Result<bool, Halt> {
        evaluate::truth(&self.evaluate(scope)?).map_err(|halt| self.blame(halt))
    }

    /// For a test that chooses between parts of a finding: what was not collected counts as false.
    pub(crate) fn is_true<'a>(&'a self, scope: &Scope<'a>) -> Result<bool, Mistake> {
        self.holds(scope).or_else(|halt| halt.into_mistake().map_or(Ok(false), Err))
    }

    /// For the parts of a finding that it can do without: what was not collected is left out.
    pub(crate) fn or_missing<'a>(&'a self, scope: &Scope<'a>) -> Result<Value<'a>, Mistake> {
        self.evaluate(scope).or_else(|halt| halt.into_mistake().map_or(Ok(Value::Missing), Err))
    }

    fn term(&self) -> Result<&Term, Mistake> {
        self.term.get_or_init(|| syntax::parse(&self.source)).as_ref().map_err(Clone::clone)
    }

    fn blame(&self, halt: Halt) -> Halt {
        match halt {
            Halt::Error(mistake) => Halt::Error(mistake.within(&self.source)),
            gap => gap,
        }
    }
}
