//! The scheduler's own message, for when the bundle lacks the nodes, claims or pods that it saw.

use std::borrow::Cow;

use itertools::Itertools;

use super::fit::largest_request;
use super::nodes::{NODE_AFFINITY, host_ports};
use super::topology::{AFFINITY, ANTI_AFFINITY, hard_spread};
use super::{Amounts, Constraint, NodeFit};
use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::{Field, Mismatch, Model, State, claim_names};

pub(super) fn message(pod: &Object) -> Cow<'_, str> {
    pod.condition("PodScheduled").get("message").text()
}

pub(super) fn event<'a>(model: &'a Model, pod: &Object) -> Option<Event<'a>> {
    model.warnings_of(pod).find(|event| event.reason() == "FailedScheduling")
}

/// The 6 of "0/6 nodes are available".
pub(super) fn node_count(pod: &Object) -> Option<usize> {
    message(pod).strip_prefix("0/")?.split(' ').next()?.parse().ok()
}

/// Whether the scheduler gave the reason that the model finds for a node.
pub(super) fn agrees(pod: &Object, fit: &NodeFit) -> bool {
    let named = Constraint::named_in(&message(pod));
    fit.obstacles.first().is_some_and(|first| match first.constraint {
        Constraint::NodeState => named.contains(&Constraint::Taint),
        constraint => named.contains(&constraint),
    })
}

