//! The filters that depend on where other pods run: spread, affinity and anti-affinity.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::nodes::{selector, untolerated};
use super::{Constraint, Obstacle};
use crate::cluster::{Kind, Object, selects};
use crate::document::Node;
use crate::model::{Field, Model};

pub(super) const AFFINITY: &str =
    "spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution";
pub(super) const ANTI_AFFINITY: &str =
    "spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution";

/// A term or constraint, with the pods that it counts in each value of its topology key.
struct Domains<'a> {
    term: Node<'a>,
    key: Cow<'a, str>,
    pods: FxHashMap<Cow<'a, str>, Vec<&'a Object>>,
}

impl<'a> Domains<'a> {
    fn new(term: Node<'a>, placed: impl IntoIterator<Item = (&'a Object, &'a Object)>) -> Self {
        let key = term.get("topologyKey").text();
        let mut pods = FxHashMap::<_, Vec<_>>::default();
        for (pod, node) in placed.into_iter().filter(|(_, node)| node.label(&key).exists()) {
            pods.entry(node.label(&key).text()).or_default().push(pod);
        }
        Self { term, key, pods }
    }

    /// `None` for a node that lacks the key.
    fn beside(&self, node: &Object) -> Option<&[&'a Object]> {
        let domain = Some(node.label(&self.key)).filter(|label| label.exists())?;
        Some(self.pods.get(&*domain.text()).map_or(&[], Vec::as_slice))
    }
}

/// What is worked out once for a pod, and then asked of each node.
pub(super) struct Topology<'a> {
    pod: &'a Object,
    /// Each with the most pods that a domain may hold and still take this one.
    spread: Vec<(Domains<'a>, i64)>,
    affinity: Vec<Domains<'a>>,
    /// The first of a group of pods that want each other may go anywhere.
    is_first_of_group: bool,
    anti_affinity: Vec<Domains<'a>>,
    /// By topology key and value, the term of a running pod that keeps this one away.
    repelled: FxHashMap<Cow<'a, str>, FxHashMap<Cow<'a, str>, Field<'a>>>,
}

impl<'a> Topology<'a> {
    pub(super) fn of(model: &'a Model, pod: &'a Object) -> Self {
        let matches_all =
            |other: &Object| pod.get(AFFINITY).items().all(|term| covers(model, pod, term, other));
        let affinity: Vec<_> = (pod.get(AFFINITY).items())
            .map(|term| {
                let wanted =
                    pods_covered(model, pod, term).into_iter().filter(|other| matches_all(other));
                Domains::new(term, model.placed(wanted))
            })
            .collect();
        let anti_affinity = (pod.get(ANTI_AFFINITY).items())
            .map(|term| Domains::new(term, model.placed(pods_covered(model, pod, term))));
        Self {
            pod,
            spread: hard_spread(pod).map(|constraint| spread(model, pod, constraint)).collect(),
            is_first_of_group: affinity.iter().all(|term| term.pods.is_empty()) && matches_all(pod),
            affinity,
            anti_affinity: anti_affinity.collect(),
            repelled: repelled(model, pod),
        }
    }

    pub(super) fn obstacles(&self, node: &'a Object) -> impl Iterator<Item = Obstacle<'a>> {
        let obstacle = |constraint, domains: &Domains<'a>, offered| {
            Obstacle::new(constraint, Field::new(self.pod, domains.term), offered)
        };
        let label = |domains: &Domains| Field::new(node, node.label(&domains.key));
        let spread = self.spread.iter().find_map(|(domains, most)| match domains.beside(node) {
            None => Some(obstacle(Constraint::SpreadLabel, domains, label(domains))),
            Some(pods) if pods.len() as i64 > *most => {
                Some(obstacle(Constraint::Spread, domains, label(domains)))
            }
            Some(_) => None,
        });
        let lacks_company = |domains: &&Domains| {
            domains.beside(node).is_none_or(|pods| pods.is_empty() && !self.is_first_of_group)
        };
        let affinity = (self.affinity.iter().find(lacks_company))
            .map(|domains| obstacle(Constraint::Affinity, domains, label(domains)));
        let anti_affinity = self.anti_affinity.iter().find_map(|domains| {
            let neighbour = Field::at(domains.beside(node)?.first()?, "spec.nodeName");
            Some(obstacle(Constraint::AntiAffinity, domains, neighbour))
        });
        let repelling = (self.repelled.iter())
            .filter(|(key, _)| node.label(key).exists())
            .filter_map(|(key, domains)| domains.get(&*node.label(key).text()))
            .min_by_key(|term| term.object.position());
        let others = repelling.map(|&term| {
            Obstacle::new(
                Constraint::OthersAntiAffinity,
                Field::at(self.pod, "metadata.labels"),
                term,
            )
        });
        // Replicas avoid each other both ways, which is one obstacle.
        [spread, affinity, anti_affinity.or(others)].into_iter().flatten()
    }
}

