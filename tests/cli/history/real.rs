//! What is known to have happened in the real 4.18 gather.

use serde_json::Value;

use crate::support::{mgtriage, shared};

fn ask(arguments: &[&str]) -> Value {
    let bundle = shared("bundles/gcp-4.18-mid-rollout.tar.xz");
    let output = mgtriage().args(arguments).arg(bundle).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_only_outages_are_the_installs() {
    let report = ask(&["analyze", "--format", "json"]);
    let earlier = report["earlier"].as_array().unwrap();
    assert!(earlier.iter().all(|episode| episode["during_install"] == true));
    let overlaps = |it: &&Value| {
        it["since"].as_str() < Some("2024-10-24T13:25")
            && it["until"].as_str() > Some("2024-10-24T13:10")
    };
    let rules: Vec<_> = earlier.iter().filter(overlaps).map(|episode| &episode["rule"]).collect();
    assert_eq!(rules, ["earlier.lease-lost"]);
}

#[test]
#[ignore = "needs ../shared"]
fn the_timeline_has_each_boot_and_election() {
    let rows = ask(&["timeline", "--all", "--types", "reboot,election", "-o", "json"]);
    let rows: Vec<_> = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{} {}", row["time"], row["text"]))
        .collect();
    let has =
        |time: &str, words: &str| rows.iter().any(|row| row.contains(time) && row.contains(words));
    for boot in ["12:59:55", "12:58:51", "13:00:11", "13:11:37", "13:11:34", "13:12:08"] {
        assert!(has(boot, "booted"), "{boot}");
    }
    assert!(has("13:35:55", "term 9") && has("13:16:18", "Removing bootstrap member"));
}

#[test]
#[ignore = "needs ../shared"]
fn changes_name_the_test_that_edited_the_cluster() {
    let changes = ask(&["changes", "-o", "json", "--bundle"]);
    let by_test = changes.as_array().unwrap().iter().filter(|change| change["by"] == "e2e.test");
    let kinds: Vec<_> = by_test.map(|change| &change["object"]["kind"]).collect();
    assert_eq!(kinds, ["Authentication", "ConfigMap", "APIServer"]);
}
