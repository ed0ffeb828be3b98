//! A cursor on a document's tape.

use std::borrow::Cow;

use super::plain::{self, Plain};
use super::search::is_same;
use super::tape::{Form, Key, Slot};
use super::{Document, decode};

/// What a node holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Shape {
    Missing,
    Null,
    Bool,
    Int,
    Float,
    String,
    List,
    Map,
}

/// A value in a document. A missing one can be indexed further, and iterates as empty.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    document: Option<&'a Document>,
    index: usize,
}

impl<'a> Node<'a> {
    pub(crate) const MISSING: Node<'static> = Node { document: None, index: 0 };

    pub(super) fn root_of(document: &'a Document) -> Self {
        Node { document: Some(document), index: 0 }
    }

    #[inline]
    fn slot(self) -> Option<(&'a Document, &'a Slot)> {
        self.document.map(|document| (document, &document.slots[self.index]))
    }

    /// The spelling of an unquoted scalar.
    #[inline]
    fn unquoted(self) -> Option<&'a str> {
        let (document, slot) = self.slot()?;
        (slot.form == Form::Plain).then(|| &document.text[slot.value_range()])
    }

    pub(super) fn plain(self) -> Option<Plain> {
        self.unquoted().map(plain::resolve)
    }

    #[inline]
    pub(crate) fn shape(self) -> Shape {
        match (self.slot().map(|(_, slot)| slot.form), self.plain()) {
            (None, _) => Shape::Missing,
            (Some(Form::Map), _) => Shape::Map,
            (Some(Form::List), _) => Shape::List,
            (_, Some(Plain::Null)) => Shape::Null,
            (_, Some(Plain::Bool(_))) => Shape::Bool,
            (_, Some(Plain::Int(_))) => Shape::Int,
            (_, Some(Plain::Float(_))) => Shape::Float,
            (_, Some(Plain::String) | None) => Shape::String,
        }
    }

    /// Null is one. This is quicker than [`Self::shape`], since it does not read the text.
    #[inline]
    pub(crate) fn is_scalar(self) -> bool {
        self.slot().is_some_and(|(_, slot)| !slot.is_collection())
    }

    /// Neither missing nor null.
    #[inline]
    pub(crate) fn exists(self) -> bool {
        self.document.is_some() && !self.unquoted().is_some_and(plain::is_null)
    }

    fn children(self, form: Form) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        let width =
            self.slot().filter(|(_, slot)| slot.form == form).map_or(0, |(_, slot)| slot.width());
        let (mut next, end) = (self.index + 1, self.index + width);
        std::iter::from_fn(move || {
            let document = self.document.filter(|_| next < end)?;
            let index = next;
            next += document.slots[index].width();
            Some(Node { index, ..self })
        })
    }

    /// The value under `key` in a map.
    pub(crate) fn get(self, key: &str) -> Node<'a> {
        let Some((document, map)) = self.slot().filter(|(_, slot)| slot.form == Form::Map) else {
            return Node::MISSING;
        };
        // Lengths are on the tape, so most keys are passed over without touching the text.
        let wanted = Key::new(key.len(), false);
        let slots = &document.slots[..self.index + map.width()];
        let mut index = self.index + 1;
        while let Some(slot) = slots.get(index) {
            let child = Node { index, ..self };
            if Some(slot.key) == wanted
                && is_same(&document.text.as_bytes()[slot.key_range()], key.as_bytes())
                || slot.key.is_escaped() && child.key().is_some_and(|decoded| decoded == key)
            {
                return child;
            }
            index += slot.width();
        }
        Node::MISSING
    }

    /// The value at a path of keys, such as `status.phase`.
    pub(crate) fn at(self, dotted: &str) -> Node<'a> {
        let (mut node, mut rest) = (self, dotted);
        // Paths are too short for `split` to pay.
        while let Some(dot) = rest.bytes().position(|byte| byte == b'.') {
            (node, rest) = (node.get(&rest[..dot]), &rest[dot + 1..]);
        }
        node.get(rest)
    }

    pub(crate) fn item(self, index: usize) -> Node<'a> {
        self.items().nth(index).unwrap_or(Node::MISSING)
    }

    /// The items of a list.
    pub(crate) fn items(self) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.children(Form::List)
    }

    /// The keys and values of a map, in the order of the text.
    pub(crate) fn entries(
        self,
    ) -> impl Iterator<Item = (Cow<'a, str>, Node<'a>)> + Clone + use<'a> {
        self.children(Form::Map).map(|value| (value.key().unwrap_or_default(), value))
    }

    /// Visits all below it in the order of the text, each with its key as written, and enters those
    /// collections for which `visit` returns true.
    #[inline]
    pub(crate) fn descend(self, visit: &mut impl FnMut(&'a str, Node<'a>) -> bool) {
        let Some((document, own)) = self.slot() else { return };
        let slots = &document.slots[..self.index + own.width()];
        let mut index = self.index + 1;
        while let Some(slot) = slots.get(index) {
            let enters = visit(&document.text[slot.key_range()], Node { index, ..self });
            index += if enters { 1 } else { slot.width() };
        }
    }

    /// How many items or entries there are; 0 for a scalar.
    pub(crate) fn len(self) -> usize {
        self.slot().map_or(0, |(_, slot)| self.children(slot.form).count())
    }

    /// Any scalar, decoded. Empty for a missing value, null or a collection.
    pub(crate) fn text(self) -> Cow<'a, str> {
        let Some((document, slot)) = self.slot() else { return "".into() };
        let written = &document.text[slot.value_range()];
        match slot.form {
            Form::Plain if plain::is_null(written) => "".into(),
            Form::Plain | Form::Verbatim | Form::Map | Form::List => written.into(),
            Form::Folded | Form::SingleQuoted | Form::DoubleQuoted => {
                decode::flow(written, slot.form).into()
            }
            Form::Literal => decode::literal(written, slot.literal_indent()).into(),
        }
    }

    /// A scalar with its escapes and indentation still in it, for a first look that decodes nothing.
    #[inline]
    pub(crate) fn written(self) -> &'a str {
        self.slot().map_or("", |(document, slot)| &document.text[slot.value_range()])
    }

    #[inline]
    pub(crate) fn is(self, text: &str) -> bool {
        self.text() == text
    }

    pub(crate) fn as_bool(self) -> Option<bool> {
        if let Plain::Bool(value) = self.plain()? { Some(value) } else { None }
    }

    /// An unquoted whole number: `"1"` is none.
    pub(crate) fn as_i64(self) -> Option<i64> {
        if let Plain::Int(value) = self.plain()? { value.try_into().ok() } else { None }
    }

    /// As [`Self::as_i64`], for etcd's ids, which use all 64 bits.
    pub(crate) fn as_u64(self) -> Option<u64> {
        if let Plain::Int(value) = self.plain()? { value.try_into().ok() } else { None }
    }

    /// Any unquoted number.
    pub(crate) fn as_f64(self) -> Option<f64> {
        match self.plain()? {
            Plain::Int(value) => Some(value as f64),
            Plain::Float(value) => Some(value),
            _ => None,
        }
    }

    /// An RFC 3339 time.
    pub(crate) fn as_time(self) -> Option<jiff::Timestamp> {
        // A failed parse allocates its error, and absent times are common.
        Some(self.text()).filter(|text| !text.is_empty())?.parse().ok()
    }

    /// The key that this value stands under. List items and roots have none.
    #[inline]
    pub(crate) fn key(self) -> Option<Cow<'a, str>> {
        let (document, slot) = self.slot().filter(|(_, slot)| !slot.key.is_absent())?;
        let written = &document.text[slot.key_range()];
        Some(if slot.key.is_escaped() {
            decode::flow(written, Form::DoubleQuoted).into()
        } else {
            written.into()
        })
    }

    /// The line of its key or dash in the file, from 1; 0 if it is missing.
    pub(crate) fn line(self) -> u32 {
        self.document.map_or(0, |document| document.line_of(self.index))
    }

    /// The map or list that holds it. The tape has no link upwards, so this searches.
    pub(crate) fn parent(self) -> Node<'a> {
        let holds =
            |document: &Document, index: usize| index + document.slots[index].width() > self.index;
        let index = self
            .document
            .and_then(|document| (0..self.index).rfind(|&index| holds(document, index)));
        index.map_or(Node::MISSING, |index| Node { index, ..self })
    }

    /// Its place in its document, for an index that cannot hold a reference.
    pub(crate) fn position(self) -> usize {
        self.index
    }

    /// The node of the same document at a [`Self::position`].
    pub(crate) fn at_position(self, index: usize) -> Node<'a> {
        Node { document: self.document.filter(|document| index < document.slots.len()), index }
    }

    pub(crate) fn document(self) -> Option<&'a Document> {
        self.document
    }

    /// A copy of this subtree as a document of its own, with file and lines kept.
    /// A missing value gives a null.
    pub(crate) fn detach(self) -> Document {
        match self.document {
            Some(document) => document.subtree(self.index),
            None => Document::scanned("".into(), 0, "".into(), [Slot::NULL].into()),
        }
    }
}
