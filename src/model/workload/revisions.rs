//! The revision that fails, against the last one that ran.

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::images::Image;
use super::{created, named};
use crate::cluster::{Cluster, Kind, Object};
use crate::document::{Document, Node};
use crate::model::history::{Difference, differences, template_of};
use crate::model::{Field, Mismatch, Model, Quantity};
use crate::order::Order;

/// A rollout that is older than this, and did complete, ran well for a while.
const RECENT_SECONDS: i64 = 60 * 60;
const MOST_SHOWN: usize = 4;

/// What is filled in for each pod, and so differs between any two.
const PER_POD: [&str; 6] = [
    "nodeName",
    "hostname",
    "kube-api-access-",
    "/var/run/secrets/",
    "matchFields",
    "persistentVolumeClaim.claimName",
];

/// The pod specs of two revisions of one workload.
pub(super) struct Revisions<'a> {
    pub good: Field<'a>,
    pub failing: Field<'a>,
}

/// What a workload has run. Each of its failing pods asks, and there may be thousands of both.
#[derive(Default)]
pub(super) struct Past {
    pods_by_hash: FxHashMap<String, Vec<usize>>,
    /// Its steady pods, the oldest first, and the revisions that they are of.
    steady: Vec<(Option<Timestamp>, usize)>,
    steady_hashes: FxHashSet<String>,
    /// Its ReplicaSets or ControllerRevisions, by their numbers and by the last part of their names.
    numbered: Vec<(Option<i64>, usize)>,
    by_hash: FxHashMap<String, usize>,
}

fn last_part(name: &str) -> &str {
    name.rsplit('-').next().unwrap_or_default()
}

/// The label by which a controller tells the revisions of its pods apart.
pub(super) fn revision_hash(pod: &Object) -> std::borrow::Cow<'_, str> {
    let hash = pod.label("pod-template-hash");
    if hash.exists() { hash.text() } else { pod.label("controller-revision-hash").text() }
}

fn number(version: &Object) -> Option<i64> {
    let annotation = version.annotation("deployment.kubernetes.io/revision").text();
    annotation.parse().ok().or(version.get("revision").as_i64())
}

