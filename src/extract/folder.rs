//! The files of a folder on disk.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::names;
use super::split::{self, Parts};
use super::walker::{Layer, Walker};
use super::{Body, Error, Fault, Interest};

struct Wanted {
    path: String,
    on_disk: PathBuf,
    size: u64,
    interest: Interest,
}

impl Walker<'_> {
    pub(super) fn folder(&mut self, folder: &Path) -> Result<(), Error> {
        // Listed first, so that progress has a total.
        let files = self.list(folder);
        self.meter.expect(files.iter().map(|file| file.size).sum());
        for Wanted { path, on_disk, size, interest } in &files {
            let layer = Layer::file(path);
            if *interest == Interest::Unwrapped && split::is_later_part(on_disk) {
                continue;
            }
            let is_packed = || {
                names::promises_archive(path)
                    || split::format_of(on_disk).is_some_and(|format| format.is_packaging())
            };
            if *interest == Interest::Unwrapped && is_packed() {
                self.on_disk(layer, &Parts::starting_at(on_disk))?;
            } else {
                self.deliver(layer, Body::OnDisk { path: on_disk, size: *size })?;
            }
        }
        Ok(())
    }

    fn list(&mut self, folder: &Path) -> Vec<Wanted> {
        let below = |path: &Path| {
            let relative = path.strip_prefix(folder).unwrap_or(path).to_string_lossy();
            names::Name::new("", &relative).path
        };
        let mut files = Vec::new();
        let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for entry in
            entries.filter_entry(|entry| !names::is_litter(&entry.file_name().to_string_lossy()))
        {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry,
                Err(error) => {
                    let cause =
                        error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    self.report(&below(error.path().unwrap_or(folder)), Fault::Unreadable(cause));
                    continue;
                }
            };
            let path = below(entry.path());
            let interest = self.visitor.interest(&path);
            if interest == Interest::None {
                continue;
            }
            match size_of(folder, entry.path(), entry.file_type().is_symlink()) {
                Ok(Some(size)) => {
                    files.push(Wanted { path, on_disk: entry.into_path(), size, interest })
                }
                Ok(None) => {}
                Err(fault) => self.report(&path, fault),
            }
        }
        files
    }
}

/// `None` for a device, a pipe, or a link to a folder that the walk reaches anyway.
fn size_of(folder: &Path, path: &Path, is_link: bool) -> Result<Option<u64>, Fault> {
    // An unpacked upload must not be able to quote the analyst's own files in a report.
    let stays_inside = || {
        path.canonicalize()
            .is_ok_and(|real| folder.canonicalize().is_ok_and(|top| real.starts_with(top)))
    };
    if is_link && !stays_inside() {
        return Err(Fault::BrokenLink(path.read_link().unwrap_or_default().display().to_string()));
    }
    let metadata = path.metadata().map_err(|error| Fault::Unreadable(error.to_string()))?;
    Ok(metadata.is_file().then_some(metadata.len()))
}
