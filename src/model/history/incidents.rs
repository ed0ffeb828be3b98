//! Like moments that are close in time, taken together.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;

use super::{Moment, MomentKind, Per, Source};
use crate::cluster::{Kind, ObjectRef};
use crate::layout::LogSource;
use crate::model::Model;
use crate::order::{Order, Ordered};

/// Trouble that pauses for longer than this is two incidents. It is the kubelet's longest back-off, and a little more.
const PAUSE: i64 = 6 * 60;
/// What the whole cluster reports does not pause for as long as one pod does.
const PAUSE_OF_ALL: i64 = 2 * 60;
/// A pool waits for each node's drain and reboot before it takes the next.
const PAUSE_IN_ROLLOUT: i64 = 30 * 60;

/// One sort of trouble, in one place, over one stretch of time.
pub(crate) struct Incident<'a> {
    pub kind: &'static MomentKind,
    pub since: Timestamp,
    pub until: Timestamp,
    pub weight: Weight,
    /// What its moments have in common, such as a registry's host.
    pub name: String,
    /// The workloads or nodes that it happened to, the worst hit first.
    pub victims: Vec<ObjectRef>,
    /// What its messages put the blame on, such as the Secret that was missing.
    pub culprits: Vec<ObjectRef>,
    /// What else it concerns, such as the claim whose volume failed.
    pub others: Vec<ObjectRef>,
    /// Those of `kind` first, then by time.
    pub moments: Vec<Moment<'a>>,
    /// Sentences on what else is known, not yet redacted, each with its source.
    pub details: Vec<(String, Source<'a>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    /// Too brief or too rare to be an outage by itself.
    Slight,
    /// An ordinary action, such as a cordon, which matters only if something suffered from it.
    ByItsHarm,
    Serious,
}

impl<'a> Incident<'a> {
    /// How often the trouble of its own kind was recorded.
    pub(crate) fn count(&self) -> u64 {
        let own = self.moments.iter().filter(|moment| moment.kind.name == self.kind.name);
        own.fold(0, |count, moment| count.saturating_add(moment.count))
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.since <= other.until && other.since <= self.until
    }

    /// The containers' last exits among these incidents, at the times that `is_wanted` takes, as one slight incident.
    pub(crate) fn exits(incidents: &[Self], is_wanted: impl Fn(Timestamp) -> bool) -> Option<Self> {
        let kind = MomentKind::named("exit")?;
        let mut members = Vec::new();
        for incident in
            incidents.iter().filter(|incident| incident.kind.lane == super::Lane::Restart)
        {
            let is_exit = |moment: &&Moment| matches!(moment.source, Source::Field(pod, _) if pod.is(Kind::POD));
            let exits =
                incident.moments.iter().filter(is_exit).filter(|moment| is_wanted(moment.time));
            members.extend(exits.cloned().cartesian_product(incident.victims.first().cloned()));
        }
        Self::of("", members).map(|exits| Self { kind, weight: Weight::Slight, ..exits })
    }

