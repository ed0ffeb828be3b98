//! Why an input is unusable: one sentence with the cause and the next step.

use crate::cluster::Warning;
use crate::extract;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Extract(#[from] extract::Error),
    /// Nothing could be read, and this is why.
    #[error("{0}")]
    Unusable(Warning),
    #[error("the input holds {} clusters, which are never merged; choose one with --cluster: {}", .0.len(), .0.join(", "))]
    SeveralClusters(Vec<String>),
    #[error("--cluster {wanted} does not pick out one cluster; the input holds {}", if found.is_empty() { "none with an id".to_owned() } else { found.join(", ") })]
    NoSuchCluster { wanted: String, found: Vec<String> },
    #[error("cannot start threads: {0}; try a lower --threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
