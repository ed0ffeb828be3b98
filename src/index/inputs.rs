//! Inputs as the user names them, apart from what they say of a cluster.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use walkdir::WalkDir;

use super::{OpenError, PackagingOptions};
use crate::cluster::Warning;
use crate::extract::{self, Meter};
use crate::layout::{self, Role};

pub(crate) struct Unpacked {
    pub files: u64,
    pub bytes: u64,
    pub warnings: Vec<Warning>,
}

/// Unpacks any input into `folder`, which must be new or empty, and appears whole or not at all. Reading that folder
/// gives the same paths as reading the input. Setting `cancelled` stops the work and removes it.
pub(crate) fn unpack(
    input: &Path,
    folder: &Path,
    options: &PackagingOptions,
    progress: Option<&(dyn Fn(u64, Option<u64>) + Sync)>,
    cancelled: &AtomicBool,
) -> Result<Unpacked, OpenError> {
    let meter = Meter::new(options.limits(), progress);
    let is_payload = |path: &str| layout::place(path).role != Role::Loose;
    let extract::Unpacked { files, bytes, damage } =
        extract::unpack(input, folder, &meter, &is_payload, cancelled)?;
    let warnings: Vec<_> =
        damage.iter().map(|damage| Warning::new(&damage.file, &damage.fault)).collect();
    if files == 0 {
        let empty = || Warning::new(&display_name(input), "holds no files; ask for it again");
        return Err(OpenError::Unusable(warnings.into_iter().next().unwrap_or_else(empty)));
    }
    Ok(Unpacked { files, bytes, warnings })
}

/// Whether a folder is itself one bundle, rather than a folder of attachments. It is if it is a root, if it is what
/// `oc adm must-gather` wrote around its roots, or if all its files are YAML or JSON.
pub(crate) fn is_one_bundle(folder: &Path) -> bool {
    /// Deep enough to reach a file that proves any layout.
    const DEPTH: usize = 4;
    let mut only_documents = None;
    let entries = WalkDir::new(folder).min_depth(1).max_depth(DEPTH).into_iter();
    for entry in entries
        .filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .flatten()
    {
        let path = entry
            .path()
            .strip_prefix(folder)
            .unwrap_or(entry.path())
            .to_string_lossy()
            .replace('\\', "/");
        let (place, is_folder) = (layout::place(&path), entry.file_type().is_dir());
        let is_image_folder = is_folder && entry.depth() == 1 && path.contains("-sha256-");
        if is_image_folder
            || (!is_folder
                && place.root.is_empty()
                && (place.proves.is_some() || path == "timestamp"))
        {
            return true;
        }
        if entry.depth() == 1 {
            only_documents = Some(
                only_documents.unwrap_or(true)
                    && !is_folder
                    && layout::document_stem(&path).is_some(),
            );
        }
    }
    only_documents == Some(true)
}

pub(super) fn display_name(input: &Path) -> String {
    if input == Path::new("-") { "standard input".to_owned() } else { input.display().to_string() }
}
