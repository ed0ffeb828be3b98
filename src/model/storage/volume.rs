//! One claim against one volume.

use super::{class_field, class_name};
use crate::cluster::{Object, selects};
use crate::document::Node;
use crate::model::{Field, Quantity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Aspect {
    Size,
    AccessMode,
    VolumeMode,
    Selector,
    AttributesClass,
    Class,
    /// Kept for a claim that was deleted.
    Released,
    /// Being deleted, or not yet available.
    Unavailable,
    /// Bound to another claim, or reserved for one.
    Held,
}

#[derive(Clone, Copy)]
pub(crate) struct Difference<'a> {
    pub aspect: Aspect,
    pub wanted: Field<'a>,
    pub offered: Field<'a>,
}

/// All that keeps the binder from giving a volume to a claim.
///
/// It checks less where one names the other. A claim that names its volume is not held to its
/// selector, and a volume that is reserved for the claim need not match its selector or class.
pub(crate) fn differences<'a>(claim: &'a Object, volume: &'a Object) -> Vec<Difference<'a>> {
    let mut found = Vec::new();
    let mut check = |aspect, agree: bool, wanted: Node<'a>, offered: Node<'a>| {
        if !agree {
            let (wanted, offered) = (Field::new(claim, wanted), Field::new(volume, offered));
            found.push(Difference { aspect, wanted, offered });
        }
    };
    let both = |field| (claim.get(field), volume.get(field));
    let (holder, phase) = (volume.get("spec.claimRef"), volume.get("status.phase"));
    let is_named = claim.get("spec.volumeName").is(volume.name());
    let is_reserved = holder.get("name").is(claim.name())
        && holder.get("namespace").is(claim.namespace())
        && (holder.get("uid").is("") || holder.get("uid").is(&claim.get("metadata.uid").text()));
    if is_named && is_reserved {
        return Vec::new();
    }

    let (size, capacity) =
        (claim.get("spec.resources.requests.storage"), volume.get("spec.capacity.storage"));
    check(Aspect::Size, Quantity::of(size) <= Quantity::of(capacity), size, capacity);

    let (wanted, offered) = both("spec.accessModes");
    let is_offered = |mode: Node| offered.items().any(|other| other.is(&mode.text()));
    check(Aspect::AccessMode, wanted.items().all(is_offered), wanted, offered);

    let (wanted, offered) = both("spec.volumeMode");
    check(Aspect::VolumeMode, wanted.is("Block") == offered.is("Block"), wanted, offered);

    let (selector, labels) = (claim.get("spec.selector"), volume.get("metadata.labels"));
    let is_selected = is_named || is_reserved || !selector.exists() || selects(selector, labels);
    check(Aspect::Selector, is_selected, selector, labels);

    let (wanted, offered) = both("spec.volumeAttributesClassName");
    check(Aspect::AttributesClass, wanted.is(&offered.text()), wanted, offered);

    let is_of_class = is_reserved || class_name(claim) == class_name(volume);
    check(Aspect::Class, is_of_class, class_field(claim), class_field(volume));

    let name = claim.get("spec.volumeName");
    if holder.exists() && !is_reserved {
        check(
            if phase.is("Released") { Aspect::Released } else { Aspect::Held },
            false,
            name,
            holder,
        );
    } else {
        let is_available =
            !volume.is_deleting() && (is_named || is_reserved || phase.is("Available"));
        check(Aspect::Unavailable, is_available, name, phase);
    }
    found
}
