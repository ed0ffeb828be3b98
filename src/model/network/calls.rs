//! The failures that a pod's logs report and that have not ended.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;

use super::{Destination, backends, ports};
use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::layout::LogSource;
use crate::logs::{LogDigest, LogLine, Tally};
use crate::model::Model;
use crate::model::failure::{Address, Failure, FailureKind, Protocol};
use crate::order::Order;

/// A must-gather takes minutes, so a log may have been copied this long before its end.
const RECENT: SignedDuration = SignedDuration::from_mins(15);
/// Endpoints and clients take a moment to notice that a pod has become ready.
const SETTLING: SignedDuration = SignedDuration::from_secs(30);
/// Fewer repeats than this show no pattern.
const FEWEST: u64 = 3;
/// An error floods a log when it comes this often, in one line of ten, and every ten seconds.
/// Users' own mistakes, such as a duplicate key, come more rarely.
const FLOOD: u64 = 20;
/// A silence that is shorter than this may be the time that it took to copy a namespace's logs.
const QUIET_SECONDS: u64 = 300;
/// Linux takes the ports of outgoing connections from here on.
const FIRST_EPHEMERAL_PORT: u16 = 32768;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Persistence {
    /// It is recent, but rare, or the log has moved on.
    Occasional,
    /// It repeats up to the end of the log.
    Ongoing,
    /// A container that keeps crashing ends with it.
    Fatal,
}

#[derive(Clone, Debug)]
pub(crate) struct FailedCall {
    /// The position of the pod.
    pub pod: usize,
    pub failure: Failure,
    /// The failure's own address, else the one that the pod's other lines or its settings imply.
    pub address: Option<Address>,
    pub persistence: Persistence,
    pub time: Option<Timestamp>,
    pub count: u64,
    /// It only sends traces or metrics, and the program goes on without them.
    pub is_telemetry: bool,
    /// It makes up much of the log, which an error with no signature must do to count by itself.
    pub floods: bool,
    /// Which of the pod's logs, and where in it.
    log: usize,
    pub(super) place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    LastWords,
    Failure(usize),
    CommonestError,
}

