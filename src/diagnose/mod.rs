//! Diagnosis.

mod finding;
pub(crate) mod inventory;
pub(crate) mod timeline;

pub(crate) use finding::*;
