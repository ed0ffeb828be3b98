//! `mgtriage describe`

use super::flags::{BundleFlags, OneNamespace, OutputFlag};
use crate::browse::describe::{self, Request};
use crate::browse::{Screen, Selector};
use crate::cli::rule_options::RuleOptions;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// TYPE [NAME]... or TYPE/NAME...
    #[arg(required = true, value_name = "WHAT")]
    words: Vec<String>,
    #[command(flatten)]
    namespace: OneNamespace,
    /// Only objects with these labels
    #[arg(short = 'l', long, value_parser = Selector::labels)]
    selector: Option<Selector>,
    #[command(flatten)]
    output: OutputFlag,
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
        selector: args.selector.unwrap_or_default(),
        output: &args.output.get(),
    };
    describe::run(&args.bundle.open()?, &args.rules.load()?, &request, screen)
}
