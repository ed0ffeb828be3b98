//! What an expression evaluates to. Values borrow from the cluster, so each knows where it came from.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::rc::Rc;

use jiff::Timestamp;

use super::Line;
use crate::cluster::{Event, Object, ObjectRef};
use crate::document::{Node, Shape};
use crate::logs::PatternId;
use crate::rules::Mistake;

#[derive(Clone, Default)]
pub(crate) enum Value<'a> {
    /// An absent or null field. It can be indexed further, equals only `null` and iterates as empty.
    #[default]
    Missing,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Cow<'a, str>),
    Time(Timestamp),
    List(Rc<[Value<'a>]>),
    Map(Rc<[(Cow<'a, str>, Value<'a>)]>),
    /// A field of an object, which can be cited.
    Node(&'a Object, Node<'a>),
    Object(&'a Object),
    /// An object that a message names, though the bundle does not hold it.
    Reference(Rc<ObjectRef>),
    Pattern(PatternId),
    Line(Line<'a>),
}

impl<'a> Value<'a> {
    pub(crate) fn node(object: &'a Object, node: Node<'a>) -> Self {
        if node.exists() { Self::Node(object, node) } else { Self::Missing }
    }

    pub(crate) fn map(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub(crate) fn exists(&self) -> bool {
        !matches!(self, Self::Missing)
    }

    pub(crate) fn field(&self, name: &str) -> Self {
        match self {
            Self::Node(object, node) => Self::node(object, node.get(name)),
            Self::Object(object) => match (object.root().get(name), name) {
                (node, _) if node.exists() => Self::Node(object, node),
                // Items of some lists carry no type of their own.
                (_, "kind") => object.kind().into(),
                (_, "apiVersion") => object.api_version().into(),
                _ => Self::Missing,
            },
            Self::Map(entries) => entries
                .iter()
                .find(|(key, _)| key == name)
                .map(|(_, v)| v.clone())
                .unwrap_or_default(),
            Self::Reference(reference) if name == "kind" => reference.kind.clone().into(),
            Self::Line(line) => line.field(name),
            _ => Self::Missing,
        }
    }

    /// The items of a list, or the keys of a map.
    pub(crate) fn items(&self) -> Rc<[Self]> {
        match self {
            Self::List(items) => items.clone(),
            Self::Map(entries) => entries.iter().map(|(key, _)| Self::Text(key.clone())).collect(),
            Self::Node(_, node) if node.shape() == Shape::Map => {
                node.entries().map(|(key, _)| Self::Text(key)).collect()
            }
            Self::Node(object, node) => node.items().map(|item| Self::node(object, item)).collect(),
            _ => Rc::default(),
        }
    }

    /// The same, where a single value would be the rule's mistake, as in `get(…).exists(…)`. A field of the
    /// cluster that has another shape than usual still counts as empty: any custom resource may have one.
    pub(crate) fn checked_items(&self) -> Result<Rc<[Self]>, Mistake> {
        match self {
            Self::Missing | Self::List(_) | Self::Map(_) | Self::Node(..) => Ok(self.items()),
            _ => Err(self.is_not("a list or a map")),
        }
    }

    pub(crate) fn is_not(&self, expected: &'static str) -> Mistake {
        Mistake::Type { expected, found: self.type_name() }
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
            || matches!(self, Self::Node(_, node) if node.shape() == Shape::List)
    }

    pub(crate) fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
            || matches!(self, Self::Node(_, node) if node.shape() == Shape::Map)
    }

    /// The leaves of nested lists, without the missing ones. Anything else stands for itself.
    pub(crate) fn flattened(&self) -> Vec<Self> {
        match self {
            Self::Missing => Vec::new(),
            Self::List(items) => items.iter().flat_map(Self::flattened).collect(),
            other => vec![other.clone()],
        }
    }

    /// A scalar field as a plain value; anything else unchanged.
    pub(crate) fn plain(&self) -> Self {
        let Self::Node(_, node) = self else { return self.clone() };
        match node.shape() {
            Shape::Bool => node.as_bool().into(),
            Shape::Int => node.as_i64().map_or_else(|| node.as_f64().into(), Self::Int),
            Shape::Float => node.as_f64().into(),
            Shape::String => Self::Text(node.text()),
            _ => self.clone(),
        }
    }

    /// The field that holds the words of a condition, an event or an alert.
    pub(crate) fn words(&self) -> Self {
        let first = |fields: &[&str], from: Self| {
            fields.iter().map(|field| from.field(field)).find(Self::has_text)
        };
        let words = match self {
            Self::Node(_, node) if node.get("type").exists() && node.get("status").exists() => {
                first(&["message", "reason", "status"], self.clone())
            }
            Self::Object(object) if Event::of(object).is_some() => {
                first(&["message", "note", "reason"], self.clone())
            }
            Self::Object(object) if object.kind() == "Alert" && object.is_record() => {
                first(&["description", "message", "summary"], self.field("annotations"))
                    .or_else(|| first(&["alertname"], self.field("labels")))
            }
            _ => None,
        };
        words.unwrap_or_else(|| self.clone())
    }

    fn has_text(&self) -> bool {
        matches!(self, Self::Node(_, node) if !node.text().is_empty())
    }

    /// What text functions read: a scalar, a log line, or the words of a condition, event or alert.
    pub(crate) fn text(&self) -> Option<Cow<'a, str>> {
        match self.words() {
            Self::Text(text) => Some(text),
            Self::Line(line) => Some(line.line.text.as_str().into()),
            Self::Node(_, node) if !matches!(node.shape(), Shape::List | Shape::Map) => {
                Some(node.text())
            }
            scalar @ (Self::Bool(_) | Self::Int(_) | Self::Float(_) | Self::Time(_)) => {
                Some(scalar.to_string().into())
            }
            _ => None,
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match self.plain() {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// When it happened: a condition's last change, an event's last occurrence, an alert's start, an object's creation.
    pub(crate) fn time(&self) -> Option<Timestamp> {
        match self {
            Self::Time(time) => Some(*time),
            Self::Text(text) => text.parse().ok(),
            Self::Line(line) => line.line.time.or(line.log.last_time),
            Self::Node(_, node) => {
                node.as_time().or_else(|| node.get("lastTransitionTime").as_time())
            }
            Self::Object(object) => match Event::of(object) {
                Some(event) => event.last_seen(),
                None if object.is_record() => {
                    object.get("activeAt").as_time().or(object.get("startsAt").as_time())
                }
                None => object.get("metadata.creationTimestamp").as_time(),
            },
            _ => None,
        }
    }

    pub(crate) fn object(&self) -> Option<&'a Object> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub(crate) fn reference(&self) -> Option<ObjectRef> {
        match self {
            Self::Object(object) => Some(object.reference()),
            Self::Reference(reference) => Some((**reference).clone()),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> Option<Cow<'a, str>> {
        match self {
            Self::Object(object) => Some(object.name().into()),
            _ => Some(self.reference()?.name.into()),
        }
    }

    /// `None` for an object that is in no namespace, too.
    pub(crate) fn namespace(&self) -> Option<Cow<'a, str>> {
        match self {
            Self::Object(object) => {
                Some(object.namespace().into()).filter(|_| !object.namespace().is_empty())
            }
            _ => Some(self.reference()?.namespace?.into()),
        }
    }

    pub(crate) fn equals(&self, other: &Self) -> bool {
        match (self.plain(), other.plain()) {
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => std::ptr::eq(a, b),
            (Self::Reference(a), Self::Reference(b)) => a == b,
            (Self::Line(a), Self::Line(b)) => std::ptr::eq(a.line, b.line),
            (a, b) if a.is_list() && b.is_list() => {
                let (a, b) = (a.items(), b.items());
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.equals(b))
            }
            (a, b) if a.is_map() && b.is_map() => {
                let keys = a.items();
                keys.len() == b.items().len()
                    && keys
                        .iter()
                        .filter_map(Self::text)
                        .all(|key| a.field(&key).equals(&b.field(&key)))
            }
            (a, b) => a.compare(&b) == Some(Ordering::Equal),
        }
    }

    pub(crate) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self.plain(), other.plain()) {
            (Self::Int(a), Self::Int(b)) => Some(a.cmp(&b)),
            (Self::Text(a), Self::Text(b)) => Some(a.cmp(&b)),
            (Self::Bool(a), Self::Bool(b)) => Some(a.cmp(&b)),
            (Self::Time(time), other) => Some(time.cmp(&other.time()?)),
            (other, Self::Time(time)) => Some(other.time()?.cmp(&time)),
            (a, b) => a.number()?.partial_cmp(&b.number()?),
        }
    }

    pub(crate) fn type_name(&self) -> &'static str {
        match self.plain() {
            Self::Missing => "null",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Float(_) => "double",
            Self::Text(_) => "string",
            Self::Time(_) => "timestamp",
            Self::Object(_) | Self::Reference(_) => "object",
            Self::Pattern(_) => "pattern",
            Self::Line(_) => "line",
            other if other.is_list() => "list",
            _ => "map",
        }
    }
}

macro_rules! conversions {
    ($($from:ty => $make:expr,)*) => {
        $(impl<'a> From<$from> for Value<'a> {
            fn from(value: $from) -> Self {
                $make(value)
            }
        })*
    };
}

conversions! {
    bool => Value::Bool,
    i64 => Value::Int,
    usize => |count| Value::Int(count as i64),
    f64 => Value::Float,
    Timestamp => Value::Time,
    Cow<'a, str> => Value::Text,
    &'a str => |text| Value::Text(Cow::Borrowed(text)),
    String => |text| Value::Text(Cow::Owned(text)),
    &'a Object => Value::Object,
    Event<'a> => |event: Event<'a>| Value::Object(event.0),
    Line<'a> => Value::Line,
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}

impl<'a, T: Into<Value<'a>>> FromIterator<T> for Value<'a> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
