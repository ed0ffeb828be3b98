//! Searching and taking apart text whose credentials must stay hidden.
//!
//! Redacting only the matches is not enough: `password=a`, `password=b` and so on would spell one out
//! by which of them match. So a pattern is held against the redacted text.

use std::borrow::Cow;
use std::sync::Arc;

use aho_corasick::AhoCorasick;
use regex::bytes::Regex;
use serde_json::Value;

use super::Screen;
use crate::logs::{Line, required_literals};
use crate::text::{REDACTED, Redactor};

/// It changes nothing unless the screen is a redacting one.
pub(super) struct Mask {
    redactor: Option<Arc<Redactor>>,
    /// Redacting every line is slow. One without any of these cannot match, redacted or not.
    literals: Option<AhoCorasick>,
}

impl Mask {
    pub(super) fn new(pattern: Option<&Regex>, screen: &Screen) -> Self {
        let redactor = screen.redactor();
        let literals = pattern.filter(|_| redactor.is_some()).and_then(literals);
        Self { redactor, literals }
    }

    pub(super) fn is_on(&self) -> bool {
        self.redactor.is_some()
    }

    fn may_match(&self, text: &[u8]) -> bool {
        self.literals.as_ref().is_none_or(|literals| literals.is_match(text))
    }

    /// A text whose lines will each be searched with `lead` before them. It is redacted as a whole,
    /// since a credential may stand on the line after its name.
    pub(super) fn text<'a>(&self, lead: &str, text: Cow<'a, str>) -> Cow<'a, str> {
        let may_match = |line| self.may_match(format!("{lead}{line}").as_bytes());
        if self.is_on() && text.lines().any(may_match) { self.redacted(text) } else { text }
    }

    pub(super) fn redacted<'a>(&self, text: Cow<'a, str>) -> Cow<'a, str> {
        match &self.redactor {
            Some(redactor) => redactor.without_credentials(&text).into(),
            None => text,
        }
    }

    /// A log's line. Its time is set apart, so that the rest is known for the start of a line.
    pub(super) fn line<T>(&self, line: Line, visit: impl FnOnce(Line) -> T) -> T {
        let Some(redactor) = self.redactor.as_ref().filter(|_| self.may_match(line.raw())) else {
            return visit(line);
        };
        let time = line.raw().strip_suffix(line.text()).unwrap_or_default();
        let text = redactor.without_credentials(&String::from_utf8_lossy(line.text()));
        visit(Line::new(&[time, text.as_bytes()].concat()))
    }
}

/// None if redacting could bring one of them into a line that did not have it.
fn literals(pattern: &Regex) -> Option<AhoCorasick> {
    let parsed = regex_syntax::ParserBuilder::new().utf8(false).build().parse(pattern.as_str());
    let literals = required_literals(&parsed.ok()?)?;
    let overlaps_marker = |literal: &Vec<u8>| {
        literal.iter().any(|byte| b"[]".contains(byte))
            || memchr::memmem::find(REDACTED.as_bytes(), literal).is_some()
    };
    (!literals.iter().any(overlaps_marker)).then(|| AhoCorasick::new(literals).ok())?
}

/// Takes the credentials out of an object, or a part of it. `secrets` are the object's own.
pub(super) fn redact_tree(value: &mut Value, secrets: &[Cow<str>], redactor: &Redactor) {
    match value {
        Value::String(text) if secrets.contains(&text.as_str().into()) => *value = REDACTED.into(),
        Value::Number(number) if secrets.contains(&number.to_string().into()) => {
            *value = REDACTED.into()
        }
        Value::String(text) => *text = redactor.without_credentials(text),
        Value::Array(items) => {
            items.iter_mut().for_each(|item| redact_tree(item, secrets, redactor))
        }
        Value::Object(fields) => {
            fields.values_mut().for_each(|field| redact_tree(field, secrets, redactor))
        }
        _ => {}
    }
}
