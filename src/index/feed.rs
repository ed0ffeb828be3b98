//! Carries files from the thread that decompresses to the workers, in bounded memory.

use std::io::{self, Read};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::OpenError;
use super::buffers::{Buffer, Buffers, Chunk, Chunks, Ending};
use super::file::{Origin, Reader};
use crate::extract::{self, Body, Damage, Entry, Interest, Visitor};
use crate::layout::{self, Role};

/// Small files travel together, since waking a worker costs more than parsing one.
const BATCH: u64 = Buffer::SIZE as u64;
/// What opening and filing a file costs, in bytes of parsing.
const FILE_COST: u64 = 4 << 10;
/// A file of unknown size starts with at least this much in one piece, by which it is judged.
const HEAD: usize = Buffer::SIZE / 4;
const BUFFERS_PER_THREAD: usize = 16;
const MOST_BUFFERS: usize = 256;

pub(super) fn run(
    inputs: &[PathBuf],
    reader: &Reader<'_>,
    threads: usize,
) -> Result<Vec<Damage>, OpenError> {
    let buffers = Buffers::new(threads.saturating_mul(BUFFERS_PER_THREAD).min(MOST_BUFFERS));
    // The threads that go on to diagnose keep their heaps and their regexes' caches. But a caller that is
    // one of them needs others: callers that wait for a buffer could occupy every thread.
    if rayon::current_thread_index().is_none() && threads == rayon::current_num_threads() {
        return rayon::in_place_scope(|scope| walk(inputs, scope, reader, &buffers));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    pool.in_place_scope(|scope| walk(inputs, scope, reader, &buffers))
}

fn walk<'scope>(
    inputs: &[PathBuf],
    scope: &rayon::Scope<'scope>,
    reader: &'scope Reader<'scope>,
    buffers: &'scope Buffers,
) -> Result<Vec<Damage>, OpenError> {
    let mut feeder = Feeder { scope, reader, buffers, input: 0, batch: Batch::new(buffers) };
    let mut damage = Vec::new();
    for input in 0..inputs.len() {
        feeder.input = input;
        damage.extend(extract::walk(inputs, input, reader.meter, &mut feeder)?);
    }
    feeder.dispatch();
    Ok(damage)
}

struct Feeder<'a, 'scope> {
    scope: &'a rayon::Scope<'scope>,
    reader: &'scope Reader<'scope>,
    buffers: &'scope Buffers,
    input: usize,
    batch: Batch<'scope>,
}

/// Files for one worker.
struct Batch<'a> {
    files: Vec<(Origin, Content<'a>)>,
    buffer: Buffer<'a>,
    weight: u64,
}

enum Content<'a> {
    OnDisk(PathBuf, u64),
    /// Starts in the batch's buffer. What does not fit follows its worker in buffers of its own.
    Buffered {
        range: Range<usize>,
        ending: Ending,
        rest: Option<Receiver<Chunk<'a>>>,
    },
}

impl<'a> Batch<'a> {
    fn new(buffers: &'a Buffers) -> Self {
        Self { files: Vec::new(), buffer: buffers.empty(), weight: 0 }
    }

    fn read(self, reader: &Reader<'_>) {
        let buffer = Arc::new(self.buffer);
        for (origin, content) in self.files {
            match content {
                Content::OnDisk(path, size) => {
                    reader.read(&origin, Body::OnDisk { path: &path, size }.open(reader.meter))
                }
                Content::Buffered { range, ending, rest } => {
                    let current = Chunk { buffer: Arc::clone(&buffer), range, ending };
                    reader.read(&origin, Ok(Box::new(Chunks { current, rest })))
                }
            }
        }
    }
}

impl<'scope> Feeder<'_, 'scope> {
    fn add(&mut self, origin: Origin, content: Content<'scope>, size: u64) {
        self.batch.files.push((origin, content));
        self.batch.weight += size + FILE_COST;
        if self.batch.weight >= BATCH {
            self.dispatch();
        }
    }

    fn dispatch(&mut self) {
        let batch = std::mem::replace(&mut self.batch, Batch::new(self.buffers));
        let reader = self.reader;
        if !batch.files.is_empty() {
            self.scope.spawn(move |_| batch.read(reader));
        }
    }

    fn stream(&mut self, origin: Origin, source: &mut dyn Read, size: Option<u64>) {
        if self.batch.buffer.room() as u64 <= size.unwrap_or(HEAD as u64) {
            self.dispatch();
        }
        let (range, mut ending) = self.batch.buffer.fill(source);
        if ending != Ending::More {
            let length = range.len() as u64;
            return self.add(origin, Content::Buffered { range, ending, rest: None }, length);
        }
        let (sender, rest) = mpsc::channel();
        self.add(origin, Content::Buffered { range, ending, rest: Some(rest) }, BATCH);
        while ending == Ending::More {
            let chunk = Chunk::read(self.buffers.empty(), source);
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
        match (self.reader.wants(self.input, path, &place), place.role) {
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
