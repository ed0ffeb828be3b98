//! Whatever the customer attached: packaging, damage, refusals, limits and `extract`.

mod damage;
mod extract;
mod pack;
mod packaging;
mod real;

use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::mgtriage;

/// A temporary folder to put attachments in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    fn put_folder(&self, name: &str, files: &pack::Files) -> PathBuf {
        for (path, bytes) in files {
            self.put(&format!("{name}/{path}"), bytes);
        }
        self.path(name)
    }
}

fn analyze(input: &Path) -> assert_cmd::Command {
    let mut command = mgtriage();
    command.arg("analyze").arg(input).args(["--format", "json"]);
    command
}

fn report(command: &mut assert_cmd::Command) -> Value {
    serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap()
}

/// The one line on standard error with which the input is turned down.
fn refusal(command: &mut assert_cmd::Command) -> String {
    let said =
        String::from_utf8(command.assert().code(2).stdout("").get_output().stderr.clone()).unwrap();
    assert_eq!(said.lines().count(), 1, "{said}");
    said
}

fn warnings(report: &Value) -> Vec<String> {
    let text = |warning: &Value| {
        format!("{} {}", warning["file"].as_str().unwrap(), warning["message"].as_str().unwrap())
    };
    report["warnings"].as_array().unwrap().iter().map(text).collect()
}
