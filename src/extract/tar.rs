//! The entries of a tar stream.

use std::cell::Cell;
use std::io::{self, BufRead, ErrorKind, Read, Seek, SeekFrom};

use tar::EntryType;

use super::blocks::{drain, skip_zeros};
use super::names::{Name, link_target};
use super::sniff::TAR_BLOCK;
use super::walker::{Layer, Walker};
use super::{Error, Fault};

/// Long names and extended attributes are held in memory, so a header that claims gigabytes must be stopped.
const HEADER_ALLOWANCE: u64 = 16 << 20;

impl Walker<'_> {
    pub(super) fn tar(&mut self, layer: Layer<'_>, reader: &mut dyn BufRead) -> Result<(), Error> {
        let mut files = 0;
        // `cat a.tar b.tar` is a tar too, so reading goes on past an end marker.
        for concatenated in (0..).map(|count| count > 0) {
            let before = files;
            match self.tar_entries(layer, reader, &mut files)? {
                // Junk after a complete archive costs nothing.
                Err(_) if concatenated && files == before => break,
                Err(error) => return self.fail(layer, &error, files),
                Ok(()) => {}
            }
            // The marker is two blocks of zeros, of which the first has been read.
            match reader.fill_buf() {
                Ok([]) => return self.fail(layer, &ErrorKind::UnexpectedEof.into(), files),
                Err(error) => return self.fail(layer, &error, files),
                Ok(_) => {}
            }
            if skip_zeros(reader).is_err() || !matches!(reader.fill_buf(), Ok([_, ..])) {
                break;
            }
        }
        if drain(reader).is_err() {
            self.meter.check()?;
            self.report(layer.path, Fault::Checksum);
        }
        Ok(())
    }

    /// The inner error is the archive's, and the outer ends the walk.
    fn tar_entries(
        &mut self,
        layer: Layer<'_>,
        reader: &mut dyn BufRead,
        files: &mut u64,
    ) -> Result<io::Result<()>, Error> {
        let stream = Stream { allowance: Cell::new(HEADER_ALLOWANCE), ended: Cell::new(false) };
        let mut archive = tar::Archive::new(Watched { reader, stream: &stream, position: 0 });
        let entries = match archive.entries_with_seek() {
            Ok(entries) => entries,
            Err(error) => return Ok(Err(error)),
        };
        for entry in entries {
            let mut entry = match entry {
                Ok(entry) => entry,
                Err(_) if stream.ended.get() => return Ok(Err(ErrorKind::UnexpectedEof.into())),
                // The library's own messages quote the bytes that it choked on.
                Err(error) if error.kind() == ErrorKind::Other => {
                    return Ok(Err(io::Error::other("a tar header is invalid")));
                }
                Err(error) => return Ok(Err(error)),
            };
            let size = entry.size();
            stream.allowance.set(size.saturating_add(HEADER_ALLOWANCE));
            let name = Name::new(layer.folder(), &String::from_utf8_lossy(&entry.path_bytes()));
            let target = entry
                .link_name_bytes()
                .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
                .unwrap_or_default();
            match entry.header().entry_type() {
                EntryType::Link => {
                    self.link(layer, name, Ok(Name::new(layer.folder(), &target).path))
                }
                EntryType::Symlink => {
                    let target = link_target(layer.folder(), &name.path, &target)
                        .ok_or(Fault::BrokenLink(target));
                    self.link(layer, name, target);
                }
                kind @ (EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse)
                    if !entry.path_bytes().ends_with(b"/") =>
                {
                    if kind == EntryType::GNUSparse {
                        self.meter.produce(size)?;
                    }
                    let mut content = Exact { inner: &mut entry, left: size };
                    self.member(layer, &name, &mut content, Some(size))?;
                    // Draining clears a buffer, even with nothing left to read.
                    if content.left > 0
                        && let Err(error) = drain(&mut content)
                    {
                        return Ok(Err(error));
                    }
                    stream.allowance.set(HEADER_ALLOWANCE);
                    *files += 1;
                }
                _ => {}
            }
        }
        Ok(Ok(()))
    }
}

/// What we need to know of the stream while the tar library holds it.
struct Stream {
    allowance: Cell<u64>,
    ended: Cell<bool>,
}

struct Watched<'a> {
    reader: &'a mut dyn BufRead,
    stream: &'a Stream,
    position: u64,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.stream.ended.set(count == 0 && !buffer.is_empty());
        let left = self.stream.allowance.get().checked_sub(count as u64);
        self.stream.allowance.set(left.ok_or_else(|| {
            io::Error::new(ErrorKind::InvalidData, "a tar header is absurdly long")
        })?);
        self.position += count as u64;
        Ok(count)
    }
}

/// Only forwards. Without it the library clears 32 KiB for each entry, to read its padding into.
impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Current(distance @ 0..) = to else {
            return Err(ErrorKind::Unsupported.into());
        };
        let mut skipped = Exact { inner: &mut *self, left: distance.unsigned_abs() };
        while skipped.read(&mut [0; TAR_BLOCK])? > 0 {}
        Ok(self.position)
    }
}

/// Turns an entry that ends early into an error, where the library would pass it off as a shorter file.
pub(super) struct Exact<R> {
    pub inner: R,
    pub left: u64,
}

impl<R: Read> Read for Exact<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 || buffer.is_empty() {
            return Ok(0);
        }
        let count = self.inner.by_ref().take(self.left).read(buffer)?;
        self.left -= count as u64;
        if count == 0 { Err(ErrorKind::UnexpectedEof.into()) } else { Ok(count) }
    }
}
