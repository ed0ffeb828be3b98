//! The stretch of a log that is still in memory, and quoting from it.
//!
//! A line that matters is noted as a [`Mark`], which costs nothing. Only a mark that is still
//! wanted when its line leaves the [`Window`] is copied, and only one that is read is redacted.

use std::cell::Cell;

use jiff::Timestamp;
use memchr::{memchr, memrchr};
use regex::bytes::Regex;

use super::digest::LogLine;
use super::line::Line;
use super::quote::{Context, Quote, around_the_failure};
use super::reader::{LineReader, lines, lines_backwards};
use crate::text::{clip, safe};

/// A Go program that dies prints every goroutine's stack, and its last words come before those.
const KEPT_BYTES: usize = 384 * 1024;
const FULL_BYTES: usize = 4 * KEPT_BYTES;
/// Lines are counted from the start of a stretch of about this size.
const STRETCH_BYTES: usize = 8 * 1024;
/// A line up to this length is always kept whole, and redacted only if it is read.
const LONG_LINE_BYTES: usize = 4096;
/// How much a log may keep of longer lines. Most have a few, and redacting them is slow.
const ROOM_FOR_LONG_LINES: usize = 96 * 1024;
/// How far to look for a line's neighbours, among blank lines and other nodes' lines.
const CONTEXT_REACH: usize = 40;

thread_local! {
    /// Growing a buffer anew for each log costs more than searching it.
    static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

pub(super) struct Window {
    bytes: Vec<u8>,
    /// How many bytes have left the window.
    pub(super) start: u64,
    /// Where each stretch of lines starts, and the number of its first line.
    stretches: Vec<(u64, u64)>,
    next_line: u64,
    room_for_long_lines: Cell<usize>,
}

/// A line's place in the log.
#[derive(Clone)]
pub(super) struct Mark {
    pub(super) offset: u64,
    pub(super) time: Option<Timestamp>,
    saved: Option<Box<Passage>>,
}

/// A line and its neighbours, as the file has them.
#[derive(Clone)]
struct Passage {
    number: u64,
    text: Vec<u8>,
    before: Vec<Vec<u8>>,
    after: Vec<Vec<u8>>,
}

/// How much of a passage a digest keeps.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) bytes: usize,
    pub(super) before: usize,
    pub(super) after: usize,
}

impl Extent {
    pub(super) const FULL: Extent = Extent { bytes: 2048, before: 3, after: 3 };
    pub(super) const LAST_LINE: Extent = Extent { bytes: 600, before: 3, after: 0 };
    /// There are tens of thousands of logs in a large bundle, and each digest stays in memory.
    pub(super) const ERROR: Extent = Extent { bytes: 600, before: 0, after: 0 };
    pub(super) const FAILURE: Extent = Extent { bytes: 1000, before: 0, after: 0 };
}

impl Mark {
    pub(super) fn new(offset: u64, time: Option<Timestamp>) -> Mark {
        Mark { offset, time, saved: None }
    }
}

impl Window {
    pub(super) fn new(first_line: u64) -> Window {
        Window {
            bytes: SPARE.take(),
            start: 0,
            stretches: Vec::new(),
            next_line: first_line,
            room_for_long_lines: ROOM_FOR_LONG_LINES.into(),
        }
    }

    /// Reads on, and gives the new lines with the offset at which they start.
    pub(super) fn advance(&mut self, reader: &mut LineReader) -> Option<(u64, &[u8])> {
        let known = self.bytes.len();
        if !reader.read_block(&mut self.bytes) {
            return None;
        }
        let (offset, block) = (self.start + known as u64, &self.bytes[known..]);
        let mut at = 0;
        while at < block.len() {
            self.stretches.push((offset + at as u64, self.next_line));
            let least = block.len().min(at + STRETCH_BYTES) - 1;
            let end = memchr(b'\n', &block[least..]).map_or(block.len(), |rest| least + rest + 1);
            self.next_line += count_lines(&block[at..end]);
            at = end;
        }
        Some((offset, block))
    }

