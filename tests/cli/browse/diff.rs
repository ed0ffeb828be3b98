use serde_json::{Value, json};

use super::{Desk, SHOP};
use crate::support::sample;

fn changed(edits: &[(&str, &str)]) -> Desk {
    let desk = Desk::shop();
    desk.write(
        "later",
        &edits.iter().fold(SHOP.to_owned(), |text, (old, new)| text.replace(old, new)),
    );
    desk
}

fn trends(desk: &Desk, bundles: &str) -> Vec<String> {
    let difference: Value =
        serde_json::from_str(&desk.out(&format!("diff {bundles} --format json"))).unwrap();
    let changes = difference["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["change"].as_str().unwrap().to_owned());
    changes.filter(|change| change != "unchanged").collect()
}

#[test]
fn times_and_resource_versions_are_no_change() {
    let desk =
        changed(&[("2024-06-01", "2024-06-02"), ("Jun 01", "Jun 02"), ("\"100\"", "\"200\"")]);
    assert!(desk.out("diff shop later").contains("Nothing changed"));
    assert!(desk.out("diff later shop").contains("the old bundle was gathered after the new one"));
}

#[test]
fn versions_nodes_and_configuration_are_compared() {
    let desk = changed(&[
        ("4.14.1", "4.14.2"),
        ("v1.27.6", "v1.27.8"),
        ("http://proxy", "http://ann:hunter2hunter2@proxy"),
    ]);
    let rows = desk.rows("diff shop later");
    for row in [
        "ClusterVersion version version: 4.14.1 → 4.14.2",
        "Node master-0 version: v1.27.6 → v1.27.8",
    ] {
        assert!(rows.iter().any(|own| own == row), "{row} is not in {rows:#?}");
    }
    for format in ["text", "markdown", "json"] {
        let text = desk.out(&format!("diff shop later --format {format}"));
        assert!(text.contains("spec.httpProxy") && !text.contains("hunter2"), "{text}");
    }
    let difference: Value =
        serde_json::from_str(&desk.out("diff shop later --format json")).unwrap();
    let node = json!({"group": "", "kind": "Node", "namespace": null, "name": "master-0"});
    assert_eq!(
        difference["nodes"],
        json!([{"object": node, "field": "version", "old": "v1.27.6", "new": "v1.27.8"}])
    );
}

#[test]
fn a_long_value_is_shown_where_it_differs() {
    let desk = Desk::with(None);
    for name in ["old", "new"] {
        desk.write(
            name,
            &SHOP.replace("proxy.example.com", &format!("{}{name}.example.com", "far.".repeat(50))),
        );
    }
    let text = desk.out("diff old new");
    assert!(
        text.contains("far.old.example.com:3128 → ") && text.contains("far.new.example.com"),
        "{text}"
    );
}

#[test]
fn findings_come_and_go() {
    let desk = Desk::with(None);
    let [healthy, broken] =
        ["healthy", "catalog-crash"].map(|name| format!("'{}'", sample(name).display()));
    assert_eq!(trends(&desk, &format!("{healthy} {broken}")), ["new"]);
    assert_eq!(trends(&desk, &format!("{broken} {healthy}")), ["fixed"]);
}

#[test]
fn what_was_not_collected_again_is_neither_fixed_nor_removed() {
    let desk = Desk::shop();
    desk.write(
        "later",
        &SHOP[..SHOP.find("== cluster-scoped-resources/config.openshift.io/proxies").unwrap()],
    );
    let trends = trends(&desk, "shop later");
    assert!(!trends.is_empty() && trends.iter().all(|trend| trend == "unchecked"), "{trends:?}");
    assert!(!desk.out("diff shop later").contains("removed"));
}
