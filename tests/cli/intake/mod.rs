//! Whatever the customer attached: packaging, damage, refusals, limits and `extract`.

mod clocks;
mod damage;
mod extract;
mod gaps;
mod layouts;
mod pack;
mod packaging;
mod real;

use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{mgtriage, sample};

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

/// A sample unpacked, for a test to change.
struct Unpacked {
    root: PathBuf,
    _desk: Desk,
}

impl Unpacked {
    fn sample(name: &str) -> Self {
        let desk = Desk::new();
        mgtriage().arg("extract").arg(sample(name)).arg(desk.path("b")).assert().success();
        Self { root: desk.path("b/must-gather"), _desk: desk }
    }

    fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root.join(path)).unwrap()
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old}");
        self.write(path, text.replace(old, new));
    }

    fn remove(&self, path: &str) {
        std::fs::remove_file(self.root.join(path)).unwrap();
    }

    fn report(&self, flags: &[&str]) -> Value {
        report(analyze(&self.root).args(flags))
    }
}

/// A live object as JSON, with `fields` beside its metadata. `name` is `namespace/name` for a namespaced one.
fn object(api_version: &str, kind: &str, name: &str, mut fields: Value) -> Value {
    let (namespace, name) = name.split_once('/').unwrap_or(("", name));
    fields["apiVersion"] = api_version.into();
    fields["kind"] = kind.into();
    fields["metadata"]["name"] = name.into();
    fields["metadata"]["resourceVersion"] = "7".into();
    if !namespace.is_empty() {
        fields["metadata"]["namespace"] = namespace.into();
    }
    fields
}

fn list(items: &[Value]) -> String {
    serde_json::json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}