impl Model<'_> {
    /// The worst first. Despite the name, it includes failures of the pod's own, such as a full disk.
    pub(crate) fn failed_calls(&self, pod: &Object) -> &[FailedCall] {
        let (known, pods) = (&self.indexes.network.failed_calls, self.of_kind(Kind::POD));
        known.get(pods, pod, || self.read_failed_calls(pod).into()).map_or(&[], |calls| calls)
    }

    /// Works out every pod's, on all cores. One rule asks for them all, and others would wait for it.
    pub(crate) fn prepare_failed_calls(&self) {
        self.of_kind(Kind::POD).par_iter().for_each(|pod| _ = self.failed_calls(pod));
    }

    fn read_failed_calls(&self, pod: &Object) -> Vec<FailedCall> {
        if pod.is_deleting() || pod.get("status.phase").is("Succeeded") {
            return Vec::new();
        }
        let mut calls = Vec::new();
        for (position, log) in self.logs_of(pod).into_iter().enumerate() {
            let mut found = self.calls_in(pod, position, log);
            self.imply_addresses(pod, log, &mut found);
            for call in &mut found {
                call.is_telemetry = self.is_telemetry(pod, call);
            }
            calls.extend(found.into_iter().filter(|call| !self.has_recovered(pod, call)));
        }
        calls.order_by_key(|call| std::cmp::Reverse((call.persistence, call.count)));
        calls
    }

    /// The log and the line that report a call, with the tally of its repeats.
    pub(crate) fn line_of(
        &self,
        call: &FailedCall,
    ) -> Option<(&LogDigest, &LogLine, Option<&Tally>)> {
        let log = *self.logs_of(self.at(call.pod)?).get(call.log)?;
        let (line, tally) = line_in(log, call.place)?;
        Some((log, line, tally))
    }

    fn calls_in(&self, pod: &Object, position: usize, log: &LogDigest) -> Vec<FailedCall> {
        let LogSource::Container { container, previous, rotated: None, .. } = &log.source else {
            return Vec::new();
        };
        let status = pod.container_statuses().find(|status| status.get("name").is(container));
        let status = status.unwrap_or(Node::MISSING);
        let crash = self.crash_of(pod, status);
        let has_ended = *previous || status.exists() && !status.at("state.running").exists();
        if has_ended && crash.is_none() {
            return Vec::new();
        }
        let since = self.now().and_then(|now| now.checked_sub(RECENT).ok()).filter(|_| !has_ended);
        // The platform's logs are many and noisy, and its operators report what matters in them.
        let is_of_platform = self.platform_namespaces().contains(pod.namespace());
        let mut places = Vec::new();
        let is_recent = |tally: &Tally| tally.last.time.is_none() || tally.last.time >= since;
        if !is_of_platform || log.failures().iter().any(is_recent) {
            places.extend((0..log.failures().len()).map(Place::Failure));
        }
        // A container that was killed did not choose its last words.
        let was_killed =
            crash.is_some_and(|it| matches!(it.get("exitCode").as_i64(), Some(137 | 143)));
        if has_ended && !was_killed {
            places.insert(0, Place::LastWords);
        } else if log.errors().first().is_some_and(|it| it.count >= FEWEST) && !is_of_platform {
            places.push(Place::CommonestError);
        }
        let lines = places.into_iter().filter_map(|place| Some((place, line_in(log, place)?)));
        let call = |(place, (line, tally)): (Place, (&LogLine, Option<&Tally>))| {
            let failure = match Failure::read(&line.text) {
                None if !is_of_platform => Failure::without_signature(&line.text),
                failure => failure?,
            };
            let persistence = match tally {
                None => Persistence::Fatal,
                Some(_) if failure.kind == FailureKind::Alarm && !is_cleared(log, line) => {
                    Persistence::Ongoing
                }
                Some(_) if line.time.is_some() && line.time < since => return None,
                Some(tally)
                    if goes_on(tally, log) && (has_ended || !self.has_gone_quiet(pod, tally)) =>
                {
                    Persistence::Ongoing
                }
                Some(_) => Persistence::Occasional,
            };
            Some(FailedCall {
                pod: pod.position(),
                address: failure.address().filter(|it| !self.is_a_client(pod, it)).cloned(),
                failure,
                persistence,
                time: line.time,
                count: tally.map_or(1, |tally| tally.count),
                is_telemetry: false,
                floods: tally.is_some_and(floods),
                log: position,
                place,
            })
        };
        let calls = lines.unique_by(|(_, (line, _))| line.number).filter_map(call);
        calls.filter(|call| call.failure.kind != FailureKind::AlarmCleared).collect()
    }

    /// A program that logs only errors falls silent when they end. Its neighbours' logs, which were copied
    /// at about the same time, show how long that silence has lasted.
    fn has_gone_quiet(&self, pod: &Object, tally: &Tally) -> bool {
        let copied = self.indexes.network.logs_end.get_or_init(|| {
            let ends = self.logs().iter().filter_map(|log| match &log.source {
                LogSource::Container { namespace, .. } => Some((namespace.clone(), log.last_time?)),
                LogSource::Host { .. } => None,
            });
            ends.into_grouping_map().max()
        });
        let end = copied.get(pod.namespace()).copied().min(self.now());
        let silence = seconds_between(tally.last.time, end).unwrap_or(0);
        let span = seconds_between(tally.first.time, tally.last.time).unwrap_or(0);
        silence > QUIET_SECONDS && !is_due(tally, span, silence)
    }

    /// A server's errors name the address that its client connected from.
    fn is_a_client(&self, pod: &Object, address: &Address) -> bool {
        let Some(port) = address.port.filter(|&port| port >= FIRST_EPHEMERAL_PORT) else {
            return false;
        };
        let Destination::Pod(other) = self.destination(pod.namespace(), address) else {
            return false;
        };
        ports::declared(other).all(|own| ports::number(own.get("containerPort")) != Some(port))
    }

    fn is_telemetry(&self, pod: &Object, call: &FailedCall) -> bool {
        let of_address = |address: &Address| match self.destination(pod.namespace(), address) {
            Destination::Service(service) => Protocol::of(service.name(), address.port),
            _ => Protocol::of(&address.host, address.port),
        };
        let protocol = call.address.as_ref().and_then(of_address).or(call.failure.protocol);
        call.persistence != Persistence::Fatal && protocol.is_some_and(|it| it.is_telemetry)
    }

    /// How a container last ended, if it is in a crash loop.
    fn crash_of<'a>(&self, pod: &Object, status: Node<'a>) -> Option<Node<'a>> {
        let ended = ["state.terminated", "lastState.terminated"].map(|state| status.at(state));
        let ended = ended.into_iter().find(|ended| ended.exists()).unwrap_or(Node::MISSING);
        let is_within = |seconds| self.is_within(ended.get("finishedAt").as_time(), seconds);
        let has_failed = ended.get("exitCode").as_i64().is_some_and(|code| code != 0);
        // A container with no readiness probe counts as ready between two crashes.
        let is_between =
            !pod.is_finished() && status.get("restartCount").as_i64() >= Some(3) && is_within(120);
        let is_down = !status.get("ready").is("true") && is_within(RECENT.as_secs());
        let backs_off = status.at("state.waiting.reason").is("CrashLoopBackOff");
        (backs_off || has_failed && (is_down || is_between)).then_some(ended)
    }

    /// Whether the target has come up since. Programs that start together fail on each other for a while.
    fn has_recovered(&self, pod: &Object, call: &FailedCall) -> bool {
        let (Some(time), Some(address)) = (call.time, &call.address) else { return false };
        let (target, ready_since) = match self.destination(pod.namespace(), address) {
            Destination::Service(service) => (service, self.served_since(service)),
            Destination::Pod(other) => (other, backends::ready_since(other)),
            _ => return false,
        };
        let created = target.get("metadata.creationTimestamp").as_time();
        let up_since = ready_since.max(created.filter(|_| call.failure.is_lookup()));
        (call.failure.is_unanswered() || !call.failure.is_failed_call())
            && up_since.is_some_and(|up| time.duration_since(up) < SETTLING)
    }
}

