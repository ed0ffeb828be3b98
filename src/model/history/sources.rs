//! What span each source covers. An empty answer from a log that begins after the window means nothing.

use itertools::Itertools;
use jiff::Timestamp;

use super::Period;
use crate::cluster::{Event, Kind};
use crate::document::Node;
use crate::layout::LogSource;
use crate::logs::LogDigest;
use crate::model::Model;
use crate::order::Ordered;
use crate::text::{counted, one_line};

/// The logs that tell most about the control plane, by namespace and container.
const KEY_LOGS: [(&str, &str); 2] =
    [("openshift-etcd", "etcd"), ("openshift-kube-apiserver", "kube-apiserver")];

/// A sentence on how these events fall short of a period, if they do.
pub(crate) fn events_shortfall<'a>(
    events: impl Iterator<Item = Event<'a>>,
    period: Period,
) -> Option<String> {
    // An event that keeps repeating never expires, so its first time says nothing of the others.
    let first = events.filter_map(Event::last_seen).min()?;
    let shortfall = period.shortfall(first, period.now.max(first))?;
    Some(format!(
        "The record of events {shortfall}. Events expire; conditions, restarts and journals in `mgtriage timeline` reach further back."
    ))
}

impl Model<'_> {
    /// A sentence for each install or update that ran in a period, since much that looks wrong is usual then.
    pub(crate) fn rollouts_during(&self, period: Period) -> Vec<String> {
        let history = self.cluster_version().map_or(Node::MISSING, |it| it.get("status.history"));
        let sentence = |(index, entry): (usize, Node)| {
            let (since, until) =
                (entry.get("startedTime").as_time(), entry.get("completionTime").as_time());
            let what = if index + 1 == history.len() { "install of" } else { "update to" };
            let (version, span) =
                (one_line(&entry.get("version").text()), Period { since, until, ..period });
            (period.is_bounded() && since.is_some() && period.overlaps(since, until))
                .then(|| format!("The {what} {version} was running {span}."))
        };
        history.items().enumerate().filter_map(sentence).collect()
    }

    /// A sentence for each source that does not cover the whole period, with where else to look.
    pub(crate) fn source_gaps(&self, period: Period) -> Vec<String> {
        if !period.is_bounded() {
            return Vec::new();
        }
        let mut gaps = Vec::from_iter(events_shortfall(self.events(), period));
        if self.events().next().is_none() {
            gaps.push("The bundle has no events.".to_owned());
        }
        for (home, program) in KEY_LOGS {
            let is_own = |log: &&LogDigest| matches!(&log.source, LogSource::Container { namespace, container, .. } if namespace == home && container == program);
            let short = shortfalls(self.logs().iter().filter(is_own), period);
            let has_termination_logs = self.logs().iter().any(|log| {
                matches!(&log.source, LogSource::Host { unit, .. } if *unit == format!("{program}-termination"))
            });
            let elsewhere = if has_termination_logs {
                format!(" Earlier shutdowns are in `mgtriage node-logs -u {program}-termination`.")
            } else {
                String::new()
            };
            gaps.extend(summed_up(&format!("{program} log"), &short).map(|gap| gap + &elsewhere));
        }
        let is_kubelet = |log: &&LogDigest| matches!(&log.source, LogSource::Host { unit, .. } if unit == "kubelet");
        let journals = self.logs().iter().filter(is_kubelet).collect_vec();
        gaps.extend(summed_up("kubelet journal", &shortfalls(journals.iter().copied(), period)));
        let nodes = self.of_kind(Kind::NODE).len();
        if journals.len() < nodes {
            gaps.push(format!(
                "{} of {nodes} nodes have no kubelet journal here. Ask for `oc adm node-logs NODE -u kubelet`.",
                nodes - journals.len()
            ));
        }
        let containers =
            self.logs().iter().filter(|log| matches!(log.source, LogSource::Container { .. }));
        let starts = earliest_lines(containers);
        let late = starts.iter().filter(|&&(_, first)| {
            period.since.or(period.until).is_some_and(|start| first > start)
        });
        match late.count() {
            0 => {}
            late => gaps.push(format!(
                "{late} of {} begin after the window does, their previous logs counted. Older lines are only in the cluster's log store, if it has one.",
                counted(starts.len(), "container log")
            )),
        }
        gaps
    }
}

/// For each container or journal, the first line in any of its files.
fn earliest_lines<'a>(logs: impl Iterator<Item = &'a LogDigest>) -> Vec<(String, Timestamp)> {
    let start = |log: &LogDigest| {
        let writer = match &log.source {
            LogSource::Container { namespace, pod, container, .. } => {
                format!("{namespace}/{pod}/{container}")
            }
            LogSource::Host { node, .. } => node.clone().unwrap_or_default(),
        };
        Some((writer, log.first_time.filter(|_| !log.is_stand_in)?))
    };
    logs.filter_map(start).ordered().dedup_by(|one, next| one.0 == next.0).collect()
}

fn shortfalls<'a>(
    logs: impl Iterator<Item = &'a LogDigest>,
    period: Period,
) -> Vec<(String, String)> {
    let starts = earliest_lines(logs).into_iter().ordered_by_key(|&(_, first)| first);
    // A quiet program writes nothing for hours, so an early last line is no gap.
    starts
        .filter_map(|(writer, first)| {
            Some((writer, period.shortfall(first, period.now.max(first))?))
        })
        .collect()
}

fn summed_up(noun: &str, shortfalls: &[(String, String)]) -> Option<String> {
    let (writer, shortfall) = shortfalls.first()?;
    Some(match shortfalls.len() {
        1 => format!("The {noun} of {} {shortfall}.", one_line(writer)),
        count => format!("{} begin late: the oldest of them {shortfall}.", counted(count, noun)),
    })
}
