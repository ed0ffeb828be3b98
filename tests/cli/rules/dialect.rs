//! Where the language differs from CEL, it answers rightly or reports a mistake.

use predicates::str::contains;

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
fn literals_and_precedence_are_cels() {
    let clauses = [
        "1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && 7 - 2 - 1 == 4 && 7 % 4 / 3 == 1 && -2 * -3 == 6",
        "true || true && false",
        "(false ? 1 : true ? 2 : 3) == 2 && 1 + 1 in [2,] && !(2 in [3]) && !!true && --1 == 1",
        "0x1F == 31 && 1e3 == 1000 && .5 == 5e-1 && -9223372036854775808 < 0",
        r#"'\x41\u0042\103\'' == "ABC'" && size(r'\n') == 2 && size('\n') == 1 && """a"b""" == 'a"b'"#,
        "true // a remark\n && '//' == '/' + '/'",
        "has(object.metadata.namespace) && !has(object.none) && all([1], n, n == 1)",
    ];
    for (clause, outcome) in clauses.iter().zip(outcomes(&clauses)) {
        assert!(outcome.starts_with("fires"), "{clause}: {outcome}");
    }
}

#[test]
fn a_slip_in_the_syntax_is_named_with_its_place() {
    let (nested, chained) = ("(".repeat(100_000), "object".to_owned() + &".a".repeat(100_000));
    for (clause, message) in [
        ("object.kind = 'Pod'", "write == to compare (at character 13)"),
        ("object.kind == 'Pod", "this quote is never closed (at character 16)"),
        (r"matches('é', '\d')", "write a regular expression as r'\\d' (at character 14)"),
        ("olderThan(object, 15m)", "goes in quotes (at character 19)"),
        ("size([1 2])", "expected `,` or `]` (at character 9)"),
        ("true and false", "expected an operator (at character 6)"),
        ("[1].map(n, true, n)", "write it as list.map(item, expression)"),
        (&nested, "more than 250 operations deep"),
        (&chained, "more than 250 operations deep"),
    ] {
        let rule = SKELETON.replace("- object.spec.paused", &format!("- {clause:?}"));
        Site::with("rule.yaml", &rule).run(&["rules", "list"]).code(2).stderr(contains(message));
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