pub(super) fn line_in(log: &LogDigest, place: Place) -> Option<(&LogLine, Option<&Tally>)> {
    let tally = match place {
        Place::LastWords => return log.last_words().map(|line| (line, None)),
        Place::Failure(at) => log.failures().get(at),
        Place::CommonestError => log.errors().first(),
    };
    tally.map(|tally| (&tally.last, Some(tally)))
}

fn floods(tally: &Tally) -> bool {
    let lines = tally.last.number.saturating_sub(tally.first.number);
    let seconds = seconds_between(tally.first.time, tally.last.time).unwrap_or(0);
    tally.count >= FLOOD && lines.max(seconds) <= tally.count * 10
}

fn is_cleared(log: &LogDigest, alarm: &LogLine) -> bool {
    let mut later = log.failures().iter().filter(|tally| tally.last.number > alarm.number);
    later.any(|tally| {
        Failure::read(&tally.last.text).is_some_and(|it| it.kind == FailureKind::AlarmCleared)
    })
}

/// Many programs retry their database at start, say that they are up, and then log nothing more.
fn ends_in_success(tally: &Tally, log: &LogDigest) -> bool {
    const SUCCESSES: [&str; 7] =
        ["started", "starting the", "listening", "connected", "serving", "success", "ready to"];
    log.last_line().filter(|last| last.number > tally.last.number).is_some_and(|last| {
        let text = last.text.to_ascii_lowercase().replace("disconnected", "");
        SUCCESSES.iter().any(|word| text.contains(word)) && Failure::read(&text).is_none()
    })
}

/// Whether the log ends before the next repeat was due, counted in lines or in time.
fn goes_on(tally: &Tally, log: &LogDigest) -> bool {
    let lines = tally.last.number.saturating_sub(tally.first.number);
    // A line that also stands between the repeats is a request's, and no sign of recovery.
    let is_unbroken = lines < tally.count * 2 || tally.count < FLOOD;
    if tally.count < FEWEST || is_unbroken && ends_in_success(tally, log) {
        return false;
    }
    let lines_after =
        log.last_line().map_or(0, |last| last.number.saturating_sub(tally.last.number));
    let span = seconds_between(tally.first.time, tally.last.time).filter(|&span| span > 0);
    let in_time = span.zip(seconds_between(tally.last.time, log.last_time));
    is_due(tally, lines, lines_after)
        || in_time.is_some_and(|(span, silence)| is_due(tally, span, silence))
}

/// Errors come unevenly, so the silence after the last may be three times their usual gap.
fn is_due(tally: &Tally, span: u64, silence: u64) -> bool {
    silence.saturating_mul(tally.count.saturating_sub(1)) <= span.saturating_mul(3)
}

fn seconds_between(from: Option<Timestamp>, to: Option<Timestamp>) -> Option<u64> {
    Some(to?.duration_since(from?).as_secs().max(0).unsigned_abs())
}
