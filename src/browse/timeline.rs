//! `timeline`: what happened, oldest first.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::get::Output;
use super::lookup::check_namespace;
use super::time::{age, stamp};
use super::{Bundle, Screen};
use crate::diagnose::timeline::{Moment, moments};
use crate::logs::{Pattern, ScanPlan};
use crate::model::history::{Period, Times};
use crate::text::{Table, shortened};

pub(crate) struct Request<'a> {
    pub namespace: Option<&'a str>,
    pub times: Times,
    /// Names of lanes; none means all.
    pub types: &'a [String],
    pub output: &'a Output,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_with_logs(&ScanPlan::new(vec![Pattern::election()]))?;
    screen.warn(&cluster.warnings)?;
    let period = Period::new(request.times, cluster.now())?;
    let is_shown = |moment: &Moment| {
        period.contains(Some(moment.time))
            && request.namespace.is_none_or(|namespace| moment.namespace == namespace)
            && (request.types.is_empty()
                || request.types.iter().any(|lane| lane == moment.lane.name()))
    };
    let shown = moments(&cluster).into_iter().filter(is_shown).collect_vec();
    if shown.is_empty() {
        request.namespace.map_or(Ok(()), |namespace| check_namespace(&cluster, namespace))?;
    }
    let as_data =
        |Moment { time, lane, namespace, subject, text, is_trouble, file, line }: &Moment| {
            json!({
                "time": time, "type": lane.name(), "namespace": namespace, "subject": subject,
                "text": text, "trouble": is_trouble, "file": file, "line": line,
            })
        };
    if let Some(text) = request.output.data(|| shown.iter().map(as_data).collect())? {
        return Ok(screen.print(text)?);
    }
    let is_wide = request.output.is_wide()?;
    let mut table = Table::new(["TIME", "AGO", "TYPE", "SUBJECT", "WHAT"]);
    for moment in &shown {
        let text = shortened(&moment.text, if is_wide { usize::MAX } else { 140 });
        let place =
            if is_wide { format!(" ({}:{})", moment.file, moment.line) } else { String::new() };
        table.row([
            stamp(moment.time),
            age(&cluster, Some(moment.time)).unwrap_or_default(),
            moment.lane.name().into(),
            moment.subject.clone(),
            text + &place,
        ]);
    }
    if table.is_empty() {
        return Ok(screen.note("The bundle shows nothing there.")?);
    }
    screen.print(table)?;
    Ok(screen.note_inferred_clock(&cluster)?)
}
