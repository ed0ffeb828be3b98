//! Any packaging to a stream of files.
//!
//! [`walk`] opens a folder, an archive or standard input, going by magic bytes and never by name. It asks a
//! [`Visitor`] about each path and hands it an [`Entry`] for those it wants. What could not be read comes back as
//! [`Damage`], and all that came before it has been delivered. A [`Meter`] counts bytes and enforces the limits.
//! Nothing here knows of Kubernetes.

mod blocks;
mod damage;
mod decode;
mod folder;
mod links;
mod meter;
mod names;
mod sniff;
mod split;
mod tar;
mod unpack;
mod walker;
mod zip;

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

pub(crate) use damage::{Damage, Fault};
pub(crate) use decode::text;
pub(crate) use meter::{Limits, Meter};
pub(crate) use names::promises_archive;
pub(crate) use split::{is_later_part, parts_of, start_of};
pub(crate) use unpack::{INCOMPLETE, Unpacked, lies_within, unpack};
pub(crate) use walker::walk;

use blocks::Blocks;

/// Receives the files of an input, in whatever order they were packed.
pub(crate) trait Visitor {
    /// Asked once for each file, before any of it is read.
    fn interest(&mut self, path: &str) -> Interest;

    /// An error ends the walk. A failure to read the entry is the walker's to report, not the visitor's.
    fn visit(&mut self, entry: Entry<'_>) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interest {
    None,
    /// The file's bytes as they are.
    Contents,
    /// The file may be an archive wrapped in this one. If so its files are visited, with its path as their folder.
    Unwrapped,
}

/// One file of an input.
pub(crate) struct Entry<'a> {
    /// Below the folder or archive given, with `/` between its parts. Never absolute, and free of `..`.
    pub path: &'a str,
    pub body: Body<'a>,
    /// Compression was taken off while looking for an archive, so the name's suffix no longer applies.
    pub decompressed: bool,
    /// This file is the whole input.
    pub alone: bool,
}

pub(crate) enum Body<'a> {
    /// Not yet opened, so that any thread can read it.
    OnDisk { path: &'a Path, size: u64 },
    /// Readable only during the visit. The size is what the archive claims.
    Stream { reader: &'a mut dyn Read, size: Option<u64> },
}

impl<'a> Body<'a> {
    pub(crate) fn open<'r>(self, meter: &'r Meter<'_>) -> io::Result<Box<dyn BufRead + 'r>>
    where
        'a: 'r,
    {
        Ok(match self {
            Body::OnDisk { path, size } => {
                Box::new(Blocks::sized(meter.input(File::open(path)?), Some(size)))
            }
            Body::Stream { reader, size } => Box::new(Blocks::sized(reader, size)),
        })
    }
}

/// Why a walk ended early. Damage to the input is no such reason.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{} does not exist; check the path", .0.display())]
    Missing(PathBuf),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("standard input is a terminal; pipe an archive into it, or name a file")]
    Terminal,
    #[error(
        "the input expands to more than {}, which looks like a decompression bomb; if it is genuine, raise --max-expansion",
        indicatif::HumanBytes(*.0)
    )]
    Expansion(u64),
    #[error("cannot write a temporary file: {0}; set TMPDIR to a folder with more room")]
    Temporary(io::Error),
    #[error(transparent)]
    Visitor(io::Error),
}
