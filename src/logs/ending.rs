//! What the end of a log says, whatever the patterns: its last words and its recurring errors.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::digest::Tally;
use super::level::{Level, is_exception};
use super::line::Line;
use super::tally::Counters;
use super::template::mask;
use super::time::Calendar;
use super::window::{Extent, Mark, Window};

/// How many lines, stack frames aside, may follow a crash's headline or a final error.
const NEAR_THE_END: usize = 30;
/// A program that cannot parse its arguments says so, and then lists every flag.
const USAGE_LINES: usize = 300;
/// The recent part of a log, in which errors are counted.
const RECENT_LINES: usize = 400;
const RECENT_ERRORS: usize = 100;
const MOST_TEMPLATES: usize = 6;
/// Messages that agree this far are the same error.
const TEMPLATE_BYTES: usize = 200;

/// A line with its offset in the log.
pub(super) type Placed<'a> = (u64, Line<'a>);

/// The line that says why the program ended. `lines` come latest first.
pub(super) fn last_words<'a>(lines: impl Iterator<Item = Placed<'a>>) -> Option<Placed<'a>> {
    let (mut exception, mut error) = (None, None);
    let mut in_usage = false;
    let lines =
        lines.filter(|(_, line)| !is_stack_frame(line.message())).take(USAGE_LINES).enumerate();
    for (distance, placed) in lines {
        let message = placed.1.message();
        let level = placed.1.level();
        if distance >= NEAR_THE_END && !in_usage {
            // Help text has no levels, so a line with one shows that this is an ordinary log.
            if level.is_some() || error.is_some() {
                break;
            }
            in_usage = message.starts_with(b"Usage");
            continue;
        }
        in_usage |= message.starts_with(b"Usage");
        match level {
            Some(Level::Fatal) => return Some(placed),
            _ if is_exception(message) => exception = exception.or(Some(placed)),
            Some(Level::Error) => error = error.or(Some(placed)),
            None if message.starts_with(b"flag provided but not defined") => return Some(placed),
            Some(_) if in_usage => break,
            _ => {}
        }
    }
    // An exception that the program logged errors after did not end it.
    exception.into_iter().chain(error).max_by_key(|&(offset, _)| offset)
}

/// Frames are indented in every language but Go, which also lists calls and goroutines.
fn is_stack_frame(message: &[u8]) -> bool {
    let is_call = message.ends_with(b")")
        && message.iter().find(|byte| matches!(byte, b' ' | b'(')) == Some(&b'(');
    matches!(message, [] | [b'\t', ..] | [b' ', b' ', ..])
        || is_call
        || message.starts_with(b"goroutine ")
        || message.starts_with(b"created by ")
}

/// Drafts of the error lines, grouped by template, most frequent first. `lines` come latest first.
pub(super) fn errors<'a>(
    lines: impl Iterator<Item = Placed<'a>>,
    window: &Window,
    calendar: &mut Calendar,
) -> Vec<Tally> {
    let errors: Vec<_> = lines
        .take(RECENT_LINES)
        .filter(|(_, line)| line.level() >= Some(Level::Error))
        .take(RECENT_ERRORS)
        .collect();
    let mut counters = Counters::new(false);
    let mut masked = Vec::new();
    for (offset, line) in errors.into_iter().rev() {
        masked.clear();
        mask(line.message(), TEMPLATE_BYTES, &mut masked);
        counters.add(
            FxBuildHasher.hash_one(&masked),
            Mark::new(offset, line.written_time().map(|time| calendar.place(time))),
        );
    }
    let counters = counters.latest_first().filter(|counter| !counter.is_mixed());
    let frequent = counters.sorted_by_key(|counter| Reverse(counter.count)).take(MOST_TEMPLATES);
    let draft = |mark: &Mark| window.draft(mark, Extent::ERROR);
    frequent.map(|counter| counter.finish(Vec::new(), draft)).collect()
}
