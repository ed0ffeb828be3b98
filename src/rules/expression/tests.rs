//! The language, as a rule's summary sees it on a small cluster.

use crate::diagnose::diagnose;
use crate::index::{Indexer, ReadOptions, Selection};
use crate::model::Model;
use crate::rules::{Origin, RuleSet};

const POD: &str = r#"apiVersion: v1
kind: Pod
metadata: {name: "web; reboot", namespace: shop, uid: u, labels: {replicas: "3"}}
spec:
  priority: 7
  containers: [{name: b, image: web}, {name: a}]
"#;

/// How a rule with this clause ends, and then what the template comes to.
fn outcome(clause: &str, template: &str) -> String {
    let text = serde_json::json!({
        "id": "test.rule", "title": "A test", "severity": "info", "confidence": "proven", "is": "advice",
        "for": "Pod", "when": [clause], "cite": ["object"], "summary": "It fired.", "explanation": "",
        "remedy": "", "commands": [template], "tests": {"fires": [{}], "silent": [{}]},
    });
    let origin = Origin { text: text.to_string().into(), ..Origin::default() };
    let indexer = Indexer {
        plan: None,
        selection: Selection::default(),
        options: &ReadOptions::default(),
        progress: None,
    };
    let cluster = indexer.read_files(vec![("pod.yaml".to_owned(), POD.into())]).unwrap();
    let diagnosis =
        diagnose(&RuleSet::default().only(origin).unwrap(), &Model::new(&cluster), None);
    match (&diagnosis.findings[..], &diagnosis.warnings[..], &diagnosis.unchecked[..]) {
        ([finding], ..) => finding.remedy.steps.iter().map(ToString::to_string).collect(),
        (_, [mistake], _) => mistake.message.clone(),
        (.., [gap]) => format!("unchecked: {}", gap.needs),
        _ => "clear".to_owned(),
    }
}

fn assert_all(clauses: &[&str], expected: &str) {
    for clause in clauses {
        assert_eq!(outcome(clause, "fired"), expected, "{clause}");
    }
}

#[test]
fn a_missing_field_is_a_value() {
    assert_all(
        &[
            "object.no.such[3].field == null",
            "object.none != 'x'",
            "object.none.all(x, false)",
            "size(object.none) == 0",
            "object.spec.containers[2].name == null",
            "object.spec.priority / 0 == null",
        ],
        "fired",
    );
    assert_all(
        &[
            "object.none",
            "has(object.none)",
            "object.none > 1 || object.none <= 1",
            "object.none.contains('')",
            "object.none.exists(x, true)",
            "within(object.none, '1h') || olderThan(object.none, '1h')",
        ],
        "clear",
    );
}

#[test]
fn values_keep_their_types() {
    assert_all(
        &[
            "object.spec.priority == 7 && object.spec.priority == 7.0",
            "label(object, 'replicas') != 3 && int(label(object, 'replicas')) == 3",
            "object.spec.containers[-1].name == 'a'",
            "object.spec.containers.sortBy(c, c.name).map(c, c.name) == ['a', 'b']",
            "object.spec.containers.find(c, c.image == null).name == 'a'",
            "first(object.none, '', [], 'x') == 'x'",
            "quantity('1.5Gi') == 1610612736 && seconds('1m30s') == 90",
            r"capture('port 80', r'(?<what>\w+) (?<number>\d+)').number == '80'",
        ],
        "fired",
    );
}

#[test]
fn what_was_not_collected_is_neither_true_nor_false() {
    let unknown = "get('Secret', 'shop', 'key') == null";
    assert_all(
        &[unknown, &format!("!({unknown})"), &format!("{unknown} || false")],
        "unchecked: namespace shop",
    );
    assert_all(&[&format!("{unknown} || true"), "first(warnings(object), 1) == 1"], "fired");
    assert_all(&[&format!("{unknown} && false")], "clear");
}

#[test]
fn any_other_failure_is_reported() {
    for clause in ["name(object) > 1", "object.spec.priority", "name(object) * 2 == 1 || true"] {
        assert!(outcome(clause, "fired").contains("could not be evaluated"), "{clause}");
    }
}

#[test]
fn a_command_quotes_the_clusters_text_and_needs_every_value() {
    assert_eq!(outcome("true", "oc get {{ cli(object) }}"), "oc get 'pod/web; reboot' -n shop");
    assert_eq!(outcome("true", "echo 'a # b' # if so"), "# if so\necho 'a # b'");
    assert_eq!(outcome("true", "oc debug node/{{ object.spec.nodeName }}"), "");
}

#[test]
fn no_text_makes_the_parser_panic() {
    let pieces: Vec<_> = r#"a 1 0x e . - ! ' " """ r \ \u \U \3 é ( ) [ ] { } , : ? && in // map"#
        .split(' ')
        .collect();
    let mut rng = fastrand::Rng::with_seed(5);
    let mut text = |_| (0..rng.usize(1..9)).map(|_| *rng.choice(&pieces).unwrap()).collect();
    let texts: Vec<String> = (0..20_000).map(&mut text).collect();
    let parsed = texts.iter().filter(|text| super::syntax::parse(text).is_ok()).count();
    assert!((100..10_000).contains(&parsed), "{parsed}");
}
