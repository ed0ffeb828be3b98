//! A fixed number of buffers that go round between the thread that decompresses and the workers.
//!
//! Their number bounds the queue, and using them again spares the kernel from clearing fresh memory.

use std::io::{self, BufRead, ErrorKind, Read};
use std::ops::Range;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

/// The error with which a file ends when the archive around it broke. The walk reports that damage itself.
pub(super) const ARCHIVE_BROKE: ErrorKind = ErrorKind::ConnectionAborted;

pub(super) struct Buffers {
    /// The one last used is on top, and is the likeliest to be in the processor's cache.
    free: Mutex<Vec<Vec<u8>>>,
    freed: Condvar,
}

impl Buffers {
    pub(super) fn new(count: usize) -> Self {
        Self { free: Mutex::new(vec![Vec::new(); count]), freed: Condvar::new() }
    }

    /// It takes no memory, and does not count, until it is first filled.
    pub(super) fn empty(&self) -> Buffer<'_> {
        Buffer { bytes: Vec::new(), filled: 0, home: self }
    }

    pub(super) fn are_all_taken(&self) -> bool {
        self.free.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    fn wait_for_one(&self) -> Vec<u8> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        let free = self.freed.wait_while(free, |free| free.is_empty());
        let used = free.unwrap_or_else(PoisonError::into_inner).pop();
        used.filter(|bytes| !bytes.is_empty()).unwrap_or_else(|| vec![0; Buffer::SIZE])
    }

    fn put_back(&self, bytes: Vec<u8>) {
        let mut free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        // A needless wake-up is a system call.
        if free.is_empty() {
            self.freed.notify_one();
        }
        free.push(bytes);
    }
}

pub(super) struct Buffer<'a> {
    bytes: Vec<u8>,
    filled: usize,
    home: &'a Buffers,
}

/// What follows a piece of a file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    More,
    Last,
    Broken,
}

impl Buffer<'_> {
    pub(super) const SIZE: usize = 256 << 10;

    pub(super) fn room(&self) -> usize {
        Self::SIZE - self.filled
    }

    /// Appends until it is full or the source ends, and says where those bytes are.
    pub(super) fn fill(&mut self, source: &mut dyn Read) -> (Range<usize>, Ending) {
        if self.bytes.is_empty() {
            self.bytes = self.home.wait_for_one();
        }
        let (start, mut ending) = (self.filled, Ending::More);
        while self.room() > 0 && ending == Ending::More {
            match source.read(&mut self.bytes[self.filled..]) {
                Ok(0) => ending = Ending::Last,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => ending = Ending::Broken,
            }
        }
        (start..self.filled, ending)
    }
}

impl Drop for Buffer<'_> {
    fn drop(&mut self) {
        if !self.bytes.is_empty() {
            self.home.put_back(std::mem::take(&mut self.bytes));
        }
    }
}

/// A piece of a file.
pub(super) struct Chunk<'a> {
    pub buffer: Arc<Buffer<'a>>,
    pub range: Range<usize>,
    pub ending: Ending,
}

impl<'a> Chunk<'a> {
    pub(super) fn read(mut buffer: Buffer<'a>, source: &mut dyn Read) -> Self {
        let (range, ending) = buffer.fill(source);
        Self { buffer: Arc::new(buffer), range, ending }
    }
}

/// One file, as a worker reads it.
pub(super) struct Chunks<'a> {
    pub current: Chunk<'a>,
    pub rest: Option<Receiver<Chunk<'a>>>,
}

impl BufRead for Chunks<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.current.range.is_empty() && self.current.ending != Ending::Last {
            let rest = self.rest.as_ref().filter(|_| self.current.ending == Ending::More);
            self.current = rest.and_then(|rest| rest.recv().ok()).ok_or(ARCHIVE_BROKE)?;
        }
        Ok(&self.current.buffer.bytes[self.current.range.clone()])
    }

    fn consume(&mut self, amount: usize) {
        self.current.range.start += amount.min(self.current.range.len());
    }
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
