//! The words by which programs say what failed, from `knowledge/data/failure-signatures.tsv`.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use super::sampler::Sampler;
use crate::order::Order;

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

/// The shortest phrases allow no longer stride.
type Searcher = Sampler<4, 2>;

struct Row {
    kind: FailureKind,
    rank: u8,
    words: &'static str,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut cells = line.split('\t');
        let (kind, rank) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
        Some(Row { kind, rank, words: cells.next()? })
    };
    TABLE.lines().filter_map(row).collect()
});

static SEARCHER: LazyLock<Searcher> = LazyLock::new(|| {
    Searcher::new(ROWS.iter().map(|row| row.words.into()).collect(), <[u8]>::eq_ignore_ascii_case)
});

impl Signature {
    /// The most concrete signature of a text. Of equals it is the last, as errors wrap from left to right.
    pub(crate) fn find(text: &[u8]) -> Option<Signature> {
        let mut found = Vec::new();
        SEARCHER.find(text, &mut |start, row| {
            let Row { kind, rank, words } = ROWS[row];
            found.push(Signature { kind, rank, span: start..start + words.len() });
        });
        // Of phrases that overlap, the first and longest counts.
        found.order_by_key(|found| (found.span.start, Reverse(found.span.end)));
        found.dedup_by(|later, kept| later.span.start < kept.span.end);
        // `ENOTFOUND` is also inside `FileNotFoundError` and `ModuleNotFoundError`.
        let starts_a_word = |start: usize| {
            start == 0 || !text[start - 1].is_ascii_alphabetic() || !matches!(text[start], b'e')
        };
        let signatures = found.into_iter().filter(|found| starts_a_word(found.span.start));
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
    fn every_row_of_the_table_is_read_and_can_be_found() {
        let rows = super::TABLE.lines().filter(|line| !line.starts_with('#')).skip(1);
        assert_eq!(super::ROWS.len(), rows.count());
        assert!(super::ROWS.iter().all(|row| row.words.len() >= super::Searcher::SHORTEST));
    }
}
