//! What does not depend on `object` is worked out once, so that a rule may scan a list without becoming quadratic.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::scope::{Outcome, Scope};
use super::syntax::Term;

/// For one run of a rule: by the address of some part of it, an outcome and the words that decided it.
pub(crate) type Memo<'a> = RefCell<FxHashMap<*const (), (Outcome<'a>, Vec<String>)>>;

impl<'a> Scope<'a> {
    pub(crate) fn once<T>(&self, part: &'a T, work: impl FnOnce() -> Outcome<'a>) -> Outcome<'a> {
        let key = std::ptr::from_ref(part).cast();
        let known = self.memo.borrow().get(&key).cloned();
        let (outcome, words) = known.unwrap_or_else(|| {
            let earlier = self.deciding_words.take();
            let found = (work(), self.deciding_words.replace(earlier));
            self.memo.borrow_mut().insert(key, found.clone());
            found
        });
        words.iter().for_each(|words| self.decided_by(words));
        outcome
    }
}

impl Term {
    /// Marks the largest parts that call a function but use no variable from outside.
    pub(super) fn with_sharing(mut self) -> Self {
        if self.calls() && self.is_closed(&mut Vec::new()) {
            return Self::Shared(Box::new(self));
        }
        for part in self.parts_mut() {
            *part = std::mem::replace(part, Self::Null).with_sharing();
        }
        self
    }

    fn calls(&mut self) -> bool {
        matches!(self, Self::Call(..)) || self.parts_mut().into_iter().any(Self::calls)
    }

    fn is_closed(&mut self, bound: &mut Vec<String>) -> bool {
        match self {
            Self::Variable(name) => bound.contains(name),
            Self::Loop(looped) => {
                let range_is_closed = looped.range.is_closed(bound);
                bound.push(looped.variable.clone());
                let is_closed = range_is_closed && looped.body.is_closed(bound);
                bound.pop();
                is_closed
            }
            _ => self.parts_mut().into_iter().all(|part| part.is_closed(bound)),
        }
    }

    fn parts_mut(&mut self) -> Vec<&mut Self> {
        match self {
            Self::Null
            | Self::Bool(_)
            | Self::Int(_)
            | Self::Float(_)
            | Self::Text(_)
            | Self::Variable(_) => Vec::new(),
            Self::Field(term, _) | Self::Has(term) | Self::Not(term) | Self::Shared(term) => {
                vec![term]
            }
            Self::List(terms)
            | Self::First(terms)
            | Self::Call(_, terms)
            | Self::Logic { operands: terms, .. } => terms.iter_mut().collect(),
            Self::Choice(terms) => terms.iter_mut().collect(),
            Self::Binary(_, terms) => terms.iter_mut().collect(),
            Self::Map(entries) => {
                entries.iter_mut().flat_map(|(key, value)| [key, value]).collect()
            }
            Self::Loop(looped) => vec![&mut looped.range, &mut looped.body],
        }
    }
}
