//! The moments that objects keep in their status.

use itertools::Itertools;

use super::Moment;
use crate::cluster::{Event, Kind, Object, ObjectRef, Record};
use crate::document::Node;
use crate::model::Model;

/// The kinds whose turns for the better are news too. Of others, only failing conditions show.
const WATCHED: [Kind; 4] = [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR, Kind::NODE, Kind::POOL];
const WATCHED_CONDITIONS: [&str; 6] =
    ["Available", "Progressing", "Ready", "Updated", "Degraded", "Failing"];
const BRIEF_RUN: i64 = 120;
const CHECK: Kind = Kind::new("controlplane.operator.openshift.io", "PodNetworkConnectivityCheck");

impl Model<'_> {
    pub(super) fn pod_moments(&self) -> impl Iterator<Item = Moment<'_>> {
        self.of_kind(Kind::POD).iter().flat_map(|pod| {
            let restarts = pod.container_statuses().filter_map(|status| restart(pod, status));
            restarts.chain(eviction(pod))
        })
    }

    pub(super) fn connectivity_outages(&self) -> Vec<Moment<'_>> {
        let mut moments = Vec::new();
        for check in self.of_kind(CHECK) {
            for outage in check.get("status.outages").items() {
                let mut failures =
                    outage.get("startLogs").items().filter(|log| log.get("success").is("false"));
                let words = failures.next().unwrap_or(outage).get("message");
                let moment = Moment::in_field("connectivity", check, outage.get("start"), words);
                let end = outage.get("end").as_time().or(self.now());
                moments.extend(
                    moment.map(|moment| Moment { until: end.unwrap_or(moment.time), ..moment }),
                );
            }
        }
        moments
    }

    pub(super) fn transitions(&self) -> impl Iterator<Item = Moment<'_>> {
        let is_told_otherwise = |object: &&Object| {
            Event::of(object).is_some() || object.is(Kind::POD) || object.is_copied_csv()
        };
        self.objects().iter().filter(move |object| !is_told_otherwise(object)).flat_map(transitions)
    }

    pub(super) fn alert_moments(&self) -> impl Iterator<Item = Moment<'_>> {
        self.of_kind(Record::Alert.kind()).iter().filter_map(alert)
    }
}

fn restart<'a>(pod: &'a Object, status: Node<'a>) -> Option<Moment<'a>> {
    let ended = status.at("lastState.terminated");
    let (code, reason) = (ended.get("exitCode").as_i64()?, ended.get("reason"));
    let (name, restarts) = (status.get("name").text(), status.get("restartCount").text());
    let (began, finished) = (ended.get("startedAt").as_time(), ended.get("finishedAt").as_time());
    let was_brief = began
        .zip(finished)
        .is_some_and(|(began, finished)| finished.as_second() - began.as_second() < BRIEF_RUN);
    // Restarts that are spread over a pod's life are no crash loop, but a last run that was brief shows one.
    let (kind, field, count) = match status.get("restartCount").as_u64().unwrap_or(1) {
        _ if reason.is("OOMKilled") => ("oom-kill", reason, 1),
        count if was_brief && code != 0 => ("crash", ended.get("exitCode"), count.max(1)),
        _ => ("exit", ended.get("exitCode"), 1),
    };
    let headline =
        format!("container {name} exited with {code} ({}), restart {restarts}", reason.text());
    let moment = Moment::in_field(kind, pod, ended.get("finishedAt"), field)?;
    Some(Moment { headline, count, is_trouble: code != 0, ..moment })
}

/// An evicted pod stays until someone deletes it, long after its event has expired.
fn eviction(pod: &Object) -> Option<Moment<'_>> {
    pod.get("status.reason").is("Evicted").then_some(())?;
    let turns =
        ["DisruptionTarget", "Ready"].map(|name| pod.condition(name).get("lastTransitionTime"));
    let when = turns.into_iter().find(|time| time.exists())?;
    let moment = Moment::in_field("evicted", pod, when, pod.get("status.message"))?;
    Some(Moment { headline: "Evicted".to_owned(), ..moment })
}

fn transitions(object: &Object) -> impl Iterator<Item = Moment<'_>> {
    let failing =
        object.failing_conditions().iter().map(|condition| condition.position()).collect_vec();
    let is_watched = WATCHED.iter().any(|&kind| object.is(kind));
    object.get("status.conditions").items().filter_map(move |condition| {
        let [name, status, message] =
            ["type", "status", "message"].map(|field| condition.get(field));
        let is_trouble = failing.contains(&condition.position());
        if !(is_trouble || is_watched && WATCHED_CONDITIONS.contains(&&*name.text())) {
            return None;
        }
        let words = if message.text().is_empty() { status } else { message };
        let moment =
            Moment::in_field("condition", object, condition.get("lastTransitionTime"), words)?;
        Some(Moment {
            headline: format!("{}={}", name.text(), status.text()),
            is_trouble,
            ..moment
        })
    })
}

fn alert(alert: &Object) -> Option<Moment<'_>> {
    let severity = alert.get("labels.severity");
    // An alert of no severity, such as Watchdog, is meant to fire always.
    if !alert.get("state").is("firing") || severity.is("none") {
        return None;
    }
    let annotations =
        ["summary", "message", "description"].map(|name| alert.get("annotations").get(name));
    let words = annotations.into_iter().find(|text| text.exists()).unwrap_or(severity);
    Some(Moment {
        object: ObjectRef::new(
            Record::Alert.kind(),
            &alert.get("labels.namespace").text(),
            alert.name(),
        ),
        headline: format!("became active ({})", severity.text()),
        is_trouble: !severity.is("info"),
        ..Moment::in_field("alert", alert, alert.get("activeAt"), words)?
    })
}
