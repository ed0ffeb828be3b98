//! The cluster's install and updates, from ClusterVersion's history.

use jiff::Timestamp;

use super::Model;
use crate::document::Node;

/// An install or update that has not completed.
pub(crate) struct Rollout {
    /// The last version that was reached; `None` during the install.
    pub from: Option<String>,
    pub started: Option<Timestamp>,
}

impl Model<'_> {
    pub(crate) fn rollout(&self) -> Option<Rollout> {
        let latest = self.history().next().filter(|entry| !is_completed(entry))?;
        let from =
            self.history().find(is_completed).map(|entry| entry.get("version").text().into_owned());
        Some(Rollout { from, started: latest.get("startedTime").as_time() })
    }

    /// The install, if it has not completed.
    pub(crate) fn install(&self) -> Option<Rollout> {
        self.rollout().filter(|rollout| rollout.from.is_none())
    }

    /// When the install completed.
    pub(crate) fn installed_at(&self) -> Option<Timestamp> {
        self.history().filter(is_completed).last()?.get("completionTime").as_time()
    }

    /// Newest first.
    fn history(&self) -> impl Iterator<Item = Node<'_>> {
        self.cluster_version().into_iter().flat_map(|version| version.get("status.history").items())
    }
}

fn is_completed(entry: &Node) -> bool {
    entry.get("state").is("Completed")
}
