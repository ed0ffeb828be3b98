use std::fs;

use super::{Desk, SHOP};
use crate::support::{mgtriage, sample};

#[test]
fn the_bundle_and_its_project_are_remembered() {
    let desk = Desk::with(None);
    desk.write("shop", SHOP);
    desk.assert_refuses("get pods", "run `mgtriage use BUNDLE`");
    desk.assert_refuses("use nowhere", "does not exist");
    assert_eq!(
        desk.out("use shop"),
        "Using shop · OpenShift 4.14.1 · gathered 2024-06-01T12:00:00Z\n"
    );
    desk.assert_refuses("project shpo", "did you mean `shop`?");
    assert_eq!(desk.out("project shop"), "Using project \"shop\".\n");
    assert_eq!(desk.rows("get pods").len(), 4);
    assert!(desk.out("use").ends_with("shop, project \"shop\"\n"));
}

#[test]
fn a_second_terminal_can_hold_another_case() {
    let mut desk = Desk::with(None);
    desk.write("shop", SHOP);
    desk.out("use shop");
    desk.out("project shop");
    desk.bundle = Some(sample("healthy"));
    assert_eq!(desk.rows("get nodes").len(), 7);
    assert_eq!(desk.out("project"), "Using project \"default\".\n");
    assert_eq!(desk.rows("get nodes --bundle shop").len(), 2);
}

#[test]
fn an_archive_is_unpacked_once_for_its_content() {
    let desk = Desk::with(None);
    for name in ["a.tar.gz", "b.tar.gz"] {
        fs::copy(sample("healthy"), desk.home().join(name)).unwrap();
        desk.out(&format!("use {name}"));
    }
    let cached = desk.rows("cache list");
    assert_eq!(cached.len(), 2);
    let files = std::path::Path::new(cached[1].rsplit(' ').next().unwrap());
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&files.join("../..").metadata().unwrap()) & 0o777,
        0o700
    );

    // A name that only the copy has shows which is read.
    let nodes = files.join("must-gather/cluster-scoped-resources/core/nodes");
    let node = nodes.join("worker-0.ocp.example.com.yaml");
    fs::write(&node, fs::read_to_string(&node).unwrap().replace("worker-0", "copied-0")).unwrap();
    assert!(desk.out("get nodes").contains("copied-0"));
    fs::copy(sample("catalog-crash"), desk.home().join("b.tar.gz")).unwrap();
    assert!(!desk.out("get nodes").contains("copied-0"));

    desk.out("cache clear");
    desk.assert_remarks("cache list", "The cache is empty.");
    assert_eq!(desk.rows("get nodes").len(), 7);
}

#[test]
fn a_cache_that_has_lost_files_is_made_again() {
    let desk = Desk::with(None);
    fs::copy(sample("healthy"), desk.home().join("a.tar.gz")).unwrap();
    desk.out("use a.tar.gz");
    let cached = desk.rows("cache list");
    let files = std::path::Path::new(cached[1].rsplit(' ').next().unwrap());
    let node =
        files.join("must-gather/cluster-scoped-resources/core/nodes/worker-0.ocp.example.com.yaml");
    let whole = fs::read(&node).unwrap();

    fs::remove_file(&node).unwrap();
    assert_eq!(desk.rows("get nodes").len(), 7);
    fs::write(&node, "").unwrap();
    desk.out("use a.tar.gz");
    assert_eq!(fs::read(&node).unwrap(), whole);
}

#[test]
fn a_cut_archive_is_not_cached_so_that_it_goes_on_warning() {
    let desk = Desk::with(None);
    let whole = fs::read(sample("healthy")).unwrap();
    fs::write(desk.home().join("cut.tar.gz"), &whole[..whole.len() * 3 / 4]).unwrap();
    assert!(desk.run("use cut.tar.gz").err.contains("is not cached"));
    desk.assert_remarks("cache list", "The cache is empty.");
    assert!(desk.run("get nodes").err.contains("warning: "));
}

#[test]
fn standard_input_can_be_read_twice() {
    let archive = fs::read(sample("catalog-crash")).unwrap();
    let output = mgtriage()
        .args(["grep", "level=fatal", "--in", "logs", "--bundle", "-"])
        .write_stdin(archive)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("level=fatal"), "{output:?}");
}
