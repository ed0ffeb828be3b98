//! Logs, audit logs and all other files as lines.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead};

use anyhow::Result;
use jiff::Timestamp;
use memchr::memmem;

use super::{Line, Place, Search, excerpt};
use crate::audit;
use crate::browse::Bundle;
use crate::browse::log_files::{self, LINE_LIMIT};
use crate::browse::span::Span;
use crate::cluster::{Cluster, Warning};
use crate::layout::{self, LogSource, Role};
use crate::logs::LineReader;

/// For each writer, the file that had its first match, and the times of that file's matches. What a second copy of
/// the log has within those has been seen.
#[derive(Default)]
struct Seen(HashMap<String, (String, Span)>);

impl Seen {
    fn is_new(&mut self, writer: &str, file: &str, time: Option<Timestamp>) -> bool {
        let (first_file, span) =
            self.0.entry(writer.to_owned()).or_insert_with(|| (file.to_owned(), Span::default()));
        if first_file == file {
            span.add(time);
            return true;
        }
        span.0.zip(time).is_none_or(|((first, last), time)| !(first..=last).contains(&time))
    }
}

impl Search<'_> {
    pub(super) fn logs(&mut self, bundle: &Bundle) -> Result<Vec<Warning>> {
        if !self.looks_in(Place::Logs) {
            return Ok(Vec::new());
        }
        let (request, period, mut seen) = (self.request, self.period, Seen::default());
        let wanted = |source: &LogSource| {
            request.namespace.is_none_or(|wanted| matches!(source, LogSource::Container { namespace, .. } if namespace == wanted))
        };
        bundle.visit_logs(&wanted, &mut |file, source, first_line, reader| {
            let mut span = Span::default();
            self.matcher.begin();
            log_files::with_times(reader, period, |number, line, time| {
                span.add(time);
                if !period.contains(time) {
                    return Ok(());
                }
                self.mask.line(line, |line| {
                    self.matcher.feed(line.text(), || {
                        let (source, time) = (writer(source, line.host()), line.time(period.now));
                        seen.is_new(&source, file, time).then(|| Line {
                            source,
                            file: file.to_owned(),
                            number: first_line + number - 1,
                            text: line.raw().to_vec(),
                            message: line.raw().len() - line.message().len(),
                            times: [time; 2],
                            count: 1,
                        })
                    })
                })
            })?;
            // A container's runs and rotated files together are its log.
            let name = format!("The log of {}", writer(source, None).trim_end_matches(PREVIOUS));
            self.spans.entry(name).or_default().join(span);
            Ok(())
        })
    }

    pub(super) fn files(&mut self, bundle: &Bundle, cluster: &Cluster) -> Result<Vec<Warning>> {
        let (in_audit, in_files) = (self.looks_in(Place::Audit), self.looks_in(Place::Files));
        if !(in_files || in_audit && cluster.has_audit_logs) {
            return Ok(Vec::new());
        }
        let objects = cluster.objects().iter().chain(&cluster.manifests);
        let parsed: HashSet<&str> = objects.map(|object| &**object.document().file()).collect();
        let damaged: HashSet<&str> =
            cluster.warnings.iter().map(|warning| &*warning.file).collect();
        let folder = self.request.namespace.map(|namespace| format!("namespaces/{namespace}/"));
        let is_in_scope =
            |path: &str| in_files && folder.as_ref().is_none_or(|folder| path.contains(folder));
        let wanted = |path: &str, role: &Role| match role {
            Role::Audit { .. } => in_audit,
            Role::Loose => !parsed.contains(path),
            Role::Log(_) | Role::PodLogs => false,
            Role::Objects(_) | Role::InspectedNamespace(_) => {
                is_in_scope(path) && damaged.contains(path)
            }
            // `event-filter.html` repeats every event.
            Role::Unused | Role::Data(_) | Role::CommandOutput => {
                is_in_scope(path) && !parsed.contains(path) && !path.ends_with("event-filter.html")
            }
        };
        bundle.visit_files(&wanted, &mut |path, role, text| {
            let head = text.fill_buf()?;
            let is_audit = matches!(role, Role::Audit { .. }) || layout::is_audit_log(head);
            let is_binary = head.iter().take(1024).any(|&byte| byte == 0);
            self.matcher.begin();
            match (is_audit, is_binary) {
                (true, _) if in_audit => self.audit_log(path, role, text),
                (false, false) if is_in_scope(path) => self.plain_file(path, text),
                _ => Ok(()),
            }
        })
    }

    fn audit_log(&mut self, path: &str, role: &Role, text: &mut dyn BufRead) -> io::Result<()> {
        let source = match role {
            Role::Audit { server, node } => format!("{node}/{server}-audit"),
            _ => path.to_owned(),
        };
        let namespace =
            self.request.namespace.map(|namespace| format!("\"namespace\":\"{namespace}\""));
        let mut span = Span::default();
        LineReader::new(text, LINE_LIMIT).for_each(|number, whole| {
            let line = whole.raw();
            let time = self.period.is_bounded().then(|| audit::time_of(line)).flatten();
            span.add(time);
            let is_elsewhere = namespace
                .as_ref()
                .is_some_and(|field| memmem::find(line, field.as_bytes()).is_none());
            if is_elsewhere || !self.period.contains(time) {
                return Ok(());
            }
            self.mask.line(whole, |masked| {
                let line = masked.raw();
                self.matcher.feed(line, || {
                    let times = [audit::time_of(line); 2];
                    Some(Line {
                        source: source.clone(),
                        times,
                        ..Line::of_file(path, number, line.to_vec())
                    })
                })
            })
        })?;
        self.spans.entry(format!("The log of {source}")).or_default().join(span);
        Ok(())
    }

    fn plain_file(&mut self, path: &str, text: &mut dyn BufRead) -> io::Result<()> {
        let pattern = &self.request.pattern;
        LineReader::new(text, LINE_LIMIT).for_each(|number, line| {
            self.mask.line(line, |line| {
                self.matcher.feed(line.raw(), || {
                    let text = excerpt(&String::from_utf8_lossy(line.raw()), pattern);
                    Some(Line::of_file(path, number, text.into_bytes()))
                })
            })
        })
    }
}

impl Line {
    fn of_file(path: &str, number: u64, text: Vec<u8>) -> Self {
        let source = path[layout::place(path).root.len()..].to_owned();
        let source = if source.is_empty() { path.to_owned() } else { source };
        Self { source, file: path.to_owned(), number, text, message: 0, times: [None; 2], count: 1 }
    }
}

const PREVIOUS: &str = " (previous)";

/// Such as `openshift-etcd/etcd-master-0/etcd` or `master-0/kubelet`.
fn writer(source: &LogSource, host: Option<&[u8]>) -> String {
    match source {
        LogSource::Container { namespace, pod, container, previous, .. } => {
            format!("{namespace}/{pod}/{container}{}", if *previous { PREVIOUS } else { "" })
        }
        LogSource::Host { unit, node } => {
            let host = host.map(String::from_utf8_lossy).or(node.as_deref().map(Into::into));
            format!("{}/{unit}", host.unwrap_or("nodes".into()))
        }
    }
}
