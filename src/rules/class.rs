//! The closed set of fault classes, and what each breaks and lacks. `knowledge/data/classes.tsv` holds them.

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, de};

use crate::cluster::table;
use crate::model::Capabilities;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Class(usize);

/// How much a finding knows of its own cause, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Sort {
    Fault,
    /// It sums up the faults of its parts, as a degraded operator does.
    Summary,
    /// An alert, event or error that points at a fault.
    Signal,
    /// Nothing is broken yet.
    Risk,
}

struct Row {
    name: &'static str,
    breaks: Capabilities,
    lacks: Capabilities,
    lasts: bool,
    sort: Sort,
}

const TABLE: &str = include_str!("../../knowledge/data/classes.tsv");

static CLASSES: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |[name, breaks, lacks, lasts, sort]: [&'static str; 5]| {
        let (breaks, lacks) = (Capabilities::parse(breaks)?, Capabilities::parse(lacks)?);
        let health = if breaks.is_empty() { breaks } else { Capabilities::HEALTH };
        Some(Row {
            name,
            breaks: breaks | health,
            lacks,
            lasts: lasts == "yes",
            sort: sort.parse().ok()?,
        })
    };
    table::rows(TABLE).filter_map(row).collect()
});

impl Class {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CLASSES.len()).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|class| class.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        CLASSES[self.0].name
    }

    pub(crate) fn breaks(self) -> Capabilities {
        CLASSES[self.0].breaks
    }

    pub(crate) fn lacks(self) -> Capabilities {
        CLASSES[self.0].lacks
    }

    /// Whether waiting cannot end it.
    pub(crate) fn lasts(self) -> bool {
        CLASSES[self.0].lasts
    }

    pub(crate) fn sort(self) -> Sort {
        CLASSES[self.0].sort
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
    fn every_row_of_the_table_is_understood() {
        assert_eq!(CLASSES.len(), table::rows::<1>(TABLE).count());
    }
}
