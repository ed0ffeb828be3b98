use super::*;

fn container(name: &str, previous: bool) -> Role<'static> {
    Role::container_log("shop", "web-1", name, previous)
}

#[test]
fn the_root_is_found_under_any_parents() {
    let tail = "namespaces/shop/core/pods.yaml";
    for root in [
        "",
        "mg/",
        "Case 1 (copy)/données/image/",
        "namespaces/",
        "config/nodes/",
        "namespaces/all/",
        "monitoring/",
    ] {
        let path = format!("{root}{tail}");
        let place = place(&path);
        assert_eq!(
            (place.root, place.role),
            (root, Role::Objects(PathHint::one("", "pods", "shop").list()))
        );
    }
}

#[test]
fn every_layout_names_a_containers_log() {
    for (path, role) in [
        ("namespaces/shop/pods/web-1/app/app/logs/current.log", container("app", false)),
        (
            "namespaces/shop/pods/web-1/app/app/logs/previous.insecure.log.gz",
            container("app", true),
        ),
        ("namespaces/shop/core/pods/web-1/app/logs/current.log", container("app", false)),
        ("config/pod/shop/logs/web-1/app_previous.log", container("app", true)),
        (
            "conditional/namespaces/shop/pods/web-1/containers/app/logs-previous/last-20-lines.log",
            container("app", true),
        ),
        ("cluster-resources/pods/logs/shop/web-1/app-previous.log", container("app", true)),
        ("pods/shop_web-1_app_previous.log.gz", container("app", true)),
        ("namespaces/shop/web-1/web-1.log", container("", false)),
    ] {
        assert_eq!(place(&format!("top/{path}")).role, role, "{path}");
    }
}

#[test]
fn a_rotated_log_is_one_log_whether_gzipped_or_not() {
    let plain = "namespaces/shop/pods/web-1/app/app/logs/rotated/0.log.20240102-030405";
    assert!(matches!(place(plain).role, Role::Log(LogSource::Container { rotated: Some(_), .. })));
    assert_eq!(place(plain).role, place(&format!("{plain}.gz")).role);
}

#[test]
fn host_logs_know_their_unit_and_node() {
    for (path, unit, node) in [
        ("host_service_logs/masters/crio_service.log", "crio", None),
        ("nodes/worker-0/worker-0_logs_kubelet.gz", "kubelet", Some("worker-0")),
        ("nodes/worker-0/dmesg", "dmesg", Some("worker-0")),
        ("nodes/worker-0/journal.gz", "journal", Some("worker-0")),
        ("config/node/logs/worker-0.log", "kubelet", Some("worker-0")),
    ] {
        assert_eq!(place(path).role, Role::host_log(unit, node), "{path}");
    }
}

#[test]
fn archives_that_a_gather_made_are_payload_and_others_may_be_wrappers() {
    for path in [
        "image/insights-data/insights-operator/insights-2024-01-02-030405.tar.gz",
        "image/insights-data/unpacked/config/version.json",
        "image/nodes/worker-0/sysinfo.tgz",
        "image/network_logs/ovnk_database_store.tar.gz",
        "image/hypershift-dump.tar.gz",
        "artifacts/metrics/prometheus.tar.gz",
    ] {
        assert_eq!(place(path).role, Role::Unused, "{path}");
    }
    for path in [
        "must-gather.tar.gz",
        "case/insights-2024-01-02-030405.tar.gz",
        "nodes/pods.yaml",
        "config/app.json",
    ] {
        assert_eq!(place(path).role, Role::Loose, "{path}");
    }
}

#[test]
fn a_name_inside_a_bundle_is_not_taken_for_another_layouts() {
    let key = Data::ConfigMapKey { namespace: "openshift-config", name: "info", key: "version" };
    assert_eq!(place("config/configmaps/openshift-config/info/version").role, Role::Data(key));
    assert_eq!(
        place("namespaces/monitoring/monitoring.yaml").role,
        Role::InspectedNamespace("monitoring")
    );
    assert_eq!(place("monitoring/prometheus/logs.txt").role, Role::PodLogs);
}

#[test]
fn plurals_follow_english() {
    for (resource, kind) in [
        ("pods", "Pod"),
        ("endpoints", "Endpoints"),
        ("ingresses", "Ingress"),
        ("proxies", "Proxy"),
        ("Pod", "Pod"),
    ] {
        assert!(PathHint::names(resource, kind), "{resource}");
    }
    for (resource, kind) in
        [("podtemplates", "Pod"), ("machines", "MachineSet"), ("é", "P"), ("", "Pod")]
    {
        assert!(!PathHint::names(resource, kind), "{resource}");
    }
}
