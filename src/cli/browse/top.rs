//! `mgtriage top`

use super::flags::{BundleFlags, OutputFlag};
use crate::browse::top::{self, Request, SortBy};
use crate::browse::{Screen, Selector};

#[derive(clap::Subcommand)]
pub(crate) enum Top {
    /// Show each node's requests and limits against what it offers, and its largest pods
    #[command(aliases = ["node", "no"])]
    Nodes(Args),
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these nodes, each with a list of its largest pods
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Only nodes with these labels
    #[arg(short = 'l', long, value_parser = Selector::labels)]
    selector: Option<Selector>,
    /// The fullest first
    #[arg(long, value_name = "RESOURCE")]
    sort_by: Option<SortBy>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(Top::Nodes(args): Top, screen: &mut Screen) -> anyhow::Result<()> {
    let request = Request {
        names: &args.names,
        selector: args.selector.unwrap_or_default(),
        sort_by: args.sort_by,
        output: &args.output.get(),
    };
    top::run(&args.bundle.open()?, &request, screen)
}
