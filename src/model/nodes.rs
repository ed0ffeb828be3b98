//! Nodes, their roles and their pools.

use super::Model;
use crate::cluster::{Kind, Object, selects};

impl Model<'_> {
    pub(crate) fn node_of(&self, pod: &Object) -> Option<&Object> {
        self.get(Kind::NODE, "", &pod.get("spec.nodeName").text())
    }

    /// The nodes of a pool. Master outranks a custom pool, which outranks worker.
    pub(crate) fn nodes_of<'a>(&'a self, pool: &Object) -> Vec<&'a Object> {
        let index = self.indexes.nodes_by_pool.get_or_init(|| {
            let nodes = self.of_kind(Kind::NODE).iter();
            super::index(nodes.filter_map(|node| Some((self.pool_of(node)?, node))))
        });
        self.look_up(index, pool).collect()
    }

    pub(crate) fn pool_of(&self, node: &Object) -> Option<&Object> {
        let pools = self.of_kind(Kind::POOL).iter();
        pools
            .filter(|pool| selects(pool.get("spec.nodeSelector"), node.get("metadata.labels")))
            .min_by_key(|pool| (pool.name() != "master", pool.name() == "worker"))
    }
}

impl Object {
    /// A node's roles, with `control-plane` read as `master`.
    pub(crate) fn has_role(&self, role: &str) -> bool {
        let labelled = |role| self.label(&format!("node-role.kubernetes.io/{role}")).exists();
        labelled(role) || (role == "master" && labelled("control-plane"))
    }
}
