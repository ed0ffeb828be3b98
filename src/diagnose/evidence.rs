//! From a value that a rule cites to the file, the line and the words that stand there.

use std::borrow::Cow;

use itertools::Itertools;

use super::Evidence;
use crate::cluster::certificate::{self, Certificate};
use crate::cluster::{Event, Object, brief_duration};
use crate::document::{Node, Shape};
use crate::layout::LogSource;
use crate::logs::Context;
use crate::model::Model;
use crate::model::history::Source;
use crate::rules::{Line, Scope, Value, regex};
use crate::text::{REDACTED, one_line, operand, safe, shorten};

/// Six of these and a summary stay under a finding's 8,000 characters.
const LONGEST_EXCERPT: usize = 1_100;

pub(super) struct Citation {
    pub evidence: Evidence,
    /// The excerpt before it was shortened.
    pub words: String,
    /// Arguments of the command that shows it.
    pub inspect: Vec<String>,
}

/// `None` for a value that was worked out, and so stands in no file.
pub(super) fn cite(value: &Value, scope: &Scope) -> Option<Citation> {
    let mut deciding = scope.deciding_words.borrow().clone();
    if let Value::Line(Line { line, pattern: Some(id), .. }) = value {
        let regex = regex(&scope.world.rules.pattern(*id).pattern).ok();
        let hit = regex.as_ref().and_then(|regex| regex.find(line.text.as_bytes()));
        deciding.extend(hit.map(|hit| String::from_utf8_lossy(hit.as_bytes()).into_owned()));
    }
    quote(value, scope.world.model, deciding)
}

pub(super) fn quote_field(model: &Model, object: &Object, field: Node) -> Option<Evidence> {
    quote(&Value::Node(object, field), model, Vec::new()).map(|citation| citation.evidence)
}

pub(super) fn quote_source(source: Source, model: &Model) -> Option<Evidence> {
    quote(&value_of(source, model), model, Vec::new()).map(|citation| citation.evidence)
}

pub(super) fn value_of<'a>(source: Source<'a>, model: &'a Model) -> Value<'a> {
    let (log, line, tally) = match source {
        Source::Field(object, field) => return Value::Node(object, field),
        Source::Lines(log, tally) => (log, &tally.last, Some(tally)),
        Source::Line(log, line) => (log, line, None),
    };
    Value::Line(Line { log, line, tally, pattern: None, writer: model.writer_of(log) })
}

/// The longest of the `deciding` words that it holds are marked, and survive its shortening.
pub(super) fn quote(value: &Value, model: &Model, deciding: Vec<String>) -> Option<Citation> {
    let message = termination_message(value);
    let (value, deciding) = match (&message, value) {
        (Some(message), Value::Line(Line { line, .. })) => (message, vec![line.text.to_string()]),
        _ => (value, deciding),
    };
    let about = one_line(&about(value, model)?);
    let (file, line, words, before, after) = match value.words() {
        Value::Line(Line { log, line, .. }) => {
            // Together, as a credential may stand on the line after its name.
            let context = |context: &Context| {
                safe(&context.lines().join("\n")).lines().map(str::to_owned).collect()
            };
            (
                &log.file,
                line.number,
                line.text.to_string(),
                context(&line.before),
                context(&line.after),
            )
        }
        cited => {
            let (object, node) = match cited {
                Value::Node(object, node) => (object, node),
                Value::Object(record) if record.is_record() => (record, record.root()),
                Value::Object(object) => (object, object.get("metadata.name")),
                _ => return None,
            };
            let secrets = object.secret_values();
            let (before, after) = neighbours(object, &secrets, node);
            (
                object.document().file(),
                u64::from(node.line().max(1)),
                spelt_out(&secrets, node),
                before,
                after,
            )
        }
    };
    let words = one_line(&words);
    let found = |deciding: &String| {
        let deciding = one_line(deciding);
        words.find(&deciding).map(|start| start..start + deciding.len())
    };
    let mark = deciding.iter().filter_map(found).max_by_key(ExactSizeIterator::len);
    let (excerpt, mark) = shorten(&words, mark, LONGEST_EXCERPT);
    let is_only_a_name = value.words().object().is_some_and(|object| !object.is_record());
    let evidence = Evidence {
        file: one_line_path(file),
        line,
        excerpt,
        about,
        is_only_a_name,
        mark,
        before,
        after,
    };
    Some(Citation { evidence, words, inspect: inspect(value) })
}

