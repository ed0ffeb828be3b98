//! A kind with its API group, since names such as `Subscription` and `Node` repeat across groups.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Record, table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Kind<'a> {
    pub name: &'a str,
    /// Empty for the core group.
    pub group: &'a str,
}

const OLM: &str = "operators.coreos.com";
const CONFIG: &str = "config.openshift.io";

/// A row of `knowledge/data/kinds.tsv`.
pub(crate) struct KnownKind {
    pub kind: Kind<'static>,
    pub plural: &'static str,
    pub scope: &'static str,
    bare: &'static str,
    pub short_names: &'static str,
}

pub(crate) static KNOWN_KINDS: LazyLock<Vec<KnownKind>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../knowledge/data/kinds.tsv"));
    rows.map(|[name, group, plural, scope, bare, short_names]| KnownKind {
        kind: Kind::new(group, name),
        plural,
        scope,
        bare,
        short_names,
    })
    .collect()
});

/// The kinds that may be written without their group, by name.
static BARE: LazyLock<FxHashMap<&str, &KnownKind>> = LazyLock::new(|| {
    let bare = KNOWN_KINDS.iter().filter(|known| !known.bare.is_empty());
    bare.map(|known| (known.kind.name, known)).collect()
});

impl Kind<'static> {
    pub(crate) const CATALOG_SOURCE: Self = Self::new(OLM, "CatalogSource");
    pub(crate) const CLAIM: Self = Self::new("", "PersistentVolumeClaim");
    pub(crate) const CLUSTER_OPERATOR: Self = Self::new(CONFIG, "ClusterOperator");
    pub(crate) const CLUSTER_VERSION: Self = Self::new(CONFIG, "ClusterVersion");
    pub(crate) const CONFIG_MAP: Self = Self::new("", "ConfigMap");
    pub(crate) const CRD: Self = Self::new("apiextensions.k8s.io", "CustomResourceDefinition");
    pub(crate) const CSV: Self = Self::new(OLM, "ClusterServiceVersion");
    pub(crate) const DAEMON_SET: Self = Self::new("apps", "DaemonSet");
    pub(crate) const DEPLOYMENT: Self = Self::new("apps", "Deployment");
    pub(crate) const EVENT: Self = Self::new("", "Event");
    pub(crate) const INFRASTRUCTURE: Self = Self::new(CONFIG, "Infrastructure");
    pub(crate) const INSTALL_PLAN: Self = Self::new(OLM, "InstallPlan");
    pub(crate) const JOB: Self = Self::new("batch", "Job");
    pub(crate) const MACHINE: Self = Self::new("machine.openshift.io", "Machine");
    pub(crate) const NAMESPACE: Self = Self::new("", "Namespace");
    pub(crate) const NODE: Self = Self::new("", "Node");
    pub(crate) const OPERATOR_GROUP: Self = Self::new(OLM, "OperatorGroup");
    pub(crate) const POD: Self = Self::new("", "Pod");
    pub(crate) const POOL: Self =
        Self::new("machineconfiguration.openshift.io", "MachineConfigPool");
    pub(crate) const REPLICA_SET: Self = Self::new("apps", "ReplicaSet");
    pub(crate) const ROUTE: Self = Self::new("route.openshift.io", "Route");
    pub(crate) const SECRET: Self = Self::new("", "Secret");
    pub(crate) const SERVICE: Self = Self::new("", "Service");
    pub(crate) const SERVICE_ACCOUNT: Self = Self::new("", "ServiceAccount");
    pub(crate) const STATEFUL_SET: Self = Self::new("apps", "StatefulSet");
    pub(crate) const STORAGE_CLASS: Self = Self::new("storage.k8s.io", "StorageClass");
    pub(crate) const SUBSCRIPTION: Self = Self::new(OLM, "Subscription");
    pub(crate) const VOLUME: Self = Self::new("", "PersistentVolume");
}

impl<'a> Kind<'a> {
    pub(crate) const fn new(group: &'a str, name: &'a str) -> Self {
        Self { name, group }
    }

    /// Reads `Kind.group`, or a well-known kind alone.
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        match text.split_once('.') {
            Some((name, group)) => Some(Self::new(group, name)),
            None => BARE.get(text).map(|known| known.kind),
        }
    }

    /// As `oc` takes it: `deployment`, or with the group where the kind alone could mean another.
    pub(crate) fn oc_name(self) -> String {
        match BARE.get(self.name) {
            Some(known) if known.kind == self && known.bare == "yes" => self.name.to_lowercase(),
            _ => self.to_string().to_lowercase(),
        }
    }

    /// Whether Kubernetes or OpenShift serves it without a CRD.
    pub(crate) fn is_built_in(self) -> bool {
        // Other groups that end in `.k8s.io`, such as Gateway API's, come as CRDs.
        const KUBERNETES: [&str; 16] = [
            "admissionregistration",
            "apiextensions",
            "apiregistration",
            "authentication",
            "authorization",
            "certificates",
            "coordination",
            "discovery",
            "events",
            "flowcontrol.apiserver",
            "metrics",
            "networking",
            "node",
            "rbac.authorization",
            "scheduling",
            "storage",
        ];
        const OPENSHIFT: [&str; 4] = ["apps", "build", "image", "route"];
        let is_among = |names: &[&str], domain| {
            self.group.strip_suffix(domain).is_some_and(|name| names.contains(&name))
        };
        !self.group.contains('.')
            || is_among(&KUBERNETES, ".k8s.io")
            || is_among(&OPENSHIFT, ".openshift.io")
    }

    pub(crate) fn is_event(self) -> bool {
        self.name == "Event" && matches!(self.group, "" | "events.k8s.io")
    }

    /// Whether it exists to keep pods running.
    pub(crate) fn is_workload(self) -> bool {
        matches!(self.group, "apps" | "batch" | "apps.openshift.io")
            || self == Kind::new("", "ReplicationController")
    }
}

impl fmt::Display for Kind<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.group {
            "" | Record::GROUP => f.write_str(self.name),
            group => write!(f, "{}.{group}", self.name),
        }
    }
}
