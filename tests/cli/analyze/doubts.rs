//! No all-clear, and no go, from a run that could not have seen the fault.

use serde_json::{Value, json};

use super::report;
use crate::support::sample;

const UPDATE: [&str; 2] = ["--update-to", "4.5.20"];

fn verdicts(report: &Value) -> (&Value, &Value) {
    (&report["reservation"], &report["update"]["verdict"])
}

#[test]
fn a_whole_and_healthy_bundle_has_no_reservation() {
    let report = report(&[&sample("healthy")], &[&UPDATE[..], &["--skip", "virt"]].concat());
    assert_eq!(verdicts(&report), (&Value::Null, &json!("go")));
    assert_ne!(report["rules_left_out"], 0);
}

#[test]
fn a_run_of_few_rules_says_so() {
    let few = report(&[&sample("healthy")], &[&UPDATE[..], &["--only", "olm"]].concat());
    assert!(few["reservation"].as_str().unwrap().starts_with("only "));
    assert_eq!(few["update"]["verdict"], "wait");
    assert!(report(&[&sample("healthy")], &["--skip", "generic"])["reservation"].is_string());
}

#[test]
fn a_cut_archive_is_no_go() {
    let desk = tempfile::tempdir().unwrap();
    let (archive, cut) = (std::fs::read(sample("healthy")).unwrap(), desk.path().join("cut.tgz"));
    std::fs::write(&cut, &archive[..archive.len() * 9 / 10]).unwrap();
    let report = report(&[&cut], &UPDATE);
    assert_eq!(verdicts(&report), (&json!("the data is incomplete"), &json!("wait")));
}

#[test]
fn a_node_without_a_status_is_named_and_nodes_alone_are_too_little() {
    let desk = tempfile::tempdir().unwrap();
    let node = desk.path().join("node.yaml");
    std::fs::write(&node, "apiVersion: v1\nkind: Node\nmetadata: {name: mute, uid: u}\n").unwrap();
    assert_eq!(
        report(&[&sample("healthy"), &node], &[])["reservation"],
        "mute shows \"no status\" (cause unknown)"
    );
    assert_eq!(report(&[&node], &[])["reservation"], "the bundle shows only part of the cluster");
}
