//! What changed just before a problem began, on the path to what it concerns.

use super::Finding;
use crate::cluster::Object;
use crate::model::Model;
use crate::model::history::{Actor, Change, ChangeKind};
use crate::order::Order;
use crate::rules::Severity;

/// A rollout or a drain comes between an edit and its first failure.
const LEAD: i64 = 30 * 60;
/// The failure and the edit are dated by different clocks.
const SKEW: i64 = 60;
/// Objects that are created within so many seconds are one installation.
const TOGETHER: i64 = 5 * 60;
const MOST_CHANGES: usize = 3;
/// However many problems there are, a reader follows up the first few.
const MOST_ROOTS: usize = 20;

/// It is evidence for the reader, and changes neither a finding's cause nor its rank.
pub(super) fn note(roots: &mut [Finding], model: &Model) {
    for root in roots.iter_mut().filter(|root| root.severity > Severity::Info).take(MOST_ROOTS) {
        let Some(onset) = root.since.or_else(|| created(model.find(root.subjects.last()?)?)) else {
            continue;
        };
        let mut changes = model.changes_on_path(&root.subjects);
        changes.retain(|change| {
            (-SKEW..=LEAD).contains(&(onset.as_second() - change.time.as_second()))
        });
        // An application's parts arrive together, and that it was installed explains nothing.
        let born = root.subjects.iter().filter_map(|name| created(model.find(name)?)).min();
        let arrived_with_it = |change: &Change| {
            let is_creation =
                change.kind == ChangeKind::Edit && created(change.object) == Some(change.time);
            is_creation
                && born.is_some_and(|born| change.time.as_second() - born.as_second() < TOGETHER)
        };
        changes.retain(|change| !arrived_with_it(change));
        changes.order_by_key(|change| (change.actor == Actor::Platform, change.versions.is_none()));
        root.changes =
            changes.iter().take(MOST_CHANGES).map(|change| model.record(change)).collect();
    }
}

fn created(object: &Object) -> Option<jiff::Timestamp> {
    object.get("metadata.creationTimestamp").as_time()
}
