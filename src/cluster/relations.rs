//! Who owns, runs on, selects or is reported on by whom. Each index is built when first asked for.

use std::cmp::Reverse;
use std::sync::OnceLock;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::object::group_of;
use super::selector::selected;
use super::{Cluster, Event, Kind, Object};
use crate::document::Node;

/// For the position of an object, the positions of others.
type Index = FxHashMap<usize, Vec<usize>>;

/// No real chain of owners is this long, and a made-up one may be a loop.
const LONGEST_CHAIN: usize = 8;

#[derive(Default)]
pub(super) struct Relations {
    owned: OnceLock<Index>,
    pods_by_node: OnceLock<Index>,
    events: OnceLock<Index>,
    /// Each warning event's last sighting and position, newest first.
    warnings: OnceLock<Vec<(Option<Timestamp>, usize)>>,
    warnings_by_object: OnceLock<Index>,
}

impl Cluster {
    /// The object that a reference with `kind` and `name` means, unless its uid shows a namesake.
    pub(crate) fn resolve(&self, reference: Node, namespace: &str) -> Option<&Object> {
        let (api_version, kind) =
            (reference.get("apiVersion").text(), reference.get("kind").text());
        let kind = match Kind::parse(&kind) {
            Some(known) if !api_version.contains('/') => known,
            _ => Kind::new(group_of(&api_version), &kind),
        };
        let (name, own_namespace) =
            (reference.get("name").text(), reference.get("namespace").text());
        let namespace = if own_namespace.is_empty() { namespace } else { &own_namespace };
        let object = self.get(kind, namespace, &name).or_else(|| self.get(kind, "", &name))?;
        let (uid, actual) = (reference.get("uid"), object.get("metadata.uid"));
        // The kubelet gives a node's name, and a static pod's hash, in place of the uid.
        let comparable =
            uid.exists() && actual.exists() && uid.text().contains('-') && !uid.is(&name);
        (!comparable || actual.is(&uid.text())).then_some(object)
    }

    pub(crate) fn owners_of<'a>(&'a self, object: &'a Object) -> impl Iterator<Item = &'a Object> {
        object
            .get("metadata.ownerReferences")
            .items()
            .filter_map(|owner| self.resolve(owner, object.namespace()))
    }

