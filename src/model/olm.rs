//! OLM's chain: a Subscription picks from a catalog, its InstallPlan creates a CSV, and that runs Deployments.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Index, Model, index};
use crate::cluster::{Kind, Object};
use crate::document::Node;

#[derive(Default)]
pub(super) struct Indexes {
    originals: OnceLock<Vec<usize>>,
    plans_by_csv: OnceLock<Index>,
    successors: OnceLock<Index>,
    csvs_by_deployment: OnceLock<Index>,
    pods_by_catalog: OnceLock<Index>,
    /// By `Kind.group`, the CSVs that own it.
    csvs_by_kind: OnceLock<FxHashMap<String, Vec<usize>>>,
}

/// An operator as OLM has it. At least one of the two is there.
#[derive(Clone, Copy)]
pub(crate) struct Install<'a> {
    pub subscription: Option<&'a Object>,
    pub csv: Option<&'a Object>,
}

/// The field that names a Subscription's InstallPlan. Releases before 4.2 wrote only the second.
pub(crate) fn plan_name(subscription: &Object) -> Node<'_> {
    let current = subscription.get("status.installPlanRef.name");
    if current.exists() { current } else { subscription.get("status.installplan.name") }
}

impl Model<'_> {
    /// The CSVs that are not copies. Copies can outnumber them a thousand to one.
    pub(crate) fn original_csvs(&self) -> impl Iterator<Item = &Object> {
        let originals = self.indexes.olm.originals.get_or_init(|| {
            let csvs = self.of_kind(Kind::CSV).iter();
            csvs.filter(|csv| !csv.is_copied_csv()).map(Object::position).collect()
        });
        originals.iter().filter_map(|&position| self.at(position))
    }

    /// Every Subscription, then every CSV that none of them accounts for.
    pub(crate) fn installs(&self) -> Vec<Install<'_>> {
        let subscriptions = self.of_kind(Kind::SUBSCRIPTION).iter();
        let mut installs: Vec<Install> = subscriptions
            .map(|each| Install { subscription: Some(each), csv: self.subscribed_csv(each) })
            .collect();
        let subscribed: FxHashSet<usize> =
            installs.iter().filter_map(|install| install.csv).map(Object::position).collect();
        let others = self.original_csvs().filter(|csv| !subscribed.contains(&csv.position()));
        installs.extend(others.map(|csv| Install { subscription: None, csv: Some(csv) }));
        installs
    }

    pub(crate) fn plan_of(&self, subscription: &Object) -> Option<&Object> {
        self.get(Kind::INSTALL_PLAN, subscription.namespace(), &plan_name(subscription).text())
    }

    /// The CSV that a Subscription is moving to, or else the one that it has installed.
    pub(crate) fn subscribed_csv(&self, subscription: &Object) -> Option<&Object> {
        ["status.currentCSV", "status.installedCSV"].iter().find_map(|field| {
            self.get(Kind::CSV, subscription.namespace(), &subscription.get(field).text())
        })
    }

    pub(crate) fn plans_installing(&self, csv: &Object) -> Vec<&Object> {
        let index = self.indexes.olm.plans_by_csv.get_or_init(|| {
            index(self.of_kind(Kind::INSTALL_PLAN).iter().flat_map(|plan| {
                let names = plan.get("spec.clusterServiceVersionNames").items();
                names.filter_map(move |name| {
                    Some((self.get(Kind::CSV, plan.namespace(), &name.text())?, plan))
                })
            }))
        });
        self.look_up(index, csv).collect()
    }

    /// The CSVs that replace this one.
    pub(crate) fn successors_of(&self, csv: &Object) -> Vec<&Object> {
        let index = self.indexes.olm.successors.get_or_init(|| {
            index(self.original_csvs().filter_map(|new| {
                Some((self.get(Kind::CSV, new.namespace(), &new.get("spec.replaces").text())?, new))
            }))
        });
        self.look_up(index, csv).collect()
    }

    pub(crate) fn deployments_of(&self, csv: &Object) -> Vec<&Object> {
        let specs = csv.get("spec.install.spec.deployments").items();
        let deployment =
            |spec: Node| self.get(Kind::DEPLOYMENT, csv.namespace(), &spec.get("name").text());
        specs.filter_map(deployment).collect()
    }

    /// The CSV that installs a pod or Deployment, or whose operator reconciles a custom resource.
    pub(crate) fn csv_of<'a>(&'a self, object: &'a Object) -> Option<&'a Object> {
        let workload = self.workload_of(object);
        if !workload.is(Kind::DEPLOYMENT) {
            return self.csv_owning(object);
        }
        let index = self.indexes.olm.csvs_by_deployment.get_or_init(|| {
            index(self.original_csvs().flat_map(|csv| {
                self.deployments_of(csv).into_iter().map(move |deployment| (deployment, csv))
            }))
        });
        let owner = self.owners_of(workload).find(|owner| owner.is(Kind::CSV));
        owner.or_else(|| self.look_up(index, workload).next())
    }

    /// The CSV of the operator that reconciles a custom resource.
    pub(crate) fn csv_owning(&self, resource: &Object) -> Option<&Object> {
        if resource.qualified_kind().is_built_in() {
            return None;
        }
        let index = self.indexes.olm.csvs_by_kind.get_or_init(|| {
            let mut index = FxHashMap::<String, Vec<usize>>::default();
            for csv in self.original_csvs() {
                for owned in csv.get("spec.customresourcedefinitions.owned").items() {
                    let (crd, kind) = (owned.get("name").text(), owned.get("kind").text());
                    let group = crd.split_once('.').map_or("", |(_, group)| group);
                    let kind = Kind::new(group, &kind).to_string();
                    index.entry(kind).or_default().push(csv.position());
                }
            }
            index
        });
        let owners = index.get(&resource.qualified_kind().to_string())?;
        owners.iter().filter_map(|&position| self.at(position)).min_by_key(|csv| {
            (csv.namespace() != resource.namespace(), csv.get("status.phase").is("Replacing"))
        })
    }

    /// The pod that serves a catalog, and the one that polls for its update.
    pub(super) fn catalog_pods(&self, catalog: &Object) -> Vec<&Object> {
        const LABELS: [&str; 2] =
            ["olm.catalogSource", "catalogsource.operators.coreos.com/update"];
        let index = self.indexes.olm.pods_by_catalog.get_or_init(|| {
            index(self.of_kind(Kind::POD).iter().filter_map(|pod| {
                let served = LABELS.iter().find_map(|label| {
                    self.get(Kind::CATALOG_SOURCE, pod.namespace(), &pod.label(label).text())
                });
                Some((served?, pod))
            }))
        });
        self.look_up(index, catalog).collect()
    }
}
