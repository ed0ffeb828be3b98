//! Which events are about which object.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Model, index};
use crate::cluster::{Event, Object, ObjectRef};

/// The positions of events, by the kind, namespace and name that they are about.
pub(super) type ByName = rustc_hash::FxHashMap<[String; 3], Vec<usize>>;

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

    /// As [`Self::events_of`], for an object that need not have been collected.
    pub(crate) fn events_naming<'a>(&'a self, name: &ObjectRef) -> Vec<Event<'a>> {
        if let Some(object) = self.find(name) {
            return self.events_of(object).collect();
        }
        let index = self.indexes.events_by_name.get_or_init(|| {
            let mut index = ByName::default();
            for event in self.events() {
                let key = ["kind", "namespace", "name"]
                    .map(|field| event.regarding().get(field).text().into());
                index.entry(key).or_default().push(event.0.position());
            }
            index
        });
        let positions = index.get(&[&*name.kind, name.namespace(), &name.name].map(String::from));
        let mut events: Vec<_> =
            positions.into_iter().flatten().filter_map(|&at| self.at(at)).map(Event).collect();
        events.sort_by_cached_key(|event| Reverse(event.last_seen()));
        events
    }

    fn with_source<'a>(&'a self, event: Event<'a>) -> Option<(&'a Object, &'a Object)> {
        Some((self.resolve(event.regarding(), event.0.namespace())?, event.0))
    }
}
