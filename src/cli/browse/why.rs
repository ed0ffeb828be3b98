//! `mgtriage why`

use super::flags::{BundleFlags, OneNamespace, OutputFlag};
use crate::browse::Screen;
use crate::browse::why::{self, Request};
use crate::cli::output;
use crate::cli::rule_options::RuleOptions;
use crate::report::Options;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// TYPE/NAME or TYPE NAME, of any kind
    #[arg(required = true, value_name = "WHAT")]
    words: Vec<String>,
    #[command(flatten)]
    namespace: OneNamespace,
    #[command(flatten)]
    output: OutputFlag,
    /// List all that was checked, and all the evidence
    #[arg(long)]
    all: bool,
    /// Replace addresses, host names, the base domain and the cluster id
    #[arg(long)]
    anonymize: bool,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let namespace = args.namespace.resolve(&args.bundle)?;
    let request = Request {
        words: &args.words,
        namespace: namespace.as_deref(),
        output: &args.output.get(),
        anonymize: args.anonymize,
        options: Options { all: args.all, width: output::width(), ..Options::default() },
    };
    why::run(&args.bundle.open()?, &args.rules.load()?, &request, screen)
}
