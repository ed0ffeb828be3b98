//! `etcd stats`

use itertools::Itertools;
use serde_json::{Value, json};

use super::Desk;
use crate::support::shared;

#[test]
fn delays_and_elections_come_from_new_and_old_logs() {
    let desk = Desk::shop();
    let add = |node: &str, lines: &[(&str, &str)]| {
        let text = lines
            .iter()
            .map(|(time, text)| format!("2024-06-01T11:{time}.000000000Z {text}\n"))
            .join("");
        desk.add(
            &format!("namespaces/openshift-etcd/pods/etcd-{node}/etcd/etcd/logs/current.log"),
            text,
        );
    };
    add(
        "a",
        &[
            ("00:00", r#"{"msg":"raft.node: a1 elected leader b2 at term 7"}"#),
            (
                "10:01",
                r#"{"msg":"apply request took too long","took":"300ms","expected-duration":"200ms"}"#,
            ),
            ("10:02", r#"{"msg":"apply request took too long","took":"1.5s"}"#),
            ("20:00", r#"{"msg":"slow fdatasync","took":"2s"}"#),
            ("30:00", r#"{"msg":"raft.node: a1 elected leader a1 at term 8"}"#),
        ],
    );
    add(
        "b",
        &[
            ("35:00", "I | raft: raft.node: b2 elected leader a1 at term 8"),
            (
                "36:00",
                r#"W | etcdserver: read-only range request "key" took too long (141.8ms) to execute"#,
            ),
            ("37:00", "W | wal: sync duration of 1.2s, expected less than 1s"),
        ],
    );
    let rows = desk.rows("etcd stats");
    for row in [
        "a 2024-06-01T11:00:00Z 2024-06-01T11:30:00Z 1",
        "b 2024-06-01T11:35:00Z 2024-06-01T11:37:00Z 0",
        "a slow requests 2 900.0ms 1500.0ms 1500.0ms 2024-06-01T11:10:02Z",
        "b slow syncs 1 1200.0ms 1200.0ms 1200.0ms 2024-06-01T11:37:00Z",
        "a 2024-06-01T11:10:00Z 2 1500.0ms",
        "8 2024-06-01T11:30:00Z a1",
    ] {
        assert!(rows.iter().any(|own| own == row), "{row} is not in {rows:#?}");
    }
    let window = desk.run("etcd stats --since 11:15 --until 11:25 -o json");
    let member = &serde_json::from_str::<Value>(&window.out).unwrap()["members"][0];
    assert_eq!(
        [&member["slow_requests"]["count"], &member["slow_syncs"]["max_ms"]],
        [&json!(0), &json!(2000.0)]
    );
    assert!(window.err.contains("The log of b begins at 2024-06-01 11:35:00, after the window"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_real_gathers_have_their_known_figures() {
    let stats = |name: &str| {
        Desk::with(Some(shared(&format!("bundles/{name}.tar.xz")))).json("etcd stats -o json")
    };
    let clock = |time: &Value| time.as_str().map_or("-", |time| &time[11..19]).to_owned();
    let requests = |stats: &Value| {
        let row = |member: &Value| {
            let slow = &member["slow_requests"];
            let [begins, ends, at] =
                [&member["log_begins"], &member["log_ends"], &slow["max_at"]].map(clock);
            format!(
                "{begins} {ends} {} {} {} {} {at}",
                slow["count"], slow["median_ms"], slow["p99_ms"], slow["max_ms"]
            )
        };
        stats["members"].as_array().unwrap().iter().map(row).collect_vec()
    };
    let elections = |stats: &Value| {
        let row = |election: &Value| {
            let leader =
                election["leader"].as_str().unwrap().rsplit('-').next().unwrap().to_owned();
            format!("{} {} {leader}", election["term"], clock(&election["time"]))
        };
        stats["elections"].as_array().unwrap().iter().map(row).collect_vec()
    };
    let [gcp, aws, azure] =
        ["gcp-4.18-mid-rollout", "aws-4.8-healthy", "azure-4.8-failed-install"].map(stats);
    assert_eq!(
        requests(&gcp),
        [
            "13:34:43 14:42:24 10 299.1 530.8 530.8 13:37:09",
            "13:36:35 14:42:24 13 451.6 461.3 461.3 13:37:47",
            "13:32:23 14:43:08 1 431.3 431.3 431.3 13:38:26",
        ]
    );
    assert_eq!(
        requests(&aws),
        [
            "09:26:39 10:11:05 0 null null null -",
            "09:27:56 10:11:05 0 null null null -",
            "09:24:34 10:11:05 590 154.3 339.3 351.5 09:26:07",
        ]
    );
    assert_eq!(elections(&gcp), ["8 13:34:04 1", "9 13:35:55 2"]);
    assert_eq!(elections(&aws), ["8 09:27:17 177.ec2.internal"]);
    assert_eq!(elections(&azure), ["4 14:58:48 0", "5 15:01:18 1"]);
    let stalled = &azure["members"][2];
    assert_eq!(
        [&stalled["slow_syncs"]["max_ms"], &stalled["slow_requests"]["max_ms"]],
        [1168.7, 1117.5]
    );
    assert_eq!(clock(&stalled["worst_minutes"][0]["minute"]), "15:04:00");
}
