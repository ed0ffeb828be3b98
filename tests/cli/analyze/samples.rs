use super::{problems, report, tree, unpack};
use crate::support::sample;

const FAULTS: [(&str, &str); 7] = [
    ("catalog-crash", "olm.catalog-lacks-owned-crd"),
    ("cr-breaks-schema", "olm.hostpath-provisioner-string-boolean"),
    ("expired-kubelet-certs", "certificate.kubelet-client-csrs-pending"),
    ("old-csv-deleted-early", "olm.old-csv-deleted-early"),
    ("probe-drift", "cvo.probe-drift"),
    ("skiprange-miss", "olm.skiprange-misses-installed"),
    ("stored-version", "olm.stored-version-blocks-upgrade"),
];

#[test]
fn each_sample_gives_its_fault_first_with_an_article() {
    for (name, rule) in FAULTS {
        let report = report(&[&sample(name)], &[]);
        let first = &report["findings"][0];
        assert_eq!(first["rule"], rule, "{name}");
        assert_ne!(first["severity"], "info", "{name}");
        assert!(first["references"][0]["url"].is_string(), "{name}");
        assert_eq!(report["warnings"], serde_json::json!([]), "{name}");
    }
}

#[test]
fn the_healthy_sample_has_no_problem() {
    let report = report(&[&sample("healthy")], &[]);
    assert_eq!(problems(&report), [] as [&serde_json::Value; 0]);
    assert!(report["read"]["objects"].as_u64().unwrap() > 50);
}

#[test]
fn every_excerpt_begins_at_the_line_that_it_cites() {
    for (name, _) in FAULTS {
        let desk = tempfile::tempdir().unwrap();
        let bundle = desk.path().join("bundle");
        unpack(&sample(name), &bundle);
        let report = report(&[&bundle], &[]);
        let findings = problems(&report).into_iter().flat_map(tree);
        for evidence in findings.flat_map(|finding| finding["evidence"].as_array().unwrap()) {
            let file = bundle.join(evidence["file"].as_str().unwrap());
            let Ok(text) = std::fs::read_to_string(&file) else {
                assert_eq!(file.extension().unwrap(), "gz", "{evidence}");
                continue;
            };
            let line = text.lines().nth(evidence["line"].as_u64().unwrap() as usize - 1).unwrap();
            let excerpt = evidence["excerpt"].as_str().unwrap();
            let word = excerpt.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
            assert!(excerpt.starts_with('…') || line.contains(word.unwrap()), "{evidence}: {line}");
        }
    }
}
