//! Two other readers of must-gathers, installed from their registries under `target/` on first use.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::race::Contender;

const TOOLS: &str = env!("CARGO_TARGET_TMPDIR");

/// One that cannot be installed, or fails on this bundle, is left out with a word on why.
pub fn installed(folder: &Path, scratch: &Path) -> Vec<Contender> {
    let ready = |name, rival: Result<Contender>| {
        rival
            .and_then(|rival| rival.run().map(|_| rival))
            .inspect_err(|error| println!("{name} is left out: {error:#}"))
            .ok()
    };
    let rivals =
        [ready("o-must-gather", o_must_gather(folder, scratch)), ready("camgi", camgi(folder))];
    rivals.into_iter().flatten().collect()
}

/// Lists the pods. It reads no log and judges nothing.
fn o_must_gather(folder: &Path, scratch: &Path) -> Result<Contender> {
    let environment = Path::new(TOOLS).join("o-must-gather");
    let omg = environment.join("bin/omg");
    if !omg.exists() {
        println!("Installing o-must-gather.");
        Contender::new("venv", "python3").arg("-m").arg("venv").arg(&environment).run()?;
        Contender::new("pip", environment.join("bin/pip"))
            .arg("install")
            .arg("o-must-gather")
            .run()?;
    }
    Contender::new("omg use", &omg).arg("use").arg(root(folder)?).at_home(scratch).run()?;
    Ok(Contender::new("omg get pods -A", omg).arg("get").arg("pods").arg("-A").at_home(scratch))
}

/// Writes a page about nodes, machines and a few namespaces. It searches no log.
fn camgi(folder: &Path) -> Result<Contender> {
    let prefix = Path::new(TOOLS).join("camgi");
    let camgi = prefix.join("bin/camgi");
    if !camgi.exists() {
        println!("Installing camgi.");
        Contender::new("cargo install", env!("CARGO"))
            .arg("install")
            .arg("camgi")
            .arg("--root")
            .arg(&prefix)
            .run()?;
    }
    Ok(Contender::new("camgi", camgi).arg(root(folder)?))
}

fn root(folder: &Path) -> Result<PathBuf> {
    let mut folders =
        WalkDir::new(folder).max_depth(3).into_iter().flatten().map(walkdir::DirEntry::into_path);
    folders
        .find(|folder| folder.join("cluster-scoped-resources").is_dir())
        .context("the bundle is no must-gather")
}
