//! Counts the bytes that go in and come out, for progress and for the limit on expansion.

use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Error;

/// Real bundles shrink 10 to 40 times. Small ones get a floor, since a ratio means little for them.
const EXPANSION_RATIO: u64 = 1000;
const EXPANSION_FLOOR: u64 = 4 << 30;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Layers of archive and compression around a file. A tar.gz is two.
    pub nesting: usize,
    /// Bytes that decompression may produce in all. `None` scales with the input.
    pub expansion: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nesting: 10, expansion: None }
    }
}

type Progress<'a> = &'a (dyn Fn(u64, Option<u64>) + Sync);

/// Shared by every thread that reads one set of inputs.
pub(crate) struct Meter<'a> {
    limits: Limits,
    progress: Option<Progress<'a>>,
    expected: AtomicU64,
    consumed: AtomicU64,
    produced: AtomicU64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limits: Limits, progress: Option<Progress<'a>>) -> Self {
        Self { limits, progress, expected: 0.into(), consumed: 0.into(), produced: 0.into() }
    }

    pub(super) fn limits(&self) -> Limits {
        self.limits
    }

    /// Fails once the limit on expansion has been passed, on whichever thread.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let input = self.expected.load(Relaxed).max(self.consumed.load(Relaxed));
        let limit = self
            .limits
            .expansion
            .unwrap_or(input.saturating_mul(EXPANSION_RATIO).max(EXPANSION_FLOOR));
        if self.produced.load(Relaxed) > limit { Err(Error::Expansion(limit)) } else { Ok(()) }
    }

    pub(super) fn expect(&self, bytes: u64) {
        self.expected.fetch_add(bytes, Relaxed);
    }

    pub(super) fn consume(&self, bytes: u64) {
        let done = self.consumed.fetch_add(bytes, Relaxed) + bytes;
        if let Some(progress) = self.progress {
            progress(done, Some(self.expected.load(Relaxed)).filter(|&total| total >= done));
        }
    }

    pub(super) fn produce(&self, bytes: u64) -> Result<(), Error> {
        // Sizes come from headers too, so the sum must not wrap.
        let _ = self.produced.fetch_update(Relaxed, Relaxed, |sum| Some(sum.saturating_add(bytes)));
        self.check()
    }

    pub(super) fn input<R>(&self, inner: R) -> Metered<'_, R> {
        Metered { inner, meter: self, is_output: false }
    }

    pub(super) fn output<R>(&self, inner: R) -> Metered<'_, R> {
        Metered { inner, meter: self, is_output: true }
    }
}

pub(super) struct Metered<'a, R> {
    inner: R,
    meter: &'a Meter<'a>,
    is_output: bool,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        if self.is_output {
            self.meter.produce(count as u64).map_err(io::Error::other)?;
        } else {
            self.meter.consume(count as u64);
        }
        Ok(count)
    }
}