/// The field that a line was read from, if it is of no log file.
fn termination_message<'a>(value: &Value<'a>) -> Option<Value<'a>> {
    let Value::Line(Line { log, writer: Some(pod), .. }) = value else { return None };
    let (true, LogSource::Container { container, .. }) = (log.is_stand_in, &log.source) else {
        return None;
    };
    let (_, ended) = pod.terminations().find(|(name, _)| name == container)?;
    Some(Value::Node(pod, ended.get("message")))
}

fn one_line_path(file: &str) -> String {
    crate::text::neutralise(file).replace('\n', " ")
}

/// `key: value`, decoded. A map or list is run together on one line.
fn spelt_out(secrets: &[Cow<str>], node: Node) -> String {
    let key = node.key();
    let value = match node.shape() {
        _ if secrets.contains(&node.text()) => REDACTED.to_owned(),
        Shape::Map => node.entries().map(|(_, field)| spelt_out(secrets, field)).join(", "),
        Shape::List => {
            let between =
                if node.items().any(|item| item.shape() == Shape::Map) { "; " } else { ", " };
            format!("[{}]", node.items().map(|item| spelt_out(secrets, item)).join(between))
        }
        // Its encoded text tells a reader nothing. `about` gives its name and dates.
        Shape::String if certificate_in(node).is_some() => {
            format!(
                "{}…",
                node.text().chars().take("-----BEGIN CERTIFICATE-----".len()).collect::<String>()
            )
        }
        // Quotes are what tells the string "false" from the boolean.
        Shape::String if is_mistakable(&node.text()) => format!("\"{}\"", node.text()),
        // Before it is joined to others, where a line of YAML would no longer end.
        _ => safe(&node.text()),
    };
    match (key, node.shape()) {
        (Some(key), Shape::Map) => format!("{key}: {{{value}}}"),
        (Some(key), _) => format!("{key}: {value}"),
        (None, _) => value,
    }
}

/// The first of a chain or bundle.
fn certificate_in(node: Node) -> Option<Certificate> {
    certificate::parse(&node.text()).into_iter().next()
}

fn is_mistakable(text: &str) -> bool {
    text.is_empty()
        || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
        || text.parse::<f64>().is_ok()
}

/// The plain fields next to a cited one, such as the type and reason that give a condition's message its meaning.
fn neighbours(object: &Object, secrets: &[Cow<str>], cited: Node) -> (Vec<String>, Vec<String>) {
    const EACH_WAY: usize = 3;
    let (holder, key) = (cited.parent(), cited.key());
    // These hold what a user stored, and a value may be a credential by a name that stands beside it.
    if matches!(object.kind(), "Secret" | "ConfigMap") || holder.get("value").exists() {
        return Default::default();
    }
    let fields = holder.entries().map(|(_, field)| field).collect_vec();
    let Some(position) = fields.iter().position(|field| field.key() == key) else {
        return Default::default();
    };
    let is_plain = |field: &&Node| !matches!(field.shape(), Shape::Map | Shape::List);
    let spell = |field: &Node| shorten(&one_line(&spelt_out(secrets, *field)), None, 200).0;
    let before = fields[..position].iter().filter(is_plain).tail(EACH_WAY).map(spell);
    let after = fields[position + 1..].iter().filter(is_plain).take(EACH_WAY).map(spell);
    (before.collect(), after.collect())
}

