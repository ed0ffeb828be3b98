//! What the indexer found, before it is arranged for look-up.

use std::fmt;

use jiff::Timestamp;

use super::{Coverage, Object};
use crate::logs::LogDigest;

/// The same for any packaging, order of entries or number of threads.
#[derive(Default)]
pub(crate) struct Contents {
    /// Without duplicates.
    pub objects: Vec<Object>,
    /// Without duplicates. Those that share a name are in a fixed order.
    pub records: Vec<Object>,
    /// Desired state that the user added, such as a release's manifests. It is never mixed with live objects.
    pub manifests: Vec<Object>,
    /// Every copy of every log.
    pub logs: Vec<LogDigest>,
    pub coverage: Coverage,
    /// The end of the gather, where the bundle records it.
    pub gathered_at: Option<Timestamp>,
    pub layouts: Vec<&'static str>,
    /// Damage to the input as a whole comes first.
    pub warnings: Vec<Warning>,
    pub files: u64,
    pub log_bytes: u64,
    pub unread: Vec<Unread>,
    pub has_audit_logs: bool,
    /// Only some kinds or namespaces were asked for.
    pub is_selection: bool,
}

/// The files of a folder from which a diagnosis takes nothing.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Unread {
    pub folder: String,
    pub files: usize,
}

/// Something that could not be read. The message goes on from the file's name: "x.tar.gz" "is cut short".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(crate) struct Warning {
    pub file: String,
    pub message: String,
}

impl Warning {
    /// Both parts may quote the input, so they are made safe to print.
    pub(crate) fn new(file: &str, message: impl fmt::Display) -> Self {
        let printable = |text: &str| crate::text::neutralise(text).replace('\n', " ");
        Self {
            file: printable(file),
            message: printable(&crate::text::redact(&message.to_string())),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.file, self.message)
    }
}
