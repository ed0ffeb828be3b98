//! Finds the few places in a block where a pattern might match, without looking at lines.

use aho_corasick::{Span, packed};

use super::literals::rarest_start;
use super::plan::PatternId;

/// More literals than this in one vectorised search raise false alarms on most bytes, and two
/// searches become faster than one.
const GROUP_SIZE: usize = 24;

/// The literals of all the patterns that apply to a log.
pub(super) struct Sieve {
    groups: Vec<Group>,
}

/// One pattern's literals are all in one group, so that its hits come in the file's order.
struct Group {
    needles: Vec<Needle>,
    searcher: Searcher,
}

struct Needle {
    pattern: PatternId,
    literal: Vec<u8>,
    /// The search looks for the literal from this byte on.
    entry: usize,
}

enum Searcher {
    Vectorised(packed::Searcher),
    /// For processors without the vector instructions, and for very many literals.
    Portable(aho_corasick::AhoCorasick),
}

impl Sieve {
    pub(super) fn new<'a>(patterns: impl Iterator<Item = (PatternId, &'a [Vec<u8>])>) -> Sieve {
        let mut groups: Vec<Vec<Needle>> = Vec::new();
        for (pattern, literals) in patterns {
            let needles = literals.iter().map(|literal| Needle {
                pattern,
                literal: literal.clone(),
                entry: rarest_start(literal),
            });
            match groups.iter_mut().find(|group| group.len() + literals.len() <= GROUP_SIZE) {
                Some(group) => group.extend(needles),
                None => groups.push(needles.collect()),
            }
        }
        Sieve { groups: groups.into_iter().filter_map(Group::new).collect() }
    }

    /// Reports where each pattern's literals occur; for any one pattern, in rising order.
    pub(super) fn sift(&self, block: &[u8], mut found: impl FnMut(PatternId, usize)) {
        for group in &self.groups {
            let mut from = 0;
            while let Some(at) = group.searcher.find(block, from) {
                for needle in group.needles.iter().filter(|needle| needle.is_at(block, at)) {
                    found(needle.pattern, at);
                }
                from = at + 1;
            }
        }
    }
}

impl Group {
    fn new(needles: Vec<Needle>) -> Option<Group> {
        let sought = || needles.iter().map(|needle| &needle.literal[needle.entry..]);
        let searcher = match packed::Searcher::new(sought()) {
            Some(searcher) => Searcher::Vectorised(searcher),
            None => {
                let mut builder = aho_corasick::AhoCorasick::builder();
                Searcher::Portable(
                    builder
                        .match_kind(aho_corasick::MatchKind::LeftmostFirst)
                        .build(sought())
                        .ok()?,
                )
            }
        };
        Some(Group { needles, searcher })
    }
}

impl Needle {
    fn is_at(&self, block: &[u8], at: usize) -> bool {
        block[at] == self.literal[self.entry]
            && at
                .checked_sub(self.entry)
                .is_some_and(|start| block[start..].starts_with(&self.literal))
    }
}

impl Searcher {
    fn find(&self, block: &[u8], from: usize) -> Option<usize> {
        let span = Span::from(from..block.len());
        let found = match self {
            Searcher::Vectorised(searcher) => searcher.find_in(block, span),
            Searcher::Portable(automaton) => {
                automaton.find(aho_corasick::Input::new(block).span(span))
            }
        };
        found.map(|found| found.start())
    }
}
