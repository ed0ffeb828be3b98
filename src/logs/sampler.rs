//! Finds any number of long literals in one pass, by looking at every fourth position only.
//!
//! Wherever a literal lies, one of four neighbouring runs of its bytes starts at such a position. So each literal puts
//! those four runs in a table, and the text's runs are looked up there.

use super::literals::rarest_start;
use super::plan::PatternId;

/// A run is two strides, and is handled as one `u64`.
const STRIDE: usize = 4;
const RUN: usize = 2 * STRIDE;
/// The table stays in the processor's first cache.
const TABLE_BITS: u32 = 14;

pub(super) struct Sampler {
    /// By a run's hash, whether it may be one of `runs`.
    table: Box<[bool; 1 << TABLE_BITS]>,
    /// Sorted by their bytes.
    runs: Vec<Run>,
}

struct Run {
    bytes: u64,
    /// Where it starts in the literal.
    offset: usize,
    literal: Vec<u8>,
    pattern: PatternId,
}

impl Sampler {
    pub(super) const SHORTEST: usize = RUN + STRIDE - 1;

    pub(super) fn new(literals: &[(PatternId, &[u8])]) -> Option<Sampler> {
        let mut runs = Vec::new();
        for &(pattern, literal) in literals {
            let start = rarest_start(literal, Self::SHORTEST);
            for offset in start..start + STRIDE {
                let bytes = u64::from_le_bytes(*literal.get(offset..)?.first_chunk()?);
                runs.push(Run { bytes, offset, literal: literal.to_vec(), pattern });
            }
        }
        runs.sort_by_key(|run| run.bytes);
        let mut table = Box::new([false; 1 << TABLE_BITS]);
        runs.iter().for_each(|run| table[hash(run.bytes)] = true);
        (!runs.is_empty()).then_some(Sampler { table, runs })
    }

    pub(super) fn find(&self, block: &[u8], found: &mut Vec<(usize, PatternId)>) {
        let (table, mut bytes) = (&*self.table, 0);
        for (index, stride) in block.as_chunks::<STRIDE>().0.iter().enumerate() {
            bytes = bytes >> 32 | u64::from(u32::from_le_bytes(*stride)) << 32;
            if table[hash(bytes)] {
                self.confirm(block, (index + 1) * STRIDE, bytes, found);
            }
        }
    }

    /// `end` is where the run ends in the block.
    #[cold]
    fn confirm(&self, block: &[u8], end: usize, bytes: u64, found: &mut Vec<(usize, PatternId)>) {
        let first = self.runs.partition_point(|run| run.bytes < bytes);
        for run in self.runs[first..].iter().take_while(|run| run.bytes == bytes) {
            let start = end.checked_sub(run.offset + RUN);
            let start = start.filter(|&start| block[start..].starts_with(&run.literal));
            found.extend(start.map(|start| (start, run.pattern)));
        }
    }
}

/// Fibonacci hashing, whose top bits depend on every byte.
fn hash(bytes: u64) -> usize {
    (bytes.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - TABLE_BITS)) as usize
}
