//! A rule's words, and the order of its citations, are for the reader. They decide nothing.

use std::path::Path;

use mgtriage::{Finding, Triage};
use serde_json::Value;

use super::cases;

/// Every built-in rule as a site's own, which replaces it.
fn write_reworded_rules(folder: &Path) {
    let knowledge = Path::new(env!("CARGO_MANIFEST_DIR")).join("knowledge");
    for entry in walkdir::WalkDir::new(&knowledge).min_depth(2) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|ending| ending != "yaml")
            || path.starts_with(knowledge.join("lib"))
        {
            continue;
        }
        let mut rule: Value =
            yaml_serde::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        // Words that once tied findings together.
        for key in ["title", "summary", "explanation", "remedy"] {
            rule[key] =
                "dial tcp: timeout on node worker-0, pool worker: ClusterNotUpgradeable".into();
        }
        rule["cite"].as_array_mut().unwrap().reverse();
        let file = folder.join(format!("{}.yaml", rule["id"].as_str().unwrap()));
        std::fs::write(file, yaml_serde::to_string(&rule).unwrap()).unwrap();
    }
}

fn outline(finding: Finding, depth: usize) -> String {
    let line = format!(
        "{:depth$}{} {} {:?}\n",
        "",
        finding.id(),
        finding.severity(),
        finding.confidence()
    );
    finding.effects().fold(line, |lines, effect| lines + &outline(effect, depth + 2))
}

#[test]
fn rewording_every_rule_changes_no_cause_link_or_rank() {
    let rules = tempfile::tempdir().unwrap();
    write_reworded_rules(rules.path());
    let (original, reworded) =
        (Triage::new().unwrap(), Triage::with_rules(&[rules.path()]).unwrap());
    let (_folder, cases) = cases::unpacked();
    for case in cases {
        let [before, after] =
            [&original, &reworded].map(|triage| triage.diagnose(&[&case.bundle]).unwrap());
        assert!(after.findings().all(|finding| finding.title().starts_with("dial tcp")));
        let [before, after] = [before, after]
            .map(|report| report.findings().map(|root| outline(root, 0)).collect::<String>());
        assert_eq!(before, after, "{}", case.name);
    }
}
