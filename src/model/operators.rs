//! Which ClusterOperator answers for what, and which others it needs.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Model;
use crate::cluster::{Kind, Object, ObjectRef, table};

pub(crate) struct Operator {
    pub name: &'static str,
    namespaces: &'static str,
    kinds: &'static str,
    needs: &'static str,
    is_foundation: bool,
}

static OPERATORS: LazyLock<Vec<Operator>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../knowledge/data/operators.tsv"));
    rows.map(|[name, namespaces, kinds, needs, foundation]| Operator {
        name,
        namespaces,
        kinds,
        needs,
        is_foundation: foundation == "yes",
    })
    .collect()
});

impl Operator {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        OPERATORS.iter()
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        OPERATORS.iter().find(|operator| operator.name == name)
    }

    /// Where several share a namespace, the table lists the main one first.
    pub(crate) fn answering_for(object: &ObjectRef) -> Option<&'static Self> {
        let kind = object.qualified_kind();
        if kind == Kind::CLUSTER_OPERATOR {
            return Self::named(&object.name);
        }
        let namespace = if kind == Kind::NAMESPACE { &object.name } else { object.namespace() };
        if namespace.is_empty() {
            return Self::all().find(|operator| operator.kinds().any(|own| own == kind));
        }
        Self::at_home_in(namespace)
    }

    fn at_home_in(namespace: &str) -> Option<&'static Self> {
        static BY_NAMESPACE: LazyLock<FxHashMap<String, &Operator>> = LazyLock::new(|| {
            let last_first = OPERATORS.iter().rev();
            last_first
                .flat_map(|operator| operator.namespaces().map(move |own| (own, operator)))
                .collect()
        });
        BY_NAMESPACE.get(namespace).copied()
    }

    /// The operator whose state this object reports: its ClusterOperator, or one of its own resources,
    /// such as `Etcd cluster` or an IngressController.
    pub(crate) fn speaking_through(object: &Object) -> Option<&'static Self> {
        let reports =
            object.is(Kind::CLUSTER_OPERATOR) || object.group().ends_with("operator.openshift.io");
        Self::answering_for(&object.reference()).filter(|_| reports)
    }

    pub(crate) fn namespaces(&self) -> impl Iterator<Item = String> {
        self.namespaces.split(' ').map(|short| format!("openshift-{short}"))
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = Kind<'static>> {
        self.kinds.split(' ').filter_map(Kind::parse)
    }

    pub(crate) fn needs(&self) -> impl Iterator<Item = &'static Self> {
        self.needs.split(' ').filter_map(Self::named)
    }

    /// What every operator needs, but feels only in an outage.
    pub(crate) fn foundations() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|operator| operator.is_foundation)
    }
}

impl Model<'_> {
    /// What an operator runs: the workloads and static pods of its namespaces and, for its
    /// ClusterOperator, the resources that it answers for.
    pub(super) fn operands_of(&self, operator: &Operator, speaker: &Object) -> Vec<&Object> {
        let mut operands = Vec::new();
        for namespace in operator.namespaces() {
            for kind in [Kind::DEPLOYMENT, Kind::DAEMON_SET, Kind::STATEFUL_SET] {
                operands.extend(self.in_namespace(kind, &namespace));
            }
            let pods = self.in_namespace(Kind::POD, &namespace).iter();
            operands.extend(
                pods.filter(|pod| self.workload_of(pod).is(Kind::POD) && !pod.is_ad_hoc_pod()),
            );
        }
        if speaker.is(Kind::CLUSTER_OPERATOR) {
            operands.extend(operator.kinds().flat_map(|kind| self.of_kind(kind)));
            let by_operator = self.indexes.resources_by_operator.get_or_init(|| {
                let resources =
                    self.custom_resources().filter(|resource| !resource.namespace().is_empty());
                let answered = resources.filter_map(|resource| {
                    Some((Operator::at_home_in(resource.namespace())?.name, resource.position()))
                });
                answered.into_group_map().into_iter().collect()
            });
            let resources = by_operator.get(operator.name).into_iter().flatten();
            operands.extend(resources.filter_map(|&position| self.at(position)));
        }
        operands
    }
}
