//! Pods that never came before the filters: gated, left to a scheduler that does not act, or pinned.

use super::reported;
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::{Field, Mismatch, Model};
use crate::text::listed;

const DEFAULT_SCHEDULER: &str = "default-scheduler";
const LEASE: Kind = Kind::new("coordination.k8s.io", "Lease");

pub(super) fn gated(pod: &Object) -> Option<Mismatch<'_>> {
    let gates = pod.get("spec.schedulingGates");
    let names = listed(gates.items().map(|gate| gate.get("name").text()))?;
    Some(Mismatch {
        kind: "gate",
        reason: format!("the scheduling gate {names} has not been lifted"),
        change: "Look at the controller that sets the gate, which alone should remove it.".into(),
        wanted: vec![Field::new(pod, gates)],
        is_proven: true,
        ..Mismatch::default()
    })
}

fn is_for_default_scheduler(pod: &Object) -> bool {
    matches!(&*pod.get("spec.schedulerName").text(), "" | DEFAULT_SCHEDULER)
}

impl Model<'_> {
    /// A scheduler answers within a second, with a node or with a condition that says why not.
    pub(super) fn unseen<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let was_seen =
            pod.condition("PodScheduled").exists() || reported::event(self, pod).is_some();
        if was_seen || !pod.get("spec.containers").exists() {
            return None;
        }
        let mut mismatch = if is_for_default_scheduler(pod) {
            self.default_is_idle(pod)
        } else {
            self.other_is_idle(pod)
        };
        mismatch.wanted =
            vec![Field::at(pod, "spec.schedulerName"), Field::at(pod, "status.phase")];
        Some(mismatch)
    }

    fn other_is_idle<'a>(&'a self, pod: &'a Object) -> Mismatch<'a> {
        let name = pod.get("spec.schedulerName").text();
        let template =
            self.editable_template(pod).filter(|own| own.spec.get("schedulerName").is(&name));
        Mismatch {
            kind: "scheduler-name",
            reason: format!("it is left to scheduler {name}, which has never looked at it"),
            change: format!("Start that scheduler, or set schedulerName to {DEFAULT_SCHEDULER}."),
            patch: template.map(|template| template.set("/schedulerName", DEFAULT_SCHEDULER)),
            is_lasting: true,
            ..Mismatch::default()
        }
    }

    fn default_is_idle<'a>(&'a self, pod: &'a Object) -> Mismatch<'a> {
        let schedulers = self.schedulers_for(pod);
        let leases = ["kube-system", "openshift-kube-scheduler"]
            .into_iter()
            .filter_map(|namespace| self.get(LEASE, namespace, "kube-scheduler"));
        let placed_at =
            |pod: &Object| pod.condition("PodScheduled").get("lastTransitionTime").as_time();
        let last_placed = self.indexes.scheduling.last_placed.get_or_init(|| {
            // The kubelet writes the condition of a static pod itself.
            let is_its_work = |pod: &&Object| {
                is_for_default_scheduler(pod)
                    && !pod.annotation("kubernetes.io/config.source").exists()
            };
            let pods = self.of_kind(Kind::POD).iter().filter(is_its_work);
            pods.max_by_key(|pod| placed_at(pod)).map(Object::position)
        });
        let has_worked_since = last_placed.and_then(|position| placed_at(self.at(position)?))
            > pod.get("metadata.creationTimestamp").as_time();
        let hosts = self
            .of_kind(Kind::NODE)
            .iter()
            .filter(|node| schedulers.is_empty() && node.has_role("master"));
        let detail = match schedulers.iter().find(|scheduler| scheduler.is_ready()) {
            _ if has_worked_since => ", though it has dealt with later pods",
            None if !schedulers.is_empty() => ", and no pod of it is ready",
            _ => ", nor at any later pod, so it has stopped or cannot reach the API server",
        };
        Mismatch {
            kind: "scheduler",
            reason: format!("kube-scheduler has never looked at it{detail}"),
            change: "Get kube-scheduler running on a control-plane node. Its log, or the kubelet's journal there, says why it is not.".into(),
            offered: leases.map(|lease| Field::at(lease, "spec.renewTime")).collect(),
            others: schedulers.iter().copied().chain(hosts.take(3)).map(Object::reference).collect(),
            is_lasting: !has_worked_since,
            ..Mismatch::default()
        }
    }

    /// The pods of the default scheduler, for a waiting pod that it has not looked at.
    pub(in crate::model) fn schedulers_for(&self, pod: &Object) -> Vec<&Object> {
        if pod.condition("PodScheduled").exists() || !is_for_default_scheduler(pod) {
            return Vec::new();
        }
        let positions = self.indexes.scheduling.schedulers.get_or_init(|| {
            let is_scheduler = |pod: &&Object| {
                pod.label("component").is("kube-scheduler")
                    || pod.label("app").is("openshift-kube-scheduler")
            };
            self.of_kind(Kind::POD).iter().filter(is_scheduler).map(Object::position).collect()
        });
        positions.iter().filter_map(|&position| self.at(position)).collect()
    }

    /// A template that sets `nodeName` bypasses the scheduler, so nothing checks that the node exists.
    pub(super) fn pinned_to_no_node<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let name = pod.get("spec.nodeName").text();
        let is_lost = pod.get("status.phase").is("Pending")
            && !name.is_empty()
            && !pod.condition("PodScheduled").exists()
            && self.node_of(pod).is_none()
            && self.is_collected(Kind::NODE, "")
            && self.workload_of(pod).get("spec.template.spec.nodeName").is(&name);
        is_lost.then(|| Mismatch {
            kind: "node-name",
            reason: format!("its template sets nodeName to {name}, and no such node exists"),
            change: "Remove nodeName from the template, or correct it.".into(),
            patch: self.editable_template(pod).map(|template| template.remove("/nodeName")),
            wanted: vec![Field::at(pod, "spec.nodeName")],
            others: vec![ObjectRef::new(Kind::NODE, "", &name)],
            is_lasting: true,
            is_proven: true,
            ..Mismatch::default()
        })
    }
}
