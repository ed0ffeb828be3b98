//! A log line as a value, with the fields that a rule can read of it.

use super::Value;
use crate::cluster::Object;
use crate::layout::LogSource;
use crate::logs::{LogDigest, LogLine, PatternId, Tally};

/// A log line, standing for itself or for the latest of many alike.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub log: &'a LogDigest,
    pub line: &'a LogLine,
    pub tally: Option<&'a Tally>,
    pub pattern: Option<PatternId>,
    pub writer: Option<&'a Object>,
}

impl<'a> Line<'a> {
    pub(super) fn field(&self, name: &str) -> Value<'a> {
        let captures = self.tally.into_iter().flat_map(|tally| &tally.captures);
        if let Some((_, captured)) = captures.into_iter().find(|(key, _)| key == name) {
            return captured.as_str().into();
        }
        match (name, &self.log.source) {
            ("text", _) => self.line.text.as_str().into(),
            ("time", _) => self.line.time.into(),
            ("count", _) => Value::Int(self.tally.map_or(1, |tally| tally.count as i64)),
            ("first", _) => Value::Line(Self {
                line: self.tally.map_or(self.line, |tally| &tally.first),
                ..*self
            }),
            ("writer", _) => self.writer.into(),
            ("container", LogSource::Container { container, .. }) => container.as_str().into(),
            ("previous", LogSource::Container { previous, .. }) => Value::Bool(*previous),
            _ => Value::Missing,
        }
    }
}