    /// Once the window is full, lets its older lines go, after saving the marks in or near them.
    pub(super) fn slide<'a>(&mut self, marks: impl Iterator<Item = &'a mut Mark>) {
        if self.bytes.len() < FULL_BYTES {
            return;
        }
        let keep_from = self.start + (self.bytes.len() - KEPT_BYTES) as u64;
        let first_kept =
            self.stretches.partition_point(|&(offset, _)| offset <= keep_from).saturating_sub(1);
        let new_start = self.stretches[first_kept].0;
        let with_context = keep_from + KEPT_BYTES as u64 / 2;
        for mark in marks.filter(|mark| mark.saved.is_none() && mark.offset < with_context) {
            mark.saved = Some(Box::new(self.passage(mark.offset, Extent::FULL)));
        }
        self.bytes.drain(..(new_start - self.start) as usize);
        self.stretches.drain(..first_kept);
        self.start = new_start;
    }

    /// The log's last lines, the latest first, each with its offset.
    pub(super) fn backwards(&self) -> impl Iterator<Item = (u64, Line<'_>)> {
        let mut offset = self.start + self.bytes.len() as u64;
        lines_backwards(&self.bytes).map(move |raw| {
            offset -= raw.len() as u64 + 1;
            (offset, Line::new(raw))
        })
    }

    /// The marked line's text, exactly as it was matched.
    pub(super) fn text<'a>(&'a self, mark: &'a Mark) -> &'a [u8] {
        mark.saved
            .as_ref()
            .map_or_else(|| self.split(mark.offset).1.text(), |passage| &passage.text)
    }

    /// The marked line, shortened around what `pattern` matches.
    pub(super) fn hit(&self, mark: &Mark, pattern: Option<&Regex>) -> LogLine {
        let (mut line, most) = (self.line(mark, Extent::FULL), Extent::FULL.bytes);
        if self.text(mark).len() > most {
            let text = clean(self.text(mark));
            let found = pattern.and_then(|regex| regex.find(text.as_bytes()));
            line.text = Quote::finished(clip(&text, found.map_or(0, |found| found.start()), most));
        }
        line
    }

    /// The marked line, shortened around the failure that it names.
    pub(super) fn line(&self, mark: &Mark, extent: Extent) -> LogLine {
        let Passage { number, text, before, after } = self.recall(mark, extent);
        let context = |lines: Vec<Vec<u8>>| {
            lines.into_iter().map(|line| self.bounded(line, Context::LINE_BYTES)).collect()
        };
        LogLine {
            number,
            time: mark.time,
            text: Quote::new(self.bounded(text, extent.bytes), extent.bytes),
            before: context(before),
            after: context(after),
        }
    }

    /// A line that is too long to keep must be redacted now, before it is cut.
    fn bounded(&self, raw: Vec<u8>, most: usize) -> String {
        if raw.len() > LONG_LINE_BYTES {
            match self.room_for_long_lines.get().checked_sub(raw.len()) {
                Some(left) => self.room_for_long_lines.set(left),
                None => return around_the_failure(&clean(&raw), most),
            }
        }
        crate::text::from_bytes(raw)
    }

    fn recall(&self, mark: &Mark, extent: Extent) -> Passage {
        mark.saved.as_deref().cloned().unwrap_or_else(|| self.passage(mark.offset, extent))
    }

    fn split(&self, offset: u64) -> (&[u8], Line<'_>, &[u8]) {
        let (earlier, rest) = self.bytes.split_at((offset - self.start) as usize);
        let end = memchr(b'\n', rest).unwrap_or(rest.len());
        (earlier, Line::new(&rest[..end]), rest.get(end + 1..).unwrap_or_default())
    }

    fn passage(&self, offset: u64, extent: Extent) -> Passage {
        let (earlier, line, later) = self.split(offset);
        let (stretch, first_line) =
            self.stretches[self.stretches.partition_point(|&(start, _)| start <= offset) - 1];
        let mut before = neighbours(line, lines_backwards(earlier), extent.before);
        before.reverse();
        Passage {
            number: first_line + count_lines(&earlier[(stretch - self.start) as usize..]),
            text: line.text().to_vec(),
            before,
            after: neighbours(line, lines(later), extent.after),
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.bytes.clear();
        SPARE.set(std::mem::take(&mut self.bytes));
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    bytecount::count(bytes, b'\n') as u64
}

fn neighbours<'a>(of: Line, raws: impl Iterator<Item = &'a [u8]>, count: usize) -> Vec<Vec<u8>> {
    let is_other_host =
        |line: &Line| line.host().zip(of.host()).is_some_and(|(theirs, ours)| theirs != ours);
    let near = raws
        .take(CONTEXT_REACH)
        .map(Line::new)
        .filter(|line| !line.is_blank() && !is_other_host(line));
    near.take(count)
        .map(|line| whole_words(line.text(), 16 * Context::LINE_BYTES).to_vec())
        .collect()
}

/// Cuts at a space, so as to leave no half of a credential, which the redactor would not know.
fn whole_words(text: &[u8], most: usize) -> &[u8] {
    let space = text
        .get(most..)
        .and_then(|rest| memchr(b' ', rest).filter(|&at| at < most).map(|at| most + at));
    match text.get(..most) {
        Some(start) => &text[..space.or_else(|| memrchr(b' ', start)).unwrap_or(most)],
        None => text,
    }
}

pub(super) fn clean(raw: &[u8]) -> String {
    let text = String::from_utf8_lossy(raw);
    safe(&text)
}
