//! The times at which a workload had no replicas, or a version that was then taken back.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::{Moment, MomentKind};
use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;
use crate::model::history::{Actor, Change, Source};
use crate::order::Order;

/// A ReplicaSet or a StatefulSet was emptied, or got pods.
struct Step<'a> {
    time: Timestamp,
    set: String,
    has_pods: bool,
    event: Event<'a>,
}

/// A version that ran for longer than this before the rollback was no outage from its start.
const LONGEST_TRIAL: i64 = 6 * 3_600;

impl Model<'_> {
    pub(super) fn rollbacks(&self) -> Vec<Moment<'_>> {
        let numbered_again =
            |set: &&Object| set.annotation("deployment.kubernetes.io/revision-history").exists();
        let sets = self.of_kind(Kind::new("apps", "ReplicaSet")).iter().filter(numbered_again);
        let workloads =
            sets.map(|set| self.workload_of(set)).unique_by(|workload| workload.position());
        let changes = workloads.flat_map(|workload| self.rollouts(workload));
        let rollback = |change: Change<'_>| -> Option<(Timestamp, usize, usize)> {
            let (left, current) = change.versions.filter(|_| change.actor != Actor::Platform)?;
            let created = |set: &Object| set.get("metadata.creationTimestamp").as_time();
            let ran = change.time.as_second() - created(left)?.as_second();
            (created(current) < created(left) && (1..LONGEST_TRIAL).contains(&ran))
                .then(|| (change.time, left.position(), change.object.position()))
        };
        let moment = |(until, left, workload)| {
            let left = self.at(left)?;
            let moment = Moment::in_field(
                "rolled-back",
                left,
                left.get("metadata.creationTimestamp"),
                Node::MISSING,
            )?;
            let headline = "ran a version that was then rolled back".to_owned();
            Some(Moment { object: self.at(workload)?.reference(), until, headline, ..moment })
        };
        changes.filter_map(rollback).filter_map(moment).collect()
    }

    /// A rollout also scales a ReplicaSet to zero, but another one has pods by then, or gets them
    /// at once. So only a set that is emptied and later filled again itself, with no other
    /// in between, was scaled to zero.
    pub(super) fn scalings_to_zero(&self) -> Vec<Moment<'_>> {
        let mut steps = BTreeMap::<ObjectRef, Vec<Step>>::new();
        for event in self.events() {
            let Some((set, has_pods)) = scaling(event) else { continue };
            let times = [event.first_seen(), event.last_seen()].into_iter().flatten().dedup();
            let own = steps.entry(self.subject_of(event)).or_default();
            own.extend(times.map(|time| Step { time, set: set.clone(), has_pods, event }));
        }
        let mut moments = Vec::new();
        for (workload, mut steps) in steps {
            steps.order_by_key(|step| (step.time, step.has_pods));
            let mut running = FxHashMap::default();
            for (step, next) in steps.iter().tuple_windows() {
                running.insert(&step.set, step.has_pods);
                if next.has_pods && next.set == step.set && !running.values().contains(&true) {
                    let source = Source::Field(step.event.0, step.event.message());
                    let moment = MomentKind::named("scaled-to-zero")
                        .map(|kind| Moment::new(kind, step.time, workload.clone(), source));
                    moments.extend(moment.map(|moment| Moment { until: next.time, ..moment }));
                }
            }
        }
        moments
    }
}

/// Reads `Scaled down replica set web-5d to 0 from 2`, the later `… web-5d from 2 to 0`, and a
/// StatefulSet's `delete Pod db-0 in StatefulSet db successful`, whose pod 0 goes last.
fn scaling(event: Event) -> Option<(String, bool)> {
    let reason = event.reason();
    if !matches!(reason, "ScalingReplicaSet" | "SuccessfulCreate" | "SuccessfulDelete") {
        return None;
    }
    let message = event.message().text();
    if reason != "ScalingReplicaSet" {
        return message
            .contains("-0 in StatefulSet")
            .then(|| (String::new(), reason == "SuccessfulCreate"));
    }
    let mut words = message.split_once("replica set ")?.1.split(' ');
    let set = words.next()?.to_owned();
    Some((set, words.skip_while(|&word| word != "to").nth(1)? != "0"))
}
