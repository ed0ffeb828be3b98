//! The reports that leave the engineer's desk.

pub mod browser;
mod credentials;
mod files;
mod fixture;
mod markdown;
mod page;
mod reading;
mod released;
mod schema;
mod sharing;
mod verdict;

use std::path::Path;

use crate::support::mgtriage;

pub use fixture::Fixture;

const FORMATS: [&str; 4] = ["text", "markdown", "html", "json"];

/// Puts an object of the core group into a bundle. It is in the namespace `shop` if its kind has one.
pub fn add(bundle: &Path, kind: &str, name: &str, mut object: serde_json::Value) {
    let namespace = (!["Node", "PersistentVolume"].contains(&kind)).then_some("shop");
    object["apiVersion"] = "v1".into();
    object["kind"] = kind.into();
    let annotations = object["metadata"]["annotations"].take();
    object["metadata"] = serde_json::json!({"name": name, "annotations": annotations, "namespace": namespace, "uid": name, "creationTimestamp": "2024-01-01T00:00:00Z"});
    std::fs::write(bundle.join(format!("{kind}-{name}.json")), format!("{object:#}")).unwrap();
}

fn report(bundle: &Path, format: &str, flags: &[&str]) -> String {
    let output = mgtriage()
        .arg("analyze")
        .arg(bundle)
        .args(["--format", format])
        .args(flags)
        .assert()
        .success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn json(bundle: &Path, flags: &[&str]) -> serde_json::Value {
    serde_json::from_str(&report(bundle, "json", flags)).unwrap()
}
