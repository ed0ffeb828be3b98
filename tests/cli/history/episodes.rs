//! Each mechanism of an outage gives one episode, with its cause first.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Gather, at, pod_spec, written};

const REFUSED: &str = "ERROR Get \"http://cart.shop.svc:8080/items\": dial tcp cart.shop.svc:8080: connect: connection refused";

fn shop() -> Gather {
    let mut gather = Gather::new();
    let ready = json!({"status": {"conditions": [{"type": "Ready", "status": "True"}]}});
    gather.object("v1 Node worker-0", ready).application("shop/web").application("shop/cart");
    gather
}

/// Such as `reboot on worker-0 (unready on web)`.
fn outline(finding: &Value) -> String {
    let effects = finding["effects"].as_array().unwrap().iter().map(outline).join(", ");
    let kind = finding["rule"].as_str().unwrap().trim_start_matches("earlier.");
    let own = format!("{kind} on {}", finding["subjects"][0]["name"].as_str().unwrap());
    if effects.is_empty() { own } else { format!("{own} ({effects})") }
}

#[track_caller]
fn assert_episodes(gather: &Gather, expected: &[&str]) -> Value {
    let earlier = gather.json(&[])["earlier"].take();
    assert_eq!(earlier.as_array().unwrap().iter().map(outline).collect_vec(), expected);
    earlier[0].clone()
}

#[track_caller]
fn assert_says(episode: &Value, words: &str) {
    assert!(episode["summary"].as_str().unwrap().contains(words), "{}", episode["summary"]);
}

#[test]
fn a_scale_to_zero_explains_its_callers() {
    let mut gather = shop();
    gather
        .event(
            "14:10",
            "Normal ScalingReplicaSet Deployment shop/cart",
            "Scaled down replica set cart-a1 to 0 from 1",
        )
        .event(
            "14:20",
            "Normal ScalingReplicaSet Deployment shop/cart",
            "Scaled up replica set cart-a1 from 0 to 1",
        )
        .log("shop/web-a1-x/app/current", 10..20, REFUSED)
        .log("shop/web-a1-x/app/current", 58..59, "served");
    let episode = assert_episodes(&gather, &["scaled-to-zero on cart (calls-failed on cart)"]);
    assert_eq!([&episode["since"], &episode["until"]], [&json!(at("14:10")), &json!(at("14:20"))]);
}

#[test]
fn a_rollout_is_no_scale_to_zero() {
    let mut gather = shop();
    let scaled = "Normal ScalingReplicaSet Deployment shop/cart";
    gather
        .event("14:10", scaled, "Scaled up replica set cart-b2 to 1")
        .event("14:11", scaled, "Scaled down replica set cart-a1 to 0 from 1")
        .event("14:20", scaled, "Scaled up replica set cart-a1 to 1 from 0");
    assert_episodes(&gather, &[]);
}

#[test]
fn a_rollback_shows_what_the_bad_version_changed() {
    let mut gather = shop();
    let metadata = json!({
        "creationTimestamp": at("14:10"), "annotations": {"deployment.kubernetes.io/revision": "2"},
        "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "api"}],
    });
    let undone = json!({"managedFields": written("kubectl-rollout", "14:18", json!({"f:spec": {"f:template": {}}}))});
    let progressed = json!({"conditions": [{"type": "Progressing", "status": "True", "lastUpdateTime": at("14:19")}]});
    let mut first = metadata.clone();
    first["creationTimestamp"] = json!(at("09:00"));
    first["annotations"] = json!({"deployment.kubernetes.io/revision": "3", "deployment.kubernetes.io/revision-history": "1"});
    gather
        .object("apps/v1 Deployment shop/api", json!({"metadata": undone, "spec": {"replicas": 0}, "status": progressed}))
        .object("apps/v1 ReplicaSet shop/api-a1", json!({"metadata": first, "spec": {"replicas": 0, "template": {"spec": pod_spec("1")}}}))
        .object("apps/v1 ReplicaSet shop/api-b2", json!({"metadata": metadata, "spec": {"replicas": 0, "template": {"spec": pod_spec("2")}}}))
        .event("14:11-14:17 x20", "Warning BackOff Pod shop/api-b2-gone", "Back-off restarting failed container app");
    let episode = assert_episodes(&gather, &["rolled-back on api (crash on api)"]);
    assert_says(&episode, "spec.containers[app].image: app:1 → app:2");
    assert_says(&episode, "was rolled back to api-a1, by kubectl-rollout");
}

