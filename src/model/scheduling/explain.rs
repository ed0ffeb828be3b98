//! The deciding constraint with both of its sides, and the smallest change that would lift it.

use itertools::Itertools;
use serde_json::json;

use super::nodes::NODE_AFFINITY;
use super::topology::{AFFINITY, ANTI_AFFINITY, pods_covered};
use super::{Amounts, Constraint, NodeFit, Obstacle};
use crate::cluster::{Expression, Kind, Object, Selector};
use crate::document::Node;
use crate::model::mismatch::{Template, pointer_step};
use crate::model::{Field, Mismatch, Model, Patch, Quantity};
use crate::text::{counted, listed};

/// Nodes beyond these add nothing to a finding's subjects.
const MOST_NODES: usize = 3;

/// A pod, the nodes that come closest to taking it, and what stops the first of them.
struct Refusal<'a, 'fit> {
    model: &'a Model<'a>,
    pod: &'a Object,
    closest: &'fit [&'fit NodeFit<'a>],
    all: &'fit [NodeFit<'a>],
    obstacle: &'fit Obstacle<'a>,
    template: Option<Template<'a>>,
}

impl Model<'_> {
    pub(super) fn explain<'a>(
        &'a self,
        pod: &'a Object,
        constraint: Constraint,
        closest: &[&NodeFit<'a>],
        all: &[NodeFit<'a>],
    ) -> Option<Mismatch<'a>> {
        let obstacle = closest.first()?.obstacle(constraint)?;
        let template = self.editable_template(pod);
        let refusal = Refusal { model: self, pod, closest, all, obstacle, template };
        let mut mismatch = match constraint {
            Constraint::NodeName | Constraint::Selector => refusal.selector(),
            Constraint::Cordon | Constraint::NodeState => refusal.node_state(),
            Constraint::Taint => refusal.taint(),
            Constraint::Resources => refusal.resources()?,
            Constraint::SpreadLabel | Constraint::Spread => refusal.spread(),
            Constraint::Affinity => refusal.affinity(),
            Constraint::HostPort
            | Constraint::ClaimInUse
            | Constraint::AntiAffinity
            | Constraint::OthersAntiAffinity => refusal.neighbour(),
            Constraint::VolumeLimit
            | Constraint::VolumeAffinity
            | Constraint::NoVolume
            | Constraint::VolumeZone => refusal.volume(),
        };
        mismatch.kind = constraint.into();
        let further = closest[0].obstacles.iter().find(|other| other.constraint != constraint);
        if let Some(further) = further {
            mismatch.change += &format!(
                " That alone is not enough: the scheduler would then say of {} \"{}\".",
                closest[0].node.name(),
                further.words()
            );
        }
        Some(mismatch)
    }
}

