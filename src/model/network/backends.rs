//! The pods behind a Service, summed up once: thousands of pods may call a Service that has thousands.

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashSet;

use crate::cluster::{Cluster, Kind, Object};
use crate::model::Model;

const SAMPLE: usize = 64;

/// Positions of pods.
#[derive(Default)]
pub(super) struct Backends {
    live: Box<[usize]>,
    sample: Box<[usize]>,
    first_ready: Option<usize>,
    /// Only for a Service that keeps traffic on each node.
    ready_nodes: FxHashSet<String>,
    ready_since: Option<Timestamp>,
}

impl Model<'_> {
    /// The pods that a Service selects, but for those that have ended or are being deleted.
    pub(super) fn backends_of<'a>(
        &'a self,
        service: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let cluster: &Cluster = self;
        let positions = self.backends(service).into_iter().flat_map(|backends| &backends.live);
        positions.filter_map(|&position| cluster.at(position))
    }

    /// Few enough to try for every caller. Those with labels of their own come before their replicas.
    pub(super) fn sample_of_backends(&self, service: &Object) -> Vec<&Object> {
        let positions = self.backends(service).into_iter().flat_map(|backends| &backends.sample);
        positions.filter_map(|&position| self.at(position)).collect()
    }

    /// For a Service that keeps traffic on each node.
    pub(super) fn is_served_on(&self, service: &Object, node: &str) -> bool {
        self.backends(service).is_some_and(|backends| backends.ready_nodes.contains(node))
    }

    pub(super) fn ready_backend_of(&self, service: &Object) -> Option<&Object> {
        self.at(self.backends(service)?.first_ready?)
    }

    /// Since when some pod of a Service has been ready.
    pub(super) fn served_since(&self, service: &Object) -> Option<Timestamp> {
        self.backends(service)?.ready_since
    }

    fn backends(&self, service: &Object) -> Option<&Backends> {
        let find = || {
            if service.get("spec.selector").len() == 0 {
                return Backends::default();
            }
            let pods = self.pods_of(service);
            let live = pods.iter().copied().filter(|pod| is_live(pod)).collect_vec();
            let ready = pods.iter().filter(|pod| pod.is_ready());
            let is_local = service.get("spec.internalTrafficPolicy").is("Local");
            let local = live.iter().filter(|pod| is_local && pod.is_ready());
            Backends {
                live: live.iter().map(|pod| pod.position()).collect(),
                sample: sample(&live),
                first_ready: live.iter().find(|pod| pod.is_ready()).map(|pod| pod.position()),
                ready_nodes: local.map(|pod| pod.get("spec.nodeName").text().into()).collect(),
                ready_since: ready.map(|pod| ready_since(pod)).min().flatten(),
            }
        };
        self.indexes.network.backends.get(self.of_kind(Kind::SERVICE), service, find)
    }
}

fn sample(pods: &[&Object]) -> Box<[usize]> {
    if pods.len() <= SAMPLE {
        return pods.iter().map(|pod| pod.position()).collect();
    }
    let unlike = pods.iter().unique_by(|pod| pod.get("metadata.labels").to_json().to_string());
    unlike.chain(pods).map(|pod| pod.position()).unique().take(SAMPLE).collect()
}

pub(super) fn ready_since(pod: &Object) -> Option<Timestamp> {
    pod.condition("Ready").get("lastTransitionTime").as_time().filter(|_| pod.is_ready())
}

pub(super) fn is_live(pod: &Object) -> bool {
    !pod.is_finished() && !pod.is_deleting()
}
