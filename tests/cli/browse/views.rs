use super::Desk;
use crate::support::sample;

#[test]
fn events_come_oldest_first_on_one_harmless_line_each() {
    let desk = Desk::shop();
    let warning =
        "2m (x12 over 40m) Warning BackOff Pod/web-9 Back-off restarting failed container";
    let normal = "60m Normal Killing Pod/gone Stopping container app";
    assert_eq!(desk.rows("events -n shop --no-headers"), [normal, warning]);
    assert_eq!(desk.rows("events -n shop --no-headers --types warning"), [warning]);
    assert_eq!(desk.rows("events -n shop --no-headers --since 30m"), [warning]);
    assert_eq!(desk.rows("events -A --no-headers --for po/gone"), [format!("shop {normal}")]);
    assert_eq!(
        desk.rows("get ev -n shop --no-headers")[1],
        "2m Warning BackOff pod/web-9 Back-off restarting failed container"
    );
    desk.assert_refuses("events -n billing", "not collected");
}

#[test]
fn etcd_ids_are_hexadecimal_as_in_its_logs() {
    let desk = Desk::shop();
    let id = format!("{:x}", 13_518_803_987_065_864_191_u64);
    assert_eq!(
        desk.rows("etcd status")[1],
        format!("https://10.0.0.1:2379 {id} 3.5.9 100.00MiB 25.00MiB 75% true false 2 9 8")
    );
    assert_eq!(
        desk.rows("etcdctl member-list")[1],
        format!("{id} started master-0 https://10.0.0.1:2380 https://10.0.0.1:2379 false")
    );
    assert_eq!(desk.rows("etcd alarm")[1], format!("{id} master-0 NOSPACE"));
    desk.assert_refuses("etcd health", "was not collected");
}

#[test]
fn alerts_and_their_rules_are_listed() {
    let desk = Desk::shop();
    assert_eq!(desk.rows("alerts")[1..], ["WebDown warning firing 25m shop The shop is down."]);
    assert_eq!(
        desk.rows("prometheus rules")[1..],
        ["WebDown warning firing 25m 1", "Quiet critical inactive 0"]
    );
    assert_eq!(desk.rows("prom alertrule -s firing,pending").len(), 2);
    desk.assert_remarks("alerts Quiet", "No alerts found.");
    desk.assert_refuses("alerts WebDwn", "did you mean `WebDown`?");
    desk.assert_refuses("prometheus targets", "not collected");
}

#[test]
fn certificates_show_what_is_left_at_the_gather() {
    let desk = Desk::shop();
    for line in ["certs", "certs inspect secret web-tls -n shop"] {
        assert_eq!(
            desk.rows(line)[1..],
            ["2024-06-04T12:00:00Z 3d CN=web.shop.svc Secret shop/web-tls tls.crt"]
        );
    }
}

#[test]
fn the_timeline_merges_its_sources() {
    let desk = Desk::shop();
    let types = |flags: &str| {
        let rows = desk.rows(&format!("timeline {flags}"));
        assert!(rows[1..].is_sorted_by_key(|row| &row[..20]), "{rows:?}");
        rows[1..].iter().map(|row| row.split(' ').nth(2).unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert!(types("shop --types update,condition").starts_with("update update condition"));
    assert_eq!(types("--since 30m -n shop --types alert,restart"), "restart alert restart");
}

#[test]
fn describe_gathers_all_that_bears_on_an_object() {
    let rows = Desk::shop().rows("describe POD/web-9 -n shop");
    for row in [
        "Status: CrashLoopBackOff",
        "app false 7 CrashLoopBackOff Error, exit 2, 2m30s ago",
        "Ready False 40m ContainersNotReady",
        "owner deployment.apps/web 1/2",
        "node node/master-0 Ready,SchedulingDisabled",
        "2m (x12 over 40m) Warning BackOff Back-off restarting failed container",
    ] {
        assert!(rows.iter().any(|own| own == row), "{row} is not in {rows:#?}");
    }
}

#[test]
fn describe_and_olm_show_a_catalog_that_is_down() {
    let desk = Desk::with(Some(sample("catalog-crash")));
    let report: serde_json::Value = serde_json::from_str(
        &desk.out(&format!("analyze '{}' --format json", sample("catalog-crash").display())),
    )
    .unwrap();
    let text =
        |pointer| report.pointer(&format!("/findings/0/{pointer}")).unwrap().as_str().unwrap();
    let [kind, name, namespace] =
        ["subjects/0/kind", "subjects/0/name", "subjects/0/namespace"].map(text);
    let description = desk.out(&format!("describe {kind}/{name} -n {namespace}"));
    assert!(
        description.split_once("\nFindings:\n").unwrap().1.contains(text("rule")),
        "{description}"
    );
    assert!(desk.run("olm").err.contains(&format!("{name} is not ready")));
}

#[test]
fn completions_and_man_pages_cover_the_commands() {
    let desk = Desk::with(None);
    assert!(desk.out("completions bash").contains("--field-selector"));
    assert!(desk.out("man").contains("node\\-logs"));
    desk.out("man pages");
    assert!(desk.home().join("pages/mgtriage-get.1").exists());
}

#[test]
fn the_timeline_has_each_election_once_at_its_earliest() {
    let desk = Desk::shop();
    let log = |pod: &str, minute: u8| {
        format!(
            "\n== namespaces/openshift-etcd/pods/{pod}/etcd/etcd/logs/current.log\n\
             2024-01-01T00:0{minute}:00Z raft.node: 1a elected leader 2b at term 7"
        )
    };
    desk.write("shop", &(log("etcd-a", 5) + &log("etcd-b", 2)));
    let rows = desk.rows("timeline --types election -n openshift-etcd");
    assert!(rows.len() == 2 && rows[1].starts_with("2024-01-01T00:02:00Z"), "{rows:?}");
}
