//! The pods that serve all others on their node: kube-proxy, and the network and storage plugins.

use rustc_hash::FxHashMap;
use wildmatch::WildMatch;

use super::created;
use crate::cluster::{Kind, Object, table};
use crate::model::{Field, Mismatch, Model};
use crate::text::counted;

const STORAGE: &str = "storage plugin";

/// By the name of their node, the role and position of each agent.
pub(super) type Agents = FxHashMap<String, Vec<(&'static str, usize)>>;

impl Model<'_> {
    fn agents_on(&self, node: &str) -> impl Iterator<Item = (&'static str, &Object)> {
        let agents = self.indexes.workload.agents.get_or_init(|| {
            let rows = table::rows(include_str!("../../../knowledge/data/node-agents.tsv"));
            let globs: Vec<_> = rows
                .flat_map(|[role, globs]| {
                    globs.split(' ').map(move |glob| (role, WildMatch::new(glob)))
                })
                .collect();
            let mut agents = Agents::default();
            for pod in self.of_kind(Kind::POD) {
                let owner = pod.get("metadata.ownerReferences").item(0).get("kind");
                if !matches!(&*owner.text(), "DaemonSet" | "Node") || pod.is_finished() {
                    continue;
                }
                if let Some(&(role, _)) = globs.iter().find(|(_, glob)| glob.matches(pod.name())) {
                    agents
                        .entry(pod.get("spec.nodeName").text().into())
                        .or_default()
                        .push((role, pod.position()));
                }
            }
            agents
        });
        agents
            .get(node)
            .into_iter()
            .flatten()
            .filter_map(|&(role, position)| Some((role, self.at(position)?)))
    }

    pub(super) fn unwell_agents(&self, node: &Object) -> Vec<(&'static str, &Object)> {
        self.agents_on(node.name()).filter(|(_, agent)| !agent.is_ready()).collect()
    }

    /// The unwell agents that a pod which is not ready depends on.
    pub(in crate::model) fn agents_needed<'a>(&'a self, pod: &'a Object) -> Vec<&'a Object> {
        let Some(node) = self.node_of(pod).filter(|_| !pod.is_ready()) else { return Vec::new() };
        let is_needed = |role: &str| match role {
            STORAGE => self.claims_of(pod).next().is_some(),
            _ => !pod.get("spec.hostNetwork").is("true"),
        };
        let unwell = self.unwell_agents(node).into_iter();
        let needed =
            unwell.filter(|(role, agent)| is_needed(role) && agent.position() != pod.position());
        needed.map(|(_, agent)| agent).collect()
    }

    /// Kinds: `absent` for a network agent that other nodes have and this one lacks, and `down` for one
    /// that is not ready here alone. The node stays Ready in both cases, and its pods lose their Services.
    pub(crate) fn what_node_lacks<'a>(&'a self, node: &'a Object) -> Option<Mismatch<'a>> {
        let is_settled = node.is_ready()
            && !self.is_within(created(node), 5 * 60)
            && !self.is_within(node.condition("Ready").get("lastTransitionTime").as_time(), 5 * 60)
            && self.rollout().is_none();
        if !is_settled {
            return None;
        }
        // Windows and virtual nodes have no such pods, and differ in their runtime.
        let runtime = |node: &'a Object| {
            let version = node.get("status.nodeInfo.containerRuntimeVersion").text();
            (
                node.label("kubernetes.io/os").text(),
                version.split(':').next().map(str::to_owned),
                node.label("eks.amazonaws.com/compute-type").text(),
            )
        };
        // Any few peers show what a node should have, and comparing with all would be quadratic.
        let peers = self
            .of_kind(Kind::NODE)
            .iter()
            .filter(|peer| peer.name() != node.name() && runtime(peer) == runtime(node));
        let elsewhere = peers.take(8).flat_map(|peer| self.agents_on(peer.name()));
        let (role, example) = elsewhere
            .filter(|(role, agent)| *role != STORAGE && agent.is_ready())
            .find(|(role, _)| {
                !self.agents_on(node.name()).any(|(own, agent)| own == *role && agent.is_ready())
            })?;
        let served = self
            .pods_holding(node)
            .into_iter()
            .filter(|pod| !pod.get("spec.hostNetwork").is("true"))
            .count();
        let own = self.agents_on(node.name()).find(|(own, _)| *own == role).map(|(_, agent)| agent);
        let (kind, state, side) = match own {
            Some(agent) if self.has_stopped(agent) => (
                "down",
                format!("its {role}, pod {}, is not ready", agent.name()),
                Field::new(agent, agent.condition("Ready")),
            ),
            None if self.is_collected(Kind::POD, example.namespace()) => {
                ("absent", format!("it has no {role} pod"), Field::at(node, "metadata.name"))
            }
            _ => return None,
        };
        (served > 0).then(|| Mismatch {
            kind,
            reason: format!("{state}, while {} has one that is ready; {} on it depend on that", example.get("spec.nodeName").text(), counted(served, "pod")),
            change: format!("Get the {role} running there. If it has no pod, compare its DaemonSet's selector and tolerations with the node."),
            wanted: vec![side],
            offered: vec![Field::at(example, "metadata.name")],
            others: own.into_iter().chain([self.workload_of(example)].into_iter().filter(|owner| !owner.is(Kind::POD))).map(Object::reference).collect(),
            is_lasting: true,
            ..Mismatch::default()
        })
    }

    /// A new agent takes a while to come up, but one that keeps exiting will not.
    fn has_stopped(&self, agent: &Object) -> bool {
        let keeps_exiting = super::Container::all_of(agent)
            .any(|container| !container.is_ready() && container.restarts() >= 2);
        self.is_overdue(agent) || keeps_exiting && !self.is_in_grace(created(agent))
    }
}
