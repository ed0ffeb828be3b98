//! What an object says about itself.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Map, Value};

use super::MOST_LINES;
use crate::browse::get::columns::columns_of;
use crate::browse::time::age;
use crate::cluster::{Cluster, Object};
use crate::document::{Node, to_yaml};
use crate::order::Ordered;
use crate::report::prose::capitalised;
use crate::text::{Table, shortened};

const LONGEST_VALUE: usize = 160;

pub(super) fn summary(object: &Object, cluster: &Cluster) -> Result<Table> {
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

/// Of a pod, or of a workload's template.
pub(super) fn container_specs(object: &Object) -> impl Iterator<Item = Node<'_>> {
    let specs = ["spec", "spec.template.spec"].map(|path| object.get(path));
    specs
        .into_iter()
        .flat_map(|spec| spec.get("initContainers").items().chain(spec.get("containers").items()))
}

/// Drops what has a section of its own or tells little, and puts a container's long lists last.
fn arrange(fields: &mut Map<String, Value>, section: Option<&str>) {
    const FIRST: [&str; 2] = ["image", "resources"];
    const LAST: [&str; 4] = ["command", "args", "env", "volumeMounts"];
    let dropped: &[&str] = match section {
        Some("status") => &["conditions", "containerStatuses", "initContainerStatuses", "images"],
        Some("spec") => &["containers", "initContainers"],
        Some(_) => &[],
        None => &["name"],
    };
    fields.retain(|key, _| !dropped.contains(&&**key));
    if section.is_none() {
        let rank = |key: &str| (!FIRST.contains(&key), LAST.iter().position(|own| *own == key));
        *fields = std::mem::take(fields).into_iter().ordered_by_key(|(key, _)| rank(key)).collect();
    }
}

/// The start of the YAML of a field or a container.
pub(super) fn outline(key: Option<&str>, mut value: Value) -> String {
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
    for holder in ["", "/template/spec"] {
        if let Some(fields) = value.pointer_mut(holder).and_then(Value::as_object_mut) {
            arrange(fields, key);
        }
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

pub(super) fn containers(pod: &Object, cluster: &Cluster) -> Table {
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
    for status in pod.container_statuses() {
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

pub(super) fn conditions(object: &Object, cluster: &Cluster) -> Table {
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
