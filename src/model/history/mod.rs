//! What changed and what happened, with times.
//!
//! A [`Change`] is an edit, rollout or update: [`differences`] compares its two sides, and a [`Writer`]
//! says who made it. A [`Moment`] is one thing that happened, and like moments make an [`Incident`],
//! from which `diagnose` builds episodes. A [`Period`] is the window that a user asks about.

mod changes;
mod difference;
mod floods;
mod incidents;
mod moments;
mod revisions;
mod source;
mod sources;
mod subjects;
mod suspects;
mod window;
mod writers;

pub(crate) use changes::{Change, ChangeKind, ChangeRecord};
pub(crate) use difference::{Difference, changed_lines, differences};
pub(crate) use incidents::{Incident, Weight};
pub(crate) use moments::{LATENCY_BANDS, SlowRequests};
pub(crate) use moments::{Lane, Moment, MomentKind, Per, log_patterns};
pub(super) use revisions::template_of;
pub(crate) use source::Source;
pub(crate) use sources::events_shortfall;
pub(crate) use suspects::acts_on_namespace;
pub(crate) use window::{Period, Times, When};
pub(crate) use writers::{Actor, Writer};
