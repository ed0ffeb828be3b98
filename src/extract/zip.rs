//! The entries of a zip, through its index or, where that is lost, one after another.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek};

use flate2::bufread::DeflateDecoder;
use zip::ZipArchive;

use super::blocks::drain;
use super::names::{Name, link_target};
use super::tar::Exact;
use super::walker::{Layer, Walker};
use super::{Error, Fault};

const LONGEST_LINK: u64 = 4096;

impl Walker<'_> {
    /// `is_input` tells the user's file from our temporary copy, whose bytes have been counted already.
    pub(super) fn zip(
        &mut self,
        layer: Layer<'_>,
        mut file: File,
        is_input: bool,
    ) -> Result<(), Error> {
        let meter = self.meter;
        // A cut zip that stores another zip shows that one's index, which the offset gives away.
        let Some(mut archive) =
            ZipArchive::new(BufReader::new(&file)).ok().filter(|archive| archive.offset() == 0)
        else {
            return match file.rewind() {
                Ok(()) => self.salvage_zip(layer, &mut BufReader::new(file)),
                Err(error) => self.fail(layer, &error, 0),
            };
        };
        for index in 0..archive.len() {
            let Ok(listed) = archive.by_index_data(index) else { continue };
            let written =
                listed.name().unwrap_or_else(|_| String::from_utf8_lossy(listed.name_raw()));
            let name = Name::new(layer.folder(), &written);
            let (size, packed_size, is_link) =
                (listed.size(), listed.compressed_size(), listed.is_symlink());
            if written.ends_with(['/', '\\']) {
                continue;
            }
            if listed.encrypted() {
                self.report(layer.path, Fault::Encrypted);
                break;
            }
            let mut content = match archive.by_index(index) {
                Ok(content) => Observed { inner: meter.output(content), failure: None },
                Err(error) => {
                    self.report(&name.path, Fault::Unreadable(error.to_string()));
                    continue;
                }
            };
            if is_link {
                let written = io::read_to_string(content.take(LONGEST_LINK)).unwrap_or_default();
                let target = link_target(layer.folder(), &name.path, &written)
                    .ok_or(Fault::BrokenLink(written));
                self.link(layer, name, target);
                continue;
            }
            self.member(layer, &name, &mut content, Some(size))?;
            if let Some(cause) = content.failure {
                meter.check()?;
                self.report(&name.path, Fault::Unreadable(cause));
            }
            if is_input {
                meter.consume(packed_size);
            }
        }
        Ok(())
    }

    /// The library can do this too, but not for entries that state their size after their data, as macOS writes them.
    fn salvage_zip(&mut self, layer: Layer<'_>, reader: &mut dyn BufRead) -> Result<(), Error> {
        let meter = self.meter;
        let mut files = 0;
        while let Ok(header) = LocalHeader::next(reader) {
            let content: Box<dyn Read> = match header {
                LocalHeader { encrypted: true, .. } => {
                    self.report(layer.path, Fault::Encrypted);
                    return Ok(());
                }
                LocalHeader { method: DEFLATED, .. } => Box::new(DeflateDecoder::new(&mut *reader)),
                LocalHeader { method: STORED, size, .. } => {
                    Box::new(Exact { inner: &mut *reader, left: size })
                }
                _ => break,
            };
            let mut content = Observed { inner: meter.output(content), failure: None };
            if !header.name.ends_with(['/', '\\']) {
                self.member(layer, &Name::new(layer.folder(), &header.name), &mut content, None)?;
                files += 1;
            }
            if drain(&mut content).is_err() || content.failure.is_some() {
                break;
            }
        }
        self.fail(layer, &ErrorKind::UnexpectedEof.into(), files)
    }
}

const STORED: u16 = 0;
const DEFLATED: u16 = 8;

struct LocalHeader {
    name: String,
    method: u16,
    encrypted: bool,
    size: u64,
}

impl LocalHeader {
    /// Skips whatever precedes the next header, such as the previous entry's trailing sizes.
    fn next(reader: &mut dyn BufRead) -> io::Result<Self> {
        let mut signature = [0; 4];
        while signature != *b"PK\x03\x04" {
            signature.rotate_left(1);
            reader.read_exact(&mut signature[3..])?;
        }
        let mut fixed = [0; 26];
        reader.read_exact(&mut fixed)?;
        let field = |at: usize| u16::from_le_bytes([fixed[at], fixed[at + 1]]);
        let (mut name, mut extra) = (vec![0; field(22).into()], vec![0; field(24).into()]);
        reader.read_exact(&mut name)?;
        reader.read_exact(&mut extra)?;
        Ok(Self {
            name: String::from_utf8_lossy(&name).into_owned(),
            method: field(4),
            encrypted: field(2) & 1 == 1,
            size: u64::from(field(14)) | u64::from(field(16)) << 16,
        })
    }
}

/// Remembers a failure that the visitor met, since the library reports it only once.
struct Observed<R> {
    inner: R,
    failure: Option<String>,
}

impl<R: Read> Read for Observed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect_err(|error| self.failure = Some(error.to_string()))
    }
}
