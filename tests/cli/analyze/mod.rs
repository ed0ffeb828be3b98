//! The diagnosis itself: the samples, the contract with scripts, and cause before symptom.

mod cases;
mod contract;
mod doubts;
mod faults;
mod order;
mod placement;
mod planted;
mod properties;
mod replicas;
mod rewording;
mod samples;
mod statuses;

use std::path::Path;

use serde_json::Value;

use crate::support::mgtriage;

fn report(inputs: &[&Path], flags: &[&str]) -> Value {
    let run = mgtriage().args(inputs).args(["--format", "json"]).args(flags).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

/// The roots above `info`.
fn problems(report: &Value) -> Vec<&Value> {
    let roots = report["findings"].as_array().unwrap();
    roots.iter().filter(|root| root["severity"] != "info").collect()
}

fn tree(finding: &Value) -> Vec<&Value> {
    let effects = finding["effects"].as_array().unwrap().iter().flat_map(tree);
    std::iter::once(finding).chain(effects).collect()
}

fn unpack(archive: &Path, folder: &Path) {
    mgtriage().arg("extract").arg(archive).arg(folder).assert().success();
}
