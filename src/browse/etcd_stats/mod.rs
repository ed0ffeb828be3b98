//! `etcd stats`: how slow each member has been, and its elections, from its logs.

mod log;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use self::log::{Delay, MemberLog, Signs};
use super::get::Output;
use super::span::note_shortfalls;
use super::time::stamp;
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Record};
use crate::layout::LogSource;
use crate::model::history::{Period, Times};
use crate::order::Ordered;
use crate::text::Table;

const WORST_MINUTES: usize = 3;

#[derive(Serialize)]
struct Stats {
    members: Vec<Member>,
    /// Each term once, though every member logs it.
    elections: Vec<Election>,
}

#[derive(Serialize)]
struct Member {
    name: String,
    log_begins: Option<Timestamp>,
    log_ends: Option<Timestamp>,
    slow_requests: Delays,
    slow_syncs: Delays,
    late_heartbeats: Delays,
    /// The terms whose election it saw.
    election_terms: Vec<u64>,
    /// By their number of slow requests and syncs.
    worst_minutes: Vec<Minute>,
}

#[derive(Serialize)]
struct Delays {
    count: usize,
    median_ms: Option<f64>,
    p99_ms: Option<f64>,
    max_ms: Option<f64>,
    max_at: Option<Timestamp>,
}

#[derive(Serialize)]
struct Minute {
    minute: Timestamp,
    count: usize,
    max_ms: f64,
}

#[derive(Serialize)]
struct Election {
    term: u64,
    time: Option<Timestamp>,
    leader: String,
}

pub(super) fn run(
    bundle: &Bundle,
    times: Times,
    output: &Output,
    screen: &mut Screen,
) -> Result<()> {
    let cluster = bundle.read_kinds(&[Record::EtcdMember.kind()], None)?;
    let (period, signs) = (Period::new(times, cluster.now())?, Signs::new()?);
    let mut logs = BTreeMap::<String, MemberLog>::new();
    let damage =
        bundle.visit_logs(&|source| member_name(source).is_some(), &mut |_, source, _, text| {
            logs.entry(member_name(source).unwrap_or_default())
                .or_default()
                .read(text, &signs, period)
        })?;
    screen.warn(&damage)?;
    ensure!(
        !logs.is_empty(),
        "no log of etcd was collected; ask for `oc adm inspect ns/openshift-etcd`"
    );
    let members = logs.iter().map(|(name, log)| Member::of(name, log)).collect();
    let stats = Stats { members, elections: elections(&logs, &cluster) };
    match output.data(|| serde_json::json!(stats))? {
        Some(text) => screen.print(text)?,
        None => screen.print(output.is_wide().map(|_| stats.tables())?)?,
    }
    for member in cluster
        .of_kind(Record::EtcdMember.kind())
        .iter()
        .filter(|member| !logs.contains_key(member.name()))
    {
        screen.note(format_args!("The log of member {} was not collected.", member.name()))?;
    }
    let spans = logs.iter().map(|(name, log)| (format!("The log of {name}"), log.span)).collect();
    if note_shortfalls(&spans, period, screen)? {
        screen.note("For other times, see `mgtriage events -n openshift-etcd-operator`.")?;
    }
    Ok(screen.note("etcd logs only what is slower than its limits, so these figures are of the slow ones alone.")?)
}

/// A member's pod is `etcd-<node>`, and before 4.4 `etcd-member-<node>`. A hosted cluster's is `etcd-0`.
fn member_name(source: &LogSource) -> Option<String> {
    let LogSource::Container { namespace, pod, container, .. } = source else { return None };
    let node = pod
        .strip_prefix(container)?
        .strip_prefix('-')
        .filter(|_| matches!(&**container, "etcd" | "etcd-member"))?;
    let is_the_clusters = matches!(&**namespace, "openshift-etcd" | "kube-system");
    Some(if is_the_clusters { node.to_owned() } else { format!("{namespace}/{pod}") })
}

fn elections(logs: &BTreeMap<String, MemberLog>, cluster: &Cluster) -> Vec<Election> {
    let name = |id: &str| {
        let mut members = cluster.of_kind(Record::EtcdMember.kind()).iter();
        let member =
            members.find(|member| member.get("ID").as_u64() == u64::from_str_radix(id, 16).ok());
        member.map_or(id, |member| member.name()).to_owned()
    };
    let seen = logs.values().flat_map(|log| &log.elections).ordered();
    let first_of_each = seen.unique_by(|&(term, (_, leader))| (term, leader));
    first_of_each
        .map(|(&term, (time, leader))| Election { term, time: *time, leader: name(leader) })
        .collect()
}

