//! Cells of pods and of what runs them.

use itertools::Itertools;

use super::cells::Cell;
use crate::browse::time;
use crate::document::Node;
use crate::order::Ordered;

/// An init container that goes on running beside the others.
fn is_sidecar(cell: &Cell, name: Node) -> bool {
    let mut containers = cell.get("spec.initContainers").items();
    containers.any(|container| {
        container.get("name").is(&name.text()) && container.get("restartPolicy").is("Always")
    })
}

fn holds(cell: &Cell, condition: &str) -> bool {
    cell.object.condition(condition).get("status").is("True")
}

fn is_up(status: &Node) -> bool {
    status.get("ready").is("true") && status.at("state.running").exists()
}

/// The init container that the pod is held at, and its position.
fn unfinished_init<'a>(cell: &Cell<'a>) -> Option<(usize, Node<'a>)> {
    cell.get("status.initContainerStatuses").items().enumerate().find(|(_, status)| {
        let has_started = status.get("started").is("true") && is_sidecar(cell, status.get("name"));
        !has_started && !status.at("state.terminated.exitCode").is("0")
    })
}

/// The statuses of the init containers that have had their turn.
fn reached_inits<'a>(cell: &Cell<'a>) -> impl Iterator<Item = Node<'a>> {
    let reached = unfinished_init(cell).map_or(usize::MAX, |(position, _)| position + 1);
    cell.get("status.initContainerStatuses").items().take(reached)
}

fn is_initializing(cell: &Cell) -> bool {
    unfinished_init(cell).is_some() && !holds(cell, "Initialized")
}

/// The statuses that RESTARTS counts.
fn counted<'a>(cell: &Cell<'a>) -> Vec<Node<'a>> {
    if is_initializing(cell) {
        return reached_inits(cell).collect();
    }
    let sidecars = reached_inits(cell).filter(|status| is_sidecar(cell, status.get("name")));
    sidecars.chain(cell.get("status.containerStatuses").items()).collect()
}

pub(super) fn pod_ready(cell: &Cell) -> String {
    let is_serving = |status: &Node| {
        is_sidecar(cell, status.get("name")) && status.get("started").is("true") && is_up(status)
    };
    let mut ready = reached_inits(cell).filter(is_serving).count();
    if !is_initializing(cell) {
        ready += cell.get("status.containerStatuses").items().filter(is_up).count();
    }
    let inits = cell.get("spec.initContainers").items();
    let sidecars = inits.filter(|container| container.get("restartPolicy").is("Always")).count();
    format!("{ready}/{}", cell.get("spec.containers").len() + sidecars)
}

pub(super) fn pod_restarts(cell: &Cell) -> String {
    let statuses = counted(cell);
    let restarts = statuses
        .iter()
        .filter_map(|status| status.get("restartCount").as_i64())
        .fold(0, i64::saturating_add);
    let last = statuses
        .iter()
        .filter_map(|status| status.at("lastState.terminated.finishedAt").as_time())
        .max();
    match time::age(cell.cluster, last).filter(|_| restarts > 0) {
        Some(age) => format!("{restarts} ({age} ago)"),
        None => restarts.to_string(),
    }
}

/// Why a container is not running, if it says.
fn trouble(status: Node) -> Option<String> {
    let ended = status.at("state.terminated");
    let mut reasons =
        [status.at("state.waiting.reason"), ended.get("reason")].into_iter().map(Node::text);
    reasons.find(|reason| !reason.is_empty()).map(String::from).or_else(|| {
        match ended.get("signal").as_i64() {
            Some(signal @ 1..) => Some(format!("Signal:{signal}")),
            _ => ended.exists().then(|| format!("ExitCode:{}", ended.get("exitCode").text())),
        }
    })
}

pub(super) fn pod_status(cell: &Cell) -> String {
    let reason = cell.get("status.reason");
    if cell.get("metadata.deletionTimestamp").exists()
        && (reason.is("NodeLost") || !cell.object.is_finished())
    {
        return if reason.is("NodeLost") { "Unknown" } else { "Terminating" }.into();
    }
    let initializing = unfinished_init(cell).map(|(position, status)| {
        let progress = || format!("{position}/{}", cell.get("spec.initContainers").len());
        format!(
            "Init:{}",
            trouble(status).filter(|reason| reason != "PodInitializing").unwrap_or_else(progress)
        )
    });
    let mut containers = cell.get("status.containerStatuses").items();
    let first_trouble = containers
        .clone()
        .find_map(trouble)
        .filter(|_| initializing.is_none() || holds(cell, "Initialized"));
    match first_trouble.or(initializing) {
        Some(status) if status == "Completed" && containers.any(|status| is_up(&status)) => {
            if holds(cell, "Ready") { "Running" } else { "NotReady" }.into()
        }
        Some(status) => status,
        None if cell.object.condition("PodScheduled").get("reason").is("SchedulingGated") => {
            "SchedulingGated".into()
        }
        None => if reason.is("") { cell.get("status.phase") } else { reason }.text().into(),
    }
}

