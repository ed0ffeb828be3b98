mod items;
mod nodes;
mod properties;
mod real;

use std::io::BufReader;

use serde_json::Value;

use super::{Document, DocumentLimits, Listing, ManagedFields, agreement, read_items};

fn parse(text: &str) -> Document {
    Document::parse("file".into(), text).unwrap()
}

fn json(text: &str) -> Value {
    parse(text).root().to_json()
}

/// Reads `bytes` in pieces of `piece` bytes.
fn read_in_pieces(bytes: &[u8], piece: usize, limits: &DocumentLimits) -> (Vec<Document>, Listing) {
    let mut items = Vec::new();
    let mut reader = BufReader::with_capacity(piece, bytes);
    let listing =
        read_items(&"file".into(), &mut reader, limits, ManagedFields::Whole, &mut |item| {
            items.push(item)
        })
        .unwrap();
    (items, listing)
}

/// Reads `text`, and checks that the size of the reader's buffer makes no difference.
fn read(text: impl AsRef<[u8]>) -> (Vec<Document>, Listing) {
    let [whole, trickled] =
        [1 << 20, 1].map(|piece| read_in_pieces(text.as_ref(), piece, &DocumentLimits::default()));
    assert_eq!(format!("{whole:?}"), format!("{trickled:?}"));
    whole
}
