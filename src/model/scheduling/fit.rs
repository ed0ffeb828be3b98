//! A pod held against every node, as the scheduler's filters do it.

use std::collections::BTreeMap;

use super::nodes::{cordon, host_port, node_name, selector, taint};
use super::topology::Topology;
use super::volumes::Volumes;
use super::{Amounts, Constraint};
use crate::cluster::{Kind, Object};
use crate::model::{Field, Model, Quantity};

/// One thing that keeps a pod off a node.
#[derive(Clone)]
pub(crate) struct Obstacle<'a> {
    pub constraint: Constraint,
    pub wanted: Field<'a>,
    pub offered: Field<'a>,
    /// What is short, for [`Constraint::Resources`].
    pub resource: String,
}

impl<'a> Obstacle<'a> {
    pub(super) fn new(constraint: Constraint, wanted: Field<'a>, offered: Field<'a>) -> Self {
        Self { constraint, wanted, offered, resource: String::new() }
    }

    pub(super) fn words(&self) -> String {
        match (self.constraint, self.resource.as_str()) {
            (Constraint::Resources, "pods") => "Too many pods".to_owned(),
            (Constraint::Resources, resource) => format!("Insufficient {resource}"),
            (constraint, _) => constraint.words().to_owned(),
        }
    }
}

pub(crate) struct NodeFit<'a> {
    pub node: &'a Object,
    /// In the order of the filters. The scheduler stops at the first; the others show whether
    /// removing it would help.
    pub obstacles: Vec<Obstacle<'a>>,
}

impl<'a> NodeFit<'a> {
    /// What the scheduler would say of this node.
    pub(crate) fn reasons(&self) -> Vec<String> {
        let Some((first, rest)) = self.obstacles.split_first() else { return Vec::new() };
        let beside =
            rest.iter().filter(|other| other.constraint.is_reported_with(first.constraint));
        std::iter::once(first).chain(beside).map(Obstacle::words).collect()
    }

    pub(super) fn obstacle(&self, constraint: Constraint) -> Option<&Obstacle<'a>> {
        self.obstacles.iter().find(|obstacle| obstacle.constraint == constraint)
    }

    /// Whether it would take the pod if it were well and not cordoned.
    pub(crate) fn is_suitable(&self) -> bool {
        self.obstacles.iter().all(|obstacle| obstacle.constraint.is_node_state())
    }
}

/// For each of the scheduler's reasons, how many nodes it would give that reason for.
pub(crate) fn reason_counts(fits: &[NodeFit]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for reason in fits.iter().flat_map(NodeFit::reasons) {
        *counts.entry(reason).or_default() += 1;
    }
    counts
}

impl Model<'_> {
    /// Pods that were not collected are not counted, so a node may be fuller than it seems here.
    pub(crate) fn fits<'a>(&'a self, pod: &'a Object) -> Vec<NodeFit<'a>> {
        let requests = Amounts::requested_by(pod.get("spec"));
        let (volumes, topology) = (Volumes::of(self, pod), Topology::of(self, pod));
        let fit = |node: &'a Object| {
            let mut obstacles = Vec::new();
            obstacles.extend(node_name(pod, node));
            obstacles.extend(cordon(pod, node));
            obstacles.extend(taint(pod, node));
            obstacles.extend(selector(pod, node));
            obstacles.extend(host_port(self, pod, node));
            obstacles.extend(self.shortages(pod, &requests, node));
            obstacles.extend(volumes.obstacles(node));
            obstacles.extend(topology.obstacles(node));
            NodeFit { node, obstacles }
        };
        self.of_kind(Kind::NODE).iter().map(fit).collect()
    }

    fn shortages<'a>(
        &self,
        pod: &'a Object,
        requests: &Amounts,
        node: &'a Object,
    ) -> Vec<Obstacle<'a>> {
        let allocatable = node.get("status.allocatable");
        // A node that lists no CPU has not reported, which is not the same as having none.
        let is_known = |resource: &str| {
            allocatable.get(resource).exists()
                || allocatable.exists()
                    && (resource.contains('/') || resource.starts_with("hugepages"))
        };
        let wanted = std::iter::once(("pods", Quantity::whole(1))).chain(requests.iter());
        wanted
            .filter(|&(resource, amount)| {
                is_known(resource) && amount > self.room(node, resource).1
            })
            .map(|(resource, _)| Obstacle {
                constraint: Constraint::Resources,
                wanted: largest_request(pod, resource),
                offered: Field::new(node, allocatable.get(resource)),
                resource: resource.to_owned(),
            })
            .collect()
    }
}

/// The field of the container that asks for the most of a resource.
pub(super) fn largest_request<'a>(pod: &'a Object, resource: &str) -> Field<'a> {
    let requests =
        pod.containers().map(|container| container.at("resources.requests").get(resource));
    let largest = requests.max_by_key(|&request| Quantity::of(request));
    Field::new(pod, largest.unwrap_or(crate::document::Node::MISSING))
}