pub(super) fn readiness_gates(cell: &Cell) -> String {
    let gates = cell.get("spec.readinessGates");
    let open = gates.items().filter(|gate| holds(cell, &gate.get("conditionType").text())).count();
    if gates.len() == 0 { String::new() } else { format!("{open}/{}", gates.len()) }
}

pub(super) fn job_status(cell: &Cell) -> String {
    let reached = |conditions: [&'static str; 2]| {
        conditions.into_iter().find(|condition| holds(cell, condition))
    };
    let terminating = cell.get("metadata.deletionTimestamp").exists().then_some("Terminating");
    reached(["Complete", "Failed"])
        .or(terminating)
        .or(reached(["Suspended", "FailureTarget"]))
        .unwrap_or("Running")
        .into()
}

pub(super) fn job_completions(cell: &Cell) -> String {
    let succeeded = cell.get("status.succeeded").as_i64().unwrap_or(0);
    match (cell.get("spec.completions").as_i64(), cell.get("spec.parallelism").as_i64()) {
        (None, Some(parallelism @ 2..)) => format!("{succeeded}/1 of {parallelism}"),
        (wanted, _) => format!("{succeeded}/{}", wanted.unwrap_or(1)),
    }
}

pub(super) fn job_duration(cell: &Cell) -> String {
    let (start, end) =
        (cell.get("status.startTime").as_time(), cell.get("status.completionTime").as_time());
    let span = start.zip(end.or(cell.cluster.now()));
    span.map(|(start, end)| time::duration(end.as_second() - start.as_second())).unwrap_or_default()
}

pub(super) fn autoscaler_targets(cell: &Cell) -> String {
    let amount = |measure: Node| match measure.get("averageUtilization").as_i64() {
        Some(percent) => format!("{percent}%"),
        None if measure.exists() => {
            [measure.get("averageValue").text(), measure.get("value").text()].concat()
        }
        None => "<unknown>".into(),
    };
    // A metric's details stand under a key named for its type.
    fn details(metric: Node) -> Node {
        metric
            .entries()
            .find(|(key, _)| key != "type")
            .map_or(Node::MISSING, |(_, details)| details)
    }
    if let Some(target) = cell.get("spec.targetCPUUtilizationPercentage").as_i64() {
        let current = cell.get("status.currentCPUUtilizationPercentage").as_i64();
        return format!(
            "cpu: {}/{target}%",
            current.map_or("<unknown>".into(), |percent| format!("{percent}%"))
        );
    }
    let mut targets = cell.get("spec.metrics").items().enumerate().map(|(position, metric)| {
        let (kind, metric) = (metric.get("type"), details(metric));
        let current = details(cell.get("status.currentMetrics").item(position)).get("current");
        let name = if metric.get("name").exists() {
            format!("{}: ", metric.get("name").text())
        } else {
            String::new()
        };
        // Only a metric of another object, or from outside, can be either a total or an average.
        let is_either = metric.get("metric").exists() && !kind.is("Pods");
        let is_average = is_either && metric.at("target.averageValue").exists();
        let suffix = if is_average { " (avg)" } else { "" };
        format!("{name}{}/{}{suffix}", amount(current), amount(metric.get("target")))
    });
    let shown = targets.by_ref().take(2).join(", ");
    match targets.count() {
        0 => shown,
        more => format!("{shown} + {more} more..."),
    }
}

pub(super) fn triggers(cell: &Cell) -> String {
    let triggers =
        cell.get("spec.triggers").items().map(|trigger| match &*trigger.get("type").text() {
            "ConfigChange" => "config".into(),
            "ImageChange" => format!("image({})", trigger.at("imageChangeParams.from.name").text()),
            other => other.to_owned(),
        });
    triggers.ordered().join(",")
}
