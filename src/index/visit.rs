//! The text of files, for commands that show or search it. An index keeps only objects and the digests of logs.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use super::part::Root;
use super::{Indexer, OpenError, ReadOptions, Selection, clusters, inputs, sections};
use crate::cluster::Warning;
use crate::extract::{self, Entry, Interest, Meter, Visitor};
use crate::layout::{self, LogSource, Role};

/// Asked with a file's path and role.
pub(crate) type WantsFile<'a> = &'a dyn Fn(&str, &Role) -> bool;
pub(crate) type VisitFile<'a> = &'a mut dyn FnMut(&str, &Role, &mut dyn BufRead) -> io::Result<()>;
/// Given a log's path, its source, the number of its first line, and its text.
pub(crate) type VisitLog<'a> =
    &'a mut dyn FnMut(&str, &LogSource, u64, &mut dyn BufRead) -> io::Result<()>;

/// Hands `visit` the text of each wanted file, decompressed. Damage ends a file early and comes back as a warning.
/// An error from `visit` ends the whole walk.
pub(crate) fn visit_files(
    inputs: &[PathBuf],
    options: &ReadOptions,
    wanted: WantsFile,
    visit: VisitFile,
) -> Result<Vec<Warning>, OpenError> {
    let meter = Meter::new(options.packaging_limits(), None);
    let other_clusters = other_clusters(inputs, options)?;
    let mut files =
        Files { meter: &meter, wanted, visit, other_clusters, input: 0, warnings: Vec::new() };
    for input in 0..inputs.len() {
        files.input = input;
        let damage = extract::walk(inputs, input, &meter, &mut files)?;
        files
            .warnings
            .splice(..0, damage.iter().map(|damage| Warning::new(&damage.file, &damage.fault)));
    }
    Ok(files.warnings)
}

/// Whether a file may hold a wanted log.
pub(crate) fn may_hold_log(role: &Role, wanted: &dyn Fn(&LogSource) -> bool) -> bool {
    match role {
        Role::Log(source) => wanted(source),
        role => matches!(role, Role::PodLogs | Role::Loose),
    }
}

/// Turns a visit of files into one of each wanted log that is not empty, and of one copy of a container's.
pub(crate) fn logs_in_files(
    wanted: &dyn Fn(&LogSource) -> bool,
    visit: VisitLog,
) -> impl FnMut(&str, &Role, &mut dyn BufRead) -> io::Result<()> {
    let mut seen = HashSet::new();
    move |path, role, text| {
        let mut offer = |source: LogSource, first_line, text: &mut dyn BufRead| {
            // Journals of one unit may be of different nodes, so only a container's log is known for a copy.
            let mut is_new =
                || matches!(source, LogSource::Host { .. }) || seen.insert(source.clone());
            if wanted(&source) && !text.fill_buf()?.is_empty() && is_new() {
                visit(path, &source, first_line, text)?;
            }
            Ok(())
        };
        match role {
            Role::Log(source) => offer(source.clone(), 1, text),
            _ if *role == Role::PodLogs || sections::may_follow(text.fill_buf()?) => {
                sections::each(text, &mut offer)
            }
            _ => Ok(()),
        }
    }
}

/// Costs a pass over the input, so it is made only when a cluster was named.
fn other_clusters(inputs: &[PathBuf], options: &ReadOptions) -> Result<BTreeSet<Root>, OpenError> {
    let Some(wanted) = &options.cluster else { return Ok(BTreeSet::new()) };
    let selection = Selection { kinds: vec!["ClusterVersion".to_owned()], ..Selection::default() };
    let mut reading =
        Indexer { plan: None, selection, options, progress: None }.read_parts(inputs)?;
    let names: Vec<_> = inputs.iter().map(|input| inputs::display_name(input)).collect();
    Ok(clusters::set_aside(&mut reading.parts, &names, Some(wanted))?.into_keys().collect())
}

struct Files<'a, 'v> {
    meter: &'a Meter<'a>,
    wanted: WantsFile<'a>,
    visit: VisitFile<'v>,
    other_clusters: BTreeSet<Root>,
    input: usize,
    warnings: Vec<Warning>,
}

impl Visitor for Files<'_, '_> {
    fn interest(&mut self, path: &str) -> Interest {
        let place = layout::place(path);
        if self.other_clusters.contains(&Root { input: self.input, path: place.root.to_owned() }) {
            return Interest::None;
        }
        match place.role {
            Role::Loose => Interest::Unwrapped,
            role if (self.wanted)(path, &role) => Interest::Contents,
            _ => Interest::None,
        }
    }

    fn visit(&mut self, entry: Entry<'_>) -> io::Result<()> {
        let (path, meter, role) = (entry.path, self.meter, layout::place(entry.path).role);
        if role == Role::Loose && !(self.wanted)(path, &role) {
            return Ok(());
        }
        let failure = match entry.body.open(meter).and_then(|content| extract::text(content, meter))
        {
            Err(error) => Some(error),
            Ok(text) => {
                let mut text = Lenient { text, failure: None };
                (self.visit)(path, &role, &mut text)?;
                text.failure
            }
        };
        let warning =
            |error| Warning::new(path, format_args!("could not be read to its end ({error})"));
        self.warnings.extend(failure.map(warning));
        Ok(())
    }
}

/// Ends at an error and keeps it, so that the only errors that reach the walk are the caller's own.
struct Lenient<'a> {
    text: Box<dyn BufRead + 'a>,
    failure: Option<io::Error>,
}

impl BufRead for Lenient<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.failure.is_some() {
            return Ok(&[]);
        }
        self.text.fill_buf().or_else(|error| {
            self.failure = Some(error);
            Ok(&[])
        })
    }

    fn consume(&mut self, amount: usize) {
        self.text.consume(amount);
    }
}

impl Read for Lenient<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
