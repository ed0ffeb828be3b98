//! etcd's slow requests over time, in bands of latency. `etcd stats` reads the logs again for exact figures.

use jiff::Timestamp;

use super::kinds::Sign;
use crate::layout::LogSource;
use crate::model::Model;

/// Each band's group in the pattern of `etcd-latency`, and its words. The fastest is first.
pub(crate) const LATENCY_BANDS: [(&str, &str); 5] = [
    ("under_half", "under 0.5 s"),
    ("under_one", "0.5 to 1 s"),
    ("under_two", "1 to 2 s"),
    ("under_five", "2 to 5 s"),
    ("longer", "over 5 s"),
];

pub(crate) struct SlowRequests {
    /// The name of its pod.
    pub member: String,
    pub time: Timestamp,
    /// A position in [`LATENCY_BANDS`].
    pub band: usize,
    pub count: u64,
}

impl Model<'_> {
    pub(crate) fn slow_etcd_requests(&self) -> Vec<SlowRequests> {
        let wanted = Sign::of_logs()
            .position(|sign| sign.kind.is_some_and(|kind| kind.name == "etcd-latency"));
        let mut requests = Vec::new();
        for log in self.logs().iter().filter(|log| !log.is_stand_in) {
            let LogSource::Container { pod, .. } = &log.source else { continue };
            for (_, tally) in log.bursts().filter(|&(position, _)| Some(position) == wanted) {
                let took_part = |group| {
                    tally.captures.iter().any(|(name, text)| name == group && !text.is_empty())
                };
                let Some(band) = LATENCY_BANDS.iter().position(|&(group, _)| took_part(group))
                else {
                    continue;
                };
                let member = || pod.clone();
                requests.extend(tally.counts().map(|(time, count)| SlowRequests {
                    member: member(),
                    time,
                    band,
                    count,
                }));
            }
        }
        requests
    }
}
