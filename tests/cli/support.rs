//! What every test needs: the binary, the samples and the real bundles.

use std::io::Write;
use std::path::{Path, PathBuf};

pub fn mgtriage() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mgtriage"));
    command.env_remove("MGTRIAGE_BUNDLE").env("NO_COLOR", "1");
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(format!("{name}.tar.gz"))
}

pub fn data(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(relative)
}

/// A file of the reference material beside the checkout. Where it is absent the test is skipped, and says so.
pub fn shared(relative: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(relative);
    if !path.exists() {
        say_skipped(&format!("../shared/{relative} is absent"));
    }
    path.exists().then_some(path)
}

/// A program on the `PATH`. Where it is absent the test is skipped, and says so.
pub fn program(name: &str) -> Option<PathBuf> {
    let found = std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file());
    if found.is_none() {
        say_skipped(&format!("{name} is not installed"));
    }
    found
}

/// Written directly, since the harness swallows `eprintln!` from a passing test.
fn say_skipped(reason: &str) {
    std::io::stderr().write_all(format!("skipped: {reason}\n").as_bytes()).unwrap();
}
