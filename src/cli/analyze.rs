//! `mgtriage analyze`

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;

use super::browse::TimeFlags;
use super::output::{self, ReadProgress};
use super::rule_options::RuleOptions;
use super::{report_file, values, verbose};
use crate::index::ReadOptions;
use crate::report::{self, Format};
use crate::rules::Severity;
use crate::triage::{Bundle, Question, release};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A must-gather or other bundle: a folder, an archive, or - for standard input. Several are parts of one cluster
    #[arg(value_name = "BUNDLE", required = true)]
    bundles: Vec<PathBuf>,
    /// The form of the report [default: text, or as the extension of -o says]
    #[arg(long, value_parser = values::format())]
    format: Option<Format>,
    /// Write the report to this file, or with - to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Exit with 1 if a finding is at least this severe
    #[arg(long, value_name = "SEVERITY", value_parser = values::severity())]
    fail_on: Option<Severity>,
    /// Also say whether it is safe to update to this version, such as 4.19.3 or 4.19
    #[arg(long, value_name = "VERSION", value_parser = release)]
    update_to: Option<String>,
    #[command(flatten)]
    times: TimeFlags,
    /// Show every finding in full, with those that were set aside
    #[arg(long)]
    all: bool,
    /// List what was checked, what was not, and how to collect it
    #[arg(long)]
    coverage: bool,
    /// Keep rule ids and paths in Markdown
    #[arg(long)]
    internal: bool,
    /// Replace addresses, host names, the base domain and the cluster id
    #[arg(long)]
    anonymize: bool,
    /// Say on standard error what was read, which rules fired, and why findings were linked
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    read: ReadOptions,
}

/// A thread that only waits would still keep a heap of its own.
fn join_the_workers() -> Result<(), rayon::ThreadPoolBuildError> {
    match rayon::ThreadPoolBuilder::new().use_current_thread().build_global() {
        // Only a failure to start threads has a source. A program that calls us may have a pool already.
        Err(error) if std::error::Error::source(&error).is_some() => Err(error),
        _ => Ok(()),
    }
}

pub(super) fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    args.output.take_if(|file| file.as_os_str() == "-");
    let format = args.format()?;
    args.output.iter().try_for_each(|file| report_file::refuse_input(file, &args.bundles))?;
    join_the_workers()?;
    let rules = ManuallyDrop::new(args.rules.load()?);
    let question = Question {
        update_to: args.update_to.clone(),
        anonymize: args.anonymize,
        times: args.times.get(),
    };
    let started = Instant::now();
    // The process ends with this command, and freeing a big cluster object by object would take a second.
    let report = ManuallyDrop::new(open(&args.bundles, &args.read).ask(&rules, &question)?);
    let diagnosis = &report.diagnosis;
    if args.verbose {
        verbose::explain(diagnosis, started.elapsed());
    }

    let on_screen = args.output.is_none();
    let options = report::Options {
        attachment: None,
        all: args.all,
        coverage: args.coverage,
        internal: args.internal,
        colour: on_screen && output::wants_colour(),
        width: output::width().filter(|_| on_screen),
        bundle: args
            .bundles
            .first()
            .filter(|path| *path != Path::new("-"))
            .map(|path| path.display().to_string()),
    };
    let text = report::render(format, &report, &options)?;

    if let Some(first) = diagnosis.warnings.first().filter(|_| format != Format::Text || !on_screen)
    {
        let others = (diagnosis.warnings.len() > 1)
            .then(|| format!(" (the report lists all {})", diagnosis.warnings.len()));
        output::warn(&format!(
            "warning: {}: {}{}",
            first.file,
            first.message,
            others.unwrap_or_default()
        ));
    }
    match &args.output {
        Some(file) => report_file::write(file, &text)
            .with_context(|| format!("cannot write {}", file.display()))?,
        None => output::print(&text)?,
    }
    Ok(ExitCode::from(u8::from(args.fail_on.is_some() && diagnosis.worst() >= args.fail_on)))
}

/// With a progress bar, which goes when the bundle does.
pub(super) fn open(bundles: &[PathBuf], options: &ReadOptions) -> Bundle {
    let bar = ReadProgress::new();
    Bundle::for_one_reading(bundles, options)
        .with_progress(move |done, total| bar.report(done, total))
}

impl Args {
    fn format(&self) -> anyhow::Result<Format> {
        match (self.format, &self.output) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::Text),
            (None, Some(file)) => Format::of_extension(file).with_context(|| {
                format!("cannot tell the format from {}; end it in .txt, .md, .html or .json, or give --format", file.display())
            }),
        }
    }
}
