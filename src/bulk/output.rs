//! A triage as JSON lines, a spreadsheet, a page and a terminal's table.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;

use super::store::{CSV, INDEX, JSON_LINES, Store};
use super::triage::{Overview, Row, Status, Verdict};
use crate::model::version::parse_tolerant;
use crate::order::Ordered;
use crate::report::html;
use crate::rules::Confidence;
use crate::text::{Table, counted, shorten};

/// The terminal is for a glance; the page has them all.
const MOST_GROUPS: usize = 10;
const CAUSE_COLUMN: usize = 5;

#[derive(Serialize)]
struct Index<'a> {
    #[serde(flatten)]
    triage: &'a Overview,
    /// For each row, what the page shows besides its fields.
    extras: Vec<Extras<'a>>,
    counts: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct Extras<'a> {
    /// What its cause, confidence and data columns say.
    wording: [String; 3],
    /// The place of its version among all, so that 4.14.0 sorts after its release candidates.
    version_key: usize,
    shared_cause: Option<usize>,
    /// The report of the attachment that it repeats, or is the beginning of.
    other_report: Option<&'a str>,
}

impl Overview {
    pub(crate) fn publish(&self, store: &Store) -> anyhow::Result<()> {
        let lines: String = self
            .rows
            .iter()
            .map(|row| serde_json::to_string(row).map(|line| line + "\n"))
            .try_collect()?;
        store.write(JSON_LINES, lines.as_bytes())?;
        store.write(CSV, &self.csv()?)?;
        let index = Index { triage: self, extras: self.extras(), counts: self.counts() };
        store.write(INDEX, html::page(include_str!("index.html"), &index)?.as_bytes())
    }

    fn extras(&self) -> Vec<Extras<'_>> {
        let version = |row: &Row| row.version.as_deref().and_then(parse_tolerant);
        let versions = self.rows.iter().map(version).ordered().dedup().collect_vec();
        let reports: FxHashMap<_, _> =
            self.rows.iter().map(|row| (&row.attachment, row.report.as_deref())).collect();
        let extras = self.rows.iter().map(|row| Extras {
            wording: row.wording(),
            version_key: versions.partition_point(|other| *other < version(row)),
            shared_cause: row.shared_cause,
            other_report: row
                .duplicate_of
                .as_ref()
                .or(row.whole_copy.as_ref())
                .and_then(|other| *reports.get(other)?),
        });
        extras.collect()
    }

    fn csv(&self) -> anyhow::Result<Vec<u8>> {
        let fields = |row: &Row| {
            serde_json::from_value::<serde_json::Map<String, Value>>(serde_json::to_value(row)?)
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(fields(&Row::default())?.keys())?;
        for row in &self.rows {
            writer.write_record(fields(row)?.values().map(spreadsheet_cell))?;
        }
        Ok(writer.into_inner()?)
    }

    /// How many rows have each verdict.
    fn counts(&self) -> Vec<(usize, String)> {
        self.rows.iter().map(|row| row.verdict.word()).dedup_with_count().collect()
    }

    /// `width` is the terminal's, if there is one.
    pub(crate) fn table(&self, width: Option<usize>, colour: bool) -> String {
        let header = [
            "SEVERITY",
            "ATTACHMENT",
            "CLUSTER",
            "VERSION",
            "GATHERED",
            "TOP CAUSE",
            "CONFIDENCE",
            "DATA",
        ];
        let mut table = Table::new(header);
        self.rows.iter().for_each(|row| table.row(row.cells()));
        let table = table.wrap(CAUSE_COLUMN, width.unwrap_or(usize::MAX)).to_string();
        // Colours go on last, since they would count for width. Lines of a wrapped cause start blank.
        let mut styles =
            std::iter::once(Style::new().bold()).chain(self.rows.iter().map(Row::style));
        let paint = |line: &str| match line.split_once(' ') {
            Some((word, rest)) if colour && !word.is_empty() => {
                let style = styles.next().unwrap_or_default();
                format!("{style}{word}{style:#} {rest}")
            }
            _ => line.to_owned(),
        };
        let table = table.lines().map(paint).join("\n");

        let counts =
            self.counts().iter().map(|(count, label)| format!("{count} {label}")).join(", ");
        let causes = self
            .shared_causes
            .iter()
            .map(|cause| format!("{} clusters  {}  ({})", cause.clusters, cause.title, cause.rule));
        let clusters = self.histories.iter().map(|history| {
            let verdicts =
                history.gathers.iter().map(|gather| gather.verdict.word()).dedup().join(", then ");
            format!(
                "{}  {}: {verdicts}",
                history.cluster_id,
                counted(history.gathers.len(), "gather")
            )
        });
        let parts = [
            Some(table),
            group("Same cause", causes),
            group("Same cluster", clusters),
            Some(format!("{}: {counts}", counted(self.rows.len(), "attachment"))),
        ];
        parts.into_iter().flatten().join("\n\n") + "\n"
    }
}

fn group(title: &str, lines: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let more = (lines.len() > MOST_GROUPS)
        .then(|| format!("and {} more in index.html", lines.len() - MOST_GROUPS));
    let lines = lines
        .take(MOST_GROUPS)
        .chain(more)
        .map(|line| format!("\n  {}", line.replace('\n', " ")))
        .join("");
    (!lines.is_empty()).then(|| format!("{title}{lines}"))
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads it.
fn spreadsheet_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text)
            if text.trim_start().starts_with(['=', '+', '-', '@'])
                || text.starts_with(['\t', '\r']) =>
        {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl Verdict {
    fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Row {
    /// The top cause, the confidence in it, and the state of the data.
    fn wording(&self) -> [String; 3] {
        let cause = match self.verdict {
            Verdict::Fine => Some("No problem found"),
            Verdict::Unknown | Verdict::Unusable => self.reason.as_deref(),
            _ => self.title.as_deref(),
        };
        let confidence = match self.confidence.filter(|_| self.problems > Some(0)) {
            Some(Confidence::Possible) => "cause unknown".to_owned(),
            confidence => confidence.map(|confidence| confidence.to_string()).unwrap_or_default(),
        };
        let data = match self.status {
            Status::Analyzed if self.ask_for.is_some() => "status only",
            Status::Analyzed => "complete",
            Status::Partial => "partial",
            Status::Duplicate if !self.complete => "duplicate, partial",
            Status::Duplicate => "duplicate",
            Status::Unusable => "none",
        };
        [cause.unwrap_or_default().to_owned(), confidence, data.to_owned()]
    }

    fn style(&self) -> Style {
        match self.verdict {
            Verdict::Critical | Verdict::Error => AnsiColor::Red.on_default(),
            Verdict::Warning => AnsiColor::Yellow.on_default(),
            Verdict::Unknown | Verdict::Unusable => Style::new(),
            Verdict::Fine => AnsiColor::Green.on_default(),
        }
    }

    fn cells(&self) -> [String; 8] {
        let [cause, confidence, data] = self.wording();
        [
            self.verdict.word(),
            self.attachment.clone(),
            self.cluster_id.iter().flat_map(|id| id.chars().take(8)).collect(),
            self.version.clone().unwrap_or_default(),
            self.gathered_at
                .map(|time| time.strftime("%Y-%m-%d %H:%M").to_string())
                .unwrap_or_default(),
            match (&self.duplicate_of, &self.whole_copy) {
                (Some(original), _) => format!("Same as {original}"),
                (None, Some(whole)) => format!("Cut short; a whole copy is here: {whole}"),
                (None, None) => shorten(&cause, None, 110).0,
            },
            confidence,
            data,
        ]
    }
}
