//! Which objects a gather can speak of, small enough to keep when the cluster is gone.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Cluster, Object, ObjectRef};
use crate::order::Ordered;

/// Two gathers are compared only on subjects that both cover. A fault is not fixed because its file was lost.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Extent {
    /// Kinds, and the namespaces in which they were all listed whole. An empty namespace is the whole cluster.
    listed: Vec<(BTreeSet<String>, BTreeSet<String>)>,
    /// Hashes of the objects outside those lists, sorted.
    others: Vec<u32>,
    /// Hashes of the objects that are cut or missing, and of the namespaces that lack something.
    doubtful: BTreeSet<u32>,
}

impl Extent {
    pub(crate) fn of(cluster: &Cluster) -> Self {
        let coverage = &cluster.coverage;
        let held = || cluster.objects().iter().chain(cluster.records());
        let namespaces: BTreeSet<&str> =
            held().map(Object::namespace).chain(coverage.namespaces()).collect();
        let reach = coverage.kinds().map(|kind| {
            let lists = |namespace: &&str| coverage.lists(kind.group, kind.name, Some(namespace));
            let listed: BTreeSet<String> = if lists(&"") {
                [String::new()].into()
            } else {
                namespaces.iter().copied().filter(lists).map(str::to_owned).collect()
            };
            (listed, kind.to_string())
        });
        let listed = reach.filter(|(namespaces, _)| !namespaces.is_empty()).into_group_map();
        let listed =
            listed.into_iter().map(|(namespaces, kinds)| (kinds.into_iter().collect(), namespaces));
        let others = held()
            .filter(|object| {
                !coverage.lists(object.group(), object.kind(), Some(object.namespace()))
            })
            .map(|object| hash(&object.reference()));
        let doubtful = coverage.missing.iter().filter_map(|missing| match &missing.name {
            Some(name) => Some(hash(&ObjectRef::new(missing.kind, &missing.namespace, name))),
            None if missing.namespace.is_empty() => None,
            None => Some(hash_text(&missing.namespace)),
        });
        Self {
            listed: listed.ordered().collect(),
            others: others.ordered().collect(),
            doubtful: doubtful.collect(),
        }
    }

    /// Whether the gather holds this object whole, or shows that it does not exist.
    pub(crate) fn covers(&self, subject: &ObjectRef) -> bool {
        let kind = subject.qualified_kind().to_string();
        let is_listed = self.listed.iter().any(|(kinds, namespaces)| {
            kinds.contains(&kind)
                && (namespaces.contains("") || namespaces.contains(subject.namespace()))
        });
        let is_doubtful = [hash(subject), hash_text(subject.namespace())]
            .iter()
            .any(|hash| self.doubtful.contains(hash));
        !is_doubtful && (is_listed || self.others.binary_search(&hash(subject)).is_ok())
    }
}

fn hash(object: &ObjectRef) -> u32 {
    hash_text(&format!("{} {} {}", object.qualified_kind(), object.namespace(), object.name))
}

/// The same on every machine, since an extent is stored.
fn hash_text(text: &str) -> u32 {
    let [a, b, c, d, ..] = *blake3::hash(text.as_bytes()).as_bytes();
    u32::from_le_bytes([a, b, c, d])
}
