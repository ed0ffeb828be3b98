//! Which events are about which object.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::{Model, index};
use crate::cluster::{Event, Object, ObjectRef};
use crate::order::Order;

/// The positions of events, by their [`Event::keys`]. Resolving every
/// event's reference would take far longer than checking the few that are asked for.
pub(super) type ByName = FxHashMap<u64, Vec<usize>>;

impl Model<'_> {
    /// The warning events with their last occurrence, newest first. They are a small share of all.
    pub(crate) fn warning_events(&self) -> impl Iterator<Item = (Option<Timestamp>, Event<'_>)> {
        let warnings = self.indexes.warnings.get_or_init(|| {
            let warnings = self.events().filter(|event| event.is_warning());
            let mut dated: Vec<_> =
                warnings.map(|event| (event.last_seen(), event.0.position())).collect();
            dated.order_by_key(|&(time, _)| Reverse(time));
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
        let is_about_it = |event: Event| {
            self.with_source(event).is_some_and(|(source, _)| std::ptr::eq(source, object))
        };
        self.events_giving(object.namespace(), object.name(), &is_about_it).into_iter()
    }

    /// As [`Self::events_of`], for an object that need not have been collected.
    pub(crate) fn events_naming<'a>(&'a self, name: &ObjectRef) -> Vec<Event<'a>> {
        if let Some(object) = self.find(name) {
            return self.events_of(object).collect();
        }
        let fields = [("kind", &*name.kind), ("namespace", name.namespace()), ("name", &name.name)];
        let names_it =
            |event: Event| fields.iter().all(|(key, value)| event.regarding().get(key).is(value));
        self.events_giving(name.namespace(), &name.name, &names_it)
    }

    fn events_giving(
        &self,
        namespace: &str,
        name: &str,
        is_wanted: &dyn Fn(Event) -> bool,
    ) -> Vec<Event<'_>> {
        let index = self.indexes.events.get_or_init(|| self.events_by_name());
        let positions = index.get(&Event::key(namespace, name)).into_iter().flatten();
        let candidates = positions.filter_map(|&at| self.at(at)).map(Event);
        let mut events: Vec<_> = candidates.filter(|&event| is_wanted(event)).collect();
        events.order_by_cached_key(|event| Reverse(event.last_seen()));
        events
    }

    fn events_by_name(&self) -> ByName {
        let mut index = ByName::default();
        for event in self.events() {
            for &key in event.keys().iter().dedup() {
                index.entry(key).or_default().push(event.0.position());
            }
        }
        index
    }

    fn with_source<'a>(&'a self, event: Event<'a>) -> Option<(&'a Object, &'a Object)> {
        Some((self.resolve(event.regarding(), event.0.namespace())?, event.0))
    }
}
