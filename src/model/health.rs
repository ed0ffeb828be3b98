//! What "well" means for any kind: each condition's good polarity, and readiness.

use std::borrow::Cow;

use crate::cluster::{Kind, Object};
use crate::document::Node;

/// Condition types ending so are bad when `True`.
const BAD_WHEN_TRUE: &[&str] = &[
    "Degraded",
    "Failing",
    "Failed",
    "Failure",
    "Error",
    "Errors",
    "Pressure",
    "Unavailable",
    "Unhealthy",
    "Missing",
    "Stalled",
    "Invalid",
    "NotReady",
    "Unreachable",
    "Irreconcilable",
    "Deadlock",
];
/// Condition types ending so are bad when `False`.
const BAD_WHEN_FALSE: &[&str] = &[
    "Available",
    "Ready",
    "Healthy",
    "Succeeding",
    "Successful",
    "Established",
    "Accepted",
    "Admitted",
    "Reconciled",
    "ReconcileComplete",
    "Synced",
    "Valid",
    "Serving",
    "Reachable",
    "Programmed",
    "ResolvedRefs",
    "AbleToScale",
    "ScalingActive",
];
/// Reasons which say that a state is wanted.
const DELIBERATE: &[&str] = &[
    "AsExpected",
    "Disabled",
    "NotConfigured",
    "NotEnabled",
    "NotApplicable",
    "NotRequired",
    "Removed",
    "Unmanaged",
    "PodCompleted",
    "ScalingDisabled",
    "UserSpecifiedUnavailable",
    "NoData",
    "Suspended",
    "Paused",
];

/// Whether a condition reports a fault. Types of unknown polarity never do.
pub(crate) fn is_failing(condition: Node) -> bool {
    let (name, status) = (condition.get("type").text(), condition.get("status").text());
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    // `NoDegradedMachines` and `NotDegraded` turn the meaning round; `NodeDegraded` does not.
    let negated = ["No", "Not"]
        .iter()
        .any(|no| name.strip_prefix(no).is_some_and(|rest| rest.starts_with(char::is_uppercase)));
    let news = name.ends_with("UpdateAvailable") || name.ends_with("UpgradeAvailable");
    let bad = match &*status {
        "True" | "true" => name == "NotReady" || (ends_in(BAD_WHEN_TRUE) && !negated),
        "False" | "false" => {
            ends_in(BAD_WHEN_FALSE) && !ends_in(BAD_WHEN_TRUE) && !negated && !news
        }
        "Unknown" => name == "Ready",
        _ => false,
    };
    bad && !DELIBERATE.iter().any(|reason| condition.get("reason").text().ends_with(reason))
}

impl Object {
    /// The conditions that report a fault now.
    pub(crate) fn failing_conditions(&self) -> Vec<Node<'_>> {
        let is_latest = |condition: &Node| {
            self.condition(&condition.get("type").text()).line() <= condition.line()
        };
        self.get("status.conditions")
            .items()
            .filter(|&condition| is_failing(condition))
            .filter(is_latest)
            .collect()
    }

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

    /// Whether it is doing its job, by the measure of its kind.
    pub(crate) fn is_ready(&self) -> bool {
        let holds = |name| self.condition(name).get("status").is("True");
        match self.kind() {
            "Pod" | "Node" => holds("Ready"),
            "ClusterOperator" => holds("Available") && !holds("Degraded"),
            _ if self.is(Kind::CSV) => self.get("status.phase").is("Succeeded"),
            _ if self.is(Kind::CLAIM) => self.get("status.phase").is("Bound"),
            _ if self.is(Kind::CATALOG_SOURCE) => {
                self.get("status.connectionState.lastObservedState").is("READY")
            }
            _ => match self.replicas() {
                Some((ready, wanted)) => ready >= wanted,
                None => self.failing_conditions().is_empty(),
            },
        }
    }

    /// Ready and wanted pods, for the kinds that keep a number of them.
    pub(crate) fn replicas(&self) -> Option<(i64, i64)> {
        let number = |field| self.get(field).as_i64();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;

    fn failing(name: &str, status: &str, reason: &str) -> bool {
        let text = format!("type: {name}\nstatus: \"{status}\"\nreason: {reason}\n");
        is_failing(Document::parse("test.yaml".into(), &text).unwrap().root())
    }

    #[test]
    fn polarity_follows_the_type() {
        assert!(failing("NodeDegraded", "True", "X") && !failing("NodeDegraded", "False", "X"));
        assert!(
            failing("APIServicesAvailable", "False", "X")
                && !failing("APIServicesAvailable", "True", "X")
        );
        assert!(
            failing("NetworkUnavailable", "True", "X")
                && !failing("NetworkUnavailable", "False", "X")
        );
        assert!(!failing("NoErrors", "True", "X") && !failing("UpdateAvailable", "False", "X"));
        assert!(!failing("Progressing", "True", "X") && !failing("Progressing", "False", "X"));
        assert!(!failing("Ready", "False", "PodCompleted"));
    }
}
