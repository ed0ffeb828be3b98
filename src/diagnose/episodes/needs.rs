//! What each incident broke and depended on at its time. The linker decides which of these explain it.

use itertools::Itertools;

use super::meet;
use crate::cluster::{Kind, ObjectRef};
use crate::diagnose::{Draft, Fault};
use crate::model::history::{Incident, Per};
use crate::model::{Capabilities, Model, Operator};
use crate::rules::Sort;

fn api() -> ObjectRef {
    ObjectRef::new(Kind::SERVICE, "default", "kubernetes")
}

fn etcd() -> ObjectRef {
    ObjectRef::new(Kind::SERVICE, "openshift-etcd", "etcd")
}

/// Those who report an outage of the API are not what is broken, and neither are a setting's victims.
pub(super) fn broken(incident: &Incident) -> Vec<ObjectRef> {
    let Incident { kind, culprits, victims, others, .. } = incident;
    match (kind.class, kind.per) {
        _ if kind.name == "connectivity" => {
            vec![ObjectRef::new(Kind::NAMESPACE, "", "openshift-network-diagnostics")]
        }
        (_, Per::Cluster) if kind.name.starts_with("etcd") => vec![etcd()],
        ("api", _) => vec![api()],
        _ if kind.name == "calls-failed" && !culprits.is_empty() => culprits.clone(),
        ("configuration" | "network" | "certificate", _) if !culprits.is_empty() => {
            culprits.clone()
        }
        _ if matches!(kind.name, "pod-on-lost-node" | "preempted") => victims.clone(),
        ("node-down" | "node-strained", _) => victims.clone(),
        _ => [&culprits[..], victims, others].concat(),
    }
}

pub(super) fn supply(drafts: &mut [Draft], incidents: &[&Incident], model: &Model) {
    for Draft { fault, .. } in
        drafts.iter_mut().filter(|it| it.fault.breaks.contains(Capabilities::PODS))
    {
        fault.breaks |= service_of(fault.subject());
    }
    let causes = drafts.iter().zip(incidents).filter(|(draft, _)| !draft.is_info());
    let causes = causes.map(|(draft, &incident)| Cause::new(&draft.fault, incident)).collect_vec();
    for (draft, &incident) in drafts.iter_mut().zip(incidents) {
        let fault = &mut draft.fault;
        fault.lacks = lacks(fault, incident);
        let at_the_time = causes.iter().filter(|cause| meet(cause.incident, incident));
        let needed = at_the_time.filter(|cause| cause.is_needed_by(fault, incident, model));
        fault.needed = needed.map(|cause| cause.subject.clone()).unique().collect();
        if fault.is_application && incident.kind.is_symptom && incident.kind.per == Per::Workload {
            fault.needed.extend(model.workloads_called_by(fault.subject()));
        }
        if incident.kind.name == "calls-failed" {
            // A program whose calls fail often fails its probes or exits.
            fault.breaks |= Capabilities::START;
        }
        fault.affects = match incident.kind.name {
            "policy" => vec![ObjectRef::new(Kind::NAMESPACE, "", fault.subject().namespace())],
            "client-flood" => vec![api(), etcd()],
            "config-rollout" | "registry" => incident.victims.clone(),
            _ => Vec::new(),
        };
    }
}

/// What other pods lose while this workload has none.
fn service_of(workload: &ObjectRef) -> Capabilities {
    const STORAGE: [&str; 4] = ["csi", "rook-ceph", "nfs", "longhorn"];
    match workload.namespace() {
        "openshift-dns" => Capabilities::NAMES,
        "openshift-ingress" => Capabilities::SERVICE,
        "openshift-ovn-kubernetes" | "openshift-sdn" => Capabilities::NETWORK,
        _ if STORAGE.iter().any(|word| workload.name.contains(word)) => Capabilities::STORAGE,
        _ => Capabilities::empty(),
    }
}

