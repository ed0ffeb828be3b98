//! The client that overloaded the control plane, from the API's own counts of requests.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::tz::Offset;

use super::{Incident, MomentKind, Source, Weight};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;
use crate::order::Ordered;

const REQUEST_COUNT: Kind = Kind::new("apiserver.openshift.io", "APIRequestCount");

/// One client's requests for one resource in one hour. A list weighs as much as ten other requests.
const FLOOD: i64 = 50_000;

impl Model<'_> {
    /// The API counts requests by the hour, so a flood is dated by the overload that it came with.
    pub(super) fn client_floods<'a>(&'a self, incidents: &[Incident<'a>]) -> Vec<Incident<'a>> {
        let is_overload = |incident: &&Incident| {
            incident.weight == Weight::Serious
                && matches!(
                    incident.kind.name,
                    "etcd-slow" | "etcd-full" | "api-overload" | "api-timeouts" | "lease-lost"
                )
                && self.is_within(Some(incident.since), 23 * 3_600)
                && !self.is_during_install(incident.since)
        };
        let mut floods: Vec<Incident> = Vec::new();
        for overload in incidents.iter().filter(is_overload).ordered_by_key(|it| it.since) {
            match floods.last_mut().filter(|flood| flood.overlaps(overload)) {
                Some(flood) => flood.until = flood.until.max(overload.until),
                None => floods.extend(self.flood_during(overload)),
            }
        }
        floods
    }

    fn flood_during<'a>(&'a self, overload: &Incident) -> Option<Incident<'a>> {
        let hour = usize::try_from(Offset::UTC.to_datetime(overload.since).hour()).ok()?;
        let busiest = |counts: &'a Object| {
            let hours = counts.get("status.last24h");
            let (now, before) = (callers(hours.item(hour)), callers(hours.item((hour + 23) % 24)));
            // A client that is always this busy did not start anything.
            let is_new = |(user, load): &(String, Load)| {
                load.weight >= FLOOD
                    && before.get(user).is_none_or(|usual| usual.weight < load.weight / 3)
            };
            now.into_iter()
                .filter(is_new)
                .map(|(user, load)| (counts, user, load))
                .max_by_key(|it| it.2.weight)
        };
        let candidates = self.of_kind(REQUEST_COUNT).iter().filter_map(busiest);
        let (counts, user, load) = candidates.max_by_key(|(_, _, load)| load.weight)?;
        let account =
            user.strip_prefix("system:serviceaccount:").and_then(|name| name.split_once(':'));
        let mut culprits = Vec::new();
        if let Some((namespace, name)) = account {
            let pods = self.in_namespace(Kind::POD, namespace).iter();
            let runs_as = pods.filter(|pod| pod.get("spec.serviceAccountName").is(name));
            culprits.extend(runs_as.map(|pod| self.workload_of(pod).reference()).unique());
            culprits.push(ObjectRef::new(Kind::SERVICE_ACCOUNT, namespace, name));
        }
        culprits.push(counts.reference());
        let agent = load.entry.get("userAgent");
        let details = [load.entry.get("username"), agent]
            .map(|field| (String::new(), Source::Field(counts, field)));
        Some(Incident {
            kind: MomentKind::named("client-flood")?,
            since: overload.since,
            until: overload.until,
            weight: Weight::Serious,
            name: format!(
                "{user} ({}) made {} requests for {}",
                agent.text(),
                load.requests,
                counts.name()
            ),
            victims: Vec::new(),
            others: Vec::new(),
            culprits,
            moments: Vec::new(),
            details: details.into_iter().filter(|(_, source)| !source.text().is_empty()).collect(),
        })
    }
}

struct Load<'a> {
    requests: i64,
    weight: i64,
    entry: Node<'a>,
}

/// The users of one hour of an APIRequestCount, summed over the API servers.
fn callers(hour: Node<'_>) -> BTreeMap<String, Load<'_>> {
    let mut users = BTreeMap::new();
    for entry in hour.get("byNode").items().flat_map(|node| node.get("byUser").items()) {
        let load = users.entry(entry.get("username").text().into_owned()).or_insert(Load {
            requests: 0,
            weight: 0,
            entry,
        });
        for verb in entry.get("byVerb").items() {
            let count =
                verb.get("requestCount").as_i64().unwrap_or(0).clamp(0, i64::from(i32::MAX));
            load.requests += count;
            load.weight += if verb.get("verb").is("list") { 10 * count } else { count };
        }
    }
    users
}
