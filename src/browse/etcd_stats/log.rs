//! What one member's log says of its speed and its leaders.

use std::collections::BTreeMap;
use std::io::{self, BufRead};

use jiff::Timestamp;
use regex::bytes::{Regex, RegexSet};

use crate::browse::log_files::LINE_LIMIT;
use crate::browse::span::Span;
use crate::cluster::parse_duration;
use crate::logs::LineReader;
use crate::model::history::Period;

#[derive(Clone, Copy)]
enum Sign {
    SlowRequest,
    SlowSync,
    LateHeartbeat,
    Vote,
    Leader,
}

/// As etcd 3.4 and later write them in JSON, and as earlier versions do in plain text.
const SIGNS: [(Sign, &str); 8] = [
    (Sign::SlowRequest, r#"apply request took too long".*?"took": ?"([^"]+)""#),
    (Sign::SlowRequest, r"took too long \(([^)]+)\) to execute"),
    (Sign::SlowSync, r#"slow fdatasync".*?"took": ?"([^"]+)""#),
    (Sign::SlowSync, r"sync duration of ([^,]+), expected less than"),
    (
        Sign::LateHeartbeat,
        r#"failed to send out heartbeat on time.*?"exceeded-duration": ?"([^"]+)""#,
    ),
    (
        Sign::LateHeartbeat,
        r"failed to send out heartbeat on time \(exceeded the \S+ timeout for ([^,)]+)",
    ),
    (Sign::Vote, r"cast MsgVote for|became candidate at term|lost leader"),
    (
        Sign::Leader,
        r"(?:elected leader|changed leader from [0-9a-f]+ to) ([0-9a-f]+) at term (\d+)",
    ),
];

pub(super) struct Signs {
    any: RegexSet,
    each: Vec<Regex>,
}

/// When something was slow, and its milliseconds.
pub(super) type Delay = (Option<Timestamp>, f64);

#[derive(Default)]
pub(super) struct MemberLog {
    pub span: Span,
    pub slow_requests: Vec<Delay>,
    pub slow_syncs: Vec<Delay>,
    pub late_heartbeats: Vec<Delay>,
    /// By term: when it was won, and the winner's id.
    pub elections: BTreeMap<u64, (Option<Timestamp>, String)>,
}

impl Signs {
    pub(super) fn new() -> Result<Self, regex::Error> {
        let patterns = SIGNS.map(|(_, pattern)| format!("(?-u){pattern}"));
        let each = patterns.iter().map(|pattern| Regex::new(pattern)).collect::<Result<_, _>>()?;
        Ok(Self { any: RegexSet::new(patterns)?, each })
    }
}

impl MemberLog {
    pub(super) fn read(
        &mut self,
        text: &mut dyn BufRead,
        signs: &Signs,
        period: Period,
    ) -> io::Result<()> {
        // A member that starts logs the leader that it finds as "elected". It has seen an election only if it
        // voted, or knew the leader of an earlier term. A member that is cut off and comes back finds the same term.
        let (mut has_voted, mut known_term) = (false, None);
        LineReader::new(text, LINE_LIMIT).for_each(|_, line| {
            let time = line.time(period.now);
            self.span.add(time);
            let Some(index) = signs.any.matches(line.text()).into_iter().next() else {
                return Ok(());
            };
            let found = signs.each[index].captures(line.text());
            let group = |number| str::from_utf8(found.as_ref()?.get(number)?.as_bytes()).ok();
            let delays = match SIGNS[index].0 {
                Sign::SlowRequest => &mut self.slow_requests,
                Sign::SlowSync => &mut self.slow_syncs,
                Sign::LateHeartbeat => &mut self.late_heartbeats,
                Sign::Vote => {
                    has_voted = true;
                    return Ok(());
                }
                Sign::Leader => {
                    let term = group(2).and_then(|term| term.parse().ok());
                    let is_election = known_term.map_or(has_voted, |known| term > Some(known))
                        && period.contains(time);
                    known_term = known_term.max(term);
                    if let Some((term, leader)) = term.zip(group(1)).filter(|_| is_election) {
                        self.elections.entry(term).or_insert((time, leader.to_owned()));
                    }
                    return Ok(());
                }
            };
            let seconds = group(1).and_then(parse_duration).filter(|_| period.contains(time));
            delays.extend(seconds.map(|seconds| (time, seconds * 1_000.0)));
            Ok(())
        })
    }
}
