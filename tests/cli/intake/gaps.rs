//! No verdict from data that is not there.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Desk, Unpacked, analyze, list, object, report};
use crate::support::{mgtriage, sample};

const UPDATE: [&str; 2] = ["--update-to", "4.5.20"];
const DNS: &str = "cluster-scoped-resources/config.openshift.io/clusteroperators/dns.yaml";
const NODE: &str = "cluster-scoped-resources/core/nodes/worker-1.ocp.example.com.yaml";
const POOL: &str =
    "cluster-scoped-resources/machineconfiguration.openshift.io/machineconfigpools/worker.yaml";
const VERSION: &str = "cluster-scoped-resources/config.openshift.io/clusterversions.yaml";

fn has_problem(report: &Value) -> bool {
    report["findings"].as_array().unwrap().iter().any(|finding| finding["severity"] != "info")
}

fn is_all_clear(report: &Value) -> bool {
    !has_problem(report) && report["reservation"].is_null()
}

fn degrade_dns(bundle: &Unpacked) {
    bundle.replace(DNS, "\"False\"\n    type: Degraded", "\"True\"\n    type: Degraded");
}

fn stdout(command: &mut assert_cmd::Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn each_loss_is_named() {
    for (path, is_emptied, named) in [
        (DNS, true, "ClusterOperator data (dns.yaml is empty)"),
        (DNS, false, "the cluster operator dns"),
        (NODE, false, "1 of the 6 nodes that the machine config pools count"),
        (POOL, false, "the machine config pools that its nodes name (worker)"),
        (VERSION, false, "the ClusterVersion"),
    ] {
        let bundle = Unpacked::sample("healthy");
        if is_emptied {
            bundle.write(path, "")
        } else {
            bundle.remove(path)
        }
        let report = bundle.report(&UPDATE);
        assert!(report["reservation"].as_str().unwrap().contains(named), "{report:#}");
        assert!(report["unchecked"].to_string().contains(named));
        assert_eq!(report["update"]["verdict"], "wait");
        assert!(!report["fine"].to_string().contains("5/5 nodes"));
    }
}

#[test]
fn a_broken_bundle_never_passes_whatever_it_loses() {
    let planted: [(&str, &str, &str); 3] = [
        (DNS, "\"False\"\n    type: Degraded", "\"True\"\n    type: Degraded"),
        (NODE, "\"True\"\n    type: Ready", "\"Unknown\"\n    type: Ready"),
        (POOL, "\"False\"\n    type: Degraded", "\"True\"\n    type: Degraded"),
    ];
    let planted = planted.map(|(path, old, new)| {
        let bundle = Unpacked::sample("healthy");
        bundle.replace(path, old, new);
        (bundle, vec![path.to_owned()])
    });
    let samples = [
        "catalog-crash",
        "expired-kubelet-certs",
        "probe-drift",
        "skiprange-miss",
        "stored-version",
    ];
    let samples = samples.map(|name| (Unpacked::sample(name), Vec::new()));
    let mut random = fastrand::Rng::with_seed(11);
    for (bundle, mut telling) in planted.into_iter().chain(samples) {
        let whole = bundle.report(&[]);
        assert!(!is_all_clear(&whole));
        let version = whole["cluster"]["version"].as_str().unwrap();
        let (minor, _) = version.rsplit_once('.').unwrap();
        let update = ["--update-to", &format!("{minor}.99")];
        let was_go = bundle.report(&update)["update"]["verdict"] == "go";
        let files = walkdir::WalkDir::new(&bundle.root).sort_by_file_name().into_iter().flatten();
        let files = files.filter(|entry| entry.file_type().is_file()).map(|entry| {
            entry.path().strip_prefix(&bundle.root).unwrap().to_str().unwrap().replace('\\', "/")
        });
        let (files, cited) = (files.collect_vec(), whole["findings"].to_string());
        telling.extend(files.iter().filter(|file| cited.contains(*file)).cloned());
        for _ in 0..4 {
            let others = files.iter().filter(|_| random.usize(..50) == 0).collect_vec();
            let victims = telling.iter().chain(others).unique();
            let originals = victims.map(|path| (path, bundle.read(path))).collect_vec();
            for (path, text) in &originals {
                let lines = text.split_inclusive('\n').collect_vec();
                match random.u8(..4) {
                    0 => bundle.remove(path),
                    1 => bundle.write(path, ""),
                    2 => bundle.write(path, &text.as_bytes()[..random.usize(..=text.len())]),
                    _ => bundle.write(path, lines[..random.usize(..=lines.len())].concat()),
                }
            }
            let report = bundle.report(&update);
            let harmed = originals.iter().map(|(path, _)| path).collect_vec();
            assert!(!is_all_clear(&report), "{harmed:#?}");
            assert!(was_go || report["update"]["verdict"] != "go", "{harmed:#?}");
            originals.iter().for_each(|(path, text)| bundle.write(path, text));
        }
    }
}

#[test]
fn an_inspect_of_one_node_does_not_show_that_etcds_other_nodes_are_gone() {
    let members = (0..3).map(|n| json!({"ID": n + 1, "name": format!("master-{n}")})).collect_vec();
    let ready = json!({"status": {"conditions": [{"type": "Ready", "status": "True"}]}});
    for inspect in ["inspect", "mg"] {
        let desk = Desk::new();
        desk.put(
            "mg/etcd_info/member_list.json",
            json!({"members": members}).to_string().as_bytes(),
        );
        desk.put(
            &format!("{inspect}/cluster-scoped-resources/core/nodes/master-0.yaml"),
            object("v1", "Node", "master-0", ready.clone()).to_string().as_bytes(),
        );
        let report = report(&mut analyze(&desk.path("")));
        assert!(!has_problem(&report) && !is_all_clear(&report), "{report:#}");
    }
}

#[test]
fn a_stray_csv_or_a_failed_request_does_not_show_that_olm_was_gathered() {
    let bundle = Unpacked::sample("healthy");
    bundle.write(
        "gather.logs",
        "Error from server (Timeout): the server was unable to return a response in the time allotted, but may \
         still be processing the request (get subscriptions.operators.coreos.com)\n",
    );
    assert!(bundle.report(&UPDATE)["update"]["doubt"].to_string().contains("Subscription data"));
    bundle.remove("gather.logs");
    bundle.replace(VERSION, "4.5.16", "4.6.16");
    let report = bundle.report(&["--update-to", "4.6.20"]);
    assert!(report["update"]["doubt"].to_string().contains("OLM was not gathered"), "{report:#}");
}

#[test]
fn the_gathers_own_pod_shows_nothing() {
    let ready = json!({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}});
    let reservation = |pod| {
        let objects =
            [object("v1", "Node", "a", ready.clone()), object("v1", "Pod", pod, ready.clone())];
        let desk = Desk::new();
        report(&mut analyze(&desk.put("all.json", list(&objects).as_bytes())))["reservation"]
            .clone()
    };
    assert_eq!(reservation("shop/web"), Value::Null);
    assert_eq!(
        reservation("openshift-must-gather-x7k2p/mg"),
        "the bundle shows only part of the cluster"
    );
}

