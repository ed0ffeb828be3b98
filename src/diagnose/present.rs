//! Holds what a rule matched against the present. Events, log lines, last states and conditions all outlive their faults.

use jiff::Timestamp;
use serde::Serialize;

use super::fault::{Observation, Source};
use crate::cluster::{Object, ObjectRef};
use crate::model::{Model, Resolution, State};
use crate::rules::regex;

/// Controllers retry, and so complain, at least this often.
const RECENT_SECONDS: i64 = 17 * 60;
/// A big gather takes this long, and a log that was copied at its start ends so much earlier.
const GATHER_SECONDS: i64 = 45 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tense {
    #[default]
    Present,
    /// A condition still says so, but the objects that it names say otherwise.
    Stale,
    Over,
}

/// `subject` is the main one of the match.
pub(super) fn tense(model: &Model, subject: &ObjectRef, observations: &[Observation]) -> Tense {
    let has_complaint = observations.iter().any(|observation| observation.is_complaint);
    let mut tense = None;
    for observation in observations {
        let speaker = observation.speaker.and_then(|position| model.at(position));
        let own = match observation.source {
            Source::Record { time, ends_its_log } => {
                let is_over = is_over(model, subject, observation, time, ends_its_log);
                if is_over { Tense::Over } else { Tense::Present }
            }
            Source::Condition { since } => match speaker {
                Some(speaker) if is_stale(model, speaker, &observation.text, since) => Tense::Stale,
                // A condition that only goes along with another, as Progressing does with Failing, decides nothing.
                _ if !observation.is_complaint && has_complaint => continue,
                _ => Tense::Present,
            },
            // A well object's limit, image or count of replicas is context, and no sign of a fault.
            Source::Setting | Source::State
                if speaker.is_some_and(|speaker| is_well(model, speaker)) =>
            {
                continue;
            }
            Source::Setting if has_complaint => continue,
            Source::Setting | Source::State => Tense::Present,
        };
        tense = Some(tense.map_or(own, |other: Tense| other.min(own)));
    }
    let is_failing = model
        .find(subject)
        .is_some_and(|subject| !subject.is_conduit() && model.state(subject) == State::Failing);
    match tense {
        Some(Tense::Over) if is_failing => Tense::Present,
        tense => tense.unwrap_or_default(),
    }
}

fn is_well(model: &Model, object: &Object) -> bool {
    !object.is_record() && !object.is_conduit() && model.state(object) == State::Well
}

/// A record is over when the object that complained has become well since, or has long been silent.
fn is_over(
    model: &Model,
    subject: &ObjectRef,
    record: &Observation,
    time: Option<Timestamp>,
    ends_its_log: bool,
) -> bool {
    let Some(time) = time else { return false };
    let is_recent = model.is_within(Some(time), RECENT_SECONDS)
        || ends_its_log && model.is_within(Some(time), GATHER_SECONDS);
    // A complaint of a pod that has been replaced is judged by its workload.
    let speaker =
        record.speaker.and_then(|position| model.at(position)).or_else(|| model.find(subject));
    let Some(speaker) = speaker else {
        return !is_recent && matches!(model.resolution(subject), Resolution::Dangling);
    };
    let status = model.status(speaker);
    match status.state {
        State::Failing | State::UnderWay => false,
        State::Well if speaker.is_conduit() => !is_recent,
        State::Well => !is_recent || status.since.is_some_and(|recovery| recovery >= time),
        // An old ReplicaSet or a finished pod is as well as its workload.
        State::Idle => !is_recent || is_well(model, model.workload_of(speaker)),
        State::Unknown => false,
    }
}

/// A condition is stale when each of its lines makes a claim that the objects contradict: that
/// something is down which has since recovered, is missing which has since been made, or exists which is gone.
fn is_stale(model: &Model, speaker: &Object, message: &str, since: Option<Timestamp>) -> bool {
    const DOWN: &str = r"(?i)\b(not (yet )?(available|ready)|unavailable|degraded|no endpoints)\b";
    const MISSING: &str = r"(?i)\b(not found|does not exist)\b";
    const EXISTS: &str = r"\bexists\b";
    let says =
        |line: &str, pattern| regex(pattern).is_ok_and(|words| words.is_match(line.as_bytes()));
    let is_later =
        |time: Option<Timestamp>| time.zip(since).is_some_and(|(time, since)| time > since);
    let is_contradicted = |line: &str| {
        // Controllers begin a line with the condition that it came from: "NodeInstallerDegraded: …".
        let line = line
            .split_once(": ")
            .filter(|(name, _)| !name.contains(' '))
            .map_or(line, |(_, rest)| rest);
        let claim = [MISSING, DOWN, EXISTS].into_iter().find(|&pattern| says(line, pattern));
        let Some(claim) = claim else { return false };
        let names = model.mentions(line, &speaker.reference());
        let mut named = names.iter().map(|name| model.resolution(name));
        match claim {
            EXISTS => names.iter().any(|name| {
                model.find(name).is_none()
                    && !model.in_namespace(name.qualified_kind(), name.namespace()).is_empty()
            }),
            _ if names.is_empty() => false,
            MISSING => named.all(|object| {
                is_later(
                    object
                        .object()
                        .and_then(|made| made.get("metadata.creationTimestamp").as_time()),
                )
            }),
            _ => named.all(|object| {
                object.object().is_some_and(|object| {
                    let status = model.status(object);
                    status.state == State::Well && (since.is_none() || is_later(status.since))
                })
            }),
        }
    };
    let mut lines = message.lines().filter(|line| !line.trim().is_empty()).peekable();
    lines.peek().is_some() && lines.all(is_contradicted)
}
