use std::process::Stdio;

use predicates::prelude::*;
use predicates::str::contains;

use super::{problems, report, unpack};
use crate::support::{mgtriage, sample};

#[test]
fn fail_on_sets_the_exit_status_and_still_reports() {
    for (name, level, status) in [
        ("catalog-crash", "warning", 1),
        ("catalog-crash", "error", 1),
        ("catalog-crash", "critical", 0),
        ("healthy", "warning", 0),
    ] {
        let run = mgtriage().arg(sample(name)).args(["--fail-on", level]).assert();
        run.code(status).stdout(contains("OpenShift 4."));
    }
}

#[test]
fn an_unusable_input_gets_status_2_and_one_sentence() {
    let desk = tempfile::tempdir().unwrap();
    std::fs::write(desk.path().join("empty.tar.gz"), "").unwrap();
    std::fs::create_dir(desk.path().join("notes")).unwrap();
    std::fs::write(desk.path().join("notes/readme.txt"), "See the attachment.").unwrap();
    for (name, cause) in
        [("absent.tar.gz", "absent.tar.gz"), ("empty.tar.gz", "empty"), ("notes", "no cluster")]
    {
        let run = mgtriage().arg(desk.path().join(name)).assert().code(2).stdout("");
        run.stderr(contains(cause).and(contains("\n").count(1)));
    }
}

#[test]
fn a_file_that_does_not_parse_is_named_and_the_rest_is_diagnosed() {
    let desk = tempfile::tempdir().unwrap();
    let (bundle, broken) = (desk.path().join("bundle"), desk.path().join("broken.yaml"));
    unpack(&sample("catalog-crash"), &bundle);
    std::fs::write(&broken, "apiVersion: v1\nkind: Pod\nmetadata: {name: [unclosed\n").unwrap();
    let report = report(&[&bundle, &broken], &[]);
    assert!(report["warnings"][0]["file"].as_str().unwrap().ends_with("broken.yaml"));
    assert_eq!(report["findings"][0]["rule"], "olm.catalog-lacks-owned-crd");
}

#[test]
fn the_extension_of_the_output_picks_the_format() {
    let desk = tempfile::tempdir().unwrap();
    for (name, start) in [("r.json", "{"), ("r.HTML", "<!"), ("r.txt", "OpenShift 4.")] {
        let file = desk.path().join(name);
        mgtriage().arg(sample("healthy")).arg("-o").arg(&file).assert().success().stdout("");
        assert!(std::fs::read_to_string(file).unwrap().starts_with(start), "{name}");
    }
    let run = mgtriage().arg(sample("healthy")).arg("-o").arg(desk.path().join("r.pdf")).assert();
    run.code(2).stderr(contains("--format"));
}

#[test]
fn a_report_is_never_written_into_its_input() {
    let desk = tempfile::tempdir().unwrap();
    let bundle = desk.path().join("bundle");
    unpack(&sample("healthy"), &bundle);
    let run = mgtriage().arg(&bundle).arg("-o").arg(bundle.join("report.md")).assert();
    run.code(2).stderr(contains("would change the input"));
    assert!(!bundle.join("report.md").exists());

    let archive = std::fs::read(sample("healthy")).unwrap();
    let [first, second] = ["mg.tgz.aa", "mg.tgz.ab"].map(|name| desk.path().join(name));
    std::fs::write(&first, &archive[..1000]).unwrap();
    std::fs::write(&second, &archive[1000..]).unwrap();
    mgtriage().arg(&first).args(["--format", "json", "-o"]).arg(&second).assert().code(2);
    assert_eq!(std::fs::read(second).unwrap(), archive[1000..]);
}

#[test]
fn a_pipe_gets_no_colour_and_may_close_early() {
    let run = mgtriage().env_remove("NO_COLOR").arg(sample("catalog-crash")).assert();
    run.success().stdout(contains("\x1b").not()).stderr("");

    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_mgtriage"))
        .arg(sample("catalog-crash"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn only_and_skip_take_ids_and_tags() {
    let first = |flags: &[&str]| {
        let report = report(&[&sample("catalog-crash")], flags);
        problems(&report).first().map(|root| root["rule"].as_str().unwrap().to_owned())
    };
    assert_eq!(first(&["--skip", "olm.catalog-lacks-owned-crd"]).unwrap(), "olm.catalog-pod-fatal");
    assert_eq!(first(&["--only", "etcd,ceph"]), None);
    let run = mgtriage().arg(sample("healthy")).args(["--only", "generc"]).assert();
    run.code(2).stderr(contains("did you mean `generic`"));
}

#[test]
fn coverage_says_how_to_collect_what_was_not_checked() {
    let desk = tempfile::tempdir().unwrap();
    let loose = desk.path().join("nodes.yaml");
    std::fs::write(&loose, "apiVersion: v1\nkind: Node\nmetadata:\n  name: worker-0\n  uid: u\n")
        .unwrap();
    let run = mgtriage().arg(&loose).arg("--coverage").assert().success();
    run.stdout(
        contains("oc adm inspect clusteroperator").and(contains("generic.operator-degraded")),
    );
}

#[test]
fn as_a_plugin_it_uses_the_name_that_it_was_called_by() {
    let folder = tempfile::tempdir().unwrap();
    let plugin = folder.path().join("oc-triage");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_mgtriage"), &plugin).unwrap();
    let printed = |arguments: &[&std::ffi::OsStr]| {
        let output = std::process::Command::new(&plugin).args(arguments).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(printed(&["get".as_ref(), "--help".as_ref()]).contains("Usage: oc triage get"));
    assert!(printed(&[sample("catalog-crash").as_ref()]).contains("oc triage rules show"));
    assert!(printed(&["qqqqqqqq".as_ref()]).contains("`oc triage help`"));
}
