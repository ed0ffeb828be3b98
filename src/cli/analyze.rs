//! `mgtriage analyze`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::output::{self, ReadProgress};
use super::rule_options::RuleOptions;
use crate::cluster::Cluster;
use crate::diagnose::diagnose;
use crate::extract::{lies_within, parts_of, start_of};
use crate::index::{Indexer, ReadOptions, Selection};
use crate::report::{self, Format};
use crate::rules::{RuleSet, Severity};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A must-gather or other bundle: a folder, an archive, or - for standard input. Several are parts of one cluster
    #[arg(value_name = "BUNDLE", required = true)]
    bundles: Vec<PathBuf>,
    /// The form of the report [default: text, or as the extension of -o says]
    #[arg(long)]
    format: Option<Format>,
    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Exit with 1 if a finding is at least this severe
    #[arg(long, value_name = "SEVERITY")]
    fail_on: Option<Severity>,
    /// Also say whether it is safe to update to this version, such as 4.19.3 or 4.19
    #[arg(long, value_name = "VERSION", value_parser = release)]
    update_to: Option<String>,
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
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    read: ReadOptions,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = args.format()?;
    args.output.iter().try_for_each(|file| refuse_input(file, &args.bundles))?;
    let rules = args.rules.load()?;
    let cluster = read(&args.bundles, &rules, &args.read)?;
    let diagnosis = diagnose(&rules, &cluster, args.update_to.as_deref());

    let on_screen = args.output.is_none();
    let options = report::Options {
        all: args.all,
        coverage: args.coverage,
        internal: args.internal,
        anonymize: args.anonymize,
        colour: on_screen && output::wants_colour(),
        width: output::width().filter(|_| on_screen),
        bundle: args
            .bundles
            .first()
            .filter(|path| *path != Path::new("-"))
            .map(|path| path.display().to_string()),
    };
    let report = report::render(format, &diagnosis, &cluster, &options)?;
    // The process ends here, and freeing a big cluster object by object would take a second.
    std::mem::forget((cluster, rules));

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
        Some(file) => write_whole(file, &report)
            .with_context(|| format!("cannot write {}", file.display()))?,
        None => output::print(&report)?,
    }
    Ok(ExitCode::from(u8::from(args.fail_on.is_some() && diagnosis.worst() >= args.fail_on)))
}

pub(super) fn read(
    bundles: &[PathBuf],
    rules: &RuleSet,
    options: &ReadOptions,
) -> anyhow::Result<Cluster> {
    let (plan, bar) = (rules.scan_plan(), ReadProgress::new());
    let progress = |done, total| bar.report(done, total);
    Ok(Indexer {
        plan: Some(&plan),
        selection: Selection::default(),
        options,
        progress: Some(&progress),
    }
    .read(bundles)?)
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

fn release(text: &str) -> Result<String, String> {
    let version = text.strip_prefix('v').unwrap_or(text);
    let is_release = crate::rules::regex(r"^\d{1,4}\.\d{1,4}(\.\d{1,4}(-[0-9A-Za-z.-]+)?)?$")
        .map_err(|mistake| mistake.to_string())?
        .is_match(version.as_bytes());
    is_release
        .then(|| version.to_owned())
        .ok_or_else(|| "give a version, such as 4.16.20 or 4.16".to_owned())
}

/// The input is never changed, so a report may neither replace it nor land inside it.
fn refuse_input(file: &Path, bundles: &[PathBuf]) -> anyhow::Result<()> {
    let place = file.canonicalize().or_else(|_| folder_of(file).canonicalize());
    let place = place.with_context(|| format!("cannot write {}", file.display()))?;
    let files_of = |bundle: &PathBuf| match bundle.to_str() {
        Some("-") => vec![PathBuf::from("/dev/stdin")],
        _ => parts_of(&start_of(bundle)),
    };
    let holds_it =
        |input: &PathBuf| (input.is_file() || input.is_dir()) && lies_within(&place, input);
    if let Some(bundle) = bundles.iter().flat_map(files_of).find(holds_it) {
        bail!(
            "{} would change the input {}; write the report elsewhere",
            file.display(),
            bundle.display()
        );
    }
    Ok(())
}

/// A file is replaced in one step, so that no half report is left. A device or pipe is written to.
fn write_whole(file: &Path, text: &str) -> anyhow::Result<()> {
    let target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    if file.exists() && !target.is_file() {
        return Ok(std::fs::write(file, text)?);
    }
    let mut staged = tempfile::Builder::new()
        .make_in(folder_of(&target), |path| std::fs::File::create_new(path))?;
    staged.write_all(text.as_bytes())?;
    staged.persist(target)?;
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
