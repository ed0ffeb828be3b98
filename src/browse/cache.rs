//! Archives unpacked once, so that a command can open just the files it needs.
//!
//! Each has a folder named for the hash of its content, holding `files/` and a manifest. The
//! manifest also notes where the archive was seen, so that it is known again without hashing.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use indicatif::HumanBytes;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Screen;
use super::table::Table;
use crate::index::{self, PackagingOptions};

const VERSION: u32 = 1;
const MANIFEST: &str = "manifest.json";
const FILES: &str = "files";

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    bytes: u64,
    sightings: Vec<Sighting>,
}

/// A file as it was when it was hashed.
#[derive(Serialize, Deserialize, PartialEq)]
struct Sighting {
    path: PathBuf,
    size: u64,
    modified: SystemTime,
}

impl Sighting {
    fn of(path: &Path) -> Option<Self> {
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
        (manifest.version == VERSION && entry.join(FILES).is_dir()).then_some(manifest)
    }
}

fn root() -> Result<PathBuf> {
    Ok(dirs::cache_dir()
        .context("there is no home folder to keep a cache in")?
        .join("mgtriage")
        .join("bundles"))
}

fn entries() -> Vec<PathBuf> {
    let listing = root().ok().and_then(|root| root.read_dir().ok());
    listing.into_iter().flatten().flatten().map(|entry| entry.path()).sorted().collect()
}

/// The unpacked copy of an archive that has not changed since.
pub(super) fn find(archive: &Path) -> Option<PathBuf> {
    let sighting = Sighting::of(archive)?;
    let holds = |entry: &PathBuf| {
        Manifest::of(entry).is_some_and(|manifest| manifest.sightings.contains(&sighting))
    };
    entries().into_iter().find(holds).map(|entry| entry.join(FILES))
}

/// Unpacks `archive` unless its content is there already. A folder or a lone file is left as it is.
pub(crate) fn add(
    archive: &Path,
    options: &PackagingOptions,
    cancelled: &AtomicBool,
) -> Result<()> {
    let Some(sighting) = Sighting::of(archive).filter(|_| find(archive).is_none()) else {
        return Ok(());
    };
    let root = root()?;
    create_private(&root).with_context(|| format!("cannot create {}", root.display()))?;
    let hash = blake3::Hasher::new().update_reader(File::open(archive)?)?.finalize();
    let entry = root.join(&hash.to_hex()[..32]);
    if let Some(mut manifest) = Manifest::of(&entry) {
        manifest.sightings.push(sighting);
        return Ok(fs::write(entry.join(MANIFEST), serde_json::to_vec(&manifest)?)?);
    }
    let staging = tempfile::Builder::new().prefix("unfinished-").tempdir_in(&root)?;
    let unpacked = index::unpack(archive, &staging.path().join(FILES), options, None, cancelled)?;
    if !unpacked.warnings.is_empty() {
        bail!("it is damaged, and a copy would look whole");
    }
    if unpacked.files > 1 {
        let manifest =
            Manifest { version: VERSION, bytes: unpacked.bytes, sightings: vec![sighting] };
        fs::write(staging.path().join(MANIFEST), serde_json::to_vec(&manifest)?)?;
        remove(&entry)?;
        fs::rename(staging.path(), entry)?;
    }
    Ok(())
}

/// A bundle holds a customer's data, so other users may not look in.
fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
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

pub(crate) fn list(screen: &mut Screen) -> Result<()> {
    let mut table = Table::new(["ARCHIVE", "SIZE", "FOLDER"]);
    for entry in entries() {
        let manifest = Manifest::of(&entry);
        let archive = manifest.as_ref().and_then(|manifest| manifest.sightings.last());
        table.row([
            archive.map_or("<unfinished>".into(), |sighting| sighting.path.display().to_string()),
            manifest.as_ref().map_or("?".into(), |manifest| HumanBytes(manifest.bytes).to_string()),
            entry.join(FILES).display().to_string(),
        ]);
    }
    Ok(if table.is_empty() { screen.note("The cache is empty.") } else { screen.print(table) }?)
}

pub(crate) fn clear() -> Result<()> {
    remove(&root()?)
}
