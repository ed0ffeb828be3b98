//! Whether an object belongs to the platform and its operators, or to an application.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::{Model, Operator};
use crate::cluster::{Kind, Object, ObjectRef, table};

#[derive(Default)]
pub(super) struct Indexes {
    namespaces: OnceLock<FxHashSet<String>>,
    with_operators: OnceLock<FxHashSet<String>>,
}

impl Model<'_> {
    /// Whether the platform or an installed operator answers for an object. Its owner decides, and a
    /// namespace's name does not: `rook-chess` is an application's, and so is a user's own Deployment
    /// in a namespace where an operator happens to be installed.
    pub(crate) fn is_managed(&self, name: &ObjectRef) -> bool {
        let namespace =
            if name.qualified_kind() == Kind::NAMESPACE { &name.name } else { name.namespace() };
        let object = self.find(name);
        if object.is_some_and(Object::is_ad_hoc_pod) {
            return false;
        }
        if namespace.is_empty() || self.platform_namespaces().contains(namespace) {
            return true;
        }
        let with_operators =
            self.indexes.platform.with_operators.get_or_init(|| {
                self.original_csvs().map(|csv| csv.namespace().to_owned()).collect()
            });
        name.group == Kind::CSV.group
            || with_operators.contains(namespace)
                && !object.is_some_and(|object| self.is_users_workload(object))
    }

    fn is_users_workload(&self, object: &Object) -> bool {
        let top = self.lineage(object).last().unwrap_or(object);
        top.qualified_kind().is_workload()
            && top.get("metadata.ownerReferences").len() == 0
            && !top.label("olm.owner").exists()
            && self.csv_of(top).is_none()
    }

    pub(super) fn platform_namespaces(&self) -> &FxHashSet<String> {
        self.indexes.platform.namespaces.get_or_init(|| {
            let listed = table::rows(include_str!("../../knowledge/data/namespaces.tsv"));
            let mut namespaces: FxHashSet<String> = listed.map(|[name]| name.to_owned()).collect();
            namespaces.extend(Operator::all().flat_map(Operator::namespaces));
            for operator in self.of_kind(Kind::CLUSTER_OPERATOR) {
                let related = operator.get("status.relatedObjects").items();
                let claimed = related.filter(|related| related.get("resource").is("namespaces"));
                namespaces.extend(claimed.map(|related| related.get("name").text().into_owned()));
            }
            let is_of_the_release = |namespace: &&Object| {
                let mut annotations = namespace.get("metadata.annotations").entries();
                annotations.any(|(key, _)| key.starts_with("include.release.openshift.io/"))
                    || namespace.label("hypershift.openshift.io/hosted-control-plane").exists()
            };
            let released = self.of_kind(Kind::NAMESPACE).iter().filter(is_of_the_release);
            namespaces.extend(released.map(|namespace| namespace.name().to_owned()));
            // Anyone may work in it, whichever operator lists it.
            namespaces.remove("default");
            namespaces
        })
    }
}
