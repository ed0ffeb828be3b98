//! The timeline's geometry, in percent of its width.
//!
//! A cluster may be years old and its trouble minutes old, so the axis is logarithmic in the time
//! before the gather.

use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use super::State;
use super::earlier::{Latency, Stretch, latencies, stretches};
use crate::diagnose::timeline::Row;
use crate::diagnose::{Episode, Finding};
use crate::model::history::Lane;
use crate::order::Ordered;
use crate::report::prose::minute;
use crate::text::shortened;

pub(super) const COLUMNS: usize = 96;
/// Ages below this many seconds are drawn nearly to scale.
const LINEAR_SECONDS: f64 = 300.0;
const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
const TICKS: [(i64, &str); 11] = [
    (2 * MINUTE, "2m"),
    (5 * MINUTE, "5m"),
    (15 * MINUTE, "15m"),
    (30 * MINUTE, "30m"),
    (HOUR, "1h"),
    (2 * HOUR, "2h"),
    (6 * HOUR, "6h"),
    (DAY, "1d"),
    (7 * DAY, "7d"),
    (30 * DAY, "30d"),
    (365 * DAY, "1y"),
];
/// The room that a tick's label needs on a phone.
const TICK_GAP: f64 = 12.0;
const MOST_PINS: usize = 9;
/// Pins closer than this go on separate rows.
const PIN_GAP: f64 = 7.0;
const LISTED_PER_LANE: usize = 40;
/// What happened this close to a cause's start tells most about it.
const NEAR_SECONDS: i64 = 2 * MINUTE;

#[derive(Serialize)]
pub(super) struct Chart {
    start: String,
    end: String,
    ticks: Vec<(f64, &'static str)>,
    pins: Vec<Pin>,
    episodes: Vec<Stretch>,
    lanes: Vec<Track>,
    latencies: Vec<Latency>,
    /// Each lane's trouble and latest moments, for those who cannot point at a bar.
    listed: Vec<Entry>,
    total: usize,
    is_all_over: bool,
}

/// Where a cause began.
#[derive(Serialize)]
struct Pin {
    number: usize,
    x: f64,
    row: usize,
    anchor: String,
    severity: String,
    title: String,
}

#[derive(Serialize)]
struct Track {
    name: &'static str,
    count: usize,
    bars: Vec<Bar>,
}

/// The moments of one lane that fall in one column.
#[derive(Serialize)]
struct Bar {
    x: f64,
    height: u32,
    is_trouble: bool,
    is_over: bool,
    title: String,
}

#[derive(Serialize)]
struct Entry {
    time: String,
    lane: Lane,
    subject: String,
    text: String,
    is_trouble: bool,
}

pub(super) struct Axis {
    now: Timestamp,
    span: i64,
}

impl Axis {
    fn at_age(&self, age: i64) -> f64 {
        let scaled = |age: i64| (age.clamp(0, self.span) as f64 / LINEAR_SECONDS).ln_1p();
        rounded(100.0 * (1.0 - scaled(age) / scaled(self.span)))
    }

    pub(super) fn at(&self, time: Timestamp) -> f64 {
        self.at_age(self.now.as_second() - time.as_second())
    }

    pub(super) fn column(&self, time: Timestamp) -> usize {
        ((self.at(time) / 100.0 * COLUMNS as f64) as usize).min(COLUMNS - 1)
    }

