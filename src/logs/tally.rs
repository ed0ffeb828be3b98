//! Tallies while they are being counted.

use regex::bytes::Regex;

use super::digest::{LogLine, Tally};
use super::history::History;
use super::window::{Extent, Mark, Window, clean};
use crate::text::{REDACTED, clip};

const MOST_COUNTERS: usize = 32;
/// So many seconds without a hit end a burst.
const PAUSE: i64 = 5 * 60;

/// Counters for lines of one pattern, told apart by a key; the most recently used comes last.
pub(super) struct Counters {
    counters: Vec<Counter>,
    /// A merged journal's lines are sorted as text, which puts April before March.
    order_by_time: bool,
    /// A hit after a pause starts a new counter, so that each burst has lines of its own to quote.
    in_bursts: bool,
}

pub(super) struct Counter {
    /// `None` once it counts for several keys.
    key: Option<u64>,
    pub(super) count: u64,
    first: Mark,
    last: Mark,
    history: History,
}

impl Counters {
    pub(super) fn new(order_by_time: bool) -> Counters {
        Counters { counters: Vec::new(), order_by_time, in_bursts: false }
    }

    pub(super) fn in_bursts(self, in_bursts: bool) -> Counters {
        Counters { in_bursts, ..self }
    }

    pub(super) fn add(&mut self, key: u64, mark: Mark) {
        let time = mark.time;
        let mut new = Counter {
            key: Some(key),
            count: 1,
            first: mark.clone(),
            last: mark,
            history: History::default(),
        };
        let goes_on = |&known: &usize| {
            let times = self.counters[known].last.time.zip(time).filter(|_| self.in_bursts);
            times.is_none_or(|(last, time)| (time.as_second() - last.as_second()).abs() < PAUSE)
        };
        let known = self.counters.iter().rposition(|counter| counter.key == new.key);
        if let Some(known) = known.filter(goes_on) {
            self.counters[known].history.add(time);
            self.counters[known].absorb(new, self.order_by_time);
            self.counters[known..].rotate_left(1);
            return;
        }
        new.history.add(time);
        if self.counters.len() == MOST_COUNTERS && self.in_bursts {
            let smallest = (0..MOST_COUNTERS).min_by_key(|&index| self.counters[index].count);
            self.counters.remove(smallest.unwrap_or(0));
        } else if self.counters.len() == MOST_COUNTERS {
            let stale = self.counters.remove(1);
            self.counters[0].key = None;
            self.counters[0].absorb(stale, self.order_by_time);
        }
        self.counters.push(new);
    }

    pub(super) fn marks(&mut self) -> impl Iterator<Item = &mut Mark> {
        self.counters.iter_mut().flat_map(|counter| [&mut counter.first, &mut counter.last])
    }

    pub(super) fn latest_first(self) -> impl Iterator<Item = Counter> {
        self.counters.into_iter().rev()
    }
}

impl Counter {
    fn absorb(&mut self, other: Counter, order_by_time: bool) {
        let precedes = |one: &Mark, another: &Mark| match one.time.zip(another.time) {
            Some((early, late)) if order_by_time && early != late => early < late,
            _ => one.offset < another.offset,
        };
        self.count += other.count;
        self.history.absorb(&other.history);
        if precedes(&other.first, &self.first) {
            self.first = other.first;
        }
        if precedes(&self.last, &other.last) {
            self.last = other.last;
        }
    }

    pub(super) fn is_mixed(&self) -> bool {
        self.key.is_none()
    }

    /// The tally of a pattern's hits.
    pub(super) fn quoted(self, window: &Window, regex: Option<&Regex>) -> Tally {
        let captures = regex.map(|regex| captures(regex, window.text(&self.last)));
        self.finish(captures.unwrap_or_default(), |mark| window.hit(mark, regex))
    }

    pub(super) fn finish(
        self,
        captures: Vec<(String, String)>,
        line_at: impl Fn(&Mark) -> LogLine,
    ) -> Tally {
        let last = line_at(&self.last);
        let first = if self.count == 1 { last.clone() } else { line_at(&self.first) };
        Tally { count: self.count, first, last, captures, history: self.history.shrink() }
    }
}

/// A captured value may be a credential that only the rest of its line gives away.
fn captures(regex: &Regex, text: &[u8]) -> Vec<(String, String)> {
    let mut names = regex.capture_names().flatten().peekable();
    let Some(groups) = names.peek().and_then(|_| regex.captures(text)) else { return Vec::new() };
    let line = clean(text);
    let redacted_groups = line.contains(REDACTED).then(|| regex.captures(line.as_bytes()));
    let value = |name: &str| {
        let of = |groups: &regex::bytes::Captures| {
            groups.name(name).map_or(String::new(), |group| clean(group.as_bytes()))
        };
        let value = match (of(&groups), &redacted_groups) {
            (value, Some(again)) if !line.contains(&value) => {
                again.as_ref().map_or(REDACTED.to_owned(), of)
            }
            (value, _) => value,
        };
        clip(&value, 0, Extent::FULL.bytes)
    };
    names.map(|name| (name.to_owned(), value(name))).collect()
}
