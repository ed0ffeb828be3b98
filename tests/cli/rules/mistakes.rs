use predicates::prelude::*;
use predicates::str::contains;

use super::{SKELETON, Site};

/// The skeleton with one change, and `rule.yaml:N` for the line of that change.
fn changed(old: &str, new: &str) -> (Site, String) {
    let line = SKELETON[..SKELETON.find(old).unwrap()].matches('\n').count() + 1;
    (Site::with("rule.yaml", SKELETON.replacen(old, new, 1)), format!("rule.yaml:{line}:"))
}

#[test]
fn a_mistake_is_rejected_with_its_file_and_line() {
    for (old, new, message) in [
        ("since: progress", "sinse: progress", "unknown field `sinse`"),
        ("severity: warning", "severity: grave", "grave"),
        ("format: 1", "format: 2", "update mgtriage"),
        ("id: site.example", "id: Example", "area.fault"),
        ("is: ", "is: odd-", "unknown class"),
        ("for: Deployment", "for: Pods", "singular: Pod"),
        ("for: Deployment", "for: Widget", "give the group"),
        ("- object.spec.paused", "- object.spec.paused ==", "Syntax error"),
        ("- object.spec.paused", "- objet.spec.paused", "objet"),
        ("olderThan(progress, '1h')", "olderThen(progress, '1h')", "did you mean `olderThan`"),
        ("olderThan(progress, '1h')", "olderThan(progress)", "wrong number of arguments"),
        ("olderThan(progress, '1h')", "olderThan(progress, 'an hour')", "is no duration"),
        ("olderThan(progress, '1h')", "progress.matches('(')", "unclosed group"),
        ("  expect: The", "\texpect: The", "not tabs"),
        ("format: 1", "```yaml\nformat: 1", "backticks"),
        ("within: 5m", "within: soon", "is no duration"),
        ("note: Resume the rollout", "notes: Resume the rollout", "unknown field `notes`"),
        ("note: Resume the rollout", "fill: {NAME: its name}", "does not hold NAME"),
        ("note: Resume the rollout", "fill: {oc: a, resume: b}", "one value open"),
        ("{{ name(object) }}", "{{ name(objects) }}", "objects"),
    ] {
        let (site, place) = changed(old, new);
        site.run(&["rules", "list"])
            .code(2)
            .stdout("")
            .stderr(contains(place).and(contains(message)));
    }
}

#[test]
fn a_rule_needs_a_firing_and_a_silent_test() {
    let without_silent = SKELETON.split("  silent:").next().unwrap();
    let without_tests = SKELETON.split("tests:").next().unwrap();
    for text in [without_silent, without_tests] {
        let run = Site::with("rule.yaml", text).run(&["rules", "list"]);
        run.code(2).stderr(contains("rule.yaml:").and(contains("look-alike")));
    }
}

#[test]
fn a_failing_test_says_what_happened() {
    for (old, new, message) in [
        ("lastTransitionTime: now-3h", "lastTransitionTime: now-3m", "olderThan(progress, '1h')"),
        ("spec: {paused: false}", "spec: {replicas: 2}", "it fired"),
        ("[oc rollout resume", "[oc rollout undo", "does not say"),
        ("progress.reason == 'DeploymentPaused'", "progress.reason > 1", "cannot compare"),
        ("web:\n          spec: {paused: false}", "web: null", "never evaluated"),
    ] {
        changed(old, new).0.run(&["rules", "test"]).code(1).stdout(contains(message));
    }
}

#[test]
fn a_silent_test_that_leaves_the_rule_unchecked_does_not_count() {
    let text = SKELETON
        .replace("- object.spec.paused\n", "- size(warnings(object)) == 0\n")
        .replace("- name: resumed\n", "- name: resumed\n      partial: true\n");
    Site::with("rule.yaml", text)
        .run(&["rules", "test"])
        .code(1)
        .stdout(contains("left unchecked"));
}

#[test]
fn a_rule_file_saved_on_windows_reads_the_same() {
    let crlf = format!("\u{feff}{}", SKELETON.replace('\n', "\r\n"));
    let utf16: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [crlf.into_bytes(), utf16] {
        let run = Site::with("Rule.YML", bytes).run(&["rules", "test"]);
        run.success().stdout("1 rule: 4 passed, 0 failed\n");
    }
}
