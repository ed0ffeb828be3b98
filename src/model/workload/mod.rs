//! Why a workload's pods are not created, do not start or do not stay up, and what sets them apart
//! from pods that do.

mod agents;
mod images;
mod limit_ranges;
mod makers;
mod memory;
mod peers;
mod probes;
mod quotas;
mod references;
mod replicas;
mod revisions;

use std::sync::OnceLock;

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use references::references;

use super::{Field, Mismatch, Model};
use crate::cluster::{Event, Kind, Object};
use crate::document::Node;

#[derive(Default)]
pub(super) struct Indexes {
    pasts: super::PerObject<Box<revisions::Past>>,
    agents: OnceLock<agents::Agents>,
    images: OnceLock<images::Running>,
    makers: OnceLock<makers::Makers>,
    samples: OnceLock<FxHashSet<usize>>,
    summaries: OnceLock<replicas::Summaries>,
}

/// A container's spec and its status, with the pod that holds both.
#[derive(Clone, Copy)]
struct Container<'a> {
    pod: &'a Object,
    spec: Node<'a>,
    status: Node<'a>,
}

impl<'a> Container<'a> {
    fn all_of(pod: &'a Object) -> impl Iterator<Item = Self> {
        pod.container_statuses().map(move |status| {
            let spec = named(pod.get("spec"), &status.get("name").text());
            Self { pod, spec, status }
        })
    }

    fn name(self) -> std::borrow::Cow<'a, str> {
        self.status.get("name").text()
    }

    fn field(self, node: Node<'a>) -> Field<'a> {
        Field::new(self.pod, node)
    }

    fn is_ready(self) -> bool {
        self.status.get("ready").is("true")
    }

    fn restarts(self) -> i64 {
        self.status.get("restartCount").as_i64().unwrap_or(0)
    }

    /// How its latest run ended.
    fn ending(self) -> Node<'a> {
        let now = self.status.at("state.terminated");
        if now.exists() { now } else { self.status.at("lastState.terminated") }
    }

    fn started(self) -> Option<Timestamp> {
        self.status.at("state.running.startedAt").as_time()
    }

    /// The kubelet's events about a pod name the container in their field path.
    fn is_subject_of(self, event: Event) -> bool {
        let path = event.regarding().get("fieldPath").text();
        path.is_empty() || path.ends_with(&format!("{{{}}}", self.name()))
    }
}

/// The container of that name in a pod's spec.
fn named<'a>(spec: Node<'a>, name: &str) -> Node<'a> {
    let mut all = spec.get("containers").items().chain(spec.get("initContainers").items());
    all.find(|container| container.get("name").is(name)).unwrap_or(Node::MISSING)
}

fn created(object: &Object) -> Option<Timestamp> {
    object.get("metadata.creationTimestamp").as_time()
}

/// The part of a message between two markers, or from the first to its end.
fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    text.split_once(start)?.1.split(end).next()
}

/// What should hold for an object, and how it does not. `None` where no mismatch was found.
pub(crate) type Comparison<'a> = (&'static str, Option<Mismatch<'a>>);

impl Model<'_> {
    /// The comparisons that apply to an object as it stands, for `why`.
    pub(crate) fn comparisons<'a>(&'a self, object: &'a Object) -> Vec<Comparison<'a>> {
        match (object.group(), object.kind()) {
            ("", "Pod") if object.awaits_node() => {
                vec![("a node can take it", self.why_not_placed(object))]
            }
            ("", "Pod") => {
                let mut all = vec![
                    (
                        "the Secrets and ConfigMaps that it needs exist",
                        self.why_not_configured(object),
                    ),
                    ("its images can be pulled", self.why_not_pulled(object)),
                    ("it stays within its memory limits", self.why_out_of_memory(object)),
                    ("its probes match what it serves", self.why_probe_fails(object)),
                ];
                if self.is_overdue(object) {
                    let found = self.what_differs(object).or_else(|| self.what_changed(object));
                    let lasting = found.map(|found| Mismatch { is_lasting: true, ..found });
                    all.push(("it is like the pods that run", lasting));
                }
                all
            }
            ("", "PersistentVolumeClaim") if !object.is_ready() => {
                vec![("a volume fits it", self.why_not_bound(object))]
            }
            ("", "Node") => {
                let found =
                    self.what_node_lacks(object).or_else(|| self.what_fails_only_on(object));
                Vec::from_iter(
                    found.map(|found| ("it serves its pods as other nodes do", Some(found))),
                )
            }
            _ if self.refusal(object).is_some() => vec![
                ("its pods fit the quotas", self.why_over_quota(object)),
                ("its pods fit the limit ranges", self.why_out_of_range(object)),
            ],
            _ => self
                .why_not_made(object)
                .map(|found| ("it delivers what it should make", Some(found)))
                .into_iter()
                .collect(),
        }
    }

    /// Whether a pod is one of the first few of its owner that are not ready or have just restarted.
    /// Comparing each of a thousand failing replicas with all the others would show no more.
    pub(crate) fn is_sample(&self, pod: &Object) -> bool {
        const FOR_EACH_OWNER: usize = 3;
        let samples = self.indexes.workload.samples.get_or_init(|| {
            let mut counts = FxHashMap::default();
            let is_among_first = |pod: &&Object| {
                let owner = self.owners_of(pod).next().unwrap_or(pod).position();
                let count =
                    counts.entry((owner, revisions::revision_hash(pod).into_owned())).or_insert(0);
                *count += 1;
                *count <= FOR_EACH_OWNER
            };
            let unsettled = |pod: &&Object| {
                !pod.is_finished()
                    && !pod.is_deleting()
                    && !pod.awaits_node()
                    && !self.is_steady(pod)
            };
            self.of_kind(Kind::POD)
                .iter()
                .filter(unsettled)
                .filter(is_among_first)
                .map(Object::position)
                .collect()
        });
        samples.contains(&pod.position())
    }

    /// The condition or event in which a workload that lacks pods says that they were refused.
    pub(crate) fn refusal<'a>(&'a self, workload: &'a Object) -> Option<Field<'a>> {
        // The controller's retries slow to about one in a quarter of an hour.
        const SECONDS: i64 = 45 * 60;
        if !lacks_pods(workload) {
            return None;
        }
        if workload.has_condition("ReplicaFailure", "True") {
            return Some(Field::new(workload, workload.condition("ReplicaFailure")));
        }
        let failure = self.warnings_of(workload).find(|event| event.reason() == "FailedCreate")?;
        let is_success = |event: &Event| event.reason() == "SuccessfulCreate";
        let success = self.events_of(workload).find(is_success).and_then(Event::last_seen);
        let has_succeeded = success > failure.last_seen()
            || self.pods_of(workload).iter().any(|pod| created(pod) > failure.last_seen());
        (self.is_within(failure.last_seen(), SECONDS) && !has_succeeded).then(|| failure.into())
    }
}

/// A Deployment whose old pods all run is ready, and still lacks the pods of its new revision.
fn lacks_pods(workload: &Object) -> bool {
    let number = |field| workload.get("status").get(field).as_i64();
    if workload.is(Kind::JOB) {
        return !workload.get("status.completionTime").exists()
            && !workload.has_condition("Failed", "True");
    }
    !workload.is_ready()
        || number("unavailableReplicas") > Some(0)
        || number("currentNumberScheduled") == Some(0)
}

/// The words of a refusal, whether a condition or an event holds them.
fn words_of<'a>(refusal: Field<'a>) -> std::borrow::Cow<'a, str> {
    let message = refusal.node.get("message");
    if message.exists() { message.text() } else { refusal.node.text() }
}
