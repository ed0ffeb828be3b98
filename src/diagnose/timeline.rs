//! What happened when, as far as the bundle still shows it.

use itertools::Itertools;
use jiff::Timestamp;

use crate::cluster::{Cluster, Event, Kind, Object, Record};
use crate::document::Node;
use crate::layout::LogSource;
use crate::logs::LogDigest;

/// The sort of thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lane {
    Update,
    Condition,
    Reboot,
    Restart,
    Election,
    Alert,
    Error,
}

/// One thing that happened. Its text is the cluster's own: whole, and not yet redacted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub time: Timestamp,
    pub lane: Lane,
    /// Empty for what concerns the whole cluster.
    pub namespace: String,
    /// Such as `ClusterOperator etcd`.
    pub subject: String,
    pub text: String,
    /// Something went wrong, as opposed to something changed.
    pub is_trouble: bool,
    pub file: String,
    pub line: u64,
}

impl Lane {
    pub(crate) const ALL: [Lane; 7] = [
        Lane::Update,
        Lane::Condition,
        Lane::Reboot,
        Lane::Restart,
        Lane::Election,
        Lane::Alert,
        Lane::Error,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Lane::Update => "update",
            Lane::Condition => "condition",
            Lane::Reboot => "reboot",
            Lane::Restart => "restart",
            Lane::Election => "election",
            Lane::Alert => "alert",
            Lane::Error => "error",
        }
    }
}

/// The kinds whose turns for the better are news too. Of others, only failing conditions show.
const WATCHED: [Kind; 4] = [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR, Kind::NODE, Kind::POOL];
const WATCHED_CONDITIONS: [&str; 6] =
    ["Available", "Progressing", "Ready", "Updated", "Degraded", "Failing"];

/// Every moment, the oldest first. An object keeps only the last change of each condition, and a
/// container only its last restart. First errors need a cluster whose logs were scanned.
pub(crate) fn moments(cluster: &Cluster) -> Vec<Moment> {
    let mut moments = Vec::new();
    for object in cluster.objects() {
        match Event::of(object) {
            Some(event) => moments.extend(reported(event)),
            None if object.is_copied_csv() => {}
            None if object.is(Kind::POD) => moments.extend(restarts(object)),
            None => moments.extend(conditions(object).chain(updates(object))),
        }
    }
    moments.extend(cluster.of_kind(Record::Alert.kind()).iter().filter_map(alert));
    moments.extend(cluster.logs().iter().filter(|log| !log.is_stand_in).filter_map(first_error));
    moments.extend(elections(cluster));
    moments.sort();
    moments.dedup_by(|one, other| {
        (one.time, &one.subject, &one.text) == (other.time, &other.subject, &other.text)
    });
    moments
}

/// The moment whose time stands in `when`.
fn moment(
    object: &Object,
    when: Node,
    lane: Lane,
    text: String,
    is_trouble: bool,
) -> Option<Moment> {
    Some(Moment {
        time: when.as_time().filter(|time| time.as_second() > 0)?,
        lane,
        namespace: object.namespace().to_owned(),
        subject: format!("{} {}", object.kind(), object.name()),
        text,
        is_trouble,
        file: object.document().file().to_string(),
        line: when.line().into(),
    })
}

fn with_detail(headline: String, detail: Node) -> String {
    match detail.text().trim() {
        "" => headline,
        detail => format!("{headline}: {detail}"),
    }
}

fn updates(object: &Object) -> Vec<Moment> {
    let update = |when, text| moment(object, when, Lane::Update, text, false);
    if object.is(Kind::CSV) {
        let verb = if object.get("spec.replaces").exists() {
            "operator update"
        } else {
            "operator install"
        };
        return update(object.get("metadata.creationTimestamp"), format!("{verb} began"))
            .into_iter()
            .collect();
    }
    let history =
        if object.is(Kind::CLUSTER_VERSION) { object.get("status.history") } else { Node::MISSING };
    let entries = history.items().enumerate().flat_map(|(index, entry)| {
        let what = if index + 1 == history.len() { "install of" } else { "update to" };
        let end =
            if entry.get("state").is("Completed") { "completed" } else { "was left unfinished" };
        [("startedTime", "began"), ("completionTime", end)].map(|(field, verb)| {
            update(entry.get(field), format!("{what} {} {verb}", entry.get("version").text()))
        })
    });
    entries.flatten().collect()
}

