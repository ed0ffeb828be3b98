//! A kind with its API group, since names such as `Subscription` and `Node` repeat across groups.

use std::fmt;

use super::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Kind<'a> {
    pub name: &'a str,
    /// Empty for the core group.
    pub group: &'a str,
}

const OLM: &str = "operators.coreos.com";
const CONFIG: &str = "config.openshift.io";

/// The kinds that may be written without their group.
const WELL_KNOWN: &[(&str, &str)] = &[
    (
        "",
        "ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod",
    ),
    ("", "ReplicationController ResourceQuota Secret Service ServiceAccount"),
    ("apps", "DaemonSet Deployment ReplicaSet StatefulSet"),
    ("batch", "CronJob Job"),
    ("policy", "PodDisruptionBudget"),
    ("autoscaling", "HorizontalPodAutoscaler"),
    ("coordination.k8s.io", "Lease"),
    ("storage.k8s.io", "CSIDriver CSINode StorageClass VolumeAttachment"),
    ("certificates.k8s.io", "CertificateSigningRequest"),
    ("apiregistration.k8s.io", "APIService"),
    ("apiextensions.k8s.io", "CustomResourceDefinition"),
    ("admissionregistration.k8s.io", "MutatingWebhookConfiguration ValidatingWebhookConfiguration"),
    (
        CONFIG,
        "ClusterOperator ClusterVersion FeatureGate ImageDigestMirrorSet ImageTagMirrorSet Infrastructure",
    ),
    (CONFIG, "OAuth OperatorHub Proxy"),
    ("operator.openshift.io", "ImageContentSourcePolicy IngressController"),
    ("route.openshift.io", "Route"),
    ("security.openshift.io", "SecurityContextConstraints"),
    ("machine.openshift.io", "Machine MachineHealthCheck MachineSet"),
    (
        "machineconfiguration.openshift.io",
        "ContainerRuntimeConfig KubeletConfig MachineConfig MachineConfigPool",
    ),
    (
        OLM,
        "CatalogSource ClusterServiceVersion InstallPlan OperatorCondition OperatorGroup Subscription",
    ),
    ("packages.operators.coreos.com", "PackageManifest"),
    (Record::GROUP, "Alert AlertRule CatalogEntry CephStatus ScrapeTarget"),
    (Record::GROUP, "EtcdAlarm EtcdHealth EtcdMember EtcdObjectCounts EtcdStatus"),
];

impl Kind<'static> {
    pub(crate) const CATALOG_SOURCE: Self = Self::new(OLM, "CatalogSource");
    pub(crate) const CLAIM: Self = Self::new("", "PersistentVolumeClaim");
    pub(crate) const CLUSTER_OPERATOR: Self = Self::new(CONFIG, "ClusterOperator");
    pub(crate) const CLUSTER_VERSION: Self = Self::new(CONFIG, "ClusterVersion");
    pub(crate) const CRD: Self = Self::new("apiextensions.k8s.io", "CustomResourceDefinition");
    pub(crate) const CSV: Self = Self::new(OLM, "ClusterServiceVersion");
    pub(crate) const DEPLOYMENT: Self = Self::new("apps", "Deployment");
    pub(crate) const EVENT: Self = Self::new("", "Event");
    pub(crate) const INFRASTRUCTURE: Self = Self::new(CONFIG, "Infrastructure");
    pub(crate) const INSTALL_PLAN: Self = Self::new(OLM, "InstallPlan");
    pub(crate) const MACHINE: Self = Self::new("machine.openshift.io", "Machine");
    pub(crate) const NAMESPACE: Self = Self::new("", "Namespace");
    pub(crate) const NODE: Self = Self::new("", "Node");
    pub(crate) const OPERATOR_GROUP: Self = Self::new(OLM, "OperatorGroup");
    pub(crate) const POD: Self = Self::new("", "Pod");
    pub(crate) const POOL: Self =
        Self::new("machineconfiguration.openshift.io", "MachineConfigPool");
    pub(crate) const SERVICE: Self = Self::new("", "Service");
    pub(crate) const SUBSCRIPTION: Self = Self::new(OLM, "Subscription");
}

impl<'a> Kind<'a> {
    pub(crate) const fn new(group: &'a str, name: &'a str) -> Self {
        Self { name, group }
    }

    /// Reads `Kind.group`, or a well-known kind alone.
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        static GROUPS: std::sync::LazyLock<rustc_hash::FxHashMap<&str, &str>> =
            std::sync::LazyLock::new(|| {
                WELL_KNOWN
                    .iter()
                    .flat_map(|&(group, kinds)| kinds.split(' ').map(move |kind| (kind, group)))
                    .collect()
            });
        match text.split_once('.') {
            Some((name, group)) => Some(Self::new(group, name)),
            None => GROUPS.get(text).map(|group| Self::new(group, text)),
        }
    }

    /// Whether Kubernetes or OpenShift serves it without a CRD.
    pub(crate) fn is_built_in(self) -> bool {
        const OPENSHIFT: [&str; 4] =
            ["apps.openshift.io", "build.openshift.io", "image.openshift.io", "route.openshift.io"];
        !self.group.contains('.')
            || self.group.ends_with(".k8s.io")
            || OPENSHIFT.contains(&self.group)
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
