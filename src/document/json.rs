//! The fast scanner for JSON. It declines (`None`) what is not JSON.

use super::decode::escape;
use super::search::{find, skip_spaces};
use super::tape::{Form, Head, Key, Slot, close};

pub(super) fn scan(text: &str, depth: usize, slots: &mut Vec<Slot>) -> Option<()> {
    slots.clear();
    let mut scanner = Scanner { bytes: text.as_bytes(), at: 0, slots };
    if !matches!(scanner.peek()?, b'{' | b'[') {
        return None;
    }
    scanner.value(Head::keyless(scanner.at), depth)?;
    scanner.peek().is_none().then_some(())
}

struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    slots: &'a mut Vec<Slot>,
}

impl Scanner<'_> {
    /// Moves to the next token, and gives its first byte.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.bytes.get(self.at)? {
                b' ' | b'\n' | b'\r' | b'\t' => self.at = skip_spaces(self.bytes, self.at + 1),
                byte => return Some(byte),
            }
        }
    }

    fn eat(&mut self, byte: u8) -> Option<()> {
        (self.peek()? == byte).then(|| self.at += 1)
    }

    fn value(&mut self, head: Head, depth: usize) -> Option<()> {
        let slot = match self.peek()? {
            b'{' => return self.collection(head.collection(Form::Map), b'}', depth),
            b'[' => return self.collection(head.collection(Form::List), b']', depth),
            b'"' => {
                let (start, escaped) = self.string()?;
                head.scalar(
                    if escaped { Form::DoubleQuoted } else { Form::Verbatim },
                    start..self.at - 1,
                )
            }
            _ => {
                let rest = &self.bytes[self.at..];
                let len = rest
                    .iter()
                    .take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte))
                    .count();
                if !matches!(
                    &rest[..len],
                    b"true" | b"false" | b"null" | [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]
                ) {
                    return None;
                }
                self.at += len;
                head.scalar(Form::Plain, self.at - len..self.at)
            }
        };
        self.slots.push(slot?);
        Some(())
    }

    fn collection(&mut self, slot: Slot, closer: u8, depth: usize) -> Option<()> {
        let (depth, index) = (depth.checked_sub(1)?, self.slots.len());
        self.slots.push(slot);
        self.at += 1;
        while self.eat(closer).is_none() {
            if self.slots.len() > index + 1 {
                self.eat(b',')?;
            }
            self.peek()?;
            let head = if slot.form == Form::Map { self.key()? } else { Head::keyless(self.at) };
            self.value(head, depth)?;
        }
        close(self.slots, index);
        Some(())
    }

    fn key(&mut self) -> Option<Head> {
        let (start, escaped) = self.string()?;
        let key = Key::new(self.at - 1 - start, escaped)?;
        self.eat(b':')?;
        Some(Head { start, key })
    }

    /// Moves past a string. Gives the start of its content, and whether that has escapes.
    #[inline(always)]
    fn string(&mut self) -> Option<(usize, bool)> {
        self.eat(b'"')?;
        let (start, mut escaped) = (self.at, false);
        loop {
            self.at = find(self.bytes, self.at, [b'"', b'\\', b'\n']) + 1;
            match self.bytes.get(self.at - 1)? {
                b'"' => return Some((start, escaped)),
                b'\\' => self.at += escape(&self.bytes[self.at..])?.1,
                _ => return None,
            }
            escaped = true;
        }
    }
}
