mod endings;
mod lines;
mod tallies;

use std::io::BufReader;

use jiff::Timestamp;

use super::scan::Scanned;
use super::*;
use crate::layout::LogSource;

const LINE_LIMIT: usize = 64 * 1024;
const FIRST: PatternId = PatternId(0);

fn at(time: &str) -> Timestamp {
    time.parse().expect("a time")
}

fn container() -> LogSource {
    let [namespace, pod, container] = ["openshift-etcd", "etcd-0", "etcd"].map(str::to_owned);
    LogSource::Container { namespace, pod, container, previous: false, rotated: None }
}

fn anywhere(regex: &str) -> Pattern {
    let [namespace, pod, container] = ["*"; 3].map(str::to_owned);
    Pattern { regex: regex.to_owned(), scope: Scope::Container { namespace, pod, container } }
}

fn scan_in_chunks(patterns: Vec<Pattern>, source: LogSource, log: &[u8], chunk: usize) -> Scanned {
    let mut reader = BufReader::with_capacity(chunk, log);
    ScanPlan::new(patterns, Vec::new()).scan(
        &"current.log".into(),
        source,
        1,
        &mut reader,
        LINE_LIMIT,
    )
}

fn digest(regex: &str, log: impl AsRef<[u8]>) -> LogDigest {
    scan_in_chunks(vec![anywhere(regex)], container(), log.as_ref(), 8192).digests.remove(0)
}
