//! The check that the fast scanner and the general parser agree. The fuzz target runs it too.

use crate::document::{Document, Node};

/// What YAML forbids within a scalar, and the fast scanner reads rather than lose the object:
/// a byte order mark, and the escaped surrogates of JSON.
const TOLERATED: [&str; 2] = ["byte order mark", "invalid Unicode character escape"];

/// Panics unless `text` gives the same tree and lines, or is refused, whichever parser reads it.
pub(crate) fn assert_parsers_agree(text: &str) {
    let as_it_comes = Document::parse("file".into(), text);
    // The fast scanner declines comments. This one moves everything a line down.
    let general = Document::parse("file".into(), &format!("#\n{text}"));
    match (as_it_comes, general) {
        (Ok(left), Ok(right)) if !left.root().exists() && !right.root().exists() => {}
        (Ok(left), Ok(right)) => assert_same(left.root(), right.root(), text),
        (Err(_), Err(_)) => {}
        (Ok(_), Err(error)) if TOLERATED.iter().any(|words| error.to_string().contains(words)) => {}
        (left, right) => panic!("{left:?} is not {right:?} for {text:?}"),
    }
}

fn assert_same(left: Node<'_>, right: Node<'_>, text: &str) {
    assert_eq!(
        (left.key(), left.shape(), left.text(), left.len(), left.line() + 1),
        (right.key(), right.shape(), right.text(), right.len(), right.line()),
        "for {text:?}"
    );
    let values = left.entries().zip(right.entries()).map(|((_, left), (_, right))| (left, right));
    for (left, right) in left.items().zip(right.items()).chain(values) {
        assert_same(left, right, text);
    }
}
