//! One file to facts, according to its role.

use std::fmt::Display;
use std::io::{self, BufRead, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::buffers::ARCHIVE_BROKE;
use super::part::{Fact, Loss, Reading, Root, Scope};
use super::{Indexer, Selection, sections};
use crate::cluster::Warning;
use crate::document::DocumentLimits;
use crate::extract::{self, Meter};
use crate::layout::{self, Data, LogSource, PathHint, Place, Role};
use crate::logs::ScanPlan;

/// What kubectl or the kubelet writes in place of a log that it could not get. Such a log was not collected.
const FAILED_FETCHES: [&str; 5] = [
    "Request log error: ",
    "unable to retrieve container logs for ",
    "failed to try resolving symlinks in path \"/var/log/",
    "failed to open log file \"/var/log/pods/",
    "failed to get parse function: ",
];

/// Where a file comes from.
pub(super) struct Origin {
    pub input: usize,
    pub path: Arc<str>,
    /// The user named this very file.
    pub alone: bool,
}

/// Shared by the workers.
pub(super) struct Reader<'a> {
    indexer: &'a Indexer<'a>,
    pub meter: &'a Meter<'a>,
    reading: Mutex<Reading>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(indexer: &'a Indexer<'a>, meter: &'a Meter<'a>) -> Self {
        Self { indexer, meter, reading: Mutex::default() }
    }

    pub(super) fn into_reading(self) -> Reading {
        self.reading.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes what a file's path alone says, and decides whether its content is needed.
    pub(super) fn wants(&self, input: usize, path: &str, place: &Place<'_>) -> bool {
        let Indexer { plan, selection, .. } = self.indexer;
        let mut facts = Vec::from_iter(place.proves.map(Fact::Layout));
        let wanted = match &place.role {
            Role::Objects(hint) if !selection.may_be_at(hint) => {
                facts.extend([Fact::ClusterData, Fact::Skipped(Scope::of(hint))]);
                false
            }
            Role::Log(source) => plan.is_some() && selection.includes_log(source),
            Role::PodLogs => plan.is_some(),
            Role::Audit { .. } => {
                facts.push(Fact::AuditLog);
                false
            }
            Role::Unused => false,
            _ => true,
        };
        let mut reading = self.file(input, place, facts);
        reading.files += 1;
        if matches!(place.role, Role::Unused | Role::Audit { .. }) {
            reading.unread.push(Root { input, path: path.to_owned() });
        }
        wanted
    }

    pub(super) fn read(&self, origin: &Origin, content: io::Result<Box<dyn BufRead + '_>>) {
        let place = layout::place(&origin.path);
        let Indexer { plan, selection, options, .. } = self.indexer;
        let limits = options.document_limits();
        let mut file = File {
            origin,
            selection,
            limits,
            line_limit: options.line_limit(),
            plan: *plan,
            facts: Vec::new(),
        };
        let text = content.and_then(|content| extract::text(content, self.meter));
        if let Err(error) = text.and_then(|mut text| file.read(&place.role, &mut text)) {
            if error.kind() != ARCHIVE_BROKE {
                file.warn(format_args!(
                    "could not be read to its end ({error}), so the rest counts as not collected"
                ));
            }
            if let Role::Objects(hint) = &place.role {
                file.lose(Scope::of(hint), DAMAGED);
            }
        }
        let is_unread = place.role == Role::Loose
            && file.facts.iter().all(|fact| matches!(fact, Fact::Doubt(_) | Fact::AuditLog));
        let mut reading = self.file(origin.input, &place, file.facts);
        if is_unread {
            reading.unread.push(Root { input: origin.input, path: origin.path.to_string() });
        }
    }

    fn file(&self, input: usize, place: &Place<'_>, facts: Vec<Fact>) -> MutexGuard<'_, Reading> {
        let mut reading = self.reading.lock().unwrap_or_else(PoisonError::into_inner);
        if !facts.is_empty() {
            let part =
                reading.parts.entry(Root { input, path: place.root.to_owned() }).or_default();
            facts.into_iter().for_each(|fact| part.add(fact));
        }
        reading
    }
}

pub(super) const EMPTY: &str = "is empty";
pub(super) const DAMAGED: &str = "is damaged";

/// A file being read. Its methods for each role are in the modules beside this one.
pub(super) struct File<'a> {
    pub origin: &'a Origin,
    pub selection: &'a Selection,
    pub limits: DocumentLimits,
    pub line_limit: usize,
    plan: Option<&'a ScanPlan>,
    pub facts: Vec<Fact>,
}

impl File<'_> {
    fn read(&mut self, role: &Role<'_>, text: &mut dyn BufRead) -> io::Result<()> {
        match role {
            Role::Objects(hint @ PathHint { redaction: Some(mark), .. }) => {
                // At the start of a value, the mark's asterisk would make it an alias.
                let repaired =
                    self.whole_text(text)?.replace(&format!(" {mark}"), &format!(" ({mark})"));
                self.expected_objects(hint, &mut repaired.as_bytes())
            }
            Role::Objects(hint) => self.expected_objects(hint, text),
            Role::InspectedNamespace(namespace) => {
                self.facts.push(Fact::Inspected((*namespace).to_owned()));
                self.expected_objects(
                    &PathHint { resource: "namespaces", ..PathHint::default() },
                    text,
                )
            }
            Role::CommandOutput => self.command_output(text),
            Role::Loose => self.loose(text),
            Role::Log(source) => self.log(source.clone(), 1, text),
            Role::PodLogs => {
                sections::each(text, &mut |source, line, log| self.log(source, line, log))
            }
            Role::Data(Data::GatherLog) => self.gather_log(text),
            Role::Data(data) => self.whole_text(text).map(|text| self.data(*data, &text)),
            Role::Audit { .. } | Role::Unused => Ok(()),
        }
    }

    pub(super) fn lose(&mut self, scope: Scope, cause: &'static str) {
        self.facts.push(Fact::Lost(Loss { scope, file: self.origin.path.clone(), cause }));
    }

    pub(super) fn warn(&mut self, message: impl Display) {
        self.facts.push(Fact::Warning(Warning::new(&self.origin.path, message)));
    }

    pub(super) fn whole_text(&self, text: &mut dyn BufRead) -> io::Result<String> {
        let mut bytes = Vec::new();
        if text.take(self.limits.size.saturating_add(1)).read_to_end(&mut bytes)? as u64
            > self.limits.size
        {
            return Err(io::Error::other("it is larger than --max-document"));
        }
        Ok(crate::text::from_bytes(bytes))
    }

    fn data(&mut self, data: Data<'_>, text: &str) {
        match data {
            Data::Timestamp => self.timestamp(text),
            Data::Incomplete => self.incomplete(text),
            Data::ImageVersion => self.image_version(text),
            Data::ClusterId => self.cluster_id(text.trim(), Fact::StatedId),
            Data::ConfigMapKey { namespace, name, key } => {
                self.config_map_key(namespace, name, key, text)
            }
            _ => self.records(data, text),
        }
    }

    /// What `kubectl cluster-info dump` prints without an output folder: lists, with logs between them.
    pub(super) fn dump(&mut self, text: &mut dyn BufRead) -> io::Result<()> {
        let mut logs = File { facts: Vec::new(), ..*self };
        let mut scan = |source, line, log: &mut dyn BufRead| logs.log(source, line, log);
        let outcome = self.unexpected_objects(&mut sections::between(text, &mut scan), true, true);
        self.facts.append(&mut logs.facts);
        outcome
    }

    fn log(
        &mut self,
        source: LogSource,
        first_line: u64,
        text: &mut dyn BufRead,
    ) -> io::Result<()> {
        // Nine in ten `previous.log` files are empty.
        let (Some(plan), head @ [_, ..]) = (self.plan, text.fill_buf()?) else { return Ok(()) };
        if FAILED_FETCHES.iter().any(|start| head.starts_with(start.as_bytes())) {
            return Ok(());
        }
        let scanned = plan.scan(&self.origin.path, source, first_line, text, self.line_limit);
        self.facts.extend(scanned.digests.into_iter().map(Fact::Log));
        if scanned.long_lines > 0 {
            let (count, limit) =
                (scanned.long_lines, indicatif::HumanBytes(self.line_limit as u64));
            let lines = if count == 1 { "line" } else { "lines" };
            self.warn(format_args!("has {count} {lines} searched only to the first {limit}; raise --max-line to search the rest"));
        }
        scanned.error.map_or(Ok(()), Err)
    }
}
