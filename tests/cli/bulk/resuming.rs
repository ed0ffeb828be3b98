use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use predicates::prelude::*;
use predicates::str::contains;

use super::Queue;
use crate::reports::Fixture;

#[test]
fn a_rerun_redoes_only_what_changed() {
    let queue = Queue::of(3);
    queue.bulk("out").assert().success().stderr(contains(", 0 already done"));
    queue
        .bulk("out")
        .args(["--threads", "1"])
        .assert()
        .success()
        .stderr(contains(", 3 already done"));

    fs::remove_dir_all(queue.path().join("case-0/namespaces")).unwrap();
    Fixture::HEALTHY.write(&queue.path().join("case-0"));
    fs::remove_file(
        queue.beside("out").join(queue.rows("out")["case-1"]["report"].as_str().unwrap()),
    )
    .unwrap();
    queue.bulk("out").assert().success().stderr(contains(", 1 already done"));
    assert_eq!(queue.rows("out")["case-0"]["verdict"], "fine");

    queue
        .bulk("out")
        .args(["--skip", "generic"])
        .assert()
        .success()
        .stderr(contains(", 0 already done"));
}

#[test]
fn a_killed_run_resumes_to_the_same_result() {
    let queue = Queue::of(12);
    let mut command = Command::new(env!("CARGO_BIN_EXE_mgtriage"));
    command.arg("bulk").arg(queue.path()).args(["--jobs", "1", "-o"]).arg(queue.beside("killed"));
    let mut run = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    // With a fourth report written, the first attachment's three are done and recorded.
    while fs::read_dir(queue.beside("killed/reports")).map_or(0, Iterator::count) < 4
        && run.try_wait().unwrap().is_none()
    {
        std::thread::sleep(Duration::from_millis(2));
    }
    run.kill().unwrap();
    run.wait().unwrap();

    queue.bulk("killed").assert().success().stderr(contains(", 0 already done").not());
    queue.bulk("whole").assert().success();
    assert!(queue.files("killed") == queue.files("whole"));
}
