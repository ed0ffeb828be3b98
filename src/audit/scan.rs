//! Streams audit logs in flat memory: one batch of lines is parsed on all cores while the next is inflated.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};

use jiff::Timestamp;
use memchr::memmem::Finder;
use memchr::{memchr, memchr_iter};
use rayon::prelude::*;
use serde::Serialize;

use super::{Filter, Request, time_of};
use crate::layout::{self, Role};

const BATCH_BYTES: u64 = 2 << 20;
/// The API server takes no request of more than 3 MiB, but a logged response can be a long list.
const LONGEST_LINE: u64 = 32 << 20;

pub(crate) struct Scan<'a> {
    filter: &'a Filter,
    literals: Vec<Vec<Finder<'static>>>,
    /// By server and node.
    sources: BTreeMap<(String, String), Source>,
}

/// The files of one server on one node.
#[derive(Default, Serialize)]
pub(crate) struct Source {
    pub server: String,
    pub node: String,
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
    /// Lines that might have matched and are no audit event, such as one that is cut.
    pub unreadable: u64,
}

pub(crate) struct Found<'a> {
    pub request: &'a Request<'a>,
    /// The event as the server wrote it.
    pub json: &'a str,
    pub file: &'a str,
    pub line: u64,
}

enum Parsed<'a> {
    Skipped,
    Unreadable,
    Taken(Box<Request<'a>>, &'a str),
}

impl<'a> Scan<'a> {
    pub(crate) fn new(filter: &'a Filter) -> Self {
        Self { filter, literals: filter.literals(), sources: BTreeMap::new() }
    }

    /// Whether a file may be an audit log that the filter asks for. A loose one is known only by its content.
    pub(crate) fn wants(filter: &Filter, role: &Role) -> bool {
        match role {
            Role::Audit { server, .. } => {
                filter.servers.is_empty() || filter.servers.iter().any(|wanted| wanted == server)
            }
            role => *role == Role::Loose,
        }
    }

    /// Visits the requests of one file, in its order.
    pub(crate) fn read(
        &mut self,
        file: &str,
        role: &Role,
        text: &mut dyn BufRead,
        visit: &mut dyn FnMut(&Found) -> io::Result<()>,
    ) -> io::Result<()> {
        let (server, node) = match *role {
            Role::Audit { server, node } => (server.to_owned(), node.to_owned()),
            _ if layout::is_audit_log(text.fill_buf()?) => (file.to_owned(), String::new()),
            _ => return Ok(()),
        };
        let key = (server.clone(), node.clone());
        let mut source =
            self.sources.remove(&key).unwrap_or(Source { server, node, ..Source::default() });
        let (mut batch, mut next, mut line) = (Vec::new(), Vec::new(), 0);
        read_batch(text, &mut batch)?;
        while !batch.is_empty() {
            let (lines, mut parsed) = (lines_of(&batch), Vec::new());
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    lines.par_iter().map(|line| self.parse(line)).collect_into_vec(&mut parsed)
                });
                read_batch(text, &mut next)
            })?;
            let (first, last) = (
                lines.iter().copied().find_map(time_of),
                lines.iter().copied().rev().find_map(time_of),
            );
            source.first = source.first.into_iter().chain(first).min();
            source.last = source.last.max(last);
            for outcome in parsed {
                line += 1;
                match outcome {
                    Parsed::Skipped => {}
                    Parsed::Unreadable => source.unreadable += 1,
                    Parsed::Taken(request, json) => {
                        visit(&Found { request: &request, json, file, line })?
                    }
                }
            }
            std::mem::swap(&mut batch, &mut next);
        }
        self.sources.insert(key, source);
        Ok(())
    }

    pub(crate) fn into_sources(self) -> Vec<Source> {
        self.sources.into_values().collect()
    }

    fn parse<'l>(&self, line: &'l [u8]) -> Parsed<'l> {
        let has_one = |words: &Vec<Finder>| words.iter().any(|word| word.find(line).is_some());
        if line.is_empty() || !self.literals.iter().all(has_one) {
            return Parsed::Skipped;
        }
        // `oc adm node-logs --role` starts each line with its node's name.
        let json = memchr(b'{', line).and_then(|start| str::from_utf8(&line[start..]).ok());
        match json.and_then(|json| Some((Request::parse(json)?, json))) {
            Some((request, json)) if self.filter.takes(&request) => {
                Parsed::Taken(Box::new(request), json)
            }
            Some(_) => Parsed::Skipped,
            None => Parsed::Unreadable,
        }
    }
}

/// Replaces `batch` with the next whole lines.
fn read_batch(text: &mut dyn BufRead, batch: &mut Vec<u8>) -> io::Result<()> {
    batch.clear();
    text.take(BATCH_BYTES).read_to_end(batch)?;
    text.take(LONGEST_LINE).read_until(b'\n', batch).map(drop)
}

fn lines_of(batch: &[u8]) -> Vec<&[u8]> {
    let batch = batch.strip_suffix(b"\n").unwrap_or(batch);
    let (mut lines, mut start) = (Vec::new(), 0);
    for end in memchr_iter(b'\n', batch).chain([batch.len()]) {
        lines.push(batch[start..end].trim_ascii_end());
        start = end + 1;
    }
    lines
}
