//! The mark on the fixes that the lab runs, and the commands that it checks.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::{SKELETON, Site};
use crate::support::mgtriage;

const RULE: &str = "workload.service-account-missing";
const MARK: &str = "fix was run on Kubernetes 1.";

const REFUSED: &str = r#"apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, creationTimestamp: 2025-01-01T00:00:00Z}
spec: {replicas: 1}
status:
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: 2025-01-03T00:00:00Z}
  - type: ReplicaFailure
    status: 'True'
    lastTransitionTime: 2025-01-02T00:00:00Z
    message: 'pods "web-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
"#;

#[test]
fn the_article_has_the_mark_only_if_a_scenario_runs_a_printed_fix() {
    mgtriage().args(["rules", "show", RULE]).assert().success().stdout(contains(MARK));
    // The first has no scenario. That of the second recovers by hand.
    for rule in ["etcd.member-down", "api.apiservice-unavailable"] {
        mgtriage().args(["rules", "show", rule]).assert().success().stdout(contains(MARK).not());
    }
}

#[test]
fn every_format_of_report_has_the_mark() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("deployment.yaml");
    std::fs::write(&file, REFUSED).unwrap();
    let report = |format: &str| {
        let output = folder.path().join(format);
        mgtriage().arg(&file).args(["--format", format, "-o"]).arg(&output).assert().success();
        std::fs::read_to_string(output).unwrap()
    };
    for format in ["text", "markdown", "html"] {
        assert!(report(format).contains(MARK), "{format}");
    }
    assert!(report("json").contains(r#""tested_on": "Kubernetes 1."#));
}

#[test]
fn a_site_rule_can_neither_inherit_nor_claim_the_mark() {
    let replacing = Site::with("rule.yaml", SKELETON.replace("site.example", RULE));
    replacing.run(&["rules", "show", RULE]).success().stdout(contains(MARK).not());

    let claiming = Site::with("rule.yaml", format!("{SKELETON}\ntested_on: Kubernetes 1.34.3\n"));
    claiming.run(&["rules", "list"]).failure().stderr(contains("tested_on"));
}

#[test]
fn commands_are_listed_with_the_values_of_the_tests() {
    let run = mgtriage().args(["rules", "commands", RULE]).assert().success();
    let listed: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let first = &listed["tests"][0];
    assert_eq!(first["rule"], RULE);
    let mut commands = first["steps"].as_array().unwrap().iter().map(|step| &step["command"]);
    assert!(commands.any(|command| {
        let command = command.as_str().unwrap();
        command.starts_with("oc create serviceaccount ") && !command.contains("{{")
    }));
}

#[test]
fn the_small_cases_of_the_oracles_keep_their_answers() {
    let questions = concat!(env!("CARGO_MANIFEST_DIR"), "/lab/oracles/questions");
    let run = mgtriage().args(["rules", "test", "--rules", questions]).assert();
    run.success().stdout(contains("4 rules: "));
}
