//! The output folder: reports for people, and the state that lets a run resume or be merged.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::queue::Attachment;
use super::shard::Shard;
use crate::report::file::{Ledger, remove_if_there};

/// The version of the state's format is part of its folder's name.
const STATE: &str = ".mgtriage-bulk-1";
const REPORTS: &str = "reports";
pub(super) const INDEX: &str = "index.html";
pub(super) const CSV: &str = "triage.csv";
pub(super) const JSON_LINES: &str = "triage.jsonl";
pub(super) const REPORT_EXTENSIONS: [&str; 3] = ["html", "md", "json"];

pub(crate) struct Store {
    root: PathBuf,
    /// Tells this process's temporary files from those of other shards.
    writer: Shard,
    /// Told where a file has gone that someone had edited.
    on_kept: fn(&Path),
    locks: Vec<File>,
}

/// What a run set out to do. Every shard writes the same one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Plan {
    /// Changes with the program, its rules and its limits.
    pub settings: String,
    pub attachments: Vec<Attachment>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    settings: String,
    stamp: String,
    outcome: Outcome,
}

impl Store {
    pub(crate) fn new(root: &Path, writer: Shard, on_kept: fn(&Path)) -> Store {
        Store { root: root.to_owned(), writer, on_kept, locks: Vec::new() }
    }

    pub(super) fn is_at(folder: &Path) -> bool {
        folder.join(STATE).is_dir()
    }

