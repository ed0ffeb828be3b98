use serde_json::json;

use super::agreement::assert_parsers_agree;
use super::{json, parse};
use crate::document::{Document, Node, Shape};

const POD: &str = "\
---
metadata:
  name: web
  \"y\": 'it''s'
spec:
  containers:
  - args:
    - |2-
        indented
      flush
    name: a
  - name: b
status:
  message: one
    - two
  startTime: \"2021-09-13T15:34:17Z\"
  reason: null
";

fn error(text: &str) -> String {
    Document::parse("file".into(), text).unwrap_err().to_string()
}

#[test]
fn nodes_know_their_key_value_and_line() {
    let document = parse(POD);
    assert!(!document.is_decoded());
    assert_parsers_agree(POD);
    let root = document.root();
    let name = root.at("spec.containers").item(1).get("name");
    assert_eq!((name.key().unwrap(), name.text(), name.line()), ("name".into(), "b".into(), 12));
    assert_eq!(root.at("spec.containers").item(0).get("args").item(0).text(), "  indented\nflush");
    assert!(root.at("metadata.y").is("it's") && root.at("status.message").is("one - two"));
    assert_eq!(root.at("status.startTime").as_time().unwrap().as_second(), 1_631_547_257);
    assert_eq!((root.len(), root.key(), root.line()), (3, None, 2));
}

#[test]
fn a_missing_node_can_be_used_like_any_other() {
    let document = parse(POD);
    let missing = document.root().at("metadata.name.first").item(3).get("x");
    assert_eq!((missing.shape(), missing.line(), missing.len()), (Shape::Missing, 0, 0));
    assert_eq!(missing.items().count() + missing.entries().count(), 0);
    assert!(!missing.exists() && !document.root().at("status.reason").exists());
    assert_eq!(Node::MISSING.detach().root().shape(), Shape::Null);
}

#[test]
fn a_detached_subtree_keeps_its_values_and_lines() {
    for text in [POD.to_owned(), format!("{POD}# through the general parser\n")] {
        let document = parse(&text);
        let containers = document.root().at("spec.containers");
        let detached = containers.detach();
        assert_eq!(detached.root().to_json(), containers.to_json());
        assert_eq!((detached.root().key(), detached.root().line()), (None, 6));
        assert_eq!(detached.root().item(1).line(), 12);
        assert!(!detached.text().contains("web"));
    }
}

#[test]
fn a_pruned_copy_drops_text_and_keeps_lines() {
    let keep = |path: &[&str]| {
        matches!(path, ["metadata" | "spec", ..]) && path != ["spec", "containers", "args"]
    };
    let pruned = parse(POD).root().detach_where(&keep);
    assert_eq!(
        pruned.root().to_json(),
        json!({"metadata": {"name": "web", "y": "it's"}, "spec": {"containers": [{"name": "a"}, {"name": "b"}]}})
    );
    assert_eq!(pruned.root().at("spec.containers").item(1).line(), 12);
    assert!(!pruned.text().contains("flush"));
}

#[test]
fn plain_scalars_mean_what_they_mean_to_kubernetes() {
    assert_eq!(
        json("[yes, Off, n, ~, 0644, 0x1F, 1_000, -7]"),
        json!([true, false, false, null, 420, 31, 1000, -7])
    );
    assert_eq!(
        json("[089, 1e+21, .5, 13518803987065864191]"),
        json!([89.0, 1e21, 0.5, 13518803987065864191_u64])
    );
    for text in [
        "1e999",
        "123e4567",
        "=",
        "<<",
        "4.14.1",
        "100m",
        "-.inf",
        "+inf",
        "0x",
        "0x+1",
        "2024-01-02T03:04:05",
    ] {
        assert_eq!(json(&format!("a: {text}")), json!({"a": text}));
    }
    let document = parse("[\"1\", !!str 2, 3]");
    assert_eq!(
        document.root().items().map(Node::as_i64).collect::<Vec<_>>(),
        [None, None, Some(3)]
    );
}

#[test]
fn json_has_true_lines_and_decoded_keys() {
    let document = parse("{\r\n\t\"k:{\\\"a\\\"}\": [\n1,\n\"\\ud83d\\ude00 \\ud83d\\/\"]\n}");
    assert!(!document.is_decoded());
    let list = document.root().get("k:{\"a\"}");
    assert_eq!(list.to_json(), json!([1, "😀 \u{fffd}/"]));
    assert_eq!((list.line(), list.item(1).line()), (2, 4));
}

#[test]
fn windows_line_ends_change_nothing() {
    let document = parse(&POD.replace('\n', "\r\n"));
    assert_eq!(document.root().to_json(), json(POD));
    assert_eq!(document.root().at("status.reason").line(), 17);
}

#[test]
fn aliases_and_merges_are_expanded() {
    assert_eq!(
        json("a: &m {x: 1, z: &s [2]}\nb: *m\nc:\n  <<: *m\n  x: *s\nd: &t text\ne: *t"),
        json!({"a": {"x": 1, "z": [2]}, "b": {"x": 1, "z": [2]}, "c": {"x": [2], "z": [2]}, "d": "text", "e": "text"})
    );
    assert_eq!(error("a: &a [*a]"), "line 1: an alias refers to its own ancestor");
}

#[test]
fn aliases_cannot_expand_without_bound() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(10));
    let laughs = format!("a0: &a0 [x]\n{}", (1..12).map(level).collect::<String>());
    assert_eq!(error(&laughs), "line 7: aliases expand past the limit of 1000000 nodes");

    let level = |n: usize| format!("a{n}: &a{n} [*a{}]\n", n - 1);
    let chain = format!("a0: &a0 [x]\n{}", (1..300).map(level).collect::<String>());
    assert_eq!(error(&chain), "line 200: nested deeper than the limit of 200 levels");
}

#[test]
fn deep_nesting_is_refused() {
    assert_eq!(
        error(&format!("{}x", "- ".repeat(100_000))),
        "line 1: nested deeper than the limit of 200 levels"
    );
    for opener in ["[", "{\"a\":", "? "] {
        assert!(error(&opener.repeat(100_000)).starts_with("line 1: "));
    }
    assert_eq!(parse(&format!("{}x", "- ".repeat(200))).root().len(), 1);
}

#[test]
fn errors_name_their_line() {
    assert!(error("a: 1\nb: c: d\n").starts_with("line 2: "));
    assert_eq!(error("a: 1\n---\nb: 2\n"), "line 2: expected one document, found a second");
}

#[test]
fn a_stray_byte_order_mark_or_surrogate_does_not_lose_the_object() {
    let document = parse("a: b\u{feff}c\nd: \"\\ud83d\\ude00 \\ud83d\"\n");
    assert_eq!(document.root().get("a").text(), "b\u{feff}c");
    assert_eq!(document.root().get("d").text(), "😀 \u{fffd}");
}
