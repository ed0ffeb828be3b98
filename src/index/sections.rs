//! The logs that `kubectl cluster-info dump` runs together, each between a START and an END line.

use std::io::{self, BufRead, BufReader, Read};

use memchr::memmem;

use crate::layout::LogSource;

const START: &str = "==== START logs for container ";
const END: &[u8] = b"==== END logs for container ";
/// A longer line is passed on in pieces.
const PIECE: u64 = 1 << 20;

type Visit<'a> = &'a mut dyn FnMut(LogSource, u64, &mut dyn BufRead) -> io::Result<()>;

/// Whether a file starts as a dump does, with the list of nodes.
pub(super) fn may_follow(head: &[u8]) -> bool {
    head.starts_with(b"{") && memmem::find(&head[..head.len().min(64)], b"\"NodeList\"").is_some()
}

/// Visits each log with the number of its first line.
pub(super) fn each(text: &mut dyn BufRead, visit: Visit<'_>) -> io::Result<()> {
    io::copy(&mut between(text, visit), &mut io::sink()).map(drop)
}

/// The text around the logs, which are visited on the way. They leave empty lines, so the rest keeps its numbers.
pub(super) fn between<'a>(text: &'a mut dyn BufRead, visit: Visit<'a>) -> impl BufRead {
    let section = Section { text, line: Vec::new(), at: 0, lines_read: 0, ended: true };
    BufReader::new(Between { section, visit, empty_lines: io::repeat(b'\n').take(0) })
}

struct Between<'a> {
    section: Section<'a>,
    visit: Visit<'a>,
    empty_lines: io::Take<io::Repeat>,
}

impl Read for Between<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self { section, visit, empty_lines } = self;
        if empty_lines.limit() == 0 && section.at == section.line.len() {
            let before = section.lines_read;
            section.advance()?;
            if let Some(source) = source_of(&section.line) {
                (section.at, section.ended) = (section.line.len(), false);
                visit(source, section.lines_read + 1, section)?;
                io::copy(section, &mut io::sink())?;
                empty_lines.set_limit(section.lines_read - before);
            }
        }
        if empty_lines.limit() > 0 { empty_lines.read(buffer) } else { section.read(buffer) }
    }
}

/// From `==== START logs for container <c> of pod <namespace>/<pod> ====`.
fn source_of(line: &[u8]) -> Option<LogSource> {
    let names = str::from_utf8(line.strip_prefix(START.as_bytes())?)
        .ok()?
        .trim_end()
        .strip_suffix(" ====")?;
    let (container, pod) = names.split_once(" of pod ")?;
    let (namespace, pod) = pod.split_once('/')?;
    Some(LogSource::Container {
        namespace: namespace.into(),
        pod: pod.into(),
        container: container.into(),
        previous: false,
        rotated: None,
    })
}

/// Reads as far as the next END line.
struct Section<'a> {
    text: &'a mut dyn BufRead,
    line: Vec<u8>,
    at: usize,
    lines_read: u64,
    ended: bool,
}

impl Section<'_> {
    fn advance(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.at = 0;
        let count = self.text.take(PIECE).read_until(b'\n', &mut self.line)?;
        self.lines_read += u64::from(self.line.ends_with(b"\n"));
        Ok(count > 0)
    }
}

impl BufRead for Section<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.at == self.line.len() && !self.ended {
            self.ended = !self.advance()?;
            // A log with no final newline shares its last line with the marker.
            if let Some(marker) = memmem::find(&self.line, END) {
                self.line.truncate(marker);
                self.ended = true;
            }
        }
        Ok(&self.line[self.at..])
    }

    fn consume(&mut self, amount: usize) {
        self.at = (self.at + amount).min(self.line.len());
    }
}

impl Read for Section<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
