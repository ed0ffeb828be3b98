use serde_json::Value;

use crate::support::{data, mgtriage, sample};

fn why(bundle: &std::path::Path, words: &str) -> Value {
    let mut command = mgtriage();
    command.arg("why").args(words.split(' ')).args(["-o", "json", "--bundle"]).arg(bundle);
    serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap()
}

fn path(answer: &Value) -> Vec<String> {
    let step = |step: &Value| {
        format!("{} {}", step["object"]["kind"].as_str().unwrap(), step["state"].as_str().unwrap())
    };
    answer["path"].as_array().unwrap().iter().map(step).collect()
}

#[test]
fn it_walks_from_a_caller_to_the_workload_that_is_scaled_to_zero() {
    let answer = why(&data("faults/caller-of-a-workload-at-zero.tar.xz"), "deployment/quotes -A");
    assert_eq!(path(&answer).last().unwrap(), "Deployment idle");
    assert_eq!(answer["cause"]["subjects"][0]["name"], "rates");
    assert!(answer["path"].to_string().contains("replicas: 0"), "{answer:#}");
    assert!(answer["well"].to_string().contains("Ready"), "{answer:#}");
}

#[test]
fn it_leads_from_a_symptom_to_the_root_of_its_problem() {
    let answer = why(&sample("expired-kubelet-certs"), "co console");
    assert_eq!(answer["cause"]["rule"], "certificate.kubelet-client-csrs-pending");
    assert_eq!(path(&answer)[0], "ClusterOperator failing");
}

#[test]
fn of_a_well_object_it_says_what_was_checked() {
    let answer = why(&sample("healthy"), "co/dns");
    assert!(
        answer["cause"].is_null() && answer["answer"].as_str().unwrap().starts_with("Nothing"),
        "{answer:#}"
    );
    assert_eq!(answer["well"][0]["what"], "Available");
}

#[test]
fn it_takes_exactly_one_object() {
    let run = mgtriage().args(["why", "nodes", "--bundle"]).arg(sample("healthy")).assert();
    run.code(2).stderr(predicates::str::contains("name one object"));
}
