//! Any YAML, through saphyr-parser. Keys and scalars arrive decoded, so the tape points into a
//! buffer of them instead of the source.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::tape::{Form, Head, Key, Slot, close};
use super::{Cause, Document, DocumentLimits, Lines, ParseError};

/// An aliased scalar counts as one node for each so many bytes.
const BYTES_PER_NODE: usize = 64;

pub(super) fn parse(
    file: Arc<str>,
    first_line: u32,
    source: &str,
    limits: &DocumentLimits,
) -> Result<Document, ParseError> {
    let in_file = |line: usize| first_line.saturating_add(line.saturating_sub(1) as u32);
    let mut builder = Builder { limits: *limits, ..Builder::default() };
    for event in Parser::new_from_str(source) {
        let (event, span) = event
            .map_err(|error| ParseError::syntax(in_file(error.marker().line()), error.info()))?;
        let line = in_file(span.start.line());
        builder.take(event, line).map_err(|cause| ParseError { line, cause })?;
    }
    if builder.slots.is_empty() {
        builder.slots.push(Slot::NULL);
        builder.lines.push(first_line);
    }
    let Builder { text, slots, lines, .. } = builder;
    Ok(Document {
        file,
        first_line,
        text: text.into(),
        slots: slots.into(),
        lines: Lines::Noted(lines.into()),
    })
}

#[derive(Default)]
struct Builder<'a> {
    limits: DocumentLimits,
    text: String,
    slots: Vec<Slot>,
    lines: Vec<u32>,
    open: Vec<Open>,
    /// A key that waits for its value, and its line.
    key: Option<(Cow<'a, str>, u32)>,
    anchors: HashMap<usize, Anchored<'a>>,
    alias_nodes: usize,
}

/// A collection whose end has not come yet.
struct Open {
    index: usize,
    anchor: usize,
    /// Levels of nesting from here down, so far.
    height: usize,
    /// The maps that `<<: *alias` brings in.
    merged: Vec<usize>,
}

#[derive(Clone)]
enum Anchored<'a> {
    Scalar(Cow<'a, str>, Form),
    Collection { index: usize, height: usize },
}

impl<'a> Builder<'a> {
    fn take(&mut self, event: Event<'a>, line: u32) -> Result<(), Cause> {
        match event {
            Event::DocumentStart(_) if !self.slots.is_empty() => {
                Err(Cause::Syntax("expected one document, found a second".into()))
            }
            Event::Scalar(value, style, anchor, tag) => {
                let is_string =
                    style != ScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str");
                let form = if is_string { Form::Verbatim } else { Form::Plain };
                if anchor != 0 {
                    self.anchors.insert(anchor, Anchored::Scalar(value.clone(), form));
                }
                self.scalar(value, form, line)
            }
            Event::SequenceStart(anchor, _) => self.start(Form::List, anchor, line),
            Event::MappingStart(anchor, _) => self.start(Form::Map, anchor, line),
            Event::SequenceEnd | Event::MappingEnd => self.end(),
            Event::Alias(anchor) => self.alias(anchor, line),
            _ => Ok(()),
        }
    }

    fn expects_key(&self) -> bool {
        self.key.is_none()
            && self.open.last().is_some_and(|open| self.slots[open.index].form == Form::Map)
    }

    /// Begins a node: writes its key and notes its line.
    fn head(&mut self, line: u32) -> Result<Head, Cause> {
        let start = self.text.len();
        let Some((key, line)) = self.key.take() else {
            self.lines.push(line);
            return Ok(Head::keyless(start));
        };
        self.lines.push(line);
        self.write(&key)?;
        let key = Key::new(key.len(), false)
            .ok_or_else(|| Cause::Syntax(format!("a key is longer than {} bytes", Key::MAX_LEN)))?;
        Ok(Head { start, key })
    }

