//! The time that a source covers. An empty answer from a log that begins after the window means nothing.

use std::collections::BTreeMap;
use std::io;

use itertools::Itertools;
use jiff::Timestamp;

use super::Screen;
use crate::model::history::Period;
use crate::order::Ordered;

/// The first and the last time seen, if any was.
#[derive(Clone, Copy, Default)]
pub(super) struct Span(pub Option<(Timestamp, Timestamp)>);

impl Span {
    pub(super) fn add(&mut self, time: Option<Timestamp>) {
        if let Some(time) = time {
            let (first, last) = self.0.get_or_insert((time, time));
            (*first, *last) = (time.min(*first), time.max(*last));
        }
    }

    pub(super) fn join(&mut self, other: Span) {
        other.0.into_iter().flat_map(<[_; 2]>::from).for_each(|time| self.add(Some(time)));
    }

    /// How it falls short of a window, as words that go on from the source's name.
    pub(super) fn shortfall(self, period: Period) -> Option<String> {
        match self.0 {
            _ if !period.is_bounded() => None,
            Some((first, last)) => period.shortfall(first, last),
            None => Some("has no times, so the window does not apply to it".to_owned()),
        }
    }

    /// Whether lines that the window asks for may be older than this source.
    pub(super) fn begins_late(self, period: Period) -> bool {
        let start = period.since.or(period.until);
        self.0.zip(start).is_some_and(|((first, _), start)| first > start)
    }
}

/// Says which sources fall short of the window: first those that begin late, which may have lost lines.
/// Returns whether any does.
pub(super) fn note_shortfalls(
    spans: &BTreeMap<String, Span>,
    period: Period,
    screen: &mut Screen,
) -> io::Result<bool> {
    const SHOWN: usize = 6;
    let short = spans
        .iter()
        .filter_map(|(name, span)| Some((span.begins_late(period), name, span.shortfall(period)?)));
    let short = short.ordered_by_key(|&(begins_late, ..)| !begins_late).collect_vec();
    for (_, name, shortfall) in short.iter().take(SHOWN) {
        screen.note(format_args!("{name} {shortfall}."))?;
    }
    if short.len() > SHOWN {
        let late = short.iter().filter(|(begins_late, ..)| *begins_late).count();
        screen.note(format_args!(
            "In all, {} of {} sources do not cover the whole window, and {late} of those begin after its start.",
            short.len(),
            spans.len()
        ))?;
    }
    Ok(!short.is_empty())
}
