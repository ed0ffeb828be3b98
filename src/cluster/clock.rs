//! "Now" is the end of the gather. The analyst's clock is never read.
//!
//! Every time in a bundle comes from some machine's clock, and one may be wrong: the laptop that ran `oc adm inspect`,
//! or a node. If "now" were hours ahead, every live fault would pass for history. So the nodes are asked. Each writes
//! heartbeats and logs all the time, and the latest time on which two of them agree is trusted above any one clock.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};

use super::{Cluster, Event, Kind, Object, Warning};
use crate::layout::LogSource;
use crate::order::Ordered;

/// A node's status is written every five minutes, so two good clocks can seem this far apart.
const AGREEMENT: SignedDuration = SignedDuration::from_mins(10);
/// A gather takes a while. Beyond this, a difference is no longer explained by that.
const DISAGREEMENT: SignedDuration = SignedDuration::from_mins(30);

/// A time that was written, and where.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reading<'a> {
    time: Timestamp,
    file: &'a str,
}

#[derive(Default)]
pub(super) struct Now {
    pub time: Option<Timestamp>,
    pub is_inferred: bool,
    /// The clocks that disagree.
    pub warnings: Vec<Warning>,
}

/// Where only a part of the bundle was read, its data says too little to overrule the `recorded` time.
pub(super) fn now(cluster: &Cluster, recorded: Option<Timestamp>, is_whole: bool) -> Now {
    if recorded.is_some() && !is_whole {
        return Now { time: recorded, ..Now::default() };
    }
    let nodes = NodeClocks::of(cluster);
    let mut warnings = nodes.warnings();
    let overruled = recorded.and_then(|recorded| nodes.overrule(recorded, cluster));
    if recorded.is_some() && overruled.is_none() {
        return Now { time: recorded, is_inferred: false, warnings };
    }
    let (newest, outlier) = nodes.newest_credible(cluster);
    let time = if overruled.is_some() { newest.max(nodes.agreed) } else { newest };
    warnings.extend(overruled.into_iter().chain(outlier.filter(|_| nodes.ahead().is_none())));
    Now { time, is_inferred: true, warnings }
}

/// What each node's clock showed last.
struct NodeClocks<'a> {
    latest: BTreeMap<&'a str, Reading<'a>>,
    /// Only the heartbeats of nodes that are ready. A quiet log says nothing of a clock that is behind.
    heartbeats: BTreeMap<&'a str, Reading<'a>>,
    /// The latest time on which two nodes agree.
    agreed: Option<Timestamp>,
}

impl<'a> NodeClocks<'a> {
    fn of(cluster: &'a Cluster) -> Self {
        let ready = cluster.of_kind(Kind::NODE).iter().filter_map(|node| {
            let ready = node.condition("Ready");
            let beat = ready.get("lastHeartbeatTime").as_time();
            // A heartbeat that has not moved since the condition changed is no sign of a running clock.
            let is_beating =
                ready.get("status").is("True") && beat != ready.get("lastTransitionTime").as_time();
            Some((
                node.name(),
                Reading { time: beat.filter(|_| is_beating)?, file: node.document().file() },
            ))
        });
        let heartbeats: BTreeMap<_, _> = ready.collect();
        let logs = cluster.logs().iter().filter(|log| !log.is_stand_in).filter_map(|log| {
            let LogSource::Container { namespace, pod, .. } = &log.source else { return None };
            let node = cluster.get(Kind::POD, namespace, pod)?.get("spec.nodeName").text();
            let node = cluster.get(Kind::NODE, "", &node)?.name();
            // A time without a year is ancient until "now" is known.
            let time = log.last_time.filter(|time| time.as_second() > 0)?;
            Some((node, Reading { time, file: &log.file }))
        });
        let leases =
            cluster.in_namespace(Kind::new("coordination.k8s.io", "Lease"), "kube-node-lease");
        let leases = leases.iter().filter_map(|lease| {
            let time = lease.get("spec.renewTime").as_time()?;
            Some((lease.name(), Reading { time, file: lease.document().file() }))
        });
        let readings = heartbeats.clone().into_iter().chain(logs).chain(leases);
        let latest: BTreeMap<_, _> = readings.into_grouping_map().max().into_iter().collect();
        let times = latest.values().map(|reading| reading.time).ordered().rev();
        let agreed = times
            .tuple_windows()
            .find(|(later, earlier)| later.duration_since(*earlier) <= AGREEMENT)
            .map(|(later, _)| later);
        Self { latest, heartbeats, agreed }
    }

