//! The input of a command, and the ways to read no more of it than is needed.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::{Question, Report, cache};
use crate::audit::{Authors, Filter, Found, Scan, Source};
use crate::cluster::{Cluster, Kind, Warning};
use crate::index::{self, Indexer, ReadOptions, Selection, VisitFile, VisitLog, WantsFile};
use crate::layout::LogSource;
use crate::logs::ScanPlan;
use crate::model::history::{ChangeRecord, Period};
use crate::rules::RuleSet;

/// Told the bytes of input done, and their total where it is known.
type Progress = Box<dyn Fn(u64, Option<u64>) + Send + Sync>;

pub(crate) struct Bundle {
    /// What is read: for an archive that is in the cache, its unpacked copy.
    inputs: Vec<PathBuf>,
    options: ReadOptions,
    progress: Option<Progress>,
    /// The whole cluster and its diagnosis, for a server that is asked again and again.
    kept: Option<Report>,
    /// Standard input, set aside because most commands read twice.
    _spooled: Option<tempfile::TempDir>,
}

impl Bundle {
    /// Reads the parts as they stream, and writes nothing.
    pub(crate) fn for_one_reading(parts: &[PathBuf], options: &ReadOptions) -> Self {
        Self {
            inputs: parts.to_vec(),
            options: options.clone(),
            progress: None,
            kept: None,
            _spooled: None,
        }
    }

    /// For any number of readings, from the cache if `use` has put a part there.
    pub(crate) fn new(parts: &[PathBuf], options: &ReadOptions) -> Result<Self> {
        let mut inputs: Vec<PathBuf> = parts
            .iter()
            .map(|part| cache::find(part, &options.packaging).unwrap_or_else(|| part.clone()))
            .collect();
        let mut spooled = None;
        if let Some(input) = inputs
            .iter_mut()
            .find(|input| input.as_os_str() == "-")
            .filter(|_| !io::stdin().is_terminal())
        {
            *input = spooled.insert(tempfile::tempdir()?).path().join("standard input");
            io::copy(&mut io::stdin(), &mut File::create(input)?)?;
        }
        Ok(Self { _spooled: spooled, ..Self::for_one_reading(&inputs, options) })
    }

    pub(crate) fn with_progress(
        self,
        progress: impl Fn(u64, Option<u64>) + Send + Sync + 'static,
    ) -> Self {
        Self { progress: Some(Box::new(progress)), ..self }
    }

    /// Indexes everything now, and answers from that index from then on, always under these rules.
    pub(crate) fn kept_in_memory(self, rules: &RuleSet) -> Result<Self> {
        let everything = Selection { whole_objects: true, ..Selection::default() };
        let cluster = self.read(everything, Some(&rules.scan_plan()))?;
        Ok(Self {
            kept: Some(Report::new(cluster, rules, &Question::default(), Some(&self))?),
            ..self
        })
    }

    fn read(&self, selection: Selection, plan: Option<&ScanPlan>) -> Result<Arc<Cluster>> {
        if let Some(kept) = &self.kept {
            return Ok(Arc::clone(&kept.cluster));
        }
        let progress = self.progress.as_deref().map(|progress| progress as _);
        let indexer = Indexer { plan, selection, options: &self.options, progress };
        Ok(Arc::new(indexer.read(&self.inputs)?))
    }

    /// Every object, and no log.
    pub(crate) fn read_objects(&self) -> Result<Arc<Cluster>> {
        self.read(Selection { whole_objects: true, ..Selection::default() }, None)
    }

    /// At least these kinds in this namespace. Other files are skipped by their paths.
    pub(crate) fn read_kinds(
        &self,
        kinds: &[Kind],
        namespace: Option<&str>,
    ) -> Result<Arc<Cluster>> {
        let kinds = kinds.iter().map(|kind| kind.name.to_owned()).collect();
        let namespaces = Vec::from_iter(namespace.map(String::from));
        let cluster = self.read(Selection { kinds, namespaces, whole_objects: true }, None)?;
        // An inferred time must not depend on the question.
        if cluster.now_is_inferred { self.read_objects() } else { Ok(cluster) }
    }

    pub(crate) fn read_with_logs(&self, plan: &ScanPlan) -> Result<Arc<Cluster>> {
        self.read(Selection::default(), Some(plan))
    }

    /// `plan` is that of the rules. It is given apart, since it can serve many bundles.
    pub(crate) fn read_for(&self, rules: &RuleSet, plan: &ScanPlan) -> Result<Arc<Cluster>> {
        let whole_objects = rules.site_reads_managed_fields();
        self.read(Selection { whole_objects, ..Selection::default() }, Some(plan))
    }

    pub(crate) fn diagnose(&self, rules: &RuleSet) -> Result<Report> {
        self.kept.clone().map_or_else(|| self.ask(rules, &Question::default()), Ok)
    }

    pub(crate) fn ask(&self, rules: &RuleSet, question: &Question) -> Result<Report> {
        Report::new(self.read_for(rules, &rules.scan_plan())?, rules, question, Some(self))
    }

    /// Streams the audit logs. Returns what each covers, and their damage.
    pub(crate) fn audit(
        &self,
        filter: &Filter,
        visit: &mut dyn FnMut(&Found) -> io::Result<()>,
    ) -> Result<(Vec<Source>, Vec<Warning>)> {
        let mut scan = Scan::new(filter);
        let damage = self
            .visit_files(&|_, role| Scan::wants(filter, role), &mut |file, role, text| {
                scan.read(file, role, text, visit)
            })?;
        Ok((scan.into_sources(), damage))
    }

    /// Names the user behind each change, from the audit logs. The result also knows of other changes in `period`.
    pub(crate) fn name_authors<'a>(
        &self,
        changes: &'a mut [ChangeRecord],
        period: Period,
    ) -> Result<Authors<'a>> {
        let mut authors = Authors::new(changes);
        self.audit(&Authors::filter(period), &mut |found| {
            authors.note(found);
            Ok(())
        })?;
        Ok(authors)
    }

    pub(crate) fn visit_logs(
        &self,
        wanted: &(dyn Fn(&LogSource) -> bool + Sync),
        visit: VisitLog,
    ) -> Result<Vec<Warning>> {
        self.visit_files(
            &|_, role| index::may_hold_log(role, wanted),
            &mut index::logs_in_files(wanted, visit),
        )
    }

    pub(crate) fn visit_files(&self, wanted: WantsFile, visit: VisitFile) -> Result<Vec<Warning>> {
        // The visit's own error comes back bare, so that a closed pipe can be known for one.
        let mut failure = None;
        let outcome =
            index::visit_files(&self.inputs, &self.options, wanted, &mut |file, role, text| {
                visit(file, role, text).map_err(|error| failure.insert(error).kind().into())
            });
        failure.map_or_else(|| Ok(outcome?), |error| Err(error.into()))
    }
}
