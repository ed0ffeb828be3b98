use serde_json::{Value, json};

use super::{read, read_in_pieces};
use crate::document::items::ListEnd;
use crate::document::{Document, DocumentLimits, Listing, ManagedFields, read_items};

const YAML: &str = "\
---
apiVersion: v1
items:
- name: a
  text: |
    ---
    - x

- name: b
- name: c
kind: PodList
metadata: {}
";

const JSON: &str = r#"{
  "apiVersion": "v1",
  "items": [
    {"name": "a", "text": "]\"}", "items": []},
    {"name": "b"},
    {"name": "c"}
  ],
  "kind": "PodList"
}
"#;

/// Each item's name and line.
fn names(items: &[Document]) -> String {
    let names = items.iter().map(|item| item.root().get("name"));
    names.map(|name| format!("{}{}", name.text(), name.line())).collect::<Vec<_>>().join(" ")
}

fn pod_list(items: usize) -> Listing {
    Listing {
        lists: vec![ListEnd { items, kind: "PodList".into(), api_version: "v1".into() }],
        list_kind: Some("PodList".into()),
        list_api_version: Some("v1".into()),
        is_list: true,
        ..Listing::default()
    }
}

#[test]
fn lists_are_split_however_they_are_written() {
    let indented = "apiVersion: v1\nitems:\n  - name: a\n  # remark\n  - name: b\nkind: PodList";
    let flow = "apiVersion: v1\nitems: [{name: a},\n  {name: b}]\nkind: PodList\n";
    let windows = YAML.replace('\n', "\r\n");
    for (text, expected) in [
        (YAML, "a4 b9 c10"),
        (&windows, "a4 b9 c10"),
        (JSON, "a4 b5 c6"),
        (indented, "a3 b5"),
        (flow, "a2 b3"),
    ] {
        let (items, listing) = read(text);
        assert_eq!((names(&items).as_str(), listing), (expected, pod_list(items.len())), "{text}");
    }
    assert_eq!(read(YAML).0[0].root().get("text").text(), "---\n- x\n");
}

