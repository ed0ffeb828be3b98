//! `mgtriage diff`

use std::path::PathBuf;

use crate::browse::{Bundle, Screen, diff};
use crate::cli::rule_options::RuleOptions;
use crate::index::ReadOptions;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier bundle
    old: PathBuf,
    /// The later bundle
    new: PathBuf,
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    options: ReadOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let (old, new) =
        (Bundle::new(&[args.old], &args.options)?, Bundle::new(&[args.new], &args.options)?);
    let difference = diff::compare(&old, &new, &args.rules.load()?)?;
    Ok(screen.print(match args.format {
        Format::Text => difference.text(),
        Format::Markdown => difference.markdown(),
        Format::Json => difference.json()?,
    })?)
}
