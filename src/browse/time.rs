//! Ages and periods, all counted from the end of the gather.

use anyhow::{Context, Result};
use jiff::{SignedDuration, Timestamp};

use crate::cluster::{Cluster, parse_duration};

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
const YEAR: i64 = 365 * DAY;

/// A length of time to kubectl's precision: `95s`, `5m30s`, `47m`, `3h5m`, `2d4h`, `400d`.
pub(super) fn duration(seconds: i64) -> String {
    let name = |unit| match unit {
        MINUTE => 'm',
        HOUR => 'h',
        DAY => 'd',
        YEAR => 'y',
        _ => 's',
    };
    // A gather takes minutes, so an object can be a little younger than its recorded end.
    let seconds = seconds.max(0);
    let (large, small) = match seconds {
        _ if seconds < 2 * MINUTE => (1, 1),
        _ if seconds < 10 * MINUTE => (MINUTE, 1),
        _ if seconds < 3 * HOUR => (MINUTE, MINUTE),
        _ if seconds < 8 * HOUR => (HOUR, MINUTE),
        _ if seconds < 2 * DAY => (HOUR, HOUR),
        _ if seconds < 8 * DAY => (DAY, HOUR),
        _ if seconds < 2 * YEAR => (DAY, DAY),
        _ if seconds < 8 * YEAR => (YEAR, DAY),
        _ => (YEAR, YEAR),
    };
    match seconds % large / small {
        0 => format!("{}{}", seconds / large, name(large)),
        rest => format!("{}{}{rest}{}", seconds / large, name(large), name(small)),
    }
}

pub(super) fn age(cluster: &Cluster, time: Option<Timestamp>) -> Option<String> {
    cluster.age(time?).map(duration)
}

/// To the second, in UTC.
pub(super) fn stamp(time: Timestamp) -> String {
    time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// A time as the user gives it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum When {
    At(Timestamp),
    BeforeGather(SignedDuration),
}

impl When {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let before = parse_duration(text)
            .and_then(|seconds| SignedDuration::try_from_secs_f64(seconds).ok());
        let at = || {
            text.parse()
                .or_else(|_| format!("{text}Z").parse())
                .or_else(|_| format!("{text}T00:00Z").parse())
                .ok()
        };
        (before.map(Self::BeforeGather).or_else(|| at().map(Self::At)))
            .context("expected a time before the gather, such as 15m or 2h, or one such as 2024-10-24T13:00:00Z")
    }

    fn resolve(self, now: Option<Timestamp>) -> Result<Timestamp> {
        match self {
            Self::At(time) => Ok(time),
            Self::BeforeGather(length) => {
                let now = now.context("the bundle does not say when it was gathered; give a time such as 2024-10-24T13:00:00Z")?;
                Ok(now.checked_sub(length).unwrap_or(Timestamp::MIN))
            }
        }
    }
}

/// The ends of a period, before it is known when the gather was.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Times {
    pub since: Option<When>,
    pub until: Option<When>,
}

/// A stretch of time, open at either end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Period {
    since: Option<Timestamp>,
    until: Option<Timestamp>,
    /// What gives a log's yearless times their year.
    pub now: Timestamp,
}

impl Period {
    pub(super) fn new(Times { since, until }: Times, cluster: &Cluster) -> Result<Self> {
        let resolve = |when: Option<When>| when.map(|when| when.resolve(cluster.now())).transpose();
        let (since, until) = (resolve(since)?, resolve(until)?);
        let year_after =
            |time: Timestamp| time.checked_add(SignedDuration::from_secs(YEAR - 2 * DAY)).ok();
        let now =
            cluster.now().or(until).or(since.and_then(year_after)).unwrap_or(Timestamp::UNIX_EPOCH);
        Ok(Self { since, until, now })
    }

    pub(super) fn is_bounded(self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    /// Whether anything from `first` to `last` falls within it. What has no time is not ruled out.
    pub(super) fn overlaps(self, first: Option<Timestamp>, last: Option<Timestamp>) -> bool {
        let ordered = |earlier: Option<Timestamp>, later| {
            earlier.zip(later).is_none_or(|(earlier, later)| earlier <= later)
        };
        ordered(self.since, last) && ordered(first, self.until)
    }

    pub(super) fn contains(self, time: Option<Timestamp>) -> bool {
        self.overlaps(time, time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_lose_precision_as_they_grow() {
        let seconds = [
            -5,
            119,
            120,
            599,
            600,
            179 * MINUTE,
            185 * MINUTE,
            47 * HOUR,
            52 * HOUR,
            729 * DAY,
            800 * DAY,
        ];
        assert_eq!(
            seconds.map(duration).join(" "),
            "0s 119s 2m 9m59s 10m 179m 3h5m 47h 2d4h 729d 2y70d"
        );
    }
}
