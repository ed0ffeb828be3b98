//! The bundle against what the cluster counts: pools' machines, etcd's members and workloads' pods.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Held, some_of};
use crate::cluster::{Kind, Missing, Object, Record, host_name};

/// The kinds that own pods, and the field that counts them.
const POD_COUNTS: [(Kind, &str); 3] = [
    (Kind::new("apps", "DaemonSet"), "status.currentNumberScheduled"),
    (Kind::new("apps", "ReplicaSet"), "status.replicas"),
    (Kind::new("apps", "StatefulSet"), "status.replicas"),
];

impl Held<'_> {
    pub(super) fn by_counts(&self) -> Vec<Missing> {
        let nodes = self.nodes_of_pools().or_else(|| self.nodes_of_etcd());
        nodes.into_iter().chain(self.status_of_etcd()).chain(self.pods_of_workloads()).collect()
    }

    /// A node is counted by exactly one pool, unless it runs Windows.
    fn nodes_of_pools(&self) -> Option<Missing> {
        let count = |pool: &Object| pool.get("status.machineCount").as_u64();
        let counted =
            self.of_kind(Kind::POOL).iter().filter_map(count).fold(0, u64::saturating_add);
        let nodes = self.of_kind(Kind::NODE).iter();
        let held = nodes.filter(|node| !node.label("kubernetes.io/os").is("windows")).count();
        let lacking = counted.checked_sub(held as u64).filter(|&lacking| lacking > 0)?;
        let what = format!("{lacking} of the {counted} nodes that the machine config pools count");
        Some(Missing::new(Kind::NODE, "", what))
    }

    /// A member is named after its node. One without a Node is a known fault, so this is a gap only where neither
    /// a list of the nodes nor a pool's count shows that the Node is really gone.
    fn nodes_of_etcd(&self) -> Option<Missing> {
        if self.has_list(Kind::NODE, "") || self.has(Kind::POOL, "", "master") {
            return None;
        }
        let has_node = |member: &str| {
            let mut nodes = self.of_kind(Kind::NODE).iter();
            nodes.any(|node| host_name(node.name()) == host_name(member))
        };
        let members = self.of_kind(Record::EtcdMember.kind()).iter().map(Object::name);
        let lacking = members
            .filter(|&member| !matches!(member, "" | "etcd-bootstrap") && !has_node(member))
            .collect_vec();
        let what = format!("the nodes of etcd's members {}", some_of(&lacking));
        (!lacking.is_empty()).then(|| Missing::new(Kind::NODE, "", what))
    }

    /// `etcdctl endpoint health` gives a line for every member, even for one that does not answer.
    fn status_of_etcd(&self) -> Option<Missing> {
        let members = self.of_kind(Record::EtcdMember.kind()).iter();
        let members = members.filter(|member| member.get("clientURLs").len() > 0).count();
        let answers = self.of_kind(Record::EtcdHealth.kind()).iter();
        let answers = answers.filter(|answer| answer.name().starts_with("http")).count();
        let lacking = members.checked_sub(answers).filter(|&lacking| lacking > 0)?;
        let what = format!("the health of {lacking} of etcd's {members} members");
        Some(Missing::new(Record::EtcdHealth.kind(), "", what))
    }

    /// In a namespace that was inspected whole, but whose list of pods is not there.
    fn pods_of_workloads(&self) -> Vec<Missing> {
        let held = self.of_kind(Kind::POD).iter().counts_by(Object::namespace);
        let mut counted = FxHashMap::<&str, u64>::default();
        for (kind, field) in POD_COUNTS {
            for workload in self.of_kind(kind) {
                let count = counted.entry(workload.namespace()).or_default();
                *count = count.saturating_add(workload.get(field).as_u64().unwrap_or(0));
            }
        }
        let missing = |namespace: &String| {
            let counted = *counted.get(namespace.as_str())?;
            let held = held.get(namespace.as_str()).map_or(0, |&held| held as u64);
            let lacking = counted.checked_sub(held).filter(|&lacking| lacking > 0)?;
            let what =
                format!("{lacking} of the {counted} pods that the workloads of {namespace} count");
            Some(Missing::new(Kind::POD, namespace, what))
        };
        let unlisted = self.all.inspected.iter().filter(|name| !self.has_list(Kind::POD, name));
        unlisted.filter_map(missing).collect()
    }
}
