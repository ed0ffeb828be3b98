//! Diagnosis.

mod finding;

pub(crate) use finding::*;
