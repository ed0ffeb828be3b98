//! Which kinds the cluster defines.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Cluster, Kind, Object, Record};

#[derive(Default)]
pub(super) struct Definitions {
    /// For each kind's name, the CRDs that define it in some group.
    crds: OnceLock<FxHashMap<String, Vec<usize>>>,
}

impl Cluster {
    pub(crate) fn definition_of(&self, kind: Kind) -> Option<&Object> {
        let crds = self.definitions.crds.get_or_init(|| {
            let mut crds = FxHashMap::<String, Vec<usize>>::default();
            for crd in self.of_kind(Kind::CRD) {
                crds.entry(crd.get("spec.names.kind").text().into())
                    .or_default()
                    .push(crd.position);
            }
            crds
        });
        let mut namesakes = crds.get(kind.name)?.iter().filter_map(|&position| self.at(position));
        namesakes.find(|crd| crd.get("spec.group").is(kind.group))
    }

    /// Whether the cluster may have objects of a kind: it is part of the platform, or its CRD is in the bundle.
    pub(crate) fn may_serve(&self, kind: Kind) -> bool {
        if kind == Record::CephStatus.kind() {
            let ceph = Kind::new("ceph.rook.io", "CephCluster");
            return self.may_serve(ceph) || !self.of_kind(ceph).is_empty();
        }
        // Every cluster has these CRDs, but only one on bare metal has any use for them.
        if kind.group == "metal3.io"
            && self.platform().is_some_and(|platform| !["BareMetal", "None"].contains(&&*platform))
        {
            return false;
        }
        kind.is_built_in()
            || Kind::parse(kind.name) == Some(kind)
            || self.definition_of(kind).is_some()
    }

    /// The objects of every kind that is not built in.
    pub(crate) fn custom_resources(&self) -> impl Iterator<Item = &Object> {
        self.of_kinds(|kind| !kind.is_built_in())
    }
}
