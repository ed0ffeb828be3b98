//! Dozens of rules open with the same call of the library, such as `waitingForImage(object)`, and for nearly
//! every object it comes to nothing. That is remembered from one rule to the next.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Outcome, Scope, Value};
use crate::cluster::Object;
use crate::rules::Library;

const UNKNOWN: u8 = 0;
const FALSE: u8 = 1;
const MISSING: u8 = 2;
const EMPTY: u8 = 3;

/// By a definition's position in the library, and then an object's in the cluster.
pub(crate) struct Negatives(Box<[OnceLock<Box<[AtomicU8]>>]>);

impl Negatives {
    pub(crate) fn new(library: &Library) -> Self {
        Self(library.definitions().map(|_| OnceLock::new()).collect())
    }
}

impl<'a> Scope<'a> {
    /// `work` calls the definition at this position with the object alone.
    pub(super) fn unless_negative(
        &self,
        definition: usize,
        object: &Object,
        work: impl FnOnce() -> Outcome<'a>,
    ) -> Outcome<'a> {
        let cells = || self.world.model.objects().iter().map(|_| UNKNOWN.into()).collect();
        let cell = self.world.negatives.0[definition].get_or_init(cells).get(object.position());
        // A rule's test must see every path that is read.
        let Some(cell) = cell.filter(|_| self.memo.reached.is_none()) else { return work() };
        match cell.load(Relaxed) {
            FALSE => return Ok(Value::Bool(false)),
            MISSING => return Ok(Value::Missing),
            EMPTY => return Ok(Value::List([].into())),
            _ => {}
        }
        let words = self.deciding_words.borrow().len();
        let value = work()?;
        let negative = match &value {
            Value::Bool(false) => FALSE,
            Value::Missing => MISSING,
            Value::List(items) if items.is_empty() => EMPTY,
            _ => return Ok(value),
        };
        cell.store(negative, Relaxed);
        // The rule that comes first must not differ from those that follow.
        self.deciding_words.borrow_mut().truncate(words);
        Ok(value)
    }
}
