//! An update that is being considered: where it starts, and the risks declared for it.

mod risks;
mod traits;

pub(crate) use risks::{Condition, Risk};

use super::Model;

impl Model<'_> {
    /// The last version that the cluster reached in full, or else the one that it is installing.
    pub(crate) fn completed_version(&self) -> Option<String> {
        let mut history = self.cluster_version()?.get("status.history").items();
        let completed = history.find(|entry| entry.get("state").is("Completed"));
        completed.map(|entry| entry.get("version").text().into_owned()).or_else(|| self.version())
    }
}
