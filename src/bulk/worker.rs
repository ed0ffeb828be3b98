//! Analyzing attachments, a few at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{anyhow, ensure};

use super::outcome::{Analysis, Outcome};
use super::queue::Attachment;
use super::store::Store;
use crate::index::ReadOptions;
use crate::logs::ScanPlan;
use crate::report::{self, Format};
use crate::rules::RuleSet;
use crate::triage::{Bundle, Question, Report};

pub(crate) struct Worker<'a> {
    rules: &'a RuleSet,
    plan: ScanPlan,
    options: &'a ReadOptions,
    store: &'a Store,
    /// Everything besides the attachment that its result depends on.
    pub settings: String,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(rules: &'a RuleSet, options: &'a ReadOptions, store: &'a Store) -> Self {
        let limits = ReadOptions { threads: None, ..options.clone() };
        let settings = format!("{} {} {limits:?}", env!("CARGO_PKG_VERSION"), rules.fingerprint());
        Worker { rules, plan: rules.scan_plan(), options, store, settings }
    }

    /// An unusable attachment is never done, since the reason may pass: a full disk, a permission.
    pub(crate) fn is_done(&self, attachment: &Attachment) -> bool {
        matches!(self.store.outcome(attachment, &self.settings), Some(Outcome::Analyzed(_)))
    }

    /// Holds at most `jobs` clusters in memory. Only a failure to write the results stops it.
    pub(crate) fn work(
        &self,
        attachments: &[&Attachment],
        jobs: usize,
        finished: &(dyn Fn() + Sync),
    ) -> anyhow::Result<()> {
        let next = AtomicUsize::new(0);
        let job = || {
            while let Some(attachment) = attachments.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.settle(attachment)
                    .inspect_err(|_| next.store(attachments.len(), Ordering::Relaxed))?;
                finished();
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let spawn = |_| {
                std::thread::Builder::new().stack_size(MAIN_STACK_BYTES).spawn_scoped(scope, job)
            };
            let threads =
                (0..jobs.min(attachments.len())).map(spawn).collect::<Result<Vec<_>, _>>()?;
            threads.into_iter().try_for_each(|thread| {
                thread.join().unwrap_or_else(|_| Err(anyhow!("a job ended unexpectedly")))
            })
        })
    }

    fn settle(&self, attachment: &Attachment) -> anyhow::Result<()> {
        let attempt = catch_unwind(AssertUnwindSafe(|| self.analyze(attachment)));
        let (outcome, reports) = match attempt
            .unwrap_or_else(|_| Err(anyhow!("mgtriage failed on this attachment, which is a bug")))
        {
            Ok((analysis, reports)) => (Outcome::Analyzed(Box::new(analysis)), reports),
            Err(error) => {
                // The path differs between machines, and the row already has the name.
                let reason = format!("{error:#}")
                    .replace(&*attachment.path.to_string_lossy(), &attachment.name);
                (Outcome::Unusable { reason: crate::text::safe(&reason) }, Vec::new())
            }
        };
        self.store.save(attachment, &self.settings, outcome, &reports)
    }

    fn analyze(&self, attachment: &Attachment) -> anyhow::Result<(Analysis, Vec<String>)> {
        let path = &attachment.path;
        // Opening a pipe would wait for ever.
        ensure!(
            path.is_file() || path.is_dir() || !path.exists(),
            "it is neither a file nor a folder"
        );
        let bundle = Bundle::for_one_reading(std::slice::from_ref(path), self.options);
        // The plan is made once, so that its patterns are compiled once for the whole queue.
        let cluster = bundle.read_for(self.rules, &self.plan)?;
        let report = Report::new(cluster, self.rules, &Question::default(), None)?;
        let name = Some(crate::text::safe(&attachment.name));
        let options = report::Options { attachment: name, ..report::Options::default() };
        let render = |format| report::render(format, &report, &options);
        let reports = [Format::Html, Format::Markdown, Format::Json]
            .into_iter()
            .map(render)
            .collect::<Result<_, _>>()?;
        Ok((Analysis::of(&report.diagnosis, &report.cluster, path), reports))
    }
}

/// What `analyze` has on the main thread, so that no input works there and overflows here.
const MAIN_STACK_BYTES: usize = 8 << 20;
