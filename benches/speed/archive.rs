//! Writes a tar.gz of many gigabytes in seconds, by compressing its bulk once and repeating it as a gzip member.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

const BLOCK: u64 = 512;
const ROOT: &str =
    "must-gather.local.1/quay-io-openshift-release-dev-ocp-v4-0-art-dev-sha256-0a1b2c";

/// Text that is compressed already.
pub struct Canned {
    member: Vec<u8>,
    pub length: u64,
}

impl Canned {
    pub fn new(pieces: impl IntoIterator<Item = String>) -> io::Result<Self> {
        let mut encoder =
            BufWriter::with_capacity(1 << 20, GzEncoder::new(Vec::new(), Compression::default()));
        let mut length = 0;
        for piece in pieces {
            encoder.write_all(piece.as_bytes())?;
            length += piece.len() as u64;
        }
        Ok(Self { member: encoder.into_inner()?.finish()?, length })
    }
}

pub struct Archive {
    file: BufWriter<File>,
    /// Text since the last member.
    pending: Vec<u8>,
    length: u64,
}

impl Archive {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { file: BufWriter::new(File::create(path)?), pending: Vec::new(), length: 0 })
    }

    pub fn add(&mut self, path: &str, text: &str) -> io::Result<()> {
        self.add_with(path, text, None)
    }

    /// A file of `text` followed by `rest`.
    pub fn add_with(&mut self, path: &str, text: &str, rest: Option<&Canned>) -> io::Result<()> {
        let size = text.len() as u64 + rest.map_or(0, |rest| rest.length);
        self.pending.extend(header(&format!("{ROOT}/{path}"), size)?);
        self.pending.extend(text.as_bytes());
        if rest.is_some() || self.pending.len() > 1 << 20 {
            self.end_member()?;
        }
        if let Some(rest) = rest {
            self.file.write_all(&rest.member)?;
            self.length += rest.length;
        }
        self.pending.resize(self.pending.len() + (size.next_multiple_of(BLOCK) - size) as usize, 0);
        Ok(())
    }

    /// Returns the length of the tar.
    pub fn finish(mut self) -> io::Result<u64> {
        self.pending.extend([0; 2 * BLOCK as usize]);
        self.end_member()?;
        self.file.flush()?;
        Ok(self.length)
    }

    fn end_member(&mut self) -> io::Result<()> {
        let mut encoder = GzEncoder::new(&mut self.file, Compression::default());
        encoder.write_all(&self.pending)?;
        encoder.finish()?;
        self.length += self.pending.len() as u64;
        self.pending.clear();
        Ok(())
    }
}

/// With a GNU long name before it where that is needed.
fn header(path: &str, size: u64) -> io::Result<Vec<u8>> {
    let mut header = tar::Header::new_gnu();
    header.set_size(size);
    header.set_mode(0o644);
    let mut builder = tar::Builder::new(Vec::new());
    builder.append_data(&mut header, path, io::empty())?;
    Ok(std::mem::take(builder.get_mut()))
}
