//! `mgtriage grep`

use regex::bytes::RegexBuilder;

use super::flags::{AnyNamespace, BundleFlags, TimeFlags};
use crate::browse::Screen;
use crate::browse::grep::{self, Request};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A regular expression
    pattern: String,
    /// Match in any case
    #[arg(short, long)]
    ignore_case: bool,
    /// Take PATTERN as plain text
    #[arg(short = 'F', long)]
    fixed_strings: bool,
    #[command(flatten)]
    namespace: AnyNamespace,
    #[command(flatten)]
    times: TimeFlags,
    /// Where to search; --since and --until leave out objects, which have no one time
    #[arg(long = "in", value_delimiter = ',', value_parser = ["logs", "events", "objects"], default_value = "logs,events,objects")]
    places: Vec<String>,
    /// Count the matches by message, with ids, numbers and addresses masked
    #[arg(long)]
    group: bool,
    /// Lead each match with its file and line, instead of who wrote it
    #[arg(short = 'H', long, conflicts_with = "group")]
    with_filename: bool,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let pattern = if args.fixed_strings { regex::escape(&args.pattern) } else { args.pattern };
    let is_searched = |place| args.places.iter().any(|wanted| wanted == place);
    let request = Request {
        pattern: RegexBuilder::new(&pattern).case_insensitive(args.ignore_case).build()?,
        namespace: args.namespace.get(),
        times: args.times.get(),
        in_logs: is_searched("logs"),
        in_events: is_searched("events"),
        in_objects: is_searched("objects"),
        group: args.group,
        with_files: args.with_filename,
    };
    grep::run(&args.bundle.open()?, &request, screen)
}
