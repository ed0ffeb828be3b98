//! Finds the few places in a block where a pattern might match, without looking at lines.

use aho_corasick::{Span, packed};

use super::literals::{FINGERPRINT, rarest_start};
use super::plan::PatternId;
use super::sampler::Sampler;
use crate::order::Order;

/// More literals than this in one vectorised search raise false alarms on most bytes, and two
/// searches become faster than one.
const GROUP_SIZE: usize = 24;

type LongLiterals = Sampler<8, 8>;

/// The literals of all the patterns that apply to a log.
pub(super) struct Sieve {
    long: LongLiterals,
    /// The pattern of each long literal.
    patterns: Vec<PatternId>,
    short: Vec<Group>,
}

/// Literals that are sought together, at every position.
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
    /// For processors without the vector instructions.
    Portable(aho_corasick::AhoCorasick),
}

impl Sieve {
    pub(super) fn new<'a>(patterns: impl Iterator<Item = (PatternId, &'a [Vec<u8>])>) -> Sieve {
        let (long, short): (Vec<_>, Vec<_>) = patterns
            .flat_map(|(pattern, literals)| literals.iter().map(move |text| (pattern, &text[..])))
            .partition(|(_, literal)| literal.len() >= LongLiterals::SHORTEST);
        let (patterns, long) = long.into_iter().map(|(id, literal)| (id, literal.to_vec())).unzip();
        Sieve {
            long: Sampler::new(long, <[u8]>::eq),
            patterns,
            short: short.chunks(GROUP_SIZE).filter_map(Group::new).collect(),
        }
    }

    /// Where each pattern's literals occur, in rising order.
    pub(super) fn sift(&self, block: &[u8]) -> Vec<(usize, PatternId)> {
        let mut found = Vec::new();
        if !self.patterns.is_empty() {
            self.long
                .find(block, &mut |start, literal| found.push((start, self.patterns[literal])));
        }
        self.short.iter().for_each(|group| group.find(block, &mut found));
        found.order();
        found
    }
}

impl Group {
    fn new(literals: &[(PatternId, &[u8])]) -> Option<Group> {
        let needle = |&(pattern, literal): &(PatternId, &[u8])| Needle {
            pattern,
            literal: literal.to_vec(),
            entry: rarest_start(literal, FINGERPRINT),
        };
        let needles: Vec<_> = literals.iter().map(needle).collect();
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

    fn find(&self, block: &[u8], found: &mut Vec<(usize, PatternId)>) {
        let mut from = 0;
        while let Some(at) = self.searcher.find(block, from) {
            let here = self.needles.iter().filter(|needle| needle.is_at(block, at));
            found.extend(here.map(|needle| (at, needle.pattern)));
            from = at + 1;
        }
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
