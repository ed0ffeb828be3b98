//! The reports that leave the engineer's desk.

mod browser;
mod fixture;
mod markdown;
mod page;
mod schema;
mod sharing;

use std::path::Path;

use crate::support::mgtriage;

pub use fixture::Fixture;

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
