//! Support bundles from troubleshoot.sh.

use super::{Layout, PathHint, Role, document_stem};

pub(super) static LAYOUT: Layout = Layout { name: "troubleshoot.sh bundle", role, ..Layout::BASE };

/// The name of a file or folder, and the kind in it.
const KINDS: &[(&str, &str, &str)] = &[
    ("configmaps", "v1", "ConfigMap"),
    ("cronjobs", "batch/v1", "CronJob"),
    ("custom-resource-definitions", "apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    ("daemonsets", "apps/v1", "DaemonSet"),
    ("deployments", "apps/v1", "Deployment"),
    ("endpoints", "v1", "Endpoints"),
    ("events", "v1", "Event"),
    ("ingress", "networking.k8s.io/v1", "Ingress"),
    ("jobs", "batch/v1", "Job"),
    ("limitranges", "v1", "LimitRange"),
    ("namespaces", "v1", "Namespace"),
    ("nodes", "v1", "Node"),
    ("pods", "v1", "Pod"),
    ("pvcs", "v1", "PersistentVolumeClaim"),
    ("pvs", "v1", "PersistentVolume"),
    ("replicasets", "apps/v1", "ReplicaSet"),
    ("services", "v1", "Service"),
    ("statefulsets", "apps/v1", "StatefulSet"),
    ("storage-classes", "storage.k8s.io/v1", "StorageClass"),
];

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    let below = match path {
        ["cluster-resources", below @ ..] => below,
        ["cluster-info", "cluster_version.json"] => return Some(Role::Unused),
        _ => return None,
    };
    let list = |name: &str, namespace| {
        let known = KINDS.iter().find(|(known, ..)| *known == name);
        let unknown = PathHint { namespace, ..PathHint::default() };
        Role::Objects(known.map_or(unknown, |&(_, api_version, kind)| {
            PathHint::of_kind(api_version, kind, namespace).list()
        }))
    };
    let custom = |crd, namespace, name: &str| {
        let redaction = name.ends_with(".yaml").then_some("***HIDDEN***");
        Role::Objects(PathHint { redaction, ..PathHint::of_crd(crd, namespace).list() })
    };
    Some(match *below {
        [.., name] if name.ends_with("-errors.json") || name.ends_with("-logs-errors.log") => {
            Role::Unused
        }
        ["groups.json" | "resources.json"] | ["auth-cani-list" | "image-pull-secrets", ..] => {
            Role::Unused
        }
        ["pods", "logs", namespace, pod, name] => {
            Role::marked_log(namespace, pod, name, "-previous")?
        }
        ["custom-resources", name] => custom(document_stem(name)?, "", name),
        ["custom-resources", crd, name] => custom(crd, document_stem(name)?, name),
        [name] => list(document_stem(name)?, ""),
        [folder, name] => list(folder, document_stem(name)?),
        _ => return None,
    })
}
