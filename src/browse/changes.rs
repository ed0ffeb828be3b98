//! `changes`: what changed, when, and by whom.

use anyhow::Result;
use itertools::Itertools;

use super::get::Output;
use super::lookup::check_namespace;
use super::time::stamp;
use super::{Bundle, Screen};
use crate::cluster::Object;
use crate::model::Model;
use crate::model::history::{Actor, Change, ChangeRecord, Period, Times};
use crate::order::Order;
use crate::text::{Table, counted, shortened};

const DIFFERENCES_SHOWN: usize = 3;

pub(crate) struct Request<'a> {
    pub namespace: Option<&'a str>,
    pub times: Times,
    /// Names of the kinds of change; none means all.
    pub types: &'a [String],
    /// Also the platform's own edits, and what the install did.
    pub all: bool,
    pub output: &'a Output,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_objects()?;
    screen.warn(&cluster.warnings)?;
    let model = Model::new(&cluster);
    let period = Period::new(request.times, model.now())?;
    let is_asked_for = |change: &Change| {
        period.contains(Some(change.time))
            && request.namespace.is_none_or(|namespace| change.object.namespace() == namespace)
            && (request.types.is_empty() || request.types.contains(&change.kind.to_string()))
    };
    let (shown, routine): (Vec<_>, Vec<_>) = (model.changes().into_iter().filter(is_asked_for))
        .partition(|change| request.all || !model.is_routine(change));
    let mut records = shown.iter().map(|change| model.record(change)).collect_vec();
    let mut left_out = 0;
    if cluster.has_audit_logs {
        let further;
        (further, left_out) = bundle.name_authors(&mut records, period)?.into_further();
        records.extend(further.into_iter().filter(|record| {
            request.namespace.is_none_or(|namespace| record.object.namespace() == namespace)
                && (request.types.is_empty() || request.types.contains(&record.kind.to_string()))
        }));
    }
    records.order_by_key(|record| (record.actor == Actor::Platform, record.time));
    if records.is_empty() {
        request.namespace.map_or(Ok(()), |namespace| check_namespace(&cluster, namespace))?;
    }

    if let Some(text) = request.output.data(|| serde_json::json!(records))? {
        screen.print(text)?;
    } else if records.is_empty() {
        screen.note("The bundle shows no such change.")?;
    } else {
        screen.print(table(&records, request.output.is_wide()?))?;
    }
    if !routine.is_empty() {
        let hidden = counted(routine.len(), "change");
        screen.note(format_args!(
            "Not shown: {hidden} by the install or the platform's routine (--all)."
        ))?;
    }
    let has_writers = |object: &Object| object.get("metadata.managedFields").exists();
    if left_out > 0 {
        screen.note(format_args!(
            "Not shown: {} from the audit logs. Narrow the window.",
            counted(left_out, "earlier change")
        ))?;
    }
    screen.note(if cluster.has_audit_logs {
        "Users' names and deletions come from the audit logs. `mgtriage audit TYPE/NAME` has every write to an object, and says how far back the logs reach."
    } else if model.objects().iter().any(has_writers) {
        "An object keeps only the last write of each client, and a deleted object leaves none. For the rest, ask for `oc adm must-gather -- /usr/bin/gather_audit_logs`."
    } else {
        "The bundle has no managedFields, so it does not show who edited what. Ask for `oc adm must-gather -- /usr/bin/gather_audit_logs`."
    })?;
    Ok(())
}

fn table(records: &[ChangeRecord], is_wide: bool) -> Table {
    let (width, most) = if is_wide { (usize::MAX, usize::MAX) } else { (140, DIFFERENCES_SHOWN) };
    let mut table = Table::new(["TIME", "BY", "TYPE", "OBJECT", "WHAT"]);
    for record in records {
        let place =
            if is_wide { format!(" ({}:{})", record.file, record.line) } else { String::new() };
        let by = match (&record.user, &record.by) {
            (Some(name), _) | (None, Some(name)) => format!("{name} ({})", record.actor),
            (None, None) => record.actor.to_string(),
        };
        let what = shortened(&record.what, width) + &place;
        table.row([
            stamp(record.time),
            by,
            record.kind.to_string(),
            record.object.to_string(),
            what,
        ]);
        let shown = record.differences.iter().take(most).map(|text| shortened(text, width));
        let rest = record.differences.len().saturating_sub(most);
        for detail in shown.chain((rest > 0).then(|| format!("and {rest} more (-o wide)"))) {
            table.row(["", "", "", "", &format!("  {detail}")]);
        }
    }
    table
}
