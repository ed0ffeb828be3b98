//! The status of pods, and of what keeps them running.

use std::borrow::Cow;

use super::{State, Status};
use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::Model;

/// A pull, a mount and a slow start together seldom take longer.
const START_SECONDS: i64 = 10 * 60;

impl Model<'_> {
    pub(super) fn pod_status<'a>(&self, pod: &'a Object) -> Status<'a> {
        let (phase, ready) = (pod.get("status.phase"), pod.condition("Ready"));
        let waits = pod.container_statuses().map(|status| status.at("state.waiting.reason"));
        let stuck = waits
            .filter(|reason| reason.exists())
            .find(|reason| !matches!(&*reason.text(), "ContainerCreating" | "PodInitializing"));
        match &*phase.text() {
            "Succeeded" => return Status::new(State::Idle, "Completed", phase),
            "Failed" => return Status::of_field(State::Failing, phase),
            _ => {}
        }
        if let Some(reason) = stuck {
            return Status::of_field(State::Failing, reason);
        }
        if ready.get("status").is("True") {
            let node = self.node_of(pod).map(|node| node.condition("Ready"));
            if node.is_some_and(|node| node.get("status").is("Unknown")) {
                return Status::new(State::Unknown, "Its node does not report", ready);
            }
            return match pod.container_statuses().find(|&status| self.may_crash_again(status)) {
                Some(status) => {
                    Status::new(State::UnderWay, "Restarting", status.get("restartCount"))
                }
                None => {
                    let starts =
                        pod.container_statuses().map(|status| status.at("state.running.startedAt"));
                    let since = starts
                        .chain([ready.get("lastTransitionTime")])
                        .filter_map(Node::as_time)
                        .max();
                    Status { since, ..Status::new(State::Well, "Ready", ready) }
                }
            };
        }
        if !phase.exists() && !ready.exists() {
            return Status::UNKNOWN;
        }
        let created = pod.get("metadata.creationTimestamp").as_time();
        let since = ready.get("lastTransitionTime").as_time().or(created);
        let has_looped = pod.container_statuses().any(|status| restarts(status) >= 3);
        let is_young = !has_looped && self.is_within(since, START_SECONDS);
        let reason = if phase.is("Pending") { "Pending" } else { "Not ready" };
        let field = if ready.exists() { ready } else { phase };
        Status {
            since,
            ..Status::new(if is_young { State::UnderWay } else { State::Failing }, reason, field)
        }
    }

    /// A loop is often caught between two crashes. A container that died after 20 seconds each time has
    /// shown nothing by running for 15, and has recovered once it has run for some minutes.
    fn may_crash_again(&self, status: Node) -> bool {
        let time = |field| status.at(field).as_time();
        let ended = time("lastState.terminated.finishedAt");
        let last_run = ended.zip(time("lastState.terminated.startedAt"));
        let last_run = last_run.map_or(120, |(end, start)| end.duration_since(start).as_secs());
        let started = time("state.running.startedAt").or(ended);
        restarts(status) >= 3
            && last_run < START_SECONDS
            && status.at("lastState.terminated.exitCode").as_i64() != Some(0)
            && self.is_within(started, (2 * last_run).max(60))
    }

    pub(super) fn workload_status<'a>(&'a self, workload: &'a Object) -> Status<'a> {
        let Some((ready, wanted)) = workload.replicas() else { return Status::UNKNOWN };
        if wanted == 0 && !workload.is(Kind::DAEMON_SET) {
            return Status::new(State::Idle, "Scaled to zero", workload.get("spec.replicas"));
        }
        if !workload.get("status").exists() {
            return Status::UNKNOWN;
        }
        for (name, status) in [("ReplicaFailure", "True"), ("Progressing", "False")] {
            if workload.has_condition(name, status) {
                return Status::of_field(State::Failing, workload.condition(name));
            }
        }
        let counts = ["readyReplicas", "numberReady", "unavailableReplicas", "replicas"];
        let counts = counts.map(|field| workload.get("status").get(field));
        let field =
            counts.into_iter().find(|count| count.exists()).unwrap_or(workload.get("status"));
        let reason = format!("{ready} of {wanted} ready");
        let mut pods = self.pods_of(workload);
        pods.retain(|pod| !pod.is_finished());
        let any_pod = |state| pods.iter().any(|pod| self.state(pod) == state);
        let created = workload.get("metadata.creationTimestamp").as_time();
        let state = if any_pod(State::Failing) {
            State::Failing
        } else if any_pod(State::UnderWay) {
            State::UnderWay
        } else if ready >= wanted {
            State::Well
        } else if self.is_within(created, START_SECONDS) {
            State::UnderWay
        } else {
            State::Failing
        };
        let changes =
            pods.iter().map(|pod| pod.condition("Ready")).chain([workload.condition("Available")]);
        let since = changes.filter_map(|change| change.get("lastTransitionTime").as_time()).max();
        Status { since, ..Status::new(state, reason, field) }
    }
}

pub(super) fn job_status(job: &Object) -> Status<'_> {
    let ends = [
        ("Failed", "True", State::Failing, "Failed"),
        ("Complete", "True", State::Idle, "Completed"),
        ("Suspended", "True", State::Idle, "Suspended"),
    ];
    let running = Some(job.get("status.active")).filter(|active| active.as_i64() > Some(0));
    let running = running.map(|active| Status::new(State::UnderWay, "Running", active));
    Status::first_that_holds(job, &ends).or(running).unwrap_or(Status::UNKNOWN)
}

fn restarts(status: Node) -> i64 {
    status.get("restartCount").as_i64().unwrap_or(0)
}

impl Object {
    /// Whether a pod has run to its end, well or badly.
    pub(crate) fn is_finished(&self) -> bool {
        matches!(&*self.get("status.phase").text(), "Succeeded" | "Failed")
    }

    /// The statuses of a pod's init containers, then of the others.
    pub(crate) fn container_statuses(&self) -> impl Iterator<Item = Node<'_>> {
        self.get("status.initContainerStatuses")
            .items()
            .chain(self.get("status.containerStatuses").items())
    }

    /// For each of a pod's containers that failed and left a message, its name and its latest `terminated` state.
    pub(crate) fn terminations(&self) -> impl Iterator<Item = (Cow<'_, str>, Node<'_>)> {
        self.container_statuses().filter_map(|status| {
            let states = ["state.terminated", "lastState.terminated"].map(|state| status.at(state));
            let ended = states.into_iter().find(|ended| ended.exists())?;
            let has_failed =
                ended.get("message").exists() && ended.get("exitCode").as_i64() != Some(0);
            has_failed.then(|| (status.get("name").text(), ended))
        })
    }

    /// Ready and wanted pods, for the kinds that keep a number of them.
    pub(crate) fn replicas(&self) -> Option<(i64, i64)> {
        let number = |field| self.get(field).as_i64();
        if !self.qualified_kind().is_workload() {
            return None;
        }
        match self.kind() {
            "DaemonSet" => Some((
                number("status.numberReady").unwrap_or(0),
                number("status.desiredNumberScheduled")?,
            )),
            "Deployment"
            | "DeploymentConfig"
            | "ReplicaSet"
            | "ReplicationController"
            | "StatefulSet" => {
                let ready = number("status.readyReplicas").or(number("status.availableReplicas"));
                Some((ready.unwrap_or(0), number("spec.replicas").unwrap_or(1)))
            }
            _ => None,
        }
    }
}
