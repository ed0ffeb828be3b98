//! The changes on the path to an object, which are suspects when it fails soon after one.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Actor, Change, ChangeKind};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::{EdgeKind, Model, Operator};
use crate::order::Ordered;

/// What acts on every pod of its namespace, with no reference that leads to it.
const GOVERNING: [Kind; 6] = [
    Kind::new("networking.k8s.io", "NetworkPolicy"),
    Kind::new("k8s.ovn.org", "EgressFirewall"),
    Kind::new("", "ResourceQuota"),
    Kind::new("", "LimitRange"),
    Kind::new("rbac.authorization.k8s.io", "Role"),
    Kind::new("rbac.authorization.k8s.io", "RoleBinding"),
];
/// From a Route to its Service, a pod, and that pod's Secret.
const STEPS: usize = 3;
/// A workload's pods are alike, and a node's or an operator's are too many to be a path.
const WIDEST_STEP: usize = 24;

pub(crate) fn acts_on_namespace(object: &ObjectRef) -> bool {
    GOVERNING.contains(&object.qualified_kind())
}

impl Model<'_> {
    /// The changes to these objects, to what they need and to what configures them, the latest first.
    /// The platform's routine is left out, but not a Secret that it issued anew.
    pub(crate) fn changes_on_path(&self, subjects: &[ObjectRef]) -> Vec<Change<'_>> {
        let path = self.path_from(&subjects[..subjects.len().min(WIDEST_STEP / 2)]);
        let changes = path.into_iter().flat_map(|object| self.changes_of(object));
        let counts = |change: &Change| match (change.kind, change.actor) {
            (ChangeKind::Edit, Actor::Platform) => change.object.is(Kind::SECRET),
            (ChangeKind::Rollout | ChangeKind::Revision, Actor::Platform) => {
                change.versions.is_some()
            }
            _ => true,
        };
        let changes =
            changes.filter(|change| counts(change) && !self.is_during_install(change.time));
        changes.ordered_by_key(|change| std::cmp::Reverse(change.time)).collect()
    }

    fn path_from(&self, subjects: &[ObjectRef]) -> Vec<&Object> {
        let mut seen = FxHashSet::default();
        let mut path = Vec::new();
        let mut step = subjects.iter().filter_map(|name| self.find(name)).collect_vec();
        for _ in 0..=STEPS {
            step.retain(|object| seen.insert(object.position()));
            step.truncate(WIDEST_STEP);
            path.extend(&step);
            step = step.iter().flat_map(|object| self.upstream_of(object)).collect();
        }
        let namespaces = subjects.iter().filter_map(|name| name.namespace.as_deref()).unique();
        let governing = namespaces
            .cartesian_product(GOVERNING)
            .flat_map(|(home, kind)| self.in_namespace(kind, home));
        let operators = subjects.iter().filter_map(Operator::answering_for).unique_by(|it| it.name);
        let settings = operators.flat_map(|operator| self.settings_of_operator(operator));
        path.extend(governing.chain(settings).filter(|object| seen.insert(object.position())));
        path
    }

    fn upstream_of<'a>(&'a self, object: &'a Object) -> Vec<&'a Object> {
        if object.is(Kind::NODE) {
            return Vec::from_iter(self.pool_of(object));
        }
        if object.is(Kind::POOL)
            || object.is(Kind::CLUSTER_OPERATOR)
            || object.is(Kind::CLUSTER_VERSION)
        {
            return Vec::new();
        }
        if object.qualified_kind().is_workload() {
            return self.pods_of(object).into_iter().take(2).chain(self.csv_of(object)).collect();
        }
        let is_followed =
            |kind| !matches!(kind, EdgeKind::RunsOn | EdgeKind::CouldRunOn | EdgeKind::UsesService);
        let needs = self.needs(object).into_iter().filter(|edge| is_followed(edge.kind));
        let certificate = object.get("spec.defaultCertificate.name").text();
        let certificate = self.get(Kind::SECRET, "openshift-ingress", &certificate);
        let needed = needs.filter_map(|edge| edge.resolution.object());
        [self.workload_of(object)].into_iter().chain(needed).chain(certificate).collect()
    }

    /// The cluster-wide resources through which an operator is configured.
    fn settings_of_operator(&self, operator: &Operator) -> Vec<&Object> {
        let related = self
            .get(Kind::CLUSTER_OPERATOR, "", operator.name)
            .map(|it| it.get("status.relatedObjects"));
        let is_related = |object: &Object| {
            let stem = object.kind().to_lowercase();
            related.into_iter().flat_map(|list| list.items()).any(|entry| {
                entry.get("group").is(object.group())
                    && entry.get("resource").text().starts_with(stem.trim_end_matches('y'))
            })
        };
        let own = operator.kinds().flat_map(|kind| self.of_kind(kind));
        let shared = SETTINGS
            .split(' ')
            .flat_map(|kind| self.of_kind(Kind::new("config.openshift.io", kind)));
        let routers = self.of_kind(Kind::new("operator.openshift.io", "IngressController")).iter();
        own.chain(shared.chain(routers).filter(|object| is_related(object))).collect()
    }
}

/// The kinds of `config.openshift.io` that administrators edit.
const SETTINGS: &str =
    "APIServer Authentication Console DNS FeatureGate Image Ingress Network OAuth Proxy Scheduler";
