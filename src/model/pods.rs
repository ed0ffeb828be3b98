//! The pods that stand behind any other object.

use super::{Model, index};
use crate::cluster::{Kind, Object};
use crate::document::Node;

impl Model<'_> {
    /// The pods on a node, behind a Service or a budget, or owned at any depth by anything else.
    pub(crate) fn pods_of<'a>(&'a self, object: &'a Object) -> Vec<&'a Object> {
        let pods = || self.of_kind(Kind::POD).iter();
        match (object.group(), object.kind()) {
            ("", "Pod") => vec![object],
            ("", "Namespace") => self.in_namespace(Kind::POD, object.name()).iter().collect(),
            ("", "Service") | ("policy", "PodDisruptionBudget") => {
                self.pods_selected(object.namespace(), object.get("spec.selector"))
            }
            ("", "PersistentVolumeClaim") => {
                let index = self.indexes.pods_by_claim.get_or_init(|| {
                    index(pods().flat_map(|pod| self.claims_of(pod).map(move |claim| (claim, pod))))
                });
                self.look_up(index, object).collect()
            }
            ("", "Node") => {
                let index = self.indexes.pods_by_node.get_or_init(|| {
                    index(pods().filter_map(|pod| Some((self.node_of(pod)?, pod))))
                });
                self.look_up(index, object).collect()
            }
            _ if object.is(Kind::CATALOG_SOURCE) => self.catalog_pods(object),
            _ => self.descendant_pods(object),
        }
    }

    /// The claims of a pod that the bundle holds.
    pub(crate) fn claims_of<'a>(&'a self, pod: &'a Object) -> impl Iterator<Item = &'a Object> {
        claim_names(pod).filter_map(|name| self.get(Kind::CLAIM, pod.namespace(), &name.text()))
    }
}

impl Object {
    pub(crate) fn is_deleting(&self) -> bool {
        self.get("metadata.deletionTimestamp").exists()
    }

    /// The specs of a pod's init containers, then of the others.
    pub(crate) fn containers(&self) -> impl Iterator<Item = Node<'_>> {
        self.get("spec.initContainers").items().chain(self.get("spec.containers").items())
    }
}

pub(crate) fn claim_names(pod: &Object) -> impl Iterator<Item = Node<'_>> {
    pod.get("spec.volumes")
        .items()
        .map(|volume| volume.at("persistentVolumeClaim.claimName"))
        .filter(|name| name.exists())
}
