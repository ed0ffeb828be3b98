//! Words from a log, which are redacted and then shortened when they are read.
//!
//! Redaction costs as much as the scan of a small log, and nobody asks how a healthy pod's log ends.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use super::signature::Signature;
use crate::text::{clip, safe};

#[derive(Clone)]
pub(crate) struct Quote {
    written: Box<str>,
    most: usize,
    /// `None` if it can be shown as it was written.
    shown: OnceLock<Option<Box<str>>>,
}

/// The lines beside a quoted one, in the order of the file.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Context(Box<[String]>);

impl Quote {
    /// To be shown in about `most` bytes.
    pub(super) fn new(written: String, most: usize) -> Self {
        Self { written: written.into(), most, shown: OnceLock::new() }
    }

    /// For a text that is already redacted and short.
    pub(super) fn finished(text: String) -> Self {
        Self { most: text.len(), written: text.into(), shown: None.into() }
    }

    pub(crate) fn as_str(&self) -> &str {
        let shown = self.shown.get_or_init(|| {
            let shown = around_the_failure(&safe(&self.written), self.most);
            (*shown != *self.written).then(|| shown.into())
        });
        shown.as_deref().unwrap_or(&self.written)
    }
}

/// The innermost error is at the end of a line, which a plain cut would lose.
pub(super) fn around_the_failure(text: &str, most: usize) -> String {
    let signature = (text.len() > most).then(|| Signature::find(text.as_bytes())).flatten();
    let beyond_the_cut = signature.filter(|signature| signature.span.end > most);
    clip(text, beyond_the_cut.map_or(0, |signature| signature.span.start), most)
}

impl Deref for Quote {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq for Quote {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Quote {}

impl fmt::Debug for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Context {
    pub(super) const LINE_BYTES: usize = 240;

    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = String> {
        self.0.iter().map(|line| clip(&safe(line), 0, Self::LINE_BYTES))
    }
}

impl FromIterator<String> for Context {
    fn from_iter<I: IntoIterator<Item = String>>(lines: I) -> Self {
        Self(lines.into_iter().collect())
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.lines()).finish()
    }
}
