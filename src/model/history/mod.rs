//! What changed and what happened, with times.
//!
//! [`differences`] compares two documents, and a [`Writer`] says who last wrote a field. A
//! [`Period`] is the window that a user asks about.

mod changes;
mod difference;
mod revisions;
mod source;
mod window;
mod writers;

pub(crate) use changes::{Change, ChangeKind, ChangeRecord};
pub(crate) use difference::{Difference, changed_lines, differences, spelled};
pub(crate) use source::Source;
pub(crate) use window::{Period, TimeError, Times, When};
pub(crate) use writers::{Actor, Writer};
