//! `mgtriage project`

use super::flags::BundleFlags;
use crate::browse::{Screen, current};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// With none, show the one in use
    namespace: Option<String>,
    /// Print only its name
    #[arg(short = 'q', long)]
    short: bool,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    if let Some(namespace) = &args.namespace {
        current::choose_project(&args.bundle.open()?, &args.bundle.parts()?, namespace)?;
    }
    let name = args.bundle.namespace(None)?;
    Ok(screen.print(if args.short {
        name + "\n"
    } else {
        format!("Using project \"{name}\".\n")
    })?)
}
