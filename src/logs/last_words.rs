//! The line that says why a program ended.
//!
//! The line that announces the end is often a wrapper. Java prints the reason in its last `Caused by`,
//! Python in the first traceback of a chain, and many programs log it just before a remark such as "exiting".

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use memchr::memmem;

use super::ending::Placed;
use super::level::{Level, is_exception};
use super::signature::Signature;
use crate::text::{ends, starts};

/// How many lines, stack frames aside, may follow a crash's headline or a final error.
const NEAR_THE_END: usize = 30;
/// A program that cannot parse its arguments says so, and then lists every flag.
const USAGE_LINES: usize = 300;
/// How many lines, stack frames aside, may stand between a reason and the remark that closes the log.
const BEFORE_A_REMARK: usize = 8;

/// How Java, Node, .NET and C++ introduce the error inside another.
const CAUSES: &[&str] = &["Caused by: ", "[cause]: ", "---> ", "what(): "];
/// What programs say last, after the reason.
const REMARKS: &[&str] = &[
    "exiting",
    "exit status",
    "exit code",
    "exited with",
    "shutting down",
    "giving up",
    "aborting",
    "terminating",
    "run failed",
    "startup failed",
    "failed to boot",
    "installation has failed",
    "npm err",
];
/// A line that is longer than this says more than that the program ends.
const LONGEST_REMARK: usize = 200;

pub(super) struct LastWords<'a> {
    /// The innermost error.
    pub reason: Placed<'a>,
    /// The line that announces the end, if it is another.
    pub headline: Option<Placed<'a>>,
}

/// `lines` come latest first.
pub(super) fn last_words<'a>(lines: impl Iterator<Item = Placed<'a>>) -> Option<LastWords<'a>> {
    let mut lines = lines.filter(|(_, line)| !is_stack_frame(line.message()));
    let mut read = Vec::new();
    let headline = headline(lines.by_ref().inspect(|placed| read.push(*placed)));
    read.extend(lines.take(BEFORE_A_REMARK));
    let Some(headline) = headline else {
        // Shell tools give no level: `mkdir: can't create directory '/data': Permission denied`.
        let named = read.iter().take(3).find(|placed| names_a_failure(placed));
        let reason = named.or_else(|| error_before_a_remark(&read))?;
        return Some(LastWords { reason: *reason, headline: None });
    };
    let (later, earlier) = (&read[..headline], &read[headline + 1..]);
    let headline = read[headline];
    let reason = reason_after(&headline, later).or_else(|| reason_before(&headline, earlier));
    Some(LastWords { reason: reason.unwrap_or(headline), headline: reason.map(|_| headline) })
}

/// How far from the end the crash's headline, or else the last error, stands.
fn headline<'a>(lines: impl Iterator<Item = Placed<'a>>) -> Option<usize> {
    let mut error = None;
    let mut in_usage = false;
    for (distance, (_, line)) in lines.take(USAGE_LINES).enumerate() {
        let (message, level) = (line.message(), line.level());
        if distance >= NEAR_THE_END && !in_usage {
            // Help text has no levels, so a line with one shows that this is an ordinary log.
            if level.is_some() || error.is_some() {
                break;
            }
            in_usage = starts(message, "Usage");
            continue;
        }
        in_usage |= starts(message, "Usage");
        match level {
            Some(Level::Fatal) => return Some(distance),
            _ if is_exception(message) => error = error.or(Some(distance)),
            Some(Level::Error) => error = error.or(Some(distance)),
            None if starts(message, "flag provided but not defined") => return Some(distance),
            Some(_) if in_usage => break,
            _ => {}
        }
    }
    error
}

