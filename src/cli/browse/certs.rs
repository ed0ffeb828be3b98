//! `mgtriage certs`

use super::flags::{AnyNamespace, BundleFlags, OutputFlag};
use crate::browse::{Screen, certs};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// TYPE [NAME]... or TYPE/NAME... [default: every Secret, ConfigMap and CSR]
    #[arg(value_name = "WHAT")]
    words: Vec<String>,
    #[command(flatten)]
    namespace: AnyNamespace,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let namespace = args.namespace.get();
    certs::run(&args.bundle.open()?, &args.words, namespace, &args.output.get(), screen)
}
