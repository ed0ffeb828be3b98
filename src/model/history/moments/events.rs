//! The moments that events record.

use std::borrow::Cow;

use jiff::{SignedDuration, Timestamp};
use rustc_hash::FxHashMap;

use super::kinds::Sign;
use super::{Moment, MomentKind};
use crate::cluster::{Event, Kind, ObjectRef, group_of};
use crate::model::Model;
use crate::model::history::Source;
use crate::order::Order;

/// Repeats of an event that are on average further apart than this were separate happenings.
const LONGEST_PAUSE: i64 = 10 * 60;

/// A pod that is being deleted fails its probes and loses its volumes, and that harms nobody.
const USUAL_WHILE_STOPPING: [&str; 4] = ["unready", "volume", "missing-config", "pod-network"];

/// What one pass over the events collects.
#[derive(Default)]
struct Reading<'a> {
    moments: Vec<Moment<'a>>,
    /// By a kind of moment and an object's name, when its trouble was seen to be over.
    ends: FxHashMap<(&'static str, Cow<'a, str>), Vec<Timestamp>>,
    /// By a pod's uid and name, when its deletion began.
    stopped: FxHashMap<(Cow<'a, str>, Cow<'a, str>), Timestamp>,
    /// By an operator's name and a condition's type, the moment in which it turned bad.
    unwell: FxHashMap<(String, &'static str), usize>,
}

impl Model<'_> {
    pub(super) fn event_moments(&self) -> Vec<Moment<'_>> {
        let mut reading = Reading::default();
        let mut by_reason = FxHashMap::default();
        let mut status_changes = Vec::new();
        for event in self.events() {
            let (reason, is_warning) = (event.reason(), event.is_warning());
            let (signs, ended) = by_reason
                .entry((reason, is_warning))
                .or_insert_with(|| (Sign::of_event(reason, is_warning), Sign::ended_by(reason)));
            for kind in ended {
                let ends = reading.ends.entry((kind.name, event.regarding().get("name").text()));
                ends.or_default()
                    .extend([event.first_seen(), event.last_seen()].into_iter().flatten());
            }
            if reason == "OperatorStatusChanged" {
                status_changes.push(event);
            }
            if reason == "Killing" && event.message().text().starts_with("Stopping") {
                reading.stopped.extend(event.last_seen().map(|time| (identity(event), time)));
            } else if !signs.is_empty() {
                reading.moments.extend(self.read_event(event, signs).into_iter().flatten());
            }
        }
        reading.end_at_deletion();
        reading.close();
        status_changes.order_by_cached_key(|event| event.first_seen());
        status_changes.into_iter().for_each(|event| reading.status_change(event));
        // An operator that was never seen to recover is either unwell now, or its event has expired.
        for ((name, condition), index) in reading.unwell {
            let operator = self.get(Kind::CLUSTER_OPERATOR, "", &name);
            let turned =
                operator.and_then(|it| it.condition(condition).get("lastTransitionTime").as_time());
            let moment = &mut reading.moments[index];
            moment.until = turned.unwrap_or(moment.until).max(moment.until);
        }
        reading.moments
    }

    /// One moment, or two for an event that the API merged with a like one from long before.
    fn read_event<'a>(&'a self, event: Event<'a>, signs: &[&Sign]) -> Option<Vec<Moment<'a>>> {
        let message = event.message().text();
        let (sign, names) = signs.iter().find_map(|sign| Some((sign, sign.read(&message)?)))?;
        let (first, last) = (event.first_seen()?, event.last_seen()?);
        let source = Source::Field(event.0, event.message());
        let moment = Moment::new(sign.kind?, first.min(last), self.subject_of(event), source);
        let host = event.0.get("source.host").text();
        let pod = self.find(&moment.object).map(|pod| pod.get("spec.nodeName").text());
        let node = [host, pod.unwrap_or_default()].into_iter().find(|name| !name.is_empty());
        let (count, headline) = (event.count(), event.reason().to_owned());
        let node = moment.node.clone().or(node.map(Cow::into_owned));
        let moment =
            Moment { until: last, count: count.unsigned_abs(), node, headline, names, ..moment };

        if let Some(lasted) =
            moment.name("lasted").and_then(|text| text.parse::<SignedDuration>().ok())
        {
            return Some(vec![Moment {
                time: last.checked_sub(lasted.abs()).ok()?,
                count: 1,
                ..moment
            }]);
        }
        let pause = (last.as_second() - first.as_second()) / (count - 1).max(1);
        let outlived_install = self
            .install_end()
            .is_some_and(|end| first.as_second() <= end && last.as_second() > end + LONGEST_PAUSE);
        if pause <= LONGEST_PAUSE && !outlived_install {
            return Some(vec![moment]);
        }
        let again = Moment { time: last, count: 1, ..moment.clone() };
        Some(vec![Moment { until: first, count: 1, ..moment }, again])
    }

    /// Writers give a node or a pool whatever namespace they run in, and may leave out the API group.
    pub(crate) fn subject_of(&self, event: Event) -> ObjectRef {
        let regarding = event.regarding();
        let [api_version, kind, namespace, name] =
            ["apiVersion", "kind", "namespace", "name"].map(|field| regarding.get(field).text());
        // An Insights archive leaves out what an event is about.
        if name.is_empty() {
            return ObjectRef::new(Kind::NAMESPACE, "", event.0.namespace());
        }
        let known = Kind::parse(&kind).filter(|_| !api_version.contains('/'));
        let kind = known.unwrap_or(Kind::new(group_of(&api_version), &kind));
        let is_global = kind == Kind::NODE || self.get(kind, "", &name).is_some();
        ObjectRef::new(kind, if is_global { "" } else { &namespace }, &name)
    }
}

