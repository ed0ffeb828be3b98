//! Ages, all counted from the end of the gather.

use jiff::Timestamp;

use crate::cluster::Cluster;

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