    fn write(&mut self, text: &str) -> Result<(), Cause> {
        if self.text.len() + text.len() > self.limits.max_size() {
            return Err(Cause::TooLarge(self.limits.max_size()));
        }
        self.text.push_str(text);
        Ok(())
    }

    fn scalar(&mut self, value: Cow<'a, str>, form: Form, line: u32) -> Result<(), Cause> {
        if self.expects_key() {
            self.key = Some((value, line));
            return Ok(());
        }
        let head = self.head(line)?;
        let start = self.text.len();
        self.write(&value)?;
        self.slots.extend(head.scalar(form, start..self.text.len()));
        Ok(())
    }

    fn start(&mut self, form: Form, anchor: usize, line: u32) -> Result<(), Cause> {
        if self.expects_key() {
            return Err(Cause::Syntax("a key is a list or a map".into()));
        }
        self.make_room(1)?;
        let head = self.head(line)?;
        self.open.push(Open { index: self.slots.len(), anchor, height: 1, merged: Vec::new() });
        self.slots.push(head.collection(form));
        Ok(())
    }

    /// Checks that `height` more levels fit below the innermost open collection.
    fn make_room(&mut self, height: usize) -> Result<(), Cause> {
        if self.open.len() + height > self.limits.max_depth() {
            return Err(Cause::TooDeep(self.limits.max_depth()));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.height = parent.height.max(height + 1);
        }
        Ok(())
    }

    fn end(&mut self) -> Result<(), Cause> {
        let Some(Open { index, anchor, height, merged }) = self.open.pop() else { return Ok(()) };
        close(&mut self.slots, index);
        if !merged.is_empty() {
            self.merge(index, &merged);
        }
        if anchor != 0 {
            self.anchors.insert(anchor, Anchored::Collection { index, height });
        }
        self.make_room(height)
    }

    /// Adds to the map at `index` those entries of the `merged` maps whose keys it lacks.
    fn merge(&mut self, index: usize, merged: &[usize]) {
        let mut keys = HashSet::new();
        for &map in [index].iter().chain(merged) {
            let (mut entry, end) = (map + 1, map + self.slots[map].width());
            while entry < end {
                let slot = self.slots[entry];
                if keys.insert(&self.text[slot.key_range()]) && map != index {
                    self.slots.extend_from_within(entry..entry + slot.width());
                    self.lines.extend_from_within(entry..entry + slot.width());
                }
                entry += slot.width();
            }
        }
        close(&mut self.slots, index);
    }

    fn alias(&mut self, anchor: usize, line: u32) -> Result<(), Cause> {
        let (index, height) = match self
            .anchors
            .get(&anchor)
            .cloned()
            .ok_or_else(|| Cause::Syntax("an alias refers to its own ancestor".into()))?
        {
            Anchored::Scalar(value, form) => {
                self.charge(1 + value.len() / BYTES_PER_NODE)?;
                return self.scalar(value, form, line);
            }
            Anchored::Collection { index, height } => (index, height),
        };
        let (form, end) = (self.slots[index].form, index + self.slots[index].width());
        let size = |slot: &Slot| 1 + (slot.end() - slot.start as usize) / BYTES_PER_NODE;
        self.charge(self.slots[index..end].iter().map(size).sum())?;
        self.make_room(height)?;
        if form == Form::Map
            && let Some(parent) = self.open.last_mut()
            && self.key.take_if(|(key, _)| key == "<<").is_some()
        {
            parent.merged.push(index);
            return Ok(());
        }
        self.start(form, 0, line)?;
        self.slots.extend_from_within(index + 1..end);
        self.lines.extend_from_within(index + 1..end);
        self.end()
    }

    fn charge(&mut self, nodes: usize) -> Result<(), Cause> {
        self.alias_nodes += nodes;
        if self.alias_nodes > self.limits.alias_nodes {
            return Err(Cause::TooManyAliases(self.limits.alias_nodes));
        }
        Ok(())
    }
}
