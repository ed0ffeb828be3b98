//! `mgtriage bulk`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};

use super::output;
use super::rule_options::RuleOptions;
use crate::bulk::{Overview, Plan, Shard, Store, Worker, discover};
use crate::index::ReadOptions;
use crate::rules::Severity;
use crate::text::counted;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Attachments, or folders to find them in
    #[arg(value_name = "PATH", required_unless_present = "merge")]
    paths: Vec<PathBuf>,

    /// Folder for the reports and the table; a rerun resumes from it
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    /// Attachments to analyze at once, which bounds the memory used
    #[arg(short, long, value_name = "N", default_value = "2")]
    jobs: NonZeroUsize,

    /// Analyze only share I of N, counting from 0 or from 1, and leave the table to --merge
    #[arg(long, value_name = "I/N", conflicts_with = "merge")]
    shard: Option<Shard>,

    /// Analyze nothing; make the table from what the shards have left in DIR
    #[arg(long)]
    merge: bool,

    /// Exit with 1 if any attachment has a finding this severe
    #[arg(long, value_name = "SEVERITY", value_parser = super::values::severity())]
    fail_on: Option<Severity>,

    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    read: ReadOptions,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let mut store = Store::new(&args.output, shard, super::report_file::say_kept);
    let plan = match (args.merge, args.paths.is_empty()) {
        (true, true) => stored_plan(&mut store)?,
        (true, false) => Plan {
            attachments: discover(&args.paths, Some(&args.output))?,
            ..stored_plan(&mut store)?
        },
        (false, _) => analyze(&args, &mut store)?,
    };
    let overview = Overview::new(&store.outcomes(&plan)?);
    if args.shard.is_none() {
        overview.publish(&store)?;
        output::print(&overview.table(output::width(), output::wants_colour()))?;
        output::warn(&format!("wrote {}", args.output.join("index.html").display()));
    }
    Ok(ExitCode::from(u8::from(args.fail_on.is_some() && overview.worst() >= args.fail_on)))
}

fn stored_plan(store: &mut Store) -> anyhow::Result<Plan> {
    store.lock(say_waiting)?;
    store.plan()
}

fn say_waiting() {
    output::warn("waiting for another run that is using this folder");
}

/// Analyzes this process's share of the queue, and returns that share.
fn analyze(args: &Args, store: &mut Store) -> anyhow::Result<Plan> {
    let rules = args.rules.load()?;
    let attachments = discover(&args.paths, Some(&args.output))?;
    store.create()?;
    store.lock(say_waiting)?;
    let worker = Worker::new(&rules, &args.read, store);
    let mut plan = Plan { settings: worker.settings.clone(), attachments };
    store.begin(&plan)?;
    plan.attachments
        .retain(|attachment| args.shard.is_none_or(|shard| shard.holds(&attachment.name)));

    let (done, waiting): (Vec<_>, Vec<_>) =
        plan.attachments.iter().partition(|attachment| worker.is_done(attachment));
    output::warn(&format!(
        "{}, {} already done",
        counted(plan.attachments.len(), "attachment"),
        done.len()
    ));
    let bar = ProgressBar::new(waiting.len() as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?);
    bar.tick();
    let outcome = worker.work(&waiting, args.jobs.get(), &|| bar.inc(1));
    bar.finish_and_clear();
    outcome.map(|()| plan)
}
