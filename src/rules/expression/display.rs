//! How a value reads in a sentence.

use std::fmt;

use itertools::Itertools;

use super::Value;
use crate::document::Shape;

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.words() {
            Self::Missing | Self::Pattern(_) => Ok(()),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{}", (number * 100.0).round() / 100.0),
            Self::Text(text) => f.write_str(&text),
            Self::Time(time) => write!(f, "{}", time.strftime("%Y-%m-%d %H:%M UTC")),
            Self::Line(line) => f.write_str(&line.line.text),
            Self::Object(object) => write!(f, "{}", object.reference()),
            Self::Reference(reference) => write!(f, "{reference}"),
            list if list.is_list() => {
                write!(f, "{}", list.items().iter().filter(|item| item.exists()).join(", "))
            }
            Self::Node(_, node) if node.shape() != Shape::Map => f.write_str(&node.text()),
            map => {
                let keys = map.items();
                write!(
                    f,
                    "{}",
                    keys.iter()
                        .map(|key| format!("{key}={}", map.field(&key.to_string())))
                        .join(", ")
                )
            }
        }
    }
}