#[test]
fn a_node_that_was_down_explains_its_pods() {
    let mut gather = shop();
    gather
        .event(
            "14:10",
            "Normal NodeNotReady Node worker-0",
            "Node worker-0 status is now: NodeNotReady",
        )
        .event(
            "14:15",
            "Warning Rebooted Node worker-0",
            "Node worker-0 has been rebooted, boot id: 1f",
        )
        .event("14:16", "Normal NodeReady Node worker-0", "Node worker-0 status is now: NodeReady")
        .event(
            "14:15-14:18 x9",
            "Warning Unhealthy Pod shop/web-a1-x",
            "Readiness probe failed: 503",
        );
    let episode = assert_episodes(&gather, &["reboot on worker-0 (unready on web)"]);
    assert_eq!((&episode["severity"], &episode["confidence"]), (&json!("error"), &json!("likely")));
}

#[test]
fn a_crash_of_a_webhook_explains_the_refusals() {
    let mut gather = shop();
    let hooks = json!({"webhooks": [{"name": "check.example.com", "clientConfig": {"service": {"namespace": "policy", "name": "gate"}}}]});
    gather
        .application("policy/gate")
        .object("admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration checks", hooks)
        .event(
            "14:11-14:19 x14",
            "Warning FailedCreate ReplicaSet shop/web-a1",
            "Error creating: failed calling webhook \"check.example.com\": no endpoints",
        );
    assert_episodes(&gather, &["webhook on checks"]);
    gather.event(
        "14:10-14:18 x30",
        "Warning BackOff Pod policy/gate-a1-x",
        "Back-off restarting failed container app",
    );
    assert_episodes(&gather, &["crash on gate (webhook on checks)"]);
}

#[test]
fn the_edit_that_ended_an_outage_names_its_cause() {
    let mut gather = shop();
    gather.event(
        "14:10-14:20 x30",
        "Warning Unhealthy Pod shop/web-a1-x",
        "Readiness probe failed: 500",
    );
    assert_eq!(assert_episodes(&gather, &["unready on web"])["confidence"], "possible");
    let edit = json!({"metadata": {"managedFields": written("kubectl-edit", "14:19", json!({"f:data": {"f:url": {}}}))}});
    gather
        .object("v1 ConfigMap shop/settings", edit.clone())
        .object("v1 ConfigMap shop/unused", edit);
    let episode = assert_episodes(&gather, &["unready on settings"]);
    assert_says(
        &episode,
        "It ended 60s after ConfigMap shop/settings was written: data.url, by kubectl-edit",
    );
}

#[test]
fn a_deleted_secret_and_a_registry_outage_stay_two() {
    let mut gather = shop();
    let pull = "Failed to pull image \"quay.example/cart:1\": pinging container registry: 503 Service Unavailable";
    gather
        .event(
            "14:10-14:20 x9",
            "Warning FailedMount Pod shop/web-a1-gone",
            "MountVolume.SetUp failed: secret \"tls\" not found",
        )
        .event("14:12-14:19 x5", "Warning Failed Pod shop/cart-a1-x", pull);
    assert_episodes(&gather, &["registry on cart", "missing-config on tls"]);
    let second = gather.json(&["--since", "14:19:30", "--until", "14:30"]);
    assert_eq!(
        second["earlier"].as_array().unwrap().iter().map(outline).collect_vec(),
        ["missing-config on tls"]
    );
}

#[test]
fn a_policy_counts_only_when_traffic_failed_meanwhile() {
    let mut gather = shop();
    let plugin = "openshift-ovn-kubernetes/ovnkube-node-x/ovnkube-controller/current";
    gather.log(plugin, 10..11, "Adding network policy shop/deny-all for network default");
    gather.log(plugin, 20..21, "Deleting network policy shop/deny-all");
    assert_episodes(&gather, &[]);
    gather.log(
        "shop/web-a1-x/app/current",
        10..20,
        &REFUSED.replace("connect: connection refused", "i/o timeout"),
    );
    assert_episodes(&gather, &["policy on deny-all (calls-failed on cart)"]);
}

#[test]
fn a_slow_disk_explains_the_api_and_each_burst_is_its_own() {
    let mut gather = shop();
    let (member, stall) = (
        "openshift-etcd/etcd-m0/etcd/current",
        r#"{"level":"warn","msg":"slow fdatasync","took":"4s"}"#,
    );
    gather.log(member, 1..3, stall).log(member, 20..25, stall).log(member, 58..59, "compacted");
    gather.log(
        "openshift-apiserver/apiserver-x/api/current",
        20..25,
        "E0304 etcdserver: request timed out",
    );
    let ready = json!({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}});
    gather.object("v1 Pod openshift-etcd/etcd-m0", ready);
    assert_episodes(
        &gather,
        &["etcd-disk on etcd-m0 (api-timeouts on apiserver-x)", "etcd-disk on etcd-m0"],
    );
}

