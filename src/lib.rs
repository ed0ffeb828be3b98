//! Reads an OpenShift must-gather offline and says what is wrong, root cause first.

mod browse;
mod bulk;
mod cli;
mod cluster;
mod document;
mod extract;
mod index;
mod layout;
mod logs;
mod redact;

pub use cli::run;
