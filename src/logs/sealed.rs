//! A log's ending, redacted when it is first read.
//!
//! Redaction costs as much as the scan of a small log, and nobody asks how a healthy pod's log ends.

use std::fmt;
use std::sync::OnceLock;

use jiff::Timestamp;

use super::digest::{LogLine, Tally};
use super::window::Extent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub(super) errors: Vec<Tally>,
    pub(super) failures: Vec<Tally>,
    pub(super) headline: Option<Box<LogLine>>,
    pub(super) last_words: Option<Box<LogLine>>,
    pub(super) last_line: Option<Box<LogLine>>,
}

/// Holds lines from `Window::draft`, and lets none out as it is.
#[derive(Clone)]
pub(super) struct Sealed {
    drafts: Ending,
    redacted: OnceLock<Box<Ending>>,
}

impl Sealed {
    pub(super) fn new(drafts: Ending) -> Self {
        Self { drafts, redacted: OnceLock::new() }
    }

    pub(super) fn open(&self) -> &Ending {
        self.redacted.get_or_init(|| {
            let mut ending = Box::new(self.drafts.clone());
            for tally in &mut ending.errors {
                Extent::ERROR.finish(&mut tally.first);
                Extent::ERROR.finish(&mut tally.last);
            }
            for tally in &mut ending.failures {
                Extent::FAILURE.finish(&mut tally.first);
                Extent::FAILURE.finish(&mut tally.last);
            }
            ending.headline.iter_mut().for_each(|line| Extent::ERROR.finish(line));
            ending.last_words.iter_mut().for_each(|line| Extent::FULL.finish(line));
            ending.last_line.iter_mut().for_each(|line| Extent::LAST_LINE.finish(line));
            ending
        })
    }

    /// When each failure last occurred, which needs no redaction.
    pub(super) fn failure_times(&self) -> impl Iterator<Item = Option<Timestamp>> {
        self.drafts.failures.iter().map(|tally| tally.last.time)
    }

    /// How often the most frequent error recurs, which needs no redaction either.
    pub(super) fn most_repeats(&self) -> u64 {
        self.drafts.errors.first().map_or(0, |tally| tally.count)
    }

    pub(super) fn anchor(&mut self, now: Timestamp) {
        let Ending { errors, failures, headline, last_words, last_line } = &mut self.drafts;
        errors.iter_mut().chain(failures).for_each(|tally| tally.anchor(now));
        last_words.iter_mut().chain(headline).chain(last_line).for_each(|line| line.anchor(now));
        self.redacted.take();
    }
}

impl fmt::Debug for Sealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.open().fmt(f)
    }
}

impl PartialEq for Sealed {
    fn eq(&self, other: &Self) -> bool {
        self.drafts == other.drafts
    }
}

impl Eq for Sealed {}
