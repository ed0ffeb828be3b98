//! The words by which programs say what failed, from `knowledge/data/failure-signatures.tsv`.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

const TABLE: &str = include_str!("../../knowledge/data/failure-signatures.tsv");

/// What went wrong, whatever the language or library that reports it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FailureKind {
    NameNotFound,
    /// The name server did not answer, so the name may well exist.
    NoNameServer,
    Refused,
    NoRoute,
    TimedOut,
    Reset,
    /// The other side answered that it cannot serve.
    Unavailable,
    /// A call failed, and the message does not say how.
    Unreachable,
    Certificate,
    /// One side speaks TLS and the other does not.
    WrongProtocol,
    /// The Kubernetes API refused the caller's roles.
    Forbidden,
    LoginRefused,
    Permission,
    PortInUse,
    Full,
    ReadOnly,
    DiskError,
    /// No more files, threads or memory from the kernel.
    Exhausted,
    OutOfMemory,
    /// A server says once that it stops taking work, and stays so until it reports [`Self::AlarmCleared`].
    Alarm,
    AlarmCleared,
    CannotExecute,
    MissingFile,
    MissingObject,
    BadSetting,
    /// An error with none of the table's signatures. Only a log's level shows that it is one.
    Other,
}

/// A row of the table, found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signature {
    pub kind: FailureKind,
    rank: u8,
    pub span: Range<usize>,
}

struct Signatures {
    rows: Vec<(FailureKind, u8)>,
    searcher: AhoCorasick,
}

static SIGNATURES: LazyLock<Signatures> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut cells = line.split('\t');
        Some(((cells.next()?.parse().ok()?, cells.next()?.parse().ok()?), cells.next()?))
    };
    let (rows, words): (Vec<_>, Vec<_>) = TABLE.lines().filter_map(row).unzip();
    // Past a hundred phrases the default is an NFA, which is slow for the endings of every log.
    let searcher = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::DFA))
        .ascii_case_insensitive(true)
        .match_kind(MatchKind::LeftmostLongest)
        .build(words)
        .expect("a few hundred short phrases fit an automaton");
    Signatures { rows, searcher }
});

impl Signature {
    /// The most concrete signature of a text. Of equals it is the last, as errors wrap from left to right.
    pub(crate) fn find(text: &[u8]) -> Option<Signature> {
        // `ENOTFOUND` is also inside `FileNotFoundError` and `ModuleNotFoundError`.
        let starts_a_word = |start: usize| {
            start == 0 || !text[start - 1].is_ascii_alphabetic() || !matches!(text[start], b'e')
        };
        let found =
            SIGNATURES.searcher.find_iter(text).filter(|found| starts_a_word(found.start()));
        let signatures = found.map(|found| {
            let (kind, rank) = SIGNATURES.rows[found.pattern()];
            Signature { kind, rank, span: found.range() }
        });
        signatures.max_by_key(|signature| signature.rank)
    }

    /// Whether it gives the reason itself, and is not a wrapper such as "failed to connect".
    pub(crate) fn is_concrete(&self) -> bool {
        self.rank >= 2
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_row_of_the_table_is_read() {
        let rows = super::TABLE.lines().filter(|line| !line.starts_with('#')).skip(1);
        assert_eq!(super::SIGNATURES.rows.len(), rows.count());
    }
}
