//! What a path in a bundle is.

mod log_source;

pub(crate) use log_source::LogSource;
