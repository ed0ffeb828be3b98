//! Termination messages as stand-ins for logs. The kubelet copies the end of a failed container's log into its pod's
//! status, and that is often all there is when a node is down or the bundle holds only objects.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::cluster::{Kind, Object};
use crate::layout::LogSource;
use crate::logs::{LogDigest, ScanPlan};

/// A digest for each container that left a message and none of whose logs was collected.
pub(super) fn stand_ins(
    objects: &[Object],
    logs: &[LogDigest],
    plan: &ScanPlan,
    line_limit: usize,
) -> Vec<LogDigest> {
    let collected: FxHashSet<(&str, &str, &str)> = logs
        .iter()
        .filter_map(|log| match &log.source {
            LogSource::Container { namespace, pod, container, .. } => {
                Some((&**namespace, &**pod, &**container))
            }
            LogSource::Host { .. } => None,
        })
        .collect();
    let of_pod = |pod: &Object| {
        let mut digests = Vec::new();
        for (container, ended) in pod.terminations() {
            if collected.contains(&(pod.namespace(), pod.name(), &container)) {
                continue;
            }
            let source = LogSource::Container {
                namespace: pod.namespace().into(),
                pod: pod.name().into(),
                container: container.into(),
                previous: true,
                rotated: None,
            };
            let stamp = ended
                .get("finishedAt")
                .as_time()
                .map(|time| format!("{time} "))
                .unwrap_or_default();
            let text =
                ended.get("message").text().lines().map(|line| format!("{stamp}{line}\n")).join("");
            let scanned =
                plan.scan(pod.document().file(), source, 1, &mut text.as_bytes(), line_limit);
            digests.extend(scanned.digests);
        }
        digests
    };
    let mut digests: Vec<_> =
        objects.par_iter().filter(|object| object.is(Kind::POD)).flat_map_iter(of_pod).collect();
    digests.iter_mut().for_each(|digest| digest.is_stand_in = true);
    digests
}
