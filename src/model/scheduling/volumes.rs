//! The filters that follow from a pod's claims.

use itertools::Itertools;

use super::nodes::unmet_expression;
use super::{Constraint, Obstacle};
use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::{Field, Model};

const CSI_NODE: Kind = Kind::new("storage.k8s.io", "CSINode");

/// Each topology label under its present name and the one that old volumes carry.
const ZONE_LABELS: [[&str; 2]; 2] = [
    ["topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"],
    ["topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region"],
];

/// What is worked out once for a pod, and then asked of each node.
pub(super) struct Volumes<'a> {
    model: &'a Model<'a>,
    bound: Vec<&'a Object>,
    /// The claims that wait for the pod's node, each with the free volumes that fit it.
    waiting: Vec<(&'a Object, Vec<&'a Object>)>,
    in_use: Option<Obstacle<'a>>,
}

impl<'a> Volumes<'a> {
    pub(super) fn of(model: &'a Model, pod: &'a Object) -> Self {
        let waiting = model.claims_of(pod).filter(|claim| model.waits_for_a_pod(claim));
        let in_use = model.claims_of(pod).find_map(|claim| {
            let mode =
                claim.get("spec.accessModes").items().find(|mode| mode.is("ReadWriteOncePod"))?;
            let (user, _) = model.placed(model.pods_of(claim)).next()?;
            let user = Field::at(user, "spec.nodeName");
            Some(Obstacle::new(Constraint::ClaimInUse, Field::new(claim, mode), user))
        });
        Self {
            model,
            bound: model.volumes_of(pod).collect(),
            waiting: waiting.map(|claim| (claim, model.volumes_fitting(claim))).collect(),
            in_use,
        }
    }

    pub(super) fn obstacles(&self, node: &'a Object) -> impl Iterator<Item = Obstacle<'a>> {
        let affinity = self.bound.iter().find_map(|&volume| {
            let expression = unmet_expression(volume.get("spec.nodeAffinity.required"), node)?;
            let label = Field::new(node, node.label(&expression.get("key").text()));
            Some(Obstacle::new(Constraint::VolumeAffinity, Field::new(volume, expression), label))
        });
        let zone = self.bound.iter().find_map(|volume| other_zone(volume, node));
        [self.in_use.clone(), self.limit(node), affinity, self.no_volume(node), zone]
            .into_iter()
            .flatten()
    }

    fn limit(&self, node: &'a Object) -> Option<Obstacle<'a>> {
        let plugins = self.model.get(CSI_NODE, "", node.name())?;
        self.bound.iter().find_map(|&volume| {
            let driver = volume.get("spec.csi.driver");
            let plugin = plugins
                .get("spec.drivers")
                .items()
                .find(|plugin| plugin.get("name").is(&driver.text()))?;
            let limit = plugin.at("allocatable.count");
            let most = limit.as_i64()?;
            let attached = self
                .model
                .pods_holding(node)
                .into_iter()
                .flat_map(|pod| self.model.volumes_of(pod));
            let of_driver = attached
                .chain(self.bound.iter().copied())
                .filter(|other| other.get("spec.csi.driver").is(&driver.text()));
            (of_driver.unique_by(|volume| volume.position()).count() as i64 > most).then(|| {
                Obstacle::new(
                    Constraint::VolumeLimit,
                    Field::new(volume, driver),
                    Field::new(plugins, limit),
                )
            })
        })
    }

    /// Each waiting claim needs a volume of its own that the node can reach, or a class that makes one there.
    fn no_volume(&self, node: &'a Object) -> Option<Obstacle<'a>> {
        let mut taken = Vec::new();
        self.waiting.iter().find_map(|(claim, fitting)| {
            let is_usable = |volume: &&&Object| {
                !taken.contains(&volume.position())
                    && unmet_expression(volume.get("spec.nodeAffinity.required"), node).is_none()
            };
            if let Some(volume) = fitting.iter().find(is_usable) {
                taken.push(volume.position());
                return None;
            }
            let class = self.model.class_of(claim)?;
            let offered = match fitting.first() {
                _ if class.provisions() && allows(class, node) => return None,
                _ if class.provisions() => Field::at(class, "allowedTopologies"),
                _ if !self.model.is_collected(Kind::VOLUME, "") => return None,
                Some(volume) => Field::at(volume, "spec.nodeAffinity"),
                None => Field::at(class, "provisioner"),
            };
            Some(Obstacle::new(
                Constraint::NoVolume,
                Field::at(claim, "spec.storageClassName"),
                offered,
            ))
        })
    }
}

fn allows(class: &Object, node: &Object) -> bool {
    let holds = |expression: Node| {
        let label = node.label(&expression.get("key").text());
        expression.get("values").items().any(|value| value.is(&label.text()))
    };
    let terms = class.get("allowedTopologies");
    terms.len() == 0
        || terms.items().any(|term| term.get("matchLabelExpressions").items().all(holds))
}

/// A volume in several zones lists them in one label, as `a__b`. A node without any zone takes all volumes.
fn other_zone<'a>(volume: &'a Object, node: &'a Object) -> Option<Obstacle<'a>> {
    ZONE_LABELS.as_flattened().iter().find(|key| node.label(key).exists())?;
    ZONE_LABELS.iter().find_map(|keys| {
        let label = |object: &'a Object| {
            keys.iter().map(|key| object.label(key)).find(|label| label.exists())
        };
        let (wanted, offered) = (label(volume)?, label(node).unwrap_or(Node::MISSING));
        (!wanted.text().split("__").any(|zone| offered.is(zone))).then(|| {
            Obstacle::new(
                Constraint::VolumeZone,
                Field::new(volume, wanted),
                Field::new(node, offered),
            )
        })
    })
}