    pub(crate) fn owned_by<'a>(
        &'a self,
        owner: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let index = self.relations.owned.get_or_init(|| {
            let objects = self.objects().iter().filter(|object| Event::of(object).is_none());
            index(
                objects.flat_map(|object| self.owners_of(object).map(move |owner| (owner, object))),
            )
        });
        self.look_up(index, owner)
    }

    /// What an engineer would name in place of a pod: its Deployment, Job or catalog, else the object itself.
    pub(crate) fn workload_of<'a>(&'a self, object: &'a Object) -> &'a Object {
        let manages = |owner: &&Object| {
            Kind::new(owner.group(), owner.kind()).is_workload() || owner.is(Kind::CATALOG_SOURCE)
        };
        let chain =
            std::iter::successors(Some(object), |object| self.owners_of(object).find(manages));
        // A CronJob's runs fail one by one, so the Job is what to look at.
        let top = chain
            .take(LONGEST_CHAIN)
            .take_while(|owner| owner.kind() != "CronJob")
            .last()
            .unwrap_or(object);
        self.get(Kind::CATALOG_SOURCE, top.namespace(), &top.label("olm.catalogSource").text())
            .unwrap_or(top)
    }

    pub(crate) fn node_of(&self, pod: &Object) -> Option<&Object> {
        self.get(Kind::NODE, "", &pod.get("spec.nodeName").text())
    }

    /// The pods on a node, behind a Service or a budget, or owned at any depth by anything else.
    pub(crate) fn pods_of<'a>(&'a self, object: &'a Object) -> Vec<&'a Object> {
        let neighbours = self.in_namespace(Kind::POD, object.namespace());
        match object.kind() {
            "Pod" => vec![object],
            "Namespace" => self.in_namespace(Kind::POD, object.name()).iter().collect(),
            "Service" | "PodDisruptionBudget" => selected(object.get("spec.selector"), neighbours),
            "CatalogSource" => {
                let serves = |pod: &&Object| {
                    ["olm.catalogSource", "catalogsource.operators.coreos.com/update"]
                        .iter()
                        .any(|label| pod.label(label).is(object.name()))
                };
                neighbours.iter().filter(serves).collect()
            }
            "PersistentVolumeClaim" => neighbours
                .iter()
                .filter(|pod| claim_names(pod).any(|claim| claim.is(object.name())))
                .collect(),
            "Node" => {
                let index = self.relations.pods_by_node.get_or_init(|| {
                    index(
                        self.of_kind(Kind::POD)
                            .iter()
                            .filter_map(|pod| Some((self.node_of(pod)?, pod))),
                    )
                });
                self.look_up(index, object).collect()
            }
            _ => self.descendant_pods(object),
        }
    }

    fn descendant_pods<'a>(&'a self, owner: &'a Object) -> Vec<&'a Object> {
        let mut generation =
            if owner.is(Kind::CSV) { self.deployments_of(owner) } else { vec![owner] };
        let mut pods = Vec::new();
        for _ in 0..LONGEST_CHAIN {
            generation = generation.iter().flat_map(|object| self.owned_by(object)).collect();
            generation.sort_by_key(|object| object.position);
            generation.dedup_by_key(|object| object.position);
            pods.extend(generation.extract_if(.., |object| object.is(Kind::POD)));
        }
        pods
    }

    pub(crate) fn deployments_of(&self, csv: &Object) -> Vec<&Object> {
        let specs = csv.get("spec.install.spec.deployments").items();
        specs
            .filter_map(|spec| {
                self.get(Kind::DEPLOYMENT, csv.namespace(), &spec.get("name").text())
            })
            .collect()
    }

    /// The nodes of a pool. Master outranks a custom pool, which outranks worker.
    pub(crate) fn nodes_of<'a>(&'a self, pool: &Object) -> Vec<&'a Object> {
        let mut nodes = selected(pool.get("spec.nodeSelector"), self.of_kind(Kind::NODE));
        nodes.retain(|node| self.pool_of(node).is_some_and(|own| own.name() == pool.name()));
        nodes
    }

    pub(crate) fn pool_of(&self, node: &Object) -> Option<&Object> {
        let pools = self.of_kind(Kind::POOL).iter();
        pools
            .filter(|pool| {
                super::selects(pool.get("spec.nodeSelector"), node.get("metadata.labels"))
            })
            .min_by_key(|pool| (pool.name() != "master", pool.name() == "worker"))
    }

    /// Every event, of both APIs.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event<'_>> {
        let newer = self.of_kind(Kind::new("events.k8s.io", "Event"));
        self.of_kind(Kind::EVENT).iter().chain(newer).map(Event)
    }

    /// The warning events with their last sighting, newest first. They are a small share of all.
    pub(crate) fn warning_events(&self) -> impl Iterator<Item = (Option<Timestamp>, Event<'_>)> {
        let warnings = self.relations.warnings.get_or_init(|| {
            let warnings = self.events().filter(|event| event.is_warning());
            let mut dated: Vec<_> =
                warnings.map(|event| (event.last_seen(), event.0.position)).collect();
            dated.sort_by_key(|&(time, _)| Reverse(time));
            dated
        });
        warnings.iter().filter_map(|&(time, position)| Some((time, Event(self.at(position)?))))
    }

    /// The warning events about an object, newest first.
    pub(crate) fn warnings_of<'a>(
        &'a self,
        object: &Object,
    ) -> impl Iterator<Item = Event<'a>> + use<'a> {
        let index = self.relations.warnings_by_object.get_or_init(|| {
            index(self.warning_events().filter_map(|(_, event)| self.with_source(event)))
        });
        self.look_up(index, object).map(Event)
    }

    /// The events about an object, newest first.
    pub(crate) fn events_of<'a>(
        &'a self,
        object: &Object,
    ) -> impl Iterator<Item = Event<'a>> + use<'a> {
        let index = self
            .relations
            .events
            .get_or_init(|| index(self.events().filter_map(|event| self.with_source(event))));
        let mut events: Vec<Event> = self.look_up(index, object).map(Event).collect();
        events.sort_by_cached_key(|event| Reverse(event.last_seen()));
        events.into_iter()
    }

    fn with_source<'a>(&'a self, event: Event<'a>) -> Option<(&'a Object, &'a Object)> {
        Some((self.resolve(event.regarding(), event.0.namespace())?, event.0))
    }

    fn look_up<'a>(
        &'a self,
        index: &'a Index,
        key: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        index.get(&key.position).into_iter().flatten().filter_map(|&position| self.at(position))
    }
}

pub(crate) fn claim_names(pod: &Object) -> impl Iterator<Item = Node<'_>> {
    pod.get("spec.volumes")
        .items()
        .map(|volume| volume.at("persistentVolumeClaim.claimName"))
        .filter(|name| name.exists())
}

fn index<'a>(pairs: impl Iterator<Item = (&'a Object, &'a Object)>) -> Index {
    let mut index = Index::default();
    for (key, value) in pairs {
        index.entry(key.position).or_default().push(value.position);
    }
    index
}
