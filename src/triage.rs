//! The library's facade. Whatever is `pub` here is promised for good, so it stays small.

use std::path::{Path, PathBuf};

use crate::cluster::Cluster;
use crate::diagnose::{Diagnosis, diagnose};
use crate::index::{Indexer, ReadOptions, Selection};
use crate::report::{self, Format};
use crate::rules::{RuleSet, Severity};

/// The rules, loaded once for any number of bundles.
pub struct Triage(RuleSet);

/// What is wrong with one cluster.
pub struct Report {
    diagnosis: Diagnosis,
    cluster: Cluster,
}

/// Why a bundle or a rule file is unusable, in a sentence for the user.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(anyhow::Error);

impl Triage {
    /// With the built-in rules.
    pub fn new() -> Result<Self, Error> {
        RuleSet::load(&[]).map(Self).map_err(|error| Error(error.into()))
    }

    /// With a site's own rules, mutes and links too, as `--rules` takes them.
    pub fn with_rules(folders: &[impl AsRef<Path>]) -> Result<Self, Error> {
        RuleSet::load(&owned(folders)).map(Self).map_err(|error| Error(error.into()))
    }

    /// Reads folders, archives and files as parts of one cluster.
    pub fn diagnose(&self, inputs: &[impl AsRef<Path>]) -> Result<Report, Error> {
        let indexer = Indexer {
            plan: Some(&self.0.scan_plan()),
            selection: Selection::default(),
            options: &ReadOptions::default(),
            progress: None,
        };
        let cluster = indexer.read(&owned(inputs)).map_err(|error| Error(error.into()))?;
        Ok(Report { diagnosis: diagnose(&self.0, &cluster, None), cluster })
    }
}

impl Report {
    /// The severity of the worst finding, if there is any.
    pub fn worst(&self) -> Option<Severity> {
        self.diagnosis.worst()
    }

    /// The report as the command line writes it to a file.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        report::render(format, &self.diagnosis, &self.cluster, &report::Options::default())
            .map_err(Error)
    }
}

fn owned(paths: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    paths.iter().map(|path| path.as_ref().to_owned()).collect()
}
