//! The tree that `oc adm inspect` writes, on which every must-gather image builds.

use super::{Data, Layout, LogSource, PathHint, Role, document_stem};

pub(crate) static LAYOUT: Layout =
    Layout { name: "oc adm inspect", role, proves: |path| path.len() > 2, ..Layout::BASE };

/// The groups and kinds that are listed in a namespace that is inspected whole, as of 4.8.
pub(crate) const NAMESPACE_KINDS: &[(&str, &[&str])] = &[
    (
        "",
        &[
            "ConfigMap",
            "Endpoints",
            "Event",
            "PersistentVolumeClaim",
            "Pod",
            "ReplicationController",
            "Secret",
            "Service",
        ],
    ),
    ("apps", &["DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"]),
    ("apps.openshift.io", &["DeploymentConfig"]),
    ("autoscaling", &["HorizontalPodAutoscaler"]),
    ("batch", &["CronJob", "Job"]),
    ("build.openshift.io", &["Build", "BuildConfig"]),
    ("image.openshift.io", &["ImageStream"]),
    ("policy", &["PodDisruptionBudget"]),
    ("route.openshift.io", &["Route"]),
];

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    let objects = |hint| Some(Role::Objects(hint));
    match *path {
        // A folder of this name above the real root, such as ODF's `namespaces/all/`.
        ["namespaces", _, "namespaces" | "cluster-scoped-resources", ..]
        | ["namespaces", "namespaces", _, _, ..] => None,
        ["cluster-scoped-resources", group, list] => {
            objects(PathHint::one(group, document_stem(list)?, "").list())
        }
        ["cluster-scoped-resources", group, plural, name] => {
            document_stem(name).and(objects(PathHint::one(group, plural, "")))
        }
        ["namespaces", namespace, name] if document_stem(name) == Some(namespace) => {
            Some(Role::InspectedNamespace(namespace))
        }
        ["namespaces", namespace, "pods", pod, name] if document_stem(name) == Some(pod) => {
            objects(PathHint::one("", "pods", namespace))
        }
        ["namespaces", namespace, "pods", pod, container, _, "logs", ref log @ ..] => {
            container_log(namespace, pod, container, log).or(Some(Role::Unused))
        }
        // Gather scripts put files of their own beside a pod, such as Envoy's configuration.
        ["namespaces", _, "pods", _, _, ..] => Some(Role::Unused),
        ["namespaces", namespace, group, list] if is_group(group) => {
            objects(PathHint::one(group, document_stem(list)?, namespace).list())
        }
        ["namespaces", namespace, group, plural, name] if is_group(group) => {
            document_stem(name).and(objects(PathHint::one(group, plural, namespace)))
        }
        ["timestamp"] => Some(Role::Data(Data::Timestamp)),
        [
            "event-filter.html"
            | "aggregated-discovery-api.yaml"
            | "aggregated-discovery-apis.yaml",
        ] => Some(Role::Unused),
        _ => None,
    }
}

/// Product images keep folders of their own beside the groups'.
fn is_group(folder: &str) -> bool {
    folder.contains('.')
        || matches!(folder, "core" | "apps" | "batch" | "autoscaling" | "policy" | "extensions")
}

/// A file in a container's `logs/` folder.
pub(super) fn container_log<'a>(
    namespace: &str,
    pod: &str,
    container: &str,
    below: &[&str],
) -> Option<Role<'a>> {
    let (previous, rotated) = match *below {
        ["current.log" | "current.insecure.log"] => (false, None),
        ["previous.log" | "previous.insecure.log"] => (true, None),
        ["rotated", name] => (false, Some(name.to_owned())),
        _ => return None,
    };
    Some(Role::Log(LogSource::Container {
        namespace: namespace.into(),
        pod: pod.into(),
        container: container.into(),
        previous,
        rotated,
    }))
}
