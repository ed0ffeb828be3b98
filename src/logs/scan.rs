//! The pass itself: blocks through the sieve, candidate lines through their regex, hits into tallies.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::io;
use std::ops::Range;
use std::sync::Arc;

use jiff::Timestamp;
use memchr::{memchr, memrchr};
use regex::bytes::{CaptureLocations, Regex};
use rustc_hash::{FxHashMap, FxHasher};

use super::digest::LogDigest;
use super::ending::{self, Placed, Recurring};
use super::hosts::Hosts;
use super::last_words::last_words;
use super::line::Line;
use super::plan::{PatternId, ScanPlan};
use super::reader::{LineReader, lines};
use super::tally::Counters;
use super::time::Calendar;
use super::window::{Extent, Mark, Window};
use crate::layout::LogSource;
use crate::order::Order;

/// A log's last lines may be ones without a time, such as a stack trace.
const LINES_TO_FIND_A_TIME: usize = 50;

pub(crate) struct Scanned {
    /// One, or one for each node of a merged journal.
    pub digests: Vec<LogDigest>,
    /// Lines that were cut at the limit.
    pub long_lines: u64,
    /// What stopped the reading early. The digests cover everything before it.
    pub error: Option<io::Error>,
}

pub(super) struct Scan<'a> {
    plan: &'a ScanPlan,
    file: &'a Arc<str>,
    source: LogSource,
    window: Window,
    notes: Notes<'a>,
}

/// What has been learnt so far.
#[derive(Default)]
struct Notes<'a> {
    hosts: Hosts,
    /// By the number that `hosts` gives.
    writers: Vec<Writer>,
    matchers: FxHashMap<PatternId, Option<Matcher<'a>>>,
    calendar: Calendar,
    first_time: Option<Timestamp>,
}

/// The program behind a log, or one node of a merged journal.
#[derive(Default)]
struct Writer {
    hits: BTreeMap<PatternId, Counters>,
    bytes: u64,
    /// Kept for nodes alone: one that died may have fallen silent long before the file ends.
    last_line: Option<Mark>,
}

struct Matcher<'a> {
    regex: &'a Regex,
    named_groups: Vec<usize>,
    locations: CaptureLocations,
    /// Several of a pattern's literals may be on one line, which counts once.
    tried_until: u64,
}

impl<'a> Scan<'a> {
    pub(super) fn new(
        plan: &'a ScanPlan,
        file: &'a Arc<str>,
        source: LogSource,
        first_line: u64,
    ) -> Self {
        let notes = Notes { writers: vec![Writer::default()], ..Notes::default() };
        Scan { plan, file, source, window: Window::new(first_line), notes }
    }

    pub(super) fn run(mut self, mut reader: LineReader) -> Scanned {
        let is_journal = matches!(self.source, LogSource::Host { .. });
        let is_merged = matches!(self.source, LogSource::Host { node: None, .. });
        let mut sieve = None;
        while let Some((offset, block)) = self.window.advance(&mut reader) {
            if offset == 0 {
                let mut first = lines(block).take(LINES_TO_FIND_A_TIME).map(Line::new);
                let written = first.find_map(Line::written_time);
                self.notes.first_time = written.map(|time| self.notes.calendar.place(time));
            }
            if is_merged {
                self.notes.attribute(offset, block);
            }
            let mut line = 0..0;
            let sieve = sieve.get_or_insert_with(|| self.plan.sieve(&self.source));
            for (at, pattern) in sieve.sift(block) {
                if !line.contains(&at) {
                    line = line_around(block, at);
                }
                let placed = (offset + line.start as u64, Line::new(&block[line.clone()]));
                self.notes.try_line(self.plan, pattern, placed, is_journal);
            }
            self.window.slide(self.notes.writers.iter_mut().flat_map(Writer::marks));
            self.notes.hosts.forget_before(self.window.start);
        }
        Scanned {
            digests: self.finish(reader.bytes),
            long_lines: reader.long_lines,
            error: reader.error,
        }
    }

    fn finish(mut self, bytes: u64) -> Vec<LogDigest> {
        let mut writers = std::mem::take(&mut self.notes.writers);
        let mut calendar = std::mem::take(&mut self.notes.calendar);
        let written = || self.window.backwards().filter(|(_, line)| !line.is_blank());
        if writers.len() == 1 {
            let writer = Writer { bytes, last_line: None, ..writers.remove(0) };
            return vec![self.digest(writer, self.source.clone(), written, &mut calendar)];
        }
        let mut endings = vec![Vec::new(); writers.len()];
        for placed in written() {
            endings[self.notes.hosts.writer_at(placed.0)].push(placed);
        }
        let mut digests = Vec::new();
        for ((writer, name), ending) in
            writers.into_iter().zip(self.notes.hosts.names()).zip(endings)
        {
            let mut source = self.source.clone();
            if name.is_none() && writer.hits.is_empty() {
                continue;
            }
            if let LogSource::Host { node, .. } = &mut source {
                *node = name;
            }
            digests.push(self.digest(writer, source, || ending.iter().copied(), &mut calendar));
        }
        digests.order_by(|one, other| one.source.cmp(&other.source));
        digests
    }