impl Model<'_> {
    /// For a failing pod, or a ReplicaSet whose pods are refused. `None` where a pod of the same
    /// revision is well, since the revision is then not what is wrong.
    pub(super) fn revisions<'a>(&'a self, failing: &'a Object) -> Option<Revisions<'a>> {
        let (workload, hash) = (self.workload_of(failing), revision_hash(failing));
        if hash.is_empty() {
            return None;
        }
        let past = self.past_of(workload).filter(|past| !past.steady_hashes.contains(&*hash))?;
        let version_of = |hash: &str| self.at(*past.by_hash.get(last_part(hash))?);
        let spec = |version| Field::new(version, template_of(version).get("spec"));
        let is_older = |&(time, _): &(_, _)| time <= created(failing) || !failing.is(Kind::POD);
        let older = &past.steady[..past.steady.partition_point(is_older)];
        let running = older.last().and_then(|&(_, position)| self.at(position));
        let Some(own) = version_of(&hash) else {
            let good = Field::at(running.filter(|_| failing.is(Kind::POD))?, "spec");
            return Some(Revisions { good, failing: Field::at(failing, "spec") });
        };
        let has_completed =
            workload.condition("Progressing").get("reason").is("NewReplicaSetAvailable");
        let is_suspect = self.is_within(created(own), RECENT_SECONDS)
            || workload.is(Kind::DEPLOYMENT) && !has_completed;
        let previous = || {
            let earlier = past.numbered.partition_point(|&(other, _)| other < number(own));
            self.at(past.numbered[..earlier].last()?.1).filter(|_| is_suspect)
        };
        let good = running.and_then(|pod| version_of(&revision_hash(pod))).or_else(previous)?;
        Some(Revisions { good: spec(good), failing: spec(own) })
    }

    /// The pods of its workload that are of the same revision, itself among them.
    pub(super) fn pods_of_revision<'a>(&'a self, pod: &'a Object) -> Vec<&'a Object> {
        let past = self.past_of(self.workload_of(pod));
        let positions = past.and_then(|past| past.pods_by_hash.get(&*revision_hash(pod)));
        positions.into_iter().flatten().filter_map(|&position| self.at(position)).collect()
    }

    pub(super) fn steady_pods_of<'a>(
        &'a self,
        workload: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let steady = self.past_of(workload).into_iter().flat_map(|past| &past.steady);
        let cluster: &Cluster = self;
        steady.filter_map(|&(_, position)| cluster.at(position))
    }

    fn past_of(&self, workload: &Object) -> Option<&Past> {
        let read = || {
            let mut past = Box::<Past>::default();
            for pod in self.pods_of(workload) {
                let hash = revision_hash(pod).into_owned();
                if self.is_steady(pod) {
                    past.steady.push((created(pod), pod.position()));
                    past.steady_hashes.insert(hash.clone());
                }
                past.pods_by_hash.entry(hash).or_default().push(pod.position());
            }
            for version in self.owned_by(workload).filter(|version| template_of(version).exists()) {
                past.numbered.push((number(version), version.position()));
                past.by_hash
                    .entry(last_part(version.name()).to_owned())
                    .or_insert(version.position());
            }
            past.steady.order();
            past.numbered.order();
            past
        };
        self.indexes.workload.pasts.get(self.objects(), workload, read).map(|past| &**past)
    }

    /// A container as it was in the last revision that ran.
    pub(super) fn container_before<'a>(&'a self, pod: &'a Object, name: &str) -> Option<Field<'a>> {
        let good = self.revisions(pod)?.good;
        Some(Field::new(good.object, named(good.node, name)))
            .filter(|container| container.node.exists())
    }

    /// Kinds: `pod` for a pod that was changed after it was made, `revision`, and `edit` where only the last applied manifest shows what was there before.
    pub(crate) fn what_changed<'a>(&'a self, failing: &'a Object) -> Option<Mismatch<'a>> {
        if let Some(mismatch) = self.swapped_image(failing) {
            return Some(mismatch);
        }
        let workload = self.workload_of(failing);
        let editor = workload
            .writer_of(workload.get("spec.template"))
            .or_else(|| workload.last_outside_edit());
        let editor = editor.filter(|_| !self.is_managed(&workload.reference()));
        let by = editor
            .map(|writer| format!(", last written by {}", writer.manager()))
            .unwrap_or_default();
        let mut mismatch = match self.revisions(failing) {
            Some(revisions) => changed_revision(&revisions, &by)?,
            None => self.edited_since_applied(workload, &by)?,
        };
        mismatch
            .reports
            .extend(editor.map(|writer| Field::new(workload, writer.entry.get("manager"))));
        Some(mismatch)
    }

    /// The image is the one part of a running pod that can be changed. A webhook that only moves
    /// images to another registry keeps their names.
    fn swapped_image<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let owner = self.owners_of(pod).next()?;
        let number = |field| owner.get("status").get(field).as_i64();
        let is_of_one_revision = owner.is(Kind::REPLICA_SET)
            || number("updatedReplicas").is_some_and(|updated| Some(updated) == number("replicas"));
        pod.containers().filter(|_| is_of_one_revision).find_map(|container| {
            let planned =
                named(owner.get("spec.template.spec"), &container.get("name").text()).get("image");
            let (own, other) = (container.get("image").text(), planned.text());
            (!other.trim().is_empty()
                && Image::parse(&own).base_name() != Image::parse(&other).base_name())
            .then(|| Mismatch {
                kind: "pod",
                reason: format!("its pod runs {own}, where its template has {other}"),
                change: "Find what changed the pod, and delete it so that it is made again.".into(),
                wanted: vec![Field::new(owner, planned)],
                offered: vec![Field::new(pod, container.get("image"))],
                ..Mismatch::default()
            })
        })
    }

    /// `kubectl apply` keeps the manifest in an annotation, which `edit`, `patch` and `set` leave alone.
    fn edited_since_applied<'a>(&'a self, workload: &'a Object, by: &str) -> Option<Mismatch<'a>> {
        let manifest = workload.annotation("kubectl.kubernetes.io/last-applied-configuration");
        if !manifest.exists() || self.steady_pods_of(workload).next().is_some() {
            return None;
        }
        let applied = Document::parse("".into(), &manifest.text()).ok()?;
        let mut edits = differences(
            applied.root().at("spec.template.spec"),
            workload.get("spec.template.spec"),
        );
        // What only the live object has is mostly the API server's defaults.
        let is_never_default = |path: &str| {
            ["env", "command", "args"].iter().any(|field| path.contains(&format!("].{field}")))
        };
        edits
            .retain(|edit| (edit.before.exists() || is_never_default(&edit.path)) && is_real(edit));
        edits.first()?;
        Some(Mismatch {
            kind: "edit",
            reason: format!(
                "its template{by}{} differs from the manifest that was last applied in {}",
                comma(by),
                shown(&edits)
            ),
            change: "Undo that edit, or apply the manifest again.".into(),
            ..Mismatch::default()
        })
    }
}

fn changed_revision<'a>(revisions: &Revisions<'a>, by: &str) -> Option<Mismatch<'a>> {
    let Revisions { good, failing } = *revisions;
    let mut changes = differences(good.node, failing.node);
    let is_per_pod = |change: &Difference| {
        good.object.is(Kind::POD) && PER_POD.iter().any(|part| change.path.contains(part))
    };
    changes.retain(|change| is_real(change) && !is_per_pod(change));
    changes.first()?;
    let earlier = match number(good.object) {
        Some(number) => format!("revision {number}"),
        None => format!("that of {}", good.object.reference()),
    };
    Some(Mismatch {
        kind: "revision",
        reason: format!(
            "its new template{by}{} differs from {earlier} in {}",
            comma(by),
            shown(&changes)
        ),
        change: "Correct that change, or go back to the earlier revision.".into(),
        wanted: changes.iter().map(|change| Field::new(failing.object, change.after)).collect(),
        offered: changes.iter().map(|change| Field::new(good.object, change.before)).collect(),
        others: vec![good.object.reference()],
        ..Mismatch::default()
    })
}

/// The API server rewrites `0.5` as `500m`, and leaves out what is false, zero or empty.
fn is_real(change: &Difference) -> bool {
    let (before, after) = (change.before, change.after);
    let is_same_amount =
        Quantity::of(before).is_some() && Quantity::of(before) == Quantity::of(after);
    let is_left_out = |node: Node, other: Node| {
        !other.exists() && node.len() == 0 && matches!(&*node.text(), "" | "0" | "false")
    };
    !is_same_amount && !is_left_out(before, after)
}

fn comma(aside: &str) -> &'static str {
    if aside.is_empty() { "" } else { "," }
}

fn shown(changes: &[Difference]) -> String {
    let more =
        (changes.len() > MOST_SHOWN).then(|| format!("and {} more", changes.len() - MOST_SHOWN));
    changes.iter().take(MOST_SHOWN).map(ToString::to_string).chain(more).join("; ")
}
