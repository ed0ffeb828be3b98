//! What to look for, and in which logs.

use std::io::BufRead;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use regex::bytes::{Regex, RegexBuilder};
use rustc_hash::FxHashMap;
use wildmatch::WildMatch;

use super::literals;
use super::reader::LineReader;
use super::scan::{Scan, Scanned};
use super::sieve::Sieve;
use crate::layout::LogSource;
use crate::text::starts;

/// The logs that a pattern applies to. Each name is a glob; `*` is any.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scope {
    Container {
        namespace: String,
        pod: String,
        container: String,
    },
    /// A unit's journal, and any journal of all units together.
    Host {
        unit: String,
    },
}

/// A regex over one line, without the kubelet's time prefix. Its classes, such as `\w`, are ASCII.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub regex: String,
    pub scope: Scope,
}

/// A pattern's position in the list given to [`ScanPlan::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct PatternId(pub usize);

/// Patterns, ready to be shared by the threads that scan. A pattern is parsed when a log in its
/// scope first comes by, and compiled when one of its literals is first seen.
pub(crate) struct ScanPlan {
    patterns: Vec<Planned>,
    /// The patterns from this position on are counted in bursts.
    first_in_bursts: usize,
    /// Thousands of logs share a few dozen sets of patterns.
    sieves: Mutex<FxHashMap<Vec<PatternId>, Arc<Sieve>>>,
}

struct Planned {
    source: String,
    scope: Globs,
    literals: OnceLock<Vec<Vec<u8>>>,
    regex: OnceLock<Option<Regex>>,
}

enum Globs {
    Container([Glob; 3]),
    Host(Glob),
}

/// Every log is held against every scope, and few of those need a real glob.
enum Glob {
    Exact(String),
    Prefix(String),
    Wild(WildMatch),
}

impl ScanPlan {
    /// A pattern that [`ScanPlan::check`] refuses never hits.
    /// The hits of `in_bursts` are given by [`LogDigest::bursts`](super::LogDigest::bursts).
    pub(crate) fn new(patterns: Vec<Pattern>, in_bursts: Vec<Pattern>) -> ScanPlan {
        let planned = |Pattern { regex, scope }| Planned {
            source: regex,
            scope: match scope {
                Scope::Container { namespace, pod, container } => {
                    Globs::Container([namespace, pod, container].map(Glob::new))
                }
                Scope::Host { unit } => Globs::Host(Glob::new(unit)),
            },
            literals: OnceLock::new(),
            regex: OnceLock::new(),
        };
        ScanPlan {
            first_in_bursts: patterns.len(),
            patterns: patterns.into_iter().chain(in_bursts).map(planned).collect(),
            sieves: Mutex::default(),
        }
    }

    /// Its position among the patterns that are counted in bursts, if it is one.
    pub(super) fn burst_position(&self, id: PatternId) -> Option<usize> {
        id.0.checked_sub(self.first_in_bursts)
    }

    /// Says what is wrong with a regex that a scan could not use.
    pub(crate) fn check(regex: &str) -> Result<(), String> {
        required_literals(regex)?;
        compile(regex).map(drop).map_err(|error| error.to_string())
    }

    /// Reads a log to its end, or to the first read error. `first_line` is the number that its
    /// first line has in `file`: 1, unless the log is part of a larger file.
    pub(crate) fn scan(
        &self,
        file: &Arc<str>,
        source: LogSource,
        first_line: u64,
        reader: &mut dyn BufRead,
        line_limit: usize,
    ) -> Scanned {
        Scan::new(self, file, source, first_line).run(LineReader::new(reader, line_limit))
    }

    pub(super) fn sieve(&self, source: &LogSource) -> Arc<Sieve> {
        let ids = (0..self.patterns.len()).map(PatternId);
        let applicable: Vec<_> =
            ids.filter(|id| self.patterns[id.0].scope.covers(source)).collect();
        let mut sieves = self.sieves.lock().unwrap_or_else(PoisonError::into_inner);
        let sieve = sieves.entry(applicable).or_insert_with_key(|applicable| {
            Arc::new(Sieve::new(applicable.iter().map(|&id| (id, self.patterns[id.0].literals()))))
        });
        Arc::clone(sieve)
    }

    pub(super) fn regex(&self, id: PatternId) -> Option<&Regex> {
        let pattern = &self.patterns[id.0];
        pattern.regex.get_or_init(|| compile(&pattern.source).ok()).as_ref()
    }
}

impl Planned {
    fn literals(&self) -> &[Vec<u8>] {
        self.literals.get_or_init(|| required_literals(&self.source).unwrap_or_default())
    }
}

impl Globs {
    fn covers(&self, source: &LogSource) -> bool {
        match (self, source) {
            (
                Globs::Container([of_namespace, of_pod, of_container]),
                LogSource::Container { namespace, pod, container, .. },
            ) => {
                of_namespace.matches(namespace)
                    && of_container.matches(container)
                    && of_pod.matches(pod)
            }
            (Globs::Host(glob), LogSource::Host { unit, .. }) => {
                unit == "journal" || glob.matches(unit)
            }
            _ => false,
        }
    }
}

impl Glob {
    fn new(text: String) -> Self {
        match text.find(['*', '?']).map(|wild| text.split_at(wild)) {
            None => Self::Exact(text),
            Some((start, "*")) => Self::Prefix(start.to_owned()),
            Some(_) => Self::Wild(WildMatch::new(&text)),
        }
    }

    fn matches(&self, name: &str) -> bool {
        match self {
            Self::Exact(text) => text == name,
            Self::Prefix(start) => starts(name, start),
            Self::Wild(glob) => glob.matches(name),
        }
    }
}

fn compile(regex: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(regex).unicode(false).build()
}

fn required_literals(regex: &str) -> Result<Vec<Vec<u8>>, String> {
    let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
    let hir = parser.parse(regex).map_err(|error| error.to_string())?;
    literals::required(&hir).ok_or_else(|| {
        "the pattern needs three or more plain characters that every match contains, in each of its alternatives".to_owned()
    })
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use wildmatch::WildMatch;

    use super::Glob;

    #[test]
    fn the_short_cuts_agree_with_a_real_glob() {
        let globs = ["", "*", "etcd", "etcd*", "etcd-*", "*cd", "e*d*", "etc?", "etc?*", "etcd**"];
        let names = ["", "etc", "etcd", "etcd-0", "my-etcd", "édcd"];
        for (glob, name) in iproduct!(globs, names) {
            let expected = WildMatch::new(glob).matches(name);
            assert_eq!(Glob::new(glob.into()).matches(name), expected, "{glob} on {name}");
        }
    }
}
