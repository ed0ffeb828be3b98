//! Stable sorts that are compiled once.
//!
//! The standard sort is compiled anew for every closure that it is given. At our 130 calls that would be a tenth of
//! the program, and of the time to build it. Each method here does what its namesake with `sort` does.

use std::cmp::Ordering;
use std::vec::IntoIter;

pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > 1 {
            let sources = sources(self.len(), &mut |one, other| compare(&self[one], &self[other]));
            permute(sources, &mut |one, other| self.swap(one, other));
        }
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            let sources = sources(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
            permute(sources, &mut |one, other| self.swap(one, other));
        }
    }
}

pub(crate) trait Ordered<T>: Iterator<Item = T> + Sized {
    fn ordered_by(self, compare: impl FnMut(&T, &T) -> Ordering) -> IntoIter<T> {
        let mut items = Vec::from_iter(self);
        items.order_by(compare);
        items.into_iter()
    }

    fn ordered_by_cached_key<K: Ord>(self, key: impl FnMut(&T) -> K) -> IntoIter<T> {
        let mut items = Vec::from_iter(self);
        items.order_by_cached_key(key);
        items.into_iter()
    }

    fn ordered_by_key<K: Ord>(self, mut key: impl FnMut(&T) -> K) -> IntoIter<T> {
        self.ordered_by(|one, other| key(one).cmp(&key(other)))
    }

    fn ordered(self) -> IntoIter<T>
    where
        T: Ord,
    {
        self.ordered_by(T::cmp)
    }
}

impl<I: Iterator> Ordered<I::Item> for I {}

/// For each place, where its item stands now.
#[expect(clippy::disallowed_methods, reason = "this is the sort that the others share")]
fn sources(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&one, &other| compare(one, other));
    sources
}

/// Follows each cycle once, and marks a place as done by making it its own source.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Ordered;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        #[expect(clippy::disallowed_methods, reason = "it is the oracle")]
        fn items_end_as_the_standard_sort_leaves_them(keys in prop::collection::vec(0..9_u8, 0..99)) {
            let items = || keys.iter().enumerate();
            let mut expected = Vec::from_iter(items());
            expected.sort_by_key(|item| item.1);
            prop_assert_eq!(&Vec::from_iter(items().ordered_by_key(|item| item.1)), &expected);
            prop_assert_eq!(&Vec::from_iter(items().ordered_by_cached_key(|item| item.1)), &expected);
            prop_assert!(keys.iter().ordered().eq(expected.iter().map(|item| item.1)));
        }
    }
}
