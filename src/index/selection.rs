//! The part of a bundle that a command needs.

use crate::cluster::Object;
use crate::layout::{LogSource, PathHint};

/// The default is everything. ClusterVersions, Namespaces and Nodes are always read, since they tell clusters apart.
/// Coverage is meaningful only within what was selected.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    /// Each as written in `kind:`, or as its plural, in any case and of any group. Empty for all.
    pub kinds: Vec<String>,
    /// Empty for all. Cluster-scoped objects are kept either way.
    pub namespaces: Vec<String>,
    /// Keep copied CSVs as they are, instead of as stubs, and all `managedFields` of the most numerous kinds.
    pub whole_objects: bool,
}

const ALWAYS: [&str; 3] = ["ClusterVersion", "Namespace", "Node"];

impl Selection {
    pub(super) fn is_everything(&self) -> bool {
        self.kinds.is_empty() && self.namespaces.is_empty()
    }

    pub(super) fn may_be_at(&self, hint: &PathHint<'_>) -> bool {
        hint.resource.is_empty() || self.admits(hint.resource, hint.namespace)
    }

    pub(super) fn includes(&self, object: &Object) -> bool {
        self.admits(object.kind(), object.namespace())
    }

    pub(super) fn includes_log(&self, source: &LogSource) -> bool {
        match source {
            LogSource::Container { namespace, .. } => self.includes_namespace(namespace),
            LogSource::Host { .. } => true,
        }
    }

    fn admits(&self, name: &str, namespace: &str) -> bool {
        let same = |kind: &str| PathHint::names(name, kind) || PathHint::names(kind, name);
        (self.includes_namespace(namespace)
            && (self.kinds.is_empty() || self.kinds.iter().any(|kind| same(kind))))
            || ALWAYS.into_iter().any(same)
    }

    fn includes_namespace(&self, namespace: &str) -> bool {
        namespace.is_empty()
            || self.namespaces.is_empty()
            || self.namespaces.iter().any(|wanted| wanted == namespace)
    }
}
