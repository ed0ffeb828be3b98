//! Buffering that makes a stream safe to sniff and to salvage.

use std::io::{self, BufRead, ErrorKind, Read};

/// Enough to judge a file by. The smaller it is, the more of a file goes round it, and is spared a copy.
const BLOCK: usize = 64 << 10;

/// Unlike `BufReader` it fills each block completely, so the first shows a file's magic however the bytes trickle in.
/// An error comes after the bytes that preceded it, and on every read from then on.
pub(super) struct Blocks<R> {
    inner: R,
    block: Vec<u8>,
    start: usize,
    end: usize,
    state: State,
}

enum State {
    Open,
    Ended,
    Failed(io::Error),
}

impl<R: Read> Blocks<R> {
    pub(super) fn new(inner: R) -> Self {
        Self::sized(inner, None)
    }

    /// Spares a small file a large buffer.
    pub(super) fn sized(inner: R, size: Option<u64>) -> Self {
        let capacity =
            size.map_or(BLOCK, |size| size.saturating_add(1).clamp(1024, BLOCK as u64) as usize);
        Self { inner, block: vec![0; capacity], start: 0, end: 0, state: State::Open }
    }

    fn refill(&mut self) {
        (self.start, self.end) = (0, self.state.fill(&mut self.inner, &mut self.block));
    }
}

impl State {
    /// Reads until the buffer is full or the stream is over, and says how much that was.
    fn fill(&mut self, source: &mut dyn Read, buffer: &mut [u8]) -> usize {
        let mut filled = 0;
        while filled < buffer.len() && matches!(self, Self::Open) {
            match source.read(&mut buffer[filled..]) {
                Ok(0) => *self = Self::Ended,
                Ok(count) => filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => *self = Self::Failed(error),
            }
        }
        filled
    }
}

impl<R: Read> BufRead for Blocks<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.end {
            self.refill();
        }
        match &self.state {
            State::Failed(error) if self.start == self.end => {
                Err(io::Error::new(error.kind(), error.to_string()))
            }
            _ => Ok(&self.block[self.start..self.end]),
        }
    }

    fn consume(&mut self, amount: usize) {
        self.start = (self.start + amount).min(self.end);
    }
}

impl<R: Read> Read for Blocks<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A large read is spared the copy.
        if self.start == self.end
            && buffer.len() >= BLOCK / 4
            && let count @ 1.. = self.state.fill(&mut self.inner, buffer)
        {
            return Ok(count);
        }
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// Consumes a run of zero bytes, and returns its length.
pub(super) fn skip_zeros(reader: &mut dyn BufRead) -> io::Result<u64> {
    let mut skipped = 0;
    loop {
        let zeros = reader.fill_buf()?.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(skipped);
        }
        reader.consume(zeros);
        skipped += zeros as u64;
    }
}

/// Reads to the end, which is where a checksum is verified.
pub(super) fn drain(reader: &mut dyn Read) -> io::Result<()> {
    io::copy(reader, &mut io::sink()).map(drop)
}
