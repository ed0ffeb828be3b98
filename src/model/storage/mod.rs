//! Why a claim has no volume: the claim against its class and every volume, as the binder compares them.

mod explain;
mod volume;

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

pub(crate) use volume::differences;

use super::{Model, Quantity};
use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::document::Node;
use crate::order::Order;

#[derive(Default)]
pub(super) struct Indexes {
    /// The positions of volumes, by the name of their class.
    by_class: OnceLock<FxHashMap<String, Vec<usize>>>,
}

/// The class of a claim or a volume. The old annotation still outranks the field.
fn class_field(object: &Object) -> Node<'_> {
    let annotation = object.annotation("volume.beta.kubernetes.io/storage-class");
    if annotation.exists() { annotation } else { object.get("spec.storageClassName") }
}

fn class_name(object: &Object) -> Cow<'_, str> {
    class_field(object).text()
}

impl Object {
    /// Whether a storage class makes volumes, and does not only group those made by hand.
    pub(super) fn provisions(&self) -> bool {
        !self.get("provisioner").is("kubernetes.io/no-provisioner")
    }
}

impl Model<'_> {
    pub(super) fn class_of(&self, claim: &Object) -> Option<&Object> {
        self.get(Kind::STORAGE_CLASS, "", &class_name(claim))
    }

    /// Whether an unbound claim is left to the scheduler, which picks a volume together with a node.
    pub(super) fn waits_for_a_pod(&self, claim: &Object) -> bool {
        claim.get("spec.volumeName").is("")
            && self
                .class_of(claim)
                .is_some_and(|class| class.get("volumeBindingMode").is("WaitForFirstConsumer"))
    }

    pub(super) fn volumes_of<'a>(&'a self, pod: &'a Object) -> impl Iterator<Item = &'a Object> {
        self.claims_of(pod)
            .filter_map(|claim| self.get(Kind::VOLUME, "", &claim.get("spec.volumeName").text()))
    }

    /// The volumes that the binder could give to a claim, the one that it would choose first.
    pub(crate) fn volumes_fitting<'a>(&'a self, claim: &'a Object) -> Vec<&'a Object> {
        let mut fitting = self.volumes_considered(claim);
        fitting.retain(|volume| differences(claim, volume).is_empty());
        fitting.order_by_key(|volume| {
            let size = Quantity::of(volume.get("spec.capacity.storage"));
            // It searches one set of access modes at a time, so fewer modes win even over a reservation.
            (volume.get("spec.accessModes").len(), !volume.get("spec.claimRef").exists(), size)
        });
        fitting
    }

    /// The volume that a claim names; else all that are of its class or bound to nothing yet.
    fn volumes_considered<'a>(&'a self, claim: &Object) -> Vec<&'a Object> {
        let named = claim.get("spec.volumeName").text();
        if !named.is_empty() {
            return self.get(Kind::VOLUME, "", &named).into_iter().collect();
        }
        // No class has a name with a space.
        const FREE: &str = "any class";
        let index = self.indexes.storage.by_class.get_or_init(|| {
            let mut index = FxHashMap::<String, Vec<usize>>::default();
            for volume in self.of_kind(Kind::VOLUME) {
                let is_free = volume.get("status.phase").is("Available");
                let key = if is_free { FREE.into() } else { class_name(volume).into() };
                index.entry(key).or_default().push(volume.position());
            }
            index
        });
        let class = class_name(claim);
        let positions = [FREE, &class].into_iter().filter_map(|key| index.get(key));
        positions.flatten().filter_map(|&position| self.at(position)).collect()
    }

    /// The latest event that says why a claim is not bound. The claim need not have been collected.
    pub(super) fn binder_complaint<'a>(&'a self, claim: &ObjectRef) -> Option<Event<'a>> {
        let complains = |event: &Event| event.is_warning() || event.reason() == "FailedBinding";
        self.events_naming(claim).into_iter().find(complains)
    }
}
