//! Logs read again from the bundle, put in order, and printed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, BufRead, BufReader, Seek};
use std::sync::Mutex;

use anyhow::Result;
use jiff::Timestamp;
use regex::bytes::Regex;
use tempfile::SpooledTempFile;

use super::{Bundle, Screen};
use crate::layout::LogSource;
use crate::logs::{Level, Line, LineReader};
use crate::model::history::Period;

/// Longer lines are cut.
const LINE_LIMIT: usize = 16 << 20;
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
    /// The first and last time in the logs, if the filter has a period.
    pub span: Option<(Timestamp, Timestamp)>,
}

/// An archive gives its files in any order, so each is set aside before any is printed.
pub(super) struct LogFiles {
    /// Every wanted log, empty ones too. Masters and workers can each have a file of one merged journal.
    files: BTreeMap<LogSource, BTreeMap<String, SpooledTempFile>>,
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
                files.entry(source.clone()).or_default().insert(name, copy);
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
        let (mut count, mut tail, mut spans) = (0, VecDeque::new(), Vec::new());
        let files = sources.iter().flat_map(|source| {
            self.files.remove(source).into_iter().flatten().map(move |(_, file)| (source, file))
        });
        for (source, file) in files {
            let span = within(&mut BufReader::new(file), filter.period, |_, line| {
                if !keep(source, line) || !filter.passes(line) {
                    return Ok(());
                }
                count += 1;
                let Some(most) = filter.tail else { return screen.line(prefix, line.raw()) };
                tail.push_back(line.raw().to_vec());
                tail.drain(..tail.len().saturating_sub(most));
                Ok(())
            })?;
            spans.extend(span);
        }
        tail.iter().try_for_each(|line| screen.line(prefix, line))?;
        let (firsts, lasts): (Vec<_>, Vec<_>) = spans.into_iter().unzip();
        Ok(Printed { count, span: firsts.into_iter().min().zip(lasts.into_iter().max()) })
    }

    /// How many lines of these logs pass the filter.
    pub(super) fn count(&mut self, sources: &[LogSource], filter: &Filter) -> Result<usize> {
        let mut count = 0;
        for (_, file) in sources.iter().filter_map(|source| self.files.remove(source)).flatten() {
            within(&mut BufReader::new(file), filter.period, |_, line| {
                count += usize::from(filter.passes(line));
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

/// Visits the lines written in `period`. One with no time of its own goes with the line before.
/// If the period is bounded, it gives the earliest and the latest time of the whole log.
pub(super) fn within(
    reader: &mut dyn BufRead,
    period: Period,
    mut visit: impl FnMut(u64, Line) -> io::Result<()>,
) -> io::Result<Option<(Timestamp, Timestamp)>> {
    let (mut time, mut span) = (None, None);
    LineReader::new(reader, LINE_LIMIT).for_each(|number, line| {
        if period.is_bounded() {
            time = line.time(period.now).or(time);
            span = time.map(|time| {
                span.map_or((time, time), |(first, last)| (time.min(first), time.max(last)))
            });
        }
        if period.contains(time) { visit(number, line) } else { Ok(()) }
    })?;
    Ok(span)
}
