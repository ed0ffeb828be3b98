//! What the files below one root have said.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexSet;
use jiff::Timestamp;
use rustc_hash::FxBuildHasher;

use super::insights::ConfigMapKey;
use crate::cluster::{Kind, Object, Warning};
use crate::extract::Damage;
use crate::layout::{self, Layout, PathHint};
use crate::logs::LogDigest;

/// Everything that was read, by input and root.
#[derive(Default)]
pub(super) struct Reading {
    pub parts: BTreeMap<Root, Part>,
    pub damage: Vec<Damage>,
    pub files: u64,
    /// The files from which nothing was taken.
    pub unread: Vec<Root>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Root {
    pub input: usize,
    /// A folder with its final `/`, nothing for the top, or the path of a loose file.
    pub path: String,
}

impl Root {
    /// Itself, then each folder above it.
    pub(super) fn and_above(&self) -> impl Iterator<Item = Root> {
        let folders = self.path.rmatch_indices('/').map(|(at, _)| &self.path[..=at]);
        [self.path.as_str()]
            .into_iter()
            .chain(folders)
            .chain([""])
            .map(|path| Root { input: self.input, path: path.to_owned() })
    }
}

pub(super) enum Fact {
    Object(ObjectCopy),
    Manifest(Object),
    ConfigMapKey(ConfigMapKey),
    Log(LogDigest),
    /// The cluster's objects were here, even if none was selected.
    ClusterData,
    /// A list that was read whole.
    Listed(Scope),
    /// A loose list's kind, by group and name. The layout around it may know what it covers.
    LooseList(String, String),
    /// A kind of which an object or a record was here, by group and name.
    Kind(String, String),
    Lost(Loss),
    /// A file that the command has no use for. Its `kind` is as the path has it.
    Skipped(Scope),
    /// The `version` file of the default image, which only its main script writes.
    DefaultImage,
    AuditLog,
    Inspected(String),
    Layout(&'static Layout),
    Time(Timestamp),
    /// The `timestamp` has a start and no end.
    NoEndTime,
    ClusterId(String),
    /// The id in a file of its own, which counts where no ClusterVersion gives one.
    StatedId(String),
    /// The uid of the `kube-system` namespace, which stands in for an id outside OpenShift.
    SystemUid(String),
    Node {
        name: String,
        uid: String,
        is_master: bool,
    },
    /// An object that normally lasts as long as its cluster, and its uid.
    Lasting(String, String),
    GatherFailed(Warning),
    Warning(Warning),
    /// Worth a warning about a file that the user chose, but not about one of the many extras in a bundle.
    Doubt(Warning),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Scope {
    pub group: String,
    pub kind: String,
    /// Empty for the whole cluster.
    pub namespace: String,
}

/// Objects that were asked for and did not arrive.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Loss {
    /// Its `kind` is as the path has it.
    pub scope: Scope,
    pub file: Arc<str>,
    /// Goes on from the file's name.
    pub cause: &'static str,
}

impl Scope {
    pub(super) fn of(hint: &PathHint<'_>) -> Self {
        Self::new(hint.group, hint.resource, hint.namespace)
    }

    pub(super) fn new(group: &str, kind: &str, namespace: &str) -> Self {
        Self { group: group.to_owned(), kind: kind.to_owned(), namespace: namespace.to_owned() }
    }
}

#[derive(Default)]
pub(super) struct Part {
    pub objects: BestCopies,
    pub manifests: Vec<Object>,
    pub config_map_keys: Vec<ConfigMapKey>,
    pub logs: Vec<LogDigest>,
    pub has_cluster_data: bool,
    pub listed: Vec<Scope>,
    pub loose_lists: Vec<(String, String)>,
    pub kinds: BTreeSet<(String, String)>,
    pub losses: Vec<Loss>,
    pub skipped: Vec<Scope>,
    pub inspected: BTreeSet<String>,
    pub has_default_image: bool,
    pub has_audit_logs: bool,
    pub layouts: Vec<&'static Layout>,
    pub time: Option<Timestamp>,
    pub lacks_end_time: bool,
    pub cluster_ids: BTreeSet<String>,
    pub stated_id: Option<String>,
    pub system_uid: Option<String>,
    /// Uids by name.
    pub nodes: BTreeMap<String, String>,
    pub has_master: bool,
    pub lasting: BTreeMap<String, String>,
    pub gather_failures: Vec<Warning>,
    pub warnings: Vec<Warning>,
    pub doubts: Vec<Warning>,
}

impl Part {
    pub(super) fn holds(&self, kind: Kind) -> bool {
        self.kinds.contains(&(kind.group.to_owned(), kind.name.to_owned()))
    }

    /// Whether the default image's main script ran, and not just one such as `gather_etcd`.
    pub(super) fn is_default_gather(&self) -> bool {
        self.has_default_image
            || self.layouts.contains(&&layout::MUST_GATHER) && self.holds(Kind::CLUSTER_OPERATOR)
    }

