//! What a file is for.

use super::LogSource;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role<'a> {
    /// Kubernetes objects. Anything else in their place is damage.
    Objects(PathHint<'a>),
    /// The Namespace object that `oc adm inspect` writes when it takes a whole namespace.
    InspectedNamespace(&'a str),
    /// A script's `oc get`, which holds an error message where the cluster has no such kind.
    CommandOutput,
    Log(LogSource),
    /// The logs of a pod's containers, one after another.
    PodLogs,
    Data(Data<'a>),
    /// One of a server's audit logs on a node, or in a pod.
    Audit {
        server: &'a str,
        node: &'a str,
    },
    /// Known, and of no use to a diagnosis. An archive in this role is payload, not a wrapper.
    Unused,
    /// No layout claims it.
    Loose,
}

/// A file that is neither objects nor a log.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Data<'a> {
    Timestamp,
    ImageVersion,
    GatherLog,
    Incomplete,
    ClusterId,
    PrometheusRules,
    PrometheusAlerts,
    ScrapeTargets,
    EtcdMembers,
    EtcdStatus,
    EtcdHealth,
    EtcdAlarms,
    EtcdObjectCounts,
    CephHealth,
    AlertmanagerAlerts,
    InsightsEvents,
    InsightsOperators,
    /// An operator's configuration, cut down to its kind, name and spec.
    InsightsResource {
        namespace: &'a str,
    },
    ConfigMapKey {
        namespace: &'a str,
        name: &'a str,
        key: &'a str,
    },
}

/// What a path says of the objects in its file. Their own content has the last word.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PathHint<'a> {
    pub group: &'a str,
    /// The kind's plural or singular in lower case, or empty where the path does not say.
    pub resource: &'a str,
    /// Empty for a cluster-scoped kind, and where the path does not say.
    pub namespace: &'a str,
    /// The file lists every object of the kind in that namespace.
    pub is_list: bool,
    /// For objects that do not state their kind.
    pub implied: Option<Implied>,
    /// Text in the file was replaced by this mark, with no regard for YAML's syntax.
    pub redaction: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Implied {
    pub api_version: &'static str,
    pub kind: &'static str,
}

/// Kinds that a layout collects completely, so that one object of them vouches for all.
pub(crate) struct Whole {
    /// A leading `*` matches any start.
    pub group: &'static str,
    /// Empty for every kind of the group.
    pub kinds: &'static [&'static str],
    /// Empty for the whole cluster.
    pub namespace: &'static str,
    /// They are fetched by one command, and only an object of this kind shows that it ran.
    pub witness: Option<&'static str>,
    /// The minor version of OpenShift 4 from which this holds.
    pub since: u32,
}

impl<'a> PathHint<'a> {
    pub(super) fn one(group: &'a str, resource: &'a str, namespace: &'a str) -> Self {
        Self {
            group: if group == "core" { "" } else { group },
            resource,
            namespace,
            ..Self::default()
        }
    }

    /// From a CRD's name, `<plural>.<group>`.
    pub(super) fn of_crd(name: &'a str, namespace: &'a str) -> Self {
        let (resource, group) = name.split_once('.').unwrap_or((name, ""));
        Self::one(group, resource, namespace)
    }

    pub(super) fn of_kind(
        api_version: &'static str,
        name: &'static str,
        namespace: &'a str,
    ) -> Self {
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);
        Self {
            implied: Some(Implied { api_version, kind: name }),
            ..Self::one(group, name, namespace)
        }
    }

    pub(super) fn list(self) -> Self {
        Self { is_list: true, ..self }
    }

    /// Whether `resource` is this kind's name or, by the rules of English, its plural.
    pub(crate) fn names(resource: &str, kind: &str) -> bool {
        let after = |stem: &str| {
            resource
                .split_at_checked(stem.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(stem))
                .map(|(_, end)| end)
        };
        matches!(after(kind), Some("" | "s" | "es"))
            || kind.strip_suffix('y').and_then(after) == Some("ies")
    }
}

impl Whole {
    pub(super) const fn kinds(group: &'static str, kinds: &'static [&'static str]) -> Self {
        Self { group, kinds, namespace: "", witness: None, since: 0 }
    }

    pub(crate) fn includes(&self, group: &str, kind: &str) -> bool {
        self.group.strip_prefix('*').map_or(self.group == group, |end| group.ends_with(end))
            && (self.kinds.is_empty() || self.kinds.contains(&kind))
    }
}

impl Role<'_> {
    pub(super) fn container_log(
        namespace: &str,
        pod: &str,
        container: &str,
        previous: bool,
    ) -> Self {
        Self::Log(LogSource::Container {
            namespace: namespace.into(),
            pod: pod.into(),
            container: container.into(),
            previous,
            rotated: None,
        })
    }

    /// A container's log named `<container>.log`, with `previous` before the extension if it is the earlier run's.
    pub(super) fn marked_log(
        namespace: &str,
        pod: &str,
        name: &str,
        previous: &str,
    ) -> Option<Self> {
        let stem = name.strip_suffix(".log")?;
        let container = stem.strip_suffix(previous);
        Some(Self::container_log(namespace, pod, container.unwrap_or(stem), container.is_some()))
    }

    pub(super) fn host_log(unit: &str, node: Option<&str>) -> Self {
        Self::Log(LogSource::Host { unit: unit.into(), node: node.map(Into::into) })
    }
}
