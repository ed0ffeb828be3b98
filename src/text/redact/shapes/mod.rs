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
use regex_automata::meta::Regex;
use regex_automata::util::captures::Captures;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};

use super::may_be_telling;

struct Shape {
    /// Every match holds one of these, in any case.
    cues: &'static [&'static str],
    /// The last group that takes part in a match is the credential.
    pattern: &'static str,
    /// It starts with a field's name, and is tried only at the words that may be a credential's.
    starts_with_name: bool,
    confirm: fn(&Found) -> bool,
    regex: OnceLock<Regex>,
}

struct Found<'a> {
    text: &'a str,
    groups: &'a Captures,
    /// The match, and the credential in it.
    whole: Range<usize>,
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
        Self { cues, pattern, starts_with_name: false, confirm: |_| true, regex: OnceLock::new() }
    }

    const fn at_names(mut self) -> Self {
        self.starts_with_name = true;
        self
    }

    const fn when(mut self, confirm: fn(&Found) -> bool) -> Self {
        self.confirm = confirm;
        self
    }

    fn find(&self, text: &str, spans: &mut Vec<Range<usize>>) {
        /// Past this many second looks, a text built to be slow loses its harmless values too.
        const SECOND_LOOKS: usize = 1000;
        let mut groups = self.regex().create_captures();
        let mut second_looks = 0;
        let mut from = 0;
        while let Some(whole) = self.search(text, from, &mut groups) {
            let span = groups.iter().flatten().last().map_or(0..0, |group| group.range());
            let found = Found { text, groups: &groups, whole: whole.clone(), span: span.clone() };
            if second_looks > SECOND_LOOKS && span.len() > SECOND_LOOKS || (self.confirm)(&found) {
                from = span.end;
                spans.push(span);
            } else {
                // A harmless field's value may hold another field.
                from = span.start;
                second_looks += 1;
            }
            from = from.max(whole.start + 1);
        }
    }

    /// The first match at or after `from`.
    fn search(&self, text: &str, from: usize, groups: &mut Captures) -> Option<Range<usize>> {
        let mut search = |start, anchored| {
            let input = Input::new(text).range(start..).anchored(anchored);
            self.regex().search_captures(&input, groups);
            groups.get_match().map(|whole| whole.range())
        };
        if self.starts_with_name {
            telling_names(text, from).find_map(|start| search(start, Anchored::Yes))
        } else {
            search(from, Anchored::No)
        }
    }

    fn regex(&self) -> &Regex {
        self.regex.get_or_init(|| {
            let bytes = syntax::Config::new().unicode(false).utf8(false);
            Regex::builder().syntax(bytes).build(self.pattern).expect("every shape has a test")
        })
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-')
}

/// Where each word starts that may be the name of a credential.
fn telling_names(text: &str, mut from: usize) -> impl Iterator<Item = usize> {
    text.as_bytes()[from..].split(|&byte| !is_in_name(byte.into())).filter_map(move |word| {
        let span = from..from + word.len();
        from = span.end + 1;
        text.get(span.clone()).is_some_and(may_be_telling).then_some(span.start)
    })
}

impl Found<'_> {
    /// Empty if it took no part in the match.
    fn group(&self, name: &str) -> &str {
        let group = self.groups.get_group_by_name(name);
        group.and_then(|group| self.text.get(group.range())).unwrap_or_default()
    }

    fn value(&self) -> &str {
        self.text.get(self.span.clone()).unwrap_or_default()
    }

    /// The last few words before the match.
    fn before(&self) -> &str {
        self.back(300)
    }

    fn back(&self, bytes: usize) -> &str {
        let end = self.whole.start;
        self.text
            .get(self.text.floor_char_boundary(end.saturating_sub(bytes))..end)
            .unwrap_or_default()
    }

    /// The rest of a string whose opening quote ends the match.
    fn next_string(&self) -> &str {
        let rest = self.text.get(self.whole.end..).unwrap_or_default();
        rest.split(['"', '\\']).next().unwrap_or_default()
    }

    fn after(&self) -> &str {
        self.text.get(self.span.end..).unwrap_or_default()
    }
}