    pub(crate) fn create(&self) -> anyhow::Result<()> {
        let foreign =
            [INDEX, CSV, JSON_LINES].into_iter().find(|name| self.root.join(name).exists());
        if let Some(name) = foreign.filter(|_| !Self::is_at(&self.root)) {
            bail!(
                "{} holds a file {name} that mgtriage did not write; give -o another folder",
                self.root.display()
            );
        }
        for folder in [STATE, REPORTS].map(|name| self.root.join(name)) {
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        Ok(())
    }

    /// Waits for any other run whose files this one would write. Different shards share the folder,
    /// and a whole run or a merge needs it to itself. The system releases a killed run's locks.
    pub(crate) fn lock(&mut self, on_wait: fn()) -> anyhow::Result<()> {
        if !Self::is_at(&self.root) {
            return Ok(());
        }
        let folder = ("folder".to_owned(), self.writer != Shard::WHOLE);
        for (name, is_shared) in [folder, (self.writer.to_string(), false)] {
            let path = self.root.join(STATE).join(format!("{name}.lock"));
            let lock = lock(&path, is_shared, on_wait);
            self.locks.push(lock.with_context(|| format!("cannot lock {}", path.display()))?);
        }
        Ok(())
    }

    pub(crate) fn begin(&self, plan: &Plan) -> anyhow::Result<()> {
        self.write_state(&format!("{STATE}/plan"), &serde_json::to_vec(plan)?)
    }

    pub(crate) fn plan(&self) -> anyhow::Result<Plan> {
        let plan = self.read(&format!("{STATE}/plan"));
        plan.with_context(|| {
            format!(
                "{} holds no results to merge; run the shards first, with the same -o",
                self.root.display()
            )
        })
    }

    /// The stored outcome, if it is of this very file under these very settings.
    pub(super) fn outcome(&self, attachment: &Attachment, settings: &str) -> Option<Outcome> {
        let record: Record = self.read(&record_path(&attachment.name))?;
        let has_report =
            |extension| self.root.join(report_path(&attachment.name, extension)).is_file();
        let is_whole = matches!(record.outcome, Outcome::Unusable { .. })
            || REPORT_EXTENSIONS.into_iter().all(has_report);
        (record.settings == settings && record.stamp == attachment.stamp && is_whole)
            .then_some(record.outcome)
    }

    /// Every attachment's outcome. A table with rows missing would pass for a whole one.
    pub(crate) fn outcomes(&self, plan: &Plan) -> anyhow::Result<Vec<(String, Outcome)>> {
        let (mut outcomes, mut missing) = (Vec::new(), Vec::new());
        for attachment in &plan.attachments {
            match self.outcome(attachment, &plan.settings) {
                Some(outcome) => outcomes.push((attachment.name.clone(), outcome)),
                None => missing.push(&attachment.name),
            }
        }
        if let Some(first) = missing.first() {
            bail!(
                "no current result for {} of {} attachments, such as {first:?}; let every shard finish, with the same paths and options",
                missing.len(),
                plan.attachments.len()
            );
        }
        Ok(outcomes)
    }

    /// The record goes first and comes back last, so it never vouches for another file's reports.
    pub(super) fn save(
        &self,
        attachment: &Attachment,
        settings: &str,
        outcome: Outcome,
        reports: &[String],
    ) -> anyhow::Result<()> {
        let record = serde_json::to_vec(&Record {
            settings: settings.to_owned(),
            stamp: attachment.stamp.clone(),
            outcome,
        })?;
        let path = record_path(&attachment.name);
        if reports.is_empty()
            && fs::read(self.root.join(&path)).is_ok_and(|stored| stored == record)
        {
            return Ok(());
        }
        remove_if_there(&self.root.join(&path))?;
        for (index, extension) in REPORT_EXTENSIONS.into_iter().enumerate() {
            let path = report_path(&attachment.name, extension);
            reports.get(index).map_or_else(
                || self.remove(&path),
                |report| self.write(&path, report.as_bytes()),
            )?;
        }
        self.write_state(&path, &record)
    }

    /// Replaces a report or a table all at once, and keeps the old one if someone has edited it.
    pub(super) fn write(&self, relative: &str, bytes: &[u8]) -> anyhow::Result<()> {
        self.change(relative, |ledger, path| {
            ledger.replace(relative, path, &self.temporary(relative), bytes)
        })
    }

    fn remove(&self, relative: &str) -> anyhow::Result<()> {
        self.change(relative, |ledger, path| ledger.remove(relative, path))
    }

    fn write_state(&self, relative: &str, bytes: &[u8]) -> anyhow::Result<()> {
        self.change(relative, |_, path| {
            let temporary = self.temporary(relative);
            let mut file = File::create(&temporary)?;
            file.write_all(bytes)?;
            file.sync_data()?;
            fs::rename(&temporary, path).map(|()| None)
        })
    }

    fn change(
        &self,
        relative: &str,
        change: impl Fn(Ledger, &Path) -> std::io::Result<Option<PathBuf>>,
    ) -> anyhow::Result<()> {
        let path = self.root.join(relative);
        let kept = change(Ledger(Some(&self.root.join(STATE))), &path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        kept.as_deref().into_iter().for_each(self.on_kept);
        Ok(())
    }

    /// The name is a fixed one, so that the next run reuses what a kill left behind.
    fn temporary(&self, relative: &str) -> PathBuf {
        self.root.join(STATE).join(format!("{}.{}.part", relative.replace('/', "-"), self.writer))
    }

    fn read<T: DeserializeOwned>(&self, relative: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.root.join(relative)).ok()?).ok()
    }
}

fn lock(path: &Path, is_shared: bool, on_wait: fn()) -> std::io::Result<File> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    match if is_shared { file.try_lock_shared() } else { file.try_lock() } {
        Err(TryLockError::WouldBlock) => {
            on_wait();
            if is_shared { file.lock_shared() } else { file.lock() }?;
        }
        outcome => outcome?,
    }
    Ok(file)
}

/// Relative to the output folder, and safe as a link.
pub(super) fn report_path(name: &str, extension: &str) -> String {
    format!("{REPORTS}/{}.{extension}", slug(name))
}

fn record_path(name: &str) -> String {
    format!("{STATE}/{}.result", slug(name))
}

fn slug(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let readable = words.join("-");
    let end = readable[readable.len().saturating_sub(80)..].trim_start_matches('-');
    format!("{end}_{}", &blake3::hash(name.as_bytes()).to_hex()[..12])
}
