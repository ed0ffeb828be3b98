//! `timeline`: what happened, oldest first.

use anyhow::Result;
use itertools::Itertools;

use super::get::Output;
use super::lookup::check_namespace;
use super::time::{age, stamp};
use super::{Bundle, Screen};
use crate::cluster::brief_duration;
use crate::diagnose::timeline::{Row, grouped, rows};
use crate::logs::ScanPlan;
use crate::model::Model;
use crate::model::history::{Period, Times, log_patterns};
use crate::text::{Table, shortened};

pub(crate) struct Request<'a> {
    pub namespace: Option<&'a str>,
    pub times: Times,
    /// Names of lanes; none means all.
    pub types: &'a [String],
    /// A row for each repeat.
    pub all: bool,
    pub output: &'a Output,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_with_logs(&ScanPlan::new(Vec::new(), log_patterns()))?;
    screen.warn(&cluster.warnings)?;
    let model = Model::new(&cluster);
    let period = Period::new(request.times, cluster.now())?;
    let is_shown = |row: &Row| {
        period.overlaps(Some(row.time), Some(row.until))
            && request.namespace.is_none_or(|namespace| row.namespace == namespace)
            && (request.types.is_empty() || request.types.contains(&row.lane.to_string()))
    };
    let shown = rows(&model).into_iter().filter(is_shown).collect_vec();
    let shown = if request.all { shown } else { grouped(shown) };
    if shown.is_empty() {
        request.namespace.map_or(Ok(()), |namespace| check_namespace(&cluster, namespace))?;
    }
    if let Some(text) = request.output.data(|| serde_json::json!(shown))? {
        screen.print(text)?;
    } else if shown.is_empty() {
        screen.note("The bundle shows nothing there.")?;
    } else {
        screen.print(table(&shown, &model, request.output.is_wide()?))?;
        screen.note_inferred_clock(&cluster)?;
    }
    for remark in model.rollouts_during(period).into_iter().chain(model.source_gaps(period)) {
        screen.note(remark)?;
    }
    Ok(())
}

fn table(rows: &[Row], model: &Model, is_wide: bool) -> Table {
    let mut table = Table::new(["TIME", "AGO", "TYPE", "SUBJECT", "WHAT"]);
    for row in rows {
        let text = shortened(&row.text, if is_wide { usize::MAX } else { 140 });
        let place = if is_wide { format!(" ({}:{})", row.file, row.line) } else { String::new() };
        let repeats = match (row.count, row.until.as_second() - row.time.as_second()) {
            (..=1, 0) => String::new(),
            (..=1, seconds) => format!("(for {}) ", brief_duration(seconds)),
            (count, 0) => format!("(x{count}) "),
            (count, seconds) => format!("(x{count} over {}) ", brief_duration(seconds)),
        };
        let subject = match row.others.len() {
            0 => row.subject.clone(),
            others => format!("{} and {others} more", row.subject),
        };
        let ago = age(model, Some(row.time)).unwrap_or_default();
        table.row([stamp(row.time), ago, row.lane.to_string(), subject, repeats + &text + &place]);
    }
    table
}
