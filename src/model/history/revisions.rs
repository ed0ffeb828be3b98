//! The earlier versions that controllers keep: of a workload's pods, and of the control plane's static pods.

use itertools::Itertools;
use jiff::Timestamp;

use super::{Actor, Change, ChangeKind, Source, differences};
use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::Model;
use crate::order::Ordered;

/// One difference between two revisions of a static pod.
pub(crate) struct RevisionChange<'a> {
    /// The later revision's ConfigMap.
    pub map: &'a Object,
    /// Redacted, such as `config/config.yaml: apiServerArguments.audit-log-maxsize: 200 → 0`.
    pub what: String,
}

/// The pod template in a ReplicaSet or a ControllerRevision.
pub(in crate::model) fn template_of(version: &Object) -> Node<'_> {
    version.get(if version.kind() == "ControllerRevision" {
        "data.spec.template"
    } else {
        "spec.template"
    })
}

/// Of the ConfigMap `revision-status-N`, which owns all that belongs to revision N.
pub(super) fn revision_number(status: &Object) -> Option<i64> {
    status.name().strip_prefix("revision-status-")?.parse().ok()
}

fn created(object: &Object) -> Option<Timestamp> {
    object.get("metadata.creationTimestamp").as_time()
}

impl Model<'_> {
    pub(super) fn rollouts<'a>(&'a self, workload: &'a Object) -> Vec<Change<'a>> {
        let versions = self.owned_by(workload).filter(|version| template_of(version).exists());
        let versions = versions.ordered_by_cached_key(|version| created(version)).collect_vec();
        let rollout = |change: Change<'a>, before, after| {
            let is_platforms = self.is_managed(&workload.reference());
            let actor = if is_platforms { Actor::Platform } else { Actor::Unknown };
            Change { versions: Some((before, after)), actor, ..change }.set_off_by([workload])
        };
        let mut changes = Vec::new();
        for (&before, &after) in versions.iter().tuple_windows() {
            let what = format!("rolled out {}", after.name());
            let change = Change::created(ChangeKind::Rollout, workload, after, what);
            changes.extend(change.map(|change| rollout(change, before, after)));
        }
        // A rollback makes no new ReplicaSet. It gives the highest number to an old one.
        let number = |version: &&Object| {
            version.annotation("deployment.kubernetes.io/revision").text().parse::<i64>().ok()
        };
        let numbered = versions.iter().copied().filter(|version| number(version).is_some());
        if let Some((left, current)) = numbered.ordered_by_key(number).tail(2).collect_tuple()
            && created(current) < created(left)
        {
            changes.extend(
                self.rollback(workload, current).map(|change| rollout(change, left, current)),
            );
        }
        changes
    }

    fn rollback<'a>(&'a self, workload: &'a Object, to: &'a Object) -> Option<Change<'a>> {
        let what = format!("was rolled back to {}", to.name());
        let progressed = workload.condition("Progressing").get("lastUpdateTime");
        let edited = workload.last_outside_edit().map(|writer| writer.entry.get("time"));
        let is_before_progress = |time: &Node| time.as_time() <= progressed.as_time();
        let when = edited.filter(is_before_progress).unwrap_or(progressed);
        Change::at(ChangeKind::Rollout, workload, (workload, when), what)
    }

    pub(super) fn new_revision<'a>(&'a self, status: &'a Object) -> Option<Change<'a>> {
        let number = revision_number(status)?;
        let reason = status.get("data.reason");
        let what = match reason.text().trim() {
            "" => format!("began revision {number}"),
            reason => format!("began revision {number}: {reason}"),
        };
        let earlier = format!("revision-status-{}", number.saturating_sub(1));
        let versions =
            self.get(Kind::CONFIG_MAP, status.namespace(), &earlier).map(|old| (old, status));
        let change = Change::created(ChangeKind::Revision, status, status, what)?;
        let source = if reason.exists() { Source::Field(status, reason) } else { change.source };
        Some(Change { versions, source, ..change })
    }

    /// The operator copies each input of revision N to a ConfigMap `NAME-N`. Its Secrets are not gathered.
    pub(crate) fn revision_changes(
        &self,
        namespace: &str,
        from: i64,
        to: i64,
    ) -> Vec<RevisionChange<'_>> {
        let mut changes = Vec::new();
        for map in self.in_namespace(Kind::CONFIG_MAP, namespace) {
            let input = map.name().strip_suffix(&format!("-{to}"));
            let Some(input) = input.filter(|&input| input != "revision-status") else { continue };
            let Some(old) = self.get(Kind::CONFIG_MAP, namespace, &format!("{input}-{from}"))
            else {
                continue;
            };
            let details =
                differences(old.get("data"), map.get("data")).into_iter().flat_map(|d| d.details());
            changes.extend(
                details.map(|detail| RevisionChange { map, what: format!("{input}/{detail}") }),
            );
        }
        changes
    }
}
