//! Why a pod has no node.
//!
//! [`Model::fits`] holds a pod against every node with the scheduler's own filters. The scheduler
//! only counts the first reason for each node, so its message mixes the reason that matters with
//! nodes that were never meant. [`Model::why_not_placed`] finds the nodes that come closest, and
//! names the one constraint that keeps the pod off those.

mod constraint;
mod explain;
mod fit;
mod nodes;
mod reported;
mod requests;
mod topology;
mod unseen;
mod volumes;

use std::cmp::Reverse;
use std::sync::OnceLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(crate) use constraint::Constraint;
pub(crate) use fit::{NodeFit, Obstacle, reason_counts};
pub(crate) use requests::Amounts;

use super::{Field, Mismatch, Model};
use crate::cluster::{Kind, Object};

#[derive(Default)]
pub(super) struct Indexes {
    allocations: OnceLock<requests::Allocations>,
    has_idle_node: OnceLock<bool>,
    /// The positions of the pods that have a required anti-affinity.
    repelling: OnceLock<Vec<usize>>,
    /// The positions of the default scheduler's pods.
    schedulers: OnceLock<Vec<usize>>,
    /// For the position of a waiting pod, that of the first from the same template.
    first_alike: OnceLock<FxHashMap<usize, usize>>,
    /// The position of the pod that was placed last.
    last_placed: OnceLock<Option<usize>>,
}

impl Object {
    pub(crate) fn awaits_node(&self) -> bool {
        self.is(Kind::POD)
            && self.get("status.phase").is("Pending")
            && self.get("spec.nodeName").is("")
            && !self.is_deleting()
    }
}

impl Model<'_> {
    /// `None` for a pod that has a node, and where neither the nodes nor the scheduler show a reason.
    pub(crate) fn why_not_placed<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        if !pod.awaits_node() {
            return self.pinned_to_no_node(pod);
        }
        let scheduled = pod.condition("PodScheduled");
        let mut mismatch = (unseen::gated(pod))
            .or_else(|| self.unseen(pod))
            .or_else(|| self.claim_in_the_way(pod))
            .or_else(|| self.refused_by_all(pod))
            .or_else(|| self.as_reported(pod))?;
        mismatch.reports.insert(0, Field::new(pod, scheduled));
        mismatch.is_lasting &= !self.is_being_helped(pod) && !self.is_being_assembled(pod);
        Some(mismatch)
    }

    /// The nodes that would take a waiting pod if they were well and not cordoned.
    pub(super) fn nodes_suiting<'a>(&'a self, pod: &'a Object) -> Vec<&'a Object> {
        let was_refused = pod.condition("PodScheduled").exists();
        if !was_refused || !self.has_idle_node() || self.claim_in_the_way(pod).is_some() {
            return Vec::new();
        }
        let is_out = |fit: &NodeFit| fit.is_suitable() && !fit.obstacles.is_empty();
        self.fits(pod).into_iter().filter(is_out).map(|fit| fit.node).collect()
    }

    fn has_idle_node(&self) -> bool {
        *self
            .indexes
            .scheduling
            .has_idle_node
            .get_or_init(|| self.of_kind(Kind::NODE).iter().any(nodes::is_idle))
    }

    /// The first waiting pod that was made from the same template, and so has the same answer.
    pub(crate) fn first_alike<'a>(&'a self, pod: &'a Object) -> &'a Object {
        let firsts = self.indexes.scheduling.first_alike.get_or_init(|| {
            let mut by_likeness = FxHashMap::default();
            let waiting = self.of_kind(Kind::POD).iter().filter(|pod| pod.awaits_node());
            let firsts = waiting.filter_map(|pod| {
                let owner = pod.get("metadata.ownerReferences").item(0);
                let likeness = (pod.namespace(), owner.get("name").text(), reported::message(pod));
                let makes_copies = matches!(&*owner.get("kind").text(), "ReplicaSet" | "Job");
                makes_copies.then(|| {
                    (pod.position(), *by_likeness.entry(likeness).or_insert(pod.position()))
                })
            });
            firsts.collect()
        });
        firsts.get(&pod.position()).and_then(|&first| self.at(first)).unwrap_or(pod)
    }

    fn refused_by_all<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let fits = self.fits(pod);
        let has_all_nodes = reported::node_count(pod)
            .map_or_else(|| self.is_collected(Kind::NODE, ""), |count| fits.len() >= count);
        if !has_all_nodes || fits.iter().any(|fit| fit.obstacles.is_empty()) {
            return None;
        }
        let closest = fits.iter().min_set_by_key(|fit| distance(fit));
        let constraint = deciding(closest.first()?)?;
        let mut mismatch = self.explain(pod, constraint, &closest, &fits)?;
        mismatch.is_proven = reported::agrees(pod, closest[0]);
        Some(mismatch)
    }

    /// Whether other pods are being evicted for it, or a node is being made for it.
    fn is_being_helped(&self, pod: &Object) -> bool {
        const SCALING: [&str; 2] = ["TriggeredScaleUp", "Nominated"];
        pod.get("status.nominatedNodeName").exists()
            || self.events_of(pod).any(|event| SCALING.contains(&event.reason()))
    }
}

/// How far a node is from taking the pod; the least is the node that the pod was meant for.
///
/// A node that the pod selects, or that holds its volume, comes before one with fewer obstacles:
/// a pod pinned to a full node is short of room, not of labels. Among equals, a node that is only
/// cordoned or down comes first, and then the one that got furthest through the filters.
fn distance(fit: &NodeFit) -> impl Ord + use<> {
    let has = |constraint| fit.obstacle(constraint).is_some();
    let constraints = || fit.obstacles.iter().map(|obstacle| obstacle.constraint).dedup();
    (
        has(Constraint::NodeName),
        has(Constraint::Selector),
        has(Constraint::Taint) && fit.node.has_role("master"),
        constraints().filter(|constraint| constraint.attracts()).count(),
        constraints().filter(|constraint| !constraint.is_node_state()).count(),
        Reverse(deciding(fit)),
        constraints().count(),
    )
}

/// A cordon decides only where lifting it would help.
fn deciding(fit: &NodeFit) -> Option<Constraint> {
    let constraints = fit.obstacles.iter().map(|obstacle| obstacle.constraint);
    constraints.min_by_key(|&constraint| {
        (
            constraint.is_node_state(),
            !matches!(constraint, Constraint::NodeName | Constraint::Selector),
        )
    })
}
