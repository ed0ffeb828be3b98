//! Following the trail by hand: `get`, `logs` and their kin, a file each.
//!
//! Every command reads as little of a [`Bundle`] as it needs, and writes to a [`Screen`]: the
//! answer to standard output, remarks on it to standard error. [`Settings`] remembers which bundle
//! and namespace are in use. These commands show the bundle as it is, so only `diff` redacts.

pub(crate) mod alerts;
pub(crate) mod api_resources;
pub(crate) mod audit;
pub(crate) mod cache;
pub(crate) mod certs;
pub(crate) mod changes;
pub(crate) mod current;
pub(crate) mod describe;
pub(crate) mod diff;
pub(crate) mod etcd;
mod etcd_stats;
pub(crate) mod events;
pub(crate) mod get;
pub(crate) mod grep;
mod json_list;
mod log_files;
pub(crate) mod logs;
mod lookup;
pub(crate) mod machine_config;
mod mask;
pub(crate) mod node_logs;
pub(crate) mod olm;
mod query;
mod resource;
mod screen;
mod settings;
mod span;
mod time;
pub(crate) mod timeline;
pub(crate) mod top;
pub(crate) mod why;

pub(crate) use crate::triage::Bundle;
pub(crate) use query::{Path as JsonPath, Selector};
pub(crate) use screen::Screen;
pub(crate) use settings::Settings;
