//! OLM's chain: a Subscription picks from a catalog, its InstallPlan creates a CSV, and that runs Deployments.

use std::borrow::Cow;
use std::sync::OnceLock;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::version::parse_tolerant;
use super::{Index, Model, index};
use crate::cluster::{Event, Kind, Object};
use crate::document::Node;
use crate::order::Ordered;

/// The CSV that a Subscription is moving to, then the one that it has installed.
const CSV_FIELDS: [&str; 2] = ["status.currentCSV", "status.installedCSV"];

/// One operator in one namespace.
pub(crate) struct Installation<'a> {
    pub namespace: Cow<'a, str>,
    pub subscription: Option<&'a Object>,
    /// The original, or else a copy that stands for it.
    pub csv: Option<&'a Object>,
    /// How many other namespaces hold a copy of the CSV.
    pub copies: usize,
}

#[derive(Default)]
pub(super) struct Indexes {
    originals: OnceLock<Vec<usize>>,
    plans_by_csv: OnceLock<Index>,
    /// By the namespace and name of the CSV that is replaced.
    successors: OnceLock<FxHashMap<(String, String), usize>>,
    subscriptions: OnceLock<Index>,
    /// By package, channel and catalog, one installed CSV of each version.
    releases: OnceLock<FxHashMap<[String; 3], Vec<usize>>>,
    /// By namespace, the latest.
    resolution_events: OnceLock<FxHashMap<String, usize>>,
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
        CSV_FIELDS.iter().find_map(|field| {
            self.get(Kind::CSV, subscription.namespace(), &subscription.get(field).text())
        })
    }

    pub(crate) fn plans_installing(&self, csv: &Object) -> Vec<&Object> {
        let index = self.indexes.olm.plans_by_csv.get_or_init(|| {
            index(self.of_kind(Kind::INSTALL_PLAN).iter().flat_map(|plan| {
                self.csvs_installed_by(plan).into_iter().map(move |csv| (csv, plan))
            }))
        });
        self.look_up(index, csv).collect()
    }

    pub(crate) fn csvs_installed_by(&self, plan: &Object) -> Vec<&Object> {
        let names = plan.get("spec.clusterServiceVersionNames").items();
        names.filter_map(|name| self.get(Kind::CSV, plan.namespace(), &name.text())).collect()
    }

    /// The Subscriptions that name an InstallPlan, or that name a CSV as current or installed.
    pub(crate) fn subscriptions_of(&self, object: &Object) -> Vec<&Object> {
        let index = self.indexes.olm.subscriptions.get_or_init(|| {
            index(self.of_kind(Kind::SUBSCRIPTION).iter().flat_map(|subscription| {
                let csvs = CSV_FIELDS.iter().filter_map(|field| {
                    self.get(Kind::CSV, subscription.namespace(), &subscription.get(field).text())
                });
                let named =
                    csvs.dedup_by(|a, b| a.name() == b.name()).chain(self.plan_of(subscription));
                named.map(move |named| (named, subscription))
            }))
        });
        self.look_up(index, object).collect()
    }

    /// One CSV of each version that is installed, in any namespace, from a Subscription's channel.
    pub(crate) fn releases_of(&self, subscription: &Object) -> Vec<&Object> {
        let channel = |subscription: &Object| {
            ["spec.name", "spec.channel", "spec.source"]
                .map(|field| subscription.get(field).text().into_owned())
        };
        let index = self.indexes.olm.releases.get_or_init(|| {
            let installed = self.of_kind(Kind::SUBSCRIPTION).iter().filter_map(|each| {
                let name = each.get("status.installedCSV").text();
                Some((channel(each), self.get(Kind::CSV, each.namespace(), &name)?))
            });
            installed
                .unique_by(|(channel, csv)| (channel.clone(), csv.get("spec.version").text()))
                .map(|(channel, csv)| (channel, csv.position()))
                .into_group_map()
                .into_iter()
                .collect()
        });
        let positions = index.get(&channel(subscription)).into_iter().flatten();
        positions.filter_map(|&position| self.at(position)).collect()
    }

    /// Old plans are kept for a long time. One still counts while a Subscription names it, or while
    /// it is the newest plan for a CSV that has not finished installing.
    pub(crate) fn is_current_plan(&self, plan: &Object) -> bool {
        let is_unfinished = |csv: &Object| {
            !csv.get("status.phase").is("Succeeded") && !csv.get("status.phase").is("Replacing")
        };
        let is_newest_for = |csv| {
            self.plans_installing(csv).into_iter().all(|other| created(other) <= created(plan))
        };
        !self.subscriptions_of(plan).is_empty()
            || self
                .csvs_installed_by(plan)
                .into_iter()
                .any(|csv| is_unfinished(csv) && is_newest_for(csv))
    }

    /// The catalog that a Subscription installs from, or that a pod serves.
    pub(crate) fn catalog_of(&self, object: &Object) -> Option<&Object> {
        if object.is(Kind::SUBSCRIPTION) {
            let (namespace, name) = (object.get("spec.sourceNamespace"), object.get("spec.source"));
            return self.get(Kind::CATALOG_SOURCE, &namespace.text(), &name.text());
        }
        ["olm.catalogSource", "catalogsource.operators.coreos.com/update"].iter().find_map(
            |label| self.get(Kind::CATALOG_SOURCE, object.namespace(), &object.label(label).text()),
        )
    }

    /// Before 4.9 a failed resolution is only an event about the namespace, with no condition on any
    /// Subscription. It is over once the event stops, or a later InstallPlan has been made.
    pub(crate) fn resolution_event(&self, namespace: &str) -> Option<Event<'_>> {
        const STILL_REPEATING: i64 = 30 * 60;
        let version = self.version().and_then(|version| parse_tolerant(&version));
        if version.is_some_and(|version| (version.major, version.minor) >= (4, 9)) {
            return None;
        }
        let failures = self.indexes.olm.resolution_events.get_or_init(|| {
            let events = self.in_namespace(Kind::EVENT, "default").iter().filter_map(Event::of);
            events
                .filter(|event| event.reason() == "ResolutionFailed")
                .ordered_by_cached_key(|event| event.last_seen())
                .map(|event| {
                    (event.regarding().get("name").text().into_owned(), event.0.position())
                })
                .collect()
        });
        let event = Event::of(self.at(*failures.get(namespace)?)?)?;
        let time = event.last_seen()?;
        let plans = self.in_namespace(Kind::INSTALL_PLAN, namespace);
        let is_open = self.age(time)? <= STILL_REPEATING
            && plans.iter().all(|plan| created(plan) < Some(time));
        is_open.then_some(event)
    }

    /// The CSV that replaces the one of this name, which may be gone already.
    pub(crate) fn successor_of(&self, namespace: &str, name: &str) -> Option<&Object> {
        let index = self.indexes.olm.successors.get_or_init(|| {
            let replacing = self.original_csvs().filter(|csv| csv.get("spec.replaces").exists());
            let replaced = |csv: &Object| {
                (csv.namespace().to_owned(), csv.get("spec.replaces").text().into_owned())
            };
            replacing.map(|csv| (replaced(csv), csv.position())).collect()
        });
        self.at(*index.get(&(namespace.to_owned(), name.to_owned()))?)
    }

    /// Every Subscription, then every CSV that none of them accounts for.
    pub(crate) fn installations(&self) -> Vec<Installation<'_>> {
        let mut csvs = IndexMap::<(Cow<str>, Cow<str>), (&Object, usize)>::new();
        for csv in self.of_kind(Kind::CSV) {
            let (best, copies) = csvs.entry((home(csv), csv.name().into())).or_insert((csv, 0));
            if csv.is_copied_csv() {
                *copies += 1;
            } else {
                *best = csv;
            }
        }
        let mut installations = Vec::new();
        for subscription in self.of_kind(Kind::SUBSCRIPTION) {
            let namespace = Cow::from(subscription.namespace());
            let found = CSV_FIELDS.iter().find_map(|field| {
                csvs.swap_remove(&(namespace.clone(), subscription.get(field).text()))
            });
            let (csv, copies) = found.unzip();
            installations.push(Installation {
                namespace,
                subscription: Some(subscription),
                csv,
                copies: copies.unwrap_or(0),
            });
        }
        installations.extend(csvs.into_iter().map(|((namespace, _), (csv, copies))| {
            Installation { namespace, subscription: None, csv: Some(csv), copies }
        }));
        installations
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
        let index = self.indexes.olm.pods_by_catalog.get_or_init(|| {
            index(
                self.of_kind(Kind::POD).iter().filter_map(|pod| Some((self.catalog_of(pod)?, pod))),
            )
        });
        self.look_up(index, catalog).collect()
    }
}

/// The namespace that a CSV was installed in, or copied from.
fn home(csv: &Object) -> Cow<'_, str> {
    let marks = [csv.label("olm.copiedFrom"), csv.annotation("olm.operatorNamespace")];
    marks.iter().find(|mark| mark.exists()).map_or(csv.namespace().into(), |mark| mark.text())
}

fn created(object: &Object) -> Option<Timestamp> {
    object.get("metadata.creationTimestamp").as_time()
}