#[test]
fn only_a_reason_that_is_skipped_by_name_is_accepted() {
    let bundle = Unpacked::sample("healthy");
    bundle.replace(POOL, "paused: false", "paused: true");
    let update = |flags: &[&str]| bundle.report(&[&UPDATE, flags].concat())["update"].clone();
    assert_eq!(update(&[])["verdict"], "wait");
    let accepted = update(&["--skip", "update.pool-paused"]);
    assert_eq!(accepted["verdict"], "go");
    assert!(accepted["notes"][0].as_str().unwrap().contains("update.pool-paused"));
    for flags in [["--only", "update.not-offered"], ["--skip", "update"]] {
        assert_eq!(update(&flags)["verdict"], "wait", "{flags:?}");
    }
}

#[test]
fn a_minor_version_stands_for_its_newest_release_on_offer() {
    let bundle = Unpacked::sample("healthy");
    let to = |minor| bundle.report(&["--update-to", minor])["update"].clone();
    assert_eq!(
        [&to("4.5")["to"], &to("4.6")["to"], &to("4.7")["to"]],
        ["4.5.17", "4.6.0", "4.7.4"]
    );
    bundle.replace(
        VERSION,
        "availableUpdates: null",
        "availableUpdates: [{version: 4.6.9}, {version: 4.6.10}]",
    );
    assert!(to("4.6")["notes"][0].as_str().unwrap().starts_with("4.6 was taken to mean 4.6.10"));
}

#[test]
fn no_problem_found_says_what_it_covers() {
    let bundle = Unpacked::sample("healthy");
    let text = || stdout(mgtriage().arg(&bundle.root)).split_whitespace().join(" ");
    assert!(text().contains("namespaces). The applications' namespaces were not gathered."));
    bundle.write(
        "namespaces/shop/shop.yaml",
        object("v1", "Namespace", "shop", json!({})).to_string(),
    );
    assert!(text().contains("namespaces), or in shop. Other namespaces were not gathered."));
}

#[test]
fn two_gathers_are_compared_only_on_what_both_hold() {
    let (broken, other) = (Unpacked::sample("healthy"), Unpacked::sample("healthy"));
    degrade_dns(&broken);
    other.replace("timestamp", "2020-11-12 11:1", "2020-11-12 11:2");
    let trend = |old: &Unpacked, new: &Unpacked| {
        let diff =
            report(mgtriage().arg("diff").args([&old.root, &new.root]).args(["--format", "json"]));
        diff["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding["change"].as_str().unwrap())
            .join(" ")
    };
    let is_gone_in_bulk = || {
        let desk = Desk::new();
        mgtriage()
            .arg("bulk")
            .args([&broken.root, &other.root])
            .arg("-o")
            .arg(desk.path("out"))
            .assert()
            .success();
        std::fs::read_to_string(desk.path("out/index.html")).unwrap().contains("No longer seen:")
    };
    assert_eq!([trend(&broken, &other), trend(&other, &broken)], ["fixed", "new"]);
    assert!(is_gone_in_bulk());
    let whole = other.read(DNS);
    for text in ["", "a: [\n", &whole[..whole.find("status:").unwrap()]] {
        other.write(DNS, text);
        let trends = [trend(&broken, &other), trend(&other, &broken)].join(" ");
        assert!(trends.split(' ').all(|trend| ["unchecked", "found"].contains(&trend)), "{trends}");
        assert!(!is_gone_in_bulk());
    }
}

#[test]
fn the_samples_have_no_gap() {
    for name in ["healthy", "catalog-crash", "expired-kubelet-certs", "skiprange-miss"] {
        let report = report(&mut analyze(&sample(name)));
        assert!(!report["reservation"].to_string().contains("lacks"), "{}", report["reservation"]);
    }
}
