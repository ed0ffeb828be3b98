//! Splitting JSON.

use super::Splitter;
use crate::document::ParseError;
use crate::document::window::{JsonEnd, Stop};

impl Splitter<'_> {
    /// Reads the object or array at the start of the window.
    pub(super) fn json_document(&mut self) -> Result<(), Stop> {
        let line = self.window.line();
        if self.window.bytes().starts_with(b"[") {
            return self.json_array();
        }
        match self.window.json_value(0, true)? {
            JsonEnd::Whole(len) => {
                let text = self.window.take(len).to_vec();
                self.whole(line, text);
            }
            JsonEnd::Items(len) => {
                let mut envelope = [self.window.take(len), b"[]"].concat();
                self.json_array()?;
                if let JsonEnd::Whole(len) = self.window.json_value(1, false)? {
                    envelope.extend_from_slice(self.window.take(len));
                } else {
                    envelope.push(b'}');
                    self.json_cut();
                }
                if let Some(envelope) = self.parse(line, envelope) {
                    // Unlike YAML, JSON shows by its brackets whether it is whole.
                    let cut = self.listing.cut;
                    self.note_list(envelope.root());
                    self.listing.cut = cut;
                }
            }
            JsonEnd::Cut => self.json_cut(),
        }
        Ok(())
    }

    fn json_array(&mut self) -> Result<(), Stop> {
        self.listing.is_list = true;
        self.window.take(1);
        while let Some((at, first)) = self.window.token(0)? {
            self.window.take(at);
            let line = self.window.line();
            if matches!(first, b',' | b']' | b'}') {
                self.window.take(1);
                match first {
                    b']' => return Ok(()),
                    b'}' => {
                        self.fail(ParseError::syntax(line, "a closing brace has no opening one"))
                    }
                    _ => {}
                }
                continue;
            }
            let JsonEnd::Whole(len) = self.window.json_value(0, false)? else { break };
            let text = self.window.take(len).to_vec();
            let item = self.parse(line, text);
            self.emit(item);
        }
        self.json_cut();
        Ok(())
    }

    fn json_cut(&mut self) {
        self.window.take(self.window.bytes().len());
        self.listing.cut = true;
        self.fail(ParseError::syntax(self.window.line(), "the file ends in the middle of a value"));
    }
}
