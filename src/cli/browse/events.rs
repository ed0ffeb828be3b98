//! `mgtriage events`

use super::flags::{BundleFlags, OneNamespace, TimeFlags};
use crate::browse::Screen;
use crate::browse::events::{self, Request};
use crate::browse::get::{Output, Style};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    namespace: OneNamespace,
    /// Only those about this object
    #[arg(long = "for", value_name = "TYPE/NAME")]
    about: Option<String>,
    /// Only those of these types
    #[arg(long, value_delimiter = ',', value_parser = ["Normal", "Warning"], ignore_case = true)]
    types: Vec<String>,
    #[command(flatten)]
    times: TimeFlags,
    /// Show clock times in UTC instead of ages
    #[arg(long)]
    timestamps: bool,
    /// As for `get`
    #[arg(short, long, value_name = "FORMAT", value_parser = Output::parse)]
    output: Option<Output>,
    /// Leave out the header line
    #[arg(long)]
    no_headers: bool,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let namespace = args.namespace.resolve(&args.bundle)?;
    let request = Request {
        namespace: namespace.as_deref(),
        about: args.about.as_deref(),
        types: &args.types,
        times: args.times.get(),
        timestamps: args.timestamps,
        style: Style {
            output: args.output.unwrap_or_default(),
            no_headers: args.no_headers,
            ..Style::default()
        },
    };
    events::run(&args.bundle.open()?, &request, screen)
}
