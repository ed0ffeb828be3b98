//! Services with more pods than are tried one by one.

use serde_json::{Value, json};

use super::{problems, report};

fn metadata(name: &str) -> Value {
    json!({"name": name, "namespace": "shop", "creationTimestamp": "2025-06-01T12:00:00Z"})
}

fn pod(name: &str, labels: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "Pod",
           "metadata": {"name": name, "namespace": "shop", "labels": labels},
           "spec": {"containers": [{"name": "main", "ports": [{"containerPort": 5432}]}]},
           "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}})
}

/// A policy shuts in the stable pods, of which there are a hundred. The last pod is on this track.
fn is_blocked(last_track: &str) -> bool {
    let stable = |n| pod(&format!("db-{n:03}"), json!({"app": "db", "track": "stable"}));
    let mut items: Vec<_> = (0..100).map(stable).collect();
    items.extend([
        pod("db-last", json!({"app": "db", "track": last_track})),
        json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata("db"),
               "spec": {"clusterIP": "172.30.0.9", "selector": {"app": "db"}, "ports": [{"port": 5432}]}}),
        json!({"apiVersion": "route.openshift.io/v1", "kind": "Route",
               "metadata": metadata("db"), "spec": {"to": {"name": "db"}}}),
        json!({"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy",
               "metadata": metadata("closed"),
               "spec": {"podSelector": {"matchLabels": {"track": "stable"}}, "policyTypes": ["Ingress"]}}),
    ]);
    let folder = tempfile::tempdir().unwrap();
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    std::fs::write(folder.path().join("all.json"), format!("{list:#}")).unwrap();
    std::fs::write(folder.path().join("timestamp"), "2025-06-02 12:00:00 +0000 UTC\n").unwrap();
    let report = report(&[folder.path()], &[]);
    problems(&report).iter().any(|problem| problem["subjects"][0]["kind"] == "NetworkPolicy")
}

#[test]
fn one_pod_that_can_be_reached_counts_behind_any_number_of_replicas() {
    assert!(is_blocked("stable"));
    assert!(!is_blocked("canary"));
}
