//! The volume that comes closest to fitting a claim, and what would have to change.

use itertools::Itertools;
use serde_json::json;

use super::volume::{Aspect, Difference};
use super::{class_field, class_name, differences};
use crate::cluster::{Kind, Object, ObjectRef, Selector};
use crate::document::Node;
use crate::model::{Field, Mismatch, Model, Patch};
use crate::text::{counted, listed};

impl Model<'_> {
    /// `None` where a volume fits, where the class should make one, and where too little was collected.
    pub(crate) fn why_not_bound<'a>(&'a self, claim: &'a Object) -> Option<Mismatch<'a>> {
        if !claim.get("status.phase").is("Pending") || claim.is_deleting() {
            return None;
        }
        let class = self.class_of(claim);
        let complaint = self.binder_complaint(&claim.reference());
        let says = |words| complaint.is_some_and(|event| event.message().text().contains(words));
        let is_class_missing = class.is_none()
            && !class_name(claim).is_empty()
            && (self.is_collected(Kind::STORAGE_CLASS, "") || says("storageclass.storage.k8s.io"));
        // Provisioners refuse a claim that has a selector or names its volume.
        let needs_existing_volume = is_class_missing
            || class_name(claim).is_empty()
            || class.is_some_and(|class| !class.provisions())
            || says("no-provisioner")
            || claim.get("spec.selector").exists()
            || !claim.get("spec.volumeName").is("");
        let is_unwanted = self.waits_for_a_pod(claim) && self.pods_of(claim).is_empty();
        if !needs_existing_volume || is_unwanted {
            return None;
        }

        let has_all_volumes = self.is_collected(Kind::VOLUME, "");
        let volumes = self.volumes_considered(claim);
        let compared = volumes.iter().map(|volume| differences(claim, volume));
        let closest = compared.min_by_key(|found| {
            let has = |aspect| found.iter().any(|difference| difference.aspect == aspect);
            // A volume in use elsewhere is further off than a free one that is too small.
            (found.len() + usize::from(has(Aspect::Held)), has(Aspect::Held), has(Aspect::Class))
        });
        let is_plausible = |found: &Vec<Difference>| {
            found.len() == 1 || found.iter().all(|difference| difference.aspect != Aspect::Class)
        };
        let mut mismatch = match closest.filter(is_plausible) {
            Some(found) => unfit(&found, volumes.len(), is_class_missing)?,
            None if has_all_volumes => nothing_offered(claim, is_class_missing),
            None => return None,
        };
        if !class_name(claim).is_empty() && (is_class_missing || mismatch.others.is_empty()) {
            mismatch.others.push(ObjectRef::new(Kind::STORAGE_CLASS, "", &class_name(claim)));
        }
        mismatch.reports = complaint.into_iter().map(Field::from).collect();
        mismatch.is_lasting = !self.is_being_assembled(claim);
        mismatch.is_proven = has_all_volumes || !claim.get("spec.volumeName").is("");
        Some(mismatch)
    }
}

fn nothing_offered(claim: &Object, is_class_missing: bool) -> Mismatch<'_> {
    let (named, class) = (claim.get("spec.volumeName"), class_name(claim));
    let (kind, reason, change) = if !named.is("") {
        (
            "volume-missing",
            format!("it names volume {}, which does not exist", named.text()),
            "Create that volume, or the claim again without volumeName.",
        )
    } else if is_class_missing {
        (
            "class-missing",
            format!("its class {class} does not exist"),
            "Create the class, or the claim again with a class that exists.",
        )
    } else if class.is_empty() {
        (
            "no-class",
            "it names no class, and there is no volume without one".to_owned(),
            "Create the claim again with a class, or add a volume that fits.",
        )
    } else {
        (
            "no-volume",
            format!("class {class} makes no volume for it, and has none to offer"),
            "Add a volume of that class that fits.",
        )
    };
    let wanted = [
        named,
        class_field(claim),
        claim.get("spec.selector"),
        claim.get("spec.resources.requests.storage"),
    ];
    let wanted = wanted.into_iter().map(|field| Field::new(claim, field)).collect();
    Mismatch { kind, reason, change: change.into(), wanted, ..Mismatch::default() }
}

