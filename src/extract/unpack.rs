//! Writes an input's files to a folder, which appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Damage, Entry, Error, Fault, Interest, Meter, Visitor, walk};

/// Left among the files of a damaged input, so that the folder does not pass for a whole one.
pub(crate) const INCOMPLETE: &str = "mgtriage-incomplete.txt";

#[derive(Debug, Default)]
pub(crate) struct Unpacked {
    pub files: u64,
    pub bytes: u64,
    pub damage: Vec<Damage>,
}

/// Unpacks `input` into `folder`, which must be new or empty. An archive inside it becomes a folder of the same name,
/// unless `keeps_packed` says otherwise. Links become copies, so nothing written can lead outside.
/// Setting `cancelled` stops the work and removes it. An input with no files leaves no folder.
pub(crate) fn unpack(
    input: &Path,
    folder: &Path,
    meter: &Meter<'_>,
    keeps_packed: &dyn Fn(&str) -> bool,
    cancelled: &AtomicBool,
) -> Result<Unpacked, Error> {
    let failed = |cause: io::Error| {
        let advice = match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "; nothing was kept, so make room or name a folder on another disk"
            }
            _ => "",
        };
        let message = format!("cannot unpack into {}: {cause}{advice}", folder.display());
        Error::Visitor(io::Error::new(cause.kind(), message))
    };
    let staging = Staging::new(input, folder).map_err(failed)?;
    let mut writer = Writer {
        folder: &staging.files,
        meter,
        keeps_packed,
        cancelled,
        unpacked: Unpacked::default(),
    };
    let damage = walk(&[input.to_owned()], 0, meter, &mut writer).map_err(|error| match error {
        Error::Visitor(cause) => failed(cause),
        other => other,
    })?;
    // Ctrl-C also ends the command that feeds a pipe, which then looks like an archive that was cut.
    writer.check_cancelled().map_err(failed)?;
    let mut unpacked = writer.unpacked;
    unpacked.damage.splice(..0, damage);
    if unpacked.files > 0 {
        let losses = unpacked.damage.iter().filter(|Damage { fault, .. }| {
            fault.hides_files() || matches!(fault, Fault::Checksum | Fault::Partial)
        });
        let note: String =
            losses.map(|Damage { file, fault }| format!("{file} {fault}\n")).collect();
        if !note.is_empty() {
            fs::write(staging.files.join(INCOMPLETE), note).map_err(failed)?;
        }
        staging.commit().map_err(failed)?;
    }
    Ok(unpacked)
}

/// A folder whose name and note say that it is unfinished, in case the process is killed before it can be removed.
struct Staging {
    _work: tempfile::TempDir,
    /// Inside that folder.
    files: PathBuf,
    destination: PathBuf,
    /// The destination may be a mount point or the working folder, so it is filled and not replaced.
    existed: bool,
}

impl Staging {
    fn new(input: &Path, folder: &Path) -> io::Result<Self> {
        let destination = std::path::absolute(folder)?;
        let existed = destination.symlink_metadata().is_ok();
        if existed && !destination.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            return Err(io::Error::new(
                ErrorKind::AlreadyExists,
                "it exists and is not an empty folder; name a new one",
            ));
        }
        if lies_within(&destination, input) {
            return Err(io::Error::new(
                ErrorKind::InvalidInput,
                "it lies inside the input; name a folder elsewhere",
            ));
        }
        let parent = destination.parent().filter(|_| !existed).unwrap_or(&destination);
        fs::create_dir_all(parent)?;
        let work = tempfile::Builder::new().prefix("mgtriage-unfinished-").tempdir_in(parent)?;
        let files = work.path().join("files");
        fs::write(work.path().join(INCOMPLETE), "the unpacking was interrupted\n")?;
        fs::create_dir(&files)?;
        Ok(Self { _work: work, files, destination, existed })
    }

    fn commit(self) -> io::Result<()> {
        if !self.existed {
            return fs::rename(&self.files, &self.destination);
        }
        for entry in self.files.read_dir()?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(entry.path(), self.destination.join(entry.file_name()))?;
        }
        Ok(())
    }
}

/// Whether an absolute path, which may be yet to be made, is `input` or below it.
pub(crate) fn lies_within(path: &Path, input: &Path) -> bool {
    let nearest = path.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
    nearest
        .is_some_and(|nearest| input.canonicalize().is_ok_and(|input| nearest.starts_with(input)))
}

struct Writer<'a> {
    folder: &'a Path,
    meter: &'a Meter<'a>,
    keeps_packed: &'a dyn Fn(&str) -> bool,
    cancelled: &'a AtomicBool,
    unpacked: Unpacked,
}

impl Writer<'_> {
    fn create(&self, path: &str) -> io::Result<File> {
        // Windows gives a colon another meaning; `oc` makes the same replacement there.
        let relative =
            PathBuf::from(if cfg!(windows) { path.replace(':', "-") } else { path.to_owned() });
        if !relative.components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(ErrorKind::InvalidFilename.into());
        }
        let target = self.folder.join(relative);
        fs::create_dir_all(target.parent().unwrap_or(self.folder))?;
        File::create_new(target)
    }

    fn check_cancelled(&self) -> io::Result<()> {
        if self.cancelled.load(Relaxed) {
            return Err(io::Error::new(ErrorKind::Interrupted, "interrupted, so nothing was kept"));
        }
        Ok(())
    }

    fn note(&mut self, file: &str, fault: Fault) -> io::Result<()> {
        self.unpacked.damage.push(Damage { file: file.to_owned(), fault });
        Ok(())
    }
}

impl Visitor for Writer<'_> {
    fn interest(&mut self, path: &str) -> Interest {
        if (self.keeps_packed)(path) { Interest::Contents } else { Interest::Unwrapped }
    }

    fn visit(&mut self, entry: Entry<'_>) -> io::Result<()> {
        let path = match entry.path.rsplit_once('.') {
            Some((stem, "gz" | "xz" | "bz2" | "zst")) if entry.decompressed => stem,
            _ => entry.path,
        };
        let mut reader = match entry.body.open(self.meter) {
            Ok(reader) => reader,
            Err(error) => return self.note(path, Fault::Unreadable(error.to_string())),
        };
        let mut file = match self.create(path) {
            Ok(file) => file,
            Err(error) => match error.kind() {
                ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
                    return self.note(path, Fault::NameTaken);
                }
                ErrorKind::InvalidFilename | ErrorKind::InvalidInput => {
                    return self.note(path, Fault::NameRefused(error.to_string()));
                }
                _ => return Err(error),
            },
        };
        self.unpacked.files += 1;
        loop {
            self.check_cancelled()?;
            let block = match reader.fill_buf() {
                Ok([]) => return Ok(()),
                Ok(block) => block,
                Err(_) => return self.note(path, Fault::Partial),
            };
            let count = block.len();
            file.write_all(block)?;
            reader.consume(count);
            self.unpacked.bytes += count as u64;
        }
    }
}
