//! Carries files from the thread that decompresses to the workers, in bounded memory.

use std::io::{self, BufRead, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Condvar, Mutex, PoisonError};

use super::OpenError;
use super::file::{Origin, Reader};
use crate::extract::{self, Body, Damage, Entry, Interest, Visitor};
use crate::layout::{self, Role};

/// A larger file follows its worker in pieces of this size.
const CHUNK: usize = 256 << 10;
/// Small files travel together, since waking a worker costs more than parsing one.
const BATCH: u64 = 256 << 10;
/// What opening and filing a file costs, in bytes of parsing.
const FILE_COST: u64 = 4 << 10;
const QUEUE_PER_THREAD: usize = 4 << 20;
const LARGEST_QUEUE: usize = 64 << 20;

/// The error with which a file ends when the archive around it broke. The walk reports that damage itself.
pub(super) const ARCHIVE_BROKE: ErrorKind = ErrorKind::ConnectionAborted;

pub(super) fn run(
    inputs: &[PathBuf],
    reader: &Reader<'_>,
    threads: usize,
) -> Result<Vec<Damage>, OpenError> {
    // A pool of our own: on a shared one, callers that wait for room in the queue could occupy every thread.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let room = Room {
        free: Mutex::new(threads.saturating_mul(QUEUE_PER_THREAD).min(LARGEST_QUEUE)),
        freed: Condvar::new(),
    };
    pool.in_place_scope(|scope| {
        let mut feeder =
            Feeder { scope, reader, room: &room, input: 0, batch: Vec::new(), weight: 0 };
        let mut damage = Vec::new();
        for input in 0..inputs.len() {
            feeder.input = input;
            damage.extend(extract::walk(inputs, input, reader.meter, &mut feeder)?);
        }
        feeder.dispatch();
        Ok(damage)
    })
}

struct Feeder<'a, 'scope> {
    scope: &'a rayon::Scope<'scope>,
    reader: &'scope Reader<'scope>,
    room: &'scope Room,
    input: usize,
    batch: Vec<(Origin, Content<'scope>)>,
    weight: u64,
}

enum Content<'a> {
    OnDisk(PathBuf, u64),
    Chunks(Chunks<'a>),
}

impl<'scope> Feeder<'_, 'scope> {
    fn add(&mut self, origin: Origin, content: Content<'scope>, size: u64) {
        self.batch.push((origin, content));
        self.weight += size + FILE_COST;
        if self.weight >= BATCH {
            self.dispatch();
        }
    }

    fn dispatch(&mut self) {
        let (batch, reader) = (std::mem::take(&mut self.batch), self.reader);
        self.weight = 0;
        self.scope.spawn(move |_| {
            for (origin, content) in batch {
                match content {
                    Content::OnDisk(path, size) => {
                        reader.read(&origin, Body::OnDisk { path: &path, size }.open(reader.meter))
                    }
                    Content::Chunks(chunks) => reader.read(&origin, Ok(Box::new(chunks))),
                }
            }
        });
    }

    fn stream(&mut self, origin: Origin, source: &mut dyn Read, size: Option<u64>) {
        // One byte more than the size, so that the first read finds the end.
        let first = self.room.chunk(
            source,
            size.map_or(CHUNK, |size| size.saturating_add(1).min(CHUNK as u64) as usize),
        );
        let (mut ending, length) = (first.ending, first.bytes.len() as u64);
        if ending != Ending::More {
            return self.add(
                origin,
                Content::Chunks(Chunks { current: first, at: 0, rest: None }),
                length,
            );
        }
        let (sender, rest) = mpsc::channel();
        self.add(
            origin,
            Content::Chunks(Chunks { current: first, at: 0, rest: Some(rest) }),
            BATCH,
        );
        while ending == Ending::More {
            let chunk = self.room.chunk(source, CHUNK);
            ending = chunk.ending;
            if sender.send(chunk).is_err() {
                // The worker has seen enough of this file.
                break;
            }
        }
    }
}

impl Visitor for Feeder<'_, '_> {
    fn interest(&mut self, path: &str) -> Interest {
        let place = layout::place(path);
        match (self.reader.wants(self.input, &place), place.role) {
            (false, _) => Interest::None,
            (true, Role::Loose) => Interest::Unwrapped,
            (true, _) => Interest::Contents,
        }
    }

    fn visit(&mut self, entry: Entry<'_>) -> io::Result<()> {
        let origin = Origin { input: self.input, path: entry.path.into(), alone: entry.alone };
        match entry.body {
            Body::OnDisk { path, size } => {
                self.add(origin, Content::OnDisk(path.to_owned(), size), size)
            }
            Body::Stream { reader, size } => self.stream(origin, reader, size),
        }
        Ok(())
    }
}

/// The bytes that the queue may still take.
struct Room {
    free: Mutex<usize>,
    freed: Condvar,
}

impl Room {
    /// Waits for room, then reads up to `size` bytes.
    fn chunk(&self, source: &mut dyn Read, size: usize) -> Chunk<'_> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        *self
            .freed
            .wait_while(free, |free| *free < size)
            .unwrap_or_else(PoisonError::into_inner) -= size;
        let mut bytes = Vec::with_capacity(size);
        let ending = match source.take(size as u64).read_to_end(&mut bytes) {
            Ok(count) if count == size => Ending::More,
            Ok(_) => Ending::Last,
            Err(_) => Ending::Broken,
        };
        if bytes.len() < size / 2 {
            bytes.shrink_to_fit();
            self.release(size - bytes.len());
            return Chunk { held: bytes.len(), bytes, ending, room: self };
        }
        Chunk { bytes, ending, held: size, room: self }
    }

    fn release(&self, bytes: usize) {
        let mut free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        // The feeder never waits for more than a chunk, and a needless wake-up is a system call.
        let may_be_waiting = *free < CHUNK;
        *free += bytes;
        if may_be_waiting {
            self.freed.notify_one();
        }
    }
}

struct Chunk<'a> {
    bytes: Vec<u8>,
    ending: Ending,
    held: usize,
    room: &'a Room,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    More,
    Last,
    Broken,
}

impl Drop for Chunk<'_> {
    fn drop(&mut self) {
        self.room.release(self.held);
    }
}

/// One file, as a worker reads it.
struct Chunks<'a> {
    current: Chunk<'a>,
    at: usize,
    rest: Option<Receiver<Chunk<'a>>>,
}

impl BufRead for Chunks<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.at == self.current.bytes.len() && self.current.ending != Ending::Last {
            let next = self
                .rest
                .as_ref()
                .filter(|_| self.current.ending == Ending::More)
                .and_then(|rest| rest.recv().ok());
            self.current = next.ok_or(ARCHIVE_BROKE)?;
            self.at = 0;
        }
        Ok(&self.current.bytes[self.at..])
    }

    fn consume(&mut self, amount: usize) {
        self.at = (self.at + amount).min(self.current.bytes.len());
    }
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