/// `None` if there is no difference: the binder will take that volume.
fn unfit<'a>(
    found: &[Difference<'a>],
    volumes: usize,
    is_class_missing: bool,
) -> Option<Mismatch<'a>> {
    let first = found.first()?;
    let volume = first.offered.object;
    let which = match volumes {
        1 => format!("the only volume for it in the bundle, {},", volume.name()),
        _ => format!("the closest of {}, {},", counted(volumes, "volume"), volume.name()),
    };
    let missing = if is_class_missing && first.aspect == Aspect::Class {
        ", a class that does not exist"
    } else {
        ""
    };
    Some(Mismatch {
        kind: first.aspect.into(),
        reason: format!("{which} {}{missing}", found.iter().map(clause).join(", and ")),
        change: found.iter().map(change).join(" "),
        patch: patch(first).filter(|_| found.len() == 1),
        wanted: found.iter().map(|difference| difference.wanted).collect(),
        offered: found.iter().map(|difference| difference.offered).collect(),
        others: vec![volume.reference()],
        ..Mismatch::default()
    })
}

fn clause(difference: &Difference) -> String {
    let (wanted, offered) = (difference.wanted.node, difference.offered.node);
    let spelt = |field: Node, absent: &str| {
        let items = field.items().chain([field]).map(Node::text).filter(|text| !text.is_empty());
        listed(items).unwrap_or_else(|| absent.to_owned())
    };
    let against = |what: &str, absent| {
        format!(
            "{what} {} where the claim asks for {}",
            spelt(offered, absent),
            spelt(wanted, absent)
        )
    };
    let holder = format!("{}/{}", offered.get("namespace").text(), offered.get("name").text());
    match difference.aspect {
        Aspect::Size => against("holds", "nothing"),
        Aspect::AccessMode => against("offers", "no mode"),
        Aspect::VolumeMode => against("has volume mode", "Filesystem"),
        Aspect::AttributesClass => against("has attributes class", "none"),
        Aspect::Class => against("has class", "none"),
        Aspect::Selector => format!(
            "has the labels {} where the claim selects {}",
            listed(offered.entries().map(|(key, value)| format!("{key}={}", value.text())))
                .unwrap_or("none".into()),
            Selector::of(wanted).unwrap_or_default()
        ),
        Aspect::Released => format!("is still reserved for the deleted claim {holder}"),
        Aspect::Held => format!("is held by claim {holder}"),
        Aspect::Unavailable => "is not available".to_owned(),
    }
}

/// A pending claim's spec cannot be edited, so a change on its side means making it again.
fn change(difference: &Difference) -> String {
    let offered = difference.offered.node.text();
    match difference.aspect {
        Aspect::Size => format!("Create the claim again with {offered} or less, or add a larger volume."),
        Aspect::AccessMode => "Create the claim again with a mode that the volume offers, or add a volume with the claim's.".into(),
        Aspect::VolumeMode | Aspect::AttributesClass => "Create the claim again to match the volume, or add a volume that matches it.".into(),
        Aspect::Selector => "Label the volume as the claim selects, or create the claim again with another selector.".into(),
        Aspect::Class => "Create the claim again with the volume's class, or give the volume the claim's.".into(),
        Aspect::Released => "Remove the volume's claimRef if this claim may have its data, or add a volume.".into(),
        Aspect::Held | Aspect::Unavailable => "Add a volume for this claim. One volume serves one claim.".into(),
    }
}

/// Only what describes the volume is patched. Its size and modes are facts about the storage behind it.
fn patch(difference: &Difference) -> Option<Patch> {
    let (wanted, volume) = (difference.wanted.node, difference.offered.object);
    match difference.aspect {
        Aspect::Class => {
            Some(Patch::set(volume.reference(), "/spec/storageClassName", wanted.text()))
        }
        Aspect::Released => Some(Patch::remove(volume.reference(), "/spec/claimRef")),
        Aspect::Selector if wanted.get("matchExpressions").len() == 0 => {
            let labels =
                difference.offered.node.entries().chain(wanted.get("matchLabels").entries());
            let labels: serde_json::Map<_, _> =
                labels.map(|(key, value)| (key.into(), json!(value.text()))).collect();
            Some(Patch::set(volume.reference(), "/metadata/labels", labels))
        }
        _ => None,
    }
}
