//! What today's gathers write: files beside pods, hosted clusters, and clusters without an id.

use serde_json::{Value, json};

use super::{Desk, Unpacked, analyze, list, object, refusal, report, warnings};
use crate::support::mgtriage;

fn node(name: &str, uid: &str, ready: &str) -> Value {
    let status = json!({"conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": "2026-09-01T06:00:00Z"}]});
    object("v1", "Node", name, json!({"metadata": {"uid": uid}, "status": status}))
}

#[test]
fn files_beside_a_pod_are_no_damage_and_are_listed_as_not_read() {
    let bundle = Unpacked::sample("healthy");
    bundle.write("istio/namespaces/shop/pods/web-1/config_dump_proxy.json", r#"{"configs": []}"#);
    bundle.write("namespaces/sriov/pods/daemon-1/sno-initial-node-state.json", r#"{"spec": {}}"#);
    bundle.write("network_logs/cluster_scale", "pods amount: 3\n");
    let report = bundle.report(&["--update-to", "4.5.20"]);
    assert_eq!((warnings(&report), &report["update"]["verdict"]), (vec![], &json!("go")));
    let unread = report["read"]["unread"].as_array().unwrap();
    assert!(unread.contains(&json!({"folder": "network_logs/", "files": 1})), "{unread:?}");
    let coverage = mgtriage().arg(&bundle.root).arg("--coverage").assert().success();
    coverage.stdout(predicates::str::contains("namespaces/*/pods/: "));
}

#[test]
fn the_logs_that_scripts_add_are_read() {
    let bundle = Unpacked::sample("healthy");
    let read = || bundle.report(&[])["read"]["log_bytes"].as_u64().unwrap();
    let line = "Nov 12 11:00:00 worker-0 kernel: a line\n";
    let before = read();
    let paths = [
        "static-pods/kube-apiserver/master-0-startup.log",
        "machine_config_termination_logs/worker-0/previous-logs/pod/machine-config-daemon/0.log",
        "namespaces/sriov/pods/daemon-1/dmesg",
        "namespaces/sriov/pods/daemon-1/multus-log",
        "namespaces/openshift-frr-k8s/pods/frr-k8s-1/frr/frr/logs/dump_frr",
    ];
    paths.iter().for_each(|path| bundle.write(path, line));
    assert_eq!(read() - before, (line.len() * paths.len()) as u64);
}

#[test]
fn a_hosted_cluster_is_read_with_its_control_plane_and_without_the_management_cluster() {
    let desk = Desk::new();
    let put = |path: &str, object: Value| desk.put(path, object.to_string().as_bytes());
    let crashing = json!({
        "spec": {"nodeName": "host", "containers": [{"name": "ensure-dns"}]},
        "status": {"phase": "Running", "containerStatuses": [{
            "name": "ensure-dns", "ready": false, "restartCount": 40,
            "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"exitCode": 2, "finishedAt": "2026-09-01T09:58:00Z"}},
        }]},
    });
    desk.put("timestamp", "2026-09-01 10:00:00 +0000 UTC\n".repeat(2).as_bytes());
    put("cluster-scoped-resources/core/nodes/host.yaml", node("host", "1", "True"));
    put("cluster-scoped-resources/core/nodes/other.yaml", node("other", "2", "Unknown"));
    put(
        "namespaces/clusters-g/core/pods/etcd-0.yaml",
        object("v1", "Pod", "clusters-g/etcd-0", crashing),
    );
    desk.put(
        "namespaces/clusters-g/core/pods/logs/etcd-0-ensure-dns-previous.log",
        b"panic: freepages\n",
    );
    put(
        "hostedcluster-g/cluster-scoped-resources/core/nodes/guest.yaml",
        node("guest", "3", "True"),
    );
    desk.put("hostedcluster-g/worker.nodes.log", b"Sep 01 09:00:00 guest crio[1]: started\n");

    let guest = report(&mut analyze(&desk.path("")));
    let findings = guest["findings"].to_string();
    assert!(findings.contains("freepages") && !findings.contains("other.yaml"), "{findings}");
    assert_eq!(guest["cluster"]["nodes"], "1 node");
    assert!(guest["set_aside"].to_string().contains("--cluster management"));
    let management = report(analyze(&desk.path("")).args(["--cluster", "management"]));
    assert_eq!(management["cluster"]["nodes"], "2 nodes");
    let home = Desk::new();
    let journal = mgtriage()
        .env("XDG_CACHE_HOME", home.path("cache"))
        .args(["node-logs", "guest", "--bundle"])
        .arg(desk.path(""))
        .assert();
    journal.success().stdout(predicates::str::contains("started"));
}

#[test]
fn clusters_without_ids_are_told_apart_by_their_nodes_or_uids() {
    let both = |path: &str, [east, west]: [Vec<Value>; 2]| {
        let desk = Desk::new();
        desk.put(&format!("east/{path}"), list(&east).as_bytes());
        desk.put(&format!("west/{path}"), list(&west).as_bytes());
        desk
    };
    let nodes = |names: [&str; 2], uid: &str| {
        names.map(|name| node(name, &format!("{uid}{name}"), "True")).to_vec()
    };

    let other_nodes = both(
        "cluster-scoped-resources/core/nodes.yaml",
        [nodes(["a", "b"], ""), nodes(["c", "d"], "")],
    );
    assert!(refusal(&mut analyze(&other_nodes.path(""))).ends_with("--cluster: east, west\n"));
    assert_eq!(
        report(analyze(&other_nodes.path("")).args(["--cluster", "west"]))["cluster"]["nodes"],
        "2 nodes"
    );

    let other_uids = both("nodes.json", [nodes(["a", "b"], "1"), nodes(["a", "b"], "2")]);
    assert!(refusal(&mut analyze(&other_uids.path(""))).contains("2 clusters"));

    let two_selections = both("nodes.json", [nodes(["a", "b"], ""), nodes(["c", "d"], "")]);
    assert_eq!(report(&mut analyze(&two_selections.path("")))["cluster"]["nodes"], "4 nodes");
}

#[test]
fn a_list_that_must_gather_clean_dropped_was_not_collected() {
    let bundle = Unpacked::sample("healthy");
    let secrets = || {
        mgtriage()
            .args(["get", "secrets", "-n", "default", "--bundle"])
            .arg(bundle.root.join(".."))
            .assert()
    };
    secrets().success();
    bundle.write("../watermark.txt", "cleaned");
    secrets().code(2);
}
