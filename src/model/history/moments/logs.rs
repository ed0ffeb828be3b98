//! The moments that logs and journals record.

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashSet;

use super::kinds::Sign;
use super::{Moment, MomentKind};
use crate::cluster::{Kind, ObjectRef};
use crate::layout::LogSource;
use crate::logs::{Line, LogDigest, Tally};
use crate::model::Model;
use crate::model::failure::Failure;
use crate::model::history::Source;
use crate::order::Order;

/// Fewer like errors than this are no burst.
const REPEATS: u64 = 3;
/// Errors that are on average further apart than this are a program's usual noise.
const LONGEST_PAUSE: i64 = 180;

impl Model<'_> {
    /// Those of the patterns in `moment-signs.tsv`.
    pub(super) fn log_moments(&self) -> Vec<Moment<'_>> {
        let signs = Sign::of_logs().collect_vec();
        let mut moments = Vec::new();
        for log in self.logs().iter().filter(|log| !log.is_stand_in) {
            for (index, burst) in log.bursts() {
                let kind = signs
                    .get(index)
                    .and_then(|sign| sign.kind)
                    .filter(|kind| kind.name != "etcd-latency");
                moments.extend(kind.and_then(|kind| self.burst(kind, log, burst)));
            }
        }
        moments.order_by_key(|moment| moment.time);
        // Every member logs each election, and again when it restarts. Each daemon lists all boots.
        let is_news = |moment: &Moment| match moment.kind.name {
            "election" => Some((None, moment.name("term").map(str::to_owned))),
            "boot" => {
                Some((moment.node.clone(), Some((moment.time.as_second() / 120).to_string())))
            }
            _ => None,
        };
        let mut seen = FxHashSet::default();
        moments.retain(|moment| is_news(moment).is_none_or(|key| seen.insert(key)));
        close_policies(&mut moments);
        moments
    }

    fn burst<'a>(
        &'a self,
        kind: &'static MomentKind,
        log: &'a LogDigest,
        tally: &'a Tally,
    ) -> Option<Moment<'a>> {
        let captured =
            |group| tally.captures.iter().find(|(name, _)| name == group).map(|(_, value)| value);
        let stated = captured("at").and_then(|time| format!("{time}Z").parse::<Timestamp>().ok());
        // A journal's `-- Boot` line has no time, and the next line is the boot's first.
        let next_line =
            || Line::new(tally.first.after.lines().next()?.as_bytes()).time(self.now()?);
        let is_boot = kind.name == "boot";
        if is_boot && log.file.contains("host_service_logs/") {
            // These files merge several nodes, so the next line may be another node's.
            return None;
        }
        let time = stated.or(tally.first.time).or_else(|| next_line().filter(|_| is_boot))?;
        let to_the_second = |time: Timestamp| Timestamp::from_second(time.as_second()).ok();
        let (time, last) = (to_the_second(time)?, tally.last.time.and_then(to_the_second));
        let (writer, node) = self.writer_and_node(log);
        let object = match &node {
            Some(node) if is_boot => ObjectRef::new(Kind::NODE, "", node),
            _ => writer,
        };
        let headline = match captured("term") {
            Some(term) => format!("a leader was elected for term {term}"),
            None if is_boot => "booted".to_owned(),
            None => String::new(),
        };
        Some(Moment {
            until: last.filter(|_| headline.is_empty()).unwrap_or(time).max(time),
            count: if headline.is_empty() { tally.count } else { 1 },
            node,
            headline,
            names: tally.captures.iter().filter(|(_, value)| !value.is_empty()).cloned().collect(),
            ..Moment::new(kind, time, object, Source::Lines(log, tally))
        })
    }

    /// Bursts of errors near the end of applications' logs. The platform's own pods log errors at
    /// every restart of an API server, so only the patterns of the table count for them.
    pub(super) fn application_errors(&self) -> Vec<Moment<'_>> {
        let mut moments = Vec::new();
        for log in self.logs().iter().filter(|log| self.is_application_log(log)) {
            let repeats = |tally: &&Tally| tally.count >= REPEATS;
            let read = |tally: &Tally| Failure::read(&tally.first.text);
            let failures = log.failures().iter().filter(repeats).map(|tally| (tally, read(tally)));
            let others = log.errors().iter().filter(repeats).filter(|tally| read(tally).is_none());
            for (tally, failure) in failures.chain(others.map(|tally| (tally, None))) {
                // A pattern of the table knows more of these lines.
                if log.bursts().any(|(_, known)| known.last.number == tally.last.number) {
                    continue;
                }
                let address =
                    failure.as_ref().filter(|it| it.is_failed_call()).and_then(Failure::address);
                let kind = MomentKind::named(if address.is_some() {
                    "calls-failed"
                } else {
                    "log-errors"
                });
                let Some(mut moment) = kind.and_then(|kind| self.burst(kind, log, tally)) else {
                    continue;
                };
                let seconds = moment.until.as_second() - moment.time.as_second();
                if seconds / (tally.count as i64) < LONGEST_PAUSE {
                    moment
                        .names
                        .extend(address.map(|address| ("address".to_owned(), address.to_string())));
                    moments.push(moment);
                }
            }
        }
        moments
    }

    fn is_application_log(&self, log: &LogDigest) -> bool {
        let LogSource::Container { namespace, .. } = &log.source else { return false };
        !log.is_stand_in && !self.platform_namespaces().contains(namespace)
    }

    /// Where the error that a platform log's recent part repeats most began, or else what ended a program.
    pub(super) fn first_errors(&self) -> impl Iterator<Item = Moment<'_>> {
        self.logs().iter().filter(|log| !log.is_stand_in).filter_map(|log| {
            let has_ended = matches!(log.source, LogSource::Container { previous: true, .. });
            let repeated = log.errors().first().filter(|tally| tally.count >= REPEATS);
            let repeated =
                repeated.filter(|_| !self.is_application_log(log)).map(|tally| &tally.first);
            let line = repeated.or(log.last_words().filter(|_| has_ended))?;
            let time = line.time.filter(|time| time.as_second() > 0)?;
            let (writer, node) = self.writer_and_node(log);
            let moment = Moment::new(
                MomentKind::named("first-error")?,
                time,
                writer,
                Source::Line(log, line),
            );
            Some(Moment { node, is_trouble: true, ..moment })
        })
    }

    fn writer_and_node(&self, log: &LogDigest) -> (ObjectRef, Option<String>) {
        match &log.source {
            LogSource::Container { namespace, pod, .. } => {
                let node =
                    self.writer_of(log).map(|pod| pod.get("spec.nodeName").text().into_owned());
                (ObjectRef::new(Kind::POD, namespace, pod), node.filter(|node| !node.is_empty()))
            }
            LogSource::Host { node, .. } => {
                let name = self.writer_of(log).map(|node| node.name()).or(node.as_deref());
                (ObjectRef::new(Kind::NODE, "", name.unwrap_or("unknown")), name.map(str::to_owned))
            }
        }
    }
}

/// A policy that was deleted leaves nothing but the network plugin's two lines. One that was not is
/// logged again at each restart of the plugin, which says nothing.
fn close_policies(moments: &mut Vec<Moment>) {
    let removed = moments.iter().filter(|moment| moment.kind.name == "policy-removed");
    let removed = removed.map(|moment| (moment.names.clone(), moment.until)).into_group_map();
    moments.retain_mut(|moment| {
        if moment.kind.name != "policy" {
            return true;
        }
        let end = removed.get(&moment.names).into_iter().flatten().find(|&&end| end > moment.time);
        end.inspect(|&&end| moment.until = end).is_some()
    });
}
