//! YAML or JSON text to a read-only tree in which every node knows its line.
//!
//! A [`Document`] owns its text and a flat tape of offsets into it; a [`Node`] is a cursor on
//! that tape, and decodes a scalar only when asked. [`read_items`] streams a file into one
//! document per list item. Three parsers fill the tape: `block` takes the YAML that `oc`
//! writes, `json` takes JSON, and whatever they decline goes to `general`, which alone decides
//! what is an error. [`to_yaml`] goes the other way.

#[cfg(any(test, feature = "fuzz"))]
pub(crate) mod agreement;
mod block;
mod decode;
mod emit;
mod general;
mod items;
mod json;
mod node;
mod plain;
mod prune;
mod search;
mod serialize;
mod tape;
#[cfg(test)]
mod tests;
mod window;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub(crate) use emit::to_yaml;
pub(crate) use items::{Listing, ManagedFields, read_items};
pub(crate) use node::{Node, Shape};
use tape::Slot;

/// Bounds on one document. Each item of a list is a document of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DocumentLimits {
    /// Bytes of text.
    pub size: u64,
    /// Levels of nesting. No more than [`Self::MAX_DEPTH`] are ever allowed.
    pub depth: usize,
    /// Nodes that aliases may add.
    pub alias_nodes: usize,
}

impl DocumentLimits {
    /// Code that walks a tree recurses, and this much fits any thread's stack.
    pub(crate) const MAX_DEPTH: usize = 500;
    /// Offsets on the tape are 32 bits wide.
    pub(crate) const MAX_SIZE: u64 = (1 << 31) - 1;

    fn max_depth(&self) -> usize {
        self.depth.min(Self::MAX_DEPTH)
    }

    fn max_size(&self) -> usize {
        self.size.min(Self::MAX_SIZE) as usize
    }

    fn too_large(&self, line: u32) -> ParseError {
        ParseError { line, cause: Cause::TooLarge(self.max_size()) }
    }
}

impl Default for DocumentLimits {
    fn default() -> Self {
        Self { size: 256 << 20, depth: 200, alias_nodes: 1_000_000 }
    }
}

/// Why a document could not be read, and where in its file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct ParseError {
    pub line: u32,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("{0}")]
    Syntax(String),
    #[error("a document is larger than the limit of {0} bytes")]
    TooLarge(usize),
    #[error("nested deeper than the limit of {0} levels")]
    TooDeep(usize),
    #[error("aliases expand past the limit of {0} nodes")]
    TooManyAliases(usize),
}

impl ParseError {
    fn syntax(line: u32, message: &str) -> Self {
        Self { line, cause: Cause::Syntax(message.to_owned()) }
    }
}

/// One YAML or JSON document, and its place in a file.
#[derive(Clone)]
pub(crate) struct Document {
    file: Arc<str>,
    first_line: u32,
    /// What the slots point into: the source, or the general parser's decoded keys and scalars.
    text: Box<str>,
    slots: Box<[Slot]>,
    lines: Lines,
}

/// How a slot's line is found.
#[derive(Clone)]
enum Lines {
    /// From the offsets of the text's newlines, collected when a line is first asked for.
    Counted(OnceLock<Box<[u32]>>),
    /// Decoded text has no layout left, so each slot's line was noted.
    Noted(Box<[u32]>),
}

impl Document {
    /// Parses one YAML or JSON document under the default limits. A list stays whole.
    pub(crate) fn parse(file: Arc<str>, text: &str) -> Result<Document, ParseError> {
        Self::parse_at(file, 1, text)
    }

    /// As [`Self::parse`], for text that starts on `first_line` of its file.
    pub(crate) fn parse_at(
        file: Arc<str>,
        first_line: u32,
        text: &str,
    ) -> Result<Document, ParseError> {
        Self::parse_within(
            file,
            first_line,
            text.to_owned(),
            &DocumentLimits::default(),
            &mut Vec::new(),
        )
    }

    /// `scratch` takes the growth of the tape, so that the document's own is exact in size.
    fn parse_within(
        file: Arc<str>,
        first_line: u32,
        mut text: String,
        limits: &DocumentLimits,
        scratch: &mut Vec<Slot>,
    ) -> Result<Document, ParseError> {
        if text.len() > limits.max_size() {
            return Err(limits.too_large(first_line));
        }
        let depth = limits.max_depth();
        let mut scan = |text: &str| {
            json::scan(text, depth, scratch).or_else(|| block::scan(text, depth, scratch))
        };
        let mut scanned = scan(&text);
        if scanned.is_none() && text.contains('\r') {
            text = text.replace("\r\n", "\n");
            scanned = scan(&text);
        }
        match scanned {
            Some(()) => {
                // An allocator that is asked to shrink a block may keep all of it.
                let text =
                    if text.capacity() > text.len() { text.as_str().into() } else { text.into() };
                Ok(Self::scanned(file, first_line, text, scratch.as_slice().into()))
            }
            None => general::parse(file, first_line, &text, limits),
        }
    }

    fn scanned(file: Arc<str>, first_line: u32, text: Box<str>, slots: Box<[Slot]>) -> Self {
        Self { file, first_line, text, slots, lines: Lines::Counted(OnceLock::new()) }
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node::root_of(self)
    }

    pub(crate) fn file(&self) -> &Arc<str> {
        &self.file
    }

    /// Text that holds every key and scalar, for a cheap first look. It is not always the
    /// source, and a scalar in it may be folded or escaped: to print a document, serialize it.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether it took the general parser to read this.
    fn is_decoded(&self) -> bool {
        matches!(self.lines, Lines::Noted(_))
    }

    fn line_of(&self, index: usize) -> u32 {
        match &self.lines {
            Lines::Noted(lines) => lines[index],
            Lines::Counted(newlines) => {
                let newlines = newlines.get_or_init(|| {
                    memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at as u32).collect()
                });
                let start = self.slots[index].start;
                self.first_line.saturating_add(newlines.partition_point(|&at| at < start) as u32)
            }
        }
    }

    /// A copy of the subtree at `index`, with only the text that it points into.
    fn subtree(&self, index: usize) -> Document {
        let range = index..index + self.slots[index].width();
        let slots = &self.slots[range.clone()];
        let from = slots.iter().map(|slot| slot.start).min().unwrap_or(0);
        let to = slots.iter().map(Slot::end).max().unwrap_or(0);
        let mut slots: Box<[Slot]> = slots.iter().map(|slot| slot.moved_back(from)).collect();
        slots[0].hide_key();
        Document {
            file: self.file.clone(),
            first_line: self.line_of(index),
            text: self.text[from as usize..to].into(),
            slots,
            lines: match &self.lines {
                Lines::Counted(_) => Lines::Counted(OnceLock::new()),
                Lines::Noted(lines) => Lines::Noted(lines[range].into()),
            },
        }
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {:?}", self.file, self.first_line, self.root())
    }
}
