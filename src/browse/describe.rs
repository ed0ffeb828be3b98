//! `describe`: one object with all that bears on it. What tells most comes last, where a terminal shows it.

use std::fmt::Display;

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use super::get::columns::columns_of;
use super::lookup::Target;
use super::resource::qualified_name;
use super::table::{Table, one_line, shortened};
use super::time::age;
use super::{Bundle, Screen, Selector, events};
use crate::cluster::{Cluster, Kind, Object};
use crate::diagnose::{Diagnosis, Evidence, Finding};
use crate::document::{Node, to_yaml};
use crate::rules::RuleSet;

const MOST_LINES: usize = 30;
const LONGEST_VALUE: usize = 160;

pub(crate) struct Request<'a> {
    /// As for `get`.
    pub words: &'a [String],
    pub namespace: Option<&'a str>,
    pub selector: Selector,
}

pub(crate) fn run(
    bundle: &Bundle,
    rules: &RuleSet,
    request: &Request,
    screen: &mut Screen,
) -> Result<()> {
    let targets = Target::parse_all(request.words)?;
    let (cluster, diagnosis) = bundle.diagnose(rules)?;
    screen.warn(&cluster.warnings)?;
    let found =
        targets.iter().map(|&target| find(target, &cluster, request.namespace)).flatten_ok();
    let objects: Vec<&Object> =
        found.filter_ok(|object| request.selector.takes(object)).try_collect()?;
    if objects.is_empty() {
        screen.note("No resources found.")?;
    }
    for (position, object) in objects.into_iter().enumerate() {
        screen.print(format_args!(
            "{}{}",
            if position > 0 { "\n\n" } else { "" },
            describe(object, &cluster, &diagnosis)?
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

fn describe(object: &Object, cluster: &Cluster, diagnosis: &Diagnosis) -> Result<String> {
    let mut text = summary(object, cluster)?.to_string();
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
    section("Containers", &unless_empty(containers(object, cluster)));
    section("Conditions", &unless_empty(conditions(object, cluster)));
    section("Related", &related(object, cluster)?);
    section("Events", &events_of(object, cluster));
    section("Findings", &findings(object, diagnosis));
    Ok(text)
}

fn unless_empty(table: Table) -> String {
    if table.is_empty() { String::new() } else { table.to_string() }
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

fn summary(object: &Object, cluster: &Cluster) -> Result<Table> {
    let mut table = Table::default();
    let mut field = |name: &str, lines: &mut dyn Iterator<Item = String>| {
        for (position, line) in lines.filter(|line| !line.is_empty()).enumerate() {
            table.row([if position == 0 { format!("{name}:") } else { String::new() }, line]);
        }
    };
    let file = format!("{}:{}", object.document().file(), object.root().line());
    let deleted = object.get("metadata.deletionTimestamp").text().into_owned();
    let kind = format!("{} ({})", object.kind(), object.api_version());
    for (name, value) in [
        ("Name", object.name()),
        ("Namespace", object.namespace()),
        ("Kind", &kind),
        ("File", &file),
        ("Deleted", &deleted),
    ] {
        field(name, &mut [value.to_owned()].into_iter());
    }
    for column in columns_of(object, cluster, true)? {
        let cell = Some(column.cell(object, cluster)).filter(|cell| cell != "<none>");
        let is_acronym = matches!(&*column.header, "CSV" | "IP" | "PV");
        field(
            &if is_acronym { column.header } else { capitalised(&column.header.to_lowercase()) },
            &mut cell.into_iter(),
        );
    }
    for (name, map) in [("Labels", "metadata.labels"), ("Annotations", "metadata.annotations")] {
        field(
            name,
            &mut object
                .get(map)
                .entries()
                .map(|(key, value)| shortened(&format!("{key}={}", value.text()), LONGEST_VALUE)),
        );
    }
    field(
        "Finalizers",
        &mut object.get("metadata.finalizers").items().map(|name| name.text().into()),
    );
    Ok(table)
}

/// The start of a field's YAML, without what has a table of its own.
fn outline(node: Node) -> String {
    fn shorten(value: &mut Value) {
        match value {
            Value::String(text) if text.len() > LONGEST_VALUE => {
                *text = shortened(text, LONGEST_VALUE)
            }
            Value::Array(items) => items.iter_mut().for_each(shorten),
            Value::Object(map) => map.values_mut().for_each(shorten),
            _ => {}
        }
    }
    let mut value = node.to_json();
    if let Some(status) =
        value.as_object_mut().filter(|_| node.key().is_some_and(|key| key == "status"))
    {
        status.retain(|key, _| {
            !matches!(&**key, "conditions" | "containerStatuses" | "initContainerStatuses")
        });
    }
    shorten(&mut value);
    let yaml = to_yaml(&value);
    match yaml.lines().count().checked_sub(MOST_LINES) {
        Some(more @ 2..) => format!(
            "{}\n… {more} more lines, which `get -o yaml` shows\n",
            yaml.lines().take(MOST_LINES).join("\n")
        ),
        _ if yaml == "{}\n" => String::new(),
        _ => yaml,
    }
}

fn containers(pod: &Object, cluster: &Cluster) -> Table {
    let state = |holder: Node| {
        let (name, details) = holder.entries().next()?;
        let code = details.get("exitCode").as_i64().map(|code| format!("exit {code}"));
        let time = details.get("finishedAt").as_time().or(details.get("startedAt").as_time());
        let reason =
            Some(details.get("reason").text().into_owned()).filter(|reason| !reason.is_empty());
        let parts = [
            reason.or(Some(capitalised(&name))),
            code,
            age(cluster, time).map(|age| format!("{age} ago")),
        ];
        Some(parts.into_iter().flatten().join(", "))
    };
    let mut table = Table::new(["NAME", "READY", "RESTARTS", "STATE", "LAST STATE", "MESSAGE"]);
    for status in pod
        .get("status.initContainerStatuses")
        .items()
        .chain(pod.get("status.containerStatuses").items())
    {
        let text = |dotted| status.at(dotted).text().into_owned();
        let messages =
            ["state.waiting.message", "state.terminated.message", "lastState.terminated.message"]
                .map(text);
        let message = messages
            .iter()
            .find_map(|message| message.trim_end().lines().next_back())
            .unwrap_or_default();
        let [now, before] =
            ["state", "lastState"].map(|field| state(status.get(field)).unwrap_or_default());
        table.row([
            text("name"),
            text("ready"),
            text("restartCount"),
            now,
            before,
            shortened(message, LONGEST_VALUE),
        ]);
    }
    table
}

fn conditions(object: &Object, cluster: &Cluster) -> Table {
    let mut table = Table::new(["TYPE", "STATUS", "SINCE", "REASON", "MESSAGE"]);
    for condition in object.get("status.conditions").items() {
        let text = |field| condition.get(field).text().into_owned();
        let since = age(cluster, condition.get("lastTransitionTime").as_time()).unwrap_or_default();
        // A CSV's conditions are the phases that it went through.
        table.row([
            text("type") + &text("phase"),
            text("status"),
            since,
            text("reason"),
            text("message"),
        ]);
    }
    table
}

fn related(object: &Object, cluster: &Cluster) -> Result<String> {
    let named =
        |kind, namespace: &str, field| cluster.get(kind, namespace, &object.get(field).text());
    let here = object.namespace();
    let uses = [
        named(Kind::CATALOG_SOURCE, &object.get("spec.sourceNamespace").text(), "spec.source"),
        named(Kind::INSTALL_PLAN, here, "status.installPlanRef.name"),
        named(Kind::CSV, here, "status.currentCSV"),
        named(Kind::new("", "PersistentVolume"), "", "spec.volumeName"),
        named(Kind::SERVICE, here, "spec.to.name"),
        named(Kind::SERVICE, &object.get("spec.service.namespace").text(), "spec.service.name"),
    ];
    let claims = object
        .get("spec.volumes")
        .items()
        .map(|volume| volume.at("persistentVolumeClaim.claimName").text());
    let installed = object.get("spec.clusterServiceVersionNames").items().map(Node::text);
    let relations: [(&str, Vec<&Object>); 8] = [
        ("owner", cluster.owners_of(object).collect()),
        (
            "uses",
            uses.into_iter()
                .flatten()
                .chain(claims.filter_map(|name| cluster.get(Kind::CLAIM, here, &name)))
                .collect(),
        ),
        (
            "installs",
            installed
                .filter_map(|name| cluster.get(Kind::CSV, here, &name))
                .chain(cluster.deployments_of(object))
                .collect(),
        ),
        (
            "node",
            cluster
                .node_of(object)
                .or(named(Kind::NODE, "", "status.nodeRef.name"))
                .into_iter()
                .collect(),
        ),
        ("node", if object.is(Kind::POOL) { cluster.nodes_of(object) } else { Vec::new() }),
        ("pool", cluster.pool_of(object).filter(|_| object.is(Kind::NODE)).into_iter().collect()),
        ("pod", cluster.pods_of(object)),
        ("owns", cluster.owned_by(object).collect()),
    ];
    let all = relations
        .iter()
        .flat_map(|(relation, others)| others.iter().map(move |&other| (relation, other)));
    let all = all
        .filter(|(_, other)| !std::ptr::eq(*other, object))
        .unique_by(|(_, other)| other.reference())
        .collect_vec();
    let mut table = Table::default();
    // If some must be left out, they are healthy ones.
    for (relation, other) in all
        .iter()
        .sorted_by_key(|(_, other)| other.is_ready() || other.is_finished())
        .take(MOST_LINES)
    {
        let place = if other.namespace().is_empty() || other.namespace() == here {
            String::new()
        } else {
            format!(" -n {}", other.namespace())
        };
        table.row([relation.to_string(), qualified_name(other) + &place, state(other, cluster)?]);
    }
    if all.len() > MOST_LINES {
        table.row(["…", &format!("{} more", all.len() - MOST_LINES)]);
    }
    Ok(table.to_string())
}

/// The columns of `get` that say how an object is.
fn state(object: &Object, cluster: &Cluster) -> Result<String> {
    let telling = columns_of(object, cluster, false)?
        .into_iter()
        .filter(|column| matches!(&*column.header, "READY" | "STATUS"));
    let mut cells = telling.map(|column| column.cell(object, cluster)).peekable();
    let others = ["status.phase", "status.state", "status.connectionState.lastObservedState"];
    Ok(if cells.peek().is_some() {
        cells.join(" ")
    } else {
        others.map(|field| object.get(field).text()).concat()
    })
}

fn events_of(object: &Object, cluster: &Cluster) -> String {
    let newest_first = cluster.events_of(object).collect_vec();
    let mut table = Table::new(["LAST SEEN", "TYPE", "REASON", "MESSAGE"]);
    for &event in newest_first.iter().take(MOST_LINES).rev() {
        table.row([
            events::last_seen(event, cluster).into(),
            event.0.get("type").text(),
            event.reason(),
            event.message().text(),
        ]);
    }
    let namespace = if object.namespace().is_empty() { "default" } else { object.namespace() };
    match newest_first.len() {
        0 if cluster.coverage.lists("", "Event", Some(namespace)) => "<none>\n".into(),
        0 => "<not collected>\n".into(),
        ..=MOST_LINES => table.to_string(),
        all => format!("… {} older, which `events --for` shows\n{table}", all - MOST_LINES),
    }
}

fn findings(object: &Object, diagnosis: &Diagnosis) -> String {
    let reference = object.reference();
    let name = reference.to_string();
    let is_about = |finding: &Finding| {
        let quotes = |about: &str| {
            about
                .strip_prefix(&name)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with([',', ' ']))
        };
        finding.subjects.contains(&reference)
            || finding.evidence.iter().any(|evidence| quotes(&evidence.about))
    };
    let headline = |finding: &Finding| format!("{} ({})", one_line(&finding.title), finding.rule);
    let mut text = String::new();
    for root in &diagnosis.findings {
        for finding in root.tree().into_iter().filter(|finding| is_about(finding)) {
            text += &format!(
                "{}: {}\n  {}\n",
                finding.severity,
                headline(finding),
                one_line(&finding.summary)
            );
            for Evidence { about, excerpt, .. } in &finding.evidence {
                text += &format!("  {about}\n    {excerpt}\n");
            }
            if finding.id != root.id {
                text += &format!("  Root cause: {}\n", headline(root));
            }
        }
    }
    if text.is_empty() { "<none>\n".into() } else { text }
}
