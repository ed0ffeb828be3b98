//! What recurs near the end of a log, whatever the patterns: its errors, and the failures that it names.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash, Hasher};

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::digest::Tally;
use super::last_words::is_stack_frame;
use super::level::Level;
use super::line::Line;
use super::signature::Signature;
use super::tally::Counters;
use super::template::mask;
use super::time::Calendar;
use super::window::{Extent, Mark, Window};
use crate::order::Ordered;
use crate::text::starts;

/// The recent part of a log, in which errors are counted.
const RECENT_LINES: usize = 400;
/// Stack frames do not count as lines, up to this many: one Java exception has a hundred.
const RECENT_FRAMES: usize = 2000;
const RECENT_ERRORS: usize = 100;
const MOST_TEMPLATES: usize = 6;
/// Messages that agree this far are the same error.
const TEMPLATE_BYTES: usize = 200;
/// A failure's target stands this near to its signature. Further off are request ids and the like.
const AROUND_A_SIGNATURE: usize = 100;

/// A line with its offset in the log.
pub(super) type Placed<'a> = (u64, Line<'a>);

/// Tallies, the most frequent first.
pub(super) struct Recurring {
    /// Lines at the level of an error, by template.
    pub errors: Box<[Tally]>,
    /// Lines that hold a signature, by its words and the addresses beside them. Many libraries report a
    /// failed call as a warning, or with no level.
    pub failures: Box<[Tally]>,
}

/// `lines` come latest first.
pub(super) fn recurring<'a>(
    lines: impl Iterator<Item = Placed<'a>>,
    window: &Window,
    calendar: &mut Calendar,
) -> Recurring {
    let (mut errors, mut failures) = (Vec::new(), Vec::new());
    let lines = lines.take(RECENT_LINES + RECENT_FRAMES);
    let mut known = FxHashMap::default();
    for placed in lines.filter(|(_, line)| !is_frame(*line)).take(RECENT_LINES) {
        let message = placed.1.message();
        let level = Level::of(message);
        let counts_as_error = level >= Some(Level::Error) && errors.len() < RECENT_ERRORS;
        let counts_as_failure = level != Some(Level::Info) && failures.len() < RECENT_ERRORS;
        if !counts_as_error && !counts_as_failure {
            continue;
        }
        // Both lists only grow, so a repeat never needs a key that the first occurrence did not.
        let (error, failure) = *known
            .entry(without_klog_time(message))
            .or_insert_with(|| (counts_as_error.then(|| error_key(message)), failure_key(message)));
        errors.extend(error.filter(|_| counts_as_error).map(|key| (key, placed)));
        failures.extend(failure.filter(|_| counts_as_failure).map(|key| (key, placed)));
    }
    Recurring {
        errors: tallies(errors, Extent::ERROR, window, calendar),
        failures: tallies(failures, Extent::FAILURE, window, calendar),
    }
}

/// An indented line may also be an error's detail, as gRPC for Python prints it: `\tdetails = "failed to connect…"`.
fn is_frame(line: Line) -> bool {
    let text = line.text();
    let content = text.trim_ascii_start();
    (starts(content, "at ") || starts(content, "File \"") || starts(content, "/"))
        && is_stack_frame(text)
}

/// The level's letter, and what follows the time. Most errors repeat word for word.
fn without_klog_time(message: &[u8]) -> (Option<u8>, &[u8]) {
    match message.split_first_chunk::<{ "E0102 15:04:05.000000".len() }>() {
        Some(([letter, _, _, _, _, b' ', _, _, b':', _, _, b':', _, _, b'.', ..], rest)) => {
            (Some(*letter), rest)
        }
        _ => (None, message),
    }
}

fn error_key(message: &[u8]) -> u64 {
    let mut masked = Vec::with_capacity(TEMPLATE_BYTES);
    mask(message, TEMPLATE_BYTES, &mut masked);
    FxBuildHasher.hash_one(&masked)
}

fn failure_key(message: &[u8]) -> Option<u64> {
    let span = Signature::find(message)?.span;
    let end = message.len().min(span.end + AROUND_A_SIGNATURE / 2);
    let near = &message[span.start.saturating_sub(AROUND_A_SIGNATURE)..end];
    // The cut may fall inside a word, at a place that moves with the length of a number.
    let words = near.split(|byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'-'));
    let is_host = |word: &&[u8]| {
        let is_address = word.iter().filter(|&&byte| byte == b'.').count() == 3;
        is_address || word.len() > 1 && !word.iter().any(u8::is_ascii_digit)
    };
    let mut hasher = FxHasher::default();
    words
        .dropping(1)
        .dropping_back(usize::from(end < message.len()))
        .filter(is_host)
        .for_each(|word| word.hash(&mut hasher));
    Some(hasher.finish())
}

fn tallies(
    latest_first: Vec<(u64, Placed)>,
    extent: Extent,
    window: &Window,
    calendar: &mut Calendar,
) -> Box<[Tally]> {
    let mut counters = Counters::new(false);
    for (key, (offset, line)) in latest_first.into_iter().rev() {
        counters.add(key, Mark::new(offset, line.written_time().map(|time| calendar.place(time))));
    }
    let counters = counters.latest_first().filter(|counter| !counter.is_mixed());
    let frequent = counters.ordered_by_key(|counter| Reverse(counter.count)).take(MOST_TEMPLATES);
    frequent.map(|counter| counter.finish(Vec::new(), |mark| window.line(mark, extent))).collect()
}
