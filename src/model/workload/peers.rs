//! Failing pods against their healthy peers: what do they share that the others lack?

use itertools::Itertools;

use super::{Container, created};
use crate::cluster::{Event, Kind, Object};
use crate::model::{Field, Mismatch, Model};
use crate::text::{counted, listed};

const ZONE: &str = "topology.kubernetes.io/zone";
const MINUTE: i64 = 60;

impl Model<'_> {
    /// Ready, and not merely between two crashes.
    pub(super) fn is_steady(&self, pod: &Object) -> bool {
        let has_just_restarted = |container: Container| {
            container.restarts() > 0
                && self.is_within(container.ending().get("finishedAt").as_time(), 3 * MINUTE)
        };
        pod.is_ready() && !Container::all_of(pod).any(has_just_restarted)
    }

    /// Whether a pod on a node has had its chance to come up, and has not.
    ///
    /// Its peers set the measure. If they were ready after ten seconds, a minute is already too long;
    /// if they took five minutes, so may this one.
    pub(crate) fn is_overdue(&self, pod: &Object) -> bool {
        if pod.is_ready()
            || pod.is_finished()
            || pod.is_deleting()
            || pod.get("spec.nodeName").is("")
        {
            return false;
        }
        let unready = pod.condition("Ready").get("lastTransitionTime").as_time().or(created(pod));
        if self.is_being_assembled(pod) || self.is_managed(&pod.reference()) {
            return !self.is_within(unready, 10 * MINUTE)
                || !self.is_being_assembled(pod)
                    && Container::all_of(pod).any(|container| container.restarts() >= 3);
        }
        let keeps_failing = |container: Container| {
            let reason = container.status.at("state.waiting.reason").text();
            !container.is_ready() && container.restarts() >= 2
                || !matches!(
                    &*reason,
                    "" | "ContainerCreating" | "PodInitializing" | "CrashLoopBackOff"
                )
        };
        if Container::all_of(pod).any(keeps_failing) {
            return !self.is_in_grace(created(pod));
        }
        let started = Container::all_of(pod)
            .filter(|container| container.restarts() == 0)
            .filter_map(Container::started);
        let allowed = self.seconds_to_come_up(pod) + self.seconds_since_read(pod);
        !self.is_within(started.chain(unready).max(), allowed)
    }

    /// A gather takes minutes, and ages count from its end. A failing probe writes an event every few
    /// seconds, so the last one tells when this pod was read, until the kubelet limits their rate.
    fn seconds_since_read(&self, pod: &Object) -> i64 {
        const EVENT_BURST: i64 = 25;
        const USUAL_PERIOD: i64 = 10;
        let probe = self.events_of(pod).find(|event| event.reason() == "Unhealthy");
        let last = probe.filter(|event| event.count() < EVENT_BURST).and_then(Event::last_seen);
        let age = last.and_then(|time| self.age(time)).filter(|&age| age <= 5 * MINUTE);
        age.map_or(0, |age| (age - USUAL_PERIOD).max(0))
    }

    fn seconds_to_come_up(&self, pod: &Object) -> i64 {
        if self.events_of(pod).next().is_some_and(|event| event.reason() == "Pulling") {
            return 10 * MINUTE;
        }
        // An init container often migrates data, which takes longer in one rollout than in the last.
        let is_preparing = pod.get("status.phase").is("Pending");
        let least = if is_preparing { 2 * MINUTE } else { MINUTE };
        let taken = self
            .summary_of_peers(pod)
            .and_then(|peers| if is_preparing { peers.since_creation } else { peers.since_start });
        let by_peers = taken.map_or(5 * MINUTE, |seconds| (3 * seconds).clamp(least, 10 * MINUTE));
        Container::all_of(pod).map(Container::planned_start).fold(by_peers, i64::max)
    }

    /// Kinds: `image`, `node` and `zone`, among pods of one revision.
    pub(crate) fn what_differs<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let mut peers = self.pods_of_revision(pod);
        peers.retain(|peer| !peer.get("spec.nodeName").is(""));
        let (well, mut failing): (Vec<_>, Vec<_>) =
            peers.into_iter().partition(|peer| self.is_steady(peer));
        failing.retain(|peer| !peer.is_finished() && !peer.is_deleting());
        let example = *well.first()?;
        let only_failing_share = |side: &dyn Fn(&'a Object) -> Field<'a>| {
            let own = side(pod).node.text();
            !own.is_empty()
                && failing.iter().all(|other| side(other).node.is(&own))
                && well.iter().all(|other| !side(other).node.is(&own) && !side(other).node.is(""))
        };
        let mismatch =
            |kind, side: &dyn Fn(&'a Object) -> Field<'a>, reason, change: &str| Mismatch {
                kind,
                reason,
                change: change.into(),
                wanted: vec![side(pod)],
                offered: vec![side(example)],
                ..Mismatch::default()
            };
        let others = counted(well.len(), "healthy pod");

        for container in Container::all_of(pod).filter(|container| !container.is_ready()) {
            let digest = |pod: &'a Object| {
                let same = Container::all_of(pod).find(|other| other.name() == container.name());
                Field::new(
                    pod,
                    same.map_or(container.status.get(""), |same| same.status.get("imageID")),
                )
            };
            let image = container.spec.get("image").text();
            if !image.contains('@') && only_failing_share(&digest) {
                let reason = format!(
                    "it runs another build of {image} than its {others}: the tag has moved"
                );
                return Some(mismatch(
                    "image",
                    &digest,
                    reason,
                    "Pin the image to the digest that the healthy pods run.",
                ));
            }
        }
        // One failing pod is always alone on its node, which shows nothing.
        if failing.len() < 2 {
            return None;
        }
        let node = |pod| Field::at(pod, "spec.nodeName");
        if only_failing_share(&node) {
            let reason = format!(
                "all {} failing pods are on {}, and its {others} on other nodes",
                failing.len(),
                node(pod).node.text()
            );
            let others = self.node_of(pod).map(Object::reference).into_iter().collect();
            return Some(Mismatch {
                others,
                ..mismatch(
                    "node",
                    &node,
                    reason,
                    "Look at that node, or cordon it and let the pods move.",
                )
            });
        }
        let zone = |pod| {
            self.node_of(pod).map_or(Field::at(pod, ""), |node| Field::new(node, node.label(ZONE)))
        };
        only_failing_share(&zone).then(|| {
            let reason = format!(
                "all {} failing pods are in zone {}, and its {others} in other zones",
                failing.len(),
                zone(pod).node.text()
            );
            mismatch(
                "zone",
                &zone,
                reason,
                "Look at what only that zone uses: its subnet, routes, firewall and storage.",
            )
        })
    }

    /// A Ready node on which several workloads fail while they run well elsewhere. The failing pods are
    /// its `others`, after any of the node's own agents that are unwell.
    pub(crate) fn what_fails_only_on<'a>(&'a self, node: &'a Object) -> Option<Mismatch<'a>> {
        let has_just_returned = self
            .is_within(node.condition("Ready").get("lastTransitionTime").as_time(), 10 * MINUTE);
        if !node.is_ready() || has_just_returned {
            return None;
        }
        let mut failing = self.pods_holding(node);
        failing.retain(|pod| self.is_overdue(pod) && !self.workload_of(pod).is(Kind::JOB));
        let pairs = (failing.iter().copied())
            .unique_by(|pod| self.workload_of(pod).position())
            .filter_map(|pod| Some((pod, self.healthy_twin(pod)?)))
            .collect_vec();
        // On a cluster of three nodes, two unrelated faults share a node one time in three.
        let agents = self.unwell_agents(node);
        if pairs.len() < if agents.is_empty() && !self.complain_alike(&pairs) { 3 } else { 2 } {
            return None;
        }
        let workloads = listed(pairs.iter().map(|(pod, _)| self.workload_of(pod).name()))?;
        let agent = agents.first().map(|(role, pod)| {
            format!(". Its {role}, pod {}, is among the pods that fail", pod.name())
        });
        let complaints =
            pairs.iter().filter_map(|(pod, _)| self.warnings_of(pod).next()).map(Field::from);
        Some(Mismatch {
            kind: if agents.is_empty() { "node" } else { "agent" },
            reason: format!("{workloads} fail there, and run well on every other node{}", agent.unwrap_or_default()),
            change: "Look at the node's own agents: the container runtime, the kubelet, and its network and storage plugins.".into(),
            reports: complaints.collect(),
            wanted: pairs.iter().map(|(pod, _)| Field::at(pod, "spec.nodeName")).collect(),
            offered: pairs.iter().map(|(_, peer)| Field::at(peer, "spec.nodeName")).collect(),
            others: agents.iter().map(|&(_, pod)| pod).chain(pairs.iter().map(|&(pod, _)| pod)).map(Object::reference).unique().collect(),
            is_lasting: true,
            ..Mismatch::default()
        })
    }

    /// Whether all have a warning of one reason from below the container, such as `FailedCreatePodSandBox`.
    fn complain_alike(&self, pairs: &[(&Object, &Object)]) -> bool {
        let mut reasons =
            pairs.iter().map(|(pod, _)| self.warnings_of(pod).next().map(|event| event.reason()));
        matches!(reasons.all_equal_value(), Ok(Some(reason)) if reason.starts_with("Failed"))
    }
}
