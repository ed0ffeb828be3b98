//! `mgtriage man`

use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;

use crate::browse::Screen;
use crate::cli::Cli;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write a page for each command into this folder, such as ~/.local/share/man/man1
    dir: Option<PathBuf>,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    if let Some(dir) = args.dir {
        let written = std::fs::create_dir_all(&dir)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &dir));
        return written.with_context(|| format!("cannot write to {}", dir.display()));
    }
    let mut page = Vec::new();
    clap_mangen::Man::new(Cli::command()).render(&mut page)?;
    Ok(screen.bytes(&page)?)
}
