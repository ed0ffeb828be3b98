//! Writing a report over an older file, without losing what someone else put there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A folder that notes the hash of what mgtriage last wrote to each file. A file whose bytes are
/// not those is the user's: an edited draft, or something else altogether.
pub(crate) struct Ledger<'a>(pub Option<&'a Path>);

impl Ledger<'_> {
    /// Replaces a file in one step, through `temporary` on the same file system. `name` is what the
    /// ledger knows the file by. Returns where the user's file has gone, if one was there.
    pub(crate) fn replace(
        &self,
        name: &str,
        path: &Path,
        temporary: &Path,
        bytes: &[u8],
    ) -> io::Result<Option<PathBuf>> {
        let mut staged = File::create(temporary)?;
        if let Ok(old) = path.metadata() {
            // A report that was made private stays so, from before its first byte.
            #[cfg(unix)]
            keep_group(&staged, &old);
            staged.set_permissions(old.permissions())?;
        }
        staged.write_all(bytes)?;
        staged.sync_data()?;
        let hash = blake3::hash(bytes);
        let kept = self.keep_if_foreign(name, path, Some(hash))?;
        fs::rename(temporary, path)?;
        if let Some(note) = self.note(name) {
            // Without the note, the next run only keeps a copy that it need not have kept.
            let _ = fs::write(note, hash.to_hex().as_bytes());
        }
        Ok(kept)
    }

    /// Removes a file if it is mgtriage's, and else moves it aside and returns where to.
    pub(crate) fn remove(&self, name: &str, path: &Path) -> io::Result<Option<PathBuf>> {
        let kept = self.keep_if_foreign(name, path, None)?;
        for file in self.note(name).iter().map(PathBuf::as_path).chain([path]) {
            remove_if_there(file)?;
        }
        Ok(kept)
    }

    fn keep_if_foreign(
        &self,
        name: &str,
        path: &Path,
        new: Option<blake3::Hash>,
    ) -> io::Result<Option<PathBuf>> {
        if !path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
            return Ok(None);
        }
        let hash = |file| Some(blake3::Hasher::new().update_reader(file).ok()?.finalize());
        let present = File::open(path).ok().and_then(hash);
        let written = self.note(name).and_then(|note| fs::read(note).ok());
        let written = written.and_then(|hex| blake3::Hash::from_hex(hex).ok());
        if present.is_some() && (present == new || present == written) {
            return Ok(None);
        }
        let kept = free_name_beside(path)?;
        fs::rename(path, &kept)?;
        Ok(Some(kept))
    }

    fn note(&self, name: &str) -> Option<PathBuf> {
        Some(self.0?.join(format!("{}.written", &blake3::hash(name.as_bytes()).to_hex()[..32])))
    }
}

/// Only a member of a group may give a file to it. For anyone else the file gets their own group.
#[cfg(unix)]
fn keep_group(staged: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(staged, None, Some(old.gid()));
}

/// Reserves `case.kept-1.md` for `case.md`, or the next number that is free.
fn free_name_beside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(".kept-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        let candidate = path.with_file_name(name);
        match File::create_new(&candidate) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|_| candidate),
        }
    }
}

pub(crate) fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
