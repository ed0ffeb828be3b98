//! `audit`: the requests that the API servers logged.

mod list;
mod top;

use anyhow::{Result, ensure};

pub(crate) use self::top::Key;
use self::{list::List, top::Top};
use super::resource::Resource;
use super::span::{Span, note_shortfalls};
use super::{Bundle, Screen};
use crate::audit::{Filter, ResourceName, Source};
use crate::cluster::Kind;
use crate::model::history::{Period, Times};
use crate::text::counted;

pub(crate) struct Request {
    /// Its period is set from `times`.
    pub filter: Filter,
    pub times: Times,
    /// Count by these instead of listing.
    pub top: Vec<Key>,
    /// The largest counts, or the latest requests.
    pub limit: Option<usize>,
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Table,
    Wide,
    Json,
    /// An event to a line, as in the log.
    Jsonl,
}

/// Takes the short names of built-in kinds, such as `deploy`, without reading the bundle's objects.
pub(crate) fn resource_name(typed: &str) -> ResourceName {
    let (kind, subresource) = typed.split_at(typed.find('/').unwrap_or(typed.len()));
    let known = Resource::well_known(kind).map(|resource| resource.name());
    ResourceName::new(&format!("{}{subresource}", known.as_deref().unwrap_or(kind)))
}

pub(crate) fn run(bundle: &Bundle, request: Request, screen: &mut Screen) -> Result<()> {
    let filter = Filter { period: period(bundle, request.times)?, ..request.filter };
    let (mut list, mut top) = (List::new(request.format, request.limit), Top::new(&request.top));
    let mut count = 0_u64;
    let (sources, damage) = bundle.audit(&filter, &mut |found| {
        count += 1;
        if request.top.is_empty() {
            return list.add(found, screen);
        }
        top.add(found.request);
        Ok(())
    })?;
    screen.warn(&damage)?;
    ensure!(
        !sources.is_empty(),
        "no audit log{} was collected; ask for `oc adm must-gather -- /usr/bin/gather_audit_logs`",
        if filter.servers.is_empty() { "" } else { " of that server" }
    );
    if request.top.is_empty() {
        list.finish(screen)?;
    } else {
        top.print(request.format, request.limit, screen)?;
    }
    if count == 0 {
        screen.note("No logged request matches.")?;
    }
    note_coverage(&sources, filter.period, screen)
}

/// The bundle's objects are read only if a time needs that of the gather. A lone log counts from its own end.
fn period(bundle: &Bundle, times: Times) -> Result<Period> {
    if let Ok(period) = Period::new(times, None) {
        return Ok(period);
    }
    let mut now = bundle.read_kinds(&[Kind::CLUSTER_VERSION], None)?.now();
    if now.is_none() {
        let nothing = Filter { verbs: vec!["no such verb".to_owned()], ..Filter::default() };
        let (sources, _) = bundle.audit(&nothing, &mut |_| Ok(()))?;
        now = sources.iter().filter_map(|source| source.last).max();
    }
    Ok(Period::new(times, now)?)
}

/// Audit logs rotate within hours on a busy cluster, so an answer always says how far back they reach.
fn note_coverage(sources: &[Source], period: Period, screen: &mut Screen) -> Result<()> {
    let span = |source: &Source| Span(source.first.zip(source.last));
    let name = |source: &Source| match source.node.as_str() {
        "" => source.server.clone(),
        node => format!("The audit log of {} on {node}", source.server),
    };
    let timed = sources.iter().filter(|source| source.first.is_some());
    if period.is_bounded() {
        let spans = timed.map(|source| (name(source), span(source))).collect();
        // Without the time of the gather, `now` is only a guess at the year.
        let period = Period { now: period.now.max(period.until.unwrap_or(period.now)), ..period };
        if note_shortfalls(&spans, period, screen)? {
            screen.note(
                "For other times, `mgtriage changes` has what the objects themselves record.",
            )?;
        }
    } else {
        let mut by_server = std::collections::BTreeMap::<_, Span>::new();
        timed.for_each(|source| by_server.entry(&source.server).or_default().join(span(source)));
        for (server, (first, last)) in
            by_server.iter().filter_map(|(server, span)| Some((server, span.0?)))
        {
            let [first, last] = [first, last].map(super::time::stamp);
            screen.note(format_args!("{server} covers {first} to {last}."))?;
        }
    }
    match sources.iter().map(|source| source.unreadable as usize).sum() {
        0 => Ok(()),
        lines => Ok(screen.note(format_args!(
            "warning: skipped {} with no whole audit event",
            counted(lines, "line")
        ))?),
    }
}
