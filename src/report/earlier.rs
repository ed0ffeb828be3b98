//! The words for episodes and changes that the text, Markdown and HTML reports share.

use itertools::Itertools;

use super::prose::minute;
use crate::cluster::brief_duration;
use crate::diagnose::{Diagnosis, Episode, Finding};
use crate::model::history::ChangeRecord;
use crate::text::shortened;

/// Without a window, a report names this many.
pub(super) const IN_BRIEF: usize = 3;
/// With one, it gives this many in full.
pub(super) const IN_FULL: usize = 3;

/// The install's episodes show only when a window or `--all` asks for them.
pub(super) fn shown(diagnosis: &Diagnosis, all: bool) -> Vec<&Episode> {
    let is_asked_for = all || diagnosis.window.is_some();
    diagnosis.earlier.iter().filter(|episode| is_asked_for || !episode.during_install).collect()
}

/// Such as `2024-10-24 14:02 UTC, for 6m`.
pub(super) fn span(finding: &Finding) -> String {
    let Some((since, until)) = finding.since.zip(finding.until) else { return String::new() };
    match until.as_second() - since.as_second() {
        ..=0 => minute(since),
        seconds => format!("{}, for {}", minute(since), brief_duration(seconds)),
    }
}

/// An episode in one line.
pub(super) fn line(episode: &Episode) -> String {
    let finding = &episode.finding;
    let subject =
        finding.subjects.first().map(|subject| format!(" ({subject})")).unwrap_or_default();
    format!("{}: {}{subject}", when(episode), finding.title)
}

pub(super) fn when(episode: &Episode) -> String {
    let install = if episode.during_install { ", during the install" } else { "" };
    format!("{}{install}", span(&episode.finding))
}

/// What a window's episodes are introduced with.
pub(super) fn answer(diagnosis: &Diagnosis) -> Option<String> {
    let period = diagnosis.window.as_ref()?.period;
    let outages = match diagnosis.earlier.len() {
        0 => "No outage that is over was found".to_owned(),
        1 => "1 outage that is over was found".to_owned(),
        count => format!("{count} outages that are over were found"),
    };
    Some(format!("{outages} {period}."))
}

/// Such as `2024-10-24 13:57 UTC: Deployment shop/web rolled out web-5d, by helm (image: a → b)`.
pub(super) fn change(record: &ChangeRecord) -> String {
    const DIFFERENCES: usize = 3;
    let by = record
        .user
        .as_ref()
        .or(record.by.as_ref())
        .map(|by| format!(", by {by}"))
        .unwrap_or_default();
    let more = record.differences.len().checked_sub(DIFFERENCES).filter(|&more| more > 0);
    let differences = record.differences.iter().take(DIFFERENCES).map(|text| shortened(text, 200));
    let differences = differences.chain(more.map(|more| format!("{more} more"))).join("; ");
    let differences =
        if differences.is_empty() { differences } else { format!(" ({differences})") };
    format!(
        "{}: {} {}{by}{differences}",
        minute(record.time),
        record.object,
        shortened(&record.what, 160)
    )
}

/// An episode's summary tells of its changes already, but for what audit logs add.
pub(super) fn changes(finding: &Finding) -> Vec<String> {
    finding
        .changes
        .iter()
        .filter(|change| finding.until.is_none() || change.user.is_some())
        .map(change)
        .collect()
}
