//! Finding the attachments under the given paths.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::store::Store;
use crate::extract::{lies_within, parts_of};
use crate::index::{is_later_part, is_one_bundle};
use crate::order::Order;

const LITTER: &[&str] = &["__MACOSX", "Thumbs.db", "desktop.ini", "lost+found"];

/// A file, a set of split parts, or an unpacked bundle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attachment {
    pub name: String,
    /// Changes when any of its files does.
    pub stamp: String,
    #[serde(skip)]
    pub path: PathBuf,
}

/// The attachments in order of name. Under a single folder they are named from there, so that
/// machines may mount it at different places.
pub(crate) fn discover(
    roots: &[PathBuf],
    output: Option<&Path>,
) -> anyhow::Result<Vec<Attachment>> {
    let absolute = output.map(std::path::absolute).transpose()?;
    let output = output.and_then(|output| output.canonicalize().ok());
    let mut attachments = Vec::new();
    for root in roots {
        let real =
            root.canonicalize().with_context(|| format!("cannot open {}", root.display()))?;
        ensure!(
            Some(real) != output,
            "{} is both input and output; give -o a folder of its own",
            root.display()
        );
        for (path, files) in found_under(root) {
            let holds_output =
                path.is_dir() && absolute.as_ref().is_some_and(|output| lies_within(output, &path));
            ensure!(
                !holds_output,
                "-o lies inside the bundle {}; name a folder elsewhere",
                path.display()
            );
            let below = path
                .strip_prefix(root)
                .ok()
                .filter(|below| roots.len() == 1 && !below.as_os_str().is_empty());
            attachments.push(Attachment {
                name: name_of(below.unwrap_or(&path)),
                stamp: stamp(&files),
                path,
            });
        }
    }
    attachments.order_by(|one, other| one.name.cmp(&other.name));
    attachments.dedup_by(|one, other| one.name == other.name);
    ensure!(!attachments.is_empty(), "found no attachments: the folders given hold no files");
    Ok(attachments)
}

/// Each attachment's path, and the paths that make it up.
fn found_under(root: &Path) -> Vec<(PathBuf, Vec<PathBuf>)> {
    let mut found: Vec<(PathBuf, Vec<PathBuf>)> = Vec::new();
    let mut entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            // What cannot be listed gets a row, with the reason that opening it gives.
            Err(error) => {
                found.extend(
                    error
                        .path()
                        .filter(|_| error.loop_ancestor().is_none())
                        .map(|path| (path.to_owned(), Vec::new())),
                );
                continue;
            }
        };
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
        let is_folder = entry.file_type().is_dir();
        let is_ignored = entry.depth() > 0 && (name.starts_with('.') || LITTER.contains(&&*name))
            || Store::is_at(path);
        if is_folder && !is_ignored && !is_one_bundle(path) {
            continue;
        }
        if is_folder {
            entries.skip_current_dir();
        }
        let is_continuation = entry.file_type().is_file() && is_later_part(path);
        if !is_ignored && !is_continuation {
            found.push((
                path.to_owned(),
                if entry.file_type().is_file() { parts_of(path) } else { vec![path.to_owned()] },
            ));
        }
    }
    found
}

/// Bytes that are not UTF-8 are spelt out, so that two files never share a name.
fn name_of(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

fn stamp(paths: &[PathBuf]) -> String {
    let mut hasher = blake3::Hasher::new();
    for path in paths {
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().flatten() {
            let state = fs::metadata(entry.path())
                .ok()
                .map(|metadata| (metadata.len(), metadata.modified().ok(), changed(&metadata)));
            hasher.update(format!("{:?} {state:?}\n", entry.path().strip_prefix(path)).as_bytes());
        }
    }
    hasher.finalize().to_hex()[..32].to_owned()
}

/// Copying can carry a modification time over to different bytes, but not this one.
#[cfg(unix)]
fn changed(metadata: &Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.ctime(), metadata.ctime_nsec())
}

#[cfg(not(unix))]
fn changed(_: &Metadata) -> (i64, i64) {
    (0, 0)
}
