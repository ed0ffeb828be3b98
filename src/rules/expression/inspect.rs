//! Looks inside an expression for a rule's author: the values that it saw, and the paths that it never found.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::scope::{Bound, Outcome};
use super::term::{Operator, Term};
use super::{Expression, Halt, Scope, Value};

/// The field accesses that have found a value, each known by the address of its term.
#[derive(Default)]
pub(crate) struct Reached(FxHashSet<usize>);

impl Reached {
    pub(super) fn insert(&mut self, term: &Term) {
        self.0.insert(std::ptr::from_ref(term).addr());
    }

    pub(crate) fn extend(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    fn contains(&self, term: &Term) -> bool {
        self.0.contains(&std::ptr::from_ref(term).addr())
    }
}

/// A field access as it is written, such as `object.spec.paused`.
pub(crate) struct Path {
    pub text: String,
    pub is_reached: bool,
}

/// A part of an expression, and what it came to.
pub(crate) struct Observation<'a> {
    pub part: String,
    pub outcome: Result<Value<'a>, Halt>,
    /// For a missing field, the keys of the last map on the way to it.
    pub keys: Vec<String>,
}

impl Expression {
    /// Every whole path in it: `a.b.c`, but not its beginning `a.b`.
    pub(crate) fn paths(&self, reached: &Reached) -> Vec<Path> {
        let terms = self.term().map(Term::tree).unwrap_or_default();
        let beginnings = terms.iter().filter_map(|term| Some(term.as_field()?.0)).collect_vec();
        let is_whole = |term: &&&Term| {
            term.as_field().is_some()
                && !beginnings.iter().any(|other| std::ptr::eq(*other, **term))
        };
        let path = |term: &&Term| Path { text: brief(term), is_reached: reached.contains(term) };
        terms.iter().filter(is_whole).map(path).collect()
    }

    /// The fields, variables and look-ups that its answer rests on. A loop shows its first item.
    pub(crate) fn observe<'a>(&'a self, scope: &Scope<'a>) -> Vec<Observation<'a>> {
        let observations = self.term().map(|term| scope.observe(term, None)).unwrap_or_default();
        observations.into_iter().unique_by(|observation| observation.part.clone()).collect()
    }
}

/// A path, with `…` in place of a long expression that it starts from.
fn brief(term: &Term) -> String {
    const LONGEST: usize = 60;
    let starts = std::iter::successors(Some(term), |term| Some(term.as_field()?.0));
    let (whole, start) = (term.to_string(), starts.last().unwrap_or(term).to_string());
    if start.len() > LONGEST { whole.replacen(&start, "…", 1) } else { whole }
}

impl<'a> Scope<'a> {
    fn observe(&self, term: &'a Term, bound: Option<&Bound<'a, '_>>) -> Vec<Observation<'a>> {
        let below = || term.parts().into_iter().flat_map(|part| self.observe(part, bound));
        let outcome = self.run(term, bound);
        let is_test = matches!(outcome, Ok(Value::Bool(_)));
        let itself = |outcome: Outcome<'a>| {
            let is_missing = matches!(outcome, Ok(Value::Missing));
            let keys = if is_missing { self.keys_before(term, bound) } else { Vec::new() };
            Observation { part: brief(term), outcome, keys }
        };
        match term {
            Term::Variable(_) | Term::Field(..) | Term::Binary(Operator::Index, _) => {
                vec![itself(outcome)]
            }
            Term::Loop(looped) => {
                let items = self.run(&looped.range, bound).unwrap_or_default().items();
                let inside = items.first().into_iter().flat_map(|value| {
                    let bound = Bound { name: &looped.variable, value, outer: bound };
                    self.observe(&looped.body, Some(&bound))
                });
                self.observe(&looped.range, bound).into_iter().chain(inside).collect()
            }
            Term::Call(..) | Term::Named(..) if is_test => {
                std::iter::once(itself(outcome)).chain(below()).collect()
            }
            Term::Call(..) | Term::Named(..) => vec![itself(outcome)],
            _ => below().collect(),
        }
    }

    fn keys_before(&self, term: &'a Term, bound: Option<&Bound<'a, '_>>) -> Vec<String> {
        let holders = std::iter::successors(Some(term), |term| Some(term.as_field()?.0)).skip(1);
        let last = holders.filter_map(|holder| self.run(holder, bound).ok()).find(Value::exists);
        let map = match last.unwrap_or_default() {
            Value::Object(object) => Value::node(object, object.root()),
            other => other,
        };
        if map.is_map() { map.items().iter().map(Value::to_string).collect() } else { Vec::new() }
    }
}
