//! The queue's page and its order, tried as a new user would.

use std::fs;

use serde_json::json;

use super::Queue;
use crate::reports::browser::Browser;
use crate::support::{data, sample};

fn queue_of(samples: &[&str]) -> Queue {
    let queue = Queue::new();
    for name in samples {
        queue.add(&format!("{name}.tar.gz"), &fs::read(sample(name)).unwrap());
    }
    queue
}

fn order(queue: &Queue) -> Vec<String> {
    let lines = fs::read_to_string(queue.beside("out/triage.jsonl")).unwrap();
    lines.lines().map(|line| line.split('"').nth(3).unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs chromium"]
fn it_filters_keeps_its_view_and_leads_to_a_report_and_back() {
    let queue = queue_of(&["catalog-crash", "healthy", "stored-version", "expired-kubelet-certs"]);
    queue.bulk("out").assert().success();
    let mut browser = Browser::start();
    browser.open(&queue.beside("out/index.html"));
    let shown = "[...queue.tBodies[0].rows].filter((row) => row.checkVisibility()).map((row) => row.cells[1].textContent)";

    browser.press_enter_on("#verdict button.error");
    browser.press_enter_on("#queue th:nth-child(2) button");
    browser.press_enter_on("#queue th:nth-child(2) button");
    let errors = json!(["stored-version.tar.gz", "catalog-crash.tar.gz"]);
    assert_eq!(browser.eval(shown), errors);
    browser.navigate("location.reload()");
    assert_eq!(browser.eval(shown), errors);

    browser.navigate("queue.querySelector('tr:not([hidden]) .name a').click()");
    assert_eq!(
        browser.eval("document.querySelector('.facts li').textContent"),
        "stored-version.tar.gz"
    );
    assert_eq!(
        browser.eval("document.querySelector('.facts a').getAttribute('href')"),
        "../index.html"
    );
    browser.navigate("history.back()");
    assert_eq!(browser.eval(shown), errors);

    browser.eval("Object.assign(document.querySelector('input'), {value: 'CONFIGMAP catalog'}).dispatchEvent(new Event('input'))");
    assert_eq!(browser.eval(shown), json!(["catalog-crash.tar.gz"]));
    let box_scrolls_under_its_header = "getComputedStyle(queue.parentElement).maxHeight != 'none' && getComputedStyle(queue.querySelector('th')).position == 'sticky'";
    assert_eq!(browser.eval(box_scrolls_under_its_header), true);
}

#[test]
fn two_crash_loops_are_one_cause_only_if_their_errors_agree() {
    let queue = Queue::new();
    for name in ["comma-in-a-shared-error", "namespace-named-like-the-platform"] {
        queue.add(name, &fs::read(data(&format!("faults/{name}.tar.xz"))).unwrap());
    }
    queue.bulk("out").assert().success();
    let rows = queue.rows("out");
    assert!(
        rows.values()
            .all(|row| row["rule"] == "generic.crash-loop" && row["clusters_with_cause"] == 1),
        "{rows:#?}"
    );

    let queue = Queue::of(2);
    queue.bulk("out").assert().success();
    let index = fs::read_to_string(queue.beside("out/index.html")).unwrap();
    assert!(
        [r##"href="#same-cause""##, r##"href="#cause-0""##, r#"id="cause-0""#, ".html#finding-"]
            .iter()
            .all(|part| index.contains(part))
    );
}

#[test]
fn a_cut_copy_is_no_second_gather() {
    let queue = queue_of(&["expired-kubelet-certs"]);
    let whole = fs::read(sample("expired-kubelet-certs")).unwrap();
    queue.add("cut.tar.gz", &whole[..whole.len() * 2 / 3]);
    queue.bulk("out").assert().success();
    let rows = queue.rows("out");
    assert_eq!(rows["cut.tar.gz"]["whole_copy"], "expired-kubelet-certs.tar.gz");
    assert!(rows.values().all(|row| row["previous"].is_null()));
}

#[test]
fn status_alone_is_told_from_a_gather() {
    let queue = queue_of(&["catalog-crash"]);
    let mut get = crate::support::mgtriage();
    get.args(["get", "co,clusterversion,nodes,mcp", "-o", "yaml", "--bundle"])
        .arg(sample("healthy"));
    queue.add("status.yaml", &get.output().unwrap().stdout);
    queue.bulk("out").assert().success().stdout(predicates::str::contains("status only"));
    let row = &queue.rows("out")["status.yaml"];
    assert_eq!(
        (&row["verdict"], &row["ask_for"]),
        (&json!("unknown"), &json!("oc adm must-gather"))
    );
}

#[test]
fn a_duplicate_stays_beside_its_original_and_ties_go_by_harm() {
    let queue = queue_of(&["catalog-crash", "healthy", "old-csv-deleted-early"]);
    queue.add("z-again.tar.gz", &fs::read(sample("catalog-crash")).unwrap());
    queue.bulk("out").assert().success().stdout(predicates::str::contains("3 error, 1 fine"));
    assert_eq!(
        order(&queue),
        [
            "old-csv-deleted-early.tar.gz",
            "catalog-crash.tar.gz",
            "z-again.tar.gz",
            "healthy.tar.gz"
        ]
    );
}

#[test]
fn a_release_sorts_after_its_candidates() {
    let queue = Queue::new();
    for version in ["4.14.0", "4.14.0-rc.3", "4.9.1"] {
        let object = json!({"apiVersion": "config.openshift.io/v1", "kind": "ClusterVersion", "metadata": {"name": "version", "uid": version}, "status": {"desired": {"version": version}}});
        queue.add(&format!("{version}/cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml"), object.to_string().as_bytes());
    }
    queue.bulk("out").assert().success();
    let index = fs::read_to_string(queue.beside("out/index.html")).unwrap();
    assert!(
        [r#""0">4.9.1<"#, r#""1">4.14.0-rc.3<"#, r#""2">4.14.0<"#]
            .iter()
            .all(|cell| index.contains(cell))
    );
}
