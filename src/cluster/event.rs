//! One view of an Event in either of its two APIs.

use std::hash::BuildHasher;

use jiff::Timestamp;
use rustc_hash::FxBuildHasher;

use super::Object;
use crate::document::Node;

#[derive(Clone, Copy)]
pub(crate) struct Event<'a>(pub &'a Object);

/// What is asked of every event. It is noted while the text is in the processor's cache, since events
/// are most of a bundle's objects, and most are never opened again.
pub(super) struct Heading {
    reason: Box<str>,
    is_warning: bool,
    keys: [u64; 2],
}

impl Heading {
    pub(super) fn of(event: Event) -> Self {
        let regarding = event.regarding();
        let (name, stated) = (regarding.get("name").text(), regarding.get("namespace").text());
        let namespace = if stated.is_empty() { event.0.namespace() } else { &stated };
        Self {
            reason: event.0.get("reason").text().into(),
            is_warning: event.0.get("type").is("Warning"),
            keys: [namespace, ""].map(|namespace| Event::key(namespace, &name)),
        }
    }
}

impl<'a> Event<'a> {
    /// A hash by which the events about an object are found.
    pub(crate) fn key(namespace: &str, name: &str) -> u64 {
        FxBuildHasher.hash_one((namespace, name))
    }

    /// The [`Self::key`] of what it is about, with and without a namespace: writers give a node or a pool
    /// whatever namespace they run in.
    pub(crate) fn keys(self) -> &'a [u64] {
        self.0.heading.as_ref().map_or(&[], |heading| &heading.keys)
    }

    pub(crate) fn of(object: &'a Object) -> Option<Self> {
        object.qualified_kind().is_event().then_some(Self(object))
    }

    /// The reference to the object that it is about.
    pub(crate) fn regarding(self) -> Node<'a> {
        self.first_of(&["involvedObject", "regarding"])
    }

    pub(crate) fn message(self) -> Node<'a> {
        self.first_of(&["message", "note"])
    }

    pub(crate) fn reason(self) -> &'a str {
        self.0.heading.as_ref().map_or("", |heading| &heading.reason)
    }

    pub(crate) fn is_warning(self) -> bool {
        self.0.heading.as_ref().is_some_and(|heading| heading.is_warning)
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
