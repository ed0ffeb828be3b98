//! The model's account of the scheduler and the binder, and how young a fault may be.

use serde_json::{Value, json};

use super::{problems, report};
use crate::support::{data, mgtriage};

#[test]
fn pods_and_claims_get_the_answers_of_the_scheduler_and_the_binder() {
    let mut command = mgtriage();
    command.args(["rules", "test", "--rules"]).arg(data("model-rules"));
    command.assert().success().stdout(predicates::str::contains("2 rules"));
}

/// A dump without ReplicaSets, of a pod made at noon that selects a label which the node lacks.
fn diagnose_dump(gathered: Option<&str>) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let noon = "2025-06-01T12:00:00Z";
    let spec = json!({"nodeSelector": {"disk": "ssd"}, "containers": [{"name": "main"}]});
    let refused = "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.";
    let items = json!([
        {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "creationTimestamp": noon}},
        {"apiVersion": "apps/v1", "kind": "Deployment",
         "metadata": {"name": "web", "namespace": "shop", "creationTimestamp": noon},
         "spec": {"template": {"spec": spec}}},
        {"apiVersion": "v1", "kind": "Pod", "spec": spec,
         "metadata": {"name": "web-5d8f7-x", "namespace": "shop", "creationTimestamp": noon,
                      "labels": {"pod-template-hash": "5d8f7"},
                      "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web-5d8f7"}]},
         "status": {"phase": "Pending", "conditions": [
             {"type": "PodScheduled", "status": "False", "lastTransitionTime": noon, "message": refused}]}},
    ]);
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    std::fs::write(folder.path().join("all.json"), format!("{list:#}")).unwrap();
    if let Some(time) = gathered {
        std::fs::write(folder.path().join("timestamp"), format!("2025-06-01 {time} +0000 UTC\n"))
            .unwrap();
    }
    report(&[folder.path()], &[])
}

#[test]
fn what_waiting_cannot_fix_gets_one_minute() {
    assert!(problems(&diagnose_dump(Some("12:00:50"))).is_empty());
    let report = diagnose_dump(Some("12:01:10"));
    let first = problems(&report)[0];
    assert_eq!(first["subjects"][0]["kind"], "Deployment");
    assert!(first["remedy"].to_string().contains("/spec/template/spec/nodeSelector/disk"));
}

#[test]
fn a_fault_that_is_the_last_thing_written_is_not_taken_for_new() {
    assert_eq!(problems(&diagnose_dump(None))[0]["rule"], "generic.unschedulable");
}
