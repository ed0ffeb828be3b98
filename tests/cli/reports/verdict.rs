//! What a report says first, and what `--verbose` adds.

use predicates::str::contains;
use tempfile::tempdir;

use super::{Fixture, report};
use crate::support::{mgtriage, sample};

#[test]
fn the_verdict_on_an_update_leads_every_format() {
    let folder = tempdir().unwrap();
    let bundle = Fixture::HEALTHY.write(folder.path());
    for (format, verdict, next) in [
        ("text", "Update to 4.18.1: BLOCKED", "No problem found"),
        ("markdown", "**Blocked: ", "No problem found"),
        ("html", "<title>Blocked: ", "No problem found"),
        ("html", r#"<h1 class="verdict error">Blocked: "#, "No problem found"),
        ("json", r#""verdict": "blocked""#, r#""findings""#),
    ] {
        let report = report(&bundle, format, &["--update-to", "4.18.1"]);
        assert!(report.contains(verdict) && report.find(verdict) < report.find(next), "{report}");
    }
}

#[test]
fn verbose_explains_on_standard_error_and_leaves_the_report_alone() {
    let bundle = sample("stored-version");
    let run = mgtriage().arg(&bundle).arg("--verbose").assert().success();
    run.stdout(report(&bundle, "text", &[]))
        .stderr(contains(" fired"))
        .stderr(contains(" explains "));
}
