//! Archives cut into byte slices, as `split` and 7-Zip leave them: `.aa`, `.001`, `.part-00` and the like.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::sniff::{Format, TAR_BLOCK};

/// A file and the parts that follow it without a gap. Most files are their only part.
pub(super) struct Parts {
    pub paths: Vec<PathBuf>,
    /// The name that the next part would have, if the file is named like a part.
    pub next: Option<String>,
}

/// Whether the file continues another beside it, and so is read along with that one.
pub(crate) fn is_later_part(path: &Path) -> bool {
    first_part(path).is_some_and(|first| first != path)
}

/// The files that are read when this one is named: itself, and any that continue it.
pub(crate) fn parts_of(path: &Path) -> Vec<PathBuf> {
    Parts::starting_at(path).paths
}

/// Where reading begins when `path` is named: at the first part of its archive, else at itself.
pub(crate) fn start_of(path: &Path) -> PathBuf {
    first_part(path).unwrap_or_else(|| path.to_owned())
}

/// The file that begins the archive of which `path` is a part.
fn first_part(path: &Path) -> Option<PathBuf> {
    let name = PartName::of(path)?;
    let first = name
        .firsts()
        .into_iter()
        .map(|first| path.with_file_name(first))
        .find(|first| first.is_file())?;
    (format_of(&first)?.is_packaging() && (first == path || name.continues(path))).then_some(first)
}

impl Parts {
    pub(super) fn starting_at(first: &Path) -> Self {
        let mut paths = vec![first.to_owned()];
        let mut name =
            PartName::of(first).filter(|_| first_part(first).is_some_and(|found| found == first));
        loop {
            name = name.and_then(PartName::successor);
            match name.as_ref().map(|name| (name, first.with_file_name(name.text()))) {
                Some((name, path)) if name.continues(&path) => paths.push(path),
                Some((name, path)) if !path.exists() => {
                    return Self { paths, next: Some(name.text()) };
                }
                _ => return Self { paths, next: None },
            }
        }
    }

    pub(super) fn size(&self) -> u64 {
        self.paths
            .iter()
            .filter_map(|path| path.metadata().ok())
            .map(|metadata| metadata.len())
            .sum()
    }

    pub(super) fn open(&self) -> io::Result<Joined<'_>> {
        let mut rest = self.paths.iter();
        Ok(Joined { current: rest.next().map(File::open).transpose()?, rest })
    }
}

/// Holds one part open at a time, since there can be thousands.
pub(super) struct Joined<'a> {
    current: Option<File>,
    rest: std::slice::Iter<'a, PathBuf>,
}

impl Read for Joined<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(file) = &mut self.current {
            let count = file.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            self.current = self.rest.next().map(File::open).transpose()?;
        }
        Ok(0)
    }
}

/// A file name that ends in a counter of digits, or of two letters.
struct PartName {
    stem: String,
    counter: String,
}

impl PartName {
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let digits = name.bytes().rev().take_while(u8::is_ascii_digit).count();
        let letters = name.bytes().rev().take_while(u8::is_ascii_lowercase).count();
        let (stem, counter) =
            name.split_at(name.len() - if digits > 0 { digits } else { letters.min(2) });
        // A single digit is how a second download of the same file is named.
        let counts = counter.len() > 1
            || (digits == 1 && stem.trim_end_matches(['-', '_']).ends_with("part"));
        counts.then(|| Self { stem: stem.to_owned(), counter: counter.to_owned() })
    }

    fn text(&self) -> String {
        format!("{}{}", self.stem, self.counter)
    }

    fn is_numbered(&self) -> bool {
        self.counter.starts_with(|c: char| c.is_ascii_digit())
    }

    fn firsts(&self) -> Vec<String> {
        let (stem, width) = (&self.stem, self.counter.len());
        if self.is_numbered() {
            [(0, width), (1, width), (0, 1), (1, 1)]
                .map(|(number, width)| format!("{stem}{number:0width$}"))
                .into()
        } else {
            vec![format!("{stem}aa")]
        }
    }

    fn successor(self) -> Option<Self> {
        let width = self.counter.len();
        let counter = match *self.counter.as_bytes() {
            _ if self.is_numbered() => {
                format!("{:0width$}", self.counter.parse::<u64>().ok()?.checked_add(1)?)
            }
            [high @ ..b'z', b'z'] => format!("{}a", char::from(high + 1)),
            [high, low @ ..b'z'] => format!("{}{}", char::from(high), char::from(low + 1)),
            _ => return None,
        };
        Some(Self { counter, ..self })
    }

    /// A file with a magic number of its own is another archive, but a slice of a plain tar can start at a header.
    fn continues(&self, path: &Path) -> bool {
        format_of(path).is_some_and(|format| {
            !format.is_packaging() || (format == Format::Tar && self.stem.contains(".tar"))
        })
    }
}

pub(super) fn format_of(path: &Path) -> Option<Format> {
    let mut head = Vec::with_capacity(TAR_BLOCK);
    // Opening a named pipe would block, and reading one would eat its first bytes.
    File::open(path.is_file().then_some(path)?)
        .ok()?
        .take(TAR_BLOCK as u64)
        .read_to_end(&mut head)
        .ok()?;
    Some(Format::of(&head))
}
