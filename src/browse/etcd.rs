//! `etcd`: what `etcdctl` answered during the gather.

use anyhow::{Result, ensure};
use indicatif::HumanBytes;
use itertools::Itertools;

use super::get::Output;
use super::{Bundle, Screen, etcd_stats};
use crate::cluster::{Cluster, Record};
use crate::document::Node;
use crate::model::history::Times;
use crate::text::Table;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Topic {
    Status,
    Health,
    #[value(aliases = ["memberlist", "member-list"])]
    Members,
    #[value(aliases = ["alarms", "alarm-list"])]
    Alarm,
    /// Slow requests and syncs, and elections, from the members' logs
    Stats,
}

pub(crate) fn run(
    bundle: &Bundle,
    topic: Topic,
    times: Times,
    output: &Output,
    screen: &mut Screen,
) -> Result<()> {
    type Row = fn(Node, &Cluster) -> Vec<String>;
    let (record, what, header, row): (Record, &str, &str, Row) = match topic {
        Topic::Stats => return etcd_stats::run(bundle, times, output, screen),
        Topic::Status => (
            Record::EtcdStatus,
            "endpoint status",
            "ENDPOINT,ID,VERSION,DB SIZE,IN USE,NOT USED,LEADER,LEARNER,RAFT TERM,RAFT INDEX,APPLIED INDEX,ERRORS",
            status,
        ),
        Topic::Health => {
            (Record::EtcdHealth, "endpoint health", "ENDPOINT,HEALTH,TOOK,ERROR", health)
        }
        Topic::Members => (
            Record::EtcdMember,
            "member list",
            "ID,STATUS,NAME,PEER ADDRS,CLIENT ADDRS,LEARNER",
            member,
        ),
        Topic::Alarm => (Record::EtcdAlarm, "alarm list", "ID,NAME,ALARM", alarm),
    };
    ensure!(times.since.or(times.until).is_none(), "only `etcd stats` takes --since and --until");
    let cluster = bundle.read_kinds(&[record.kind(), Record::EtcdMember.kind()], None)?;
    screen.warn(&cluster.warnings)?;
    let records = cluster.of_kind(record.kind());
    let data = output.data(|| records.iter().map(|object| object.root().to_json()).collect())?;
    if let Some(text) = data.filter(|_| cluster.coverage.knows(Record::GROUP, record.name())) {
        return Ok(screen.print(text)?);
    }
    let mut table = Table::new(header.split(','));
    cluster
        .of_kind(record.kind())
        .iter()
        .for_each(|object| table.row(row(object.root(), &cluster)));
    if !table.is_empty() {
        screen.print(table)?;
        if cluster
            .of_kind(record.kind())
            .iter()
            .any(|endpoint| endpoint.name().starts_with("unixs://"))
        {
            screen.note(
                "The unixs:// endpoints are not members, and fail on a healthy cluster too.",
            )?;
        }
        return Ok(());
    }
    ensure!(
        cluster.coverage.knows(Record::GROUP, record.name()),
        "etcd's {what} was not collected; ask for `oc adm must-gather`, or `etcdctl {what}` from an etcd pod"
    );
    Ok(screen.note(format_args!("etcd's {what} is empty."))?)
}

/// In hexadecimal, as etcd's logs have it.
fn id(number: Node) -> String {
    number.as_u64().map(|id| format!("{id:x}")).unwrap_or_default()
}

fn list(items: Node) -> String {
    items.items().map(Node::text).join(",")
}

/// etcd leaves out what is false.
fn flag(value: Node) -> String {
    value.is("true").to_string()
}

fn status(endpoint: Node, _: &Cluster) -> Vec<String> {
    let status = endpoint.get("Status");
    let [size, used] = ["dbSize", "dbSizeInUse"].map(|field| status.get(field).as_u64());
    let unused = size
        .zip(used)
        .and_then(|(size, used)| size.saturating_sub(used).saturating_mul(100).checked_div(size));
    let own_id = status.at("header.member_id");
    let mut row = vec![
        endpoint.get("Endpoint").text().into(),
        id(own_id),
        status.get("version").text().into(),
    ];
    row.extend([size, used].map(|bytes| {
        bytes.map(|bytes| HumanBytes(bytes).to_string().replace(' ', "")).unwrap_or_default()
    }));
    row.push(unused.map(|percent| format!("{percent}%")).unwrap_or_default());
    row.extend([
        (own_id.exists() && status.get("leader").is(&own_id.text())).to_string(),
        flag(status.get("isLearner")),
    ]);
    row.extend(
        ["raftTerm", "raftIndex", "raftAppliedIndex"].map(|field| status.get(field).text().into()),
    );
    row.push(list(status.get("errors")));
    row
}

fn health(endpoint: Node, _: &Cluster) -> Vec<String> {
    let text = |field| endpoint.get(field).text().into_owned();
    vec![text("endpoint"), flag(endpoint.get("health")), text("took"), text("error")]
}

fn member(member: Node, _: &Cluster) -> Vec<String> {
    let name = member.get("name").text().into_owned();
    let state = if name.is_empty() { "unstarted" } else { "started" };
    let (peers, clients) = (list(member.get("peerURLs")), list(member.get("clientURLs")));
    vec![id(member.get("ID")), state.into(), name, peers, clients, flag(member.get("isLearner"))]
}

fn alarm(alarm: Node, cluster: &Cluster) -> Vec<String> {
    let members = cluster.of_kind(Record::EtcdMember.kind());
    let member = members.iter().find(|member| member.get("ID").is(&alarm.get("memberID").text()));
    let meaning = match alarm.get("alarm").as_i64() {
        Some(1) => "NOSPACE".into(),
        Some(2) => "CORRUPT".into(),
        _ => alarm.get("alarm").text(),
    };
    vec![
        id(alarm.get("memberID")),
        member.map(|member| member.get("name").text()).unwrap_or_default().into(),
        meaning.into(),
    ]
}
