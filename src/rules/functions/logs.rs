//! What the scan kept of the logs.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};

use super::{Call, Function, function};
use crate::cluster::{Kind, Object};
use crate::layout::LogSource;
use crate::logs::{LogDigest, LogLine, PatternId, Scope, Tally};
use crate::order::{Order, Ordered};
use crate::rules::Gap;
use crate::rules::expression::{Halt, Line, Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("hits(pattern, writers?)", hits),
    function("count(lines, duration?)", |call| {
        let since = window(call, 1)?;
        let count = |line: &Value| match line {
            Value::Line(Line { tally: Some(tally), .. }) => count_since(tally, since),
            other => u64::from(since.is_none() || other.time() >= since),
        };
        Ok(Value::Int(call.value(0).flattened().iter().map(count).sum::<u64>() as i64))
    }),
    function("errors(writers, duration?)", errors),
    function("lastWords(pod, container?)", |call| ending(call, LogDigest::last_words)),
    function("headline(pod, container?)", |call| ending(call, LogDigest::headline)),
    function("lastLine(pod, container?)", |call| ending(call, LogDigest::last_line)),
];

fn window(call: &Call, position: usize) -> Result<Option<Timestamp>, Halt> {
    if call.count <= position {
        return Ok(None);
    }
    let length = SignedDuration::from_secs(call.seconds(position)?);
    Ok(call.model().now().and_then(|now| now.checked_sub(length).ok()))
}

fn count_since(tally: &Tally, since: Option<Timestamp>) -> u64 {
    since.map_or(tally.count, |since| tally.count_since(since))
}

/// The logs of the pods and nodes in an argument, where a workload stands for its pods. It is a gap if they have none.
fn logs_of<'a>(call: &Call<'a, '_>, position: usize) -> Result<Vec<&'a LogDigest>, Gap> {
    let (cluster, objects) = (call.model(), call.objects(position));
    let writers = |&object: &&'a Object| {
        if object.is(Kind::NODE) { vec![object] } else { cluster.pods_of(object) }
    };
    let logs: Vec<_> =
        objects.iter().flat_map(writers).flat_map(|writer| cluster.logs_of(writer)).collect();
    let Some(object) = objects.first().filter(|_| logs.is_empty()) else { return Ok(logs) };
    match object.kind() {
        "Node" => Err(Gap::journal(Some(object.name()), "*")),
        "Namespace" => Err(Gap::namespace(object.name())),
        _ => Err(Gap::namespace(object.namespace())),
    }
}

pub(super) fn tallied<'a>(
    call: &Call<'a, '_>,
    log: &'a LogDigest,
    tally: &'a Tally,
    pattern: Option<PatternId>,
) -> Line<'a> {
    Line {
        log,
        line: &tally.last,
        tally: Some(tally),
        pattern,
        writer: call.model().writer_of(log),
    }
}

/// The latest line for each log and each set of captures, newest first.
fn hits<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let &Value::Pattern(id) = call.value(0) else {
        return Err(call
            .value(0)
            .is_not("a name from `logs` as the first argument of hits")
            .into());
    };
    let lines_in = |logs: Vec<&'a LogDigest>| {
        let lines = logs.into_iter().flat_map(|log| {
            log.hits(id).iter().map(move |tally| tallied(call, log, tally, Some(id)))
        });
        lines.ordered_by_key(|line| Reverse((line.line.time, line.line.number))).collect::<Value>()
    };
    if call.count > 1 {
        return Ok(lines_in(logs_of(call, 1)?));
    }
    let (pattern, logs) = (call.scope.world.rules.pattern(id), call.model().logs());
    call.scope.once(pattern, || match (lines_in(logs.iter().collect()), pattern.scope()) {
        (lines, scope)
            if !lines.items().is_empty()
                || logs.iter().any(|log| !log.is_stand_in && covers(&scope, &log.source)) =>
        {
            Ok(lines)
        }
        (_, Scope::Host { unit }) => Err(Gap::journal(None, &unit).into()),
        (_, Scope::Container { namespace, .. }) if namespace.contains('*') => {
            Err(Gap::pod_logs(call.model()).into())
        }
        (_, Scope::Container { namespace, .. }) => Err(Gap::namespace(&namespace).into()),
    })
}

fn covers(scope: &Scope, source: &LogSource) -> bool {
    let fits = |glob: &str, name: &str| {
        glob == "*"
            || glob == name
            || glob.contains('*') && wildmatch::WildMatch::new(glob).matches(name)
    };
    match (scope, source) {
        (Scope::Container { namespace: wanted, .. }, LogSource::Container { namespace, .. }) => {
            fits(wanted, namespace)
        }
        (Scope::Host { unit: wanted }, LogSource::Host { unit, .. }) => {
            unit == "journal" || fits(wanted, unit)
        }
        _ => false,
    }
}

/// The latest line of each kind of error, the most frequent first.
fn errors<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let (logs, since) = (logs_of(call, 0)?, window(call, 1)?);
    let counted = |&log: &&'a LogDigest| {
        log.errors().iter().map(move |tally| (count_since(tally, since), log, tally))
    };
    let mut tallies: Vec<_> =
        logs.iter().flat_map(counted).filter(|&(count, ..)| count > 0).collect();
    tallies.order_by_key(|&(count, _, tally)| Reverse((count, tally.last.time)));
    Ok(tallies.into_iter().map(|(_, log, tally)| tallied(call, log, tally, None)).collect())
}

/// A line from the end of a container's last run that has ended, else of the one that is going on.
fn ending<'a>(call: &Call<'a, '_>, pick: fn(&'a LogDigest) -> Option<&'a LogLine>) -> Outcome<'a> {
    let wanted = call.text(1);
    let lines = logs_of(call, 0)?.into_iter().filter_map(|log| match &log.source {
        LogSource::Container { container, previous, rotated: None, .. }
            if wanted.is_empty() || *container == wanted =>
        {
            Some((
                *previous,
                Line {
                    log,
                    line: pick(log)?,
                    tally: None,
                    pattern: None,
                    writer: call.model().writer_of(log),
                },
            ))
        }
        _ => None,
    });
    Ok(lines
        .max_by_key(|(previous, line)| (*previous, line.line.time))
        .map(|(_, line)| line)
        .into())
}
