//! What a cluster's objects mean.
//!
//! A [`Model`] borrows a [`Cluster`], and answers for any object what it needs ([`Edge`]) and how it
//! is ([`Status`]). Each area has a file or folder that adds its methods. Rules, causes and views all
//! ask here, so that they agree.

mod capability;
mod edges;
mod events;
pub(crate) mod failure;
mod grace;
pub(crate) mod history;
mod labels;
pub(crate) mod mco;
mod memo;
mod mentions;
mod mismatch;
mod names;
pub(crate) mod network;
mod nodes;
pub(crate) mod olm;
mod operators;
mod owners;
mod platform;
mod pods;
pub(crate) mod probes;
mod quantity;
mod rbac;
mod rollout;
mod scheduling;
mod status;
mod storage;
pub(crate) mod update;
pub(crate) mod version;
mod workload;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use rustc_hash::FxHashMap;

pub(crate) use capability::Capabilities;
pub(crate) use edges::{Edge, EdgeKind, Resolution};
pub(crate) use mismatch::{Field, Mismatch, Patch};
pub(crate) use olm::Install;
pub(crate) use operators::Operator;
pub(crate) use pods::claim_names;
pub(crate) use quantity::Quantity;
pub(crate) use scheduling::{Amounts, NodeFit, reason_counts};
pub(crate) use status::{State, Status, complaints, is_failing};
pub(crate) use storage::differences;
pub(crate) use workload::Comparison;

use self::memo::{PerObject, PerText};
use crate::cluster::certificate::{self, Certificate};
use crate::cluster::{Cluster, Object};

pub(crate) struct Model<'a> {
    cluster: &'a Cluster,
    indexes: Indexes,
}

/// Each is built when it is first asked for. They hold positions and owned keys, never references, so
/// that `&'a Model` stands for any longer-lived model.
#[derive(Default)]
struct Indexes {
    owned: OnceLock<Index>,
    /// The position of each pod's.
    workloads: PerObject<usize>,
    descendant_pods: PerObject<Box<[usize]>>,
    pods_by_node: OnceLock<Index>,
    pods_by_claim: OnceLock<Index>,
    nodes_by_pool: OnceLock<Index>,
    events: OnceLock<events::ByName>,
    /// Each warning event's last occurrence and position, newest first.
    warnings: OnceLock<Vec<(Option<Timestamp>, usize)>>,
    warnings_by_object: OnceLock<Index>,
    customers_names: OnceLock<rustc_hash::FxHashSet<String>>,
    certificates: PerText<Certificate>,
    labels: labels::Indexes,
    names: mentions::Names,
    network: network::Indexes,
    bindings: rbac::Index,
    olm: olm::Indexes,
    platform: platform::Indexes,
    resources_by_operator: OnceLock<FxHashMap<&'static str, Vec<usize>>>,
    /// An owner's state takes a look at all its pods.
    states: PerObject<State>,
    scheduling: scheduling::Indexes,
    storage: storage::Indexes,
    workload: workload::Indexes,
}

/// For the position of an object, the positions of others.
type Index = FxHashMap<usize, Vec<usize>>;

impl<'a> Model<'a> {
    pub(crate) fn new(cluster: &'a Cluster) -> Self {
        Self { cluster, indexes: Indexes::default() }
    }
}

impl Deref for Model<'_> {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        self.cluster
    }
}

impl Model<'_> {
    pub(crate) fn certificates_in(&self, text: &str) -> Arc<[Certificate]> {
        self.indexes.certificates.get(text, || certificate::parse(text))
    }

    fn look_up<'a>(
        &'a self,
        index: &'a Index,
        key: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let cluster: &Cluster = self;
        index.get(&key.position()).into_iter().flatten().filter_map(|&at| cluster.at(at))
    }
}

fn index<'a>(pairs: impl Iterator<Item = (&'a Object, &'a Object)>) -> Index {
    let mut index = Index::default();
    for (key, value) in pairs {
        index.entry(key.position()).or_default().push(value.position());
    }
    index
}
