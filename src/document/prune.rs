//! A copy of a tree that leaves parts of it out.

use super::tape::{Form, Head, Key, Slot, close};
use super::{Document, Lines, Node, Shape};

impl Node<'_> {
    /// As [`Self::detach`], but with only the map entries that `keep` passes. It is given the keys
    /// that lead to an entry, its own last; list positions are no part of that path.
    pub(crate) fn detach_where(self, keep: &dyn Fn(&[&str]) -> bool) -> Document {
        let Some(document) = self.document() else { return self.detach() };
        let mut copy = Pruned { keep, text: String::new(), slots: Vec::new(), lines: Vec::new() };
        copy.add(self, None, &[]);
        Document {
            file: document.file.clone(),
            first_line: self.line(),
            text: copy.text.into(),
            slots: copy.slots.into(),
            lines: Lines::Noted(copy.lines.into()),
        }
    }
}

struct Pruned<'a> {
    keep: &'a dyn Fn(&[&str]) -> bool,
    text: String,
    slots: Vec<Slot>,
    lines: Vec<u32>,
}

impl Pruned<'_> {
    fn add(&mut self, node: Node<'_>, key: Option<&str>, path: &[&str]) {
        let sized = key.and_then(|key| Key::new(key.len(), false));
        let (head, index) =
            (Head { start: self.text.len(), key: sized.unwrap_or(Key::NONE) }, self.slots.len());
        self.text.push_str(key.filter(|_| sized.is_some()).unwrap_or_default());
        self.lines.push(node.line());
        let form = match node.shape() {
            Shape::Map => Form::Map,
            Shape::List => Form::List,
            shape => {
                let start = self.text.len();
                self.text.push_str(&node.text());
                let form = if shape == Shape::String { Form::Verbatim } else { Form::Plain };
                return self.slots.extend(head.scalar(form, start..self.text.len()));
            }
        };
        self.slots.push(head.collection(form));
        for item in node.items() {
            self.add(item, None, path);
        }
        let mut inner = [path, &[""]].concat();
        let entries: Vec<_> = node.entries().collect();
        for (key, value) in &entries {
            inner[path.len()] = key;
            if (self.keep)(&inner) {
                self.add(*value, Some(key), &inner);
            }
        }
        close(&mut self.slots, index);
    }
}
