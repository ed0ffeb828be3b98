//! How long a fault is given to go away by itself.

use jiff::Timestamp;

use super::Model;
use crate::cluster::Object;

impl Model<'_> {
    /// Whether something that waiting cannot fix began so lately that its missing half may still be
    /// on its way, as when manifests are applied one by one.
    ///
    /// Where the bundle records no time, "now" is the last thing that the cluster wrote, and that is
    /// often the fault itself. Its age would then always be nothing, so it earns no grace.
    pub(crate) fn is_in_grace(&self, since: Option<Timestamp>) -> bool {
        const SECONDS: i64 = 60;
        !self.now_is_inferred
            && since.and_then(|time| self.age(time)).is_some_and(|age| age < SECONDS)
    }

    /// Whether an install or update is still putting together what this part of the platform needs.
    pub(super) fn is_being_assembled(&self, object: &Object) -> bool {
        self.rollout().is_some() && self.is_managed(&object.reference())
    }
}