    /// `members` are moments with the workload or node that each happened to.
    fn of(name: &str, members: Vec<(Moment<'a>, ObjectRef)>) -> Option<Self> {
        let mut hits = BTreeMap::<&ObjectRef, u64>::new();
        for (moment, victim) in &members {
            let count = hits.entry(victim).or_default();
            *count = count.saturating_add(moment.count);
        }
        let victims = hits.into_iter().ordered_by_key(|&(_, count)| std::cmp::Reverse(count));
        let victims = victims.map(|(victim, _)| victim.clone()).collect();
        let moments = members.into_iter().map(|(moment, _)| moment);
        let moments =
            moments.ordered_by_key(|moment| (moment.kind.row(), moment.time)).collect_vec();
        let by_kind = moments.chunk_by(|one, next| one.kind.name == next.kind.name);
        Some(Self {
            kind: moments.first()?.kind,
            since: moments.iter().map(|moment| moment.time).min()?,
            until: moments.iter().map(|moment| moment.until).max()?,
            weight: by_kind.map(weight).max()?,
            name: name.to_owned(),
            victims,
            culprits: Vec::new(),
            others: Vec::new(),
            details: Vec::new(),
            moments,
        })
    }
}

/// Of moments of one kind.
fn weight(moments: &[Moment]) -> Weight {
    let Some((kind, (seconds, count))) =
        moments.first().and_then(|it| Some((it.kind, it.kind.least?)))
    else {
        return Weight::ByItsHarm;
    };
    // A guard pod is unready whenever its static pod is replaced, which is what it is for.
    if moments.iter().all(|it| it.kind.name == "unready" && it.object.name.contains("-guard-")) {
        return Weight::Slight;
    }
    // The pods of a rollout each wait for a minute, one after another, and that is no wait of ten minutes.
    let is_per_pod =
        matches!(kind.name, "unschedulable" | "waiting-for-node" | "unready" | "registry");
    let groups = moments.iter().into_group_map_by(|moment| is_per_pod.then_some(&moment.object));
    let length = |group: &Vec<&Moment>| {
        let since = group.iter().map(|moment| moment.time).min()?;
        Some(group.iter().map(|moment| moment.until).max()?.as_second() - since.as_second())
    };
    let lasted = groups.values().filter_map(length).max().unwrap_or(0);
    let repeats = moments.iter().fold(0_u64, |count, moment| count.saturating_add(moment.count));
    if lasted >= seconds && repeats >= count { Weight::Serious } else { Weight::Slight }
}

impl Model<'_> {
    /// Every incident that the bundle still shows, over or not, the oldest first.
    pub(crate) fn incidents(&self) -> Vec<Incident<'_>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for moment in self.troubles() {
            let kind = moment.kind;
            if kind.class.is_empty() || (kind.name == "exit" && !moment.is_trouble) {
                continue;
            }
            let victim = self.workload_behind(&moment.object);
            let key = match kind.per {
                Per::Workload if kind.name == "warning" => {
                    (kind.name, format!("{victim} {}", moment.headline))
                }
                Per::Workload => (kind.class, victim.to_string()),
                Per::Node => {
                    (kind.class, moment.node.clone().unwrap_or_else(|| victim.to_string()))
                }
                Per::Name => (kind.name, moment.names.iter().map(|(_, value)| value).join("/")),
                Per::Cluster => (kind.name, String::new()),
            };
            // A Secret of the same name in another namespace is another Secret.
            let is_local = ["secret", "configmap", "account", "quota"]
                .iter()
                .any(|it| moment.name(it).is_some());
            let home = moment.object.namespace.clone().filter(|_| is_local);
            groups
                .entry((key, home, self.is_during_install(moment.time)))
                .or_default()
                .push((moment, victim));
        }
        let mut incidents = Vec::new();
        for (((_, name), ..), members) in groups {
            incidents.extend(runs(members).into_iter().filter_map(|run| Incident::of(&name, run)));
        }
        for incident in &mut incidents {
            self.name_culprits(incident);
        }
        let floods = self.client_floods(&incidents);
        incidents.extend(floods);
        if self.of_kind(Kind::NODE).len() > 1 {
            incidents.extend(on_one_node(&incidents));
        }
        self.name_largest_users(&mut incidents);
        incidents.order_by_key(|incident| incident.since);
        incidents
    }

    /// What the containers that ended during an incident wrote last.
    pub(crate) fn last_words_in<'a>(
        &'a self,
        incident: &Incident,
    ) -> impl Iterator<Item = Source<'a>> {
        let pods =
            incident.moments.iter().filter(|moment| moment.kind.lane == super::Lane::Restart);
        let pods =
            pods.filter_map(|moment| self.find(&moment.object)).filter(|pod| pod.is(Kind::POD));
        let window = incident.since.as_second() - PAUSE..=incident.until.as_second() + PAUSE;
        let logs = pods.unique_by(|pod| pod.position()).flat_map(|pod| self.logs_of(pod));
        logs.filter(|log| matches!(log.source, LogSource::Container { previous: true, .. }))
            .filter(move |log| {
                !log.is_stand_in
                    && log.last_time.is_some_and(|end| window.contains(&end.as_second()))
            })
            .filter_map(|log| Some(Source::Line(log, log.last_words()?)))
    }
}

/// Three workloads that fail on one node at once point at the node, even if it reported nothing itself.
fn on_one_node<'a>(incidents: &[Incident<'a>]) -> Vec<Incident<'a>> {
    const WORKLOADS: usize = 3;
    let Some(kind) = MomentKind::named("node-pods") else { return Vec::new() };
    let node_of = |incident: &Incident| {
        incident.moments.iter().map(|it| it.node.clone()).all_equal_value().ok()?
    };
    let serious =
        incidents.iter().filter(|it| it.weight == Weight::Serious && it.kind.per != Per::Cluster);
    let by_node =
        serious.filter_map(|incident| Some((node_of(incident)?, incident))).into_group_map();
    let mut found = Vec::new();
    for (node, mut all) in by_node.into_iter().ordered_by(|one, other| one.0.cmp(&other.0)) {
        all.order_by_key(|incident| incident.since);
        for together in
            all.chunk_by(|one, next| next.since.as_second() - one.since.as_second() <= PAUSE_OF_ALL)
        {
            // The node's own trouble, or its network plugin's, is a better lead.
            let has_better_lead = |it: &&Incident| {
                let is_plugin = it.victims.iter().any(|victim| victim.name.starts_with("ovnkube"));
                (it.kind.per == Per::Node || is_plugin) && it.overlaps(together[together.len() - 1])
            };
            let failing = together.iter().filter(|it| {
                matches!(it.kind.name, "unready" | "probe-kill" | "pod-network" | "not-started")
            });
            let victim = ObjectRef::new(Kind::NODE, "", &node);
            let members = failing
                .filter_map(|it| Some((it.moments.first()?.clone(), victim.clone())))
                .collect_vec();
            if members.len() >= WORKLOADS && !all.iter().any(has_better_lead) {
                found.extend(Incident::of(&node, members).map(|it| Incident {
                    kind,
                    weight: Weight::Serious,
                    ..it
                }));
            }
        }
    }
    found
}

/// Splits at each pause.
fn runs(mut members: Vec<(Moment, ObjectRef)>) -> Vec<Vec<(Moment, ObjectRef)>> {
    members.order_by_key(|(moment, _)| moment.time);
    let (mut runs, mut end) = (Vec::<Vec<_>>::new(), i64::MIN);
    for member in members {
        let moment = &member.0;
        let pause = match moment.kind.per {
            _ if moment.kind.name == "config-rollout" => PAUSE_IN_ROLLOUT,
            Per::Cluster if moment.kind.name != "certificate-expired" => PAUSE_OF_ALL,
            _ => PAUSE,
        };
        let goes_on = moment.time.as_second() - pause <= end;
        end = end.max(moment.until.as_second());
        match runs.last_mut() {
            Some(run) if goes_on => run.push(member),
            _ => runs.push(vec![member]),
        }
    }
    runs
}
