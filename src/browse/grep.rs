//! `grep`: one search over logs, events and objects.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use anyhow::Result;
use itertools::Itertools;
use jiff::Timestamp;
use regex::bytes::Regex;

use super::lookup::check_namespace;
use super::time::stamp;
use super::{Bundle, Screen, events, log_files};
use crate::cluster::{Cluster, Event, Kind, Object};
use crate::document::Node;
use crate::layout::LogSource;
use crate::logs::template;
use crate::model::history::{Period, Times};
use crate::text::{Table, shorten};

/// Past this many templates, new ones are counted together.
const MOST_GROUPS: usize = 100_000;
/// An object's value can be a whole file on one line.
const LONGEST_EXCERPT: usize = 600;

pub(crate) struct Request<'a> {
    pub pattern: Regex,
    pub namespace: Option<&'a str>,
    pub times: Times,
    pub in_logs: bool,
    pub in_events: bool,
    pub in_objects: bool,
    /// Count by template instead of listing.
    pub group: bool,
    /// Say where a match is by its file, not by who wrote it.
    pub with_files: bool,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_objects()?;
    screen.warn(&cluster.warnings)?;
    let period = Period::new(request.times, cluster.now())?;
    let mut search = Search { request, period, screen, groups: HashMap::new(), matches: 0 };
    search.objects(&cluster)?;
    if request.in_logs {
        search.logs(bundle)?;
    }
    if search.matches == 0 {
        request.namespace.map_or(Ok(()), |namespace| check_namespace(&cluster, namespace))?;
        search.screen.note("No match in what was collected.")?;
    } else if request.group {
        search.print_groups()?;
    }
    Ok(())
}

struct Search<'a> {
    request: &'a Request<'a>,
    period: Period,
    screen: &'a mut Screen,
    groups: HashMap<String, Group>,
    matches: u64,
}

struct Match<'a> {
    /// Who wrote it.
    source: &'a str,
    file: &'a str,
    line: u64,
    text: &'a [u8],
    /// The part of `text` that a template is made from.
    message: &'a [u8],
    times: [Option<Timestamp>; 2],
    count: u64,
}

#[derive(Default)]
struct Group {
    count: u64,
    first: Option<Timestamp>,
    last: Option<Timestamp>,
    sources: HashMap<String, u64>,
}

