//! A JSON array that is printed as its items come, one to a line, since there may be millions.

use std::io;

use super::Screen;

#[derive(Default)]
pub(super) struct JsonList {
    is_open: bool,
}

impl JsonList {
    pub(super) fn add(&mut self, json: &str, screen: &mut Screen) -> io::Result<()> {
        screen.bytes(if std::mem::replace(&mut self.is_open, true) { b",\n" } else { b"[\n" })?;
        screen.bytes(json.as_bytes())
    }

    pub(super) fn end(&self, screen: &mut Screen) -> io::Result<()> {
        screen.print(if self.is_open { "\n]\n" } else { "[]\n" })
    }
}
