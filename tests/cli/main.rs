//! Tests of the real binary, in one executable because each costs a link.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]
#![allow(clippy::disallowed_methods, reason = "the shared sort is the library's own")]

mod analyze;
mod browse;
mod bulk;
mod history;
mod intake;
mod mcp;
mod reports;
mod rules;
mod support;