    /// oc writes even empty lists. A bundle that has not one list of ReplicationControllers, which are nearly always
    /// none, has been stripped of them.
    pub(super) fn has_empty_lists(&self) -> bool {
        let mut scopes = self.listed.iter().chain(self.lost());
        scopes.any(|scope| PathHint::names(&scope.kind, "ReplicationController"))
    }

    /// The scopes of which a file was not read.
    pub(super) fn lost(&self) -> impl Iterator<Item = &Scope> {
        self.losses.iter().map(|loss| &loss.scope).chain(&self.skipped)
    }

    pub(super) fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Object(copy) => self.objects.add(copy),
            Fact::Manifest(object) => self.manifests.push(object),
            Fact::ConfigMapKey(key) => self.config_map_keys.push(key),
            Fact::Log(digest) => self.logs.push(digest),
            Fact::ClusterData => self.has_cluster_data = true,
            Fact::Listed(scope) => self.listed.push(scope),
            Fact::LooseList(group, kind) => self.loose_lists.push((group, kind)),
            Fact::Kind(group, kind) => drop(self.kinds.insert((group, kind))),
            Fact::Lost(loss) => self.losses.push(loss),
            Fact::Skipped(scope) => self.skipped.push(scope),
            Fact::AuditLog => self.has_audit_logs = true,
            Fact::DefaultImage => self.has_default_image = true,
            Fact::Inspected(namespace) => drop(self.inspected.insert(namespace)),
            Fact::Layout(layout) if self.layouts.contains(&layout) => {}
            Fact::Layout(layout) => self.layouts.push(layout),
            Fact::Time(time) => self.time = self.time.max(Some(time)),
            Fact::NoEndTime => self.lacks_end_time = true,
            Fact::ClusterId(id) => drop(self.cluster_ids.insert(id)),
            Fact::StatedId(id) => self.stated_id = Some(id),
            Fact::SystemUid(uid) => self.system_uid = self.system_uid.take().max(Some(uid)),
            Fact::Node { name, uid, is_master } => {
                self.nodes.insert(name, uid);
                self.has_master |= is_master;
            }
            Fact::Lasting(object, uid) => drop(self.lasting.insert(object, uid)),
            Fact::GatherFailed(warning) => self.gather_failures.push(warning),
            Fact::Warning(warning) => self.warnings.push(warning),
            Fact::Doubt(warning) => self.doubts.push(warning),
        }
    }
}

/// One copy of an object or record. Copies of the same one are equal.
pub(super) struct ObjectCopy {
    pub object: Object,
    /// What tells apart records that share a name, such as an alert's labels.
    variant: Box<str>,
    /// A list has its objects as the server sent them, where a file of their own may have lost fields.
    pub from_list: bool,
}

impl ObjectCopy {
    pub(super) fn of(object: Object) -> Self {
        Self::of_variant(object, "")
    }

    pub(super) fn of_variant(object: Object, variant: &str) -> Self {
        Self { object, variant: variant.into(), from_list: false }
    }

    pub(super) fn identity(&self) -> (&str, &str, &str, &str, &str) {
        (
            self.object.name(),
            self.object.namespace(),
            self.object.kind(),
            self.object.group(),
            &self.variant,
        )
    }

    /// The greatest copy is kept. No two differ only in when they arrived.
    fn merit(&self) -> impl Ord {
        let version = self.object.get("metadata.resourceVersion").text().parse::<u64>().ok();
        let document = self.object.document();
        (version, self.from_list, Reverse(document.file()), document.text())
    }
}

impl PartialEq for ObjectCopy {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for ObjectCopy {}

impl Hash for ObjectCopy {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The best copy of each object. They stay in the order of their lists, which is quick to sort.
#[derive(Default)]
pub(super) struct BestCopies(IndexSet<ObjectCopy, FxBuildHasher>);

impl BestCopies {
    pub(super) fn add(&mut self, copy: ObjectCopy) {
        if let (index, Some(held)) = self.0.replace_full(copy)
            && held.merit() >= self.0[index].merit()
        {
            self.0.replace(held);
        }
    }

    pub(super) fn absorb(&mut self, mut other: Self) {
        if other.0.len() > self.0.len() {
            std::mem::swap(self, &mut other);
        }
        other.0.into_iter().for_each(|copy| self.add(copy));
    }

    /// Whether the two have different objects under one name.
    pub(super) fn has_namesake_in(&self, other: &Self) -> bool {
        self.0.iter().any(|copy| {
            let Some(namesake) = other.0.get(copy) else { return false };
            let [one, other] = [copy, namesake].map(|copy| copy.object.get("metadata.uid").text());
            !one.is_empty() && !other.is_empty() && one != other
        })
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn into_iter(self) -> impl Iterator<Item = ObjectCopy> {
        self.0.into_iter()
    }
}
