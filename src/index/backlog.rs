//! Work that waits between the thread that decompresses and the workers.
//!
//! That thread counts as one of the threads, and takes a share when the others fall behind. One more
//! worker would instead push it off its core, and everything waits for it.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) struct Backlog<T>(Mutex<State<T>>);

struct State<T> {
    waiting: VecDeque<T>,
    idle_workers: usize,
}

impl<T> Backlog<T> {
    pub(super) fn new(workers: usize) -> Self {
        Self(Mutex::new(State { waiting: VecDeque::new(), idle_workers: workers }))
    }

    /// True if the caller is to start a worker, which calls [`Self::oldest`] until that gives nothing.
    pub(super) fn add(&self, work: T) -> bool {
        let mut state = self.lock();
        state.waiting.push_back(work);
        let starts_one = state.idle_workers > 0;
        state.idle_workers -= usize::from(starts_one);
        starts_one
    }

    pub(super) fn oldest(&self) -> Option<T> {
        let mut state = self.lock();
        let work = state.waiting.pop_front();
        state.idle_workers += usize::from(work.is_none());
        work
    }

    /// For the thread that adds, in whose cache the newest still is. It passes over the last `unready`.
    pub(super) fn newest(&self, unready: usize) -> Option<T> {
        let waiting = &mut self.lock().waiting;
        waiting.remove(waiting.len().checked_sub(unready + 1)?)
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
