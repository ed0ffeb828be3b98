//! `grep`: one search over everything in a bundle that is text.
//!
//! `objects` and `files` turn what they read into lines. A `Matcher` picks among those, and a `Printer` shows them.

mod files;
mod matcher;
mod objects;
mod printer;

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;
use regex::bytes::Regex;

use self::matcher::Matcher;
use super::lookup::check_namespace;
use super::mask::Mask;
use super::span::{Span, note_shortfalls};
use super::{Bundle, Screen};
use crate::model::history::{Period, Times};
use crate::text::shorten;

/// An object's value, or a file of JSON, can be megabytes on one line.
const LONGEST_EXCERPT: usize = 600;

pub(crate) struct Request<'a> {
    pub pattern: Regex,
    pub namespace: Option<&'a str>,
    pub times: Times,
    pub places: &'a [Place],
    pub options: Options,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Place {
    Logs,
    Events,
    Objects,
    Audit,
    /// Whatever else is text, such as `haproxy.config`.
    Files,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    pub show: Show,
    /// Take the lines that do not match.
    pub invert: bool,
    /// Lines of context.
    pub before: usize,
    pub after: usize,
    /// The most matches in one log, object or file.
    pub most: Option<u64>,
    /// Say where a match is by its file, not by who wrote it.
    pub with_files: bool,
    pub json: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Show {
    #[default]
    Lines,
    MatchedText,
    Counts,
    Files,
    /// Counts by template.
    Groups,
}

/// A line that is shown, as a match or as context.
struct Line {
    /// Who wrote it.
    source: String,
    file: String,
    number: u64,
    text: Vec<u8>,
    /// Where the part of `text` starts that a template is made from.
    message: usize,
    times: [Option<Timestamp>; 2],
    count: u64,
}

struct Search<'a> {
    request: &'a Request<'a>,
    period: Period,
    matcher: Matcher<'a>,
    mask: Mask,
    /// Of the object that is being searched, if the mask is on.
    secrets: Vec<String>,
    /// What each source covers, where there is a window.
    spans: BTreeMap<String, Span>,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_objects()?;
    screen.warn(&cluster.warnings)?;
    let period = Period::new(request.times, cluster.now())?;
    let mask = Mask::new(Some(&request.pattern), screen);
    let matcher = Matcher::new(&request.pattern, request.options, screen);
    let mut search =
        Search { request, period, matcher, mask, secrets: Vec::new(), spans: BTreeMap::new() };
    search.objects(&cluster)?;
    let mut damage = search.logs(bundle)?;
    damage.extend(search.files(bundle, &cluster)?);
    let Search { matcher, spans, .. } = search;
    let matches = matcher.finish()?;
    screen.warn(&damage)?;
    if matches == 0 {
        request.namespace.map_or(Ok(()), |namespace| check_namespace(&cluster, namespace))?;
        screen.note("No match in what was collected.")?;
    }
    if note_shortfalls(&spans, period, screen)? {
        screen.note("Without --since and --until, objects and other files are searched too. `mgtriage timeline` has what they record of that time.")?;
    }
    Ok(())
}

impl Search<'_> {
    /// Objects and plain files have no one time, so a window leaves them out.
    fn looks_in(&self, place: Place) -> bool {
        self.request.places.contains(&place)
            && !(self.period.is_bounded() && matches!(place, Place::Objects | Place::Files))
    }
}

/// A long line, cut down to what is around its first match.
fn excerpt(line: &str, pattern: &Regex) -> String {
    shorten(line, pattern.find(line.as_bytes()).map(|hit| hit.range()), LONGEST_EXCERPT).0
}
