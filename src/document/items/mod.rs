//! A file as a stream of items.
//!
//! [`read_items`] drives a `Splitter`, which cuts each item's text out of the stream and parses
//! it alone. So a list of any length needs memory for one item, and damage costs one item.
//! What was learnt about the file as a whole comes back as a [`Listing`].

mod json;
mod managed_fields;
mod yaml;

use std::cell::Cell;
use std::io::{self, BufRead};
use std::sync::Arc;

pub(crate) use managed_fields::ManagedFields;

use super::tape::Slot;
use super::window::{Stop, Window};
use super::{Document, DocumentLimits, Node, ParseError, Shape};

thread_local! {
    /// A tape that has already grown.
    static SCRATCH: Cell<Vec<Slot>> = const { Cell::new(Vec::new()) };
}

/// What a file was, apart from its items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub list_kind: Option<String>,
    pub list_api_version: Option<String>,
    pub is_list: bool,
    /// Every list that named its kind, in order. The two fields above tell of the last.
    pub lists: Vec<ListEnd>,
    /// The file ends early: in mid-value, or with `items` but no `kind`.
    pub cut: bool,
    /// The first thing that could not be read.
    pub error: Option<ParseError>,
}

/// One of the lists in a file, whose items may have no kind of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListEnd {
    /// How many documents the file had given when this list ended.
    pub items: usize,
    pub kind: String,
    pub api_version: String,
}

/// Hands `each` every item of a top-level `items` list or bare array, and every document that
/// is not such a list. Documents are parted by lines of dashes, or simply follow one another.
///
/// Items before and after a broken one are kept. One that the end of the file cut short is not.
pub(crate) fn read_items(
    file: &Arc<str>,
    reader: &mut dyn BufRead,
    limits: &DocumentLimits,
    managed_fields: ManagedFields,
    each: &mut dyn FnMut(Document),
) -> io::Result<Listing> {
    let window = Window::new(reader, limits.max_size());
    let mut splitter = Splitter {
        file,
        limits,
        managed_fields,
        window,
        each,
        scratch: SCRATCH.take(),
        emitted: 0,
        listing: Listing::default(),
    };
    match splitter.documents() {
        Ok(()) => {}
        Err(Stop::Io(error)) => return Err(error),
        Err(Stop::TooLarge) => {
            splitter.listing.error = Some(limits.too_large(splitter.window.line()))
        }
    }
    splitter.scratch.clear();
    splitter.scratch.shrink_to(1 << 16);
    SCRATCH.set(splitter.scratch);
    Ok(splitter.listing)
}

struct Splitter<'a> {
    file: &'a Arc<str>,
    limits: &'a DocumentLimits,
    managed_fields: ManagedFields,
    window: Window<'a>,
    each: &'a mut dyn FnMut(Document),
    scratch: Vec<Slot>,
    emitted: usize,
    listing: Listing,
}

impl Splitter<'_> {
    fn documents(&mut self) -> Result<(), Stop> {
        while let Some((at, first)) = self.window.token(0)? {
            let is_json = match first {
                b'{' => true,
                b'[' => matches!(
                    self.window.token(at + 1)?,
                    None | Some((_, b'{' | b'[' | b'"' | b']'))
                ),
                _ => false,
            };
            if is_json {
                self.window.take(at);
                self.json_document()?;
            } else {
                self.yaml_document()?;
            }
        }
        Ok(())
    }

    fn try_parse(&mut self, line: u32, bytes: Vec<u8>) -> Result<Document, ParseError> {
        let text = crate::text::from_bytes(bytes);
        Document::parse_within(self.file.clone(), line, text, self.limits, &mut self.scratch)
    }

    fn parse(&mut self, line: u32, bytes: Vec<u8>) -> Option<Document> {
        self.try_parse(line, bytes).map_err(|error| self.fail(error)).ok()
    }

    fn fail(&mut self, error: ParseError) {
        self.listing.error.get_or_insert(error);
    }

    fn emit(&mut self, document: Option<Document>) {
        if let Some(document) = document.filter(|document| document.root().exists()) {
            self.emitted += 1;
            (self.each)(document);
        }
    }

    /// Takes a document that was not streamed, though it may still turn out to be a list.
    fn whole(&mut self, line: u32, bytes: Vec<u8>) {
        let Some(document) = self.parse(line, bytes) else { return };
        let (root, kind) = (document.root(), document.root().get("kind"));
        let has_items = matches!(root.get("items").shape(), Shape::List | Shape::Null);
        if root.shape() == Shape::List {
            self.listing.is_list = true;
            self.emit_items(root);
        } else if has_items && (!kind.exists() || kind.text().ends_with("List")) {
            self.emit_items(root.get("items"));
            self.note_list(root);
        } else {
            self.emit(Some(document));
        }
    }

    fn emit_items(&mut self, list: Node<'_>) {
        for item in list.items() {
            self.emit(Some(item.detach()));
        }
    }

    /// Notes what the fields around `items` say.
    fn note_list(&mut self, envelope: Node<'_>) {
        let field =
            |key| Some(envelope.get(key).text().into_owned()).filter(|text| !text.is_empty());
        self.listing.is_list = true;
        self.listing.cut |= field("kind").is_none();
        self.listing.list_kind = field("kind");
        self.listing.list_api_version = field("apiVersion");
        let api_version = field("apiVersion").unwrap_or_default();
        self.listing.lists.extend(field("kind").map(|kind| ListEnd {
            items: self.emitted,
            kind,
            api_version,
        }));
    }
}
