//! Moments and changes as the rows of a timeline.

use jiff::Timestamp;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::logs::template;
use crate::model::Model;
use crate::model::history::{Change, ChangeKind, Lane, Moment};
use crate::order::Order;

/// Like rows with less than this between them are one.
const GAP: i64 = 120;

/// One thing that happened, or several like ones. Its text is the cluster's own, and not yet redacted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Row {
    pub time: Timestamp,
    #[serde(rename = "type")]
    pub lane: Lane,
    /// Empty for what concerns the whole cluster.
    pub namespace: String,
    /// Such as `ClusterOperator etcd`.
    pub subject: String,
    pub text: String,
    /// Something went wrong, as opposed to something changed.
    #[serde(rename = "trouble")]
    pub is_trouble: bool,
    pub file: String,
    pub line: u64,
    pub until: Timestamp,
    pub count: u64,
    /// The other subjects to which the same happened.
    pub others: Vec<String>,
    /// Rows with the same value are repeats of each other.
    #[serde(skip)]
    pub(super) likeness: String,
}

/// Every row, the oldest first.
pub(crate) fn rows(model: &Model) -> Vec<Row> {
    let changes = model.changes().into_iter().filter(|change| {
        // An operator's install is news even while the cluster installs; its hundred rollouts are not.
        matches!(change.kind, ChangeKind::Operator | ChangeKind::Revision)
            || !model.is_routine(change)
    });
    let mut rows: Vec<Row> =
        model.moments().iter().map(of_moment).chain(changes.map(of_change)).collect();
    rows.order();
    rows.dedup_by(|one, other| {
        (one.time, &one.subject, &one.text) == (other.time, &other.subject, &other.text)
    });
    rows
}

/// Joins the repeats among rows that are in order of time.
pub(crate) fn grouped(rows: Vec<Row>) -> Vec<Row> {
    let mut groups: Vec<Row> = Vec::new();
    // For each likeness, its latest group and the time at which that group's last row began.
    let mut open = FxHashMap::<(Lane, String), (usize, i64)>::default();
    for row in rows {
        let (key, second) = ((row.lane, row.likeness.clone()), row.time.as_second());
        let index = match open.get(&key) {
            Some(&(index, latest)) if second - latest <= GAP => {
                let group = &mut groups[index];
                (group.until, group.count) = (group.until.max(row.until), group.count + row.count);
                if row.subject != group.subject {
                    group.others.push(row.subject);
                }
                index
            }
            _ => {
                groups.push(row);
                groups.len() - 1
            }
        };
        open.insert(key, (index, second));
    }
    for group in &mut groups {
        group.others.order();
        group.others.dedup();
    }
    groups
}

fn of_moment(moment: &Moment) -> Row {
    let (file, line) = moment.source.place();
    let (subject, text) = match moment.kind.name {
        "election" => ("etcd".to_owned(), moment.headline.clone()),
        "boot" => (format!("Node {}", moment.object.name), moment.headline.clone()),
        _ => (format!("{} {}", moment.object.kind, moment.object.name), moment.text()),
    };
    let likeness = match moment.kind.name {
        "election" | "alert" | "membership" | "operator-unwell" => format!("{subject} {text}"),
        "condition" => format!("{} {}", moment.object.kind, moment.headline),
        "warning" => moment.headline.clone(),
        "calls-failed" | "log-errors" => template(&text),
        kind => format!("{kind} {}", moment.is_trouble),
    };
    Row {
        time: moment.time,
        lane: moment.kind.lane,
        namespace: moment.object.namespace().to_owned(),
        subject,
        text,
        is_trouble: moment.is_trouble,
        file: file.to_owned(),
        line,
        until: moment.until,
        count: moment.count,
        others: Vec::new(),
        likeness,
    }
}

fn of_change(change: Change) -> Row {
    let (file, line) = change.source.place();
    let by = change.writer.map(|writer| format!(" (by {})", writer.manager())).unwrap_or_default();
    let subject = format!("{} {}", change.object.kind(), change.object.name());
    let (lane, likeness) = match change.kind {
        ChangeKind::Update | ChangeKind::Operator => {
            (Lane::Update, format!("{subject} {}", change.what))
        }
        ChangeKind::Revision => (Lane::Revision, change.object.namespace().to_owned()),
        ChangeKind::Setting => (Lane::Change, change.what.clone()),
        _ => (Lane::Change, format!("{subject}{by}")),
    };
    let place = if lane == Lane::Revision {
        format!("{} ", change.object.namespace())
    } else {
        String::new()
    };
    Row {
        time: change.time,
        lane,
        namespace: change.object.namespace().to_owned(),
        subject,
        text: format!("{place}{}{by}", change.what),
        is_trouble: false,
        file: file.to_owned(),
        line,
        until: change.time,
        count: 1,
        others: Vec::new(),
        likeness,
    }
}
