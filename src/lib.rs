//! Reads an OpenShift must-gather offline and says what is wrong, root cause first.
//!
//! A [`Triage`] holds the rules, and turns a bundle into a [`Report`]. That gives each [`Finding`] as
//! data, or all of them in a [`Format`].
//!
//! ```
//! use mgtriage::{Format, Severity, Triage};
//!
//! let report = Triage::new()?.diagnose(&["samples/catalog-crash.tar.gz"])?;
//! assert_eq!(report.worst(), Some(Severity::Error));
//! let cause = report.findings().next().expect("this sample has a fault");
//! assert!(cause.evidence().any(|evidence| evidence.excerpt.contains("couldn't find owned CRD")));
//! assert!(report.render(Format::Markdown)?.contains("couldn't find owned CRD"));
//! # Ok::<(), mgtriage::Error>(())
//! ```

mod audit;
mod authoring;
mod browse;
mod bulk;
mod cli;
mod cluster;
mod diagnose;
mod document;
mod extract;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
mod index;
mod layout;
mod logs;
mod mcp;
mod model;
mod order;
mod report;
mod rules;
mod text;
mod triage;

pub use cli::run;
pub use report::Format;
pub use rules::{Confidence, Severity, Verdict};
pub use triage::{Error, Evidence, Finding, Question, Report, Subject, Triage};
