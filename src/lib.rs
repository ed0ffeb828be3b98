//! Reads an OpenShift must-gather offline and says what is wrong, root cause first.

mod browse;
mod bulk;
mod cli;
mod cluster;
mod diagnose;
mod document;
mod extract;
mod index;
mod layout;
mod logs;
mod redact;
mod report;
mod rules;

pub use cli::run;
