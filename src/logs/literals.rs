//! From a regex, a few strings of which every match must hold one.

use regex_syntax::hir::literal::Extractor;
use regex_syntax::hir::{Hir, HirKind};

/// Shorter strings occur on nearly every line, and would filter nothing.
const SHORTEST: usize = 3;
/// The vectorised search tells strings apart by this many leading bytes.
pub(super) const FINGERPRINT: usize = 4;
const MOST: usize = 64;

type Literals = Vec<Vec<u8>>;

/// The most telling set, from anywhere in the regex; `None` where there is no useful one.
pub(crate) fn required(hir: &Hir) -> Option<Literals> {
    let literals = match hir.kind() {
        HirKind::Literal(literal) => vec![literal.0.to_vec()],
        HirKind::Capture(group) => required(&group.sub)?,
        HirKind::Repetition(repeated) if repeated.min > 0 => required(&repeated.sub)?,
        HirKind::Alternation(branches) => {
            branches.iter().map(required).collect::<Option<Vec<_>>>()?.concat()
        }
        HirKind::Concat(parts) => best(parts.iter().filter_map(required))
            .or_else(|| best((0..parts.len()).filter_map(|start| spelled_out(&parts[start..]))))?,
        _ => return None,
    };
    is_useful(&literals).then_some(literals)
}

/// Every way to write the first few parts, as `(?i)` and `[Ff]` call for.
fn spelled_out(parts: &[Hir]) -> Option<Literals> {
    let start = Hir::concat(parts.iter().take(FINGERPRINT).cloned().collect());
    let prefixes = Extractor::new().limit_total(MOST).extract(&start);
    let literals: Literals =
        prefixes.literals()?.iter().map(|literal| literal.as_bytes().to_vec()).collect();
    is_useful(&literals).then_some(literals)
}

fn is_useful(literals: &Literals) -> bool {
    !literals.is_empty() && literals.iter().all(|literal| literal.len() >= SHORTEST)
}

fn best(candidates: impl Iterator<Item = Literals>) -> Option<Literals> {
    candidates.max_by_key(|literals| {
        let weakest = literals.iter().map(|literal| rarity(literal)).min().unwrap_or(0);
        weakest.min(60) * 8 / (7 + literals.len())
    })
}

/// Where the search should enter a literal: at its least common run of so many bytes.
pub(super) fn rarest_start(literal: &[u8], length: usize) -> usize {
    let mut sum = rarity(&literal[..length.min(literal.len())]);
    let (mut highest, mut rarest) = (sum, 0);
    for (start, pair) in (1..).zip(literal.windows(length + 1)) {
        sum = sum + rarity(&pair[length..]) - rarity(&pair[..1]);
        if sum > highest {
            (highest, rarest) = (sum, start);
        }
    }
    rarest
}

/// A rough measure of how seldom these bytes stand together in a cluster's logs.
fn rarity(bytes: &[u8]) -> usize {
    let of_byte = |byte: &u8| match byte {
        b'e'
        | b't'
        | b'o'
        | b'r'
        | b'n'
        | b's'
        | b'i'
        | b'a'
        | b'0'..=b'9'
        | b'-'
        | b'"'
        | b':'
        | b'.'
        | b'=' => 1,
        b' ' | b'c' | b'l' | b'p' | b'/' => 2,
        b'd' | b'u' | b'm' | b'g' | b'f' | b'h' => 3,
        _ => 4,
    };
    bytes.iter().map(of_byte).sum()
}
