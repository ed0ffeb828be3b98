//! Logs read again from the bundle, put in order, and printed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, BufRead, BufReader, Seek};
use std::sync::Mutex;

use anyhow::Result;
use jiff::Timestamp;
use regex::bytes::Regex;
use tempfile::SpooledTempFile;

use super::mask::Mask;
use super::span::Span;
use super::{Bundle, Screen};
use crate::cluster::host_name;
use crate::layout::LogSource;
use crate::logs::{Level, Line, LineReader};
use crate::model::history::Period;

/// Longer lines are cut.
pub(super) const LINE_LIMIT: usize = 16 << 20;
const IN_MEMORY: usize = 4 << 20;

/// Which lines of a log to show.
pub(super) struct Filter<'a> {
    pub period: Period,
    /// None means all.
    pub levels: &'a [Level],
    pub pattern: Option<&'a Regex>,
    pub tail: Option<usize>,
}

pub(super) struct Printed {
    /// The lines that passed the filter.
    pub count: usize,
    /// If the filter has a period: what each journal covers, by its unit and node. A container's has no name.
    pub spans: BTreeMap<String, Span>,
}

/// An archive gives its files in any order, so each is set aside before any is printed.
pub(super) struct LogFiles {
    /// Every wanted log, empty ones too. Masters and workers can each have a file of one merged journal.
    files: BTreeMap<LogSource, BTreeMap<String, LogFile>>,
}

struct LogFile {
    path: String,
    copy: SpooledTempFile,
}

impl LogFiles {
    /// Which logs there are. Being asked about each, and taking none, reads none.
    pub(super) fn list(bundle: &Bundle) -> Result<BTreeSet<LogSource>> {
        let offered = Mutex::new(BTreeSet::new());
        bundle.visit_logs(&|source| note(&offered, source, false), &mut |_, _, _, _| Ok(()))?;
        Ok(offered.into_inner()?)
    }

    pub(super) fn read(
        bundle: &Bundle,
        wanted: &(dyn Fn(&LogSource) -> bool + Sync),
        screen: &mut Screen,
    ) -> Result<Self> {
        let (offered, mut files) =
            (Mutex::new(BTreeSet::new()), BTreeMap::<_, BTreeMap<_, _>>::new());
        let damage = bundle.visit_logs(
            &|source| wanted(source) && note(&offered, source, true),
            &mut |file, source, _, reader| {
                let mut copy = SpooledTempFile::new(IN_MEMORY);
                io::copy(reader, &mut copy)?;
                copy.rewind()?;
                // The same folder and name under another root is a copy.
                let name = file.rsplit('/').take(2).collect();
                files
                    .entry(source.clone())
                    .or_default()
                    .insert(name, LogFile { path: file.to_owned(), copy });
                Ok(())
            },
        )?;
        screen.warn(&damage)?;
        for source in offered.into_inner()? {
            files.entry(source).or_default();
        }
        Ok(Self { files })
    }

    pub(super) fn sources(&self) -> Vec<LogSource> {
        self.files.keys().cloned().collect()
    }

    pub(super) fn is_empty(&self, source: &LogSource) -> bool {
        self.files.get(source).is_none_or(BTreeMap::is_empty)
    }

    /// Prints these logs as one.
    pub(super) fn print(
        &mut self,
        sources: &[LogSource],
        filter: &Filter,
        keep: &mut dyn FnMut(&LogSource, Line) -> bool,
        prefix: &str,
        screen: &mut Screen,
    ) -> Result<Printed> {
        let (mut count, mut tail, mut spans) = (0, VecDeque::new(), BTreeMap::<_, Span>::new());
        let files = sources.iter().flat_map(|source| {
            self.files.remove(source).into_iter().flatten().map(move |(_, file)| (source, file))
        });
        let mask = Mask::new(filter.pattern, screen);
        // What goes to a redacting screen is quoted onward, so it gets its file and line numbers.
        let show = |number: u64, line: Line, screen: &mut Screen| {
            if !mask.is_on() {
                return screen.line(prefix, line.raw());
            }
            mask.line(line, |line| screen.line(&format!("{prefix}{number}: "), line.raw()))
        };
        for (source, LogFile { path, copy }) in files {
            if mask.is_on() {
                screen.note(format_args!("From {path}"))?;
            }
            with_times(&mut BufReader::new(copy), filter.period, |number, line, time| {
                if !keep(source, line) {
                    return Ok(());
                }
                if time.is_some()
                    || (filter.period.is_bounded() && matches!(source, LogSource::Container { .. }))
                {
                    spans.entry(journal_name(source, line)).or_default().add(time);
                }
                let passes = || match filter.pattern {
                    Some(_) => mask.line(line, |line| filter.passes(line)),
                    None => filter.passes(line),
                };
                if !filter.period.contains(time) || !passes() {
                    return Ok(());
                }
                count += 1;
                let Some(most) = filter.tail else { return show(number, line, screen) };
                tail.push_back((number, line.raw().to_vec()));
                tail.drain(..tail.len().saturating_sub(most));
                Ok(())
            })?;
        }
        tail.iter().try_for_each(|(number, raw)| show(*number, Line::new(raw), screen))?;
        Ok(Printed { count, spans })
    }

    /// How many lines of these logs pass the filter.
    pub(super) fn count(&mut self, sources: &[LogSource], filter: &Filter) -> Result<usize> {
        let mut count = 0;
        for (_, file) in sources.iter().filter_map(|source| self.files.remove(source)).flatten() {
            with_times(&mut BufReader::new(file.copy), filter.period, |_, line, time| {
                count += usize::from(filter.period.contains(time) && filter.passes(line));
                Ok(())
            })?;
        }
        Ok(count)
    }
}

fn note(offered: &Mutex<BTreeSet<LogSource>>, source: &LogSource, answer: bool) -> bool {
    if let Ok(mut offered) = offered.lock() {
        offered.insert(source.clone());
    }
    answer
}

impl Filter<'_> {
    fn passes(&self, line: Line) -> bool {
        (self.levels.is_empty() || line.level().is_some_and(|level| self.levels.contains(&level)))
            && self.pattern.is_none_or(|pattern| pattern.is_match(line.raw()))
    }
}

fn journal_name(source: &LogSource, line: Line) -> String {
    let LogSource::Host { unit, node } = source else { return String::new() };
    match node.as_deref().map(Into::into).or(line.host().map(String::from_utf8_lossy)) {
        Some(node) => format!("The {unit} log of {}", host_name(&node)),
        None => format!("The {unit} log"),
    }
}

/// Visits every line, with its time if `period` is bounded. One with no time of its own goes with the line before.
pub(super) fn with_times(
    reader: &mut dyn BufRead,
    period: Period,
    mut visit: impl FnMut(u64, Line, Option<Timestamp>) -> io::Result<()>,
) -> io::Result<()> {
    let mut time = None;
    LineReader::new(reader, LINE_LIMIT).for_each(|number, line| {
        if period.is_bounded() {
            time = line.time(period.now).or(time);
        }
        visit(number, line, time)
    })
}
