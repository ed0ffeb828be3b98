use std::io::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::Desk;

const OPERATOR: &str = "system:serviceaccount:openshift-dns:operator";

/// `object` is `resource[.group] namespace name`.
fn event(time: &str, user: &str, verb: &str, object: &str, code: u16) -> Value {
    let (resource, namespace, name) = object.split(' ').collect_tuple().unwrap();
    let (resource, group) = resource.split_once('.').unwrap_or((resource, ""));
    json!({
        "kind": "Event", "apiVersion": "audit.k8s.io/v1", "auditID": time, "stage": "ResponseComplete", "verb": verb,
        "user": {"username": user}, "userAgent": "oc/4.14.0 (linux/amd64)", "sourceIPs": ["192.0.2.7"],
        "objectRef": {"resource": resource, "apiGroup": group, "namespace": namespace, "name": name},
        "responseStatus": {"code": code}, "requestReceivedTimestamp": format!("2024-06-01T{time}.000000Z"),
    })
}

fn gzipped(events: &[Value]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    events.iter().for_each(|event| writeln!(gzip, "{event}").unwrap());
    gzip.finish().unwrap()
}

fn desk() -> Desk {
    let desk = Desk::shop();
    let mut sudo = event("11:30:00", "bob", "delete", "secrets shop db", 200);
    sudo["impersonatedUser"] = json!({"username": "system:admin"});
    let mut started = event("11:40:00", OPERATOR, "watch", "pods shop ", 200);
    started["stage"] = "ResponseStarted".into();
    let first = [
        event("11:00:00", OPERATOR, "get", "secrets shop db", 200),
        sudo,
        started,
        event("11:40:00", OPERATOR, "watch", "pods shop ", 200),
        event("11:59:00", OPERATOR, "deletecollection", "secrets shop ", 200),
    ];
    let second = [
        event("11:20:00", "alice", "patch", "deployments.apps shop api", 200),
        event("11:21:00", "eve", "delete", "secrets shop db", 403),
    ];
    desk.add("audit_logs/kube-apiserver/master-0-audit.log.gz", gzipped(&first));
    desk.add(
        "audit_logs/kube-apiserver/master-1-audit-2024-06-01T11-22-00.000.log.gz",
        gzipped(&second),
    );
    desk
}

/// The minute of each request that is listed.
fn minutes(desk: &Desk, flags: &str) -> String {
    let events = desk.json(&format!("audit {flags} -o json"));
    events
        .as_array()
        .unwrap()
        .iter()
        .map(|event| &event["auditID"].as_str().unwrap()[3..5])
        .join(" ")
}

#[test]
fn requests_are_filtered_and_sorted_across_nodes() {
    let desk = desk();
    for (flags, expected) in [
        ("", "00 20 21 30 40 59"),
        ("secret/db -n shop", "21 30 59"),
        ("deploy api", "20"),
        ("--user system:admin,ali*", "20 30"),
        ("--status 4xx", "21"),
        ("--verb get,watch --resource po", "40"),
        ("--since 11:15 --until 11:25", "20 21"),
        ("--since 5m", "59"),
        ("--limit 2", "40 59"),
        ("--stage ResponseStarted", "40"),
        ("-n bank", ""),
    ] {
        assert_eq!(minutes(&desk, flags), expected, "{flags}");
    }
    assert_eq!(
        desk.rows("audit --user bob")[1],
        "2024-06-01T11:30:00.000Z bob as system:admin delete 200 secrets shop/db"
    );
}

#[test]
fn callers_are_counted() {
    let desk = desk();
    assert!(
        desk.rows("audit")[1]
            .starts_with("3 50.0% 0 2024-06-01T11:00:00Z 2024-06-01T11:59:00Z system:")
    );
    let top = &desk.json("audit --top verb,resource -o json")[0];
    assert_eq!(
        [&top["verb"], &top["resource"], &top["requests"], &top["failed"]],
        [&json!("delete"), &json!("secrets"), &json!(2), &json!(1)]
    );
}

#[test]
fn an_answer_says_what_the_logs_cover() {
    desk().assert_remarks(
        "audit --since 10:00 --until 10:30",
        "The audit log of kube-apiserver on master-0 begins at 2024-06-01 11:00:00, after the window",
    );
    Desk::shop().assert_refuses("audit", "gather_audit_logs");
}

#[test]
fn a_lone_log_is_read_and_its_cut_line_is_named() {
    let mut login = event("11:00:00", "system:anonymous", "get", "  ", 302);
    login["requestURI"] = "/oauth/authorize?code=hidden".into();
    login["annotations"] = json!({"authentication.openshift.io/username": "mallory", "authentication.openshift.io/decision": "deny"});
    let desk = Desk::with(None);
    std::fs::write(desk.home().join("a.log"), format!("master-0 {login}\nmaster-0 {{\"kind\":"))
        .unwrap();
    let answer = desk.run("audit --since 5m --bundle a.log");
    assert!(
        answer.out.split_whitespace().join(" ").ends_with("mallory get deny - /oauth/authorize"),
        "{}",
        answer.out
    );
    assert!(answer.err.contains("skipped 1 line"));
    desk.assert_refuses("analyze a.log", "mgtriage audit");
}

#[test]
fn no_line_is_lost_between_batches() {
    let desk = Desk::shop();
    let events = vec![event("11:00:00", "alice", "get", "pods shop web", 200); 15_000];
    desk.add("audit_logs/kube-apiserver/master-0-audit.log.gz", gzipped(&events));
    assert_eq!(desk.json("audit --top -o json")[0]["requests"], 15_000);
    assert!(desk.out("audit --limit 1 -o wide").contains("audit.log.gz:"));
}

#[test]
fn changes_name_their_users_and_show_deletions() {
    let desk = desk();
    let edit = json!({"manager": "kubectl-edit", "operation": "Update", "time": "2024-06-01T11:20:00Z", "fieldsV1": {"f:spec": {"f:replicas": {}}}});
    let metadata = json!({"name": "api", "namespace": "shop", "managedFields": [edit]});
    let deployment = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata});
    desk.add("namespaces/shop/apps/deployments/api.yaml", deployment.to_string());
    let changes = desk.json("changes -n shop --since 11:15 -o json");
    let named = changes.as_array().unwrap().iter().filter(|change| change["user"].is_string());
    assert_eq!(
        named
            .map(|change| format!(
                "{} {} {}",
                change["user"], change["object"]["kind"], change["what"]
            ))
            .collect_vec(),
        [
            r#""alice" "Deployment" "was written: spec.replicas""#,
            r#""bob as system:admin" "Secret" "was deleted""#
        ]
    );
}

#[test]
fn grep_searches_audit_logs() {
    assert_eq!(desk().rows("grep -o -w eve --since 11:15"), ["master-1/kube-apiserver-audit: eve"]);
}

/// The log is kube-apiserver 1.34's own, at the `Metadata` level.
#[test]
fn a_real_servers_log_tells_who_changed_and_deleted_an_object() {
    let desk = Desk::with(Some(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/kube-apiserver-audit.log").into(),
    ));
    let rows = desk.rows("audit deploy/web -n audited");
    let requests = rows.iter().skip(1).filter(|row| !row.contains("/status"));
    assert_eq!(
        requests
            .map(|row| row
                .split_once(' ')
                .unwrap()
                .1
                .trim_end_matches(" deployments.apps audited/web"))
            .collect_vec(),
        [
            "developer create 201",
            "admin as developer patch 200",
            "developer delete 403",
            "admin delete 200"
        ]
    );
}
