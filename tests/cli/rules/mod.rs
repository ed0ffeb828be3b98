//! The knowledge base, and a site's own additions to it.

mod advice;
mod authoring;
mod built_in;
mod mistakes;

use tempfile::TempDir;

use crate::support::mgtriage;

const SKELETON: &str = include_str!("../../../src/rules/skeleton.yaml");

/// A site's `--rules` folder.
struct Site(TempDir);

impl Site {
    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(name), content).unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &[&str]) -> assert_cmd::assert::Assert {
        mgtriage().args(arguments).arg("--rules").arg(self.0.path()).assert()
    }
}
