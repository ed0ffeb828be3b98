//! Matches as lines, counts, files or groups, in text or JSON.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io;

use serde_json::{Value, json};

use super::{Line, Options, Show};
use crate::browse::Screen;
use crate::browse::json_list::JsonList;
use crate::browse::span::Span;
use crate::browse::time::stamp;
use crate::logs::template;
use crate::order::Ordered;
use crate::text::Table;

/// Past this many templates, new ones are counted together.
const MOST_GROUPS: usize = 100_000;

pub(super) struct Printer<'a> {
    options: Options,
    screen: &'a mut Screen,
    json: JsonList,
    /// By source or by file.
    counts: BTreeMap<String, u64>,
    groups: HashMap<String, Group>,
}

#[derive(Default)]
struct Group {
    count: u64,
    span: Span,
    sources: HashMap<String, u64>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(options: Options, screen: &'a mut Screen) -> Self {
        Self {
            options,
            screen,
            json: JsonList::default(),
            counts: BTreeMap::new(),
            groups: HashMap::new(),
        }
    }

    pub(super) fn matched(&mut self, line: &Line) -> io::Result<()> {
        match self.options.show {
            Show::Lines | Show::MatchedText => return self.line(line, true),
            Show::Counts | Show::Files => {
                let name = if self.counts_files() { &line.file } else { &line.source };
                *self.counts.entry(name.clone()).or_default() += 1;
            }
            Show::Groups => self.group(line),
        }
        Ok(())
    }

    pub(super) fn context(&mut self, line: &Line) -> io::Result<()> {
        self.line(line, false)
    }

    pub(super) fn separator(&mut self) -> io::Result<()> {
        if self.options.json { Ok(()) } else { self.screen.print("--\n") }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        let key = if self.counts_files() { "file" } else { "source" };
        for (name, count) in std::mem::take(&mut self.counts) {
            match (self.options.json, self.options.show) {
                (true, _) => self.item(&json!({key: name, "count": count}))?,
                (false, Show::Files) => self.screen.line("", name.as_bytes())?,
                (false, _) => self.screen.print(format_args!("{name}: {count}\n"))?,
            }
        }
        self.print_groups()?;
        if self.options.json { self.json.end(self.screen) } else { Ok(()) }
    }

    fn counts_files(&self) -> bool {
        self.options.with_files || self.options.show == Show::Files
    }

    /// As in grep, `:` marks a match and `-` its context.
    fn line(&mut self, line: &Line, is_match: bool) -> io::Result<()> {
        let Line { source, file, number, text, times: [_, time], .. } = line;
        let mark = if is_match { ':' } else { '-' };
        if self.options.json {
            let text = String::from_utf8_lossy(text);
            self.item(&json!({"source": source, "file": file, "line": number, "time": time, "text": text, "match": is_match}))
        } else if self.options.with_files {
            self.screen.line(&format!("{file}{mark}{number}{mark} "), text)
        } else {
            self.screen.line(&format!("{source}{mark} "), text)
        }
    }

    fn item(&mut self, item: &Value) -> io::Result<()> {
        self.json.add(&item.to_string(), self.screen)
    }

    fn group(&mut self, line: &Line) {
        let mut key = template(&String::from_utf8_lossy(&line.text[line.message..]));
        if self.groups.len() >= MOST_GROUPS && !self.groups.contains_key(&key) {
            key = "(all other messages)".into();
        }
        let group = self.groups.entry(key).or_default();
        group.count = group.count.saturating_add(line.count);
        line.times.into_iter().for_each(|time| group.span.add(time));
        *group.sources.entry(line.source.clone()).or_default() += 1;
    }

    fn print_groups(&mut self) -> io::Result<()> {
        let mut table = Table::new(["COUNT", "FIRST", "LAST", "MOSTLY FROM", "MESSAGE"]);
        let groups = std::mem::take(&mut self.groups);
        for (message, group) in
            groups.iter().ordered_by_key(|&(message, group)| (Reverse(group.count), message))
        {
            let sources =
                group.sources.iter().min_by_key(|&(source, count)| (Reverse(count), source));
            let main = sources.map_or("", |(source, _)| source);
            let (first, last) = group.span.0.unzip();
            if self.options.json {
                let (count, sources) = (group.count, group.sources.len());
                self.item(&json!({"count": count, "first": first, "last": last, "mostly_from": main, "sources": sources, "message": message}))?;
                continue;
            }
            let from = match group.sources.len() {
                1 => main.to_owned(),
                count => format!("{main} (+{})", count - 1),
            };
            let [first, last] = [first, last].map(|time| time.map_or("-".into(), stamp));
            table.row([group.count.to_string(), first, last, from, message.clone()]);
        }
        if table.is_empty() { Ok(()) } else { self.screen.print(table) }
    }
}
