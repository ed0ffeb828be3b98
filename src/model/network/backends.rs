//! The pods behind a Service, summed up once: thousands of pods may call a Service that has thousands.

use jiff::Timestamp;

use crate::cluster::{Cluster, Kind, Object};
use crate::model::Model;

/// Positions of pods.
#[derive(Default)]
pub(super) struct Backends {
    live: Box<[usize]>,
    first_ready: Option<usize>,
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
            let live = || pods.iter().filter(|pod| is_live(pod));
            let ready = pods.iter().filter(|pod| pod.is_ready());
            Backends {
                live: live().map(|pod| pod.position()).collect(),
                first_ready: live().find(|pod| pod.is_ready()).map(|pod| pod.position()),
                ready_since: ready.map(|pod| ready_since(pod)).min().flatten(),
            }
        };
        self.indexes.network.backends.get(self.of_kind(Kind::SERVICE), service, find)
    }
}

pub(super) fn ready_since(pod: &Object) -> Option<Timestamp> {
    pod.condition("Ready").get("lastTransitionTime").as_time().filter(|_| pod.is_ready())
}

pub(super) fn is_live(pod: &Object) -> bool {
    !pod.is_finished() && !pod.is_deleting()
}
