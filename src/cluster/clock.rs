//! "Now" is the end of the gather. The analyst's clock is never read.

use jiff::Timestamp;

use super::{Event, Object};

/// The newest time that the cluster wrote. Only fields that record the past count: expiry dates and
/// deletion deadlines lie ahead.
pub(super) fn newest_time(objects: &[Object]) -> Option<Timestamp> {
    objects.iter().filter_map(last_written).max()
}

fn last_written(object: &Object) -> Option<Timestamp> {
    const CONDITION_TIMES: [&str; 4] =
        ["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime", "lastProbeTime"];
    const TIMES: [&str; 4] =
        ["metadata.creationTimestamp", "spec.renewTime", "status.lastUpdated", "activeAt"];
    const CONTAINER_TIMES: [&str; 3] = [
        "state.running.startedAt",
        "state.terminated.finishedAt",
        "lastState.terminated.finishedAt",
    ];

    if let Some(event) = Event::of(object) {
        return event.last_seen();
    }
    let within = |list: &str, fields: &'static [&str]| {
        object
            .get(list)
            .items()
            .flat_map(move |item| fields.iter().map(move |field| item.at(field)))
    };
    (TIMES.iter().map(|field| object.get(field)))
        .chain(within("status.conditions", &CONDITION_TIMES))
        .chain(within("status.containerStatuses", &CONTAINER_TIMES))
        .chain(within("metadata.managedFields", &["time"]))
        .filter_map(|node| node.as_time())
        .max()
}

/// A length of time in its largest fitting unit: `45s`, `12m`, `5h`, `3d`.
pub(crate) fn brief_duration(seconds: i64) -> String {
    match seconds.saturating_abs() {
        seconds @ ..120 => format!("{seconds}s"),
        seconds @ ..7_200 => format!("{}m", seconds / 60),
        seconds @ ..172_800 => format!("{}h", seconds / 3_600),
        seconds => format!("{}d", seconds / 86_400),
    }
}

/// Seconds in `90s`, `15m`, `1h30m`, `7d`, or a Go duration such as `141.8ms`.
pub(crate) fn parse_duration(text: &str) -> Option<f64> {
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let (mut rest, mut seconds) = (text, None);
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(rest.find(|c| !is_number(c))?);
        let (unit, tail) = tail.split_at(tail.find(is_number).unwrap_or(tail.len()));
        let scale = match unit {
            "ns" => 1e-9,
            "us" | "µs" => 1e-6,
            "ms" => 1e-3,
            "s" => 1.0,
            "m" => 60.0,
            "h" => 3_600.0,
            "d" => 86_400.0,
            _ => return None,
        };
        seconds = Some(seconds.unwrap_or(0.0) + number.parse::<f64>().ok()? * scale);
        rest = tail;
    }
    seconds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_as_go_writes_them() {
        assert_eq!(parse_duration("1h30m"), Some(5_400.0));
        assert_eq!(parse_duration("250ms"), Some(0.25));
        assert_eq!(parse_duration("7d"), Some(604_800.0));
        for text in ["", "10", "m", "5 minutes", "-1s"] {
            assert_eq!(parse_duration(text), None, "{text:?}");
        }
    }
}
