//! One view of an Event in either of its two APIs.

use std::borrow::Cow;

use jiff::Timestamp;

use super::Object;
use crate::document::Node;

#[derive(Clone, Copy)]
pub(crate) struct Event<'a>(pub &'a Object);

impl<'a> Event<'a> {
    pub(crate) fn of(object: &'a Object) -> Option<Self> {
        (object.kind() == "Event" && matches!(object.group(), "" | "events.k8s.io"))
            .then_some(Self(object))
    }

    /// The reference to the object that it is about.
    pub(crate) fn regarding(self) -> Node<'a> {
        self.first_of(&["involvedObject", "regarding"])
    }

    pub(crate) fn message(self) -> Node<'a> {
        self.first_of(&["message", "note"])
    }

    pub(crate) fn reason(self) -> Cow<'a, str> {
        self.0.get("reason").text()
    }

    pub(crate) fn is_warning(self) -> bool {
        self.0.get("type").is("Warning")
    }

    pub(crate) fn count(self) -> i64 {
        self.first_of(&["series.count", "count", "deprecatedCount"]).as_i64().unwrap_or(1).max(1)
    }

    pub(crate) fn first_seen(self) -> Option<Timestamp> {
        let fields = [
            "firstTimestamp",
            "deprecatedFirstTimestamp",
            "eventTime",
            "metadata.creationTimestamp",
        ];
        self.first_of(&fields).as_time().or_else(|| self.last_seen())
    }

    pub(crate) fn last_seen(self) -> Option<Timestamp> {
        let fields = [
            "series.lastObservedTime",
            "lastTimestamp",
            "deprecatedLastTimestamp",
            "eventTime",
            "metadata.creationTimestamp",
        ];
        self.first_of(&fields).as_time()
    }

    fn first_of(self, fields: &[&str]) -> Node<'a> {
        fields
            .iter()
            .map(|field| self.0.get(field))
            .find(|node| node.exists())
            .unwrap_or(Node::MISSING)
    }
}
