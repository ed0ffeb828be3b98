//! `describe`: one object with all that bears on it. What tells most comes last, where a terminal shows it.

mod fields;
mod findings;
mod related;

use std::fmt::Display;

use anyhow::Result;
use itertools::Itertools;

use self::fields::{conditions, container_specs, containers, outline, summary};
use self::findings::Findings;
use self::related::related;
use super::get::Output;
use super::lookup::Target;
use super::mask::redact_tree;
use super::top::NodeLoad;
use super::{Bundle, Screen, Selector, events};
use crate::cluster::{Cluster, Kind, Object};
use crate::document::Node;
use crate::model::Model;
use crate::report::prose::capitalised;
use crate::rules::RuleSet;
use crate::text::{Redactor, Table, shortened};
use crate::triage::Report;

const MOST_LINES: usize = 30;

pub(crate) struct Request<'a> {
    /// As for `get`.
    pub words: &'a [String],
    pub namespace: Option<&'a str>,
    pub selector: Selector,
    pub output: &'a Output,
}

pub(crate) fn run(
    bundle: &Bundle,
    rules: &RuleSet,
    request: &Request,
    screen: &mut Screen,
) -> Result<()> {
    let targets = Target::parse_all(request.words)?;
    let Report { cluster, diagnosis, .. } = bundle.diagnose(rules)?;
    let model = Model::new(&cluster);
    let findings = Findings::new(&diagnosis);
    screen.warn(&cluster.warnings)?;
    let found =
        targets.iter().map(|&target| find(target, &cluster, request.namespace)).flatten_ok();
    let objects: Vec<&Object> =
        found.filter_ok(|object| request.selector.takes(object)).try_collect()?;
    let records = || objects.iter().map(|object| record(object, &model, &findings)).collect();
    if let Some(text) = request.output.data(records)? {
        return Ok(screen.print(text)?);
    }
    if objects.is_empty() {
        screen.note("No resources found.")?;
    }
    let redactor = screen.redactor();
    for (position, object) in objects.into_iter().enumerate() {
        screen.print(format_args!(
            "{}{}",
            if position > 0 { "\n\n" } else { "" },
            describe(object, &model, &findings, redactor.as_deref())?
        ))?;
    }
    Ok(())
}

/// As in `oc describe`, a name that no object has stands for all that start with it.
fn find<'a>(
    target: Target,
    cluster: &'a Cluster,
    namespace: Option<&'a str>,
) -> Result<Vec<&'a Object>> {
    target.objects(cluster, namespace).or_else(|error| {
        let mut all =
            Target { name: None, ..target }.objects(cluster, namespace).unwrap_or_default();
        all.retain(|object| target.name.is_some_and(|start| object.name().starts_with(start)));
        if all.is_empty() { Err(error) } else { Ok(all) }
    })
}

fn describe(
    object: &Object,
    model: &Model,
    findings: &Findings,
    redactor: Option<&Redactor>,
) -> Result<String> {
    let outline = |node: Node| {
        let mut value = node.to_json();
        if let Some(redactor) = redactor {
            redact_tree(&mut value, &object.secret_values(), redactor);
        }
        outline(node.key().as_deref(), value)
    };
    let mut text = summary(object, model)?.to_string();
    let mut section = |title: &str, body: &dyn Display| {
        let body = body.to_string();
        if !body.is_empty() {
            text += &format!("{title}:\n{}", textwrap::indent(&body, "  "));
        }
    };
    for (key, value) in object
        .root()
        .entries()
        .filter(|(key, _)| !matches!(&**key, "apiVersion" | "kind" | "metadata"))
    {
        section(&capitalised(&key), &outline(value));
    }
    for container in container_specs(object) {
        section(&format!("Container {}", container.get("name").text()), &outline(container));
    }
    section("Containers", &unless_empty(containers(object, model)));
    section("Conditions", &unless_empty(conditions(object, model)));
    if object.is(Kind::NODE) {
        section("Allocated resources", &NodeLoad::of(object, model));
    }
    section("Related", &related(object, model)?);
    section("Last writers", &unless_empty(writers(object)));
    section("Events", &events_of(object, model));
    section("Findings", &findings.section(object));
    Ok(text)
}

fn record(object: &Object, model: &Model, findings: &Findings) -> serde_json::Value {
    serde_json::json!({
        "object": object.root(),
        "allocated": object.is(Kind::NODE).then(|| NodeLoad::of(object, model)),
        "events": model.events_of(object).map(|event| event.0.root()).collect_vec(),
        "findings": findings.with_subject(object),
    })
}

fn writers(object: &Object) -> Table {
    let mut table = Table::new(["TIME", "MANAGER", "ACTOR", "FIELDS"]);
    for writer in object.writers().into_iter().take(MOST_LINES).rev() {
        table.row([
            writer.time().map(super::time::stamp).unwrap_or_default(),
            writer.manager().into_owned(),
            writer.actor().to_string(),
            shortened(&writer.fields().join(", "), 140),
        ]);
    }
    table
}

fn unless_empty(table: Table) -> String {
    if table.is_empty() { String::new() } else { table.to_string() }
}

fn events_of(object: &Object, model: &Model) -> String {
    let newest_first = model.events_of(object).collect_vec();
    let mut table = Table::new(["LAST SEEN", "TYPE", "REASON", "MESSAGE"]);
    for &event in newest_first.iter().take(MOST_LINES).rev() {
        table.row([
            events::last_seen(event, model).into(),
            event.0.get("type").text(),
            event.reason().into(),
            event.message().text(),
        ]);
    }
    let namespace = if object.namespace().is_empty() { "default" } else { object.namespace() };
    match newest_first.len() {
        0 if model.coverage.lists("", "Event", Some(namespace)) => "<none>\n".into(),
        0 => "<not collected>\n".into(),
        1..=MOST_LINES => table.to_string(),
        all => format!("… {} older, which `events --for` shows\n{table}", all - MOST_LINES),
    }
}
