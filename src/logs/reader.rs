//! Bytes to whole lines of bounded length.

use std::io::{self, BufRead};

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::line::{Line, RuntimeHeader};

/// Small enough to stay in the processor's cache while it is searched several times.
const BLOCK_BYTES: usize = 128 * 1024;

/// Reads a log in blocks of whole lines. It cuts lines past the limit and joins those that the
/// container runtime split. Where a block ends depends on the content alone.
pub(crate) struct LineReader<'a> {
    input: &'a mut dyn BufRead,
    line_limit: usize,
    /// The start of a split line, and how many of the file's lines it has taken so far.
    fragments: Option<(Vec<u8>, usize)>,
    ended: bool,
    pub(super) bytes: u64,
    pub(super) long_lines: u64,
    pub(super) error: Option<io::Error>,
}

impl<'a> LineReader<'a> {
    pub(crate) fn new(input: &'a mut dyn BufRead, line_limit: usize) -> Self {
        let line_limit = line_limit.clamp(1, usize::MAX / 4);
        LineReader {
            input,
            line_limit,
            fragments: None,
            ended: false,
            bytes: 0,
            long_lines: 0,
            error: None,
        }
    }

    /// Calls `visit` with each line and its number in the file, from 1. A read error is returned
    /// after the lines that came before it.
    pub(crate) fn for_each(
        mut self,
        mut visit: impl FnMut(u64, Line<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut block = Vec::new();
        let mut number = 0;
        let mut from_runtime = false;
        while self.read_block(&mut block) {
            for raw in lines(&block) {
                number += 1;
                // The runtime writes no empty line, so this one holds a joined fragment's place.
                if raw.is_empty() && from_runtime {
                    continue;
                }
                from_runtime = RuntimeHeader::of(raw).is_some();
                visit(number, Line::new(raw))?;
            }
            block.clear();
        }
        self.error.map_or(Ok(()), Err)
    }

    /// Appends lines to `out`, each ending in a newline; false once there are no more. A joined
    /// line is followed by an empty one for each fragment, so that counting newlines stays right.
    pub(super) fn read_block(&mut self, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        while !self.ended && out.len() == start {
            while out.len() - start < BLOCK_BYTES && !self.ended {
                let room = BLOCK_BYTES - (out.len() - start);
                self.take(|chunk| {
                    let taken = chunk.len().min(room);
                    out.reserve(room + BLOCK_BYTES);
                    out.extend_from_slice(&chunk[..taken]);
                    taken
                });
            }
            if out.len() > start && !out.ends_with(b"\n") {
                self.finish_line(out);
            }
            self.cut_long_lines(out, start);
            if self.fragments.is_some() || may_have_fragments(&out[start..]) {
                self.join_fragments(out, start);
            }
        }
        out.len() > start
    }

    /// Offers the input's next bytes to `consume`, which says how many it used.
    fn take(&mut self, consume: impl FnOnce(&[u8]) -> usize) {
        match self.input.fill_buf() {
            Ok([]) => self.ended = true,
            Ok(chunk) => {
                let used = consume(chunk);
                self.input.consume(used);
                self.bytes += used as u64;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.ended, self.error) = (true, Some(error)),
        }
    }

    /// Reads to the end of the line, keeping just enough to tell that it is too long.
    fn finish_line(&mut self, out: &mut Vec<u8>) {
        let most = out.len() + self.line_limit + 1;
        let mut finished = false;
        while !finished && !self.ended {
            self.take(|chunk| {
                let newline = memchr(b'\n', chunk);
                finished = newline.is_some();
                let length = newline.unwrap_or(chunk.len());
                out.extend_from_slice(&chunk[..length.min(most - out.len())]);
                length + usize::from(finished)
            });
        }
        out.push(b'\n');
    }

    fn cut_long_lines(&mut self, out: &mut Vec<u8>, mut from: usize) {
        // Hopping from the last newline of one stretch to the next proves most blocks fine.
        while let Some(stretch) = out.get(from..=from + self.line_limit) {
            let Some(newline) = memrchr(b'\n', stretch) else {
                for line in lines(&out.split_off(from)) {
                    self.long_lines += u64::from(line.len() > self.line_limit);
                    out.extend_from_slice(&line[..line.len().min(self.line_limit)]);
                    out.push(b'\n');
                }
                return;
            };
            from += newline + 1;
        }
    }

    fn join_fragments(&mut self, out: &mut Vec<u8>, start: usize) {
        for line in lines(&out.split_off(start)) {
            let header = RuntimeHeader::of(line);
            let stream = |header: &RuntimeHeader| header.is_stderr;
            match (&mut self.fragments, &header) {
                (Some((joined, count)), Some(next))
                    if RuntimeHeader::of(joined).as_ref().map(stream) == Some(stream(next)) =>
                {
                    if joined.len() <= self.line_limit {
                        joined.extend_from_slice(Line::new(line).text());
                    }
                    *count += 1;
                }
                _ => {
                    self.flush_fragments(out);
                    self.fragments = Some((line.strip_suffix(b"\r").unwrap_or(line).to_vec(), 1));
                }
            }
            let endless = self.fragments.as_ref().is_some_and(|&(_, count)| count >= BLOCK_BYTES);
            if endless || !header.is_some_and(|header| header.is_partial) {
                self.flush_fragments(out);
            }
        }
        if self.ended {
            self.flush_fragments(out);
        }
    }

    fn flush_fragments(&mut self, out: &mut Vec<u8>) {
        if let Some((joined, count)) = self.fragments.take() {
            self.long_lines += u64::from(joined.len() > self.line_limit);
            out.extend_from_slice(&joined[..joined.len().min(self.line_limit)]);
            out.resize(out.len() + count, b'\n');
        }
    }
}

/// Only the runtime splits lines, and it puts its header on every line of a file.
fn may_have_fragments(block: &[u8]) -> bool {
    let mut ends = lines(block).take(1).chain(lines_backwards(block).take(1));
    ends.any(|line| RuntimeHeader::of(line).is_some()) && memmem::find(block, b" P ").is_some()
}

/// The lines of a block, without their newlines.
pub(super) fn lines(block: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr_iter(b'\n', block).map(move |end| &block[std::mem::replace(&mut start, end + 1)..end])
}

/// The lines of a block from last to first.
pub(super) fn lines_backwards(mut block: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (_newline, rest) = block.split_last()?;
        let (earlier, line) = rest.split_at(memrchr(b'\n', rest).map_or(0, |newline| newline + 1));
        block = earlier;
        Some(line)
    })
}
