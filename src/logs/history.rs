//! When the lines of a tally were written, in bounded space.

use jiff::Timestamp;

use super::time;
use crate::order::Order;

const MOST_BUCKETS: usize = 96;
const BUCKETS_AFTER_COARSENING: usize = 64;

/// Counts by time: to the second near the newest line, and coarser with age.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    /// In order of `first`.
    buckets: Vec<Bucket>,
    untimed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bucket {
    first: i64,
    last: i64,
    count: u64,
}

impl History {
    pub(super) fn add(&mut self, time: Option<Timestamp>) {
        match time.map(Timestamp::as_second) {
            Some(second) => self.insert(Bucket { first: second, last: second, count: 1 }),
            None => self.untimed += 1,
        }
    }

    pub(super) fn absorb(&mut self, other: &History) {
        self.untimed += other.untimed;
        other.buckets.iter().for_each(|&bucket| self.insert(bucket));
    }

    fn insert(&mut self, new: Bucket) {
        let at = self.buckets.partition_point(|bucket| bucket.first <= new.first);
        match self.buckets[..at].last_mut() {
            Some(bucket) if new.last <= bucket.last => bucket.count += new.count,
            _ => self.buckets.insert(at, new),
        }
        if self.buckets.len() > MOST_BUCKETS {
            self.coarsen();
        }
    }

    /// Joins neighbours that together span a small share of their age, raising the share until
    /// few enough are left.
    fn coarsen(&mut self) {
        let newest = self.buckets.last().map_or(0, |bucket| bucket.last);
        let mut share = 1.0 / 16.0;
        while self.buckets.len() > BUCKETS_AFTER_COARSENING {
            self.buckets.dedup_by(|later, earlier| {
                let last = earlier.last.max(later.last);
                let joins = (last - earlier.first) as f64 <= (newest - last).max(1) as f64 * share;
                if joins {
                    (earlier.last, earlier.count) = (last, earlier.count + later.count);
                }
                joins
            });
            share *= 1.5;
        }
    }

    pub(super) fn counts(&self) -> impl Iterator<Item = (Timestamp, u64)> {
        let counted =
            |bucket: &Bucket| Some((Timestamp::from_second(bucket.first).ok()?, bucket.count));
        self.buckets.iter().filter_map(counted)
    }

    /// Exact but for the one bucket that `since` may divide, whose lines count as evenly spread.
    pub(super) fn count_since(&self, since: Timestamp) -> u64 {
        let since = since.as_second();
        let share = |bucket: &Bucket| match bucket {
            _ if bucket.first >= since => bucket.count,
            _ if bucket.last < since => 0,
            _ => {
                let later = (bucket.last - since) as f64 / (bucket.last - bucket.first) as f64;
                1 + (bucket.count.saturating_sub(2) as f64 * later).round() as u64
            }
        };
        self.untimed + self.buckets.iter().map(share).sum::<u64>()
    }

    pub(super) fn anchor(&mut self, now: Timestamp) {
        let anchored = |second| {
            Timestamp::from_second(second).map_or(second, |at| time::anchored(at, now).as_second())
        };
        for bucket in &mut self.buckets {
            bucket.last = anchored(bucket.last);
            bucket.first = anchored(bucket.first).min(bucket.last);
        }
        self.buckets.order_by_key(|bucket| bucket.first);
    }

    pub(super) fn shrink(mut self) -> History {
        self.buckets.shrink_to_fit();
        self
    }
}
