//! A node as serde's data model sees it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::plain::Plain;
use super::{Node, Shape};

impl Node<'_> {
    pub(crate) fn to_json(self) -> serde_json::Value {
        // Only a key that is not a string could fail, and every key is one.
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.plain() {
            Some(Plain::Null) => serializer.serialize_unit(),
            Some(Plain::Bool(value)) => serializer.serialize_bool(value),
            Some(Plain::Int(value)) => match i64::try_from(value) {
                Ok(signed) => serializer.serialize_i64(signed),
                Err(_) => serializer.serialize_u64(value as u64),
            },
            Some(Plain::Float(value)) => serializer.serialize_f64(value),
            Some(Plain::String) | None => match self.shape() {
                Shape::Missing => serializer.serialize_unit(),
                Shape::Map => serializer.collect_map(self.entries()),
                Shape::List => serializer.collect_seq(self.items()),
                _ => serializer.serialize_str(&self.text()),
            },
        }
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape() == Shape::Missing {
            f.write_str("missing")
        } else {
            write!(f, "{}", self.to_json())
        }
    }
}