/// A present crash is not blamed on its node or on the API without a sign. One in the very minutes of their trouble is.
fn lacks(fault: &Fault, incident: &Incident) -> Capabilities {
    let of_node = Capabilities::NODE | Capabilities::HOST;
    match (incident.kind.class, incident.kind.per) {
        _ if incident.kind.name == "node-pods" => fault.lacks | Capabilities::API,
        ("configuration" | "node-down" | "node-strained" | "machine", _) => fault.lacks,
        // A slow disk is no effect of the probes that its member then fails.
        ("etcd", Per::Workload) => Capabilities::CONFIG | of_node,
        ("api", _) => fault.lacks | Capabilities::PODS,
        _ if incident.kind.name == "calls-failed" => {
            let of_target = if incident.culprits.is_empty() {
                Capabilities::empty()
            } else {
                Capabilities::PODS
            };
            fault.lacks | of_node | of_target | Capabilities::NETWORK | Capabilities::TRUST
        }
        ("pod-crashing" | "pod-unready", _) if !fault.is_application => {
            fault.lacks | of_node | Capabilities::API
        }
        _ => fault.lacks | of_node,
    }
}

/// An incident that may explain others.
struct Cause<'i> {
    incident: &'i Incident<'i>,
    subject: ObjectRef,
    operator: Option<&'static str>,
    /// It breaks a service that any pod may use, such as the API or DNS.
    is_shared: bool,
}

impl<'i> Cause<'i> {
    fn new(fault: &Fault, incident: &'i Incident<'i>) -> Self {
        let subject = fault.subject().clone();
        let is_shared = matches!(incident.kind.class, "api" | "etcd" | "clock" | "certificate")
            || fault.breaks.contains(Capabilities::PODS) && !service_of(&subject).is_empty()
            || !fault.is_application
                && fault.breaks.intersects(Capabilities::NAMES | Capabilities::SERVICE);
        Self {
            incident,
            operator: Operator::answering_for(&subject).map(|it| it.name),
            subject,
            is_shared,
        }
    }

    fn is_needed_by(&self, effect: &Fault, incident: &Incident, model: &Model) -> bool {
        let (kind, own) = (incident.kind, self.incident.kind);
        let is_control_plane = matches!(kind.class, "api" | "etcd") && kind.per == Per::Cluster;
        if self.subject.qualified_kind() == Kind::NODE {
            // Trouble on several nodes is not that of one of them.
            let mut nodes = incident.moments.iter().filter_map(|moment| moment.node.as_deref());
            let needs_any_node =
                effect.sort != Sort::Fault || effect.lacks.contains(Capabilities::CAPACITY);
            return match model.find(&self.subject) {
                Some(node) if is_control_plane => node.has_role("master"),
                _ => needs_any_node || nodes.all_equal_value().ok() == Some(&self.subject.name),
            };
        }
        // A caller needs the target of its failing calls, and its calls depend on its own settings.
        let has_same_victim =
            || self.incident.victims.iter().any(|victim| incident.victims.contains(victim));
        if (own.name == "calls-failed" && kind.is_symptom && kind.per == Per::Workload)
            || (kind.name == "calls-failed" && own.class == "configuration")
        {
            return has_same_victim();
        }
        if self.is_shared {
            // Of two incidents of one class, the table names the nearer cause first.
            return own.class != kind.class || own.row() < kind.row();
        }
        // The pods that give a service: those of the control plane, or of what an operator needs.
        let Some(provider) = self.operator else { return false };
        let user =
            Operator::answering_for(effect.subject()).filter(|_| effect.sort == Sort::Summary);
        (is_control_plane
            && own.class == "pod-crashing"
            && self.subject.kind == "Pod"
            && matches!(provider, "etcd" | "kube-apiserver"))
            || user.is_some_and(|user| {
                user.name == provider || user.needs().any(|it| it.name == provider)
            })
    }
}
