//! Joins logs to the pods and nodes that wrote them.

use std::cmp::Reverse;

use super::{Cluster, Kind, Object};
use crate::layout::LogSource;
use crate::logs::LogDigest;
use crate::order::Order;

/// Sorts digests by their source. Of two copies of one log, which must never be summed, the later and longer stays.
pub(super) fn arrange(logs: &mut Vec<LogDigest>) {
    logs.order_by_cached_key(|log| {
        (identity(&log.source), Reverse((log.last_time, log.bytes)), log.file.clone())
    });
    logs.dedup_by_key(|log| identity(&log.source));
}

fn identity(source: &LogSource) -> LogSource {
    match source {
        LogSource::Host { unit, node } => LogSource::Host {
            unit: unit.clone(),
            node: node.as_deref().map(|node| host_name(node).to_owned()),
        },
        container => container.clone(),
    }
}

/// Journals carry the short host name, where a Node may have the full one.
pub(crate) fn host_name(node: &str) -> &str {
    match node.split_once('.') {
        Some((host, _)) if !host.bytes().all(|byte| byte.is_ascii_digit()) => host,
        _ => node,
    }
}

impl Cluster {
    /// The logs of a pod's containers, or the journals of a node.
    pub(crate) fn logs_of(&self, object: &Object) -> Vec<&LogDigest> {
        let (containers, hosts) = self.logs.split_at(
            self.logs.partition_point(|log| matches!(log.source, LogSource::Container { .. })),
        );
        if object.is(Kind::NODE) {
            let wrote = |log: &&LogDigest| matches!(&log.source, LogSource::Host { node: Some(node), .. } if host_name(node) == host_name(object.name()));
            return hosts.iter().filter(wrote).collect();
        }
        let order = |log: &LogDigest| match &log.source {
            LogSource::Container { namespace, pod, .. } => {
                (&**namespace, &**pod).cmp(&(object.namespace(), object.name()))
            }
            LogSource::Host { .. } => std::cmp::Ordering::Greater,
        };
        let start = containers.partition_point(|log| order(log).is_lt());
        containers.iter().skip(start).take_while(|log| order(log).is_eq()).collect()
    }

    /// The pod or node that wrote a log.
    pub(crate) fn writer_of(&self, log: &LogDigest) -> Option<&Object> {
        match &log.source {
            LogSource::Container { namespace, pod, .. } => self.get(Kind::POD, namespace, pod),
            LogSource::Host { node, .. } => {
                let host = host_name(node.as_deref()?);
                self.of_kind(Kind::NODE).iter().find(|node| host_name(node.name()) == host)
            }
        }
    }
}
