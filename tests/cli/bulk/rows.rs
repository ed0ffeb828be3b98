use std::fs;
use std::io::Read;

use predicates::str::contains;
use serde_json::json;

use super::Queue;
use crate::reports::Fixture;
use crate::support::sample;

#[test]
fn every_attachment_gets_one_row() {
    let queue = Queue::new();
    let [broken, healthy, other] =
        ["catalog-crash", "healthy", "stored-version"].map(|name| fs::read(sample(name)).unwrap());
    let mut repacked = Vec::new();
    flate2::read::GzDecoder::new(&broken[..]).read_to_end(&mut repacked).unwrap();
    queue.add("1/must-gather.tar.gz", &broken);
    queue.add("2/must-gather.tar.gz", &healthy);
    queue.add("3/again.tar", &repacked);
    queue.add("4/cut.tar.gz", &healthy[..healthy.len() * 2 / 3]);
    queue.add("5/split.tar.gz.aa", &other[..1000]);
    queue.add("5/split.tar.gz.ab", &other[1000..]);
    queue.add("6/login.tar.gz", b"<!DOCTYPE html><html>Sign in</html>");
    queue.add("6/.DS_Store", b"");
    Fixture::saying("it is cold").write(&queue.path().join("7/unpacked"));
    queue
        .bulk("out")
        .assert()
        .success()
        .stdout(contains("7 attachments: "))
        .stdout(contains("Same as 1/must-gather.tar.gz"));

    let rows = queue.rows("out");
    let statuses: Vec<_> = rows.values().map(|row| row["status"].as_str().unwrap()).collect();
    assert_eq!(
        statuses,
        ["analyzed", "analyzed", "duplicate", "partial", "analyzed", "unusable", "analyzed"]
    );
    assert_eq!(rows["2/must-gather.tar.gz"]["verdict"], "fine");
    assert_ne!(rows["4/cut.tar.gz"]["verdict"], "fine");
    assert!(
        rows["6/login.tar.gz"]["reason"].is_string() && rows["6/login.tar.gz"]["rule"].is_null()
    );

    let first = &rows["1/must-gather.tar.gz"];
    let report = queue.beside("out").join(first["report"].as_str().unwrap()).with_extension("json");
    let report: serde_json::Value = serde_json::from_slice(&fs::read(report).unwrap()).unwrap();
    assert_eq!(
        (&first["rule"], &first["severity"]),
        (&report["findings"][0]["rule"], &json!("error"))
    );
    assert_eq!(
        csv::Reader::from_path(queue.beside("out/triage.csv")).unwrap().records().count(),
        7
    );

    queue.bulk("out").args(["--fail-on", "error"]).assert().code(1);
}

#[test]
fn causes_are_grouped_across_clusters_and_clusters_across_time() {
    let queue = Queue::of(2);
    Fixture { cluster_id: "cluster-0", day: "2024-06-01", fault: None }
        .write(&queue.path().join("a-later"));
    queue
        .bulk("out")
        .assert()
        .success()
        .stdout(contains("Same cause\n  2 clusters"))
        .stdout(contains("cluster-0  2 gathers: error, then fine"));
    let rows = queue.rows("out");
    assert_eq!(
        (&rows["a-later"]["previous"], &rows["case-1"]["clusters_with_cause"]),
        (&json!("case-0"), &json!(2))
    );
    assert!(
        fs::read_to_string(queue.beside("out/index.html")).unwrap().contains("No longer seen:")
    );
}

#[test]
fn a_broken_cluster_that_no_rule_explains_is_not_fine() {
    let queue = Queue::of(1);
    queue.bulk("out").args(["--only", "olm"]).assert().success().stdout(contains("cause unknown"));
    assert_eq!(queue.rows("out")["case-0"]["verdict"], "unknown");
}

#[test]
fn no_file_of_the_results_holds_a_credential() {
    let mut rng = fastrand::Rng::with_seed(5);
    let canary: String = (0..20).map(|_| rng.alphanumeric()).collect();
    let queue = Queue::new();
    Fixture::saying(&format!("via http://svc:{canary}@proxy")).write(&queue.path().join("case"));
    queue.bulk("out").assert().success();
    let files = queue.files("out");
    assert!(files.values().any(|text| text.contains("[redacted]@proxy")));
    for (path, text) in files {
        assert!(!text.contains(&canary), "{}", path.display());
    }
}

#[test]
fn a_name_is_no_formula_and_no_escape() {
    let queue = Queue::new();
    queue.add("=1+1,\u{1b}[2J", b"text");
    let output = queue.bulk("out").assert().success().get_output().stdout.clone();
    assert!(!output.contains(&0x1b));
    let record = csv::Reader::from_path(queue.beside("out/triage.csv"))
        .unwrap()
        .records()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(&record[0], r"'=1+1,\x1b[2J");
}

#[test]
fn results_inside_the_queue_are_not_attachments() {
    let queue = Queue::of(1);
    for _ in 0..2 {
        queue.bulk("queue/out").assert().success();
    }
    assert_eq!(queue.rows("queue/out").len(), 2);
}

#[test]
fn a_call_that_cannot_work_is_refused() {
    let queue = Queue::new();
    queue.bulk("out").assert().code(2).stderr(contains("no attachments"));
    queue.bulk("queue").assert().code(2).stderr(contains("both input and output"));
    queue.bulk("out").args(["--shard", "3/2"]).assert().code(2).stderr(contains("I/N"));
    queue.bulk("out").arg(queue.beside("absent")).assert().code(2).stderr(contains("absent"));
}

#[test]
fn results_go_neither_into_a_bundle_nor_over_other_files() {
    let queue = Queue::of(1);
    queue.bulk("queue/case-0/out").assert().code(2).stderr(contains("inside the bundle"));
    assert!(!queue.beside("queue/case-0/out").exists());

    fs::create_dir(queue.beside("site")).unwrap();
    fs::write(queue.beside("site/index.html"), "mine").unwrap();
    queue.bulk("site").assert().code(2).stderr(contains("index.html"));
    assert_eq!(fs::read_to_string(queue.beside("site/index.html")).unwrap(), "mine");
}

#[test]
fn two_uploads_of_one_gather_make_no_history() {
    let (queue, whole) = (Queue::new(), fs::read(sample("expired-kubelet-certs")).unwrap());
    queue.add("cut.tar.gz", &whole[..whole.len() - 4]);
    queue.add("whole.tar.gz", &whole);
    queue.bulk("out").assert().success();
    assert!(queue.rows("out").values().all(|row| row["previous"].is_null()));
}
