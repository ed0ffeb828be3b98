//! `cache list`: the archives that `use` has unpacked.

use anyhow::Result;
use indicatif::HumanBytes;

use super::Screen;
use crate::text::Table;
use crate::triage::cache::{Entry, entries};

pub(crate) fn list(screen: &mut Screen) -> Result<()> {
    let mut table = Table::new(["ARCHIVE", "SIZE", "FOLDER"]);
    for Entry { folder, source } in entries() {
        let (archive, bytes) = source.unzip();
        table.row([
            archive.map_or("<unfinished>".into(), |path| path.display().to_string()),
            bytes.map_or("?".into(), |bytes| HumanBytes(bytes).to_string()),
            folder.display().to_string(),
        ]);
    }
    Ok(if table.is_empty() { screen.note("The cache is empty.") } else { screen.print(table) }?)
}