fn conditions(object: &Object) -> impl Iterator<Item = Moment> {
    let failing = object.failing_conditions();
    let is_watched = WATCHED.iter().any(|&kind| object.is(kind));
    object.get("status.conditions").items().filter_map(move |condition| {
        let is_trouble = failing.iter().any(|failing| {
            failing.get("type").is(&condition.get("type").text())
                && failing.line() == condition.line()
        });
        let is_news =
            is_watched && WATCHED_CONDITIONS.iter().any(|name| condition.get("type").is(name));
        if !is_trouble && !is_news {
            return None;
        }
        let state = format!("{}={}", condition.get("type").text(), condition.get("status").text());
        let text = with_detail(state, condition.get("message"));
        moment(object, condition.get("lastTransitionTime"), Lane::Condition, text, is_trouble)
    })
}

fn restarts(pod: &Object) -> impl Iterator<Item = Moment> {
    pod.container_statuses().filter_map(|status| {
        let ended = status.at("lastState.terminated");
        let code = ended.get("exitCode").as_i64()?;
        let (name, reason, count) = (
            status.get("name").text(),
            ended.get("reason").text(),
            status.get("restartCount").text(),
        );
        let text = format!("container {name} exited with {code} ({reason}), restart {count}");
        moment(pod, ended.get("finishedAt"), Lane::Restart, text, code != 0)
    })
}

/// Reboots leave no trace but events, and nor do elections from before etcd's logs begin.
fn reported(event: Event) -> Option<Moment> {
    let reason = event.reason();
    let lane = match &*reason {
        "Reboot" | "Rebooted" => Lane::Reboot,
        "NodeNotReady" if event.regarding().get("kind").is("Node") => Lane::Condition,
        "EtcdLeaderChangeMetrics" => Lane::Election,
        _ => return None,
    };
    let regarding = event.regarding();
    Some(Moment {
        time: event.last_seen()?,
        lane,
        namespace: regarding.get("namespace").text().into_owned(),
        subject: format!("{} {}", regarding.get("kind").text(), regarding.get("name").text()),
        text: with_detail(reason.to_string(), event.message()),
        is_trouble: lane != Lane::Reboot,
        file: event.0.document().file().to_string(),
        line: event.message().line().into(),
    })
}

/// Every member logs each election, and again when it restarts, so the earliest line counts.
fn elections(cluster: &Cluster) -> impl Iterator<Item = Moment> {
    let lines = cluster.logs().iter().filter(|log| !log.is_stand_in).flat_map(|log| {
        log.elections()
            .filter_map(move |(term, line)| Some((line.time?, term, &log.file, line.number)))
    });
    lines.sorted().unique_by(|&(_, term, ..)| term).map(|(time, term, file, line)| Moment {
        time,
        lane: Lane::Election,
        namespace: "openshift-etcd".to_owned(),
        subject: "etcd".to_owned(),
        text: format!("a leader was elected for term {term}"),
        is_trouble: false,
        file: file.to_string(),
        line,
    })
}

fn alert(alert: &Object) -> Option<Moment> {
    let severity = alert.get("labels.severity").text();
    // An alert of no severity, such as Watchdog, is meant to fire always.
    if !alert.get("state").is("firing") || severity == "none" {
        return None;
    }
    let annotations =
        ["summary", "message", "description"].map(|name| alert.get("annotations").get(name));
    let detail = annotations.into_iter().find(|text| text.exists()).unwrap_or(Node::MISSING);
    let text = with_detail(format!("became active ({severity})"), detail);
    let moment = moment(alert, alert.get("activeAt"), Lane::Alert, text, severity != "info")?;
    Some(Moment { namespace: alert.get("labels.namespace").text().into_owned(), ..moment })
}

/// Where the error that a log's recent part repeats most began, or else what ended the program.
fn first_error(log: &LogDigest) -> Option<Moment> {
    const REPEATS: u64 = 3;
    let (namespace, subject, has_ended) = match &log.source {
        LogSource::Container { namespace, pod, container, previous, .. } => {
            (namespace.clone(), format!("Pod {pod} ({container})"), *previous)
        }
        LogSource::Host { unit, node } => (
            String::new(),
            format!("Node {} ({unit})", node.as_deref().unwrap_or("unknown")),
            false,
        ),
    };
    let repeated =
        log.errors().first().filter(|tally| tally.count >= REPEATS).map(|tally| &tally.first);
    let line = repeated.or(log.last_words().filter(|_| has_ended))?;
    Some(Moment {
        time: line.time.filter(|time| time.as_second() > 0)?,
        lane: Lane::Error,
        namespace,
        subject,
        text: line.text.clone(),
        is_trouble: true,
        file: log.file.to_string(),
        line: line.number,
    })
}
