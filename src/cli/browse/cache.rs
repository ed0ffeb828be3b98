//! `mgtriage cache`

use crate::browse::{Screen, cache};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(default_value = "list")]
    action: Action,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// Each archive, and the folder that holds its files
    List,
    /// Delete every unpacked copy; the archives themselves are not touched
    Clear,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    match args.action {
        Action::List => cache::list(screen),
        Action::Clear => crate::triage::cache::clear(),
    }
}
