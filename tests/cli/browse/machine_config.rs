use serde_json::{Value, json};

use super::Desk;

const GROUP: &str = "machineconfiguration.openshift.io";

fn desk() -> Desk {
    let desk = Desk::shop();
    let add = |kind: &str, name: &str, day: u8, spec: Value, status: Value| {
        let metadata =
            json!({"name": name, "creationTimestamp": format!("2024-05-0{day}T00:00:00Z")});
        let object = json!({"apiVersion": format!("{GROUP}/v1"), "kind": kind, "metadata": metadata, "spec": spec, "status": status});
        desk.add(
            &format!("cluster-scoped-resources/{GROUP}/{}s/{name}.yaml", kind.to_lowercase()),
            object.to_string(),
        );
    };
    let spec = |server: &str, mode: u32, arguments: Value| {
        let source = format!("data:,driftfile%20x%0Apool%20{server}%0A");
        let file =
            json!({"path": "/etc/chrony.conf", "mode": mode, "contents": {"source": source}});
        let unit = json!({"name": "a.service", "contents": "[Unit]\n"});
        json!({"kernelArguments": arguments, "config": {"storage": {"files": [file]}, "systemd": {"units": [unit]}}})
    };
    add("MachineConfig", "rendered-edge-1", 1, spec("old", 0o644, json!([])), Value::Null);
    add("MachineConfig", "rendered-edge-2", 2, spec("new", 0o600, json!(["nosmt"])), Value::Null);
    add("MachineConfig", "50-time", 2, spec("new", 0o600, json!([])), Value::Null);
    let at = |name| json!({"configuration": {"name": name}});
    add("MachineConfigPool", "edge", 1, at("rendered-edge-2"), at("rendered-edge-1"));
    desk
}

#[test]
fn diff_shows_what_a_pool_is_moving_to() {
    let desk = desk();
    let expected = "--- rendered-edge-1\n+++ rendered-edge-2\n\nadded kernel argument nosmt\n\n\
        changed file /etc/chrony.conf (from 50-time)\n-(mode 0644)\n+(mode 0600)\n@@ -1,2 +1,2 @@\n driftfile x\n-pool old\n+pool new\n";
    for names in ["rendered-edge-1 rendered-edge-2", "edge", "mcp/edge", "rendered-edge-2"] {
        assert_eq!(desk.out(&format!("mc diff {names}")), expected, "{names}");
    }
    assert_eq!(
        desk.json("mc diff edge -o json")["changes"][1]["after"]["contents"],
        "driftfile x\npool new\n"
    );
    desk.assert_remarks("mc diff edge rendered-edge-1", "Both are rendered-edge-1");
    desk.assert_refuses("mc diff rendered-edge-3", "rendered-edge-");
}

#[test]
fn cat_decodes_a_file_or_lists_them() {
    let desk = desk();
    assert_eq!(desk.out("mc cat rendered-edge-2 /etc/chrony.conf"), "driftfile x\npool new\n");
    assert_eq!(desk.out("mc cat edge chrony.conf"), "driftfile x\npool old\n");
    assert_eq!(desk.out("mc cat edge a.service"), "[Unit]\n");
    assert!(
        desk.rows("mc cat rendered-edge-2")
            .contains(&"file /etc/chrony.conf mode 0600 50-time".to_owned())
    );
    desk.assert_refuses("mc cat edge /etc/chrony.cnf", "/etc/chrony.conf");
}
