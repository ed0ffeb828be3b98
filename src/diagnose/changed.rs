//! What changed just before a problem began, on the path to what it concerns.

use super::Finding;
use crate::model::Model;
use crate::model::history::Actor;
use crate::rules::Severity;

/// A rollout or a drain comes between an edit and its first failure.
const LEAD: i64 = 30 * 60;
/// The failure and the edit are dated by different clocks.
const SKEW: i64 = 60;
const MOST_CHANGES: usize = 3;
/// However many problems there are, a reader follows up the first few.
const MOST_ROOTS: usize = 20;

/// It is evidence for the reader, and changes neither a finding's cause nor its rank.
pub(super) fn note(roots: &mut [Finding], model: &Model) {
    for root in roots.iter_mut().filter(|root| root.severity > Severity::Info).take(MOST_ROOTS) {
        let created =
            || model.find(root.subjects.last()?)?.get("metadata.creationTimestamp").as_time();
        let Some(onset) = root.since.or_else(created) else { continue };
        let mut changes = model.changes_on_path(&root.subjects);
        changes.retain(|change| {
            (-SKEW..=LEAD).contains(&(onset.as_second() - change.time.as_second()))
        });
        changes.sort_by_key(|change| (change.actor == Actor::Platform, change.versions.is_none()));
        root.changes =
            changes.iter().take(MOST_CHANGES).map(|change| model.record(change)).collect();
    }
}
