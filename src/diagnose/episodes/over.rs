//! Whether an incident is over. That its records have stopped does not show it: a node that stays down has one event.

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::is_near;
use crate::cluster::{Kind, ObjectRef};
use crate::diagnose::Finding;
use crate::model::history::{Incident, Moment, Per, Source};
use crate::model::{Model, State};
use crate::rules::Severity;

/// Trouble that was still recorded this close to the gather may not be over.
const QUIET: i64 = 5 * 60;
/// After 25 events about one object, a client sends only one in five minutes.
const THROTTLED: (u64, i64) = (25, 11 * 60);

/// What is wrong now.
pub(super) struct Present<'a> {
    model: &'a Model<'a>,
    /// For the workloads and other objects that problems are about, the earliest start.
    since: FxHashMap<ObjectRef, Option<Timestamp>>,
    /// The files and lines that they quote.
    quoted: FxHashSet<(&'a str, u64)>,
}

impl<'a> Present<'a> {
    pub(super) fn new(findings: &'a [Finding], model: &'a Model<'a>) -> Self {
        let mut present = Self { model, since: FxHashMap::default(), quoted: FxHashSet::default() };
        for finding in
            findings.iter().flat_map(Finding::tree).filter(|it| it.severity > Severity::Info)
        {
            for subject in finding.subjects.iter().take(2) {
                let since =
                    present.since.entry(model.workload_behind(subject)).or_insert(finding.since);
                *since = finding.since.min(*since);
            }
            present.quoted.extend(finding.evidence.iter().map(|it| (&*it.file, it.line)));
        }
        present
    }

    pub(super) fn continues(&self, incident: &Incident) -> bool {
        let is_throttled = |moment: &Moment| {
            matches!(moment.source, Source::Field(..)) && moment.count >= THROTTLED.0
        };
        let quiet = if incident.moments.iter().any(is_throttled) { THROTTLED.1 } else { QUIET };
        let node = (incident.kind.per == Per::Node)
            .then(|| ObjectRef::new(Kind::NODE, "", &incident.name));
        let mut main =
            incident.culprits.first().into_iter().chain(incident.victims.first()).chain(&node);
        self.model.is_within(Some(incident.until), quiet)
            || incident.moments.iter().any(|moment| self.quotes(moment))
            || main.any(|object| self.has_failed_since(object, incident))
    }

    fn quotes(&self, moment: &Moment) -> bool {
        let (file, first) = moment.source.place();
        let line =
            if let Source::Lines(_, tally) = moment.source { tally.last.number } else { first };
        self.quoted.contains(&(file, line))
    }

    fn has_failed_since(&self, name: &ObjectRef, incident: &Incident) -> bool {
        // A Job or a pod that failed stays so, long after its failure is over.
        let object = self.model.find(name).filter(|it| it.kind() != "Job" && !it.is_finished());
        let status =
            object.map(|object| self.model.status(object)).filter(|it| it.state == State::Failing);
        let mut starts =
            status.map(|status| status.since).into_iter().chain(self.since.get(name).copied());
        starts.any(|since| since.is_none_or(|since| is_near(since, incident.until)))
    }
}