impl Search<'_> {
    fn objects(&mut self, cluster: &Cluster) -> io::Result<()> {
        for object in cluster.objects() {
            let namespace =
                if object.is(Kind::NAMESPACE) { object.name() } else { object.namespace() };
            if self.request.namespace.is_some_and(|wanted| wanted != namespace) {
                continue;
            }
            // An object has no one time, and a CSV's copies would repeat its every match.
            let is_searched =
                self.request.in_objects && !self.period.is_bounded() && !object.is_copied_csv();
            match Event::of(object) {
                Some(event) if self.request.in_events => self.event(event)?,
                None if is_searched => self.fields(object, object.root(), &mut String::new())?,
                _ => {}
            }
        }
        Ok(())
    }

    fn event(&mut self, event: Event) -> io::Result<()> {
        let times = [event.first_seen(), event.last_seen()];
        let message =
            format!("{}: {}", event.reason(), event.message().text().trim_end().replace('\n', " "));
        let about = events::subject(event);
        let text = format!("{} {about} {message}", times[1].map(stamp).unwrap_or_default());
        if !self.period.overlaps(times[0], times[1])
            || !self.request.pattern.is_match(text.as_bytes())
        {
            return Ok(());
        }
        self.take(Match {
            source: &format!("events/{}", event.0.namespace()),
            file: event.0.document().file(),
            line: event.message().line().into(),
            text: text.as_bytes(),
            message: message.as_bytes(),
            times,
            count: event.count().unsigned_abs(),
        })
    }

    /// Searches each line of each value as `path: line`, so that a pattern can name the field too.
    fn fields(&mut self, object: &Object, node: Node, path: &mut String) -> io::Result<()> {
        let parent = path.len();
        let keyed = node
            .entries()
            .filter(|(key, _)| key != "managedFields")
            .map(|(key, value)| (format!(".{key}"), value));
        for (step, child) in
            keyed.chain(node.items().enumerate().map(|(index, item)| (format!("[{index}]"), item)))
        {
            path.push_str(&step);
            self.fields(object, child, path)?;
            path.truncate(parent);
        }
        let key = node.key().map(|key| format!("{key}: ")).unwrap_or_default();
        for line in node.text().lines() {
            let searched = format!("{key}{line}");
            let Some(hit) = self.request.pattern.find(searched.as_bytes()) else { continue };
            let [start, end] = [hit.start(), hit.end()].map(|at| at.saturating_sub(key.len()));
            let (excerpt, _) = shorten(line, Some(start..end), LONGEST_EXCERPT);
            let excerpt = excerpt.trim();
            self.take(Match {
                source: &object.reference().to_string(),
                file: object.document().file(),
                line: node.line().into(),
                text: format!("{path}: {excerpt}").as_bytes(),
                message: format!("{key}{excerpt}").as_bytes(),
                times: [None; 2],
                count: 1,
            })?;
        }
        Ok(())
    }

    fn logs(&mut self, bundle: &Bundle) -> Result<()> {
        let (request, period) = (self.request, self.period);
        let wanted = |source: &LogSource| {
            request.namespace.is_none_or(|wanted| matches!(source, LogSource::Container { namespace, .. } if namespace == wanted))
        };
        // For each writer, the times of its first and last match, and the file that they were in.
        // What a second copy of the log has within those has been seen.
        let mut seen: HashMap<String, (String, Timestamp, Timestamp)> = HashMap::new();
        let mut late = 0;
        let damage = bundle.visit_logs(&wanted, &mut |file, source, first_line, reader| {
            let span = log_files::within(reader, period, |number, line| {
                if !request.pattern.is_match(line.text()) {
                    return Ok(());
                }
                let (source, time) = (writer(source, line.host()), line.time(period.now));
                if let Some(time) = time {
                    let (first_file, first, last) =
                        seen.entry(source.clone()).or_insert_with(|| (file.into(), time, time));
                    if first_file == file {
                        (*first, *last) = (time.min(*first), time.max(*last));
                    } else if (*first..=*last).contains(&time) {
                        return Ok(());
                    }
                }
                let (text, message) = (line.raw(), line.message());
                self.take(Match {
                    source: &source,
                    file,
                    line: first_line + number - 1,
                    text,
                    message,
                    times: [time; 2],
                    count: 1,
                })
            })?;
            late += usize::from(
                span.is_some_and(|(first, _)| period.since.is_some_and(|since| first > since)),
            );
            Ok(())
        })?;
        if late > 0 {
            self.screen.note(format_args!(
                "{} began after the window did. `mgtriage timeline` says what each source covers.",
                crate::text::counted(late, "log")
            ))?;
        }
        Ok(self.screen.warn(&damage)?)
    }

    fn take(&mut self, found: Match) -> io::Result<()> {
        self.matches += 1;
        if !self.request.group {
            let prefix = if self.request.with_files {
                format!("{}:{}: ", found.file, found.line)
            } else {
                format!("{}: ", found.source)
            };
            return self.screen.line(&prefix, found.text);
        }
        let mut key = template(&String::from_utf8_lossy(found.message));
        if self.groups.len() >= MOST_GROUPS && !self.groups.contains_key(&key) {
            key = "(all other messages)".into();
        }
        let group = self.groups.entry(key).or_default();
        group.count = group.count.saturating_add(found.count);
        group.first = group.first.into_iter().chain(found.times[0]).min();
        group.last = group.last.max(found.times[1]);
        *group.sources.entry(found.source.into()).or_default() += 1;
        Ok(())
    }

    fn print_groups(&mut self) -> io::Result<()> {
        let mut table = Table::new(["COUNT", "FIRST", "LAST", "MOSTLY FROM", "MESSAGE"]);
        for (message, group) in
            self.groups.iter().sorted_by_key(|&(message, group)| (Reverse(group.count), message))
        {
            let chief = group
                .sources
                .iter()
                .min_by_key(|&(source, count)| (Reverse(count), source))
                .map_or("", |(source, _)| source);
            let others = if group.sources.len() > 1 {
                format!(" (+{})", group.sources.len() - 1)
            } else {
                String::new()
            };
            let [first, last] =
                [group.first, group.last].map(|time| time.map_or("-".into(), stamp));
            table.row([
                group.count.to_string(),
                first,
                last,
                format!("{chief}{others}"),
                message.clone(),
            ]);
        }
        self.screen.print(table)
    }
}

/// Such as `openshift-etcd/etcd-master-0/etcd` or `master-0/kubelet`.
fn writer(source: &LogSource, host: Option<&[u8]>) -> String {
    match source {
        LogSource::Container { namespace, pod, container, previous, .. } => {
            format!("{namespace}/{pod}/{container}{}", if *previous { " (previous)" } else { "" })
        }
        LogSource::Host { unit, node } => {
            let host = host.map(String::from_utf8_lossy).or(node.as_deref().map(Into::into));
            format!("{}/{unit}", host.unwrap_or("nodes".into()))
        }
    }
}