/// The innermost cause that is printed below a headline.
fn reason_after<'a>(headline: &Placed<'a>, later: &[Placed<'a>]) -> Option<Placed<'a>> {
    let below = |heading: &Placed| later.iter().rfind(|(offset, _)| *offset > heading.0);
    // Spring Boot's report of a failed start, and a Rust panic, give their text on the next line.
    let description = later.iter().find(|(_, line)| line.message() == b"Description:");
    let message = headline.1.message();
    let is_rust_panic = starts(message, "thread '") && message.ends_with(b":");
    let cause = later.iter().find(|(_, line)| is_cause(line.message()));
    cause.or_else(|| below(description.or(is_rust_panic.then_some(headline))?)).copied()
}

/// The reason that stands above a headline which gives none itself.
fn reason_before<'a>(headline: &Placed<'a>, earlier: &[Placed<'a>]) -> Option<Placed<'a>> {
    let message = headline.1.message();
    if Signature::find(message).is_some_and(|signature| signature.is_concrete()) {
        return None;
    }
    let earlier = &earlier[..earlier.len().min(BEFORE_A_REMARK)];
    let is_chained =
        |(_, line): &Placed| memmem::find(line.message(), b"above exception").is_some();
    let is_raised = |(_, line): &&Placed| is_exception(line.message());
    if is_exception(message)
        && let Some(link) = earlier.iter().rposition(is_chained)
    {
        return earlier.get(link + 1).copied();
    }
    if !is_remark(message) {
        // Go's `%+v` prints the cause, and on the next line what wraps it.
        let is_plain =
            headline.1.level() == Some(Level::Error) && Signature::find(message).is_none();
        let is_cause = |placed: &&Placed| placed.1.level().is_none() && names_a_failure(placed);
        return earlier.first().filter(is_cause).filter(|_| is_plain).copied();
    }
    let is_error = |(_, line): &&Placed| line.level() >= Some(Level::Error);
    let told = || earlier.iter().filter(|(_, line)| !is_remark(line.message()));
    let reason = told().find(|placed| is_cause(placed.1.message()) || names_a_failure(placed));
    // Of several errors in a row, the later ones follow from the first.
    let first_error = || told().skip_while(|placed| !is_error(placed)).take_while(is_error).last();
    reason.or_else(|| told().find(is_raised)).or_else(first_error).copied()
}

/// An entrypoint's "exited with status 1", in a log without levels, follows the program's own complaint.
fn error_before_a_remark<'l, 'a>(lines: &'l [Placed<'a>]) -> Option<&'l Placed<'a>> {
    let remark =
        lines.iter().take(BEFORE_A_REMARK).position(|(_, line)| is_remark(line.message()))?;
    lines[remark + 1..].iter().take(BEFORE_A_REMARK).find(|placed| {
        let lower = placed.1.message().to_ascii_lowercase();
        let complains = ["error", "failed", "cannot "]
            .iter()
            .any(|word| memmem::find(&lower, word.as_bytes()).is_some());
        placed.1.level().is_none() && (complains || names_a_failure(placed))
    })
}

fn names_a_failure((_, line): &Placed) -> bool {
    line.level() != Some(Level::Info) && Signature::find(line.message()).is_some()
}

fn is_cause(message: &[u8]) -> bool {
    CAUSES.iter().any(|start| starts(message.trim_ascii_start(), start))
}

fn is_remark(message: &[u8]) -> bool {
    static SEARCHER: LazyLock<AhoCorasick> = LazyLock::new(|| {
        AhoCorasick::builder().ascii_case_insensitive(true).build(REMARKS).expect("they are few")
    });
    message.len() <= LONGEST_REMARK
        && SEARCHER.is_match(message)
        && Signature::find(message).is_none()
}

/// Frames are indented in every language but Go, which also lists calls and goroutines.
pub(super) fn is_stack_frame(message: &[u8]) -> bool {
    let is_call = ends(message, ")")
        && message.iter().find(|byte| matches!(byte, b' ' | b'(')) == Some(&b'(');
    let is_indented = matches!(message, [] | [b'\t', ..] | [b' ', b' ', ..]);
    is_indented && !is_cause(message)
        || is_call
        || starts(message, "goroutine ")
        || starts(message, "created by ")
}
