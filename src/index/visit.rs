//! The text of logs, for commands that show or search it. An index keeps only digests.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use super::part::Root;
use super::{Indexer, OpenError, ReadOptions, Selection, clusters, inputs, sections};
use crate::cluster::Warning;
use crate::extract::{self, Entry, Interest, Meter, Visitor};
use crate::layout::{self, LogSource, Role};

type Wanted<'a> = &'a (dyn Fn(&LogSource) -> bool + Sync);
type Visit<'a> = &'a mut dyn FnMut(&str, &LogSource, u64, &mut dyn BufRead) -> io::Result<()>;

/// Hands `visit` the path, source, first line number and text of each wanted log that is not empty, and of one copy of a container's.
/// Damage ends a log early and
/// comes back as a warning; an error from `visit` ends the whole walk.
pub(crate) fn visit_logs(
    inputs: &[PathBuf],
    options: &ReadOptions,
    wanted: Wanted<'_>,
    visit: Visit<'_>,
) -> Result<Vec<Warning>, OpenError> {
    let meter = Meter::new(options.packaging_limits(), None);
    let other_clusters = other_clusters(inputs, options)?;
    let mut logs = Logs {
        meter: &meter,
        wanted,
        visit,
        other_clusters,
        input: 0,
        seen: HashSet::new(),
        warnings: Vec::new(),
    };
    for input in 0..inputs.len() {
        logs.input = input;
        let damage = extract::walk(inputs, input, &meter, &mut logs)?;
        logs.warnings
            .splice(..0, damage.iter().map(|damage| Warning::new(&damage.file, &damage.fault)));
    }
    Ok(logs.warnings)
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

struct Logs<'a, 'v> {
    meter: &'a Meter<'a>,
    wanted: Wanted<'a>,
    visit: Visit<'v>,
    other_clusters: BTreeSet<Root>,
    input: usize,
    seen: HashSet<LogSource>,
    warnings: Vec<Warning>,
}

impl Logs<'_, '_> {
    fn offer(
        &mut self,
        path: &str,
        source: LogSource,
        first_line: u64,
        text: &mut dyn BufRead,
    ) -> io::Result<()> {
        // Journals of one unit may be of different nodes, so only a container's log is known for a copy.
        let is_new = |seen: &mut HashSet<_>| {
            matches!(source, LogSource::Host { .. }) || seen.insert(source.clone())
        };
        if (self.wanted)(&source) && !text.fill_buf()?.is_empty() && is_new(&mut self.seen) {
            (self.visit)(path, &source, first_line, text)?;
        }
        Ok(())
    }
}

impl Visitor for Logs<'_, '_> {
    fn interest(&mut self, path: &str) -> Interest {
        let place = layout::place(path);
        match place.role {
            _ if self
                .other_clusters
                .contains(&Root { input: self.input, path: place.root.to_owned() }) =>
            {
                Interest::None
            }
            Role::Log(source) if (self.wanted)(&source) => Interest::Contents,
            Role::PodLogs => Interest::Contents,
            Role::Loose => Interest::Unwrapped,
            _ => Interest::None,
        }
    }

    fn visit(&mut self, entry: Entry<'_>) -> io::Result<()> {
        let (path, meter) = (entry.path, self.meter);
        let failure = match entry.body.open(meter).and_then(|content| extract::text(content, meter))
        {
            Err(error) => Some(error),
            Ok(text) => {
                let mut text = Lenient { text, failure: None };
                match layout::place(path).role {
                    Role::Log(source) => self.offer(path, source, 1, &mut text)?,
                    role if role == Role::PodLogs || sections::may_follow(text.fill_buf()?) => {
                        sections::each(&mut text, &mut |source, line, section| {
                            self.offer(path, source, line, section)
                        })?;
                    }
                    _ => {}
                }
                text.failure
            }
        };
        self.warnings.extend(failure.map(|error| {
            Warning::new(path, format_args!("could not be read to its end ({error})"))
        }));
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
