//! Inputs to a cluster, in parallel.
//!
//! An [`Indexer`] walks its inputs on the calling thread, which mostly decompresses, and feeds their files to
//! workers through a queue that is bounded in bytes. A worker turns a file into `Fact`s, and these collect in a `Part`
//! for each root. Only at the end is it known which roots describe one cluster, and those are merged. A [`Selection`]
//! spares a command the files that it has no use for.

mod assemble;
mod backlog;
mod buffers;
mod clusters;
mod coverage;
mod error;
mod feed;
mod file;
mod gaps;
mod gather;
mod hosted;
mod inputs;
mod insights;
mod loose;
mod objects;
mod options;
mod part;
mod records;
mod sections;
mod selection;
mod strangers;
mod termination;
#[cfg(test)]
mod tests;
mod transcript;
mod unread;
mod visit;

use std::path::PathBuf;

pub(crate) use crate::extract::is_later_part;
pub(crate) use error::OpenError;
pub(crate) use inputs::{is_one_bundle, unpack};
pub(crate) use options::{PackagingOptions, ReadOptions};
pub(crate) use selection::Selection;
pub(crate) use visit::{VisitFile, VisitLog, WantsFile, logs_in_files, may_hold_log, visit_files};

use crate::cluster::Cluster;
use crate::extract::Meter;
use crate::logs::ScanPlan;
use file::Reader;
use part::Reading;

pub(crate) struct Indexer<'a> {
    /// Without a plan, logs are not read.
    pub plan: Option<&'a ScanPlan>,
    pub selection: Selection,
    pub options: &'a ReadOptions,
    /// Told the bytes of input done, and their total where it is known.
    pub progress: Option<&'a (dyn Fn(u64, Option<u64>) + Sync)>,
}

impl Indexer<'_> {
    /// Reads files, folders and archives as parts of one cluster. `-` is standard input.
    pub(crate) fn read(&self, inputs: &[PathBuf]) -> Result<Cluster, OpenError> {
        let names: Vec<_> = inputs.iter().map(|input| inputs::display_name(input)).collect();
        self.cluster(self.read_parts(inputs)?, &names)
    }

    /// Reads files in memory, by path and content, on this thread.
    pub(crate) fn read_files(&self, files: Vec<(String, Vec<u8>)>) -> Result<Cluster, OpenError> {
        let meter = Meter::new(self.options.packaging_limits(), None);
        let reader = Reader::new(self, &meter);
        for (path, bytes) in &files {
            if reader.wants(0, path, &crate::layout::place(path)) {
                reader.read(
                    &file::Origin { input: 0, path: path.as_str().into(), alone: false },
                    Ok(Box::new(bytes.as_slice())),
                );
            }
        }
        self.cluster(reader.into_reading(), &["the input".to_owned()])
    }

    fn cluster(&self, reading: Reading, names: &[String]) -> Result<Cluster, OpenError> {
        let mut contents = assemble::contents(reading, names, self)?;
        if let Some(plan) = self.plan {
            let limit = self.options.line_limit();
            let stand_ins = termination::stand_ins(&contents.objects, &contents.logs, plan, limit);
            contents.logs.extend(stand_ins);
        }
        Ok(Cluster::new(contents))
    }

    fn read_parts(&self, inputs: &[PathBuf]) -> Result<Reading, OpenError> {
        let meter = Meter::new(self.options.packaging_limits(), self.progress);
        let reader = Reader::new(self, &meter);
        let damage = feed::run(inputs, &reader, self.options.threads())?;
        meter.check()?;
        Ok(Reading { damage, ..reader.into_reading() })
    }
}
