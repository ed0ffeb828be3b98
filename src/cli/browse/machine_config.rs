//! `mgtriage mc`

use super::flags::{BundleFlags, OutputFlag};
use crate::browse::{Screen, machine_config};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Compare two MachineConfigs, or a node's or pool's current config with its desired one
    Diff(DiffArgs),
    /// Print a file or unit of a MachineConfig, or list them
    Cat(CatArgs),
}

#[derive(clap::Args)]
pub(crate) struct DiffArgs {
    /// A MachineConfig, node or pool. A rendered config alone is compared with the one before it
    old: String,
    /// Another; a node or pool stands for the config that it is at
    new: Option<String>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

#[derive(clap::Args)]
pub(crate) struct CatArgs {
    /// A MachineConfig, or a node or pool for the config that it is at
    name: String,
    /// A file's path or a unit's name; without it, list them
    path: Option<String>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(command: Command, screen: &mut Screen) -> anyhow::Result<()> {
    match command {
        Command::Diff(DiffArgs { old, new, output, bundle }) => {
            machine_config::diff(&bundle.open()?, &old, new.as_deref(), &output.get(), screen)
        }
        Command::Cat(CatArgs { name, path, output, bundle }) => {
            machine_config::cat(&bundle.open()?, &name, path.as_deref(), &output.get(), screen)
        }
    }
}
