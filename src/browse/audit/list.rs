//! Requests one by one, the oldest first.

use std::io;

use jiff::Timestamp;

use super::Format;
use crate::audit::Found;
use crate::browse::Screen;
use crate::browse::json_list::JsonList;
use crate::order::Order;
use crate::text::Table;

/// Each server and node has files of its own, so the rows are sorted. Past this, they are printed in several runs.
const MOST_BYTES: usize = 16 << 20;

pub(super) struct List {
    format: Format,
    /// Keep only so many of the latest.
    tail: Option<usize>,
    /// The cells of a table's row, or the event's JSON alone.
    rows: Vec<(Timestamp, Vec<String>)>,
    bytes: usize,
    json: JsonList,
    has_overflowed: bool,
}

impl List {
    pub(super) fn new(format: Format, tail: Option<usize>) -> Self {
        Self {
            format,
            tail,
            rows: Vec::new(),
            bytes: 0,
            json: JsonList::default(),
            has_overflowed: false,
        }
    }

    pub(super) fn add(&mut self, found: &Found, screen: &mut Screen) -> io::Result<()> {
        let cells = match self.format {
            Format::Json | Format::Jsonl => vec![found.json.to_owned()],
            format => cells(found, format == Format::Wide),
        };
        self.bytes += cells.iter().map(|cell| cell.len() + size_of::<String>()).sum::<usize>();
        self.rows.push((found.request.time, cells));
        match self.tail {
            Some(tail) if self.rows.len() > tail.saturating_mul(2).max(1_000) => self.sort(),
            None if self.bytes > MOST_BYTES => {
                self.print(screen)?;
                self.has_overflowed = true;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish(mut self, screen: &mut Screen) -> io::Result<()> {
        self.print(screen)?;
        if self.format == Format::Json {
            self.json.end(screen)?;
        }
        if self.has_overflowed {
            screen.note("Too many requests match to sort them all, so they are in order only within long runs.")?;
        }
        Ok(())
    }

    fn sort(&mut self) {
        self.rows.order();
        self.rows.drain(..self.rows.len().saturating_sub(self.tail.unwrap_or(usize::MAX)));
    }

    fn print(&mut self, screen: &mut Screen) -> io::Result<()> {
        const HEADER: [&str; 9] =
            ["TIME", "USER", "VERB", "STATUS", "RESOURCE", "OBJECT", "FROM", "CLIENT", "FILE"];
        self.sort();
        self.bytes = 0;
        let mut rows = self.rows.drain(..).map(|(_, cells)| cells).peekable();
        match self.format {
            Format::Json => rows.flatten().try_for_each(|event| self.json.add(&event, screen)),
            Format::Jsonl => rows.flatten().try_for_each(|event| screen.line("", event.as_bytes())),
            Format::Table | Format::Wide => {
                let mut table = match rows.peek().filter(|_| !self.has_overflowed) {
                    Some(first) => Table::new(HEADER.iter().take(first.len())),
                    None => Table::default(),
                };
                rows.for_each(|cells| table.row(cells));
                screen.print(table)
            }
        }
    }
}

fn cells(found: &Found, is_wide: bool) -> Vec<String> {
    let (request, object) = (found.request, &found.request.object);
    let status = match (request.login_decision(), request.status()) {
        ("", Some(code)) => code.to_string(),
        ("", None) => "-".to_owned(),
        (decision, _) => decision.to_owned(),
    };
    let (resource, name) = match (&*object.resource, object.namespace(), &*object.name) {
        ("", ..) => ("-".to_owned(), request.path().to_owned()),
        (_, "", "") => (object.resource_name(), "*".to_owned()),
        (_, namespace, "") => (object.resource_name(), format!("{namespace}/*")),
        (_, namespace, name) if namespace.is_empty() || object.is_namespace() => {
            (object.resource_name(), name.to_owned())
        }
        (_, namespace, name) => (object.resource_name(), format!("{namespace}/{name}")),
    };
    let mut cells = vec![
        format!("{:.3}", request.time),
        request.user().into(),
        request.verb.to_string(),
        status,
        resource,
        name,
    ];
    if is_wide {
        let client = request.user_agent.split(' ').next().unwrap_or_default();
        cells.extend([
            request.source_ip().into(),
            client.into(),
            format!("{}:{}", found.file, found.line),
        ]);
    }
    cells
}
