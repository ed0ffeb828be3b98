//! The input of a command, and the ways to read no more of it than is needed.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use super::cache;
use crate::cluster::{Cluster, Kind, Warning};
use crate::diagnose::{Diagnosis, diagnose};
use crate::index::{self, Indexer, ReadOptions, Selection};
use crate::layout::LogSource;
use crate::logs::ScanPlan;
use crate::rules::RuleSet;

type LogVisit<'a> = &'a mut dyn FnMut(&str, &LogSource, u64, &mut dyn BufRead) -> io::Result<()>;

pub(crate) struct Bundle {
    /// What is read: for an archive that is in the cache, its unpacked copy.
    inputs: Vec<PathBuf>,
    options: ReadOptions,
    /// Standard input, set aside because most commands read twice.
    _spooled: Option<tempfile::TempDir>,
}

impl Bundle {
    pub(crate) fn new(parts: &[PathBuf], options: &ReadOptions) -> Result<Self> {
        let mut inputs: Vec<PathBuf> =
            parts.iter().map(|part| cache::find(part).unwrap_or_else(|| part.clone())).collect();
        let mut spooled = None;
        if let Some(input) = inputs
            .iter_mut()
            .find(|input| input.as_os_str() == "-")
            .filter(|_| !io::stdin().is_terminal())
        {
            *input = spooled.insert(tempfile::tempdir()?).path().join("standard input");
            io::copy(&mut io::stdin(), &mut File::create(input)?)?;
        }
        Ok(Self { inputs, options: options.clone(), _spooled: spooled })
    }

    fn read(&self, selection: Selection, plan: Option<&ScanPlan>) -> Result<Cluster> {
        Ok(Indexer { plan, selection, options: &self.options, progress: None }
            .read(&self.inputs)?)
    }

    /// Every object, and no log.
    pub(crate) fn read_objects(&self) -> Result<Cluster> {
        self.read(Selection { whole_objects: true, ..Selection::default() }, None)
    }

    /// At least these kinds in this namespace. Other files are skipped by their paths.
    pub(crate) fn read_kinds(&self, kinds: &[Kind], namespace: Option<&str>) -> Result<Cluster> {
        let kinds = kinds.iter().map(|kind| kind.name.to_owned()).collect();
        let namespaces = Vec::from_iter(namespace.map(String::from));
        let cluster = self.read(Selection { kinds, namespaces, whole_objects: true }, None)?;
        // An inferred time must not depend on the question.
        if cluster.now_is_inferred { self.read_objects() } else { Ok(cluster) }
    }

    pub(super) fn read_with_logs(&self, plan: &ScanPlan) -> Result<Cluster> {
        self.read(Selection::default(), Some(plan))
    }

    pub(super) fn diagnose(&self, rules: &RuleSet) -> Result<(Cluster, Diagnosis)> {
        let cluster = self.read_with_logs(&rules.scan_plan())?;
        let diagnosis = diagnose(rules, &cluster, None);
        Ok((cluster, diagnosis))
    }

    pub(super) fn visit_logs(
        &self,
        wanted: &(dyn Fn(&LogSource) -> bool + Sync),
        visit: LogVisit,
    ) -> Result<Vec<Warning>> {
        // The visit's own error comes back bare, so that a closed pipe can be known for one.
        let mut failure = None;
        let outcome = index::visit_logs(
            &self.inputs,
            &self.options,
            wanted,
            &mut |file, source, line, reader| {
                visit(file, source, line, reader)
                    .map_err(|error| failure.insert(error).kind().into())
            },
        );
        failure.map_or_else(|| Ok(outcome?), |error| Err(error.into()))
    }
}
