//! Triage of a queue of attachments, on one machine or shared out among many.
//!
//! [`discover`] lists the [`Attachment`]s. A [`Worker`] analyzes those of its [`Shard`] and puts
//! each [`Outcome`] in the [`Store`], a folder that outlives a kill and may be shared. [`Overview`]
//! is made from the stored outcomes alone, so a merge of shards cannot differ from a single run.

mod outcome;
mod output;
mod queue;
mod shard;
mod store;
mod triage;
mod worker;

pub(crate) use queue::discover;
pub(crate) use shard::Shard;
pub(crate) use store::{Plan, Store};
pub(crate) use triage::Overview;
pub(crate) use worker::Worker;
