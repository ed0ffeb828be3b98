//! A triage as JSON lines, a spreadsheet, a page and a terminal's table.

use comfy_table::{Attribute, Cell, Color, ContentArrangement, Table};
use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::store::{CSV, INDEX, JSON_LINES, Store};
use super::triage::{Row, Status, Triage, Verdict};
use crate::report::html;
use crate::rules::Confidence;
use crate::text::{counted, shorten};

/// The terminal is for a glance; the page has them all.
const MOST_GROUPS: usize = 10;

#[derive(Serialize)]
struct Index<'a> {
    #[serde(flatten)]
    triage: &'a Triage,
    /// For each row, what its cause and data columns say.
    wording: Vec<[String; 3]>,
    counts: Vec<(usize, String)>,
}

impl Triage {
    pub(crate) fn publish(&self, store: &Store) -> anyhow::Result<()> {
        let lines: String = self
            .rows
            .iter()
            .map(|row| serde_json::to_string(row).map(|line| line + "\n"))
            .try_collect()?;
        store.write(JSON_LINES, lines.as_bytes())?;
        store.write(CSV, &self.csv()?)?;
        let index = Index {
            triage: self,
            wording: self.rows.iter().map(Row::wording).collect(),
            counts: self.counts(),
        };
        store.write(INDEX, html::page(include_str!("index.html"), &index)?.as_bytes())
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

    /// How many rows have each verdict, the duplicates apart.
    fn counts(&self) -> Vec<(usize, String)> {
        let label = |row: &Row| {
            if row.status == Status::Duplicate {
                "duplicate".to_owned()
            } else {
                row.verdict.word()
            }
        };
        self.rows.iter().map(label).dedup_with_count().collect()
    }

    /// `width` is the terminal's, if there is one.
    pub(crate) fn table(&self, width: Option<usize>, colour: bool) -> String {
        let mut table = Table::new();
        table.load_style(comfy_table::presets::NOTHING).force_no_tty();
        if colour {
            table.enforce_styling();
        }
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
        table.set_header(header.map(|name| Cell::new(name).add_attribute(Attribute::Bold)));
        table.add_rows(self.rows.iter().map(Row::cells));
        if let Some(width) = width {
            table
                .set_content_arrangement(ContentArrangement::Dynamic)
                .set_width(width.try_into().unwrap_or(u16::MAX));
        }
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 1)));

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
            Some(table.trim_fmt()),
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
            Status::Analyzed => "complete",
            Status::Partial => "partial",
            Status::Duplicate => "duplicate",
            Status::Unusable => "none",
        };
        [cause.unwrap_or_default().to_owned(), confidence, data.to_owned()]
    }

    fn cells(&self) -> Vec<Cell> {
        let [cause, confidence, data] = self.wording();
        let colour = match self.verdict {
            Verdict::Critical | Verdict::Error => Color::Red,
            Verdict::Warning => Color::Yellow,
            Verdict::Unknown | Verdict::Unusable => Color::Reset,
            Verdict::Fine => Color::Green,
        };
        let texts = [
            self.attachment.clone(),
            self.cluster_id.iter().flat_map(|id| id.chars().take(8)).collect(),
            self.version.clone().unwrap_or_default(),
            self.gathered_at
                .map(|time| time.strftime("%Y-%m-%d %H:%M").to_string())
                .unwrap_or_default(),
            self.duplicate_of.as_ref().map_or_else(
                || shorten(&cause, None, 110).0,
                |original| format!("Same as {original}"),
            ),
            confidence,
            data,
        ];
        let texts = texts.into_iter().map(|text| Cell::new(text.replace(['\n', '\t'], " ")));
        std::iter::once(Cell::new(self.verdict.word()).fg(colour)).chain(texts).collect()
    }
}
