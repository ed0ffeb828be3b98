//! What happened when, as far as the bundle still shows it.
//!
//! A [`Moment`] is one event, restart, change of a condition or run of like log lines. `events`,
//! `logs` and `status` each read one source, and `kinds` holds the tables that they go by.

mod events;
mod kinds;
mod latency;
mod logs;
mod scaling;
mod status;

use jiff::Timestamp;

pub(crate) use kinds::{Lane, MomentKind, Per, log_patterns};
pub(crate) use latency::{LATENCY_BANDS, SlowRequests};

use super::Source;
use crate::cluster::{Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;
use crate::order::Order;

#[derive(Clone)]
pub(crate) struct Moment<'a> {
    pub kind: &'static MomentKind,
    pub time: Timestamp,
    /// Its last repeat, or the time at which it was seen to be over.
    pub until: Timestamp,
    pub count: u64,
    /// What it happened to, which may be gone.
    pub object: ObjectRef,
    /// The name of the node on which it happened.
    pub node: Option<String>,
    /// Our words before the source's own, such as an event's reason.
    pub headline: String,
    pub source: Source<'a>,
    /// What its pattern captured, by the groups' names.
    pub names: Vec<(String, String)>,
    /// Something went wrong, as opposed to something changed.
    pub is_trouble: bool,
}

impl<'a> Moment<'a> {
    fn new(
        kind: &'static MomentKind,
        time: Timestamp,
        object: ObjectRef,
        source: Source<'a>,
    ) -> Self {
        Self {
            kind,
            time,
            until: time,
            count: 1,
            node: (object.kind == "Node").then(|| object.name.clone()),
            object,
            headline: String::new(),
            source,
            names: Vec::new(),
            is_trouble: kind.least.is_some(),
        }
    }

    /// One that stands in an object, with its time in `when` and its words in `field`.
    pub(super) fn in_field(
        kind: &str,
        object: &'a Object,
        when: Node,
        field: Node<'a>,
    ) -> Option<Self> {
        let time = when.as_time().filter(|time| time.as_second() > 0)?;
        let source =
            Source::Field(object, if field.exists() { field } else { object.get("metadata.name") });
        let moment = Self::new(MomentKind::named(kind)?, time, object.reference(), source);
        let host = object.get("spec.nodeName");
        Some(Self {
            node: host.exists().then(|| host.text().into_owned()).or(moment.node),
            ..moment
        })
    }

    pub(crate) fn name(&self, group: &str) -> Option<&str> {
        self.names.iter().find(|(own, _)| own == group).map(|(_, value)| value.as_str())
    }

    /// The headline and the cluster's own words, not yet redacted.
    pub(crate) fn text(&self) -> String {
        match (&*self.headline, self.source.text().trim()) {
            ("", words) => words.to_owned(),
            (headline, words) if words.is_empty() || headline.contains(words) => {
                headline.to_owned()
            }
            (headline, words) => format!("{headline}: {words}"),
        }
    }
}

impl Model<'_> {
    /// The moments of which incidents are made, in no order. Those of logs need a scan for [`log_patterns`].
    pub(super) fn troubles(&self) -> Vec<Moment<'_>> {
        let mut moments = self.event_moments();
        moments.extend(self.scalings_to_zero());
        moments.extend(self.rollbacks());
        moments.extend(self.pod_moments());
        moments.extend(self.connectivity_outages());
        moments.extend(self.log_moments());
        moments.extend(self.application_errors());
        moments
    }

    /// Every moment, the oldest first. An object keeps only the last change of each condition, and a
    /// container only its last restart.
    pub(crate) fn moments(&self) -> Vec<Moment<'_>> {
        let mut moments = self.troubles();
        moments.extend(self.transitions());
        moments.extend(self.alert_moments());
        moments.extend(self.first_errors());
        moments.order_by(|one, other| {
            (one.time, one.kind.lane, &one.object).cmp(&(
                other.time,
                other.kind.lane,
                &other.object,
            ))
        });
        moments
    }
}
