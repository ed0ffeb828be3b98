//! `mgtriage use`

use std::path::PathBuf;

use crate::browse::{Screen, current};
use crate::cli::extract::cancelled_by_ctrl_c;
use crate::index::ReadOptions;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An archive or folder, or several parts of one cluster; with none, show what is in use
    #[arg(value_name = "BUNDLE")]
    parts: Vec<PathBuf>,
    /// Do not unpack an archive into the cache; every command then reads through it
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    options: ReadOptions,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    if args.parts.is_empty() {
        return current::show(screen);
    }
    if !args.no_cache {
        current::unpack(&args.parts, &args.options, cancelled_by_ctrl_c()?, screen)?;
    }
    current::choose(&args.parts, &args.options, screen)
}
