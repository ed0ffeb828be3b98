//! What a report says besides its findings: which cluster this is, what is fine and what was set aside.

use itertools::Itertools;

use super::{ClusterFacts, Finding, ReadFacts, Tally, Tense};
use crate::cluster::{Kind, Object, Record, brief_duration};
use crate::model::Model;
use crate::rules::Severity;
use crate::text::{counted, one_line};

/// A warning event older than this is history.
const RECENT_SECONDS: i64 = 15 * 60;

pub(super) fn cluster_facts(model: &Model) -> ClusterFacts {
    let safe = |text: Option<String>| text.as_deref().map(one_line);
    let nodes = model.of_kind(Kind::NODE);
    let masters = nodes.iter().filter(|node| node.has_role("master")).count();
    let roles = [
        (masters, "master"),
        (nodes.len() - masters, if masters == 0 { "node" } else { "worker" }),
    ];
    let roles = roles
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, role)| counted(count, role))
        .join(", ");
    let activity = model.rollout().map(|rollout| {
        let lasting = rollout
            .started
            .and_then(|time| model.age(time))
            .map(|age| format!(" for {}", brief_duration(age)));
        rollout.from.map_or("installing".to_owned(), |from| format!("updating from {from}"))
            + &lasting.unwrap_or_default()
    });
    ClusterFacts {
        id: safe(model.id()),
        version: safe(model.version()),
        platform: safe(model.platform()),
        gathered_at: model.now().and_then(|now| jiff::Timestamp::from_second(now.as_second()).ok()),
        gathered_at_inferred: model.now_is_inferred,
        nodes: (!nodes.is_empty()).then_some(roles),
        activity: safe(activity),
    }
}

pub(super) fn read_facts(model: &Model) -> ReadFacts {
    ReadFacts {
        files: model.files,
        objects: model.objects().len() as u64,
        log_bytes: model.log_bytes,
        layouts: model.layouts.clone(),
        unread: model.unread.clone(),
    }
}

/// How many of each main kind are well by their own account, and at fault in no finding.
pub(super) fn fine(model: &Model, roots: &[Finding]) -> Vec<Tally> {
    let problems = roots
        .iter()
        .flat_map(Finding::tree)
        .filter(|finding| finding.severity > Severity::Info)
        .collect_vec();
    let blamed: rustc_hash::FxHashSet<_> =
        problems.iter().flat_map(|finding| &finding.subjects).collect();
    let tally = |objects: Vec<&Object>, is_well: fn(&Object) -> bool, noun: &'static str| {
        let well = objects
            .iter()
            .filter(|object| is_well(object) && !blamed.contains(&object.reference()))
            .count();
        // "1/1 nodes" would mislead where the cluster has six.
        let is_whole =
            |first: &&Object| model.coverage.missing.iter().all(|missing| !first.is(missing.kind));
        (well > 0 && objects.first().is_some_and(is_whole)).then_some(Tally {
            well,
            total: objects.len(),
            noun,
        })
    };
    let all = |kind| model.of_kind(kind).iter().collect_vec();
    // Healthy 4.8 clusters list unixs:// endpoints that never answer.
    let mut members = all(Record::EtcdHealth.kind());
    members.retain(|member| member.get("endpoint").text().starts_with("http"));
    let etcd_is_blamed = problems.iter().any(|finding| finding.rule.starts_with("etcd."));
    [
        tally(all(Kind::CLUSTER_OPERATOR), Object::is_ready, "cluster operators"),
        tally(all(Kind::NODE), Object::is_ready, "nodes"),
        tally(all(Kind::POOL), Object::is_ready, "machine config pools"),
        tally(members, |member| member.get("health").is("true"), "etcd members")
            .filter(|_| !etcd_is_blamed),
        tally(model.original_csvs().collect(), Object::is_ready, "OLM operators"),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn set_aside(model: &Model, roots: &[Finding]) -> Vec<String> {
    let is_old = |time: Option<jiff::Timestamp>| {
        time.and_then(|time| model.age(time)) > Some(RECENT_SECONDS)
    };
    let events = model.warning_events().filter(|&(time, _)| is_old(time)).count();
    let pods = model.of_kind(Kind::POD);
    let has_restarted = |pod: &&Object| {
        pod.get("status.containerStatuses")
            .items()
            .any(|status| status.get("restartCount").as_i64() > Some(0))
    };
    let is_old_installer = |pod: &&Object| {
        pod.name().starts_with("installer-") && pod.get("status.phase").is("Failed")
    };
    // `oc get` still shows it, so a reader would wonder why the report does not.
    let stale =
        roots.iter().filter(|root| root.tense == Tense::Stale && root.severity == Severity::Info);
    let pending =
        model.of_kind(Record::Alert.kind()).iter().filter(|alert| alert.get("state").is("pending"));
    [
        (events, "old warning event"),
        (pods.iter().filter(has_restarted).filter(|pod| pod.is_ready()).count(), "recovered pod"),
        (pods.iter().filter(is_old_installer).count(), "failed installer pod"),
        (pending.count(), "pending alert"),
    ]
    .into_iter()
    .filter(|&(count, _)| count > 0)
    .map(|(count, noun)| counted(count, noun))
    .chain(stale.map(|finding| {
        format!("an out-of-date condition of {}, about what has since changed", finding.subjects[0])
    }))
    .chain(model.layouts.contains(&crate::layout::HOSTED_CLUSTER.name).then(|| {
        "the management cluster, but for this control plane (--cluster management reads it)"
            .to_owned()
    }))
    .collect()
}
