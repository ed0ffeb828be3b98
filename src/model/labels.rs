//! What a selector matches, found without trying it on every object of a namespace.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Model;
use crate::cluster::{Expression, Kind, Object, Selector};
use crate::document::Node;

const WORKLOADS: [Kind; 4] = [
    Kind::DEPLOYMENT,
    Kind::DAEMON_SET,
    Kind::STATEFUL_SET,
    Kind::new("apps.openshift.io", "DeploymentConfig"),
];
const OWN_LABELS: &str = "metadata.labels";
const TEMPLATE_LABELS: &str = "spec.template.metadata.labels";

/// Positions by the hash of namespace, label and value. A collision only adds a candidate.
type ByLabel = FxHashMap<u64, Vec<usize>>;

#[derive(Default)]
pub(super) struct Indexes {
    pods: OnceLock<ByLabel>,
    templates: OnceLock<ByLabel>,
}

impl Model<'_> {
    /// The pods of a namespace that a selector field matches.
    pub(crate) fn pods_selected(&self, namespace: &str, selector: Node) -> Vec<&Object> {
        self.selected(&self.indexes.labels.pods, &[Kind::POD], OWN_LABELS, namespace, selector)
    }

    /// The workloads of a namespace whose pods a selector field would match, whether or not any exist.
    pub(crate) fn workloads_selected(&self, namespace: &str, selector: Node) -> Vec<&Object> {
        let index = &self.indexes.labels.templates;
        self.selected(index, &WORKLOADS, TEMPLATE_LABELS, namespace, selector)
    }

    fn selected(
        &self,
        index: &OnceLock<ByLabel>,
        kinds: &[Kind],
        labels: &str,
        namespace: &str,
        selector: Node,
    ) -> Vec<&Object> {
        let Some(selector) = Selector::of(selector) else { return Vec::new() };
        let index = index.get_or_init(|| self.by_label(kinds, labels));
        let holders = selector.0.iter().filter_map(|expression| match expression {
            Expression::In(key, values) if values.len() == 1 => {
                Some(index.get(&hash(namespace, key, &values[0])).map_or(&[][..], Vec::as_slice))
            }
            _ => None,
        });
        let mut candidates: Vec<&Object> = match holders.min_by_key(|holders| holders.len()) {
            Some(rarest) => rarest.iter().filter_map(|&position| self.at(position)).collect(),
            None => kinds.iter().flat_map(|&kind| self.in_namespace(kind, namespace)).collect(),
        };
        candidates.retain(|object| {
            object.namespace() == namespace && selector.matches(object.get(labels))
        });
        candidates
    }

    fn by_label(&self, kinds: &[Kind], labels: &str) -> ByLabel {
        let mut index = ByLabel::default();
        for object in kinds.iter().flat_map(|&kind| self.of_kind(kind)) {
            for (key, value) in object.get(labels).entries() {
                let hash = hash(object.namespace(), &key, &value.text());
                index.entry(hash).or_default().push(object.position());
            }
        }
        index
    }
}

fn hash(namespace: &str, key: &str, value: &str) -> u64 {
    FxBuildHasher.hash_one((namespace, key, value))
}
