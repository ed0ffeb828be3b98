//! Objects and events as lines.

use std::fmt::Write;
use std::io;

use super::{Line, Place, Search, excerpt};
use crate::browse::events;
use crate::browse::time::stamp;
use crate::cluster::{Cluster, Event, Kind, Object};
use crate::document::Node;
use crate::model::mco::{MACHINE_CONFIG, Part, settings};
use crate::text::REDACTED;

impl Search<'_> {
    pub(super) fn objects(&mut self, cluster: &Cluster) -> io::Result<()> {
        let mut previous: Option<&Object> = None;
        for object in cluster.objects().iter().chain(&cluster.manifests) {
            let namespace =
                if object.is(Kind::NAMESPACE) { object.name() } else { object.namespace() };
            if self.request.namespace.is_some_and(|wanted| wanted != namespace) {
                continue;
            }
            if self.mask.is_on() {
                self.secrets = object.secret_values().into_iter().map(String::from).collect();
            }
            let event = Event::of(object);
            // The events of a namespace are one source, as a log is.
            let goes_on = previous.replace(object).is_some_and(|previous| {
                event.is_some()
                    && Event::of(previous).is_some()
                    && previous.namespace() == namespace
            });
            if !goes_on {
                self.matcher.begin();
            }
            match event {
                Some(event) if self.looks_in(Place::Events) => self.event(event)?,
                // A CSV's copies would repeat its every match.
                None if self.looks_in(Place::Objects) && !object.is_copied_csv() => {
                    self.fields(object, object.root(), &mut String::new())?;
                    self.encoded_files(object)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn event(&mut self, event: Event) -> io::Result<()> {
        let times = [event.first_seen(), event.last_seen()];
        if self.period.is_bounded() {
            let span = self.spans.entry("The list of events".to_owned()).or_default();
            times.into_iter().for_each(|time| span.add(time));
        }
        if !self.period.overlaps(times[0], times[1]) {
            return Ok(());
        }
        let lead =
            format!("{} {} ", times[1].map(stamp).unwrap_or_default(), events::subject(event));
        // A match may span the lines of a message, so with the mask on each one is redacted.
        let message = self.mask.redacted(event.message().text());
        let text = format!("{lead}{}: {}", event.reason(), message.trim_end().replace('\n', " "));
        // Its other fields, such as the host that reported it, are searched only if its own line does not match.
        let is_elsewhere = self.looks_in(Place::Objects)
            && !self.request.options.invert
            && !self.matcher.selects(text.as_bytes())
            && (self.mask.is_on() || self.matcher.selects(event.0.document().text().as_bytes()));
        if is_elsewhere {
            return self.fields(event.0, event.0.root(), &mut String::new());
        }
        self.matcher.feed(text.as_bytes(), || {
            Some(Line {
                source: format!("events/{}", event.0.namespace()),
                file: event.0.document().file().to_string(),
                number: event.message().line().into(),
                text: text.clone().into_bytes(),
                message: lead.len(),
                times,
                count: event.count().unsigned_abs(),
            })
        })
    }

    /// Searches each line of each value as `key: line`, so that a pattern can name the field too.
    fn fields(&mut self, object: &Object, node: Node, path: &mut String) -> io::Result<()> {
        let key = node.key().map(|key| format!("{key}: ")).unwrap_or_default();
        let is_secret = self.secrets.iter().any(|secret| *secret == node.text());
        let text = if is_secret { REDACTED.into() } else { self.mask.text(&key, node.text()) };
        // A key is text too, though it holds no value: `f:replicas` in managedFields.
        let bare_key = (text.is_empty() && !key.is_empty()).then_some("");
        for line in text.lines().chain(bare_key) {
            self.field_line(object, node, path, &key, line)?;
        }
        let parent = path.len();
        for (key, value) in node.entries() {
            path.extend([".", &key]);
            self.fields(object, value, path)?;
            path.truncate(parent);
        }
        for (index, item) in node.items().enumerate() {
            write!(path, "[{index}]").map_err(io::Error::other)?;
            self.fields(object, item, path)?;
            path.truncate(parent);
        }
        Ok(())
    }

    /// A MachineConfig holds its files as URLs, which may also be compressed.
    fn encoded_files(&mut self, object: &Object) -> io::Result<()> {
        if !object.is(MACHINE_CONFIG) {
            return Ok(());
        }
        for file in settings(object).into_iter().filter(|setting| setting.part == Part::File) {
            let contents = file.contents().unwrap_or_default();
            for line in self.mask.text("", String::from_utf8_lossy(&contents)).lines() {
                self.field_line(object, file.citation(), &file.name, "", line)?;
            }
        }
        Ok(())
    }

    fn field_line(
        &mut self,
        object: &Object,
        node: Node,
        path: &str,
        key: &str,
        line: &str,
    ) -> io::Result<()> {
        let pattern = &self.request.pattern;
        self.matcher.feed(format!("{key}{line}").as_bytes(), || {
            let text = format!("{path}: {}", excerpt(line, pattern).trim());
            Some(Line {
                source: object.reference().to_string(),
                file: object.document().file().to_string(),
                number: node.line().into(),
                message: (path.len() + ": ".len()).saturating_sub(key.len()),
                text: text.into_bytes(),
                times: [None; 2],
                count: 1,
            })
        })
    }
}
