use std::path::Path;

use predicates::str::contains;
use serde_json::Value;

use super::Queue;
use crate::support::{mgtriage, program};

#[test]
#[ignore = "needs GNU parallel"]
fn shards_under_gnu_parallel_merge_into_a_single_runs_result() {
    let parallel = program("parallel");
    let queue = Queue::of(8);
    let mut shards = assert_cmd::Command::new(parallel);
    shards.env("PARALLEL_HOME", queue.0.path()).current_dir(queue.0.path());
    shards.args([
        "--jobs",
        "3",
        "--quote",
        env!("CARGO_BIN_EXE_mgtriage"),
        "bulk",
        "queue",
        "-o",
        "sharded",
        "--shard",
        "{}/3",
    ]);
    shards.args([":::", "1", "2", "3"]).assert().success();

    let merged =
        mgtriage().args(["bulk", "--merge", "-o"]).arg(queue.beside("sharded")).assert().success();
    queue.bulk("single").assert().success().stdout(merged.get_output().stdout.clone());
    assert!(queue.files("sharded") == queue.files("single"));
}

#[test]
fn a_merge_refuses_while_a_shard_is_missing() {
    let queue = Queue::of(6);
    queue.bulk("out").arg("--merge").assert().code(2).stderr(contains("run the shards first"));
    queue.bulk("out").args(["--shard", "0/2"]).assert().success();
    queue.bulk("out").arg("--merge").assert().code(2).stderr(contains("let every shard finish"));
    assert!(!queue.beside("out/index.html").exists());
}

/// No cluster is needed to see that the manifests' commands and counts fit together.
#[test]
fn the_commands_of_the_kubernetes_jobs_cover_the_queue() {
    let queue = Queue::of(6);
    for manifest in ["shards-job.yaml", "merge-job.yaml"] {
        let text = std::fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("deploy").join(manifest),
        )
        .unwrap();
        let job = &yaml_serde::from_str::<Value>(&text).unwrap()["spec"];
        for index in 0..job["completions"].as_u64().unwrap_or(1) {
            let args = job["template"]["spec"]["containers"][0]["args"].as_array().unwrap().iter();
            let args = args.map(|arg| {
                arg.as_str()
                    .unwrap()
                    .trim_start_matches('/')
                    .replace("$(SHARD)", &index.to_string())
            });
            mgtriage().current_dir(queue.0.path()).args(args).assert().success();
        }
    }
    assert_eq!(queue.rows("triage").len(), 7);
}
