//! The filters that need only the pod and one node: cordons, taints, selectors and host ports.

use super::{Constraint, Obstacle};
use crate::cluster::{Expression, Object};
use crate::document::Node;
use crate::model::{Field, Model};

pub(super) const NODE_AFFINITY: &str =
    "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution";
const UNSCHEDULABLE: &str = "node.kubernetes.io/unschedulable";

/// Prefixes of the taints that controllers set and remove as a node joins, fails or leaves.
const STATE_TAINTS: [&str; 6] = [
    "node.kubernetes.io/",
    "node.cloudprovider.kubernetes.io/",
    "node.cilium.io/agent-not-ready",
    "ToBeDeletedByClusterAutoscaler",
    "karpenter.sh/",
    "ebs.csi.aws.com/agent-not-ready",
];

fn is_state(taint: &Node) -> bool {
    STATE_TAINTS.iter().any(|prefix| taint.get("key").text().starts_with(prefix))
}

/// Whether a node is cordoned, or says by a taint that it is unwell.
pub(super) fn is_idle(node: &Object) -> bool {
    node.get("spec.unschedulable").is("true")
        || node.get("spec.taints").items().any(|taint| is_state(&taint))
}

/// The scheduler looks only at the nodes that are named, if every term names some.
pub(super) fn node_name<'a>(pod: &'a Object, node: &'a Object) -> Option<Obstacle<'a>> {
    let terms = pod.get(NODE_AFFINITY).get("nodeSelectorTerms");
    let names_others = |term: Node| {
        let mut fields = term.get("matchFields").items();
        fields.any(|field| field.get("operator").is("In") && !has_name(field, node))
    };
    (terms.len() > 0 && terms.items().all(names_others)).then(|| {
        Obstacle::new(
            Constraint::NodeName,
            Field::new(pod, terms),
            Field::at(node, "metadata.name"),
        )
    })
}

pub(super) fn cordon<'a>(pod: &'a Object, node: &'a Object) -> Option<Obstacle<'a>> {
    let cordon = Field::at(node, "spec.unschedulable");
    (cordon.node.is("true") && !tolerates(pod, UNSCHEDULABLE, "", "NoSchedule"))
        .then(|| Obstacle::new(Constraint::Cordon, Field::new(pod, Node::MISSING), cordon))
}

/// A taint that reports the node's state, and one that somebody set, where the pod tolerates neither.
pub(super) fn taint<'a>(pod: &'a Object, node: &'a Object) -> impl Iterator<Item = Obstacle<'a>> {
    // The cordon's own taint is the same obstacle as the cordon.
    let repeats_cordon = |taint: &Node| {
        taint.get("key").is(UNSCHEDULABLE) && node.get("spec.unschedulable").is("true")
    };
    let state = untolerated(pod, node).find(|taint| is_state(taint) && !repeats_cordon(taint));
    let set = untolerated(pod, node).find(|taint| !is_state(taint));
    [(Constraint::NodeState, state), (Constraint::Taint, set)].into_iter().filter_map(
        move |(constraint, taint)| {
            let tolerations = Field::at(pod, "spec.tolerations");
            Some(Obstacle::new(constraint, tolerations, Field::new(node, taint?)))
        },
    )
}

pub(super) fn untolerated<'a>(pod: &Object, node: &'a Object) -> impl Iterator<Item = Node<'a>> {
    node.get("spec.taints").items().filter(|taint| {
        let [key, value, effect] = ["key", "value", "effect"].map(|field| taint.get(field).text());
        effect != "PreferNoSchedule" && !tolerates(pod, &key, &value, &effect)
    })
}

fn tolerates(pod: &Object, key: &str, value: &str, effect: &str) -> bool {
    let covers = |field: Node, actual: &str| field.is("") || field.is(actual);
    pod.get("spec.tolerations").items().any(|toleration| {
        covers(toleration.get("effect"), effect)
            && covers(toleration.get("key"), key)
            && (toleration.get("operator").is("Exists") || toleration.get("value").is(value))
    })
}

/// The first label of the pod's selector or node affinity that the node lacks.
pub(super) fn selector<'a>(pod: &'a Object, node: &'a Object) -> Option<Obstacle<'a>> {
    let lacks =
        |key: &str, value: Node| !node.label(key).exists() || !node.label(key).is(&value.text());
    let unmet = pod.get("spec.nodeSelector").entries().find(|(key, value)| lacks(key, *value));
    let (wanted, offered) = match unmet {
        Some((key, value)) => (value, node.label(&key)),
        None => {
            let expression = unmet_expression(pod.get(NODE_AFFINITY), node)?;
            (expression, node.label(&expression.get("key").text()))
        }
    };
    Some(Obstacle::new(Constraint::Selector, Field::new(pod, wanted), Field::new(node, offered)))
}

/// Where none of the `nodeSelectorTerms` takes the node, the expression of the first that fails.
pub(in crate::model) fn unmet_expression<'a>(
    required: Node<'a>,
    node: &Object,
) -> Option<Node<'a>> {
    let unmet = |term: Node<'a>| {
        let (labels, fields) = (term.get("matchExpressions"), term.get("matchFields"));
        let holds = |item: Node| {
            Expression::of(item).is_some_and(|test| test.matches(node.get("metadata.labels")))
        };
        let failed = labels.items().find(|&item| !holds(item)).or_else(|| {
            fields.items().find(|&field| has_name(field, node) != field.get("operator").is("In"))
        });
        // An empty term takes no node.
        failed.or((labels.len() + fields.len() == 0).then_some(term))
    };
    let all: Option<Vec<_>> = required.get("nodeSelectorTerms").items().map(unmet).collect();
    all?.first().copied()
}

fn has_name(field: Node, node: &Object) -> bool {
    field.get("values").items().any(|name| name.is(node.name()))
}

pub(super) fn host_port<'a>(
    model: &'a Model,
    pod: &'a Object,
    node: &'a Object,
) -> Option<Obstacle<'a>> {
    host_ports(pod).find_map(|wanted| {
        model.pods_holding(node).into_iter().find_map(|holder| {
            let taken = host_ports(holder).find(|&taken| collide(wanted, taken))?;
            let [wanted, taken] = [wanted, taken].map(|port| port.get("hostPort"));
            Some(Obstacle::new(
                Constraint::HostPort,
                Field::new(pod, wanted),
                Field::new(holder, taken),
            ))
        })
    })
}

pub(super) fn host_ports(pod: &Object) -> impl Iterator<Item = Node<'_>> {
    let sidecars = pod.get("spec.initContainers").items();
    let sidecars = sidecars.filter(|container| container.get("restartPolicy").is("Always"));
    (pod.get("spec.containers").items().chain(sidecars))
        .flat_map(|container| container.get("ports").items())
        .filter(|port| port.get("hostPort").as_i64() > Some(0))
}

fn collide(a: Node, b: Node) -> bool {
    let is_tcp = |port: Node| matches!(&*port.get("protocol").text(), "" | "TCP");
    let is_on_all = |port: Node| matches!(&*port.get("hostIP").text(), "" | "0.0.0.0");
    let same = |field| a.get(field).is(&b.get(field).text());
    same("hostPort")
        && (same("protocol") || is_tcp(a) && is_tcp(b))
        && (same("hostIP") || is_on_all(a) || is_on_all(b))
}
