//! `mgtriage completions`

use clap::CommandFactory;

use crate::browse::Screen;
use crate::cli::Cli;

#[derive(clap::Args)]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "mgtriage", &mut script);
    Ok(screen.bytes(&script)?)
}
