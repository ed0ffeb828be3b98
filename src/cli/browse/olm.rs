//! `mgtriage olm`

use super::flags::{AnyNamespace, BundleFlags};
use crate::browse::{Screen, olm};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    namespace: AnyNamespace,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    olm::run(&args.bundle.open()?, args.namespace.get(), screen)
}
