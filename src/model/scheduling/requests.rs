//! What pods ask for, and how much of each node is taken.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::{Model, Quantity};

/// An amount for each resource, by its name.
#[derive(Clone, Default)]
pub(crate) struct Amounts(BTreeMap<String, Quantity>);

impl Amounts {
    pub(crate) fn requested_by(spec: Node) -> Self {
        Self::of_pod(spec, "resources.requests")
    }

    pub(crate) fn limits_of(spec: Node) -> Self {
        Self::of_pod(spec, "resources.limits")
    }

    pub(crate) fn get(&self, resource: &str) -> Quantity {
        self.0.get(resource).copied().unwrap_or_default()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, Quantity)> {
        self.0.iter().map(|(resource, &amount)| (resource.as_str(), amount))
    }

    /// The most that a pod holds at one time. Init containers run one by one before the others, but
    /// a sidecar (an init container that restarts) runs beside all that start after it.
    fn of_pod(spec: Node, side: &str) -> Self {
        let (mut running, mut peak) = (Self::default(), Self::default());
        for container in spec.get("initContainers").items() {
            let mut step = Self::of(container.at(side));
            step.add(&running);
            peak.raise_to(&step);
            if container.get("restartPolicy").is("Always") {
                running = step;
            }
        }
        for container in spec.get("containers").items() {
            running.add(&Self::of(container.at(side)));
        }
        peak.raise_to(&running);
        // What is set for the whole pod replaces its containers' sum.
        peak.0.extend(Self::of(spec.at(side)).0);
        let mut overhead = Self::of(spec.get("overhead"));
        // Without a limit there is nothing to add the overhead to.
        overhead.0.retain(|name, _| side.ends_with("requests") || peak.0.contains_key(name));
        peak.add(&overhead);
        peak
    }

    fn of(map: Node) -> Self {
        let read =
            map.entries().filter_map(|(key, value)| Some((key.into(), Quantity::of(value)?)));
        Self(read.collect())
    }

    fn add(&mut self, other: &Self) {
        for (resource, amount) in other.iter() {
            self.0.insert(resource.to_owned(), self.get(resource) + amount);
        }
    }

    fn raise_to(&mut self, other: &Self) {
        for (resource, amount) in other.iter() {
            self.0.insert(resource.to_owned(), self.get(resource).max(amount));
        }
    }
}

/// What the collected pods hold of one node.
#[derive(Default)]
pub(crate) struct Allocation {
    pub pods: usize,
    pub requests: Amounts,
    pub limits: Amounts,
}

/// By the node's position.
pub(super) type Allocations = FxHashMap<usize, Allocation>;

impl Model<'_> {
    /// The pods that hold a share of a node: those that have not run to their end.
    pub(crate) fn pods_holding<'a>(&'a self, node: &'a Object) -> Vec<&'a Object> {
        let mut pods = self.pods_of(node);
        pods.retain(|pod| !pod.is_finished());
        pods
    }

    pub(crate) fn allocation(&self, node: &Object) -> &Allocation {
        static EMPTY: Allocation = Allocation {
            pods: 0,
            requests: Amounts(BTreeMap::new()),
            limits: Amounts(BTreeMap::new()),
        };
        let allocations = self.indexes.scheduling.allocations.get_or_init(|| {
            let mut allocations = Allocations::default();
            for (pod, node) in self.placed(self.of_kind(Kind::POD)) {
                let allocation = allocations.entry(node.position()).or_default();
                allocation.pods += 1;
                allocation.requests.add(&Amounts::requested_by(pod.get("spec")));
                allocation.limits.add(&Amounts::limits_of(pod.get("spec")));
            }
            allocations
        });
        allocations.get(&node.position()).unwrap_or(&EMPTY)
    }

    /// What a node offers to pods in all, and what is left of that.
    pub(super) fn room(&self, node: &Object, resource: &str) -> (Quantity, Quantity) {
        let offered =
            Quantity::of(node.get("status.allocatable").get(resource)).unwrap_or_default();
        let allocation = self.allocation(node);
        let taken = match resource {
            "pods" => Quantity::whole(allocation.pods),
            _ => allocation.requests.get(resource),
        };
        (offered, (offered - taken).max(Quantity::ZERO))
    }

    /// Of some pods, those that the scheduler counts, each with its node.
    pub(super) fn placed<'a>(
        &'a self,
        pods: impl IntoIterator<Item = &'a Object>,
    ) -> impl Iterator<Item = (&'a Object, &'a Object)> {
        let live = pods.into_iter().filter(|pod| !pod.is_finished());
        live.filter_map(|pod| Some((pod, self.node_of(pod)?)))
    }
}
