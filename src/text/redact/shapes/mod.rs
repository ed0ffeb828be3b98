//! The written forms of credentials, a file for each place in which they are found.
//! A [`Shape`]'s regex is compiled when one of its cues first shows.

mod commands;
mod dumps;
mod evident;
mod named;
mod web;

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::bytes::{Captures, Regex, RegexBuilder};

struct Shape {
    /// Every match holds one of these, in any case.
    cues: &'static [&'static str],
    /// The last group that takes part in a match is the credential.
    pattern: &'static str,
    confirm: fn(&Found) -> bool,
    regex: OnceLock<Regex>,
}

struct Found<'a> {
    text: &'a str,
    groups: &'a Captures<'a>,
    span: Range<usize>,
}

fn all() -> impl Iterator<Item = &'static Shape> {
    let groups: [&[Shape]; 5] =
        [&evident::SHAPES, &named::SHAPES, &web::SHAPES, &commands::SHAPES, &dumps::SHAPES];
    groups.into_iter().flatten()
}

/// Finds the cues of all shapes at once.
struct Cues {
    automaton: AhoCorasick,
    shape_of: Vec<usize>,
}

static CUES: LazyLock<Cues> = LazyLock::new(|| {
    let cues = all()
        .enumerate()
        .flat_map(|(index, shape)| shape.cues.iter().map(move |cue| (*cue, index)));
    let (cues, shape_of): (Vec<_>, _) = cues.unzip();
    let automaton = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::DFA))
        .ascii_case_insensitive(true)
        .build(cues)
        .expect("the cues are few and short");
    Cues { automaton, shape_of }
});

pub(super) fn find(text: &str, spans: &mut Vec<Range<usize>>) {
    let mut cued = vec![false; all().count()];
    for cue in CUES.automaton.find_overlapping_iter(text) {
        cued[CUES.shape_of[cue.pattern()]] = true;
    }
    for (shape, _) in all().zip(cued).filter(|&(_, is_cued)| is_cued) {
        shape.find(text, spans);
    }
}

impl Shape {
    const fn new(cues: &'static [&'static str], pattern: &'static str) -> Self {
        Self { cues, pattern, confirm: |_| true, regex: OnceLock::new() }
    }

    const fn when(mut self, confirm: fn(&Found) -> bool) -> Self {
        self.confirm = confirm;
        self
    }

    fn find(&self, text: &str, spans: &mut Vec<Range<usize>>) {
        /// Past this many second looks, a text built to be slow loses its harmless values too.
        const SECOND_LOOKS: usize = 1000;
        let regex = self.regex.get_or_init(|| {
            RegexBuilder::new(self.pattern).unicode(false).build().expect("every shape has a test")
        });
        let mut second_looks = 0;
        let mut from = 0;
        while let Some(groups) = regex.captures_at(text.as_bytes(), from) {
            let Some(span) = groups.iter().flatten().last().map(|group| group.range()) else {
                break;
            };
            let found = Found { text, groups: &groups, span: span.clone() };
            if second_looks > SECOND_LOOKS && span.len() > SECOND_LOOKS || (self.confirm)(&found) {
                from = span.end;
                spans.push(span);
            } else {
                // A harmless field's value may hold another field.
                from = span.start;
                second_looks += 1;
            }
            from = from.max(groups.get_match().start() + 1);
        }
    }
}

impl Found<'_> {
    /// Empty if it took no part in the match.
    fn group(&self, name: &str) -> &str {
        self.groups.name(name).and_then(|group| self.text.get(group.range())).unwrap_or_default()
    }

    fn value(&self) -> &str {
        self.text.get(self.span.clone()).unwrap_or_default()
    }

    /// The last few words before the match.
    fn before(&self) -> &str {
        let end = self.groups.get_match().start();
        self.text
            .get(self.text.floor_char_boundary(end.saturating_sub(300))..end)
            .unwrap_or_default()
    }

    /// The rest of a string whose opening quote ends the match.
    fn next_string(&self) -> &str {
        let rest = self.text.get(self.groups.get_match().end()..).unwrap_or_default();
        rest.split(['"', '\\']).next().unwrap_or_default()
    }

    fn after(&self) -> &str {
        self.text.get(self.span.end..).unwrap_or_default()
    }
}