/// A static pod keeps its name from one revision to the next.
fn identity(event: Event<'_>) -> (Cow<'_, str>, Cow<'_, str>) {
    (event.regarding().get("uid").text(), event.regarding().get("name").text())
}

impl<'a> Reading<'a> {
    fn end_at_deletion(&mut self) {
        self.moments.retain_mut(|moment| {
            let Source::Field(event, _) = moment.source else { return true };
            let stopped = self.stopped.get(&identity(Event(event)));
            let Some(&stopped) =
                stopped.filter(|_| USUAL_WHILE_STOPPING.contains(&moment.kind.name))
            else {
                return true;
            };
            moment.until = moment.until.min(stopped);
            moment.time < stopped
        });
    }

    /// Extends each moment to the first event that shows it to be over.
    fn close(&mut self) {
        for moment in &mut self.moments {
            let ends = self.ends.get(&(moment.kind.name, moment.object.name.clone().into()));
            let end = ends.into_iter().flatten().filter(|&&end| end >= moment.until).min();
            moment.until = end.copied().unwrap_or(moment.until);
        }
    }

    /// A condition keeps only its last transition, so these events are the record of the others:
    /// `Status for clusteroperator/dns changed: Degraded changed from False to True ("…")`.
    fn status_change(&mut self, event: Event<'a>) {
        let message = event.message().text();
        let named = message
            .strip_prefix("Status for clusteroperator/")
            .and_then(|rest| rest.split_once(' '));
        let (Some((name, changes)), Some(time), Some(kind)) =
            (named, event.first_seen(), MomentKind::named("operator-unwell"))
        else {
            return;
        };
        for (condition, bad) in [("Degraded", "True"), ("Available", "False")] {
            let Some((_, turn)) = changes.split_once(&format!("{condition} changed from ")) else {
                continue;
            };
            let key = (name.to_owned(), condition);
            if let Some(index) = self.unwell.remove(&key) {
                self.moments[index].until = time;
            }
            if turn.split(' ').nth(2).is_some_and(|status| status.starts_with(bad)) {
                let operator = ObjectRef::new(Kind::CLUSTER_OPERATOR, "", name);
                self.unwell.insert(key, self.moments.len());
                self.moments.push(Moment::new(
                    kind,
                    time,
                    operator,
                    Source::Field(event.0, event.message()),
                ));
            }
        }
    }
}
