//! The one place that opens a bundle and assembles the pipeline.
//!
//! A [`Bundle`] reads as much of its input as a question needs. Diagnosing it gives a [`Report`],
//! whose text has been through the bundle's own redactor. The command line, `bulk` and `browse`
//! all start here. So do other programs, through [`Triage`] and the views in `findings`: whatever
//! is `pub` is promised for good, so it stays small.

mod authors;
mod bundle;
pub(crate) mod cache;
mod findings;
mod identity;
mod names;
mod secrets;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use bundle::Bundle;
pub use findings::{Evidence, Finding, Subject};

use crate::cluster::{Cluster, Object};
use crate::diagnose::{self, Diagnosis, Examination, Explanation, diagnose};
use crate::index::ReadOptions;
use crate::model::Model;
use crate::model::history::{Period, Times};
use crate::rules::{RuleSet, Severity, Verdict};
use crate::text::{Anonymizer, Redactor, Safe, Secrets};

/// The rules, loaded once for any number of bundles.
pub struct Triage(RuleSet);

/// What is asked of a bundle, besides what is wrong.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Question {
    /// Also say whether it is safe to update to this version.
    pub update_to: Option<String>,
    /// Replace addresses, host names, the base domain and the cluster id.
    pub anonymize: bool,
    /// The window whose episodes are wanted.
    pub(crate) times: Times,
}

/// What is wrong with one cluster.
#[derive(Clone)]
pub struct Report {
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) diagnosis: Safe<Diagnosis>,
    /// For any more of the cluster's text that is shown beside the diagnosis.
    pub(crate) redactor: Arc<Redactor>,
}

/// Why a bundle or a rule file is unusable, in a sentence for the user.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(pub(crate) anyhow::Error);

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
        self.ask(inputs, &Question::default())
    }

    /// As [`Triage::diagnose`], with more to ask.
    pub fn ask(&self, inputs: &[impl AsRef<Path>], question: &Question) -> Result<Report, Error> {
        let bundle = Bundle::for_one_reading(&owned(inputs), &ReadOptions::default());
        let update_to = question.update_to.as_deref().map(release).transpose().map_err(Error)?;
        bundle.ask(&self.0, &Question { update_to, ..question.clone() }).map_err(Error)
    }
}

impl Report {
    /// The cluster's logs must have been scanned with the plan of these rules. With its `bundle`, audit
    /// logs are read for who made the changes that the report names.
    pub(crate) fn new(
        cluster: Arc<Cluster>,
        rules: &RuleSet,
        question: &Question,
        bundle: Option<&Bundle>,
    ) -> anyhow::Result<Self> {
        let period = Period::new(question.times, cluster.now())?;
        let model = Model::new(&cluster);
        let examination = Examination::new(rules, &model, question.update_to.as_deref());
        let (mut diagnosis, redactor) = rayon::join(
            || examination.conclude().within(period, &model),
            || redactor(&cluster, question.anonymize),
        );
        if let Some(bundle) = bundle.filter(|_| cluster.has_audit_logs) {
            authors::name(bundle, &mut diagnosis)?;
        }
        let redactor = Arc::new(redactor?);
        let (diagnosis, ()) = rayon::join(|| redactor.clean(diagnosis), || drop(model));
        Ok(Self { diagnosis, cluster, redactor })
    }

    /// The same report after another redactor, so that it shares that one's aliases.
    pub(crate) fn through(self, redactor: Arc<Redactor>) -> Self {
        Self { diagnosis: redactor.clean((*self.diagnosis).clone()), redactor, ..self }
    }

    /// The root causes, the most important first. Those of [`Severity::Info`] are no problems.
    pub fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        self.diagnosis.findings.iter().map(Finding)
    }

    /// The severity of the worst finding, if there is any.
    pub fn worst(&self) -> Option<Severity> {
        self.diagnosis.worst()
    }

    /// Why finding no problem would not show that the cluster is healthy, such as damage to the bundle.
    pub fn reservation(&self) -> Option<&str> {
        self.diagnosis.reservation.as_deref()
    }

    /// The answer to [`Question::update_to`], and the findings that it rests on.
    pub fn update(&self) -> Option<(Verdict, impl Iterator<Item = Finding<'_>>)> {
        let update = self.diagnosis.update.as_ref()?;
        Some((update.verdict, update.reasons.iter().map(|reason| Finding(&reason.finding))))
    }
}

/// Why one object is as it is. The cluster's logs must have been scanned with the plan of these rules.
pub(crate) fn explain(
    cluster: &Arc<Cluster>,
    rules: &RuleSet,
    object: &Object,
    anonymize: bool,
) -> anyhow::Result<Safe<Explanation>> {
    let model = Model::new(cluster);
    let explanation = diagnose::explain(&model, &diagnose(rules, &model, None), object);
    Ok(redactor(cluster, anonymize)?.clean(explanation))
}

/// The version to update to, as a user types it.
pub(crate) fn release(text: &str) -> anyhow::Result<String> {
    let version = text.strip_prefix('v').unwrap_or(text);
    let form = regex::Regex::new(r"^\d{1,4}\.\d{1,4}(\.\d{1,4}(-[0-9A-Za-z.-]+)?)?$")?;
    anyhow::ensure!(form.is_match(version), "give a version, such as 4.16.20 or 4.16");
    Ok(version.to_owned())
}

/// Knows this cluster's secrets and names.
pub(crate) fn redactor(cluster: &Arc<Cluster>, anonymize: bool) -> anyhow::Result<Redactor> {
    let values = secrets::secret_values(cluster);
    let anonymizer = anonymize.then(|| Anonymizer::new(identity::identity(cluster))).transpose()?;
    Ok(Redactor::new(
        Secrets::new(values.iter().map(String::as_str))?,
        names::names(Arc::clone(cluster)),
        anonymizer,
    ))
}

fn owned(paths: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    paths.iter().map(|path| path.as_ref().to_owned()).collect()
}
