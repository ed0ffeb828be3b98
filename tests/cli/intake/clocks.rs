//! One wrong clock does not move "now".

use serde_json::{Value, json};

use super::{Unpacked, list, object, warnings};

const NODE: &str = "cluster-scoped-resources/core/nodes/worker-1.ocp.example.com.yaml";

/// "Now", to ten minutes, and the warnings.
fn clock(bundle: &Unpacked) -> (String, String) {
    let report: Value = bundle.report(&[]);
    let now = report["cluster"]["gathered_at"].as_str().unwrap();
    (now["2020-11-12T".len()..][.."11:0".len()].to_owned(), warnings(&report).join("\n"))
}

#[test]
fn an_event_from_the_future_is_named_and_ignored() {
    let bundle = Unpacked::sample("healthy");
    bundle.remove("timestamp");
    let (now, said) = clock(&bundle);
    assert_eq!(said, "");
    let event = object("v1", "Event", "shop/e", json!({"lastTimestamp": "2020-11-12T20:10:00Z"}));
    bundle.write("namespaces/shop/core/events.yaml", list(&[event]));
    let after = clock(&bundle);
    assert_eq!(after.0, now);
    assert_eq!(bundle.report(&[])["reservation"], "the clocks in the bundle disagree");
    assert!(after.1.contains("events.yaml has a time that is 9h ahead"), "{after:?}");
}

#[test]
fn a_timestamp_that_the_nodes_contradict_is_overruled() {
    for (hour, side) in [("20", "ahead of"), ("02", "behind")] {
        let bundle = Unpacked::sample("healthy");
        bundle.write("timestamp", format!("2020-11-12 {hour}:09:00 +0000 UTC\n").repeat(2));
        let (now, said) = clock(&bundle);
        assert!(now.starts_with("11:") && said.contains(side), "{now} {said}");
    }
}

#[test]
fn a_node_whose_clock_is_ahead_is_named() {
    let bundle = Unpacked::sample("healthy");
    bundle.remove("timestamp");
    bundle.replace(NODE, "HeartbeatTime: \"2020-11-12T11", "HeartbeatTime: \"2020-11-12T16");
    let (now, said) = clock(&bundle);
    assert!(now.starts_with("11:"));
    assert!(said.contains("the clock of worker-1.ocp.example.com is"), "{said}");
}

#[test]
fn objects_that_were_fetched_later_are_believed() {
    let bundle = Unpacked::sample("healthy");
    bundle.remove("timestamp");
    let later = json!({"metadata": {"creationTimestamp": "2020-11-12T15:00:00Z"}});
    let maps = ["shop/a", "shop/b"].map(|name| object("v1", "ConfigMap", name, later.clone()));
    bundle.write("maps.json", list(&maps));
    assert_eq!(clock(&bundle), ("15:0".to_owned(), String::new()));
}
