//! What the engine reasons with. It holds none of a rule's wording, and nothing in it depends on the order of a rule's citations.

use std::sync::Arc;

use jiff::Timestamp;

use super::present::Tense;
use crate::cluster::{Event, Object, ObjectRef};
use crate::document::Node;
use crate::model::failure::Failure;
use crate::model::{Capabilities, Model, is_failing};
use crate::rules::{Class, Line, Sort, Value};

#[derive(Clone)]
pub(crate) struct Fault {
    pub class: Class,
    pub sort: Sort,
    /// Its rule knows no particular fault.
    pub is_generic: bool,
    /// It lies with one application, and not with the platform or an operator.
    pub is_application: bool,
    pub tense: Tense,
    pub breaks: Capabilities,
    pub lacks: Capabilities,
    /// Classes that its rule says it can produce, whatever they lack.
    pub causes: Vec<Class>,
    /// The objects that it breaks: its main subject first, then those other subjects that are not well.
    pub broken: Vec<ObjectRef>,
    /// What its rule says suffers from it.
    pub affects: Vec<ObjectRef>,
    /// For what is over: what it depended on then, which the edges of now no longer show.
    pub needed: Vec<ObjectRef>,
    /// The errors that its rule says its victims report.
    pub signatures: Vec<Signature>,
    pub observations: Vec<Observation>,
    /// When it began, where the cluster recorded that. Logs are cut and events expire, so theirs is no start.
    pub began: Option<Timestamp>,
    /// A time at which it is known to have been going on.
    pub seen_by: Option<Timestamp>,
    pub ended: Option<Timestamp>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub pattern: String,
    /// It holds a name or address of this very fault, where others would fit any fault of the kind.
    pub is_specific: bool,
}

/// One thing that a finding cites, in the cluster's own words. It is never printed.
#[derive(Clone)]
pub(crate) struct Observation {
    /// Its file and line, and its field's position, since JSON is often all on one line.
    pub place: (Arc<str>, u64, usize),
    pub text: String,
    /// An alert's name, or the reason of an event or condition.
    pub label: String,
    /// The position of the object that it tells of, or that wrote it.
    pub speaker: Option<usize>,
    pub source: Source,
    /// It is a condition that reports a fault.
    pub is_complaint: bool,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// A status field, a firing alert, or the output of a command that the gather ran.
    State,
    /// A field of a spec, or a label or annotation.
    Setting,
    Condition {
        since: Option<Timestamp>,
    },
    /// An event, a log line or a container's last state: true of its time, and perhaps not of now.
    Record {
        time: Option<Timestamp>,
        ends_its_log: bool,
    },
}

impl Fault {
    /// With what its class alone says.
    pub(crate) fn new(
        class: Class,
        broken: Vec<ObjectRef>,
        observations: Vec<Observation>,
    ) -> Self {
        Self {
            class,
            sort: class.sort(),
            is_generic: true,
            is_application: false,
            tense: Tense::Present,
            breaks: class.breaks(),
            lacks: class.lacks(),
            causes: Vec::new(),
            broken,
            affects: Vec::new(),
            needed: Vec::new(),
            signatures: Vec::new(),
            observations,
            began: None,
            seen_by: None,
            ended: None,
        }
    }

    pub(crate) fn subject(&self) -> &ObjectRef {
        &self.broken[0]
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.observations.iter().filter_map(|observation| observation.failure.as_ref())
    }

    /// What it cites that is a sentence, and not a bare value.
    pub(crate) fn messages(&self) -> impl Iterator<Item = &Observation> {
        self.observations
            .iter()
            .filter(|seen| seen.source != Source::Setting && seen.text.contains(' '))
    }
}

impl Observation {
    /// `None` for a value that was worked out, and so stands in no file. Its failure is not read yet.
    pub(crate) fn of(value: &Value, model: &Model) -> Option<Self> {
        let (object, label, source) = match *value {
            Value::Line(line) => return Some(Self::of_line(line)),
            Value::Object(object) | Value::Node(object, _) if Event::of(object).is_some() => {
                let source =
                    Source::Record { time: Event(object).last_seen(), ends_its_log: false };
                (object, Event(object).reason().to_owned(), source)
            }
            Value::Object(record) | Value::Node(record, _) if record.is_record() => {
                (record, record.name().to_owned(), Source::State)
            }
            Value::Object(object) => (object, String::new(), Source::Setting),
            Value::Node(object, field) => {
                (object, field.get("reason").text().into_owned(), source_of(field))
            }
            _ => return None,
        };
        let speaker = match Event::of(object) {
            Some(event) => model.resolve(event.regarding(), object.namespace()),
            None => Some(object),
        };
        let field = if let Value::Node(_, field) = value.words() { field } else { object.root() };
        Some(Self {
            place: (object.document().file().clone(), field.line().into(), field.position()),
            text: value.text().unwrap_or_default().into_owned(),
            label,
            speaker: speaker.map(Object::position),
            source,
            is_complaint: matches!(*value, Value::Node(_, field) if is_failing(field) || is_failing(field.parent())),
            failure: None,
        })
    }

    fn of_line(Line { log, line, writer, .. }: Line) -> Self {
        let time = line.time.or(log.last_time);
        let silence = log.last_time.zip(time).map(|(end, time)| end.duration_since(time).as_secs());
        Self {
            place: (log.file.clone(), line.number, 0),
            text: line.text.to_string(),
            label: String::new(),
            speaker: writer.map(Object::position),
            source: Source::Record {
                time,
                ends_its_log: silence.is_none_or(|seconds| seconds <= 60),
            },
            is_complaint: false,
            failure: None,
        }
    }

    pub(crate) fn with_failure(self) -> Self {
        let is_message = self.source != Source::Setting && self.text.contains(' ');
        Self { failure: is_message.then(|| Failure::read(&self.text)).flatten(), ..self }
    }
}

fn source_of(field: Node) -> Source {
    let ancestors =
        std::iter::successors(Some(field), |node| Some(node.parent()).filter(|node| node.exists()));
    let ancestors: Vec<Node> = ancestors.collect();
    let has_key = |node: &Node, key: &str| node.key().is_some_and(|own| own == key);
    let last_state = match ancestors.iter().find(|node| has_key(node, "lastState")) {
        None if has_key(&field, "restartCount") => Some(field.parent().get("lastState")),
        found => found.copied(),
    };
    if let Some(state) = last_state {
        return Source::Record {
            time: state.at("terminated.finishedAt").as_time(),
            ends_its_log: false,
        };
    }
    let is_condition = |node: &&Node| node.get("type").exists() && node.get("status").exists();
    if let Some(condition) =
        ancestors.iter().take(2).find(is_condition).filter(|node| node.parent().exists())
    {
        return Source::Condition { since: condition.get("lastTransitionTime").as_time() };
    }
    if ancestors.iter().any(|node| has_key(node, "status")) {
        Source::State
    } else {
        Source::Setting
    }
}
