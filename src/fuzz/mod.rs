//! The checks that the targets in `fuzz/` run. They are here because they need the crate's private modules.
#![allow(clippy::unwrap_used, reason = "a panic is how a check fails")]

mod document;
mod logs;

pub use document::check as document;
pub use logs::check as logs;
