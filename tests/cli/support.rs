//! What every test needs: the binary, the samples and the real bundles.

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

/// A file of the reference material beside the checkout. A test that calls this is marked `#[ignore]`.
pub fn shared(relative: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(relative);
    assert!(path.exists(), "../shared/{relative} is absent");
    path
}

/// A program on the `PATH`. A test that calls this is marked `#[ignore]`.
pub fn program(name: &str) -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap();
    let found =
        std::env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{name} is not installed"))
}
