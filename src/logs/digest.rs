//! What remains of a log after the scan.

use std::sync::Arc;

use jiff::Timestamp;

use super::history::History;
use super::plan::PatternId;
use super::quote::{Context, Quote};
use super::time::anchored;
use crate::layout::LogSource;

/// A line fit to be quoted: redacted, then shortened with `…` around what matched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogLine {
    pub number: u64,
    pub time: Option<Timestamp>,
    /// Without the kubelet's or the runtime's time prefix.
    pub text: Quote,
    /// The nearest lines that are not blank; in a merged journal, those of the same node.
    pub before: Context,
    pub after: Context,
}

/// Lines of one sort: how many, when, and the first and last of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub count: u64,
    pub first: LogLine,
    pub last: LogLine,
    /// The pattern's named groups in `last`; empty text for one that took no part.
    pub captures: Vec<(String, String)>,
    pub(super) history: History,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogDigest {
    pub file: Arc<str>,
    pub source: LogSource,
    /// It was made from a pod's termination message, so its line numbers are not the file's.
    pub is_stand_in: bool,
    pub bytes: u64,
    /// For a merged journal, that of the file.
    pub first_time: Option<Timestamp>,
    pub last_time: Option<Timestamp>,
    pub(super) hits: Vec<(PatternId, Vec<Tally>)>,
    pub(super) bursts: Vec<(usize, Vec<Tally>)>,
    pub(super) errors: Box<[Tally]>,
    pub(super) failures: Box<[Tally]>,
    pub(super) headline: Option<Box<LogLine>>,
    pub(super) last_words: Option<Box<LogLine>>,
    pub(super) last_line: Option<Box<LogLine>>,
}

impl LogLine {
    pub(super) fn anchor(&mut self, now: Timestamp) {
        self.time = self.time.map(|time| anchored(time, now));
    }
}

impl Tally {
    /// How many lines were written from each time until the next, the oldest first.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (Timestamp, u64)> {
        self.history.counts()
    }

    /// Lines with no time count as recent. Far from the last line this is a close estimate.
    pub(crate) fn count_since(&self, since: Timestamp) -> u64 {
        self.history.count_since(since)
    }

    pub(super) fn anchor(&mut self, now: Timestamp) {
        self.first.anchor(now);
        self.last.anchor(now);
        self.history.anchor(now);
    }
}

impl LogDigest {
    /// A tally for each distinct set of captured values, the most recent first. Past 32, the
    /// stalest are counted together in the last one.
    pub(crate) fn hits(&self, pattern: PatternId) -> &[Tally] {
        self.hits.iter().find(|(id, _)| *id == pattern).map_or(&[], |(_, tallies)| tallies)
    }

    /// A tally for each run of a pattern's hits with no pause of five minutes, and the pattern's
    /// position among those that the plan counts in bursts. Past 32 a pattern, the smallest are dropped.
    pub(crate) fn bursts(&self) -> impl Iterator<Item = (usize, &Tally)> {
        self.bursts
            .iter()
            .flat_map(|(position, tallies)| tallies.iter().map(|tally| (*position, tally)))
    }

    /// The innermost cause of a crash at the log's end, else an error among its last lines.
    pub(crate) fn last_words(&self) -> Option<&LogLine> {
        self.last_words.as_deref()
    }

    /// The line that announces the crash, where the last words are a cause inside it or before it.
    pub(crate) fn headline(&self) -> Option<&LogLine> {
        self.headline.as_deref()
    }

    /// The lines among the last 400 that name a failure, by its words and addresses, most frequent first.
    pub(crate) fn failures(&self) -> &[Tally] {
        &self.failures
    }

    /// The last line that is not blank.
    pub(crate) fn last_line(&self) -> Option<&LogLine> {
        self.last_line.as_deref()
    }

    /// The errors of the last 400 lines, at most 100 of them, by template, most frequent first.
    pub(crate) fn errors(&self) -> &[Tally] {
        &self.errors
    }

    /// Gives the times that were written without a year theirs. Until then they are ancient.
    pub(crate) fn anchor(&mut self, now: Timestamp) {
        self.last_time = self.last_time.map(|time| anchored(time, now));
        self.hits.iter_mut().flat_map(|(_, tallies)| tallies).for_each(|tally| tally.anchor(now));
        self.first_time = self.first_time.map(|time| anchored(time, now));
        self.bursts.iter_mut().flat_map(|(_, tallies)| tallies).for_each(|tally| tally.anchor(now));
        self.errors.iter_mut().chain(&mut self.failures).for_each(|tally| tally.anchor(now));
        let lines = [&mut self.headline, &mut self.last_words, &mut self.last_line];
        lines.into_iter().flatten().for_each(|line| line.anchor(now));
    }
}
