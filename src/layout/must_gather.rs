//! What the default must-gather image adds to the inspect tree.

use super::{Data, Layout, Role, Whole, document_stem};

pub(crate) static LAYOUT: Layout = Layout {
    name: "must-gather",
    role,
    // Product images write several of the other files too, and collect far less.
    proves: |path| matches!(path, ["etcd_info" | "host_service_logs", ..]),
    product: Some("openshift/must-gather"),
    whole: WHOLE,
    ..Layout::BASE
};

const WHOLE: &[Whole] = &[
    Whole::kinds("", &["Node", "PersistentVolume"]),
    Whole::kinds(
        "admissionregistration.k8s.io",
        &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"],
    ),
    Whole::kinds("apiextensions.k8s.io", &["CustomResourceDefinition"]),
    Whole { since: 12, ..Whole::kinds("apiregistration.k8s.io", &["APIService"]) },
    Whole::kinds("apiserver.openshift.io", &["APIRequestCount"]),
    Whole::kinds("certificates.k8s.io", &["CertificateSigningRequest"]),
    Whole::kinds("config.openshift.io", &[]),
    Whole::kinds("imageregistry.operator.openshift.io", &[]),
    Whole { namespace: "openshift-machine-api", ..Whole::kinds("machine.openshift.io", &[]) },
    Whole::kinds("machineconfiguration.openshift.io", &[]),
    Whole { since: 21, ..Whole::kinds("olm.operatorframework.io", &[]) },
    Whole::kinds("operator.openshift.io", &[]),
    Whole {
        witness: Some("OperatorGroup"),
        since: 6,
        ..Whole::kinds(
            "operators.coreos.com",
            &[
                "CatalogSource",
                "ClusterServiceVersion",
                "InstallPlan",
                "OLMConfig",
                "Operator",
                "OperatorCondition",
                "OperatorGroup",
                "Subscription",
            ],
        )
    },
    Whole {
        namespace: "openshift-marketplace",
        ..Whole::kinds("operators.coreos.com", &["CatalogSource"])
    },
    Whole::kinds("security.openshift.io", &["SecurityContextConstraints"]),
    Whole::kinds("snapshot.storage.k8s.io", &["VolumeSnapshotClass", "VolumeSnapshotContent"]),
    Whole::kinds("storage.k8s.io", &["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"]),
];

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    Some(match *path {
        ["version"] => Role::Data(Data::ImageVersion),
        ["must-gather.logs" | "gather.logs"] => Role::Data(Data::GatherLog),

        ["etcd_info", "member_list.json"] => Role::Data(Data::EtcdMembers),
        ["etcd_info", "endpoint_status.json"] => Role::Data(Data::EtcdStatus),
        ["etcd_info", "endpoint_health.json"] => Role::Data(Data::EtcdHealth),
        ["etcd_info", "alarm_list.json"] => Role::Data(Data::EtcdAlarms),
        ["etcd_info", "object_count.json"] => Role::Data(Data::EtcdObjectCounts),

        ["monitoring", "alerts.json"] | ["monitoring", "prometheus", "rules.json"] => {
            Role::Data(Data::PrometheusRules)
        }
        ["monitoring", "prometheus", _, "active-targets.json"] => Role::Data(Data::ScrapeTargets),
        ["monitoring", "prometheus" | "alertmanager", .., name] if name.ends_with(".json") => {
            Role::Unused
        }
        ["monitoring", .., name] if name.ends_with(".stderr") || name.ends_with(".openmetrics") => {
            Role::Unused
        }

        ["host_service_logs", "windows", "log_files", component, ..] => {
            Role::host_log(&format!("windows-{component}"), None)
        }
        ["host_service_logs", _, name] => Role::host_log(name.strip_suffix("_service.log")?, None),
        ["static-pods", pod, name] => static_pod_log(pod, name).unwrap_or(Role::Unused),
        ["machine_config_termination_logs", node, _, ..] => {
            Role::host_log("machine-config-daemon-previous", Some(node))
        }
        // The SR-IOV script saves these from the host of each config daemon. Its `dmesg` is `journalctl -k`.
        ["namespaces", _, "pods", _, "dmesg"] => Role::host_log("dmesg", None),
        ["namespaces", namespace, "pods", pod, name @ "multus-log"]
        | ["namespaces", namespace, "pods", pod, "frr", "frr", "logs", name @ "dump_frr"] => {
            Role::container_log(namespace, pod, name, false)
        }
        ["audit_logs", server @ "monitoring", pod, _] => Role::Audit { server, node: pod },
        ["audit_logs", server, name] => match name.rsplit_once("-audit") {
            Some((node, _)) => Role::Audit { server, node },
            None => static_pod_log(server, name).unwrap_or(Role::Unused),
        },
        ["nodes", "debug"] => Role::Unused,
        ["nodes", node, "dmesg"] => Role::host_log("dmesg", Some(node)),
        ["nodes", node, name] if name.ends_with("_logs_kubelet") => {
            Role::host_log("kubelet", Some(node))
        }
        [
            "nodes",
            _,
            "sysinfo.tgz"
            | "sysinfo.log"
            | "cpu_affinities.json"
            | "irq_affinities.json"
            | "podresources.json"
            | "pods_info.json",
        ] => Role::Unused,

        ["web_hooks" | "pod_network_connectivity_check", name] => {
            document_stem(name).map(|_| Role::CommandOutput)?
        }
        // The Insights archives here are from earlier days: history, which must not pass for current state.
        ["insights-data", _, ..] => Role::Unused,
        [
            "audit_logs" | "network_logs" | "ingress_controllers" | "machine_config_ondisk",
            _,
            ..,
        ] => Role::Unused,
        _ => return None,
    })
}

/// `<node>-termination.log` or `<node>-startup<anything>.log`
fn static_pod_log<'a>(pod: &str, name: &str) -> Option<Role<'a>> {
    ["termination", "startup"].into_iter().find_map(|phase| {
        let (node, _) = name.strip_suffix(".log")?.rsplit_once(&format!("-{phase}"))?;
        Some(Role::host_log(&format!("{pod}-{phase}"), Some(node)))
    })
}
