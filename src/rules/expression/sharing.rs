//! What does not depend on `object`, or only on its namespace, is worked out once. So a rule may scan a
//! list without becoming quadratic.

use std::borrow::Cow;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Reached;
use super::scope::{Outcome, Scope};
use super::term::{Operator, Term};

/// The address of some part of the rule, and the namespace that it was worked out for.
type Key<'a> = (*const (), Option<Cow<'a, str>>);

/// An outcome, and the words that decided it.
type Known<'a> = (Outcome<'a>, Vec<String>);

/// What one run of a rule keeps from object to object.
#[derive(Default)]
pub(crate) struct Memo<'a> {
    known: RefCell<FxHashMap<Key<'a>, Known<'a>>>,
    /// Kept only while a rule is tested.
    pub(super) reached: Option<RefCell<Reached>>,
}

impl Memo<'_> {
    /// One that also notes which paths found a value.
    pub(crate) fn tracing() -> Self {
        Self { reached: Some(RefCell::default()), ..Self::default() }
    }

    pub(crate) fn take_reached(&self) -> Reached {
        self.reached.as_ref().map(RefCell::take).unwrap_or_default()
    }
}

impl<'a> Scope<'a> {
    pub(crate) fn once<T>(&self, part: &'a T, work: impl FnOnce() -> Outcome<'a>) -> Outcome<'a> {
        self.once_in(None, part, work)
    }

    pub(super) fn once_in<T>(
        &self,
        namespace: Option<Cow<'a, str>>,
        part: &'a T,
        work: impl FnOnce() -> Outcome<'a>,
    ) -> Outcome<'a> {
        let key = (std::ptr::from_ref(part).cast(), namespace);
        let known = self.memo.known.borrow().get(&key).cloned();
        let (outcome, words) = known.unwrap_or_else(|| {
            let earlier = self.deciding_words.take();
            let found = (work(), self.deciding_words.replace(earlier));
            self.memo.known.borrow_mut().insert(key, found.clone());
            found
        });
        words.iter().for_each(|words| self.decided_by(words));
        outcome
    }
}

impl Term {
    /// Marks a call, a loop or a joined list that uses no variable from outside itself.
    pub(super) fn shared_if_closed(self) -> Self {
        let is_work = matches!(
            self,
            Self::Call(..) | Self::Named(..) | Self::Loop(_) | Self::Binary(Operator::Add, _)
        );
        let is_scan = matches!(self, Self::Named(..) | Self::Loop(_))
            || matches!(self, Self::Call(function, _) if function.signature.starts_with("list("));
        if is_work && self.is_closed(&mut Vec::new(), false) {
            Self::Shared(Box::new(self))
        } else if is_scan && self.is_closed(&mut Vec::new(), true) {
            Self::SharedInNamespace(Box::new(self))
        } else {
            self
        }
    }

    fn is_namespace_of_object(&self) -> bool {
        let Self::Call(function, arguments) = self else { return false };
        function.signature.starts_with("ns(")
            && matches!(&arguments[..], [Self::Variable(name)] if name == "object")
    }

    fn is_closed<'t>(&'t self, bound: &mut Vec<&'t str>, in_namespace: bool) -> bool {
        match self {
            _ if in_namespace && self.is_namespace_of_object() => true,
            Self::Variable(name) => bound.contains(&name.as_str()),
            Self::Shared(_) => true,
            Self::Loop(looped) => {
                let range_is_closed = looped.range.is_closed(bound, in_namespace);
                bound.push(&looped.variable);
                let is_closed = range_is_closed && looped.body.is_closed(bound, in_namespace);
                bound.pop();
                is_closed
            }
            _ => self.parts().into_iter().all(|part| part.is_closed(bound, in_namespace)),
        }
    }
}
