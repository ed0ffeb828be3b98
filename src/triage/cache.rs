//! Archives unpacked once, so that a command can open just the files it needs.
//!
//! Each has a folder named for the hash of its content, holding `files/` and a manifest. The
//! manifest also notes where the archive was seen, so that it is known again without hashing.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::index::{self, PackagingOptions};
use crate::order::Ordered;

const VERSION: u32 = 1;
const MANIFEST: &str = "manifest.json";
const FILES: &str = "files";
const LOCK: &str = "lock";

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    bytes: u64,
    /// The hash of the names and sizes of the unpacked files. 0.1.0 did not write it.
    #[serde(default)]
    listing: String,
    #[serde(rename = "sightings")]
    archives: Vec<Archive>,
}

/// A file as it was when it was hashed.
#[derive(Serialize, Deserialize, PartialEq)]
struct Archive {
    path: PathBuf,
    size: u64,
    modified: SystemTime,
}

/// One unpacked archive.
pub(crate) struct Entry {
    pub folder: PathBuf,
    /// The archive and its unpacked size, unless the unpacking never finished.
    pub source: Option<(PathBuf, u64)>,
}

impl Archive {
    fn at(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Self {
            path: path.canonicalize().ok()?,
            size: metadata.len(),
            modified: metadata.modified().ok()?,
        })
    }
}

impl Manifest {
    fn of(entry: &Path) -> Option<Self> {
        let manifest: Self = serde_json::from_slice(&fs::read(entry.join(MANIFEST)).ok()?).ok()?;
        (manifest.version == VERSION).then_some(manifest)
    }

    /// A cleaner of old files may have been through the cache, and a lost file would pass for an
    /// object that the cluster did not have.
    fn is_intact(&self, entry: &Path) -> bool {
        listing(&entry.join(FILES)).is_ok_and(|listing| listing == self.listing)
    }
}

fn listing(folder: &Path) -> Result<String> {
    let mut hasher = blake3::Hasher::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            hasher.update(entry.file_name().as_encoded_bytes());
            hasher.update(&entry.metadata()?.len().to_le_bytes());
        }
    }
    Ok(hasher.finalize().to_hex().to_string())
}

/// mgtriage's own folder in the user's cache.
pub(crate) fn home() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("mgtriage"))
}

fn root() -> Result<PathBuf> {
    Ok(home().context("there is no home folder to keep a cache in")?.join("bundles"))
}

fn folders() -> impl Iterator<Item = PathBuf> {
    let listing = root().ok().and_then(|root| root.read_dir().ok());
    let paths = listing.into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.is_dir()).ordered()
}

pub(crate) fn entries() -> impl Iterator<Item = Entry> {
    folders().map(|entry| Entry {
        source: Manifest::of(&entry)
            .and_then(|mut manifest| Some((manifest.archives.pop()?.path, manifest.bytes))),
        folder: entry.join(FILES),
    })
}

fn entry_of(archive: &Archive) -> Option<(PathBuf, Manifest)> {
    let manifests = folders().filter_map(|entry| Some((entry.clone(), Manifest::of(&entry)?)));
    manifests.into_iter().find(|(_, manifest)| manifest.archives.contains(archive))
}

/// The unpacked copy of an archive that has not changed since. One that has lost files is made again.
pub(super) fn find(path: &Path, options: &PackagingOptions) -> Option<PathBuf> {
    let (entry, manifest) = entry_of(&Archive::at(path)?)?;
    if !manifest.is_intact(&entry) {
        // If this fails, the archive itself is read.
        add(path, options, &AtomicBool::new(false)).ok()?;
        Manifest::of(&entry).filter(|manifest| manifest.is_intact(&entry))?;
    }
    Some(entry.join(FILES))
}

/// Unpacks an archive unless its content is there already. A folder or a lone file is left as it is.
pub(crate) fn add(path: &Path, options: &PackagingOptions, cancelled: &AtomicBool) -> Result<()> {
    let Some(archive) = Archive::at(path) else { return Ok(()) };
    let root = root()?;
    create_private(&root).with_context(|| format!("cannot create {}", root.display()))?;
    // Otherwise one command could remove the copy that another has just made and is reading.
    let lock = File::create(root.join(LOCK))?;
    lock.lock()?;
    if entry_of(&archive).is_some_and(|(entry, manifest)| manifest.is_intact(&entry)) {
        return Ok(());
    }
    let hash = blake3::Hasher::new().update_reader(File::open(path)?)?.finalize();
    let entry = root.join(&hash.to_hex()[..32]);
    if let Some(mut manifest) = Manifest::of(&entry).filter(|manifest| manifest.is_intact(&entry)) {
        manifest.archives.push(archive);
        return Ok(fs::write(entry.join(MANIFEST), serde_json::to_vec(&manifest)?)?);
    }
    let staging = tempfile::Builder::new().prefix("unfinished-").tempdir_in(&root)?;
    let files = staging.path().join(FILES);
    let unpacked = index::unpack(path, &files, options, None, cancelled)?;
    if !unpacked.warnings.is_empty() {
        bail!("it is damaged, and a copy would look whole");
    }
    if unpacked.files > 1 {
        let manifest = Manifest {
            version: VERSION,
            bytes: unpacked.bytes,
            listing: listing(&files)?,
            archives: vec![archive],
        };
        fs::write(staging.path().join(MANIFEST), serde_json::to_vec(&manifest)?)?;
        remove(&entry)?;
        fs::rename(staging.path(), entry)?;
    }
    Ok(())
}

/// A bundle holds a customer's data, so other users may not look in.
pub(crate) fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn remove(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.with_context(|| format!("cannot remove {}", folder.display())),
    }
}

pub(crate) fn clear() -> Result<()> {
    remove(&root()?)
}
