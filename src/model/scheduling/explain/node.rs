//! What the node is: its labels, its taints and its cordon.

use itertools::Itertools;
use serde_json::json;

use super::Refusal;
use crate::cluster::{Expression, Object};
use crate::model::mismatch::pointer_step;
use crate::model::scheduling::nodes::NODE_AFFINITY;
use crate::model::scheduling::{Constraint, NodeFit};
use crate::model::{Field, Mismatch};
use crate::text::listed;

impl<'a> Refusal<'a, '_> {
    pub(super) fn selector(&self) -> Mismatch<'a> {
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

    pub(super) fn node_state(&self) -> Mismatch<'a> {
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

    pub(super) fn taint(&self) -> Mismatch<'a> {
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
}