impl<'a> Refusal<'a, '_> {
    fn mismatch(&self, reason: String, change: impl Into<String>) -> Mismatch<'a> {
        Mismatch {
            reason,
            change: change.into(),
            wanted: vec![self.obstacle.wanted],
            offered: vec![self.obstacle.offered],
            is_lasting: true,
            ..Mismatch::default()
        }
    }

    /// The closest nodes that have the very same obstacle, such as the same taint.
    fn nodes(&self) -> impl Iterator<Item = &'a Object> {
        let key = self.obstacle.offered.node.get("key").text();
        let shares = move |fit: &&&NodeFit| {
            fit.obstacle(self.obstacle.constraint)
                .is_some_and(|own| own.offered.node.get("key").is(&key))
        };
        self.closest.iter().filter(shares).map(|fit| fit.node)
    }

    fn node_names(&self) -> String {
        listed(self.nodes().map(Object::name)).unwrap_or_default()
    }

    fn naming_nodes(&self, mismatch: Mismatch<'a>) -> Mismatch<'a> {
        let others = self.nodes().take(MOST_NODES).map(Object::reference).collect();
        Mismatch { others, ..mismatch }
    }

    /// Removes a list of terms from the template, if the one at fault is all that it holds.
    fn without(&self, dotted: &str) -> Option<Patch> {
        let path = dotted.strip_prefix("spec.")?;
        let template = self.template.filter(|template| template.spec.at(path).len() == 1)?;
        Some(template.remove(&format!("/{}", path.replace('.', "/"))))
    }

    fn selector(&self) -> Mismatch<'a> {
        let labels = |fit: &NodeFit<'a>| fit.node.get("metadata.labels");
        let pairs = self.pod.get("spec.nodeSelector").entries().map(|(key, value)| {
            (value, Some(Expression::In(key.into(), vec![value.text().into()])))
        });
        let terms = self.pod.get(NODE_AFFINITY).get("nodeSelectorTerms").items();
        let expressions = terms.flat_map(|term| term.get("matchExpressions").items());
        let tests = (pairs.chain(expressions.map(|item| (item, Expression::of(item)))))
            .filter_map(|(field, test)| Some((field, test?)))
            .collect_vec();
        let unmet =
            tests.iter().find(|(_, test)| !self.all.iter().any(|fit| test.matches(labels(fit))));
        let Some((field, test)) = unmet else {
            let all = listed(tests.iter().map(|(_, test)| test));
            let reason = match all.filter(|_| self.obstacle.constraint == Constraint::Selector) {
                Some(all) => format!("no one node has all of {all}"),
                None => "the node that it names does not exist".to_owned(),
            };
            return self.mismatch(reason, "Label a node so, or select less.");
        };
        let key = field.key().unwrap_or_else(|| field.get("key").text());
        let holders = self.all.iter().map(|fit| Field::new(fit.node, fit.node.label(&key)));
        let holders = holders.filter(|label| label.node.exists()).collect_vec();
        let values = listed(holders.iter().map(|label| format!("\"{}\"", label.node.text())));
        let reason = match values {
            Some(values) => {
                format!("no node has {test}: that label is {values} on the nodes that have it")
            }
            None => format!("no node has {test}, nor any value for that label"),
        };
        let patch = match self.template {
            Some(template) if template.spec.get("nodeSelector").get(&key).exists() => {
                Some(template.remove(&format!("/nodeSelector/{}", pointer_step(&key))))
            }
            _ if tests.len() == 1 + self.pod.get("spec.nodeSelector").len() => {
                self.without(NODE_AFFINITY)
            }
            _ => None,
        };
        Mismatch {
            patch,
            wanted: vec![Field::new(self.pod, *field)],
            offered: holders.into_iter().take(1).collect(),
            ..self
                .mismatch(reason, format!("Label the intended nodes so, or stop selecting {key}."))
        }
    }

    fn node_state(&self) -> Mismatch<'a> {
        let nodes = self.node_names();
        if self.obstacle.constraint == Constraint::NodeState {
            let taint = self.obstacle.offered.node.get("key").text();
            let reason = format!("only {nodes} would take it, but for the taint {taint}");
            let mismatch =
                self.mismatch(reason, "Repair the node. The taint goes by itself once it is well.");
            return self.naming_nodes(Mismatch { is_lasting: false, ..mismatch });
        }
        let is_being_updated = |node: &Object| {
            let state = node.annotation("machineconfiguration.openshift.io/state");
            state.exists() && !state.is("Done")
                || node
                    .annotation("machineconfiguration.openshift.io/desiredDrain")
                    .text()
                    .starts_with("drain")
        };
        // The platform's second replicas wait through every planned drain.
        let is_planned =
            self.nodes().any(is_being_updated) || self.model.is_managed(&self.pod.reference());
        let mismatch = self.mismatch(
            format!("only {nodes} would take it, and scheduling is disabled there"),
            "Uncordon the node once its maintenance is over, or let the pod run elsewhere.",
        );
        let wanted =
            vec![Field::at(self.pod, "spec.nodeSelector"), Field::at(self.pod, NODE_AFFINITY)];
        self.naming_nodes(Mismatch { is_lasting: !is_planned, wanted, ..mismatch })
    }

    fn taint(&self) -> Mismatch<'a> {
        let taint = self.obstacle.offered.node;
        let [key, value, effect] = ["key", "value", "effect"].map(|field| taint.get(field).text());
        let spelt = format!("{key}{}{value}:{effect}", if value.is_empty() { "" } else { "=" });
        let toleration = json!({"key": key, "operator": "Equal", "value": value, "effect": effect});
        let is_selected = self.all.iter().any(|fit| fit.obstacle(Constraint::Selector).is_some());
        // An application belongs on the control plane only if it asks to be there.
        let is_meant = is_selected || !self.closest[0].node.has_role("master");
        let patch = self.template.filter(|_| is_meant).map(|template| {
            match template.spec.get("tolerations").len() {
                0 => template.set("/tolerations", json!([toleration])),
                _ => template.set("/tolerations/-", toleration),
            }
        });
        let mismatch = self.mismatch(
            format!(
                "it does not tolerate the taint {spelt} of {}, where it would otherwise run",
                self.node_names()
            ),
            if is_meant {
                "Tolerate that taint, or remove it from the node."
            } else {
                "Add a worker node."
            },
        );
        // Every pod has the two tolerations that the API server adds, which show nothing.
        let own = self
            .pod
            .get("spec.tolerations")
            .items()
            .filter(|toleration| toleration.get("key").is(&key));
        let wanted =
            own.chain([self.pod.get("spec.nodeSelector")]).map(|field| Field::new(self.pod, field));
        self.naming_nodes(Mismatch { patch, wanted: wanted.collect(), ..mismatch })
    }

    fn resources(&self) -> Option<Mismatch<'a>> {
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

    fn spread(&self) -> Mismatch<'a> {
        let constraint = self.obstacle.wanted.node;
        let key = constraint.get("topologyKey").text();
        let (reason, change) = if self.obstacle.constraint == Constraint::SpreadLabel {
            (
                format!("it must be spread by {key}, a label that no node that it may use has"),
                "Label the nodes, correct the topologyKey",
            )
        } else {
            let skew = constraint.get("maxSkew").text();
            (
                format!(
                    "one more pod on {} would pass the maxSkew of {skew} by {key}, and no node in an emptier domain can take it",
                    self.node_names()
                ),
                "Add a node in the emptiest domain, set nodeTaintsPolicy to Honor if its nodes are tainted",
            )
        };
        let template = self
            .template
            .filter(|template| template.spec.get("topologySpreadConstraints").len() == 1);
        Mismatch {
            patch: template
                .map(|template| {
                    template.set("/topologySpreadConstraints/0/whenUnsatisfiable", "ScheduleAnyway")
                })
                .filter(|_| !constraint.get("minDomains").exists()),
            is_lasting: !self.model.is_replacing_pods(self.pod),
            ..self
                .mismatch(reason, format!("{change}, or set whenUnsatisfiable to ScheduleAnyway."))
        }
    }

    fn affinity(&self) -> Mismatch<'a> {
        let term = self.obstacle.wanted.node;
        let (labels, key) = (selector_of(term), term.get("topologyKey").text());
        let wanted = pods_covered(self.model, self.pod, term);
        let is_coming =
            wanted.iter().any(|pod| pod.awaits_node() && pod.position() != self.pod.position());
        let reason = match self.model.placed(wanted).next() {
            None => {
                format!("it must run beside a pod with {labels}, and no such pod is on any node")
            }
            Some((_, node)) => format!(
                "it must share {key} with a pod with {labels}, which runs on {}, and no node that it may use does",
                node.name()
            ),
        };
        Mismatch {
            patch: self.without(AFFINITY),
            offered: Vec::new(),
            is_lasting: !is_coming,
            ..self.mismatch(reason, "Start that pod, correct the term's selector or topologyKey, or make the affinity preferred.")
        }
    }

    /// Another pod stands in the way on each node.
    fn neighbour(&self) -> Mismatch<'a> {
        let Obstacle { constraint, wanted, offered, .. } = *self.obstacle;
        let (nodes, example) = (counted(self.closest.len(), "node"), offered.object.name());
        let each = format!("it may use {nodes}, and each");
        let (reason, change) = match constraint {
            Constraint::HostPort => (
                format!("{each} has host port {} taken, as by pod {example}", wanted.node.text()),
                "Drop or change the host port, run fewer replicas, or add a node.",
            ),
            Constraint::ClaimInUse => (
                format!(
                    "claim {} is ReadWriteOncePod, and pod {example} uses it",
                    wanted.object.name()
                ),
                "Run one pod at a time, with the Recreate strategy, or give each its own claim.",
            ),
            Constraint::AntiAffinity => (
                format!(
                    "its anti-affinity keeps it from any {} that has a pod with {}; {each} is beside one, such as {example}",
                    wanted.node.get("topologyKey").text(),
                    selector_of(wanted.node)
                ),
                "Make the anti-affinity preferred or drop it, run fewer replicas, or add a node.",
            ),
            _ => (
                format!(
                    "{each} is beside a pod, such as {example}, whose anti-affinity keeps out pods with {}",
                    selector_of(offered.node)
                ),
                "Narrow that pod's anti-affinity, change this pod's labels, or add a node.",
            ),
        };
        let is_leaving = |fit: &&NodeFit| {
            fit.obstacle(constraint).is_some_and(|own| own.offered.object.is_deleting())
        };
        let holder = self.model.workload_of(offered.object);
        Mismatch {
            patch: self.without(ANTI_AFFINITY).filter(|_| constraint == Constraint::AntiAffinity),
            others: [holder]
                .iter()
                .filter(|_| constraint == Constraint::OthersAntiAffinity)
                .map(|holder| holder.reference())
                .collect(),
            is_lasting: !self.closest.iter().any(is_leaving)
                && !self.model.is_replacing_pods(self.pod),
            ..self.mismatch(reason, change)
        }
    }

    fn volume(&self) -> Mismatch<'a> {
        let Obstacle { constraint, wanted, offered, .. } = *self.obstacle;
        let name = wanted.object.name();
        let (reason, change) = match constraint {
            Constraint::VolumeLimit => (
                format!(
                    "every node that it may use has its {} volumes of {} attached",
                    offered.node.text(),
                    wanted.node.text()
                ),
                "Add a node, or use machines that can attach more volumes.",
            ),
            Constraint::NoVolume => (
                format!("its claim {name} can get no volume on a node that it may use"),
                "Add a volume that fits the claim on such a node, or let the pod run where one is.",
            ),
            _ => {
                let place = Expression::of(wanted.node)
                    .map_or_else(|| wanted.node.text().into(), |test| test.to_string());
                (
                    format!(
                        "its volume {name} can be reached only from {place}, where there is no node that it may use"
                    ),
                    "Provide a node there, or let the pod use one that is there.",
                )
            }
        };
        Mismatch { others: vec![wanted.object.reference()], ..self.mismatch(reason, change) }
    }
}

fn selector_of(term: Node) -> String {
    Selector::of(term.get("labelSelector")).unwrap_or_default().to_string()
}
