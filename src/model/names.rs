//! The names that the cluster's owner chose, as opposed to those that come with the platform.

use rustc_hash::FxHashSet;

use super::Model;
use crate::cluster::{Event, Kind, Object};

impl Model<'_> {
    /// Whether an application's object, its namespace, a node or a user has this name, in any case.
    pub(crate) fn is_customers_name(&self, word: &str) -> bool {
        let names = self.indexes.customers_names.get_or_init(|| {
            let owned = self.objects().iter().filter(|object| is_customers(object));
            let names = owned.flat_map(|object| [object.name(), object.namespace()]);
            names.map(str::to_lowercase).collect::<FxHashSet<_>>()
        });
        names.contains(&word.to_lowercase())
    }
}

fn is_customers(object: &Object) -> bool {
    let namespace = if object.is(Kind::NAMESPACE) { object.name() } else { object.namespace() };
    if namespace.is_empty() {
        return matches!(object.kind(), "Node" | "User" | "Group" | "PersistentVolume");
    }
    !namespace.starts_with("openshift")
        && !namespace.starts_with("kube-")
        && Event::of(object).is_none()
}
