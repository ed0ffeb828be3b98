//! Which node wrote each line of a journal that merges several.

use rustc_hash::FxHashMap;

use super::line::Line;

/// Several times the largest supported cluster; a file with more is no journal.
const MOST_HOSTS: usize = 5000;

/// Numbers the nodes from 1 as they appear. Lines of no known node belong to 0.
#[derive(Default)]
pub(super) struct Hosts {
    numbers: FxHashMap<Vec<u8>, usize>,
    /// The offsets at which the writer changes, and to whom.
    turns: Vec<(u64, usize)>,
}

impl Hosts {
    /// Notes who wrote a line. One that names no node goes on from the line before.
    pub(super) fn note(&mut self, offset: u64, line: Line) -> usize {
        let current = self.turns.last().map_or(0, |&(_, number)| number);
        let Some(name) = line.host() else { return current };
        let number = match self.numbers.get(name) {
            Some(&number) => number,
            None if self.numbers.len() == MOST_HOSTS => 0,
            None => {
                let number = self.numbers.len() + 1;
                self.numbers.insert(name.to_vec(), number);
                number
            }
        };
        if number != current {
            self.turns.push((offset, number));
        }
        number
    }

    pub(super) fn writer_at(&self, offset: u64) -> usize {
        self.turns[..self.turns.partition_point(|&(start, _)| start <= offset)]
            .last()
            .map_or(0, |&(_, number)| number)
    }

    pub(super) fn forget_before(&mut self, offset: u64) {
        let stale = self.turns.partition_point(|&(start, _)| start <= offset);
        self.turns.drain(..stale.saturating_sub(1));
    }

    /// The nodes' names, by number.
    pub(super) fn names(&self) -> Vec<Option<String>> {
        let mut names = vec![None; self.numbers.len() + 1];
        for (name, &number) in &self.numbers {
            names[number] = Some(super::window::clean(name));
        }
        names
    }
}
