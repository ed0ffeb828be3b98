//! The closed set of fault classes, and which can produce which. `knowledge/data/classes.tsv` holds them.

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, de};

use crate::cluster::table;

/// Ordered from upstream to downstream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Class(usize);

struct Row {
    name: &'static str,
    role: &'static str,
    causes: &'static str,
}

static CLASSES: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../knowledge/data/classes.tsv"));
    rows.map(|[name, role, causes]| Row { name, role, causes }).collect()
});

/// For each class, whether it can produce each other.
static CAUSES: LazyLock<Vec<Vec<bool>>> = LazyLock::new(|| {
    let produces = |cause: Class, effect: Class| {
        let listed = match CLASSES[cause.0].causes {
            "*" => effect != cause && effect.name() != "advice",
            causes => causes.split(' ').any(|name| name == effect.name()),
        };
        listed || (effect.has_role("relay") && cause < effect && !cause.has_role("end"))
    };
    Class::all().map(|cause| Class::all().map(|effect| produces(cause, effect)).collect()).collect()
});

impl Class {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CLASSES.len()).map(Self)
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|class| class.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        CLASSES[self.0].name
    }

    pub(crate) fn can_cause(self, effect: Self) -> bool {
        CAUSES[self.0][effect.0]
    }

    /// Whether others depend on it without a relation between objects.
    pub(crate) fn is_service(self) -> bool {
        self.has_role("service")
    }

    /// Whether it passes on another's fault.
    pub(crate) fn is_relay(self) -> bool {
        self.has_role("relay")
    }

    /// Whether it is a report of a fault, such as an alert or an event, and not a state.
    pub(crate) fn is_signal(self) -> bool {
        matches!(self.name(), "alert" | "symptom")
    }

    pub(crate) fn is_node_down(self) -> bool {
        self.name() == "node-down"
    }

    pub(crate) fn is_crash(self) -> bool {
        self.name() == "pod-crashing"
    }

    /// Whether a program ran, and ended badly.
    pub(crate) fn is_exit(self) -> bool {
        self.is_crash() || self.name() == "job-failed"
    }

    pub(crate) fn is_unschedulable(self) -> bool {
        self.name() == "pod-unschedulable"
    }

    pub(crate) fn is_configuration(self) -> bool {
        self.name() == "configuration"
    }

    pub(crate) fn explains_nothing(self) -> bool {
        self.has_role("end")
    }

    /// Whether it says no more than that a workload is unwell, which an application can bring about by itself.
    pub(crate) fn is_of_workloads(self) -> bool {
        self.is_relay()
            || self.is_of_pods()
            || matches!(self.name(), "image-pull" | "job-failed" | "advice")
    }

    pub(crate) fn is_of_pods(self) -> bool {
        self.name().starts_with("pod-")
    }

    fn has_role(self, role: &str) -> bool {
        CLASSES[self.0].role.contains(role)
    }
}

/// An error raised inside the visitor gets the line of the value.
impl<'de> Deserialize<'de> for Class {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;
        impl de::Visitor<'_> for Name {
            type Value = Class;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "one of {}", Class::all().map(Class::name).join(", "))
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Class, E> {
                let expected: &dyn de::Expected = &self;
                Class::named(name).ok_or_else(|| {
                    E::custom(format!("unknown class `{name}`, expected {expected}"))
                })
            }
        }
        deserializer.deserialize_str(Name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_names_only_its_own_classes() {
        for name in
            CLASSES.iter().flat_map(|row| row.causes.split_whitespace()).filter(|name| *name != "*")
        {
            assert_eq!(Class::named(name).map(Class::name), Some(name));
        }
    }
}
