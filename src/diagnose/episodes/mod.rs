//! Outages that are over.
//!
//! Each of the model's incidents becomes a [`Draft`], as a rule's match does, and the same linker and
//! ranking make trees of them. One thing differs. The linker follows what an object needs now, and by the
//! time of the gather the pods are gone or well again, so `needs` says what each incident depended on then.

mod needs;
mod over;
mod wording;

use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use self::over::Present;
use super::{Diagnosis, Draft, Finding, link, rank, subjects};
use crate::model::Model;
use crate::model::history::{Incident, Period, Weight};
use crate::rules::Severity;
use crate::text::counted;

/// Clocks, probes and retries blur the ends of an incident by this much.
const BLUR: i64 = 3 * 60;
/// Of a cluster with more, the serious and then the latest are linked.
const MOST_INCIDENTS: usize = 1_000;

/// An outage that is over: its cause, with what suffered as effects.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Episode {
    #[serde(flatten)]
    pub finding: Finding,
    /// Much is down while a cluster installs, so these come last.
    pub during_install: bool,
}

/// The period that `--since` and `--until` chose.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Window {
    #[serde(flatten)]
    pub period: Period,
    /// An install or update that ran in it, and the sources that do not cover it.
    pub notes: Vec<String>,
}

pub(super) struct Earlier {
    pub episodes: Vec<Episode>,
    /// Such as `212 incidents of the install`.
    pub set_aside: Option<String>,
}

/// `present` are the findings about now, whose trouble is no episode.
pub(super) fn earlier(incidents: Vec<Incident>, present: &[Finding], model: &Model) -> Earlier {
    let present = Present::new(present, model);
    let (install, mut later): (Vec<_>, Vec<_>) =
        incidents.into_iter().partition(|incident| model.is_during_install(incident.since));
    let churn = install.len();
    let mut install = outages_of_install(install);
    later.retain(|incident| !present.continues(incident));
    install.retain(|incident| incident.weight == Weight::Slight || !present.continues(incident));
    let mut episodes = Vec::new();
    for (incidents, during_install) in [(later, false), (install, true)] {
        let roots = trees(&around(incidents), model);
        episodes.extend(roots.into_iter().map(|finding| Episode { finding, during_install }));
    }
    Earlier {
        episodes,
        set_aside: (churn > 0).then(|| counted(churn, "incident") + " of the install"),
    }
}

/// Nearly everything fails for a while in an install. Only a control plane that stops answering is news,
/// and the containers that exited with it are told of as one.
fn outages_of_install(incidents: Vec<Incident>) -> Vec<Incident> {
    let (mut outages, others): (Vec<_>, Vec<_>) =
        incidents.into_iter().partition(|incident| matches!(incident.kind.class, "api" | "etcd"));
    let serious = outages.iter().filter(|outage| outage.weight == Weight::Serious);
    let spans = serious.map(|outage| (outage.since, outage.until)).coalesce(|one, next| {
        if is_near(next.0, one.1) { Ok((one.0, one.1.max(next.1))) } else { Err((one, next)) }
    });
    let exits = spans.filter_map(|(since, until)| {
        Incident::exits(&others, |time| since <= time && is_near(time, until))
    });
    outages.extend(exits.collect_vec());
    outages
}

/// Whether `earlier` is before `later`, or only a little after it.
fn is_near(earlier: Timestamp, later: Timestamp) -> bool {
    earlier.as_second() <= later.as_second() + BLUR
}

fn meet(one: &Incident, other: &Incident) -> bool {
    is_near(one.since, other.until) && is_near(other.since, one.until)
}

/// The incidents that can lead an episode, and the others that happened at the same time.
fn around(incidents: Vec<Incident>) -> Vec<Incident> {
    let (mut leading, others): (Vec<_>, Vec<_>) =
        incidents.into_iter().rev().partition(|incident| incident.weight > Weight::Slight);
    leading.truncate(MOST_INCIDENTS);
    // In any few minutes some pod fails one probe or waits for its turn in a rollout.
    let is_telling = |other: &Incident| match other.kind.name {
        "warning" | "waiting-for-node" | "connectivity" => false,
        "unready" => other.count() > 2 && other.until.duration_since(other.since).as_mins() < 15,
        _ => true,
    };
    let others = others
        .into_iter()
        .filter(is_telling)
        .filter(|other| leading.iter().any(|lead| meet(lead, other)));
    let others = others.take(MOST_INCIDENTS - leading.len()).collect_vec();
    leading.extend(others);
    leading
}

fn trees(incidents: &[Incident], model: &Model) -> Vec<Finding> {
    let worded = |incident| Some((incident, wording::draft(incident, model)?));
    let (incidents, mut drafts): (Vec<&Incident>, Vec<Draft>) =
        incidents.iter().filter_map(worded).unzip();
    needs::supply(&mut drafts, &incidents, model);
    let links = link::link(&drafts, model);
    let taken = links.iter().filter(|link| link.refusal.is_none()).collect_vec();
    let mut is_root = vec![true; drafts.len()];
    taken.iter().for_each(|link| is_root[link.effect] = false);
    let effects = taken.iter().map(|link| (link.cause, link.effect)).into_group_map();

    for (position, incident) in incidents.iter().enumerate() {
        let effects = effects.get(&position).into_iter().flatten().map(|&effect| &drafts[effect]);
        let harm = effects
            .filter(|effect| !effect.is_info())
            .flat_map(|effect| effect.finding.evidence.first());
        let harm = harm.take(2).cloned().collect_vec();
        let draft = &mut drafts[position];
        if incident.weight == Weight::ByItsHarm && harm.is_empty() {
            draft.finding.severity = Severity::Info;
        }
        if is_root[position] && !draft.is_info() {
            wording::finish_root(&mut draft.finding, incident, harm, model);
        }
        subjects::settle(draft, model);
    }
    let (mut roots, _) = rank::rank(drafts, &links, model);
    roots.retain(|root| root.severity > Severity::Info);
    for root in &mut roots {
        let serious = root.tree().into_iter().filter(|finding| finding.severity > Severity::Info);
        root.until = serious.filter_map(|finding| finding.until).max();
    }
    roots
}

impl Diagnosis {
    /// Keeps the episodes that overlap a period. The findings about now stay as they are.
    pub(crate) fn within(mut self, period: Period, model: &Model) -> Self {
        if period.is_bounded() {
            self.earlier
                .retain(|episode| period.overlaps(episode.finding.since, episode.finding.until));
            let notes = [model.rollouts_during(period), model.source_gaps(period)].concat();
            self.window = Some(Window { period, notes });
        }
        self
    }
}
