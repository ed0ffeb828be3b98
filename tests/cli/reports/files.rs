//! What `-o` and `bulk` do to files that are already there.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use predicates::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use super::Fixture;
use crate::support::{mgtriage, sample};

fn write(sample_name: &str, file: &Path) -> assert_cmd::assert::Assert {
    mgtriage().arg(sample(sample_name)).arg("-o").arg(file).assert().success()
}

#[test]
fn an_edited_report_is_kept_and_an_untouched_one_is_replaced() {
    let folder = tempdir().unwrap();
    let draft = folder.path().join("case.md");
    write("healthy", &draft);
    write("catalog-crash", &draft).stderr("");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let report = fs::read_to_string(&draft).unwrap();
    for number in 1..=2 {
        let (edited, kept) =
            (format!("Hello {number},\n{report}"), format!("case.kept-{number}.md"));
        fs::write(&draft, &edited).unwrap();
        write("catalog-crash", &draft).stderr(contains(&kept));
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), edited);
        assert_eq!(fs::read_to_string(&draft).unwrap(), report);
    }
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let page = folder.path().join("case.html");
    fs::write(&page, "my notes").unwrap();
    fs::set_permissions(&page, fs::Permissions::from_mode(0o600)).unwrap();
    write("healthy", &page);
    for file in [page, folder.path().join("case.kept-1.html")] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn bulk_keeps_a_table_that_was_edited() {
    let folder = tempdir().unwrap();
    let bundle = Fixture::HEALTHY.write(&folder.path().join("case"));
    let out = folder.path().join("out");
    let bulk = || mgtriage().arg("bulk").arg(&bundle).arg("-o").arg(&out).assert().success();
    bulk();
    fs::write(out.join("triage.csv"), "my notes").unwrap();
    bulk().stderr(contains("triage.kept-1.csv").and(contains("index.kept").not()));
    assert_eq!(fs::read_to_string(out.join("triage.kept-1.csv")).unwrap(), "my notes");
}

#[test]
fn two_bulk_runs_on_one_folder_both_succeed() {
    let folder = tempdir().unwrap();
    let start = |only: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mgtriage"));
        command.arg("bulk").arg(sample("healthy").parent().unwrap()).args(["--only", only]);
        command.arg("-o").arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    };
    for run in ["generic", "olm", "generic"].map(start) {
        let output = run.wait_with_output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !said.contains("kept"), "{said}");
    }
}
