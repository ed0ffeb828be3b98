//! `mgtriage mcp`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::ensure;

use super::browse::BundleFlags;
use super::rule_options::RuleOptions;
use crate::mcp::{self, Session, Source};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Bundles, or folders to find them in; the assistant chooses among them [default: the bundle in use]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Replace addresses, host names, the base domain and the cluster id
    #[arg(long)]
    anonymize: bool,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (source, options) = if args.paths.is_empty() {
        (Source::Parts(args.bundle.parts()?), args.bundle.read_options()?)
    } else {
        (Source::Attachments(args.paths), args.bundle.options)
    };
    let (Source::Parts(paths) | Source::Attachments(paths)) = &source;
    ensure!(
        !paths.iter().any(|path| path == Path::new("-")),
        "standard input carries the protocol; save the bundle to a file"
    );
    mcp::serve(Session::new(source, args.rules.load()?, options, args.anonymize)?)?;
    Ok(ExitCode::SUCCESS)
}
