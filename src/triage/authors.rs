//! Audit logs name the user behind a change, and keep the deletions that no object shows.

use anyhow::Result;
use itertools::Itertools;
use jiff::SignedDuration;

use super::Bundle;
use crate::diagnose::{Diagnosis, Finding};
use crate::model::history::{ChangeRecord, Period, acts_on_namespace};
use crate::order::Ordered;

/// A change this long before or after an episode may have begun or ended it.
const MARGIN: SignedDuration = SignedDuration::from_mins(10);
const MOST_CHANGES: usize = 5;

/// The logs run to gigabytes, so they are read only for an episode or a finding that has a change to ask about.
pub(super) fn name(bundle: &Bundle, diagnosis: &mut Diagnosis) -> Result<()> {
    let episodes = diagnosis.earlier.iter_mut().filter(|episode| !episode.during_install);
    let changed = diagnosis.findings.iter_mut().filter(|finding| !finding.changes.is_empty());
    let mut findings = episodes.map(|episode| &mut episode.finding).chain(changed).collect_vec();
    let mut known = findings.iter().flat_map(|finding| finding.changes.clone()).collect_vec();
    let periods = findings.iter().map(|finding| around(finding)).collect_vec();
    let ends = periods.iter().flat_map(|period| [period.since, period.until]).flatten();
    let Some((since, until)) =
        ends.chain(known.iter().map(|change| change.time)).minmax().into_option()
    else {
        return Ok(());
    };
    let (since, until) = (since.checked_sub(MARGIN).ok(), until.checked_add(MARGIN).ok());
    let period = Period { since, until, now: diagnosis.cluster.gathered_at.unwrap_or_default() };
    let (further, _) = bundle.name_authors(&mut known, period)?.into_further();

    let mut known = known.into_iter();
    for (finding, period) in findings.iter_mut().zip(periods) {
        let concerns = |change: &&ChangeRecord| {
            let is_neighbour =
                finding.subjects.iter().any(|it| it.namespace == change.object.namespace);
            period.is_bounded()
                && period.contains(Some(change.time))
                && (finding.subjects.contains(&change.object)
                    || is_neighbour && acts_on_namespace(&change.object))
        };
        let named = known.by_ref().take(finding.changes.len()).collect_vec();
        let all = named.into_iter().chain(further.iter().rev().filter(concerns).cloned());
        finding.changes = all.take(MOST_CHANGES).ordered_by_key(|change| change.time).collect();
    }
    Ok(())
}

/// Unbounded for a finding about now.
fn around(finding: &Finding) -> Period {
    let Some((since, until)) = finding.since.zip(finding.until) else { return Period::default() };
    Period {
        since: since.checked_sub(MARGIN).ok(),
        until: until.checked_add(MARGIN).ok(),
        now: until,
    }
}
