//! The fast scanners against the general parser and serde_json, and the splitter against itself.

use std::io::BufReader;

use crate::document::{Document, DocumentLimits, ManagedFields, agreement, read_items, to_yaml};

pub fn check(bytes: &[u8]) {
    assert_eq!(split(bytes, 3), split(bytes, 1 << 16));

    let Ok(text) = str::from_utf8(bytes) else { return };
    // A byte order mark is taken off before a parser sees the text.
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_ascii_start().starts_with(['{', '[']) {
        // Going through its output leaves out duplicate keys and the spelling of numbers.
        if let Ok(value) = serde_json::from_str::<serde_json::Value>(text) {
            for text in [value.to_string(), to_yaml(&value)] {
                assert_eq!(Document::parse("file".into(), &text).unwrap().root().to_json(), value);
            }
        }
    } else {
        agreement::assert_parsers_agree(text);
    }
}

/// What the splitter makes of `bytes` when they arrive `piece` at a time.
fn split(bytes: &[u8], piece: usize) -> String {
    let (mut items, mut reader) = (Vec::new(), BufReader::with_capacity(piece, bytes));
    let limits = DocumentLimits { alias_nodes: 1000, ..DocumentLimits::default() };
    let listing =
        read_items(&"file".into(), &mut reader, &limits, ManagedFields::Whole, &mut |item| {
            items.push(item.root().detach())
        });
    format!("{listing:?} {items:?}")
}
