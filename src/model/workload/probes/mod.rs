//! A probe that fails, against what its container serves and how long that takes to start.

mod handler;
mod timing;

use std::borrow::Cow;

use super::{Container, named};
use crate::cluster::{Event, Object};
use crate::document::Node;
use crate::model::history::differences;
use crate::model::{Field, Mismatch, Model, Patch};

/// The kubelet sends a pod's repeating events less and less often, down to one in five minutes.
const RECENT_SECONDS: i64 = 30 * 60;
const KINDS: [&str; 3] = ["startup", "liveness", "readiness"];
const HANDLERS: [&str; 4] = ["httpGet", "tcpSocket", "grpc", "exec"];

#[derive(Clone, Copy)]
struct Probe<'a> {
    /// One of [`KINDS`].
    kind: &'static str,
    spec: Node<'a>,
}

impl<'a> Probe<'a> {
    fn of(container: Node<'a>, kind: &'static str) -> Option<Self> {
        let spec = container.get(&format!("{kind}Probe"));
        spec.exists().then_some(Self { kind, spec })
    }

    fn handler(self) -> Node<'a> {
        HANDLERS
            .iter()
            .map(|name| self.spec.get(name))
            .find(|handler| handler.exists())
            .unwrap_or(Node::MISSING)
    }

    fn handler_name(self) -> Cow<'a, str> {
        self.handler().key().unwrap_or_default()
    }

    fn asks_the_same_as(self, other: Self) -> bool {
        self.handler_name() == other.handler_name()
            && differences(self.handler(), other.handler()).is_empty()
    }

    fn seconds(self, field: &str, default: i64) -> i64 {
        self.spec.get(field).as_i64().unwrap_or(default).clamp(0, i32::MAX.into())
    }

    /// How long after the start the last failure comes that the probe forgives.
    fn allowance(self) -> i64 {
        self.seconds("initialDelaySeconds", 0)
            + self.seconds("periodSeconds", 10) * self.seconds("failureThreshold", 3)
    }
}

impl Container<'_> {
    /// The seconds that its own probes say that it may need to come up.
    pub(super) fn planned_start(self) -> i64 {
        let probes = ["startup", "readiness"].map(|kind| Probe::of(self.spec, kind));
        probes.into_iter().flatten().map(Probe::allowance).sum()
    }
}

/// A probe that is doing harm, with all that is known of it.
struct Failing<'a> {
    model: &'a Model<'a>,
    container: Container<'a>,
    probe: Probe<'a>,
    failure: Option<Event<'a>>,
    kill: Option<Event<'a>>,
}

impl Model<'_> {
    /// Kinds where the probe asks for the wrong thing: `port`, `scheme`, `protocol`, `path` and `command`.
    /// Kinds where it allows too little, or waits too long: `start-time`, `timeout` and `delay`.
    pub(crate) fn why_probe_fails<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        if pod.is_deleting() || pod.is_finished() {
            return None;
        }
        let unsettled = Container::all_of(pod)
            .filter(|container| !container.is_ready() || container.restarts() > 0);
        let probes = unsettled.flat_map(|container| {
            KINDS
                .into_iter()
                .filter_map(move |kind| Some((container, Probe::of(container.spec, kind)?)))
        });
        let failing: Vec<_> =
            probes.filter_map(|(container, probe)| self.failing(container, probe)).collect();
        let by_handler = failing.iter().find_map(|one| Some((one, one.wrong_handler()?)));
        let (one, mut mismatch) = by_handler
            .or_else(|| failing.iter().find_map(|one| Some((one, one.wrong_timing()?))))?;
        mismatch.reports = one.failure.into_iter().chain(one.kill).map(Field::from).collect();
        mismatch.is_lasting &= !self.is_being_assembled(pod);
        Some(mismatch)
    }

    fn failing<'a>(&'a self, container: Container<'a>, probe: Probe<'a>) -> Option<Failing<'a>> {
        let ending = container.ending();
        let ended = ending.get("finishedAt").as_time();
        let is_looping = container.restarts() > 0
            && (!container.is_ready()
                || self.is_within(container.started(), probe.allowance() + 60));
        if !is_looping && container.is_ready() {
            return None;
        }
        let is_about_it = |event: &Event| {
            container.is_subject_of(*event) && self.is_within(event.last_seen(), RECENT_SECONDS)
        };
        let events: Vec<_> = self.events_of(container.pod).filter(is_about_it).collect();
        let saying = |words: String| {
            events
                .iter()
                .copied()
                .find(|event| event.message().text().to_lowercase().starts_with(&words))
        };
        let killed_by = |kind: &str| {
            saying(format!("container {} failed {kind} probe", container.name().to_lowercase()))
        };
        let (failure, kill) = (saying(format!("{} probe ", probe.kind)), killed_by(probe.kind));
        let is_harmful = if probe.kind == "readiness" {
            // A program that exits by itself fails every probe on the way.
            let crashes = self.is_within(ended, 10 * 60)
                && KINDS.iter().all(|kind| killed_by(kind).is_none());
            !container.is_ready()
                && container.started().is_some()
                && !container.status.get("started").is("false")
                && !crashes
        } else {
            let was_signalled = matches!(ending.get("exitCode").as_i64(), Some(137 | 143));
            let is_killed = kill.is_some() || was_signalled && failure.is_some();
            let holds_back = probe.kind == "startup"
                && container.status.get("started").is("false")
                && failure.is_some()
                && container.restarts() == 0;
            is_looping && is_killed && !ending.get("reason").is("OOMKilled") || holds_back
        };
        is_harmful.then_some(Failing { model: self, container, probe, failure, kill })
    }
}

