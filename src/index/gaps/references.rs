//! The bundle against what the cluster names: its release's operators, their related objects, and owners.

use itertools::Itertools;

use super::{Held, VERDICT_KINDS, some_of};
use crate::cluster::{Kind, Missing, Object, group_of, table};
use crate::document::Node;
use crate::layout::{self, PathHint};

const OPERATORS: &str = include_str!("../../../knowledge/data/operators.tsv");
const RELEASE_OPERATORS: &str = include_str!("../../../knowledge/data/release-operators.tsv");

impl Held<'_> {
    pub(super) fn by_references(&self) -> Vec<Missing> {
        let mut missing = Vec::from_iter(self.cluster_version());
        missing.extend(self.operators_of_release());
        missing.extend(self.pools_of_nodes());
        if self.all.is_default_gather() {
            missing.extend(self.olm());
            missing.extend(self.related_namespaces());
            missing.extend(self.related_objects());
            missing.extend(self.owners());
            missing.extend(self.definitions());
        }
        missing
    }

    fn cluster_version(&self) -> Option<Missing> {
        let is_missing = self.of_kind(Kind::CLUSTER_VERSION).is_empty()
            && !self.of_kind(Kind::CLUSTER_OPERATOR).is_empty();
        is_missing.then(|| Missing::new(Kind::CLUSTER_VERSION, "", "the ClusterVersion".to_owned()))
    }

    fn operators_of_release(&self) -> Option<Missing> {
        let minor = self.minor_version()?;
        if self.has_list(Kind::CLUSTER_OPERATOR, "") || self.is_hosted() {
            return None;
        }
        let capabilities = self.of_kind(Kind::CLUSTER_VERSION).first()?.get("status.capabilities");
        let is_off = |capability: &str| {
            let is_in = |list| capabilities.get(list).items().any(|item| item.is(capability));
            is_in("knownCapabilities") && !is_in("enabledCapabilities")
        };
        let lacking = table::rows(RELEASE_OPERATORS)
            .filter(|[_, since, capability]| {
                since.parse().is_ok_and(|since: u32| since <= minor) && !is_off(capability)
            })
            .map(|[name, ..]| name)
            .filter(|name| !self.has(Kind::CLUSTER_OPERATOR, "", name))
            .collect_vec();
        let plural = if lacking.len() == 1 { "" } else { "s" };
        let what = format!("the cluster operator{plural} {}", some_of(&lacking));
        (!lacking.is_empty()).then(|| Missing::new(Kind::CLUSTER_OPERATOR, "", what))
    }

    /// A node's configuration is named `rendered-<pool>-<hash>`.
    fn pools_of_nodes(&self) -> Option<Missing> {
        if self.has_list(Kind::POOL, "") || self.is_hosted() {
            return None;
        }
        let pool = |node: &Object| {
            let config = node.annotation("machineconfiguration.openshift.io/desiredConfig").text();
            Some(config.strip_prefix("rendered-")?.rsplit_once('-')?.0.to_owned())
        };
        let pools = self.of_kind(Kind::NODE).iter().filter_map(pool).unique();
        let lacking = pools.filter(|pool| !self.has(Kind::POOL, "", pool)).collect_vec();
        let what = format!("the machine config pools that its nodes name ({})", some_of(&lacking));
        (!lacking.is_empty()).then(|| Missing::new(Kind::POOL, "", what))
    }

    /// Every cluster with OLM has an OperatorGroup, and only the script that gathers all of OLM's kinds fetches one.
    /// The package server's CSV and the default catalogs also come as related objects of their operators.
    fn olm(&self) -> Option<Missing> {
        let is_stray = self.minor_version()? >= 6
            && !self.of_kind(Kind::CSV).is_empty()
            && self.of_kind(Kind::OPERATOR_GROUP).is_empty();
        let what = "the installed operators (it has no OperatorGroup, so OLM was not gathered)";
        is_stray.then(|| Missing::new(Kind::CSV, "", what.to_owned()))
    }

    /// The default gather inspects each namespace that an operator relates to. Only the operator's own are sure to
    /// exist. A bundle that someone has cut down by hand to a few namespaces is taken for what it is, and the
    /// report says how many namespaces it covers.
    fn related_namespaces(&self) -> Vec<Missing> {
        let own_namespaces = |operator: &Object| {
            let row = table::rows(OPERATORS).filter(|[name, _]| *name == operator.name());
            let own = row.flat_map(|[_, own]| own.split(' ')).map(|own| format!("openshift-{own}"));
            let is_related = |name: &String| {
                let mut related = operator.get("status.relatedObjects").items();
                related
                    .any(|item| item.get("resource").is("namespaces") && item.get("name").is(name))
            };
            own.filter(is_related).collect_vec()
        };
        let related = self.of_kind(Kind::CLUSTER_OPERATOR).iter().flat_map(own_namespaces).unique();
        let (held, lacking): (Vec<_>, Vec<_>) = related
            .partition(|name| self.all.inspected.contains(name) || self.has_list(Kind::POD, name));
        let is_cut_down = !self.all.has_empty_lists()
            && !self.all.inspected.is_empty()
            && held.len() < lacking.len();
        let missing = |name: String| Missing::new(Kind::POD, &name, format!("namespace {name}"));
        lacking.into_iter().filter(|_| !is_cut_down).map(missing).collect()
    }

    /// Operators also relate to optional objects, so only the kinds that they cannot do without count.
    fn related_objects(&self) -> Vec<Missing> {
        let operators = self.of_kind(Kind::CLUSTER_OPERATOR).iter();
        let related = operators.flat_map(|operator| operator.get("status.relatedObjects").items());
        related
            .filter_map(|item| {
                let [resource, namespace, name] =
                    ["resource", "namespace", "name"].map(|key| item.get(key).text());
                let kind = [Kind::CSV, Kind::POOL].into_iter().find(|kind| {
                    item.get("group").is(kind.group) && PathHint::names(&resource, kind.name)
                })?;
                self.unless_held(kind, &namespace, &name, "which a cluster operator relates to")
            })
            .collect()
    }

    /// Kubernetes deletes an object whose owner is gone, so the owner of a live object exists.
    fn owners(&self) -> Vec<Missing> {
        let kinds =
            VERDICT_KINDS.iter().map(|&(kind, _)| kind).chain([Kind::new("apps", "ReplicaSet")]);
        let live = kinds
            .flat_map(|kind| self.of_kind(kind))
            .filter(|object| !object.get("metadata.deletionTimestamp").exists());
        let mut missing = Vec::new();
        for object in live {
            for owner in object.get("metadata.ownerReferences").items() {
                let api_version = owner.get("apiVersion").text();
                let is_owner = |kind: &Kind| {
                    kind.group == group_of(&api_version) && owner.get("kind").is(kind.name)
                };
                let namespace = object.namespace();
                let is_gathered = |kind: &Kind| {
                    *kind != Kind::DEPLOYMENT || self.all.inspected.contains(namespace)
                };
                let kinds = [Kind::DEPLOYMENT, Kind::CATALOG_SOURCE, Kind::CSV, Kind::SUBSCRIPTION];
                missing.extend(kinds.into_iter().find(is_owner).filter(is_gathered).and_then(
                    |kind| {
                        let name = owner.get("name").text();
                        self.unless_held(kind, namespace, &name, "which owns other objects")
                    },
                ));
            }
        }
        missing
    }

    /// An operator does not succeed without the CRDs that it owns, and a gather that takes any CRD takes them all.
    fn definitions(&self) -> Vec<Missing> {
        let csvs = if self.of_kind(Kind::CRD).is_empty() { &[] } else { self.of_kind(Kind::CSV) };
        let running = csvs.iter().filter(|csv| csv.get("status.phase").is("Succeeded"));
        let owned = running.flat_map(|csv| csv.get("spec.customresourcedefinitions.owned").items());
        let missing = |crd: Node| {
            self.unless_held(Kind::CRD, "", &crd.get("name").text(), "which an operator owns")
        };
        owned.filter_map(missing).collect()
    }

    fn unless_held(
        &self,
        kind: Kind<'static>,
        namespace: &str,
        name: &str,
        sign: &str,
    ) -> Option<Missing> {
        let is_known =
            name.is_empty() || self.has(kind, namespace, name) || self.has_list(kind, namespace);
        (!is_known).then(|| {
            Missing::new(kind, namespace, format!("{} {name}, {sign}", kind.name)).named(name)
        })
    }

    /// A hosted cluster has no pools, and fewer operators.
    fn is_hosted(&self) -> bool {
        let is_external =
            |object: &Object| object.get("status.controlPlaneTopology").is("External");
        self.all.layouts.contains(&&layout::HOSTED_CLUSTER)
            || self.of_kind(Kind::INFRASTRUCTURE).iter().any(is_external)
    }
}
