//! Which faults are worth a finding. Healthy clusters have Services without pods, ports that nobody calls,
//! settings for parts that were never installed, and logs full of harmless errors.

use itertools::Itertools;

use super::{FailedCall, Fault, FaultKind, Persistence, Problem, policy, ports};
use crate::cluster::{Event, Object};
use crate::model::Model;
use crate::model::failure::FailureKind;

/// A workload that was scaled to zero longer ago than this, and that nothing is known to use, is meant to be off.
const LATELY: i64 = 3600;

impl Model<'_> {
    pub(super) fn matters(&self, problem: &Problem) -> bool {
        use FaultKind as Is;
        let fault = &problem.fault;
        let is_used = problem.has_victim() || !problem.entries.is_empty();
        let is_application = !self.is_managed(&fault.culprit);
        let is_known =
            is_used || is_application && !(problem.calls.is_empty() && problem.settings.is_empty());
        let is_meant = problem.has_victim() || problem.is_configured();
        match fault.kind {
            Is::BackendMissing | Is::BackendPort => true,
            Is::ParentMissing => !fault.is_suspicion || problem.has_victim(),
            Is::Selector => {
                is_used || is_application && (fault.peer.is_some() || problem.is_configured())
            }
            Is::ScaledToZero | Is::Paused => {
                !self.wakes_on_demand(fault)
                    && (is_known || is_application && self.was_scaled_lately(fault))
            }
            Is::PortName => is_known || is_application && self.has_no_working_port(fault),
            Is::TargetPort | Is::Protocol => {
                problem.has_victim()
                    || is_application
                        && (is_used || problem.is_configured() || self.has_no_working_port(fault))
            }
            Is::StrayPods => problem.has_victim() || is_application && is_known,
            Is::IngressPolicy => {
                let is_aimed =
                    is_application && self.find(&fault.culprit).is_some_and(policy::is_selective);
                is_used || is_meant || is_aimed && problem.settings.is_empty()
            }
            Is::EgressPolicy if fault.is_suspicion => problem.has_victim(),
            Is::EgressPolicy => {
                problem.has_victim() || problem.is_configured() && fault.service.is_some()
            }
            Is::DnsPolicyBlocked
            | Is::DnsSettings
            | Is::HostAlias
            | Is::NoLocalPod
            | Is::WrongPort => is_meant || is_application && !problem.calls.is_empty(),
            // Settings for optional parts that were never installed are common, so a setting alone must be a near miss.
            Is::NoService => {
                let is_near = fault.peer.is_some()
                    && (problem.is_configured() || is_application && !problem.calls.is_empty());
                is_near || problem.calls.iter().any(|call| self.is_telling(call, 0))
            }
            Is::DnsConfig => !problem.calls.is_empty(),
            Is::Impaired
            | Is::StaleAddress
            | Is::NoReadyPod
            | Is::Login
            | Is::Forbidden
            | Is::Loopback => problem.calls.iter().any(|call| self.is_telling(call, 0)),
            Is::Outside | Is::Tls => problem.calls.iter().any(|call| self.is_telling(call, 5)),
            Is::DnsFails | Is::Unanswered => problem
                .calls
                .iter()
                .any(|call| self.is_telling(call, 5) && self.is_of_application(call)),
            Is::Unexplained => !problem.calls.is_empty(),
        }
    }

    /// Whether a failure is worth a finding although nothing explains it. Those of a pod that is not
    /// ready are left to the finding about that pod, which quotes its log.
    pub(super) fn stands_alone(&self, call: &FailedCall) -> bool {
        let fewest = match call.failure.kind {
            // Web servers log these for their visitors all day.
            FailureKind::MissingFile | FailureKind::MissingObject | FailureKind::Reset => {
                return false;
            }
            FailureKind::Other if !call.floods || !self.is_of_application(call) => return false,
            _ if call.failure.is_own_trouble() => 1,
            _ => 10,
        };
        self.at(call.pod).is_some_and(Object::is_ready) && self.is_telling(call, fewest)
    }

    /// One client's error that merely mentions a server, which looks well, is no finding about that server.
    pub(super) fn is_only_mentioned(&self, problem: &Problem) -> bool {
        let pods = problem.calls.iter().filter_map(|call| self.at(call.pod));
        problem.fault.kind == FaultKind::Unanswered
            && problem
                .calls
                .iter()
                .all(|call| call.failure.kind == FailureKind::Other && !call.floods)
            && pods.map(|pod| self.workload_of(pod).position()).all_equal()
    }

    /// Whether a failed call shows a problem by itself. The platform's pods log many errors while they
    /// are well, so theirs count only when the pod is not.
    fn is_telling(&self, call: &FailedCall, fewest: u64) -> bool {
        let counts =
            self.at(call.pod).is_some_and(|pod| !pod.is_ready()) || !self.is_of_platform(call);
        match call.persistence {
            Persistence::Fatal => true,
            Persistence::Ongoing => counts && call.count >= fewest && !call.is_telemetry,
            Persistence::Occasional => false,
        }
    }

    /// Unlike [`Self::is_managed`], this leaves out installed operators, whose conditions often say nothing.
    fn is_of_platform(&self, call: &FailedCall) -> bool {
        self.at(call.pod).is_some_and(|pod| self.platform_namespaces().contains(pod.namespace()))
    }

    fn is_of_application(&self, call: &FailedCall) -> bool {
        self.at(call.pod).is_some_and(|pod| !self.is_managed(&pod.reference()))
    }

    /// Every port of the Service misses, while its pods offer one that would do.
    fn has_no_working_port(&self, fault: &Fault) -> bool {
        let Some(service) = self.find(&fault.culprit) else { return false };
        let mut pods = self.backends_of(service);
        fault.patch.is_some() && pods.all(|pod| ports::fits(service, pod) == Some(false))
    }

    fn was_scaled_lately(&self, fault: &Fault) -> bool {
        let Some(workload) = self.find(&fault.culprit) else { return false };
        let scalings = self
            .events_of(workload)
            .filter(|it| matches!(it.reason(), "ScalingReplicaSet" | "SuccessfulDelete"));
        // Where events were not collected: a workload that is young, or was edited lately, and has changed since it was made.
        let was_changed = workload.get("metadata.generation").as_i64() > Some(1);
        let created = workload.get("metadata.creationTimestamp").as_time().filter(|_| was_changed);
        let edited = workload.last_outside_edit().and_then(|writer| writer.time());
        let mut times =
            scalings.map(Event::last_seen).chain([created, edited.filter(|_| was_changed)]);
        times.any(|time| self.is_within(time, LATELY))
    }

    /// OpenShift's idling, Knative and KEDA scale to zero, and back up when there is work.
    fn wakes_on_demand(&self, fault: &Fault) -> bool {
        const MARKS: [&str; 3] =
            ["idling.alpha.openshift.io/", "serving.knative.dev/", "scaledobject.keda.sh/"];
        let objects =
            fault.service.iter().chain([&fault.culprit]).filter_map(|name| self.find(name));
        let mut keys = objects.flat_map(|it| {
            it.get("metadata.annotations").entries().chain(it.get("metadata.labels").entries())
        });
        keys.any(|(key, _)| MARKS.iter().any(|mark| key.starts_with(mark)))
    }
}
