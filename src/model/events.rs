//! Which events are about which object.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Model, index};
use crate::cluster::{Event, Object};

impl Model<'_> {
    /// The warning events with their last occurrence, newest first. They are a small share of all.
    pub(crate) fn warning_events(&self) -> impl Iterator<Item = (Option<Timestamp>, Event<'_>)> {
        let warnings = self.indexes.warnings.get_or_init(|| {
            let warnings = self.events().filter(|event| event.is_warning());
            let mut dated: Vec<_> =
                warnings.map(|event| (event.last_seen(), event.0.position())).collect();
            dated.sort_by_key(|&(time, _)| Reverse(time));
            dated
        });
        warnings.iter().filter_map(|&(time, position)| Some((time, Event(self.at(position)?))))
    }

    /// The warning events about an object, newest first.
    pub(crate) fn warnings_of<'a>(
        &'a self,
        object: &Object,
    ) -> impl Iterator<Item = Event<'a>> + use<'a> {
        let index = self.indexes.warnings_by_object.get_or_init(|| {
            index(self.warning_events().filter_map(|(_, event)| self.with_source(event)))
        });
        self.look_up(index, object).map(Event)
    }

    /// The events about an object, newest first.
    pub(crate) fn events_of<'a>(
        &'a self,
        object: &Object,
    ) -> impl Iterator<Item = Event<'a>> + use<'a> {
        let index = self
            .indexes
            .events
            .get_or_init(|| index(self.events().filter_map(|event| self.with_source(event))));
        let mut events: Vec<Event> = self.look_up(index, object).map(Event).collect();
        events.sort_by_cached_key(|event| Reverse(event.last_seen()));
        events.into_iter()
    }

    fn with_source<'a>(&'a self, event: Event<'a>) -> Option<(&'a Object, &'a Object)> {
        Some((self.resolve(event.regarding(), event.0.namespace())?, event.0))
    }
}
