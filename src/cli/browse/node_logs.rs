//! `mgtriage node-logs`

use super::flags::{BundleFlags, LineFlags};
use crate::browse::Screen;
use crate::browse::node_logs::{self, Request};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Nodes or units; with none, list the journals that were collected
    #[arg(value_name = "NODE|UNIT")]
    words: Vec<String>,
    /// Only this unit, such as kubelet or crio
    #[arg(short, long)]
    unit: Vec<String>,
    /// The nodes with this role
    #[arg(long)]
    role: Option<String>,
    #[command(flatten)]
    lines: LineFlags,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let request = Request {
        words: &args.words,
        units: &args.unit,
        role: args.role.as_deref(),
        lines: args.lines.get(),
    };
    node_logs::run(&args.bundle.open()?, &request, screen)
}
