//! What the replicas of each workload have in common, summed up once so that no pod scans its peers.

use rustc_hash::FxHashMap;

use super::revisions::revision_hash;
use super::{Container, created};
use crate::cluster::{Kind, Object};
use crate::model::Model;

/// By the position of the workload.
pub(super) type Summaries = FxHashMap<usize, Summary>;

#[derive(Default)]
pub(super) struct Summary {
    /// The fewest seconds that a ready pod took from its last container's start, and from its creation.
    pub since_start: Option<i64>,
    pub since_creation: Option<i64>,
    by_revision: FxHashMap<String, Revision>,
}

/// Positions of pods. Two on different nodes answer every question about "some other node".
#[derive(Default)]
struct Revision {
    unready: Vec<usize>,
    steady: Vec<usize>,
}

impl Model<'_> {
    pub(super) fn summary_of_peers(&self, pod: &Object) -> Option<&Summary> {
        let summaries = self.indexes.workload.summaries.get_or_init(|| {
            let mut summaries = Summaries::default();
            let on_a_node = |pod: &&Object| !pod.is_finished() && !pod.get("spec.nodeName").is("");
            for pod in self.of_kind(Kind::POD).iter().filter(on_a_node) {
                self.add_to(summaries.entry(self.workload_of(pod).position()).or_default(), pod);
            }
            summaries
        });
        summaries.get(&self.workload_of(pod).position())
    }

    /// A steady pod of the same revision on another node, if none fails anywhere but on this pod's.
    pub(super) fn healthy_twin(&self, pod: &Object) -> Option<&Object> {
        let revision = self.summary_of_peers(pod)?.by_revision.get(&*revision_hash(pod))?;
        self.elsewhere(&revision.steady, pod)
            .filter(|_| self.elsewhere(&revision.unready, pod).is_none())
    }

    fn add_to(&self, summary: &mut Summary, pod: &Object) {
        let revision = summary.by_revision.entry(revision_hash(pod).into()).or_default();
        let mut note = |pods: fn(&mut Revision) -> &mut Vec<usize>| {
            let pods = pods(revision);
            if pods.is_empty() || pods.len() == 1 && self.elsewhere(pods, pod).is_some() {
                pods.push(pod.position());
            }
        };
        if !pod.is_ready() {
            return note(|revision| &mut revision.unready);
        }
        if self.is_steady(pod) {
            note(|revision| &mut revision.steady);
        }
        let ready = pod.condition("Ready").get("lastTransitionTime").as_time();
        let started = Container::all_of(pod).filter_map(Container::started).max();
        for (fewest, began) in
            [(&mut summary.since_start, started), (&mut summary.since_creation, created(pod))]
        {
            let seconds =
                ready.zip(began).map(|(ready, began)| ready.duration_since(began).as_secs());
            *fewest = fewest.iter().copied().chain(seconds).min();
        }
    }

    fn elsewhere(&self, positions: &[usize], pod: &Object) -> Option<&Object> {
        let mut others = positions.iter().filter_map(|&position| self.at(position));
        others.find(|other| !other.get("spec.nodeName").is(&pod.get("spec.nodeName").text()))
    }
}