impl Member {
    fn of(name: &str, log: &MemberLog) -> Self {
        let slow = log.slow_requests.iter().chain(&log.slow_syncs);
        let by_minute = slow
            .filter_map(|&(time, ms)| Some((time?.as_second().div_euclid(60) * 60, ms)))
            .into_group_map();
        let minutes = by_minute.into_iter().filter_map(|(start, delays)| {
            let max_ms = tenths(delays.iter().copied().fold(0.0, f64::max));
            Some(Minute {
                minute: Timestamp::from_second(start).ok()?,
                count: delays.len(),
                max_ms,
            })
        });
        let (log_begins, log_ends) = log.span.0.unzip();
        Self {
            name: name.to_owned(),
            log_begins,
            log_ends,
            slow_requests: Delays::of(&log.slow_requests),
            slow_syncs: Delays::of(&log.slow_syncs),
            late_heartbeats: Delays::of(&log.late_heartbeats),
            election_terms: log.elections.keys().copied().collect(),
            worst_minutes: minutes
                .ordered_by_key(|minute| (Reverse(minute.count), minute.minute))
                .take(WORST_MINUTES)
                .collect(),
        }
    }
}

impl Delays {
    /// p99 is by nearest rank.
    fn of(delays: &[Delay]) -> Self {
        let sorted = delays.iter().ordered_by(|one, other| one.1.total_cmp(&other.1)).collect_vec();
        let (count, at) = (sorted.len(), |rank: usize| Some(sorted.get(rank.checked_sub(1)?)?.1));
        let middle = at(count.div_ceil(2)).zip(at(count / 2 + 1));
        Self {
            count,
            median_ms: middle.map(|(lower, upper)| tenths(lower.midpoint(upper))),
            p99_ms: at((count * 99).div_ceil(100)).map(tenths),
            max_ms: at(count).map(tenths),
            max_at: sorted.last().and_then(|(time, _)| *time),
        }
    }
}

fn tenths(milliseconds: f64) -> f64 {
    (milliseconds * 10.0).round() / 10.0
}

impl Stats {
    fn tables(&self) -> String {
        let time = |time: Option<Timestamp>| time.map_or("-".to_owned(), stamp);
        let ms = |ms: Option<f64>| ms.map_or("-".to_owned(), |ms| format!("{ms:.1}ms"));
        let mut spans = Table::new(["MEMBER", "LOG BEGINS", "LOG ENDS", "ELECTIONS"]);
        let mut delays = Table::new(["MEMBER", "WHAT", "COUNT", "MEDIAN", "P99", "MAX", "MAX AT"]);
        let mut minutes = Table::new(["MEMBER", "WORST MINUTE", "COUNT", "MAX"]);
        for member in &self.members {
            let name = || member.name.clone();
            spans.row([
                name(),
                time(member.log_begins),
                time(member.log_ends),
                member.election_terms.len().to_string(),
            ]);
            let late = Some(("late heartbeats", &member.late_heartbeats))
                .filter(|(_, late)| late.count > 0);
            for (what, of) in
                [("slow requests", &member.slow_requests), ("slow syncs", &member.slow_syncs)]
                    .into_iter()
                    .chain(late)
            {
                delays.row([
                    name(),
                    what.into(),
                    of.count.to_string(),
                    ms(of.median_ms),
                    ms(of.p99_ms),
                    ms(of.max_ms),
                    time(of.max_at),
                ]);
            }
            for Minute { minute, count, max_ms } in &member.worst_minutes {
                minutes.row([name(), stamp(*minute), count.to_string(), ms(Some(*max_ms))]);
            }
        }
        let mut elections = Table::new(["TERM", "ELECTED AT", "LEADER"]);
        for election in &self.elections {
            elections.row([
                election.term.to_string(),
                time(election.time),
                election.leader.clone(),
            ]);
        }
        [spans, delays, minutes, elections].iter().filter(|table| !table.is_empty()).join("\n")
    }
}
