//! `mgtriage etcd`

use super::flags::{BundleFlags, OutputFlag, TimeFlags};
use crate::browse::Screen;
use crate::browse::etcd::{self, Topic};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(default_value = "status")]
    topic: Topic,
    /// What `etcdctl -w table` asks for is always done.
    #[arg(short, long, hide = true, value_parser = ["table"])]
    write_out: Option<String>,
    #[command(flatten)]
    times: TimeFlags,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    etcd::run(&args.bundle.open()?, args.topic, args.times.get(), &args.output.get(), screen)
}
