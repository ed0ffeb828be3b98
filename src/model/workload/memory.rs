//! A container's memory limit against the way that it died.

use std::sync::LazyLock;

use regex::Regex;

use super::Container;
use crate::cluster::Object;
use crate::document::Node;
use crate::model::{Field, Mismatch, Model, Patch, Quantity};
use crate::order::Order;

/// What runc and CRI-O say when a limit leaves no room even to start.
const TOO_LOW_TO_START: [&str; 2] =
    ["container init was OOM-killed", "too low; should be at least"];

/// The JVM's `-Xmx2g` and Node's `--max-old-space-size=2048`, which is in MiB.
static HEAP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("-Xmx([0-9]+)([mMgG])|max[-_]old[-_]space[-_]size=([0-9]+)")
        .expect("the pattern is valid")
});

impl Model<'_> {
    /// Kinds: `too-low-to-start`, `heap` and `killed`. `None` for a container that has run well since.
    pub(crate) fn why_out_of_memory<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let limit_of = |spec: Node<'a>| spec.at("resources.limits.memory");
        let limited = Container::all_of(pod)
            .filter_map(|container| Some((Quantity::of(limit_of(container.spec))?, container)));
        let mut limited: Vec<_> = limited.collect();
        // A sandbox that cannot start names no container, and the smallest limit is the likeliest.
        limited.order_by_key(|&(limit, _)| limit);
        let (limit, container, report, has_started) =
            limited.into_iter().find_map(|(limit, container)| {
                let killed = self.killed_again(container).map(|report| (report, true));
                let (report, has_started) =
                    self.too_low_to_start(container).map(|report| (report, false)).or(killed)?;
                Some((limit, container, report, has_started))
            })?;

        let name = container.name();
        let before = self
            .container_before(pod, &name)
            .map(|before| Field::new(before.object, limit_of(before.node)));
        let earlier =
            before.and_then(|before| Quantity::of(before.node)).filter(|&earlier| earlier > limit);
        let heap = heap_size(container).filter(|&(size, _)| size >= limit);
        let written = limit_of(container.spec).text();
        let (kind, mut reason) = match heap {
            _ if !has_started => (
                "too-low-to-start",
                format!(
                    "the memory limit of container {name}, {written}, is too low for it even to start"
                ),
            ),
            Some((size, _)) => (
                "heap",
                format!(
                    "container {name} may grow a heap of {}, and is OOMKilled at its memory limit of {written}",
                    size.written("memory")
                ),
            ),
            None => (
                "killed",
                format!("container {name} is OOMKilled at its memory limit of {written}"),
            ),
        };
        if let Some(earlier) = earlier {
            reason += &format!("; the revision before had {}", earlier.written("memory"));
        }
        let floor = Quantity::whole(128 << 20);
        let enough = earlier
            .unwrap_or((limit * 2).max(floor))
            .max(heap.map_or(limit, |(size, _)| size + size.half()));
        Some(Mismatch {
            kind,
            reason,
            change: format!(
                "Raise the limit, to {} at first. If it is killed there too, find what makes it grow.",
                enough.written("memory")
            ),
            patch: self.raised(container, enough),
            reports: vec![report],
            wanted: [limit_of(container.spec)]
                .into_iter()
                .chain(heap.map(|(_, field)| field))
                .map(|node| container.field(node))
                .collect(),
            offered: before.filter(|_| earlier.is_some()).into_iter().collect(),
            is_lasting: true,
            is_proven: true,
            ..Mismatch::default()
        })
    }

    fn too_low_to_start<'a>(&'a self, container: Container<'a>) -> Option<Field<'a>> {
        if container.is_ready() || container.started().is_some() {
            return None;
        }
        let own = [container.status.at("state.waiting.message"), container.ending().get("message")];
        let events =
            self.warnings_of(container.pod).filter(|&event| container.is_subject_of(event));
        let mut messages =
            own.into_iter().map(|node| container.field(node)).chain(events.map(Field::from));
        messages.find(|message| {
            TOO_LOW_TO_START.iter().any(|words| message.node.text().contains(words))
        })
    }

    /// One kill after days of running is a spike. One within minutes of the start will come again.
    fn killed_again<'a>(&self, container: Container<'a>) -> Option<Field<'a>> {
        let ending = container.ending();
        let [started, ended] = ["startedAt", "finishedAt"].map(|field| ending.get(field).as_time());
        let run = ended.zip(started).map(|(end, start)| end.duration_since(start).as_secs());
        let may_recur =
            run.is_some_and(|run| run < 10 * 60 && self.is_within(ended, (2 * run).max(60)));
        let is_going_on = if container.is_ready() {
            may_recur && container.restarts() >= 2
        } else {
            container.started().is_none() || may_recur
        };
        (ending.get("reason").is("OOMKilled") && is_going_on && !container.pod.is_finished())
            .then(|| container.field(ending.get("reason")))
    }

    fn raised(&self, container: Container, limit: Quantity) -> Option<Patch> {
        let template = self.editable_template(container.pod)?;
        let (own, pointer) = template.container(&container.name())?;
        let pointer = format!("{pointer}/resources/limits/memory");
        own.at("resources.limits").exists().then(|| template.set(&pointer, limit.written("memory")))
    }
}

fn heap_size(container: Container<'_>) -> Option<(Quantity, Node<'_>)> {
    let words = ["command", "args"].into_iter().flat_map(|list| container.spec.get(list).items());
    let values = container.spec.get("env").items().map(|variable| variable.get("value"));
    words.chain(values).find_map(|field| {
        let text = field.text();
        let found = HEAP.captures(&text)?;
        let unit = found.get(2).map_or("M".into(), |unit| unit.as_str().to_uppercase());
        Some((
            Quantity::parse(&format!("{}{unit}i", found.get(1).or(found.get(3))?.as_str()))?,
            field,
        ))
    })
}
