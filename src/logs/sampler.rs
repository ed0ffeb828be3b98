//! Finds any number of literals in one pass, by looking only at positions that are a stride apart.
//!
//! Wherever a literal lies, one of `STRIDE` neighbouring runs of its bytes starts at such a position. So each literal
//! puts those runs in a table, and the text's runs are looked up there.

use rustc_hash::FxHashMap;

use super::literals::rarest_start;

/// The table stays in the processor's first cache.
const TABLE_BITS: u32 = 14;
/// So many runs are looked up without a branch, each giving one bit.
const BATCH: usize = u64::BITS as usize;

/// A run has `RUN` bytes, at least a stride and at most eight, and is handled as one `u64`.
pub(super) struct Sampler<const RUN: usize, const STRIDE: usize> {
    /// By a run's hash, whether it may be one of `runs`.
    table: Box<[bool; 1 << TABLE_BITS]>,
    runs: FxHashMap<u64, Vec<Place>>,
    literals: Vec<Vec<u8>>,
    is_same: fn(&[u8], &[u8]) -> bool,
}

/// Where a run stands in a literal.
struct Place {
    literal: usize,
    offset: usize,
}

impl<const RUN: usize, const STRIDE: usize> Sampler<RUN, STRIDE> {
    /// A shorter literal is never found.
    pub(super) const SHORTEST: usize = RUN + STRIDE - 1;

    /// `is_same` may ignore the case of ASCII letters, and nothing else.
    pub(super) fn new(literals: Vec<Vec<u8>>, is_same: fn(&[u8], &[u8]) -> bool) -> Self {
        let mut runs = FxHashMap::<_, Vec<_>>::default();
        let mut table = Box::new([false; 1 << TABLE_BITS]);
        for (literal, bytes) in literals.iter().enumerate() {
            let start = rarest_start(bytes, Self::SHORTEST);
            for (offset, run) in bytes.windows(RUN).enumerate().skip(start).take(STRIDE) {
                runs.entry(key(run)).or_default().push(Place { literal, offset });
                table[hash(key(run))] = true;
            }
        }
        Self { table, runs, literals, is_same }
    }

    /// Gives where each occurrence starts, and which literal it is. They come in no order, and may overlap.
    pub(super) fn find(&self, text: &[u8], found: &mut dyn FnMut(usize, usize)) {
        let table = &*self.table;
        for first in (0..text.len()).step_by(BATCH * STRIDE) {
            let (mut hits, mut end) = (0_u64, first);
            let mut rest = &text[first..text.len().min(first + (BATCH - 1) * STRIDE + RUN)];
            while let Some(run) = rest.first_chunk::<RUN>() {
                hits = 2 * hits + u64::from(table[hash(key(run))]);
                (rest, end) = (&rest[STRIDE..], end + STRIDE);
            }
            while hits != 0 {
                self.confirm(text, end - (1 + hits.trailing_zeros() as usize) * STRIDE, found);
                hits &= hits - 1;
            }
        }
    }

    fn confirm(&self, text: &[u8], at: usize, found: &mut dyn FnMut(usize, usize)) {
        for place in self.runs.get(&key(&text[at..at + RUN])).into_iter().flatten() {
            let literal = &self.literals[place.literal];
            if let Some(start) = at.checked_sub(place.offset)
                && let Some(candidate) = text.get(start..start + literal.len())
                && (self.is_same)(candidate, literal)
            {
                found(start, place.literal);
            }
        }
    }
}

/// A run, with the bit set that tells small letters from capitals.
#[inline(always)]
fn key(run: &[u8]) -> u64 {
    let mut bytes = [0; 8];
    bytes[..run.len()].copy_from_slice(run);
    u64::from_le_bytes(bytes) | u64::from_le_bytes([0x20; 8])
}

/// Fibonacci hashing, whose top bits depend on every byte.
fn hash(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - TABLE_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Sampler;
    use crate::order::Order;

    fn sampled<const RUN: usize, const STRIDE: usize>(
        text: &str,
        literals: &[String],
    ) -> Vec<(usize, usize)> {
        let literals = literals.iter().map(|literal| literal.clone().into()).collect();
        let mut found = Vec::new();
        Sampler::<RUN, STRIDE>::new(literals, <[u8]>::eq_ignore_ascii_case)
            .find(text.as_bytes(), &mut |start, literal| found.push((start, literal)));
        found.order();
        found
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_finds_what_a_look_at_every_position_finds(
            literals in prop::collection::vec("[ab]{15,17}", 1..9),
            pieces in prop::collection::vec(("[abAB ]{0,150}", 0..8_usize), 0..6),
        ) {
            let piece = |(filler, index): &(String, usize)| filler.clone() + &literals[index % literals.len()];
            let text: String = pieces.iter().map(piece).collect();
            let lower = text.to_lowercase();
            let expected: Vec<_> = itertools::iproduct!(0..text.len(), 0..literals.len())
                .filter(|&(start, literal)| lower[start..].starts_with(&literals[literal]))
                .collect();
            prop_assert_eq!(&sampled::<4, 2>(&text, &literals), &expected);
            prop_assert_eq!(&sampled::<8, 8>(&text, &literals), &expected);
        }
    }
}
