//! One pass over a log, in bounded memory.
//!
//! A [`ScanPlan`] holds the patterns that the rules ask about. Scanning a log with it gives a
//! [`LogDigest`]: a [`Tally`] for each pattern that hit, the errors and failures that recur near the end,
//! and the last words. Every [`LogLine`] that a digest gives is redacted. Commands that show a log
//! as it is use the layer underneath: a [`LineReader`] yields each [`Line`], which knows its
//! time and [`Level`].

mod digest;
mod ending;
mod history;
mod hosts;
mod last_words;
mod level;
mod line;
mod literals;
mod plan;
mod quote;
mod reader;
mod sampler;
mod scan;
mod sieve;
mod signature;
mod tally;
mod template;
mod time;
mod window;

pub(crate) use digest::{LogDigest, LogLine, Tally};
pub(crate) use level::Level;
pub(crate) use line::Line;
pub(crate) use literals::required as required_literals;
pub(crate) use plan::{Pattern, PatternId, ScanPlan, Scope};
pub(crate) use quote::Context;
pub(crate) use reader::LineReader;
pub(crate) use signature::{FailureKind, Signature};
pub(crate) use template::template;

#[cfg(test)]
mod tests;
