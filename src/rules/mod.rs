//! Rules.

mod grade;

pub use grade::Severity;
pub(crate) use grade::{Confidence, Verdict};