pub(super) fn hard_spread(pod: &Object) -> impl Iterator<Item = Node<'_>> {
    let constraints = pod.get("spec.topologySpreadConstraints").items();
    constraints.filter(|constraint| constraint.get("whenUnsatisfiable").is("DoNotSchedule"))
}

/// Tainted nodes count as domains unless the constraint says otherwise. That is why three workers
/// cannot take a fourth pod spread by host name: an empty control-plane node keeps the minimum at 0.
fn spread<'a>(model: &'a Model, pod: &'a Object, constraint: Node<'a>) -> (Domains<'a>, i64) {
    let is_eligible = |node: &Object| {
        hard_spread(pod).all(|any| node.label(&any.get("topologyKey").text()).exists())
            && (constraint.get("nodeAffinityPolicy").is("Ignore") || selector(pod, node).is_none())
            && (!constraint.get("nodeTaintsPolicy").is("Honor")
                || untolerated(pod, node).next().is_none())
    };
    let labels = constraint.get("labelSelector");
    let shares_keys = |other: &Object| {
        let own = constraint.get("matchLabelKeys").items().map(Node::text);
        own.filter(|key| pod.label(key).exists())
            .all(|key| other.label(&key).is(&pod.label(&key).text()))
    };
    let mut peers = model.pods_selected(pod.namespace(), labels);
    let selects_something = labels.entries().any(|(_, part)| part.len() > 0);
    peers.retain(|peer| selects_something && !peer.is_deleting() && shares_keys(peer));
    let mut domains =
        Domains::new(constraint, model.placed(peers).filter(|(_, node)| is_eligible(node)));
    for node in model.of_kind(Kind::NODE).iter().filter(|node| is_eligible(node)) {
        domains.pods.entry(node.label(&domains.key).text()).or_default();
    }
    let number = |field| constraint.get(field).as_i64().unwrap_or(1);
    let has_enough_domains = domains.pods.len() as i64 >= number("minDomains");
    let emptiest = domains.pods.values().map(Vec::len).min().filter(|_| has_enough_domains);
    let itself = i64::from(selects(labels, pod.get("metadata.labels")));
    (domains, number("maxSkew").saturating_add(emptiest.unwrap_or(0) as i64 - itself))
}

fn repelled<'a>(
    model: &'a Model,
    pod: &Object,
) -> FxHashMap<Cow<'a, str>, FxHashMap<Cow<'a, str>, Field<'a>>> {
    let repelling = model.indexes.scheduling.repelling.get_or_init(|| {
        let pods = model.of_kind(Kind::POD).iter();
        pods.filter(|pod| pod.get(ANTI_AFFINITY).exists()).map(Object::position).collect()
    });
    let mut repelled = FxHashMap::<_, FxHashMap<_, _>>::default();
    for (other, node) in model.placed(repelling.iter().filter_map(|&position| model.at(position))) {
        for term in other.get(ANTI_AFFINITY).items().filter(|&term| covers(model, other, term, pod))
        {
            let key = term.get("topologyKey").text();
            let domain = node.label(&key);
            if domain.exists() {
                repelled
                    .entry(key)
                    .or_default()
                    .entry(domain.text())
                    .or_insert(Field::new(other, term));
            }
        }
    }
    repelled
}

/// The pods that an affinity term of `owner` is about.
pub(super) fn pods_covered<'a>(model: &'a Model, owner: &Object, term: Node) -> Vec<&'a Object> {
    if term.get("namespaceSelector").exists() || term.get("namespaces").len() > 0 {
        return model
            .of_kind(Kind::POD)
            .iter()
            .filter(|pod| covers(model, owner, term, pod))
            .collect();
    }
    model.pods_selected(owner.namespace(), term.get("labelSelector"))
}

fn covers(model: &Model, owner: &Object, term: Node, pod: &Object) -> bool {
    let (listed, by_label) = (term.get("namespaces"), term.get("namespaceSelector"));
    let is_in_scope = if listed.len() == 0 && !by_label.exists() {
        pod.namespace() == owner.namespace()
    } else {
        let namespace = model.get(Kind::NAMESPACE, "", pod.namespace());
        listed.items().any(|name| name.is(pod.namespace()))
            || selects(
                by_label,
                namespace.map_or(Node::MISSING, |found| found.get("metadata.labels")),
            )
    };
    is_in_scope && selects(term.get("labelSelector"), pod.get("metadata.labels"))
}
