//! Where the language differs from CEL, it answers rightly or reports a mistake.

use super::{PAUSED, SKELETON, Site};

/// What `rules why` says of a rule with each clause.
fn outcomes(clauses: &[&str]) -> Vec<String> {
    let site = clauses.iter().enumerate().fold(Site::with("site.yaml", ""), |site, (n, clause)| {
        let rule = SKELETON.replace("site.example", &format!("site.n{n}"));
        site.and(
            &format!("{n}.yaml"),
            rule.replace("- object.spec.paused", &format!("- {clause:?}")),
        )
    });
    std::fs::write(site.0.path().join(".objects.yaml"), PAUSED).unwrap();
    let objects = site.0.path().join(".objects.yaml");
    let outcome = |n| {
        let run = site.run(&["rules", "why", &format!("site.n{n}"), objects.to_str().unwrap()]);
        String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
    };
    (0..clauses.len()).map(outcome).collect()
}

#[test]
fn these_hold() {
    let clauses = [
        "![10].contains(1) && [10].contains(10) && ['abc'].contains('b')",
        "null == object.none && null != object.spec",
        "{1: 'a'}[1] == 'a'",
        "[1] + object.none == [1] && !('a' in object.none)",
        "ifCollected(get('Secret', 'shop', 'key')) == null && size(ifCollected(list('Deployment'))) == 1",
        "decode('data:,a%20b') == 'a b' && decode('data:text/plain;charset=utf-8;base64,YQ==') == 'a'",
    ];
    for (clause, outcome) in clauses.iter().zip(outcomes(&clauses)) {
        assert!(outcome.starts_with("fires"), "{clause}: {outcome}");
    }
}

#[test]
fn these_are_mistakes() {
    let clauses = [
        "size([1] + 2) == 1",
        "'b' in 'abc'",
        "'we' in object.metadata.name",
        "size(5) == 0",
        "sum(['1']) == 0",
        "max([1, 'a']) == 1",
        "size(take([1], '1')) == 0",
        "object.all(x, false)",
        "ifCollected(1 < 'a') == null",
    ];
    for (clause, outcome) in clauses.iter().zip(outcomes(&clauses)) {
        assert!(outcome.starts_with("error: "), "{clause}: {outcome}");
    }
}
