//! `mgtriage changes`

use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use super::flags::{AnyNamespace, BundleFlags, OutputFlag, TimeFlags};
use crate::browse::Screen;
use crate::browse::changes::{self, Request};
use crate::model::history::ChangeKind;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    namespace: AnyNamespace,
    #[command(flatten)]
    times: TimeFlags,
    /// Only these sorts of change
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(ChangeKind::VARIANTS))]
    types: Vec<String>,
    /// Also the platform's own edits, and what the install did
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let request = Request {
        namespace: args.namespace.get(),
        times: args.times.get(),
        types: &args.types,
        all: args.all,
        output: &args.output.get(),
    };
    changes::run(&args.bundle.open()?, &request, screen)
}
