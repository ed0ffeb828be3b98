//! The geometry of episodes and of etcd's slow requests, on the timeline's axis.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::chart::{Axis, COLUMNS};
use crate::diagnose::{Episode, Finding};
use crate::model::history::{LATENCY_BANDS, SlowRequests};
use crate::order::Ordered;
use crate::report::earlier::line;

const MOST_EPISODES: usize = 8;
/// In percent, so that an outage of seconds can still be seen and pointed at.
const NARROWEST: f64 = 0.8;

/// One episode, from its start to its end.
#[derive(Serialize)]
pub(super) struct Stretch {
    x: f64,
    width: f64,
    anchor: String,
    title: String,
}

/// One member's slow requests. A dot's height is how slow they were, and its size how many.
#[derive(Serialize)]
pub(super) struct Latency {
    member: String,
    count: u64,
    dots: Vec<Dot>,
}

#[derive(Serialize)]
struct Dot {
    x: f64,
    band: usize,
    radius: f64,
    title: String,
}

pub(super) fn stretches(episodes: &[(&Episode, &str)], axis: &Axis) -> Vec<Stretch> {
    let stretch = |&(episode, anchor): &(&Episode, &str)| {
        let Finding { since, until, .. } = &episode.finding;
        let x = axis.at((*since)?);
        let width = ((axis.at((*until)?) - x) * 100.0).round() / 100.0;
        let anchor = anchor.to_owned();
        Some(Stretch { x, width: width.max(NARROWEST), anchor, title: line(episode) })
    };
    episodes.iter().take(MOST_EPISODES).filter_map(stretch).collect()
}

pub(super) fn latencies(requests: &[SlowRequests], axis: &Axis) -> Vec<Latency> {
    let by_member =
        requests.iter().ordered_by_key(|it| (&it.member, it.time)).chunk_by(|it| &it.member);
    let latency = |(member, requests): (&String, Vec<&SlowRequests>)| {
        let mut cells = BTreeMap::new();
        for request in &requests {
            cells
                .entry((axis.column(request.time), request.band))
                .or_insert((request.time, 0))
                .1 += request.count;
        }
        let dot = |((column, band), (time, count)): ((usize, usize), (jiff::Timestamp, u64))| Dot {
            x: ((column as f64 + 0.5) * 10_000.0 / COLUMNS as f64).round() / 100.0,
            band,
            radius: (2.0 + f64::from(count.max(1).ilog2()) / 2.0).min(6.0),
            title: format!(
                "{}  {count} that took {}",
                time.strftime("%m-%d %H:%M"),
                LATENCY_BANDS[band].1
            ),
        };
        let count = requests.iter().map(|request| request.count).sum();
        Latency { member: member.clone(), count, dots: cells.into_iter().map(dot).collect() }
    };
    by_member.into_iter().map(|(member, requests)| latency((member, requests.collect()))).collect()
}
