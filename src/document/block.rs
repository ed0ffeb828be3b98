//! The fast scanner for the YAML that `oc` writes: block collections, and scalars that start on
//! their key's line. It declines (`None`) anything else, valid or not: comments, anchors, tags,
//! tabs, flow collections with content, `>` blocks, `?` keys.

use super::decode::escape;
use super::search::{find, has_controls, skip_spaces};
use super::tape::{Form, Head, Key, Slot, close};

/// YAML allows 1,024 characters between the start of a key and its colon.
const LONGEST_KEY: usize = 1000;

pub(super) fn scan(text: &str, depth: usize, slots: &mut Vec<Slot>) -> Option<()> {
    let bytes = text.as_bytes();
    if has_controls(bytes) {
        return None;
    }
    slots.clear();
    let mut scanner = Scanner { bytes, at: 0, column: None, slots };
    scanner.start_line(if text.starts_with("---\n") { 4 } else { 0 });
    scanner.collection(Head::keyless(scanner.at), depth)?;
    scanner.column.is_none().then_some(())
}

struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    /// The column of the next key or dash. `None`, which is less than any, at the end.
    column: Option<usize>,
    slots: &'a mut Vec<Slot>,
}

impl Scanner<'_> {
    /// The end of the text reads as the end of a line.
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(b'\n')
    }

    fn is_blank(&self, at: usize) -> bool {
        matches!(self.byte(at), b' ' | b'\n')
    }

    fn at_dash(&self) -> bool {
        self.byte(self.at) == b'-' && self.byte(self.at + 1) == b' '
    }

    /// Moves to the first content at or after the line that begins at `line`.
    #[inline(always)]
    fn start_line(&mut self, mut line: usize) {
        loop {
            self.at = skip_spaces(self.bytes, line);
            match self.bytes.get(self.at) {
                Some(b'\n') => line = self.at + 1,
                Some(_) => break self.column = Some(self.at - line),
                None => break self.column = None,
            }
        }
    }

    fn end_line(&mut self, at: usize) -> Option<()> {
        (self.byte(at) == b'\n').then(|| self.start_line(at + 1))
    }

    fn collection(&mut self, head: Head, depth: usize) -> Option<()> {
        let (column, depth, index) = (self.column?, depth.checked_sub(1)?, self.slots.len());
        if self.at_dash() {
            self.slots.push(head.collection(Form::List));
            while self.column == Some(column) && self.at_dash() {
                self.item(column, depth)?;
            }
        } else {
            self.slots.push(head.collection(Form::Map));
            while self.column == Some(column) {
                self.entry(column, depth)?;
            }
        }
        close(self.slots, index);
        (self.column <= Some(column)).then_some(())
    }

    fn item(&mut self, column: usize, depth: usize) -> Option<()> {
        let head = Head::keyless(self.at);
        self.at += 2;
        if self.at_dash() || self.key().is_some() {
            self.column = Some(column + 2);
            self.collection(head, depth)
        } else {
            self.scalar(head, column, depth)
        }
    }

    #[inline(always)]
    fn entry(&mut self, column: usize, depth: usize) -> Option<()> {
        let (head, colon) = self.key()?;
        if column == 0
            && matches!(self.bytes[self.at..], [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..])
        {
            return None;
        }
        if self.byte(colon + 1) == b' ' {
            self.at = colon + 2;
            return self.scalar(head, column, depth);
        }
        self.start_line(colon + 2);
        if self.column > Some(column) || (self.column == Some(column) && self.at_dash()) {
            self.collection(head, depth)
        } else {
            self.push(head.scalar(Form::Plain, colon..colon))
        }
    }

    /// The key at the cursor, and the offset of its colon.
    #[inline(always)]
    fn key(&self) -> Option<(Head, usize)> {
        let (start, end, colon) = match self.byte(self.at) {
            quote @ (b'"' | b'\'') => {
                let end = find(self.bytes, self.at + 1, [quote, b'\\', b'\n']);
                (self.byte(end) == quote && self.is_blank(end + 2)).then_some((
                    self.at + 1,
                    end,
                    end + 1,
                ))?
            }
            _ => {
                let end = self.starts_plain().then(|| self.plain_end(self.at))?;
                (self.byte(end - 1) != b' ').then_some((self.at, end, end))?
            }
        };
        let key = Key::new(end - start, false)?;
        (self.byte(colon) == b':' && key.len() <= LONGEST_KEY)
            .then_some((Head { start, key }, colon))
    }

    #[inline(always)]
    fn starts_plain(&self) -> bool {
        match self.byte(self.at) {
            b'a'..=b'z' => true,
            b'-' | b'?' | b':' => !self.is_blank(self.at + 1),
            b' ' | b'\n' | b'#' | b',' | b'[' | b']' | b'{' | b'}' | b'&' | b'*' | b'!' | b'|'
            | b'>' | b'\'' | b'"' | b'%' | b'@' | b'`' => false,
            // A byte order mark may begin here.
            0xEF => false,
            _ => true,
        }
    }

    /// Where plain text stops: at a key's colon, a comment or the end of the line.
    #[inline(always)]
    fn plain_end(&self, mut at: usize) -> usize {
        loop {
            at = find(self.bytes, at, [b':', b'#', b'\n']);
            match self.byte(at) {
                b':' if !self.is_blank(at + 1) => at += 1,
                b'#' if !self.is_blank(at - 1) => at += 1,
                _ => return at,
            }
        }
    }

    fn push(&mut self, slot: Option<Slot>) -> Option<()> {
        self.slots.push(slot?);
        Some(())
    }

    /// Reads the value at the cursor, whose key or dash is in column `parent`.
    #[inline(always)]
    fn scalar(&mut self, head: Head, parent: usize, depth: usize) -> Option<()> {
        let empty = match (self.byte(self.at), self.byte(self.at + 1)) {
            (b'"', _) => return self.quoted(head, parent, b'"'),
            (b'\'', _) => return self.quoted(head, parent, b'\''),
            (b'|', _) => return self.literal(head, parent),
            (b'{', b'}') if depth > 0 => Form::Map,
            (b'[', b']') if depth > 0 => Form::List,
            _ => return self.plain(head, parent),
        };
        self.slots.push(head.collection(empty));
        self.end_line(self.at + 2)
    }

    #[inline(always)]
    fn plain(&mut self, head: Head, parent: usize) -> Option<()> {
        let start = self.starts_plain().then_some(self.at)?;
        let mut form = Form::Plain;
        loop {
            let end = self.plain_end(self.at);
            if self.byte(end - 1) == b' ' {
                return None;
            }
            self.end_line(end)?;
            if self.column <= Some(parent) {
                return self.push(head.scalar(form, start..end));
            }
            form = Form::Folded;
        }
    }

    fn quoted(&mut self, head: Head, parent: usize, quote: u8) -> Option<()> {
        let encoded = if quote == b'"' { Form::DoubleQuoted } else { Form::SingleQuoted };
        let start = self.at + 1;
        let (mut at, mut form) = (start, Form::Verbatim);
        loop {
            at = find(self.bytes, at, [quote, b'\\', b'\n']);
            match (*self.bytes.get(at)?, quote) {
                (b'\n', _) => {
                    self.start_line(at + 1);
                    at = (self.column > Some(parent)).then_some(self.at)?;
                }
                (b'\\', b'"') => at += 1 + escape(&self.bytes[at + 1..])?.1,
                (b'\\', _) => at += 1,
                (b'\'', _) if self.byte(at + 1) == b'\'' => at += 2,
                _ => break,
            }
            form = encoded;
        }
        self.push(head.scalar(form, start..at))?;
        self.end_line(at + 1)
    }

    fn literal(&mut self, head: Head, parent: usize) -> Option<()> {
        let is_indent_given = self.byte(self.at + 1) == b'2';
        let mut line = self.at + 1 + usize::from(is_indent_given);
        line += usize::from(matches!(self.byte(line), b'+' | b'-'));
        line += (self.bytes.get(line) == Some(&b'\n')).then_some(1)?;
        let indent = if is_indent_given {
            parent + 2
        } else {
            let content = skip_spaces(self.bytes, line);
            (content - line > parent && self.byte(content) != b'\n').then_some(content - line)?
        };
        let first_line = line;
        while line < self.bytes.len() {
            let content = skip_spaces(self.bytes, line);
            if content - line < indent && self.byte(content) != b'\n' {
                break;
            }
            line = content + memchr::memchr(b'\n', &self.bytes[content..])? + 1;
        }
        if line == first_line {
            return None;
        }
        self.start_line(line);
        self.push(head.literal(indent, line))
    }
}