    fn ahead(&self) -> Option<(&'a str, Reading<'a>)> {
        let (&node, &reading) = self.latest.iter().max_by_key(|(_, reading)| **reading)?;
        (reading.time.duration_since(self.agreed?) > DISAGREEMENT).then_some((node, reading))
    }

    fn warnings(&self) -> Vec<Warning> {
        let Some(agreed) = self.agreed else { return Vec::new() };
        let ahead = self.ahead().map(|(node, Reading { time, file })| {
            let by = distance(time, agreed);
            Warning::new(
                file,
                format_args!("shows that the clock of {node} is {by} ahead of the other nodes'"),
            )
        });
        // Where no heartbeat is recent, as when etcd is full, the writes have stopped and the clocks have not.
        let is_recent = |beat: &Reading| agreed.duration_since(beat.time) <= AGREEMENT;
        let writes_arrive = self.heartbeats.values().any(is_recent);
        let behind = self.heartbeats.iter().filter(|_| writes_arrive).filter_map(|(node, heartbeat)| {
            let time = self.latest.get(node)?.time;
            (agreed.duration_since(time) > DISAGREEMENT).then(|| {
                let by = distance(time, agreed);
                let message = format!(
                    "says that {node} is ready, but its times are {by} behind the other nodes'; if its clock is \
                     wrong, its recent errors look old"
                );
                Warning::new(heartbeat.file, message)
            })
        });
        ahead.into_iter().chain(behind).collect()
    }

    /// Why the recorded time cannot be right, if it cannot.
    fn overrule(&self, recorded: Timestamp, cluster: &'a Cluster) -> Option<Warning> {
        let agreed = self.agreed?;
        let is_later = |reading: &&Reading| reading.time.duration_since(recorded) > DISAGREEMENT;
        let side = if recorded.duration_since(agreed) > DISAGREEMENT {
            // Kubelets that have stopped agree too. Anything written since then shows that the time went on.
            let latest = self.latest.values().copied();
            let newest = written(cluster).map(|(_, reading)| reading).chain(latest).max()?;
            (newest.time.duration_since(agreed) <= AGREEMENT).then_some("ahead of")?
        } else {
            // Objects that were fetched after the gather are later than it, but then its logs are not.
            let logs = cluster.logs().iter().filter_map(|log| log.last_time);
            let logs_agree =
                logs.max().is_none_or(|time| agreed.duration_since(time) <= DISAGREEMENT);
            let most_are_later =
                self.latest.values().filter(is_later).count() * 2 > self.latest.len();
            (most_are_later && logs_agree).then_some("behind")?
        };
        let by = distance(recorded, agreed);
        let message = format!(
            "is {by} {side} the clocks of the nodes, so ages count from their time instead"
        );
        Some(Warning::new("timestamp", message))
    }

