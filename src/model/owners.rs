//! Who owns whom.

use super::{Model, index};
use crate::cluster::{Kind, Object};
use crate::order::Order;

/// No real chain of owners is this long, and a made-up one may be a loop.
const LONGEST_CHAIN: usize = 8;

impl Model<'_> {
    pub(crate) fn owners_of<'a>(&'a self, object: &'a Object) -> impl Iterator<Item = &'a Object> {
        object.get("metadata.ownerReferences").items().filter_map(|owner| {
            self.resolve(owner, object.namespace())
                .or_else(|| self.deployment_behind(owner, object))
        })
    }

    /// A dump often holds pods and Deployments without the ReplicaSets between them. A Deployment
    /// names those after itself and the hash that their pods carry.
    fn deployment_behind(&self, owner: crate::document::Node, pod: &Object) -> Option<&Object> {
        let (name, hash) = (owner.get("name").text(), pod.label("pod-template-hash").text());
        let name = name.strip_suffix(&*hash)?.strip_suffix('-')?;
        self.get(Kind::DEPLOYMENT, pod.namespace(), name)
            .filter(|_| owner.get("kind").is("ReplicaSet"))
    }

    pub(crate) fn owned_by<'a>(
        &'a self,
        owner: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let index = self.indexes.owned.get_or_init(|| {
            let objects = self.all_but_events();
            index(
                objects.flat_map(|object| self.owners_of(object).map(move |owner| (owner, object))),
            )
        });
        self.look_up(index, owner)
    }

    /// What an engineer would name in place of a pod: its Deployment, Job or catalog, else the object itself.
    pub(crate) fn workload_of<'a>(&'a self, object: &'a Object) -> &'a Object {
        let find = || self.find_workload(object);
        let known =
            self.indexes.workloads.get(self.of_kind(Kind::POD), object, || find().position());
        known.and_then(|&position| self.at(position)).unwrap_or_else(find)
    }

    fn find_workload<'a>(&'a self, object: &'a Object) -> &'a Object {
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

    /// The object, then its owner, then that one's, as far as the bundle holds them.
    pub(crate) fn lineage<'a>(&'a self, object: &'a Object) -> impl Iterator<Item = &'a Object> {
        std::iter::successors(Some(object), |object| self.owners_of(object).next())
            .take(LONGEST_CHAIN)
    }

    pub(super) fn descendant_pods<'a>(&'a self, owner: &'a Object) -> Vec<&'a Object> {
        let find = || self.find_descendant_pods(owner).into_iter().map(Object::position).collect();
        let known = self.indexes.descendant_pods.get(self.objects(), owner, find);
        known.into_iter().flatten().filter_map(|&position| self.at(position)).collect()
    }

    fn find_descendant_pods<'a>(&'a self, owner: &'a Object) -> Vec<&'a Object> {
        let mut generation =
            if owner.is(Kind::CSV) { self.deployments_of(owner) } else { vec![owner] };
        let mut pods = Vec::new();
        for _ in 0..LONGEST_CHAIN {
            generation = generation.iter().flat_map(|object| self.owned_by(object)).collect();
            generation.order_by_key(|object| object.position());
            generation.dedup_by_key(|object| object.position());
            pods.extend(generation.extract_if(.., |object| object.is(Kind::POD)));
        }
        pods
    }
}
