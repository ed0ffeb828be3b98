//! `events`: oldest first, for a namespace or for one object.

use anyhow::Result;
use itertools::Itertools;

use super::get::{Output, Shape, Style};
use super::lookup::Target;
use super::resource::Resource;
use super::time::{age, stamp};
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Event};
use crate::model::history::{Period, Times, events_shortfall};
use crate::order::Order;
use crate::text::suggestion;

pub(crate) struct Request<'a> {
    pub namespace: Option<&'a str>,
    /// `TYPE/NAME`. The object itself need not be in the bundle.
    pub about: Option<&'a str>,
    /// `Normal` or `Warning`; none means both.
    pub types: &'a [String],
    pub times: Times,
    /// Clock times in place of ages.
    pub timestamps: bool,
    pub style: Style,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let about = request.about.map(Target::parse).transpose()?;
    let cluster = bundle.read_objects()?;
    screen.warn(&cluster.warnings)?;
    let resources = about
        .map(|target| Resource::resolve(target.kind, &cluster))
        .transpose()?
        .unwrap_or_default();
    // Events about a node or an operator land in whichever namespace their writer chose.
    let namespace =
        request.namespace.filter(|_| resources.iter().all(|resource| resource.is_namespaced));
    let wanted = about.and_then(|target| target.name);
    let period = Period::new(request.times, cluster.now())?;

    let in_scope = || {
        cluster.events().filter(|event| namespace.is_none_or(|name| event.0.namespace() == name))
    };
    let mut events = in_scope().collect_vec();
    if events.is_empty() {
        for place in (Target { kind: "events", name: None }).places(&cluster, namespace)? {
            if !place.is_complete() && !place.is_partly_listed() {
                return Err(place.not_collected());
            }
        }
    }
    events.retain(|event| {
        let is_about = |name| {
            let regarding = event.regarding();
            regarding.get("name").is(name)
                && resources.iter().any(|resource| regarding.get("kind").is(resource.kind().name))
        };
        wanted.is_none_or(is_about)
            && (request.types.is_empty()
                || request
                    .types
                    .iter()
                    .any(|name| event.0.get("type").text().eq_ignore_ascii_case(name)))
            && period.overlaps(event.first_seen(), event.last_seen())
    });
    events.order_by_cached_key(|event| event.last_seen());
    if let Some(gap) = events_shortfall(cluster.events(), period) {
        screen.note(gap)?;
    }

    if !matches!(request.style.output, Output::Table) {
        let shape = Shape { is_one: false, with_namespace: namespace.is_none(), with_kind: false };
        return Ok(screen.print(request.style.render(
            &events.iter().map(|event| event.0).collect_vec(),
            shape,
            &cluster,
        )?)?);
    }
    if events.is_empty() {
        return Ok(screen.note(none_found(wanted, namespace, in_scope()))?);
    }
    let skipped = usize::from(namespace.is_some());
    let mut table = request.style.start(
        ["NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"].iter().skip(skipped),
    );
    for event in events {
        let object = subject(event);
        let seen = if request.timestamps { clock_times(event) } else { last_seen(event, &cluster) };
        let kind = event.0.get("type").text();
        table.row(
            &[event.0.namespace(), &seen, &kind, event.reason(), &object, &event.message().text()]
                [skipped..],
        );
    }
    screen.print(table)?;
    Ok(screen.note_inferred_clock(&cluster)?)
}

/// With the nearest name, if none of the events `in_scope` is about the `wanted` one.
fn none_found<'a>(
    wanted: Option<&str>,
    namespace: Option<&str>,
    in_scope: impl Iterator<Item = Event<'a>>,
) -> String {
    let place = namespace.map(|name| format!(" in namespace {name}")).unwrap_or_default();
    let Some(wanted) = wanted else { return format!("No events found{place}.") };
    let names = in_scope.map(|event| event.regarding().get("name").text()).collect_vec();
    let hint = if names.iter().any(|name| name == wanted) {
        String::new()
    } else {
        suggestion(wanted, names)
    };
    format!("No events found for `{wanted}`{place}{}", if hint.is_empty() { "." } else { &hint })
}

/// Such as `Pod/web`. An Insights archive does not keep it.
pub(super) fn subject(event: Event) -> String {
    let parts = ["kind", "name"].map(|field| event.regarding().get(field).text());
    if event.regarding().exists() { parts.join("/") } else { "<unknown>".into() }
}

/// Such as `5m (x12 over 47m)`.
pub(super) fn last_seen(event: Event, cluster: &Cluster) -> String {
    let [first, last] = [event.first_seen(), event.last_seen()]
        .map(|time| age(cluster, time).unwrap_or("<unknown>".into()));
    if event.count() > 1 { format!("{last} (x{} over {first})", event.count()) } else { last }
}

/// Such as `2024-10-24T14:07:50Z (x4 since 2024-10-24T14:03:16Z)`.
fn clock_times(event: Event) -> String {
    let [first, last] =
        [event.first_seen(), event.last_seen()].map(|time| time.map_or("<unknown>".into(), stamp));
    if event.count() > 1 { format!("{last} (x{} since {first})", event.count()) } else { last }
}
