//! `alerts` and `prometheus`: what monitoring said during the gather.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::get::Output;
use super::time::age;
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Object, Record};
use crate::document::Node;
use crate::order::Ordered;
use crate::text::{Table, shortened, suggestion};

const SEVERITIES: [&str; 3] = ["critical", "warning", "info"];

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// A row for each alert that is firing or pending.
    Alerts,
    /// A row for each rule, quiet ones too.
    Rules,
    /// The scrape targets that are down.
    Targets,
}

pub(crate) struct Request<'a> {
    pub topic: Topic,
    /// Here and for `states`, none means all.
    pub names: &'a [String],
    pub states: &'a [String],
    pub namespace: Option<&'a str>,
    pub output: &'a Output,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    type Row = fn(&Object, &Cluster, usize) -> Vec<String>;
    let (record, what, header, row): (Record, &str, &[&str], Row) = match request.topic {
        Topic::Alerts => (
            Record::Alert,
            "alerts",
            &["ALERT", "SEVERITY", "STATE", "SINCE", "NAMESPACE", "MESSAGE"],
            alert,
        ),
        Topic::Rules => (
            Record::AlertRule,
            "alert rules",
            &["RULE", "SEVERITY", "STATE", "SINCE", "ALERTS", "ERROR"],
            rule,
        ),
        Topic::Targets => (
            Record::ScrapeTarget,
            "failing scrape targets",
            &["JOB", "NAMESPACE", "HEALTH", "URL", "ERROR"],
            target,
        ),
    };
    let cluster = bundle.read_kinds(&[record.kind(), Record::AlertRule.kind()], None)?;
    screen.warn(&cluster.warnings)?;
    let all = cluster.of_kind(record.kind());
    let is_collected = !all.is_empty() || cluster.coverage.knows(Record::GROUP, record.name());
    ensure!(
        is_collected,
        "{what} were not collected, so there may be some; ask for `oc adm must-gather`"
    );
    let known = all.iter().chain(cluster.of_kind(Record::AlertRule.kind())).map(Object::name);
    if let Some(name) = request.names.iter().find(|&name| !known.clone().contains(&name.as_str())) {
        bail!("the bundle has no alert called `{name}`{}", suggestion(name, known));
    }

    let is_among =
        |wanted: &[String], value: &str| wanted.is_empty() || wanted.iter().any(|one| one == value);
    let rank = |record: &&Object| {
        let severity =
            SEVERITIES.iter().position(|severity| record.get("labels.severity").is(severity));
        let state = ["firing", "pending"].iter().position(|state| record.get("state").is(state));
        (state.unwrap_or(usize::MAX), severity.unwrap_or(usize::MAX), record.name().to_owned())
    };
    let shown = (all.iter())
        .filter(|record| {
            is_among(request.names, record.name())
                && is_among(request.states, &record.get("state").text())
        })
        .filter(|record| {
            request.namespace.is_none_or(|namespace| record.get("labels.namespace").is(namespace))
        })
        .ordered_by_cached_key(rank)
        .collect_vec();
    if let Some(text) =
        request.output.data(|| shown.iter().map(|record| record.root().to_json()).collect())?
    {
        return Ok(screen.print(text)?);
    }
    let width =
        if request.output.is_wide()? || !request.names.is_empty() { usize::MAX } else { 100 };
    let mut table = Table::new(header);
    shown.iter().for_each(|record| table.row(row(record, &cluster, width)));
    Ok(if table.is_empty() {
        screen.note(format_args!("No {what} found."))
    } else {
        screen.print(table)
    }?)
}

fn texts<const N: usize>(record: &Object, fields: [&str; N]) -> [String; N] {
    fields.map(|field| record.get(field).text().into_owned())
}

fn alert(alert: &Object, cluster: &Cluster, width: usize) -> Vec<String> {
    let [severity, state, namespace] =
        texts(alert, ["labels.severity", "state", "labels.namespace"]);
    let messages =
        texts(alert, ["annotations.description", "annotations.message", "annotations.summary"]);
    let message = messages.into_iter().find(|message| !message.is_empty()).unwrap_or_default();
    let since = age(cluster, alert.get("activeAt").as_time()).unwrap_or_default();
    vec![alert.name().into(), severity, state, since, namespace, shortened(&message, width)]
}

fn rule(rule: &Object, cluster: &Cluster, width: usize) -> Vec<String> {
    let [severity, state, error] = texts(rule, ["labels.severity", "state", "lastError"]);
    let first = rule
        .get("alerts")
        .items()
        .map(|alert| alert.get("activeAt"))
        .filter_map(Node::as_time)
        .min();
    let (since, count) =
        (age(cluster, first).unwrap_or_default(), rule.get("alerts").len().to_string());
    vec![rule.name().into(), severity, state, since, count, shortened(&error, width)]
}

fn target(target: &Object, _: &Cluster, _: usize) -> Vec<String> {
    texts(target, ["labels.job", "labels.namespace", "health", "scrapeUrl", "lastError"]).into()
}
