//! `mgtriage alerts` and `mgtriage prometheus`

use super::flags::{AnyNamespace, BundleFlags, OutputFlag};
use crate::browse::Screen;
use crate::browse::alerts::{self, Request, Topic};

#[derive(clap::Subcommand)]
pub(crate) enum Prometheus {
    /// Every alert rule, with its state
    #[command(aliases = ["rule", "alertrule", "alertrules"])]
    Rules(Args),
    /// The same as `mgtriage alerts`
    Alerts(Args),
    /// The scrape targets that were down
    #[command(alias = "target")]
    Targets(Args),
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these, with their messages in full
    names: Vec<String>,
    /// Only those in these states
    #[arg(short, long, value_delimiter = ',', value_parser = ["firing", "pending", "inactive"])]
    state: Vec<String>,
    #[command(flatten)]
    namespace: AnyNamespace,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(command: Prometheus, screen: &mut Screen) -> anyhow::Result<()> {
    let (topic, args) = match command {
        Prometheus::Rules(args) => (Topic::Rules, args),
        Prometheus::Alerts(args) => (Topic::Alerts, args),
        Prometheus::Targets(args) => (Topic::Targets, args),
    };
    let request = Request {
        topic,
        names: &args.names,
        states: &args.state,
        namespace: args.namespace.get(),
        output: &args.output.get(),
    };
    alerts::run(&args.bundle.open()?, &request, screen)
}
