//! The part of a bundle that a command needs.

use crate::cluster::Object;
use crate::layout::{LogSource, Shelf};

/// The default is everything. ClusterVersions and Namespaces are always read, since they tell clusters apart.
/// Coverage is meaningful only within what was selected.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    /// Each as written in `kind:`, or as its plural, in any case and of any group. Empty for all.
    pub kinds: Vec<String>,
    /// Empty for all. Cluster-scoped objects are kept either way.
    pub namespaces: Vec<String>,
    /// Keep copied CSVs as they are, instead of as stubs.
    pub whole_objects: bool,
}

const ALWAYS: [&str; 2] = ["ClusterVersion", "Namespace"];

impl Selection {
    pub(super) fn may_be_on(&self, shelf: &Shelf<'_>) -> bool {
        shelf.resource.is_empty() || self.admits(shelf.resource, shelf.namespace)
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
        let same = |kind: &str| Shelf::names(name, kind) || Shelf::names(kind, name);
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
