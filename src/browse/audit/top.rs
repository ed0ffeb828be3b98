//! Requests counted by user, or by any other fields.

use std::cmp::Reverse;
use std::fmt::Write;
use std::io;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::Format;
use crate::audit::Request;
use crate::browse::Screen;
use crate::browse::span::Span;
use crate::browse::time::stamp;
use crate::order::Ordered;
use crate::text::Table;

/// Past this many different keys, new ones are counted together.
const MOST_KEYS: usize = 200_000;
const ROWS: usize = 20;
const SEPARATOR: char = '\0';

#[derive(Clone, Copy, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    User,
    Verb,
    Resource,
    Namespace,
    Name,
    Status,
    Client,
    Address,
    Minute,
}

pub(super) struct Top<'a> {
    keys: &'a [Key],
    /// By the values of the keys, each followed by the separator.
    counts: FxHashMap<String, Count>,
    scratch: String,
}

#[derive(Default)]
struct Count {
    requests: u64,
    failed: u64,
    span: Span,
}

impl<'a> Top<'a> {
    pub(super) fn new(keys: &'a [Key]) -> Self {
        Self { keys, counts: FxHashMap::default(), scratch: String::new() }
    }

    pub(super) fn add(&mut self, request: &Request) {
        self.scratch.clear();
        for key in self.keys {
            key.write(request, &mut self.scratch);
            self.scratch.push(SEPARATOR);
        }
        if !self.counts.contains_key(&self.scratch) {
            if self.counts.len() >= MOST_KEYS {
                self.scratch = format!("(others){SEPARATOR}").repeat(self.keys.len());
            }
            self.counts.entry(self.scratch.clone()).or_default();
        }
        if let Some(count) = self.counts.get_mut(&self.scratch) {
            count.requests += 1;
            count.failed += u64::from(request.has_failed());
            count.span.add(Some(request.time));
        }
    }

    pub(super) fn print(
        &self,
        format: Format,
        limit: Option<usize>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        let total: u64 = self.counts.values().map(|count| count.requests).sum();
        let rows =
            self.counts.iter().ordered_by_key(|&(values, count)| (Reverse(count.requests), values));
        let rows = rows.take(limit.unwrap_or(ROWS)).filter_map(|(values, count)| {
            Some((values.split(SEPARATOR).take(self.keys.len()), count, count.span.0?))
        });
        if matches!(format, Format::Json | Format::Jsonl) {
            let rows = rows.map(|(values, count, (first, last))| {
                let mut row = json!({"requests": count.requests, "failed": count.failed, "first": first, "last": last});
                self.keys.iter().zip(values).for_each(|(key, value)| row[key.to_string()] = value.into());
                row
            });
            return match format {
                Format::Json => screen.print(format_args!("{:#}\n", Value::from_iter(rows))),
                _ => screen.print(rows.map(|row| format!("{row}\n")).join("")),
            };
        }
        let fixed = ["REQUESTS", "SHARE", "FAILED", "FIRST", "LAST"].map(str::to_owned);
        let mut table = Table::new(
            fixed.into_iter().chain(self.keys.iter().map(|key| key.to_string().to_uppercase())),
        );
        for (values, count, (first, last)) in rows {
            let share = format!("{:.1}%", 100.0 * count.requests as f64 / total as f64);
            let figures = [
                count.requests.to_string(),
                share,
                count.failed.to_string(),
                stamp(first),
                stamp(last),
            ];
            table.row(
                figures.into_iter().chain(
                    values.map(|value| if value.is_empty() { "-" } else { value }.to_owned()),
                ),
            );
        }
        if !table.is_empty() {
            screen.print(table)?;
        }
        match self.counts.len().saturating_sub(limit.unwrap_or(ROWS)) {
            0 => Ok(()),
            more => {
                screen.note(format_args!("and {more} more (--limit), of {total} requests in all"))
            }
        }
    }
}

impl Key {
    fn write(self, request: &Request, out: &mut String) {
        match self {
            Self::User => out.push_str(&request.user()),
            Self::Verb => out.push_str(&request.verb),
            Self::Resource if request.object.resource.is_empty() => out.push_str(request.path()),
            Self::Resource => out.push_str(&request.object.resource_name()),
            Self::Namespace => out.push_str(request.object.namespace()),
            Self::Name => out.push_str(&request.object.name),
            Self::Status => out.extend(request.status().map(|code| code.to_string())),
            Self::Client => out.extend(request.user_agent.split(' ').next()),
            Self::Address => out.push_str(request.source_ip()),
            Self::Minute => drop(write!(out, "{}", request.time.strftime("%Y-%m-%dT%H:%MZ"))),
        }
    }
}
