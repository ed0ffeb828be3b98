//! What the pod requests, against what is left.

use itertools::Itertools;

use super::Refusal;
use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::scheduling::{Amounts, Constraint};
use crate::model::{Mismatch, Patch, Quantity};

impl<'a> Refusal<'a, '_> {
    pub(super) fn resources(&self) -> Option<Mismatch<'a>> {
        let model = self.model;
        let requests = Amounts::requested_by(self.pod.get("spec"));
        let shortages = self.closest.iter().flat_map(|fit| &fit.obstacles);
        let shortages =
            shortages.filter(|obstacle| obstacle.constraint == Constraint::Resources).collect_vec();
        let counts = shortages.iter().map(|obstacle| &obstacle.resource).counts();
        let largest =
            |resource: &str| self.closest.iter().map(|fit| model.room(fit.node, resource).0).max();
        let is_oversized = |resource: &str| Some(requests.get(resource)) > largest(resource);
        let resource =
            counts.keys().max_by_key(|&&name| (is_oversized(name), counts[name], name))?.as_str();
        let roomiest = (shortages.iter().filter(|obstacle| obstacle.resource == resource))
            .max_by_key(|obstacle| match model.room(obstacle.offered.object, resource) {
                (offered, _) if is_oversized(resource) => offered,
                (_, left) => left,
            })?;
        let node = roomiest.offered.object;
        let (offered, left) = model.room(node, resource);
        let [asked, offered_text, left_text] =
            [requests.get(resource), offered, left].map(|amount| amount.written(resource));
        let (name, wants) = (node.name(), format!("it requests {asked} of {resource}"));
        let lower = format!("Lower the request to {left_text} or less");
        let (reason, change) = if resource == "pods" {
            (
                format!(
                    "every node that it may use is at its limit of pods, which is {offered_text} on {name}"
                ),
                "Raise maxPods, or add a node.".to_owned(),
            )
        } else if offered == Quantity::ZERO && is_oversized(resource) {
            (
                format!("{wants}, and no node that it may use offers any"),
                format!("Remove the request, or get a node to offer {resource}."),
            )
        } else if is_oversized(resource) {
            (
                format!(
                    "{wants}, and the largest node that it may use, {name}, offers {offered_text} in all"
                ),
                format!("{lower}, or add a larger node."),
            )
        } else {
            (
                format!(
                    "{wants}, and the most that is left on a node that it may use is {left_text} of {offered_text}, on {name}"
                ),
                format!("{lower}, make room, or add a node."),
            )
        };
        // A queue of Jobs on a full cluster moves on as others end.
        let may_free_up = || {
            model.workload_of(self.pod).is(Kind::JOB)
                || model.is_replacing_pods(self.pod)
                || self.nodes().flat_map(|node| model.pods_holding(node)).any(Object::is_deleting)
        };
        Some(Mismatch {
            patch: self
                .smaller_request(roomiest.wanted.node, resource, left)
                .filter(|_| is_oversized(resource)),
            wanted: vec![roomiest.wanted],
            offered: vec![roomiest.offered],
            is_lasting: is_oversized(resource) || !may_free_up(),
            ..self.mismatch(reason, change)
        })
    }

    /// Half of what is left, so that the node is not filled by one pod.
    fn smaller_request(&self, request: Node, resource: &str, left: Quantity) -> Option<Patch> {
        let template = self
            .template
            .filter(|_| matches!(resource, "cpu" | "memory") && left > Quantity::ZERO)?;
        let (container, pointer) =
            template.container(&request.parent().parent().parent().get("name").text())?;
        let pointer = format!("{pointer}/resources/requests/{resource}");
        container
            .at("resources.requests")
            .exists()
            .then(|| template.set(&pointer, left.half().written(resource)))
    }
}
