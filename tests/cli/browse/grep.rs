//! What `grep` has of grep, and the text that is in no log or plain field.

use serde_json::json;

use super::Desk;

fn desk() -> Desk {
    let desk = Desk::shop();
    desk.add(
        "ingress_controllers/default/r/haproxy.config",
        "one\ntwo\nneedle a\nfour\nfive\nsix\nneedles b\n-dash\n",
    );
    desk
}

/// The lines, without the file's name.
fn found(desk: &Desk, flags: &str) -> String {
    let rows = desk.rows(&format!("grep --in files {flags}")).join("|");
    rows.replace("ingress_controllers/default/r/haproxy.config", "")
}

#[test]
fn greps_own_flags_work() {
    let desk = desk();
    for (flags, expected) in [
        ("needle", ": needle a|: needles b"),
        ("-C 1 needle", "- two|: needle a|- four|--|- six|: needles b|- -dash"),
        ("-A 3 needle", ": needle a|- four|- five|- six|: needles b|- -dash"),
        ("needle -B2 -m1 -H", "-1- one|-2- two|:3: needle a"),
        ("-A needle", ": needle a|: needles b"),
        ("-w needle", ": needle a"),
        ("-oE 'dles? .'", ": dle a|: dles b"),
        ("-c needle", ": 2"),
        ("-e -dash -e ^six", ": six|: -dash"),
    ] {
        assert_eq!(found(&desk, flags), expected, "{flags}");
    }
    assert_eq!(desk.rows("grep -l needle"), ["ingress_controllers/default/r/haproxy.config"]);
    assert!(found(&desk, "-v -c needle").split('|').any(|row| row == ": 6"));
    desk.assert_refuses("grep needle some/file", "--bundle");
}

#[test]
fn every_form_has_json() {
    let desk = desk();
    let lines = desk.json("grep -w needle -A 1 -o json");
    assert_eq!(
        [&lines[0]["line"], &lines[0]["match"], &lines[1]["text"]],
        [&json!(3), &json!(true), &json!("four")]
    );
    assert_eq!(desk.json("grep -c needle --output json")[0]["count"], 2);
    assert_eq!(desk.json("grep refused --group -o json")[0]["count"], 2);
    assert_eq!(desk.json("grep no-such-text -o json"), json!([]));
}

#[test]
fn managed_fields_and_encoded_files_are_searched() {
    let desk = Desk::shop();
    let file = json!({"path": "/etc/chrony.conf", "contents": {"source": "data:;base64,cG9vbCBudHAudGVzdAo="}});
    let config = json!({
        "apiVersion": "machineconfiguration.openshift.io/v1", "kind": "MachineConfig",
        "metadata": {"name": "50-time", "managedFields": [{"manager": "ansible", "fieldsV1": {"f:fips": {}}}]},
        "spec": {"config": {"storage": {"files": [file]}}},
    });
    desk.add(
        "cluster-scoped-resources/machineconfiguration.openshift.io/machineconfigs/50-time.yaml",
        config.to_string(),
    );
    assert_eq!(
        desk.rows("grep ntp.test"),
        ["MachineConfig 50-time: /etc/chrony.conf: pool ntp.test"]
    );
    assert_eq!(desk.rows("grep 'ansible|f:fips' -c"), ["MachineConfig 50-time: 2"]);
}

#[test]
fn a_window_names_the_sources_that_miss_it() {
    let desk = Desk::shop();
    desk.assert_remarks(
        "grep refused --since 01:00 --until 02:00",
        "The log of shop/web-9/app begins at 2024-06-01 ",
    );
    desk.assert_remarks(
        "node-logs kubelet --since 01:00 --until 02:00",
        "The kubelet log of master-0 begins at",
    );
}