    /// `ending` gives the writer's last lines, the latest first.
    fn digest<'w, I>(
        &self,
        writer: Writer,
        source: LogSource,
        ending: impl Fn() -> I,
        calendar: &mut Calendar,
    ) -> LogDigest
    where
        I: Iterator<Item = Placed<'w>>,
    {
        let window = &self.window;
        let mut mark = |(offset, line): Placed| {
            Mark::new(offset, line.written_time().map(|time| calendar.place(time)))
        };
        let last_line = writer.last_line.or_else(|| ending().next().map(&mut mark));
        let words = last_words(ending());
        let headline = words.as_ref().and_then(|words| words.headline).map(&mut mark);
        let last_words = words.map(|words| mark(words.reason));
        let last_time = last_line.as_ref().and_then(|last| last.time);
        let last_time = last_time
            .or_else(|| ending().take(LINES_TO_FIND_A_TIME).find_map(|placed| mark(placed).time));
        let Recurring { errors, failures } = ending::recurring(ending(), window, calendar);
        let tallies = |(pattern, counters): (PatternId, Counters)| {
            let regex = self.plan.regex(pattern);
            (
                pattern,
                counters.latest_first().map(|counter| counter.quoted(window, regex)).collect(),
            )
        };
        let mut hits: Vec<_> = writer.hits.into_iter().map(tallies).collect();
        let plain =
            hits.partition_point(|&(pattern, _)| self.plan.burst_position(pattern).is_none());
        let bursts = hits.split_off(plain).into_iter();
        LogDigest {
            file: Arc::clone(self.file),
            source,
            is_stand_in: false,
            bytes: writer.bytes,
            last_time,
            first_time: self.notes.first_time,
            hits,
            bursts: bursts
                .filter_map(|(id, runs)| Some((self.plan.burst_position(id)?, runs)))
                .collect(),
            errors,
            failures,
            headline: headline.map(|mark| Box::new(window.line(&mark, Extent::ERROR))),
            last_words: last_words.map(|mark| Box::new(window.line(&mark, Extent::FULL))),
            last_line: last_line.map(|mark| Box::new(window.line(&mark, Extent::LAST_LINE))),
        }
    }
}

impl<'a> Notes<'a> {
    /// Shares a block of a merged journal out among its nodes.
    fn attribute(&mut self, mut offset: u64, block: &[u8]) {
        let mut last_lines = Vec::new();
        for raw in lines(block) {
            let line = Line::new(raw);
            let number = self.hosts.note(offset, line);
            if number >= last_lines.len() {
                last_lines.resize(number + 1, None);
                self.writers.resize_with(self.writers.len().max(number + 1), Writer::default);
            }
            if line.host().is_some() {
                last_lines[number] = Some((offset, line));
            }
            self.writers[number].bytes += raw.len() as u64 + 1;
            offset += raw.len() as u64 + 1;
        }
        for (writer, last_line) in self.writers.iter_mut().zip(last_lines) {
            let Some((offset, line)) = last_line else { continue };
            let time = line.written_time().map(|time| self.calendar.place(time));
            if writer.last_line.as_ref().is_none_or(|known| known.time <= time) {
                writer.last_line = Some(Mark::new(offset, time));
            }
        }
    }

    fn try_line(
        &mut self,
        plan: &'a ScanPlan,
        pattern: PatternId,
        (offset, line): Placed,
        order_by_time: bool,
    ) {
        let matcher =
            self.matchers.entry(pattern).or_insert_with(|| plan.regex(pattern).map(Matcher::new));
        let Some(key) = matcher.as_mut().and_then(|matcher| matcher.key(offset, line.text()))
        else {
            return;
        };
        let mark = Mark::new(offset, line.written_time().map(|time| self.calendar.place(time)));
        let hits = &mut self.writers[self.hosts.writer_at(offset)].hits;
        let counters =
            || Counters::new(order_by_time).in_bursts(plan.burst_position(pattern).is_some());
        hits.entry(pattern).or_insert_with(counters).add(key, mark);
    }
}

impl Writer {
    fn marks(&mut self) -> impl Iterator<Item = &mut Mark> {
        self.hits.values_mut().flat_map(Counters::marks).chain(&mut self.last_line)
    }
}

impl<'a> Matcher<'a> {
    fn new(regex: &'a Regex) -> Self {
        let named_groups = regex
            .capture_names()
            .enumerate()
            .filter_map(|(index, name)| name.map(|_| index))
            .collect();
        Matcher { regex, named_groups, locations: regex.capture_locations(), tried_until: 0 }
    }

    /// If the line matches, a hash of what the named groups captured.
    fn key(&mut self, offset: u64, text: &[u8]) -> Option<u64> {
        if std::mem::replace(&mut self.tried_until, offset + 1) > offset {
            return None;
        }
        if self.named_groups.is_empty() {
            return self.regex.is_match(text).then_some(0);
        }
        self.regex.captures_read(&mut self.locations, text)?;
        let mut hasher = FxHasher::default();
        for &group in &self.named_groups {
            self.locations.get(group).map(|(start, end)| &text[start..end]).hash(&mut hasher);
        }
        Some(hasher.finish())
    }
}

fn line_around(block: &[u8], at: usize) -> Range<usize> {
    let start = memrchr(b'\n', &block[..at]).map_or(0, |newline| newline + 1);
    start..memchr(b'\n', &block[at..]).map_or(block.len(), |length| at + length)
}
