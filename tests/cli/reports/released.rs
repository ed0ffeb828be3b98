//! What 0.1.0 wrote is still read, and what it promised is still written. `tests/data/released` has
//! its JSON report of a sample, and its `bulk` folder for two samples without the pages.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use super::json;
use crate::support::{mgtriage, sample};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released").join(name)
}

/// Every field is still there, with a value of the same type.
fn assert_has_fields(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (key, old) in old {
                let path = format!("{path}.{key}");
                assert_has_fields(new.get(key).expect(&path), old, &path);
            }
        }
        (Value::Array(new), Value::Array(old)) => {
            new.iter().zip(old).for_each(|(new, old)| assert_has_fields(new, old, path));
        }
        (Value::Null, _) | (_, Value::Null) => {}
        _ => assert_eq!(std::mem::discriminant(new), std::mem::discriminant(old), "{path}"),
    }
}

#[test]
fn the_json_report_has_every_released_field() {
    let old: Value = serde_json::from_slice(&fs::read(released("report.json")).unwrap()).unwrap();
    let new = json(&sample("catalog-crash"), &["--update-to", "4.7.0"]);
    assert_has_fields(&new, &old, "");
    for same in ["/schema", "/cluster/id", "/findings/0/id"] {
        assert_eq!(new.pointer(same).unwrap(), old.pointer(same).unwrap());
    }
}

fn copy_of_bulk_folder() -> TempDir {
    let (from, copy) = (released("bulk"), tempdir().unwrap());
    for entry in WalkDir::new(&from).min_depth(1).into_iter().map(Result::unwrap) {
        let to = copy.path().join(entry.path().strip_prefix(&from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir(to).unwrap();
        } else {
            fs::copy(entry.path(), to).unwrap();
        }
    }
    copy
}

fn assert_has_released_rows(folder: &Path) {
    let [new, old] = [folder.to_owned(), released("bulk")].map(|folder| {
        let rows = fs::read_to_string(folder.join("triage.jsonl")).unwrap();
        let rows = rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
        let table = fs::read_to_string(folder.join("triage.csv")).unwrap();
        (rows.collect::<Vec<_>>(), table.lines().next().unwrap().to_owned())
    });
    assert!(new.1.starts_with(&old.1), "the columns are {}", new.1);
    assert_eq!(new.0.len(), old.0.len());
    for (new, old) in new.0.iter().zip(&old.0) {
        assert_has_fields(new, old, "");
        for same in ["attachment", "verdict", "report"] {
            assert_eq!(new[same], old[same]);
        }
    }
}

#[test]
fn a_released_bulk_folder_is_merged_and_resumed() {
    let folder = copy_of_bulk_folder();
    mgtriage().args(["bulk", "--merge", "-o"]).arg(folder.path()).assert().success();
    assert_has_released_rows(folder.path());

    let mut bulk = mgtriage();
    bulk.current_dir(sample("healthy").parent().unwrap());
    bulk.args(["bulk", "healthy.tar.gz", "catalog-crash.tar.gz", "-o"]).arg(folder.path());
    bulk.assert().success();
    assert_has_released_rows(folder.path());
}
