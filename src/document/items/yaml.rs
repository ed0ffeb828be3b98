//! Splitting YAML, by indentation alone: no scalar's content reaches the column of its key.

use memchr::memchr_iter;

use super::Splitter;
use crate::document::window::Stop;
use crate::document::{Node, ParseError};

/// A document's text, less the items that were streamed out of it.
#[derive(Default)]
struct Envelope {
    text: Vec<u8>,
    has_content: bool,
    has_api_version: bool,
    /// Whether `kind` names a list, once it has been seen.
    is_list_kind: Option<bool>,
    /// Whether a dash in the first column would begin an item.
    in_items: bool,
    was_streamed: bool,
    streamed_lines: u32,
}

impl Splitter<'_> {
    /// Reads up to and including the next separator.
    pub(super) fn yaml_document(&mut self) -> Result<(), Stop> {
        let first_line = self.window.line();
        let mut envelope = Envelope::default();
        while !self.window.peek(1)?.is_empty() {
            let line_len = self.window.next_line(0)?;
            let line = self.window.bytes()[..line_len].trim_ascii_end();
            if let Some(len) = separator(line) {
                self.window.take(if len == line.len() { line_len } else { len });
                break;
            }
            if is_item(&self.window.bytes()[..line_len])
                && (envelope.in_items || !envelope.has_content)
            {
                self.yaml_items(0, &mut envelope)?;
                continue;
            }
            // Output of several commands appended to one file has no separators.
            if line.starts_with(b"apiVersion:")
                && std::mem::replace(&mut envelope.has_api_version, true)
            {
                break;
            }
            if let Some(kind) = line.strip_prefix(b"kind:") {
                envelope.is_list_kind = Some(memchr::memmem::find(kind, b"List").is_some());
            }
            let is_remark = matches!(line.trim_ascii_start().first(), None | Some(b'#' | b'%'));
            let opens_items = line == b"items:" && envelope.is_list_kind != Some(false);
            envelope.in_items = opens_items || (envelope.in_items && !line.ends_with(b":"));
            envelope.has_content |= !is_remark;
            if envelope.text.is_empty() {
                // Most files are one small object, and are in the window whole.
                envelope.text.reserve_exact(self.window.bytes().len());
            }
            let len =
                if opens_items || is_remark { line_len } else { self.window.yaml_block(0)? };
            self.managed_fields.copy(self.window.take(len), 0, &mut envelope.text);
            if envelope.text.len() > self.limits.max_size() {
                return Err(Stop::TooLarge);
            }
            if opens_items && let Some((indent @ 1.., b'-')) = self.window.token(0)? {
                self.yaml_items(indent, &mut envelope)?;
            }
        }
        self.finish_yaml(first_line, envelope);
        Ok(())
    }

    fn finish_yaml(&mut self, first_line: u32, envelope: Envelope) {
        if !envelope.has_content {
            return;
        }
        if !envelope.was_streamed {
            return self.whole(first_line, envelope.text);
        }
        match self.try_parse(first_line, envelope.text) {
            Ok(document) => self.note_list(document.root()),
            Err(error) => {
                self.fail(ParseError {
                    line: error.line.saturating_add(envelope.streamed_lines),
                    ..error
                });
                if envelope.is_list_kind.is_none() {
                    self.note_list(Node::MISSING);
                }
            }
        }
    }

    /// Streams the items whose dashes are in column `indent`.
    fn yaml_items(&mut self, indent: usize, envelope: &mut Envelope) -> Result<(), Stop> {
        let first_line = self.window.line();
        // Items that may share anchors, kept to be parsed together, and the first one's line.
        let mut linked: Option<(u32, Vec<u8>)> = None;
        while self
            .window
            .peek(indent + 2)?
            .split_at_checked(indent)
            .is_some_and(|(margin, rest)| margin.iter().all(|&byte| byte == b' ') && is_item(rest))
        {
            self.listing.is_list = true;
            envelope.was_streamed = true;
            let (line, len) = (self.window.line(), self.window.yaml_block(indent)?);
            let mut text = Vec::new();
            self.managed_fields.copy(self.window.take(len), indent + 2, &mut text);
            // `oc` writes `kind` after the items, so this one has lost an unknown part.
            if envelope.has_api_version
                && envelope.is_list_kind.is_none()
                && self.window.peek(1)?.is_empty()
            {
                break;
            }
            if let Some((_, together)) = &mut linked {
                together.append(&mut text);
                if together.len() > self.limits.max_size() {
                    return Err(Stop::TooLarge);
                }
                continue;
            }
            let original = has_anchor(&text).then(|| text.clone());
            text[indent] = b' ';
            match (self.parse(line, text), original) {
                (Some(item), Some(original)) if item.is_decoded() => {
                    linked = Some((line, original))
                }
                (item, _) => self.emit(item),
            }
        }
        if let Some((line, together)) = linked {
            self.whole(line, together);
        }
        envelope.streamed_lines += self.window.line() - first_line;
        Ok(())
    }
}

fn is_item(line: &[u8]) -> bool {
    matches!(line, [b'-'] | [b'-', b' ' | b'\t' | b'\n' | b'\r', ..])
}

/// The length of the document separator that `line` starts with. Some tools write longer ones.
fn separator(line: &[u8]) -> Option<usize> {
    let dashes = line.iter().take_while(|&&byte| byte == b'-').count();
    if line == b"..." || (dashes >= 3 && dashes == line.len()) {
        return Some(line.len());
    }
    line.starts_with(b"--- ").then_some(4)
}

/// Whether some value looks as if it had an anchor.
pub(super) fn has_anchor(text: &[u8]) -> bool {
    memchr_iter(b'&', text).any(|at| text[..at].ends_with(b": ") || text[..at].ends_with(b"- "))
}
