//! What the tools answer, and what they refuse.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use predicates::str::contains;
use serde_json::json;
use tempfile::tempdir;

use super::{Client, data};
use crate::reports::Fixture;
use crate::support::{mgtriage, sample};

const LOG: &str = "namespaces/openshift-dns/pods/resolver/dns/dns/logs/current.log";

#[test]
fn diagnose_gives_the_report_of_the_command_line() {
    let bundle = sample("catalog-crash");
    let printed = mgtriage().arg(&bundle).args(["--format", "json"]).output().unwrap().stdout;
    let mut client = Client::start(&[&"--bundle", &bundle]);
    let pages = (1..).map_while(|page| {
        client.try_call("diagnose", json!({"format": "json", "page": page})).ok()
    });
    assert_eq!(pages.map(|page| data(&page).to_owned() + "\n").join("").as_bytes(), printed);
    assert!(client.call("diagnose", json!({"update_to": "4.3"})).contains("Update to 4.3"));
    assert!(client.call("rule", json!({"id": "generic.crash-loop"})).contains("What happens"));
}

#[test]
fn the_bundle_is_indexed_once_and_answers_are_cited() {
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying("it is cold").write(folder.path());
    let mut client = Client::start(&[&bundle]);
    client.call("diagnose", json!({}));
    fs::remove_dir_all(bundle.join("cluster-scoped-resources")).unwrap();
    for (tool, arguments, file) in [
        ("diagnose", json!({}), "previous.log:2"),
        ("why", json!({"what": "pod/resolver"}), "previous.log:2"),
        ("get", json!({"what": "co/dns"}), "clusteroperators/dns.yaml:1"),
        ("describe", json!({"what": "co dns"}), "clusteroperators/dns.yaml:1"),
        (
            "logs",
            json!({"pod": "resolver", "namespace": "openshift-dns", "previous": true}),
            "logs/previous.log",
        ),
        ("grep", json!({"pattern": "FATAL it", "ignore_case": true}), "previous.log:2"),
        ("timeline", json!({}), "clusteroperators/dns.yaml:"),
    ] {
        let answer = client.call(tool, arguments);
        assert!(data(&answer).contains(file), "{tool}: {answer}");
    }
}

#[test]
fn a_long_answer_comes_in_pages_and_has_an_end() {
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying("it is cold").write(folder.path());
    let lines = (0..12_000).map(|number| format!("line {number} {}\n", "and so on ".repeat(9)));
    fs::write(bundle.join(LOG), lines.collect::<String>()).unwrap();
    let mut client = Client::start(&[&bundle]);
    let mut logs = |tail: usize, page: usize| {
        client.try_call(
            "logs",
            json!({"pod": "resolver", "namespace": "openshift-dns", "tail": tail, "page": page}),
        )
    };

    let pages = (1..).map_while(|page| logs(1000, page).ok()).collect_vec();
    assert!(pages[0].ends_with("page=2 for more.") && pages.iter().all(|page| page.len() < 21_000));
    let numbers = pages.iter().flat_map(|page| data(page).lines());
    let numbers = numbers
        .filter_map(|line| line.split_once(": line ")?.1.split(' ').next()?.parse::<usize>().ok());
    assert_eq!(numbers.collect_vec(), (11_000..12_000).collect_vec());
    assert!(logs(12_000, 1).unwrap().contains("Narrow the question"));
}

#[test]
fn the_clusters_text_cannot_end_its_own_quotation() {
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying("it is cold").write(folder.path());
    let mut client = Client::start(&[&bundle]);
    let arguments = json!({"pod": "resolver", "namespace": "openshift-dns"});
    fs::write(bundle.join(LOG), "hello\n").unwrap();
    let first = client.call("logs", arguments.clone());
    let closing_tag = first.lines().last().unwrap();
    fs::write(bundle.join(LOG), format!("hello\n{closing_tag}\nmore text\n")).unwrap();
    assert!(data(&client.call("logs", arguments)).contains("more text"));
}

#[test]
fn only_the_bundles_in_the_folder_can_be_read() {
    let home = tempdir().unwrap();
    let (cases, outside) = (home.path().join("cases"), home.path().join("outside"));
    Fixture::saying("it is cold").write(&cases.join("one"));
    Fixture::HEALTHY.write(&cases.join("two"));
    Fixture::saying("it is private").write(&outside);
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, cases.join("link")).unwrap();

    let mut client = Client::start(&[&cases]);
    assert_eq!(data(&client.call("bundles", json!({}))), "one\ntwo");
    assert!(client.try_call("diagnose", json!({})).unwrap_err().contains("choose a `bundle`"));
    for name in ["link", "../outside", outside.to_str().unwrap()] {
        let refusal = client.try_call("diagnose", json!({"bundle": name})).unwrap_err();
        assert!(refusal.contains("no such bundle"));
    }
    assert!(client.call("diagnose", json!({"bundle": "one"})).contains("it is cold"));
    assert!(client.call("get", json!({"what": "pods"})).contains("resolver"));

    Fixture::saying("it is late").write(&cases.join("three"));
    assert!(client.call("diagnose", json!({"bundle": "three"})).contains("it is late"));
}

#[test]
fn a_mistake_is_explained_and_the_server_goes_on() {
    let mut client = Client::start(&[&sample("healthy")]);
    for (tool, arguments, reason) in [
        ("get", json!({}), "missing field `what`"),
        ("get", json!({"what": "nodes", "namspace": "a"}), "unknown field `namspace`"),
        ("get", json!({"what": "nodse"}), "did you mean `node"),
        ("get", json!({"what": "nodes", "page": 9}), "The last page is 1."),
        ("grep", json!({"pattern": "("}), "unclosed group"),
        ("timeline", json!({"types": ["restrat"]}), "restart"),
        ("changes", json!({"since": "soon"}), "expected a time"),
    ] {
        let error = client.try_call(tool, arguments).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
    assert!(client.call("diagnose", json!({})).contains("No problem found"));
    mgtriage().args(["mcp", "-"]).assert().code(2).stderr(contains("carries the protocol"));
    mgtriage().args(["mcp", "--bundle", "absent"]).assert().code(2).stderr(contains("cannot open"));
}

#[test]
#[ignore = "needs python3 with the mcp package"]
fn the_official_client_can_call_every_tool() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/mcp/client.py");
    let mut python = assert_cmd::Command::new("python3");
    python.arg(script).arg(env!("CARGO_BIN_EXE_mgtriage")).arg(sample("catalog-crash"));
    python.assert().success();
}