    fn ticks(&self) -> Vec<(f64, &'static str)> {
        let mut previous = 100.0 - TICK_GAP / 3.0;
        let mut ticks = TICKS.map(|(age, label)| (self.at_age(age), label)).to_vec();
        ticks.retain(|&(x, _)| {
            let fits = x > TICK_GAP / 3.0 && previous - x >= TICK_GAP;
            previous = if fits { x } else { previous };
            fits
        });
        ticks
    }
}

fn rounded(percent: f64) -> f64 {
    (percent * 100.0).round() / 100.0
}

impl Chart {
    /// `causes` are in rank order, each with its anchor. There is no chart where nothing has a time.
    pub(super) fn new(
        state: &State,
        causes: &[(&Finding, &str)],
        episodes: &[(&Episode, &str)],
    ) -> Option<Chart> {
        let (now, moments) = (state.now?, &state.moments);
        let onsets = causes.iter().take(MOST_PINS).filter_map(|(finding, _)| finding.since);
        let start = onsets
            .chain(moments.first().map(|row| row.time))
            .chain(state.slow_requests.iter().map(|it| it.time))
            .min()?;
        let axis = Axis { now, span: (now.as_second() - start.as_second()).max(MINUTE) };
        let lanes = moments
            .iter()
            .into_group_map_by(|moment| moment.lane)
            .into_iter()
            .ordered_by_key(|(lane, _)| *lane)
            .collect_vec();
        let starts = causes.iter().filter_map(|(finding, _)| finding.since).collect_vec();
        let is_near_a_start = |row: &Row| {
            starts
                .iter()
                .any(|start| row.time.duration_since(*start).as_secs().abs() <= NEAR_SECONDS)
        };
        let listed = lanes.iter().flat_map(|(_, moments)| {
            let latest_first = moments.iter().rev();
            latest_first
                .ordered_by_key(|row| (!row.is_trouble, !is_near_a_start(row)))
                .take(LISTED_PER_LANE)
        });
        let listed = listed.ordered().rev();
        // With no problem, all trouble is over. With one of unknown start, none is known to be.
        let present = match (causes, starts.iter().min()) {
            ([], _) => i64::MAX,
            (_, Some(first)) if starts.len() == causes.len() => first.as_second() - NEAR_SECONDS,
            _ => i64::MIN,
        };
        Some(Chart {
            start: minute(start),
            end: minute(now),
            ticks: axis.ticks(),
            pins: pins(causes, &axis),
            episodes: stretches(episodes, &axis),
            latencies: latencies(&state.slow_requests, &axis),
            listed: listed.map(|moment| Entry::new(moment)).collect(),
            lanes: lanes
                .iter()
                .map(|(lane, moments)| Track::new(*lane, moments, &axis, present))
                .collect(),
            total: moments.len(),
            is_all_over: causes.is_empty(),
        })
    }
}

fn pins(causes: &[(&Finding, &str)], axis: &Axis) -> Vec<Pin> {
    let mut pins: Vec<Pin> = Vec::new();
    for (number, (finding, anchor)) in (1..=MOST_PINS).zip(causes) {
        let Some(x) = finding.since.map(|since| axis.at(since)) else { continue };
        let row = (0..)
            .find(|&row| pins.iter().all(|pin| pin.row != row || (pin.x - x).abs() >= PIN_GAP))
            .unwrap_or(0);
        pins.push(Pin {
            number,
            x,
            row,
            anchor: (*anchor).to_owned(),
            severity: finding.severity.to_string(),
            title: finding.title.clone(),
        });
    }
    pins
}

impl Track {
    /// `present` is the second at which the present trouble began.
    fn new(lane: Lane, moments: &[&Row], axis: &Axis, present: i64) -> Track {
        let name = match lane {
            Lane::Update => "Installs, updates",
            Lane::Condition => "Conditions",
            Lane::Reboot => "Reboots",
            Lane::Restart => "Restarts",
            Lane::Election => "etcd elections",
            Lane::Alert => "Alerts",
            Lane::Error => "Errors in logs",
            Lane::Change => "Changes",
            Lane::Revision => "Revisions",
            Lane::Shutdown => "API shutdowns",
            Lane::Lease => "Lost leases",
            Lane::Warning => "Warning events",
        };
        let columns = moments.chunk_by(|one, next| axis.column(one.time) == axis.column(next.time));
        Track {
            name,
            count: moments.len(),
            bars: columns.map(|moments| Bar::new(moments, axis, present)).collect(),
        }
    }
}

impl Bar {
    fn new(moments: &[&Row], axis: &Axis, present: i64) -> Bar {
        const NAMED: usize = 3;
        let named =
            moments.iter().ordered_by_key(|moment| !moment.is_trouble).take(NAMED).map(|moment| {
                format!(
                    "{}  {}: {}",
                    moment.time.strftime("%m-%d %H:%M"),
                    shortened(&moment.subject, 80),
                    shortened(&moment.text, 100)
                )
            });
        let more = (moments.len() > NAMED).then(|| format!("and {} more", moments.len() - NAMED));
        Bar {
            x: rounded(axis.column(moments[0].time) as f64 * 100.0 / COLUMNS as f64),
            height: (10 + 3 * moments.len().ilog2()).min(24),
            is_trouble: moments.iter().any(|moment| moment.is_trouble),
            is_over: moments.iter().all(|moment| moment.until.as_second() < present),
            title: named.chain(more).join("\n"),
        }
    }
}

impl Entry {
    fn new(moment: &Row) -> Entry {
        let place = if moment.namespace.is_empty() {
            String::new()
        } else {
            format!(" in {}", moment.namespace)
        };
        Entry {
            time: moment.time.strftime("%Y-%m-%d %H:%M:%S").to_string(),
            lane: moment.lane,
            subject: shortened(
                &format!(
                    "{}{place}",
                    [&moment.subject].into_iter().chain(&moment.others).join(", ")
                ),
                300,
            ),
            text: shortened(&moment.text, 240),
            is_trouble: moment.is_trouble,
        }
    }
}
