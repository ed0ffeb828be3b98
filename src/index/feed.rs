//! Carries files from the thread that decompresses to the workers, in bounded memory.

use std::io::{self, Read};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::OpenError;
use super::backlog::Backlog;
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
/// A large input has long stretches of logs, which are quick to read, between others of YAML, which are
/// slow. A longer queue evens them out. For a small input it only costs fresh memory.
const LARGE_INPUT: u64 = 256 << 20;
const BUFFERS_FOR_LARGE_INPUT: usize = 96;

pub(super) fn run(
    inputs: &[PathBuf],
    reader: &Reader<'_>,
    threads: usize,
) -> Result<Vec<Damage>, OpenError> {
    let buffers = Buffers::new(buffer_count(inputs, threads));
    let backlog = Backlog::new(threads.saturating_sub(1).max(1));
    let shared = Shared { reader, buffers: &buffers, backlog, feeder_helps: threads > 1 };
    if threads == rayon::current_num_threads() && may_use_global_pool() {
        return rayon::in_place_scope(|scope| walk(inputs, scope, &shared));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    pool.in_place_scope(|scope| walk(inputs, scope, &shared))
}

/// Its threads go on to diagnose, with their heaps and their regexes' caches. But callers that are among
/// them could occupy every one while they wait for buffers. Only one thread is the main one, so that may.
fn may_use_global_pool() -> bool {
    rayon::current_thread_index().is_none()
        || std::thread::current().name() == Some("main") && rayon::current_num_threads() > 1
}

fn buffer_count(inputs: &[PathBuf], threads: usize) -> usize {
    let is_large = |input: &PathBuf| input.metadata().is_ok_and(|file| file.len() > LARGE_INPUT);
    let fewest = if inputs.iter().any(is_large) { BUFFERS_FOR_LARGE_INPUT } else { 0 };
    threads.saturating_mul(BUFFERS_PER_THREAD).clamp(fewest, MOST_BUFFERS)
}

fn walk<'scope>(
    inputs: &[PathBuf],
    scope: &rayon::Scope<'scope>,
    shared: &'scope Shared<'_>,
) -> Result<Vec<Damage>, OpenError> {
    let mut feeder = Feeder { scope, shared, input: 0, batch: Batch::new(shared.buffers) };
    let mut damage = Vec::new();
    for input in 0..inputs.len() {
        feeder.input = input;
        damage.extend(extract::walk(inputs, input, shared.reader.meter, &mut feeder)?);
    }
    feeder.dispatch();
    while shared.help(0) {}
    Ok(damage)
}

struct Shared<'a> {
    reader: &'a Reader<'a>,
    buffers: &'a Buffers,
    backlog: Backlog<Batch<'a>>,
    feeder_helps: bool,
}

impl Shared<'_> {
    /// A panic is passed on only at the end, or the feeder would wait for this worker for ever.
    fn work(&self) {
        let mut outcome = Ok(());
        while let Some(batch) = self.backlog.oldest() {
            outcome = outcome.and(catch_unwind(AssertUnwindSafe(|| batch.read(self.reader))));
        }
        outcome.unwrap_or_else(|panic| resume_unwind(panic));
    }

    /// Reads one waiting batch on the feeder's thread, if there is one besides the last `unready`.
    fn help(&self, unready: usize) -> bool {
        self.feeder_helps
            && self.backlog.newest(unready).map(|batch| batch.read(self.reader)).is_some()
    }

    fn free_a_buffer(&self, unready: usize) {
        while self.buffers.are_all_taken() && self.help(unready) {}
    }
}

struct Feeder<'s, 'scope, 'a> {
    scope: &'s rayon::Scope<'scope>,
    shared: &'scope Shared<'a>,
    input: usize,
    batch: Batch<'a>,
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

impl<'a> Feeder<'_, '_, 'a> {
    fn add(&mut self, origin: Origin, content: Content<'a>, size: u64) {
        self.batch.files.push((origin, content));
        self.batch.weight += size + FILE_COST;
        if self.batch.weight >= BATCH {
            self.dispatch();
        }
    }

    fn dispatch(&mut self) {
        let shared = self.shared;
        let batch = std::mem::replace(&mut self.batch, Batch::new(shared.buffers));
        if !batch.files.is_empty() && shared.backlog.add(batch) {
            self.scope.spawn(move |_| shared.work());
        }
    }

    fn stream(&mut self, origin: Origin, source: &mut dyn Read, size: Option<u64>) {
        if self.batch.buffer.room() as u64 <= size.unwrap_or(HEAD as u64) {
            self.dispatch();
        }
        self.shared.free_a_buffer(0);
        let (range, mut ending) = self.batch.buffer.fill(source);
        if ending != Ending::More {
            let length = range.len() as u64;
            return self.add(origin, Content::Buffered { range, ending, rest: None }, length);
        }
        let (sender, rest) = mpsc::channel();
        self.add(origin, Content::Buffered { range, ending, rest: Some(rest) }, BATCH);
        while ending == Ending::More {
            // This file's batch would wait for the very thread that read it.
            self.shared.free_a_buffer(1);
            let chunk = Chunk::read(self.shared.buffers.empty(), source);
            ending = chunk.ending;
            if sender.send(chunk).is_err() {
                // The worker has seen enough of this file.
                break;
            }
        }
    }
}

impl Visitor for Feeder<'_, '_, '_> {
    fn interest(&mut self, path: &str) -> Interest {
        let place = layout::place(path);
        match (self.shared.reader.wants(self.input, path, &place), place.role) {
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