#[test]
fn an_empty_list_is_still_a_list() {
    for items in ["[]", "null"] {
        for text in [
            format!("apiVersion: v1\nitems: {items}\nkind: PodList\n"),
            format!(r#"{{"kind": "PodList", "apiVersion": "v1", "items": {items}}}"#),
        ] {
            let (items, listing) = read(&text);
            assert_eq!((items.len(), listing), (0, pod_list(items.len())), "{text}");
        }
    }
}

#[test]
fn documents_may_follow_one_another() {
    for (text, expected) in [
        ("# remark\nname: a\n---\n---\nname: b\n...\n", "a2 b5"),
        ("name: a\n---------------\nname: b\n--- {name: c}", "a1 b3 c4"),
        ("{\"name\": \"a\"}{\"name\": \"b\"}\n{\n\"name\": \"c\"}", "a1 b1 c3"),
        ("apiVersion: v1\nname: a\napiVersion: v1\nname: b\n", "a2 b4"),
        ("kind: Basket\nitems:\n- name: x\nname: a\n", "a4"),
        ("", ""),
    ] {
        let (items, listing) = read(text);
        assert_eq!((names(&items).as_str(), listing), (expected, Listing::default()), "{text}");
    }
    assert_eq!(names(&read([YAML, &YAML[4..]].concat()).0), "a4 b9 c10 a15 b20 c21");
}

#[test]
fn a_bare_array_is_a_list() {
    for text in ["- name: a\n- name: b\n", "[{\"name\": \"a\"},\n{\"name\": \"b\"}]"] {
        let (items, listing) = read(text);
        assert_eq!(
            (names(&items).as_str(), listing),
            ("a1 b2", Listing { is_list: true, ..Listing::default() })
        );
    }
}

#[test]
fn items_may_share_anchors() {
    let (items, listing) =
        read("apiVersion: v1\nitems:\n- a: 0\n- a: &x [1]\n- b: *x\nkind: PodList\n");
    let values: Vec<Value> = items.iter().map(|item| item.root().to_json()).collect();
    assert_eq!(values, [json!({"a": 0}), json!({"a": [1]}), json!({"b": [1]})]);
    assert_eq!((items[2].root().line(), listing), (5, pod_list(items.len())));
}

#[test]
fn a_broken_item_costs_only_itself() {
    for (text, expected, line) in [
        (YAML.replace("name: b", "name: b: b"), "a4 c10", 9),
        (JSON.replace("\"b\"", "***HIDDEN***"), "a4 c6", 5),
        (JSON.replace("\"b\"}", "\"b,\n\"c\": \"d\"}"), "a4 c7", 6),
    ] {
        let (items, listing) = read(&text);
        assert_eq!(
            (names(&items).as_str(), listing.error.as_ref().unwrap().line),
            (expected, line),
            "{text}"
        );
        assert_eq!(Listing { error: None, ..listing }, pod_list(items.len()));
    }
}

#[test]
fn a_stray_line_between_items_is_an_error_that_costs_none() {
    let (items, listing) = read(YAML.replace("- name: c", "connection reset\n- name: c"));
    assert_eq!(names(&items), "a4 b9 c11");
    assert!(listing.error.is_some());
}

#[test]
fn a_cut_list_gives_only_whole_items_and_says_so() {
    for (text, last) in [(YAML, "kind: P"), (JSON, "}\n")] {
        let whole = read(text).0;
        for cut in text.find("items").unwrap() + "items:".len()..text.rfind(last).unwrap() + 1 {
            let (items, listing) = read(&text[..cut]);
            assert!(listing.cut, "{}", &text[..cut]);
            assert_eq!(format!("{items:?}"), format!("{:?}", &whole[..items.len()]));
        }
        assert_eq!(read(&text[..text.find("c\n").or(text.find("c\"")).unwrap()]).0.len(), 2);
    }
}

#[test]
fn each_of_several_lists_is_noted_where_it_ends() {
    let (_, listing) = read([JSON, &JSON.replace("Pod", "Event")].concat());
    let ends: Vec<_> = listing.lists.iter().map(|list| (list.items, &*list.kind)).collect();
    assert_eq!(ends, [(3, "PodList"), (6, "EventList")]);
}

/// Fuzzing found that the splitter stood still at these.
#[test]
fn a_dash_before_odd_white_space_is_passed() {
    assert!(read("-\t").0.is_empty());
    assert_eq!(read("-\x0c\n").0.len(), 1);
}

#[test]
fn invalid_utf8_is_replaced() {
    assert_eq!(names(&read(b"name: a\xff\n").0), "a\u{fffd}1");
}

#[test]
fn the_size_limit_is_per_item() {
    let limits = DocumentLimits { size: 100, ..DocumentLimits::default() };
    let (small, large) = ("- name: a\n".repeat(50_000), "x".repeat(1 << 20));
    for text in [
        format!("{small}- name: {large}"),
        format!("[{}{{\"name\": \"{large}\"}}]", "{\"name\": 1},\n".repeat(50_000)),
    ] {
        let (items, listing) = read_in_pieces(text.as_bytes(), 4096, &limits);
        assert_eq!(items.len(), 50_000);
        assert_eq!(
            listing.error.unwrap().to_string(),
            "line 50001: a document is larger than the limit of 100 bytes"
        );
    }
}

#[test]
fn trimming_managed_fields_changes_no_other_value_or_line() {
    let object = "\
kind: Pod
message: |
  metadata:
    managedFields:
    - text
    name: x
metadata:
  managedFields:
  - fieldsV1:
      f:spec:
        f:containers:
          k:{\"name\":\"web\"}:
            f:image: {}
        f:hostname: {}
    manager: oc
  name: web
";
    let list = format!("items:\n- {}\nkind: List\n", object.trim_end().replace('\n', "\n  "));
    let outline = json!([{"fieldsV1": {"f:spec": {"f:containers": null, "f:hostname": {}}}, "manager": "oc"}]);
    for (text, line) in [(object, 16), (&list, 17)] {
        for (kept, writers) in
            [(ManagedFields::Outline, &outline), (ManagedFields::Nothing, &Value::Null)]
        {
            let (mut items, limits) = (Vec::new(), DocumentLimits::default());
            read_items(&"file".into(), &mut text.as_bytes(), &limits, kept, &mut |item| {
                items.push(item)
            })
            .unwrap();
            let root = items[0].root();
            assert_eq!(&root.at("metadata.managedFields").to_json(), writers);
            assert_eq!(root.at("metadata.name").line(), line);
            assert_eq!(
                root.get("message").text(),
                "metadata:\n  managedFields:\n  - text\n  name: x\n"
            );
        }
    }
}
