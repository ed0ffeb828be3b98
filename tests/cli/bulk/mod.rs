//! Triage of a queue of attachments.

mod index;
mod resuming;
mod rows;
mod shards;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::reports::Fixture;
use crate::support::mgtriage;

/// A folder of attachments, with room beside it for results.
struct Queue(TempDir);

impl Queue {
    fn new() -> Queue {
        let queue = Queue(tempfile::tempdir().unwrap());
        fs::create_dir(queue.path()).unwrap();
        queue
    }

    /// So many broken clusters, and a file that is no bundle.
    fn of(clusters: usize) -> Queue {
        let queue = Queue::new();
        for number in 0..clusters {
            let cluster_id = &format!("cluster-{number}");
            Fixture { cluster_id, ..Fixture::saying("it is cold") }
                .write(&queue.path().join(format!("case-{number}")));
        }
        queue.add("notes.txt", b"please call me");
        queue
    }

    fn path(&self) -> PathBuf {
        self.beside("queue")
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn add(&self, name: &str, bytes: &[u8]) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn bulk(&self, output: &str) -> assert_cmd::Command {
        let mut command = mgtriage();
        command.arg("bulk").arg(self.path()).arg("-o").arg(self.beside(output));
        command
    }

    fn rows(&self, output: &str) -> BTreeMap<String, Value> {
        let lines = fs::read_to_string(self.beside(output).join("triage.jsonl")).unwrap();
        let rows = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        rows.map(|row| (row["attachment"].as_str().unwrap().to_owned(), row)).collect()
    }

    /// Every file of an output folder, its state included, but not the locks of the runs that made it.
    fn files(&self, output: &str) -> BTreeMap<PathBuf, String> {
        let root = self.beside(output);
        let files = walkdir::WalkDir::new(&root)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file())
            .filter(|entry| entry.path().extension().is_none_or(|ending| ending != "lock"));
        let named = |path: &Path| {
            (path.strip_prefix(&root).unwrap().to_owned(), fs::read_to_string(path).unwrap())
        };
        files.map(|entry| named(entry.path())).collect()
    }
}
