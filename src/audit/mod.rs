//! The API servers' audit logs: who asked for what.
//!
//! They run to GiB, so nothing here keeps them. A [`Scan`] streams one file after another, and hands on each
//! [`Request`] that a [`Filter`] takes. [`Authors`] listens to a scan, and names the user behind each change.

mod authors;
mod filter;
mod request;
mod scan;

pub(crate) use authors::Authors;
pub(crate) use filter::{Filter, ResourceName, Stage, Status};
pub(crate) use request::{Request, time_of};
pub(crate) use scan::{Found, Scan, Source};
