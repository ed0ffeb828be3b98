//! Where in the bundle something is recorded.

use std::borrow::Cow;

use crate::cluster::Object;
use crate::document::Node;
use crate::logs::{LogDigest, LogLine, Tally};

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Field(&'a Object, Node<'a>),
    /// The first of a run of like lines.
    Lines(&'a LogDigest, &'a Tally),
    Line(&'a LogDigest, &'a LogLine),
}

impl<'a> Source<'a> {
    /// The file and the line.
    pub(crate) fn place(self) -> (&'a str, u64) {
        match self {
            Self::Field(object, field) => (object.document().file(), field.line().into()),
            Self::Lines(log, tally) => (&log.file, tally.first.number),
            Self::Line(log, line) => (&log.file, line.number),
        }
    }

    /// The cluster's own words. A field's are not redacted.
    pub(crate) fn text(self) -> Cow<'a, str> {
        match self {
            Self::Field(_, field) => field.text(),
            Self::Lines(_, tally) => tally.first.text.as_str().into(),
            Self::Line(_, line) => line.text.as_str().into(),
        }
    }
}
