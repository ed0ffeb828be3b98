//! Archives of the Insights operator: an object to a file, most without their kind.

use super::{Data, Layout, PathHint, Role, Whole};

pub(crate) static LAYOUT: Layout = Layout {
    name: "Insights archive",
    role,
    proves: |path| matches!(path, ["config", "id"] | ["insights-operator", "gathers.json"]),
    whole: &[
        Whole::kinds("", &["Node"]),
        Whole::kinds("config.openshift.io", &[]),
        Whole::kinds("machineconfiguration.openshift.io", &["MachineConfigPool"]),
    ],
    ..Layout::BASE
};

const CONFIG: &str = "config.openshift.io/v1";
const ADMISSION: &str = "admissionregistration.k8s.io/v1";
const MACHINE: &str = "machine.openshift.io/v1beta1";
const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io/v1";
const RBAC_GROUP: &str = "rbac.authorization.k8s.io";
const REGISTRY_GROUP: &str = "imageregistry.operator.openshift.io";
const REGISTRY: &str = "imageregistry.operator.openshift.io/v1";

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    match *path {
        ["config", ref below @ ..] => config(below),
        ["events", name] if name.starts_with("openshift-") && name.ends_with(".json") => {
            Some(Role::Data(Data::InsightsEvents))
        }
        ["machinesets", namespace, name] if name.ends_with(".json") => {
            Some(Role::Objects(PathHint::of_kind(MACHINE, "MachineSet", namespace)))
        }
        ["insights-operator", name] if name.ends_with(".json") => Some(Role::Unused),
        ["conditional", "namespaces", namespace, "pods", pod, "containers", container, logs, _] => {
            Some(Role::container_log(namespace, pod, container, logs == "logs-previous"))
        }
        ["conditional", "namespaces", namespace, "pods", _, name] if name.ends_with(".json") => {
            Some(Role::Objects(PathHint::of_kind("v1", "Pod", namespace)))
        }
        // These lie where `oc adm inspect` would put YAML.
        ["cluster-scoped-resources", RBAC_GROUP, "clusterroles", name]
            if name.ends_with(".json") =>
        {
            Some(Role::Objects(PathHint::of_kind(
                "rbac.authorization.k8s.io/v1",
                "ClusterRole",
                "",
            )))
        }
        ["namespaces", _, "pods", _, "virt-launcher.json"] => Some(Role::Unused),
        _ => None,
    }
}

fn config<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    Some(match *path {
        ["id"] => Role::Data(Data::ClusterId),
        ["alerts.json"] => Role::Data(Data::AlertmanagerAlerts),
        ["olm_operators.json"] => Role::Data(Data::InsightsOperators),
        ["configmaps", namespace, name, key] => {
            Role::Data(Data::ConfigMapKey { namespace, name, key })
        }
        ["node", "logs", name] => Role::host_log("kubelet", Some(name.strip_suffix(".log")?)),
        ["pod", namespace, "logs", pod, name] => {
            match name.strip_suffix(".log")?.rsplit_once('_') {
                Some((container, run)) => {
                    Role::container_log(namespace, pod, container, run == "previous")
                }
                // Lines picked from the pod's main container, which the archive names after its namespace.
                None => Role::container_log(
                    namespace,
                    pod,
                    namespace.trim_start_matches("openshift-"),
                    false,
                ),
            }
        }
        ["clusteroperator", group, _, _] if group != REGISTRY_GROUP => {
            Role::Data(Data::InsightsResource { namespace: "" })
        }
        ["clusteroperator", _, _, namespace, _] => Role::Data(Data::InsightsResource { namespace }),
        ["installplans.json" | "metrics"] => Role::Unused,
        [ref folders @ .., name] => Role::Objects(hint(folders, name.strip_suffix(".json")?)?),
        [] => return None,
    })
}

fn hint<'a>(folders: &[&'a str], stem: &str) -> Option<PathHint<'a>> {
    let (api_version, kind, namespace) = match *folders {
        [] => (CONFIG, configuration_kind(stem)?, ""),
        ["clusteroperator"] => (CONFIG, "ClusterOperator", ""),
        ["clusteroperator", REGISTRY_GROUP, "config"] => (REGISTRY, "Config", ""),
        ["clusteroperator", REGISTRY_GROUP, "imagepruner"] => (REGISTRY, "ImagePruner", ""),
        ["crd"] => ("apiextensions.k8s.io/v1", "CustomResourceDefinition", ""),
        ["machineconfigpools"] => (MACHINE_CONFIG, "MachineConfigPool", ""),
        ["machineconfigs"] => (MACHINE_CONFIG, "MachineConfig", ""),
        ["machinehealthchecks", namespace] => (MACHINE, "MachineHealthCheck", namespace),
        ["machines", namespace] => (MACHINE, "Machine", namespace),
        ["mutatingwebhookconfigurations"] => (ADMISSION, "MutatingWebhookConfiguration", ""),
        ["node"] => ("v1", "Node", ""),
        ["pdbs", namespace] => ("policy/v1", "PodDisruptionBudget", namespace),
        ["persistentvolumes"] => ("v1", "PersistentVolume", ""),
        ["pod", namespace] => ("v1", "Pod", namespace),
        ["schedulers"] => (CONFIG, "Scheduler", ""),
        ["storage", "storageclasses"] => ("storage.k8s.io/v1", "StorageClass", ""),
        ["validatingwebhookconfigurations"] => (ADMISSION, "ValidatingWebhookConfiguration", ""),
        _ => return None,
    };
    Some(PathHint::of_kind(api_version, kind, namespace))
}

fn configuration_kind(stem: &str) -> Option<&'static str> {
    const KINDS: [&str; 9] = [
        "APIServer",
        "Authentication",
        "FeatureGate",
        "Image",
        "Infrastructure",
        "Ingress",
        "Network",
        "OAuth",
        "Proxy",
    ];
    if stem == "version" {
        Some("ClusterVersion")
    } else {
        KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(stem))
    }
}
