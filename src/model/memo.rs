//! Answers that are worked out when they are first asked for.

use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use crate::cluster::Object;

pub(super) struct PerObject<T>(OnceLock<Box<[OnceLock<T>]>>);

impl<T> PerObject<T> {
    /// `all` are neighbours in the cluster's table, such as its pods. An object outside them has no answer.
    pub(super) fn get(
        &self,
        all: &[Object],
        object: &Object,
        work: impl FnOnce() -> T,
    ) -> Option<&T> {
        let cells = self.0.get_or_init(|| all.iter().map(|_| OnceLock::new()).collect());
        let cell = cells.get(object.position().checked_sub(all.first()?.position())?)?;
        // Two threads may both do the work, but neither waits, so answers that need each other cannot deadlock.
        Some(cell.get().unwrap_or_else(|| {
            let answer = work();
            cell.get_or_init(|| answer)
        }))
    }
}

impl<T> Default for PerObject<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

/// For what is read out of a text that many objects repeat.
pub(super) struct PerText<T>(RwLock<FxHashMap<Box<str>, Arc<[T]>>>);

impl<T> PerText<T> {
    pub(super) fn get(&self, text: &str, work: impl FnOnce() -> Vec<T>) -> Arc<[T]> {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return Arc::clone(known);
        }
        let answer: Arc<[T]> = work().into();
        self.0
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(text.into(), Arc::clone(&answer));
        answer
    }
}

impl<T> Default for PerText<T> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}