fn about(value: &Value, model: &Model) -> Option<String> {
    let age = value.time().and_then(|time| model.age(time)).map(|age| brief_duration(age.max(0)));
    let lasting = age.as_ref().map(|age| format!(" for {age}")).unwrap_or_default();
    let seen = |count: u64| match (count, &age) {
        (..=1, None) => String::new(),
        (..=1, Some(age)) => format!(", {age} ago"),
        (_, None) => format!(", {count} times"),
        (_, Some(age)) => format!(", {count} times, last {age} ago"),
    };
    Some(match value {
        Value::Line(line) => {
            let seen = seen(line.tally.map_or(1, |tally| tally.count));
            match &line.log.source {
                LogSource::Container { namespace, pod, container, previous, .. } => {
                    format!(
                        "{} of {namespace}/{pod}, container {container}{seen}",
                        if *previous { "previous log" } else { "log" }
                    )
                }
                LogSource::Host { unit, node } => {
                    format!("{unit} journal of {}{seen}", node.as_deref().unwrap_or("the nodes"))
                }
            }
        }
        Value::Node(object, node) if node.get("type").exists() && node.get("status").exists() => {
            format!(
                "{}, {}={}{lasting}",
                object.reference(),
                node.get("type").text(),
                node.get("status").text()
            )
        }
        Value::Node(object, node) if let Some(leaf) = certificate_in(*node) => {
            let (from, to) = (Value::Time(leaf.not_before), Value::Time(leaf.not_after));
            format!(
                "{}, certificate {}, valid from {from} to {to}",
                object.reference(),
                leaf.subject
            )
        }
        Value::Object(object) | Value::Node(object, _) => match Event::of(object) {
            Some(event) => {
                let (kind, name) =
                    (event.regarding().get("kind").text(), event.regarding().get("name").text());
                format!(
                    "event {} on {kind} {name}{}",
                    event.reason(),
                    seen(event.count().unsigned_abs())
                )
            }
            None if object.is_record() && object.kind() == "Alert" => {
                format!("alert {}, firing{lasting}", object.name())
            }
            None => object.reference().to_string(),
        },
        _ => return None,
    })
}

fn inspect(value: &Value) -> Vec<String> {
    let command = match value {
        Value::Line(line) => match &line.log.source {
            LogSource::Container { namespace, pod, container, previous, .. } => {
                format!(
                    "logs {pod} -c {container} -n {namespace}{}",
                    if *previous { " -p" } else { "" }
                )
            }
            LogSource::Host { unit, node } => {
                format!("node-logs {} -u {unit}", node.as_deref().unwrap_or_default())
            }
        },
        Value::Object(object) | Value::Node(object, _) => {
            match (Event::of(object), object.kind()) {
                (Some(event), _) => {
                    let (kind, name) = (
                        event.regarding().get("kind").text(),
                        event.regarding().get("name").text(),
                    );
                    format!("events --for {}/{name} -n {}", kind.to_lowercase(), object.namespace())
                }
                _ if !object.is_record() => {
                    format!("describe {}", object.reference().oc_arguments().join(" "))
                }
                (_, "Alert" | "AlertRule") => "alerts".to_owned(),
                (_, "EtcdAlarm") => "etcd alarm".to_owned(),
                (_, "EtcdHealth") => "etcd health".to_owned(),
                (_, "EtcdMember") => "etcd members".to_owned(),
                (_, "EtcdStatus") => "etcd status".to_owned(),
                _ => String::new(),
            }
        }
        _ => String::new(),
    };
    // The flags above aside, no word may be one.
    let is_ours = |word: &str| ["-n", "-c", "-p", "-u", "--for"].contains(&word);
    let command = one_line(&command);
    command
        .split_whitespace()
        .map(|word| if is_ours(word) { word } else { operand(word) }.to_owned())
        .collect()
}