#[test]
fn several_workloads_on_one_node_point_at_it() {
    let mut gather = shop();
    gather.object("v1 Node worker-1", json!({})).application("shop/db");
    for name in ["web", "cart", "db"] {
        gather.event(
            "14:10-14:15 x9",
            &format!("Warning Unhealthy Pod shop/{name}-a1-x"),
            "Liveness probe failed",
        );
    }
    let earlier = gather.json(&[])["earlier"].take();
    assert!(
        outline(&earlier[0]).starts_with("node-pods on worker-0 (") && earlier[1].is_null(),
        "{earlier}"
    );
}

#[test]
fn a_target_that_fails_explains_the_probes_of_its_callers() {
    let mut gather = shop();
    gather.log("shop/web-a1-x/app/current", 10..20, REFUSED).event(
        "14:10-14:20 x30",
        "Warning Unhealthy Pod shop/web-a1-x",
        "Readiness probe failed: 500",
    );
    assert_episodes(&gather, &["calls-failed on cart (unready on web)"]);
}

#[test]
fn a_node_that_is_still_down_is_no_episode() {
    let mut gather = Gather::new();
    let lost = json!([{"type": "Ready", "status": "Unknown", "lastTransitionTime": at("14:10")}]);
    gather.object("v1 Node worker-0", json!({"status": {"conditions": lost}})).event(
        "14:10",
        "Normal NodeNotReady Node worker-0",
        "Node worker-0 status is now: NodeNotReady",
    );
    assert_episodes(&gather, &[]);
}

#[test]
fn a_preemption_names_the_pod_that_took_the_room() {
    let mut gather = shop();
    gather.object("v1 Pod batch/report", json!({"metadata": {"uid": "1f-2e"}})).event(
        "14:10",
        "Normal Preempted Pod shop/web-a1-gone",
        "Preempted by pod 1f-2e on node worker-0",
    );
    assert_episodes(&gather, &["preempted on report"]);
}

#[test]
fn what_still_goes_on_or_was_brief_is_no_episode() {
    let mut gather = shop();
    gather
        .event(
            "14:10-14:59 x90",
            "Warning Unhealthy Pod shop/web-a1-x",
            "Readiness probe failed: 500",
        )
        .event(
            "14:10:00-14:10:30 x4",
            "Warning Unhealthy Pod shop/cart-a1-x",
            "Readiness probe failed: 500",
        );
    assert_episodes(&gather, &[]);
}

#[test]
fn every_format_names_an_episode_and_none_fails_the_run() {
    let mut gather = shop();
    gather.event(
        "14:10",
        "Warning Rebooted Node worker-0",
        "Node worker-0 has been <b>rebooted</b>",
    );
    let slow = r#"{"msg":"apply request took too long","took":"1.5s"}"#;
    gather.log("openshift-etcd/etcd-m0/etcd/current", 30..31, slow);
    for format in ["text", "markdown", "html"] {
        assert!(
            gather.report(&["--format", format]).contains("14:10 UTC: A node was down"),
            "{format}"
        );
        assert!(
            gather
                .report(&["--format", format, "--since", "14:05"])
                .contains("1 outage that is over"),
            "{format}"
        );
    }
    let page = gather.report(&["--format", "html"]);
    assert!(
        page.contains("class=\"episode over\"")
            && page.contains("that took 1 to 2 s")
            && !page.contains("<b>")
    );
    crate::support::mgtriage()
        .arg(gather.folder.path())
        .args(["--fail-on", "error"])
        .assert()
        .success();
}

#[test]
fn audit_logs_name_who_deleted_what_was_missing() {
    let mut gather = shop();
    gather.event(
        "14:10-14:20 x9",
        "Warning FailedMount Pod shop/web-a1-x",
        "secret \"tls\" not found",
    );
    let time = at("14:09").replace('Z', ".000000Z");
    let request = json!({
        "kind": "Event", "apiVersion": "audit.k8s.io/v1", "auditID": "1", "stage": "ResponseComplete", "verb": "delete",
        "requestURI": "/api/v1/namespaces/shop/secrets/tls", "user": {"username": "developer"}, "userAgent": "oc/4.18",
        "objectRef": {"resource": "secrets", "namespace": "shop", "name": "tls", "apiVersion": "v1"},
        "responseStatus": {"code": 200}, "requestReceivedTimestamp": time, "stageTimestamp": time,
    });
    gather.append("audit_logs/kube-apiserver/master-0-audit.log", &format!("{request}\n"));
    assert_eq!(
        assert_episodes(&gather, &["missing-config on tls"])["changes"][0]["user"],
        "developer"
    );
}
