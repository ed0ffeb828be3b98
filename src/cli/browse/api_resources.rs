//! `mgtriage api-resources`

use super::flags::BundleFlags;
use crate::browse::{Screen, api_resources};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    api_resources::run(&args.bundle.open()?, screen)
}
