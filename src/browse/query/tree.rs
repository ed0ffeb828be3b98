//! What a path can walk: a document's nodes, or a JSON value put together for output.

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{PrettyFormatter, Serializer};

use crate::document::{Node, Shape};

pub(crate) trait Tree: Copy {
    fn field(self, key: &str) -> Option<Self>;
    /// A list's items or a map's values.
    fn children(self) -> Vec<Self>;
    fn value(self) -> Value;

    /// A string as it is, anything else as JSON.
    fn printed(self) -> String {
        match self.value() {
            Value::String(text) => text,
            other => go_json(other, false),
        }
    }
}

impl Tree for Node<'_> {
    fn field(self, key: &str) -> Option<Self> {
        Some(self.get(key)).filter(|node| node.shape() != Shape::Missing)
    }

    fn children(self) -> Vec<Self> {
        self.items().chain(self.entries().map(|(_, value)| value)).collect()
    }

    fn value(self) -> Value {
        self.to_json()
    }
}

impl Tree for &Value {
    fn field(self, key: &str) -> Option<Self> {
        self.get(key)
    }

    fn children(self) -> Vec<Self> {
        match self {
            Value::Array(items) => items.iter().collect(),
            Value::Object(map) => map.values().collect(),
            _ => Vec::new(),
        }
    }

    fn value(self) -> Value {
        self.clone()
    }
}

/// JSON as kubectl prints it: keys sorted, HTML's characters escaped, and if `pretty`, indented by four.
pub(crate) fn go_json(mut value: Value, pretty: bool) -> String {
    value.sort_all_objects();
    let mut indented = Vec::new();
    let formatter = PrettyFormatter::with_indent(b"    ");
    let text = if pretty
        && value.serialize(&mut Serializer::with_formatter(&mut indented, formatter)).is_ok()
    {
        String::from_utf8_lossy(&indented).into_owned()
    } else {
        value.to_string()
    };
    text.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026")
}