    /// The newest time that the cluster wrote, leaving out those that one wrong clock would explain. Loose files may
    /// have been fetched hours apart, so later times are believed where several objects on different nodes have them.
    fn newest_credible(&self, cluster: &'a Cluster) -> (Option<Timestamp>, Option<Warning>) {
        let is_credible = |time: Timestamp| {
            self.agreed.is_none_or(|agreed| time.duration_since(agreed) <= AGREEMENT)
        };
        let (credible, later): (Vec<_>, Vec<_>) =
            written(cluster).partition(|(_, reading)| is_credible(reading.time));
        let newest = |readings: &[(&Object, Reading<'a>)]| {
            readings.iter().map(|(_, reading)| *reading).max()
        };
        let writer = |object: &Object| {
            let node = match Event::of(object) {
                Some(_) => object.get("source.host"),
                None if object.is(Kind::POD) => object.get("spec.nodeName"),
                None => return Some(object.reference().to_string()),
            };
            node.exists().then(|| node.text().into_owned())
        };
        let writers = later.iter().filter_map(|(object, _)| writer(object)).unique().count();
        match (newest(&later), self.agreed) {
            (Some(outlier), Some(agreed)) if writers < 2 || self.ahead().is_some() => {
                let by = distance(outlier.time, agreed);
                let message = format!(
                    "has a time that is {by} ahead of the clocks of the nodes; ages count from their time"
                );
                let time = newest(&credible).map(|reading| reading.time);
                (time, Some(Warning::new(outlier.file, message)))
            }
            (later, _) => (later.or(newest(&credible)).map(|reading| reading.time), None),
        }
    }
}

fn distance(one: Timestamp, other: Timestamp) -> String {
    brief_duration(one.duration_since(other).as_secs())
}

fn written(cluster: &Cluster) -> impl Iterator<Item = (&Object, Reading<'_>)> {
    cluster.objects().iter().chain(cluster.records()).filter_map(|object| {
        Some((object, Reading { time: last_written(object)?, file: object.document().file() }))
    })
}

/// Only fields that record the past count: expiry dates and deletion deadlines lie ahead.
fn last_written(object: &Object) -> Option<Timestamp> {
    const CONDITION_TIMES: [&str; 4] =
        ["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime", "lastProbeTime"];
    const TIMES: [&str; 4] =
        ["metadata.creationTimestamp", "spec.renewTime", "status.lastUpdated", "activeAt"];
    const CONTAINER_TIMES: [&str; 3] = [
        "state.running.startedAt",
        "state.terminated.finishedAt",
        "lastState.terminated.finishedAt",
    ];

    if let Some(event) = Event::of(object) {
        return event.last_seen();
    }
    let within = |list: &str, fields: &'static [&str]| {
        object
            .get(list)
            .items()
            .flat_map(move |item| fields.iter().map(move |field| item.at(field)))
    };
    (TIMES.iter().map(|field| object.get(field)))
        .chain(within("status.conditions", &CONDITION_TIMES))
        .chain(within("status.containerStatuses", &CONTAINER_TIMES))
        .chain(within("metadata.managedFields", &["time"]))
        .filter_map(|node| node.as_time())
        .max()
}

/// A length of time in its largest fitting unit: `45s`, `12m`, `5h`, `3d`.
pub(crate) fn brief_duration(seconds: i64) -> String {
    match seconds.saturating_abs() {
        seconds @ ..120 => format!("{seconds}s"),
        seconds @ ..7_200 => format!("{}m", seconds / 60),
        seconds @ ..172_800 => format!("{}h", seconds / 3_600),
        seconds => format!("{}d", seconds / 86_400),
    }
}

/// Seconds in `90s`, `15m`, `1h30m`, `7d`, or a Go duration such as `141.8ms`.
pub(crate) fn parse_duration(text: &str) -> Option<f64> {
    let length =
        text.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    (!length.is_negative()).then(|| length.as_secs_f64())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_as_go_writes_them() {
        assert_eq!(parse_duration("1h30m"), Some(5_400.0));
        assert_eq!(parse_duration("250ms"), Some(0.25));
        assert_eq!(parse_duration("1m2.5s"), Some(62.5));
        assert_eq!(parse_duration("500µs"), Some(0.0005));
        assert_eq!(parse_duration("7d"), Some(604_800.0));
        for text in ["", "10", "m", "soon", "-1s"] {
            assert_eq!(parse_duration(text), None, "{text:?}");
        }
    }
}
