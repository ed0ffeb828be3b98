//! A sliding window on a stream, which finds where a piece of YAML or JSON ends without parsing it.

use std::cell::Cell;
use std::io::{self, BufRead};

use super::search::{find, find_unindented, skip_spaces};

/// The most that one read adds, so that a file already in memory is not copied whole.
const STEP: usize = 128 << 10;

thread_local! {
    /// A buffer that grows anew for each file is cleared by the kernel and copied as it grows.
    static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// Why reading cannot go on.
pub(super) enum Stop {
    Io(io::Error),
    TooLarge,
}

/// Where a JSON value stops, as a length from the start of the window.
pub(super) enum JsonEnd {
    Whole(usize),
    /// Just before the bracket that opens a top-level `items`.
    Items(usize),
    /// The stream ended first.
    Cut,
}

pub(super) struct Window<'a> {
    reader: &'a mut dyn BufRead,
    buffer: Vec<u8>,
    start: usize,
    line: u32,
    limit: usize,
}

impl<'a> Window<'a> {
    pub(super) fn new(reader: &'a mut dyn BufRead, limit: usize) -> Self {
        Self { reader, buffer: SPARE.take(), start: 0, line: 1, limit }
    }

    /// What has been read and not yet taken.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// The line on which the window starts.
    pub(super) fn line(&self) -> u32 {
        self.line
    }

    #[inline]
    pub(super) fn take(&mut self, len: usize) -> &[u8] {
        let taken = &self.buffer[self.start..self.start + len];
        self.start += len;
        self.line = self.line.saturating_add(bytecount::count(taken, b'\n') as u32);
        taken
    }

    /// Widens the window. False at the end of the stream.
    fn grow(&mut self) -> Result<bool, Stop> {
        if self.bytes().len() > self.limit + STEP {
            return Err(Stop::TooLarge);
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        let len = loop {
            match self.reader.fill_buf() {
                Ok(more) => {
                    let more = &more[..more.len().min(STEP)];
                    self.buffer.extend_from_slice(more);
                    break more.len();
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Stop::Io(error)),
            }
        };
        self.reader.consume(len);
        Ok(len > 0)
    }

    /// The first `len` bytes, or all that are left.
    #[inline]
    pub(super) fn peek(&mut self, len: usize) -> Result<&[u8], Stop> {
        while self.bytes().len() < len && self.grow()? {}
        Ok(&self.bytes()[..len.min(self.bytes().len())])
    }

    /// The first offset at or after `at` that `search` stops at, or else the end of the stream.
    fn seek(
        &mut self,
        mut at: usize,
        search: impl Fn(&[u8], usize) -> usize,
    ) -> Result<usize, Stop> {
        loop {
            at = search(self.bytes(), at);
            if at < self.bytes().len() || !self.grow()? {
                return Ok(at);
            }
        }
    }

    /// The first byte at or after `at` that is not white space, with its offset.
    pub(super) fn token(&mut self, at: usize) -> Result<Option<(usize, u8)>, Stop> {
        let at = self.seek(at, |bytes, at| bytes.len() - bytes[at..].trim_ascii_start().len())?;
        Ok(self.bytes().get(at).map(|&byte| (at, byte)))
    }

    /// Where the line after the one that holds `at` starts.
    pub(super) fn next_line(&mut self, at: usize) -> Result<usize, Stop> {
        let newline = self.seek(at, |bytes, at| find(bytes, at, [b'\n']))?;
        Ok(self.bytes().len().min(newline + 1))
    }

    /// The length of the first line and all that belong to it: those indented by more than
    /// `indent`, blank ones and comments.
    pub(super) fn yaml_block(&mut self, indent: usize) -> Result<usize, Stop> {
        let mut at = 0;
        loop {
            if indent == 0 {
                let rest = &self.bytes()[at..];
                at += find_unindented(rest).unwrap_or(rest.len().saturating_sub(1));
            }
            let line = self.next_line(at)?;
            at = self.seek(line, skip_spaces)?;
            match self.bytes().get(at) {
                None => return Ok(at),
                Some(b'\n' | b'\r' | b'\t' | b'#') => {}
                Some(_) if at - line > indent => {}
                Some(_) => return Ok(line),
            }
        }
    }

    /// Finds the end of a JSON value, `depth` levels into it already. Only brackets and quotes
    /// are looked at, so the end of a damaged value is usually found too.
    pub(super) fn json_value(
        &mut self,
        mut depth: usize,
        stop_at_items: bool,
    ) -> Result<JsonEnd, Stop> {
        let mut at = 0;
        loop {
            at = match depth {
                0 => self.seek(at, |bytes, at| find(bytes, at, *b"\"{}[],"))?,
                _ => self.seek(at, |bytes, at| find(bytes, at, *b"\"{}[]"))?,
            };
            match self.bytes().get(at) {
                None => return Ok(JsonEnd::Cut),
                Some(b'"') => at = self.json_string_end(at + 1)?,
                Some(b'[')
                    if stop_at_items && depth == 1 && ends_with_items_key(&self.bytes()[..at]) =>
                {
                    return Ok(JsonEnd::Items(at));
                }
                Some(b'{' | b'[') => depth += 1,
                Some(_) if depth <= 1 => return Ok(JsonEnd::Whole(at + depth)),
                Some(_) => depth -= 1,
            }
            at = self.bytes().len().min(at + 1);
        }
    }

    /// The closing quote, or the end of the line if damage has taken it.
    fn json_string_end(&mut self, mut at: usize) -> Result<usize, Stop> {
        loop {
            at = self.seek(at, |bytes, at| find(bytes, at, *b"\"\\\n"))?;
            if self.bytes().get(at) != Some(&b'\\') {
                return Ok(at);
            }
            at = self.peek(at + 2)?.len();
        }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        self.buffer.clear();
        self.buffer.shrink_to(8 * STEP);
        SPARE.set(std::mem::take(&mut self.buffer));
    }
}

fn ends_with_items_key(json: &[u8]) -> bool {
    json.trim_ascii_end()
        .strip_suffix(b":")
        .is_some_and(|key| key.trim_ascii_end().ends_with(b"\"items\""))
}
