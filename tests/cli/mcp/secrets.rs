//! What must not reach a model. All credentials here are made up.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{Client, data};
use crate::reports::{Fixture, add};

/// Each is planted in another way. The first is too short to be looked for by its value.
const CANARIES: [&str; 9] = [
    "zq7",
    "sunflower",
    "marigold77",
    "hyacinth",
    "lavender99",
    "Winter2024x",
    "x7Kp2mQ9fLw4ZrT8bN3vHs6Yc1Jd",
    "snapdragon",
    "formerly",
];

fn planted() -> TempDir {
    let [short, held, variable, flag, in_url, shaped, random, in_file, replaced] = CANARIES;
    let said = format!("sentinel {held} {variable} {flag} {in_url} mysql -p{shaped} then {random}");
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying(&said).write(folder.path());
    let applied =
        json!({"apiVersion": "v1", "data": {"b": STANDARD.encode(replaced)}, "kind": "Secret"});
    let secret = json!({
        "metadata": {"annotations": {"kubectl.kubernetes.io/last-applied-configuration": applied.to_string()}},
        "data": {"a": STANDARD.encode(short), "b": STANDARD.encode(held)}, "stringData": {"c": short},
    });
    add(&bundle, "Secret", "db", secret);
    let env = json!([{"name": "DB_PASSWORD", "value": variable}, {"name": "PIN_PASSWORD", "value": short}]);
    let container = json!({"name": "c", "env": env, "args": ["--password", flag]});
    add(&bundle, "Pod", "web", json!({"spec": {"containers": [container]}}));
    let long =
        format!("{} postgres://app:{in_url}@db/shop {}", "word ".repeat(26), "word ".repeat(200));
    let file = format!("user: app\npassword: |\n  {in_file}\n");
    add(&bundle, "ConfigMap", "settings", json!({"data": {"long": long, "app.yaml": file}}));
    let event = json!({"type": "Warning", "reason": "Failed", "message": said, "lastTimestamp": "2024-05-02T11:58:00Z", "involvedObject": {"kind": "Pod", "name": "web", "namespace": "shop"}});
    add(&bundle, "Event", "web.1", event);
    folder
}

fn every_answer(client: &mut Client) -> String {
    let mut calls: Vec<(&str, Value)> = vec![
        ("diagnose", json!({"all": true})),
        ("diagnose", json!({"format": "json"})),
        ("why", json!({"what": "pod/resolver"})),
        ("describe", json!({"what": "secrets,pods,configmaps,nodes,co"})),
        ("logs", json!({"pod": "resolver", "namespace": "openshift-dns", "previous": true})),
        ("grep", json!({"pattern": "."})),
        ("grep", json!({"pattern": ".", "group": true})),
        ("grep", json!({"pattern": "sentinel|postgres|value|snapd"})),
        ("timeline", json!({})),
        ("changes", json!({"all": true})),
        ("bundles", json!({})),
    ];
    let paths = "jsonpath={..data.*} {..stringData.*} {..value} {..args[1]}";
    for output in ["wide", "yaml", "json", paths] {
        calls.push((
            "get",
            json!({"what": "secrets,pods,configmaps,events,nodes,co", "output": output}),
        ));
    }
    let mut answers = String::new();
    for (tool, mut arguments) in calls {
        for page in 1.. {
            arguments["page"] = page.into();
            let answer = client.call(tool, arguments.clone());
            answers += data(&answer);
            if !answer.ends_with("for more.") {
                break;
            }
        }
    }
    answers
}

#[test]
fn no_tool_shows_a_canary() {
    let bundle = planted();
    let answers = every_answer(&mut Client::start(&[&bundle.path()]));
    assert!(answers.contains("sentinel") && answers.contains("DB_PASSWORD"));
    for canary in CANARIES {
        for form in [canary.trim_end_matches(char::is_numeric), &STANDARD.encode(canary)] {
            assert_eq!(answers.lines().find(|line| line.contains(form)), None, "{canary}");
        }
    }
}

#[test]
fn a_search_cannot_tell_a_right_guess_from_a_wrong_one() {
    let bundle = planted();
    let mut client = Client::start(&[&bundle.path()]);
    for [right, wrong] in [
        ["sunfl", "sunfx"],
        ["mysql -pW", "mysql -pX"],
        ["-p[A-W]in", "-p[X-Z]in"],
        ["value: zq", "value: zx"],
        ["app.yaml: +snap", "app.yaml: +snip"],
        [r"-pW|-p\[redacted", r"-pX|-p\[redacted"],
    ] {
        let answers = [right, wrong].map(|pattern| {
            let logs = json!({"pod": "resolver", "namespace": "openshift-dns", "previous": true, "pattern": pattern});
            client.call("grep", json!({"pattern": pattern})) + &client.call("logs", logs)
        });
        assert!(answers.iter().all_equal(), "{answers:?}");
    }
}

#[test]
fn anonymizing_hides_names_and_takes_their_aliases() {
    let folder = tempdir().unwrap();
    let said =
        format!("sentinel {} at 10.42.7.19 cannot reach https://vault.partner.net", Fixture::NODE);
    let bundle = Fixture::saying(&said).write(&folder.path().join("acme-bank"));
    add(&bundle, "Secret", "db", json!({"stringData": {"c": "anything"}}));
    add(&bundle, "ConfigMap", "settings", json!({"data": {"peer": "vault.partner.net"}}));
    let mut client = Client::start(&[&bundle, &"--anonymize"]);
    let mistake = client.try_call("get", json!({"what": "node/rack4-blade"})).unwrap_err();
    let answers = every_answer(&mut client) + &mistake;
    for name in ["acme", "blade2", "10.42.7", "partner", &Fixture::CLUSTER_ID[..8]] {
        assert_eq!(answers.lines().find(|line| line.contains(name)), None, "{name}");
    }

    let said = "sentinel anon-machine-1 at anon-ip-1 cannot reach https://anon-host-1.example";
    assert!(client.call("diagnose", json!({})).contains("anon-host-1.example"));
    assert!(client.call("describe", json!({"what": "co/dns"})).contains(said));
    assert!(client.call("get", json!({"what": "node/anon-machine-1"})).contains("Ready"));
    for alias in ["sentinel anon-machine-1", "anon-ip-1", r"anon-host-1\.example"] {
        assert!(client.call("grep", json!({"pattern": alias})).contains(said), "{alias}");
    }
}
