//! The knowledge base, and a site's own additions to it.

mod advice;
mod authoring;
mod built_in;
mod dialect;
mod library;
mod links;
mod mistakes;
mod released;
mod repetition;
mod steps;
mod tested;
mod testing;

use tempfile::TempDir;

use crate::support::mgtriage;

const SKELETON: &str = include_str!("../../../src/rules/skeleton.yaml");

/// A Deployment on which the skeleton fires.
const PAUSED: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, creationTimestamp: 2025-01-01T00:00:00Z}
spec: {paused: true, replicas: 0}
status:
  conditions:
  - {type: Progressing, status: Unknown, reason: DeploymentPaused, lastTransitionTime: 2025-01-02T00:00:00Z}
  - {type: Available, status: 'True', lastTransitionTime: 2025-01-03T00:00:00Z}
";

/// A site's `--rules` folder.
struct Site(TempDir);

impl Site {
    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(name), content).unwrap();
        Self(folder)
    }

    fn and(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    /// The JSON report on one file of objects.
    fn report(&self, objects: &str) -> serde_json::Value {
        let file = self.0.path().join(".objects.yaml");
        std::fs::write(&file, objects).unwrap();
        let run = self.run(&[file.to_str().unwrap(), "--format", "json"]).success();
        serde_json::from_slice(&run.get_output().stdout).unwrap()
    }

    fn run(&self, arguments: &[&str]) -> assert_cmd::assert::Assert {
        mgtriage().args(arguments).arg("--rules").arg(self.0.path()).assert()
    }
}