impl Model<'_> {
    /// A claim that is missing or unbound stops the scheduler before it looks at any node.
    pub(super) fn claim_in_the_way<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let message = message(pod);
        let states = claim_names(pod).filter_map(|field| {
            let name = field.text();
            let says = |words: &str| {
                message.contains(&format!("persistentvolumeclaim \"{name}\" {words}"))
            };
            let claim = ObjectRef::new(Kind::CLAIM, pod.namespace(), &name);
            let state = match self.find(&claim) {
                Some(found) if found.is_deleting() => "is being deleted",
                Some(found) if found.get("status.phase").is("Lost") => "has lost its volume",
                Some(found) if found.is_ready() || self.waits_for_a_pod(found) => return None,
                Some(_) | None if says("not found") => "does not exist",
                None if says("is being deleted") => "is being deleted",
                _ if message.contains("unbound immediate PersistentVolumeClaims") => {
                    "is not bound to a volume"
                }
                _ => return None,
            };
            Some((field, self.binder_complaint(&claim), claim, state))
        });
        // Of several claims that were not collected, the one with a complaint is the one.
        let (field, complaint, claim, state) =
            states.min_by_key(|(_, complaint, ..)| complaint.is_none())?;
        let is_unbound = state.contains("not bound");
        // The binder repeats that it waits every 15 seconds, and a provisioner that runs says so itself.
        let events = self.events_naming(&claim);
        let waiting = events.iter().copied().find(|event| event.reason() == "ExternalProvisioning");
        let is_under_way = complaint.is_none()
            && (events.iter().any(|event| event.reason() == "Provisioning")
                || waiting.is_some_and(|event| event.count() < 5));
        Some(Mismatch {
            kind: if is_unbound { "claim-unbound" } else { "claim-missing" },
            reason: format!("its claim {} {state}", claim.name),
            change: if is_unbound {
                "Compare the claim's class, size, access modes and selector with the free volumes."
            } else {
                "Create the claim, or correct its name in the pod's volumes."
            }
            .into(),
            reports: complaint.or(waiting).into_iter().map(Field::from).collect(),
            wanted: vec![Field::new(pod, field)],
            others: vec![claim],
            is_lasting: !is_unbound || !is_under_way,
            ..Mismatch::default()
        })
    }

    /// The last filter that the message names is the one that stopped the nodes which passed all others.
    pub(super) fn as_reported<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let message = message(pod);
        let constraint = *Constraint::named_in(&message).last()?;
        let has_all_nodes = self.is_collected(Kind::NODE, "");
        // The nodes themselves show these, so the message is older than a change to them.
        if has_all_nodes && constraint <= Constraint::Selector {
            return None;
        }
        let first = |field: &str| pod.get(field).item(0);
        let (reason, wanted) = match constraint {
            Constraint::Resources => return Some(self.reported_shortage(pod, &message)),
            Constraint::NodeName | Constraint::Selector => {
                let selectors = [pod.get(NODE_AFFINITY), pod.get("spec.nodeSelector")];
                (
                    "no node that it may use has the labels that it selects",
                    selectors.into_iter().find(|field| field.exists()),
                )
            }
            Constraint::Cordon | Constraint::NodeState | Constraint::Taint => {
                ("every node is cordoned, or has a taint that it does not tolerate", None)
            }
            Constraint::HostPort => {
                ("its host port is taken on every node that it may use", host_ports(pod).next())
            }
            Constraint::SpreadLabel | Constraint::Spread => {
                ("no node satisfies its spread constraint", hard_spread(pod).next())
            }
            Constraint::Affinity => {
                ("no node runs the pods that it must be beside", Some(first(AFFINITY)))
            }
            Constraint::AntiAffinity => (
                "every node that it may use runs a pod that it must avoid",
                Some(first(ANTI_AFFINITY)),
            ),
            Constraint::OthersAntiAffinity => {
                ("every node that it may use runs a pod that must avoid it", None)
            }
            Constraint::NoVolume => {
                ("no free volume fits its claim on a node that it may use", claim_names(pod).next())
            }
            Constraint::ClaimInUse
            | Constraint::VolumeLimit
            | Constraint::VolumeAffinity
            | Constraint::VolumeZone => {
                ("no node that it may use can attach its volume", claim_names(pod).next())
            }
        };
        let is_about_volumes =
            (Constraint::ClaimInUse..=Constraint::VolumeZone).contains(&constraint);
        let claims = claim_names(pod).filter(|_| is_about_volumes);
        let has_idle_nodes =
            Constraint::named_in(&message).iter().any(|named| named.is_node_state());
        Some(Mismatch {
            kind: constraint.into(),
            reason: reason.into(),
            change: "Relax that constraint, or add a node that meets it. The bundle lacks some of what the scheduler saw.".into(),
            wanted: vec![Field::new(pod, wanted.unwrap_or(Node::MISSING))],
            others: claims.map(|name| ObjectRef::new(Kind::CLAIM, pod.namespace(), &name.text())).collect(),
            is_lasting: !has_idle_nodes && !self.is_replacing_pods(pod),
            ..Mismatch::default()
        })
    }

    fn reported_shortage<'a>(&'a self, pod: &'a Object, message: &str) -> Mismatch<'a> {
        let requests = Amounts::requested_by(pod.get("spec"));
        let short = requests
            .iter()
            .filter(|(name, _)| message.contains(&format!("Insufficient {name}")))
            .collect_vec();
        let amounts = short
            .iter()
            .map(|(name, amount)| format!("{} of {name}", amount.written(name)))
            .join(" and ");
        let reason = if short.is_empty() {
            "no node that it may use has room for it".to_owned()
        } else {
            format!("it requests {amounts}, which no node that it may use has left")
        };
        Mismatch {
            kind: Constraint::Resources.into(),
            reason,
            change: "Lower the request, or make room. Not all pods or nodes were collected, so what is left is unknown.".into(),
            wanted: short.iter().map(|(name, _)| largest_request(pod, name)).collect(),
            is_lasting: !self.is_replacing_pods(pod) && !self.workload_of(pod).is(Kind::JOB),
            ..Mismatch::default()
        }
    }

    /// Whether a pod of the same workload is on its way in or out, which may free a place.
    pub(in crate::model) fn is_replacing_pods(&self, member: &Object) -> bool {
        let is_moving = |other: &&Object| {
            other.is_deleting() || !other.awaits_node() && self.state(other) == State::UnderWay
        };
        self.pods_of(self.workload_of(member)).iter().any(is_moving)
    }
}
