//! The file that `-o` names.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::output;
use crate::extract::{lies_within, parts_of, start_of};
use crate::report::file::Ledger;
use crate::triage::cache;

/// The input is never changed, so a report may neither replace it nor land inside it.
pub(super) fn refuse_input(file: &Path, bundles: &[PathBuf]) -> anyhow::Result<()> {
    let place = file.canonicalize().or_else(|_| folder_of(file).canonicalize());
    let place = place.with_context(|| format!("cannot write {}", file.display()))?;
    let files_of = |bundle: &PathBuf| match bundle.to_str() {
        Some("-") => vec![PathBuf::from("/dev/stdin")],
        _ => parts_of(&start_of(bundle)),
    };
    let holds_it =
        |input: &PathBuf| (input.is_file() || input.is_dir()) && lies_within(&place, input);
    if let Some(bundle) = bundles.iter().flat_map(files_of).find(holds_it) {
        bail!(
            "{} would change the input {}; write the report elsewhere",
            file.display(),
            bundle.display()
        );
    }
    Ok(())
}

/// A file is replaced in one step, so that no half report is left. A device or pipe is written to.
pub(super) fn write(file: &Path, text: &str) -> anyhow::Result<()> {
    let target = file.canonicalize().or_else(|_| {
        Ok::<_, std::io::Error>(
            folder_of(file).canonicalize()?.join(file.file_name().unwrap_or_default()),
        )
    })?;
    if file.exists() && !target.is_file() {
        return Ok(std::fs::write(file, text)?);
    }
    let notes = cache::home().map(|home| home.join("written"));
    let ledger = Ledger(notes.as_deref().filter(|notes| cache::create_private(notes).is_ok()));
    let staged =
        tempfile::Builder::new().make_in(folder_of(&target), |path| File::create_new(path))?;
    let kept =
        ledger.replace(&target.to_string_lossy(), &target, staged.path(), text.as_bytes())?;
    kept.iter().for_each(|kept| say_kept(kept));
    Ok(())
}

pub(super) fn say_kept(kept: &Path) {
    output::warn(&format!(
        "the file that was there is not as mgtriage wrote it, so it is kept as {}",
        kept.display()
    ));
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
