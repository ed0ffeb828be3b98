//! Where other pods, and the pod's volumes, already are.

use super::Refusal;
use crate::cluster::{Expression, Selector};
use crate::document::Node;
use crate::model::Mismatch;
use crate::model::scheduling::topology::{AFFINITY, ANTI_AFFINITY, pods_covered};
use crate::model::scheduling::{Constraint, NodeFit, Obstacle};
use crate::text::counted;

impl<'a> Refusal<'a, '_> {
    pub(super) fn spread(&self) -> Mismatch<'a> {
        let constraint = self.obstacle.wanted.node;
        let key = constraint.get("topologyKey").text();
        let (reason, change) = if self.obstacle.constraint == Constraint::SpreadLabel {
            (
                format!("it must be spread by {key}, a label that no node that it may use has"),
                "Label the nodes, correct the topologyKey",
            )
        } else {
            let skew = constraint.get("maxSkew").text();
            (
                format!(
                    "one more pod on {} would pass the maxSkew of {skew} by {key}, and no node in an emptier domain can take it",
                    self.node_names()
                ),
                "Add a node in the emptiest domain, set nodeTaintsPolicy to Honor if its nodes are tainted",
            )
        };
        let template = self
            .template
            .filter(|template| template.spec.get("topologySpreadConstraints").len() == 1);
        Mismatch {
            patch: template
                .map(|template| {
                    template.set("/topologySpreadConstraints/0/whenUnsatisfiable", "ScheduleAnyway")
                })
                .filter(|_| !constraint.get("minDomains").exists()),
            is_lasting: !self.model.is_replacing_pods(self.pod),
            ..self
                .mismatch(reason, format!("{change}, or set whenUnsatisfiable to ScheduleAnyway."))
        }
    }

    pub(super) fn affinity(&self) -> Mismatch<'a> {
        let term = self.obstacle.wanted.node;
        let (labels, key) = (selector_of(term), term.get("topologyKey").text());
        let wanted = pods_covered(self.model, self.pod, term);
        let is_coming =
            wanted.iter().any(|pod| pod.awaits_node() && pod.position() != self.pod.position());
        let reason = match self.model.placed(wanted).next() {
            None => {
                format!("it must run beside a pod with {labels}, and no such pod is on any node")
            }
            Some((_, node)) => format!(
                "it must share {key} with a pod with {labels}, which runs on {}, and no node that it may use does",
                node.name()
            ),
        };
        Mismatch {
            patch: self.without(AFFINITY),
            offered: Vec::new(),
            is_lasting: !is_coming,
            ..self.mismatch(reason, "Start that pod, correct the term's selector or topologyKey, or make the affinity preferred.")
        }
    }

    /// Another pod stands in the way on each node.
    pub(super) fn neighbour(&self) -> Mismatch<'a> {
        let Obstacle { constraint, wanted, offered, .. } = *self.obstacle;
        let (nodes, example) = (counted(self.closest.len(), "node"), offered.object.name());
        let each = format!("it may use {nodes}, and each");
        // The replicas that run keep their anti-affinity, so they repel a new pod whose template has none.
        // A rollout then stalls, since it stops no old pod before a new one is ready.
        let holder = self.model.workload_of(offered.object);
        let is_own_replica = holder.position() == self.model.workload_of(self.pod).position();
        let (reason, change) = match constraint {
            Constraint::HostPort => (
                format!("{each} has host port {} taken, as by pod {example}", wanted.node.text()),
                "Drop or change the host port, run fewer replicas, or add a node.",
            ),
            Constraint::ClaimInUse => (
                format!(
                    "claim {} is ReadWriteOncePod, and pod {example} uses it",
                    wanted.object.name()
                ),
                "Run one pod at a time, with the Recreate strategy, or give each its own claim.",
            ),
            Constraint::AntiAffinity => (
                format!(
                    "its anti-affinity keeps it from any {} that has a pod with {}; {each} is beside one, such as {example}",
                    wanted.node.get("topologyKey").text(),
                    selector_of(wanted.node)
                ),
                if is_own_replica {
                    "Run fewer replicas, or add a node. If you make the anti-affinity preferred instead, also delete a running pod, which keeps the new ones out."
                } else {
                    "Make the anti-affinity preferred or drop it, or add a node."
                },
            ),
            _ => (
                format!(
                    "{each} is beside a pod, such as {example}, whose anti-affinity keeps out pods with {}",
                    selector_of(offered.node)
                ),
                "Narrow that pod's anti-affinity, change this pod's labels, or add a node.",
            ),
        };
        let is_leaving = |fit: &&NodeFit| {
            fit.obstacle(constraint).is_some_and(|own| own.offered.object.is_deleting())
        };
        Mismatch {
            patch: (self.without(ANTI_AFFINITY))
                .filter(|_| constraint == Constraint::AntiAffinity && !is_own_replica),
            others: [holder]
                .iter()
                .filter(|_| constraint == Constraint::OthersAntiAffinity)
                .map(|holder| holder.reference())
                .collect(),
            is_lasting: !self.closest.iter().any(is_leaving)
                && !self.model.is_replacing_pods(self.pod),
            ..self.mismatch(reason, change)
        }
    }

    pub(super) fn volume(&self) -> Mismatch<'a> {
        let Obstacle { constraint, wanted, offered, .. } = *self.obstacle;
        let name = wanted.object.name();
        let (reason, change) = match constraint {
            Constraint::VolumeLimit => (
                format!(
                    "every node that it may use has its {} volumes of {} attached",
                    offered.node.text(),
                    wanted.node.text()
                ),
                "Add a node, or use machines that can attach more volumes.",
            ),
            Constraint::NoVolume => (
                format!("its claim {name} can get no volume on a node that it may use"),
                "Add a volume that fits the claim on such a node, or let the pod run where one is.",
            ),
            _ => {
                let place = Expression::of(wanted.node)
                    .map_or_else(|| wanted.node.text().into(), |test| test.to_string());
                (
                    format!(
                        "its volume {name} can be reached only from {place}, where there is no node that it may use"
                    ),
                    "Provide a node there, or let the pod use one that is there.",
                )
            }
        };
        Mismatch { others: vec![wanted.object.reference()], ..self.mismatch(reason, change) }
    }
}

fn selector_of(term: Node) -> String {
    Selector::of(term.get("labelSelector")).unwrap_or_default().to_string()
}
