//! `changes`, the last writers, and what a finding says changed before it.

use serde_json::{Value, json};

use super::{Gather, at, pod_spec, written};

/// An operator's upgrade and an application's rollout, whose new pod crashes.
fn upgraded() -> Gather {
    let mut gather = Gather::new();
    let csv = |spec| json!({"install": {"spec": {"deployments": [{"name": "manager", "spec": {"template": {"spec": spec}}}]}}});
    let mut newer =
        json!({"metadata": {"creationTimestamp": at("14:05")}, "spec": csv(pod_spec("2"))});
    newer["spec"]["replaces"] = json!("db.v1");
    gather.object(
        "operators.coreos.com/v1alpha1 ClusterServiceVersion db/db.v1",
        json!({"spec": csv(pod_spec("1"))}),
    );
    gather.object("operators.coreos.com/v1alpha1 ClusterServiceVersion db/db.v2", newer);

    let edit = written("helm", "14:30", json!({"f:spec": {"f:template": {}}}));
    gather.object("apps/v1 Deployment shop/web", json!({"metadata": {"managedFields": edit}}));
    for (name, created, password) in
        [("a1", "09:00", "first-hunter2"), ("b2", "14:30", "second-hunter2")]
    {
        let mut spec = pod_spec(name);
        spec["containers"][0]["env"] = json!([{"name": "DB_PASSWORD", "value": password}]);
        let owner = json!([{"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}]);
        let metadata = json!({"creationTimestamp": at(created), "ownerReferences": owner});
        gather.object(
            &format!("apps/v1 ReplicaSet shop/web-{name}"),
            json!({"metadata": metadata, "spec": {"template": {"spec": spec}}}),
        );
    }
    let crashing = json!({
        "metadata": {"creationTimestamp": at("14:30"), "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web-b2"}]},
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": at("14:31")}],
            "containerStatuses": [{
                "name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
                "lastState": {"terminated": {"exitCode": 1, "finishedAt": at("14:58")}},
            }],
        },
    });
    gather.object("v1 Pod shop/web-b2-x", crashing);
    gather
}

#[test]
fn outside_edits_come_first_with_their_differences_and_no_credential() {
    let (out, _) = upgraded().run(&["changes", "--since", "14:00", "-o", "json"]);
    let changes: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        [&changes[0]["by"], &changes[0]["actor"], &changes[0]["type"]],
        ["helm", "tool", "rollout"]
    );
    assert_eq!(changes[0]["differences"].as_array().unwrap().len(), 2);
    assert!(out.contains("app:a1 → app:b2") && !out.contains("hunter2"), "{out}");
    assert_eq!(
        changes[1]["differences"][0],
        "deployments[manager].spec.template.spec.containers[app].image: app:1 → app:2"
    );
}

#[test]
fn a_finding_shows_the_change_before_its_onset() {
    let gather = upgraded();
    let report = gather.json(&[]);
    let mut about_web = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["subjects"][0]["name"] == "web");
    assert_eq!(about_web.next().unwrap()["changes"][0]["what"], "rolled out web-b2");
    assert!(gather.report(&[]).contains("Changed"));
}

#[test]
fn describe_shows_the_last_writers() {
    let (out, _) = upgraded().run(&["describe", "deployment/web", "-n", "shop"]);
    let row = out.split_once("Last writers:\n").unwrap().1.lines().nth(1).unwrap();
    assert!(row.split_whitespace().eq([&*at("14:30"), "helm", "tool", "spec.template"]), "{row}");
}