impl<'a> Failing<'a> {
    fn error(&self) -> Cow<'a, str> {
        self.failure.map(|event| event.message().text()).unwrap_or_default()
    }

    fn says(&self, words: &[&str]) -> bool {
        let error = self.error();
        words.iter().any(|word| error.contains(word))
    }

    fn subject(&self) -> String {
        format!("the {} probe of container {}", self.probe.kind, self.container.name())
    }

    /// The same probe in the last revision that ran.
    fn before(&self) -> Option<(&'a Object, Probe<'a>)> {
        let container = self.model.container_before(self.container.pod, &self.container.name())?;
        Some((container.object, Probe::of(container.node, self.probe.kind)?))
    }

    /// Another probe of the container that asks for something else, and is seen to pass.
    fn passing_sibling(&self) -> Option<Probe<'a>> {
        let (model, container) = (self.model, self.container);
        let has_failed = |kind: &str| {
            let mut failures =
                model.warnings_of(container.pod).filter(|&event| container.is_subject_of(event));
            failures.any(|event| {
                event.message().text().to_lowercase().starts_with(kind) && event.count() >= 3
            })
        };
        let passes = |other: &Probe| match other.kind {
            "startup" => container.status.get("started").is("true"),
            "liveness" => {
                container.restarts() == 0
                    && !has_failed("liveness")
                    && !model.is_within(container.started(), other.allowance())
            }
            _ => container.is_ready() || self.probe.kind == "liveness" && !has_failed("readiness"),
        };
        let others = KINDS.into_iter().filter_map(|kind| Probe::of(container.spec, kind));
        others.filter(|other| !other.asks_the_same_as(self.probe)).find(passes)
    }

    /// Whether the very same probe passes in another pod, which clears the probe.
    fn passes_elsewhere(&self) -> bool {
        let (model, pod) = (self.model, self.container.pod);
        let has_it = |other: &Object| {
            let spec = named(other.get("spec"), &self.container.name());
            differences(spec.get("image"), self.container.spec.get("image")).is_empty()
                && Probe::of(spec, self.probe.kind)
                    .is_some_and(|probe| differences(probe.spec, self.probe.spec).is_empty())
        };
        let has_lasted = |other: &Object| {
            Container::all_of(other)
                .all(|container| !model.is_within(container.started(), self.probe.allowance() + 30))
        };
        let mut peers = model.steady_pods_of(model.workload_of(pod));
        peers.any(|other| other.position() != pod.position() && has_lasted(other) && has_it(other))
    }

    fn patch(&self, pointer: &str, value: impl Into<serde_json::Value>) -> Option<Patch> {
        self.model.container_patch(
            self.container,
            &format!("/{}Probe{pointer}", self.probe.kind),
            value,
        )
    }
}
