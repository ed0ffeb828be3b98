//! `mgtriage timeline`

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use super::flags::{AnyNamespace, BundleFlags, OutputFlag, TimeFlags};
use crate::browse::Screen;
use crate::browse::timeline::{self, Request};
use crate::model::history::Lane;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The bundle [default: the one in use]
    #[arg(value_name = "BUNDLE")]
    parts: Vec<OsString>,
    #[command(flatten)]
    namespace: AnyNamespace,
    #[command(flatten)]
    times: TimeFlags,
    /// Only these sorts of moment
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(Lane::VARIANTS))]
    types: Vec<String>,
    /// Give each repeat a row of its own
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(mut args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    if !args.parts.is_empty() {
        args.bundle.bundle = args.parts;
    }
    let request = Request {
        namespace: args.namespace.get(),
        times: args.times.get(),
        types: &args.types,
        all: args.all,
        output: &args.output.get(),
    };
    timeline::run(&args.bundle.open()?, &request, screen)
}
