//! `managedFields` is up to half of an object's text, and a diagnosis needs little of it. What it does
//! not need is taken out before parsing, where the YAML is laid out as `oc` does it.

use memchr::memchr_iter;

use super::yaml::has_anchor;
use crate::document::search::skip_spaces;

/// How much of it to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ManagedFields {
    Whole,
    /// Each writer, and its fields down to such as `spec.containers`.
    Outline,
    Nothing,
}

impl ManagedFields {
    /// Appends an object, or some of its keys, which stand in column `indent`. A line that is taken
    /// out leaves an empty one, so that the others keep their numbers.
    pub(super) fn copy(self, text: &[u8], indent: usize, out: &mut Vec<u8>) {
        let known = out.len();
        if self == Self::Whole || self.copy_less(text, indent, out).is_none() {
            out.truncate(known);
            out.extend_from_slice(text);
        }
    }

    /// `None` where there is nothing to take out, or it is not laid out as expected.
    fn copy_less(self, text: &[u8], indent: usize, out: &mut Vec<u8>) -> Option<()> {
        let first = entry_in(text, indent)?;
        // Below `metadata` come `managedFields`, `fieldsV1`, `f:spec` and `f:containers`.
        let (key, deepest) = (indent + 2, (self == Self::Outline).then_some(indent + 8));
        out.reserve(text.len());
        out.extend_from_slice(&text[..first]);
        let mut start = first;
        for end in memchr_iter(b'\n', &text[first..]).map(|at| first + at + 1) {
            let column = skip_spaces(text, start) - start;
            if column < key {
                break;
            }
            if column == key && start > first && text[start + column].is_ascii_alphabetic() {
                out.extend_from_slice(&text[start..]);
                return (!has_anchor(&text[first..start])).then_some(());
            }
            match Some(column) <= deepest {
                true => out.extend_from_slice(&text[start..end]),
                false => out.push(b'\n'),
            }
            start = end;
        }
        None
    }
}

/// Where the line of `metadata.managedFields` starts.
fn entry_in(text: &[u8], indent: usize) -> Option<usize> {
    let starts = [0].into_iter().chain(memchr_iter(b'\n', text).map(|newline| newline + 1));
    let mut lines = starts.map(|start| {
        let content = skip_spaces(text, start);
        (start, content - start, &text[content..])
    });
    // The keys are in alphabetical order, so `spec` and `status` need no search.
    let (.., first) =
        lines.find(|&(_, column, rest)| column == indent && rest >= &b"metadata:"[..])?;
    first.starts_with(b"metadata:\n").then_some(())?;
    let key = indent + 2;
    let mut within = lines.take_while(|&(_, column, _)| column >= key);
    let (start, ..) =
        within.find(|&(_, column, rest)| column == key && rest.starts_with(b"managedFields:\n"))?;
    Some(start)
}
