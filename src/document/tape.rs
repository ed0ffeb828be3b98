//! The tape: a document's nodes in the order of the text, twelve bytes each.

use std::ops::Range;

/// How a value is written, and so how to decode it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Form {
    Map,
    List,
    /// Unquoted on one line: its spelling decides its type.
    Plain,
    /// A string that needs no decoding.
    Verbatim,
    /// An unquoted string over several lines.
    Folded,
    SingleQuoted,
    /// Also a JSON string with escapes.
    DoubleQuoted,
    /// A `|` block, header included.
    Literal,
}

/// A key's length, and two flags.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Key(u16);

impl Key {
    const ESCAPED: u16 = 1 << 15;
    const ABSENT: u16 = 1 << 14;
    pub(super) const MAX_LEN: usize = Self::ABSENT as usize - 1;
    pub(super) const NONE: Key = Key(Self::ABSENT);

    pub(super) fn new(len: usize, escaped: bool) -> Option<Key> {
        (len <= Self::MAX_LEN).then_some(Key(len as u16 | if escaped { Self::ESCAPED } else { 0 }))
    }

    pub(super) fn len(self) -> usize {
        usize::from(self.0) & Self::MAX_LEN
    }

    pub(super) fn is_escaped(self) -> bool {
        self.0 & Self::ESCAPED != 0
    }

    pub(super) fn is_absent(self) -> bool {
        self.0 & Self::ABSENT != 0
    }
}

/// Where a node begins: all that is known of it before its value is read.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub start: usize,
    pub key: Key,
}

impl Head {
    pub(super) fn keyless(start: usize) -> Head {
        Head { start, key: Key::NONE }
    }

    #[inline]
    fn slot(self, form: Form, gap: usize, extent: usize) -> Option<Slot> {
        Some(Slot {
            start: self.start as u32,
            extent: extent as u32,
            key: self.key,
            gap: gap.try_into().ok()?,
            form,
        })
    }

    /// `None` if the value lies too far from its key for a slot to say.
    #[inline]
    pub(super) fn scalar(self, form: Form, value: Range<usize>) -> Option<Slot> {
        self.slot(form, value.start - self.start - self.key.len(), value.len())
    }

    /// A `|` block that ends at `end`, its lines indented by `indent`.
    pub(super) fn literal(self, indent: usize, end: usize) -> Option<Slot> {
        self.slot(Form::Literal, indent, end - self.start - self.key.len())
    }

    /// A map or list, empty until it is [closed](close).
    pub(super) fn collection(self, form: Form) -> Slot {
        Slot { start: self.start as u32, extent: 0, key: self.key, gap: 0, form }
    }
}

/// A value together with its key. A collection's descendants follow it directly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    /// The offset of the key, or else of the dash or the value.
    pub start: u32,
    /// A scalar's length in bytes, or a collection's count of descendants.
    extent: u32,
    pub key: Key,
    /// Bytes between key and value. A literal has none, and keeps its indent here.
    gap: u8,
    pub form: Form,
}

const _: () = assert!(size_of::<Slot>() == 12);

impl Slot {
    pub(super) const NULL: Slot =
        Slot { start: 0, extent: 0, key: Key::NONE, gap: 0, form: Form::Plain };

    pub(super) fn is_collection(&self) -> bool {
        matches!(self.form, Form::Map | Form::List)
    }

    /// How many slots on the next sibling is.
    pub(super) fn width(&self) -> usize {
        1 + if self.is_collection() { self.extent as usize } else { 0 }
    }

    pub(super) fn key_range(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.key.len()
    }

    /// Empty for a collection.
    pub(super) fn value_range(&self) -> Range<usize> {
        let (gap, len) = match self.form {
            Form::Map | Form::List => (0, 0),
            Form::Literal => (0, self.extent),
            _ => (self.gap, self.extent),
        };
        let start = self.key_range().end + usize::from(gap);
        start..start + len as usize
    }

    pub(super) fn literal_indent(&self) -> usize {
        self.gap.into()
    }

    pub(super) fn end(&self) -> usize {
        self.value_range().end
    }

    pub(super) fn moved_back(&self, by: u32) -> Slot {
        Slot { start: self.start - by, ..*self }
    }

    pub(super) fn hide_key(&mut self) {
        self.key.0 |= Key::ABSENT;
    }
}

/// Makes every slot after `index` a descendant of the collection there.
pub(super) fn close(slots: &mut [Slot], index: usize) {
    slots[index].extent = (slots.len() - index - 1) as u32;
}
