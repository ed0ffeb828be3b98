//! What the files below one root have said.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash, Hasher};

use jiff::Timestamp;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::insights::ConfigMapKey;
use crate::cluster::{Object, Warning};
use crate::extract::Damage;
use crate::layout::Layout;
use crate::logs::LogDigest;

/// Everything that was read, by input and root.
#[derive(Default)]
pub(super) struct Harvest {
    pub parts: BTreeMap<Root, Part>,
    pub damage: Vec<Damage>,
    pub files: u64,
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
    Object(Sighting),
    Manifest(Object),
    ConfigMapKey(ConfigMapKey),
    Log(LogDigest),
    /// The cluster's objects were here, even if none was selected.
    ClusterData,
    /// A list that was read whole.
    Listed(Scope),
    /// A loose list's kind, by group and name. The layout around it may know what it covers.
    LooseList(String, String),
    /// A file that was unreadable or not selected. Its `kind` is as the path has it.
    Lost(Scope),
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
    NodeName(String),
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

impl Scope {
    pub(super) fn new(group: &str, kind: &str, namespace: &str) -> Self {
        Self { group: group.to_owned(), kind: kind.to_owned(), namespace: namespace.to_owned() }
    }
}

#[derive(Default)]
pub(super) struct Part {
    pub objects: Sightings,
    pub manifests: Vec<Object>,
    pub config_map_keys: Vec<ConfigMapKey>,
    pub logs: Vec<LogDigest>,
    pub has_cluster_data: bool,
    pub listed: Vec<Scope>,
    pub loose_lists: Vec<(String, String)>,
    pub lost: Vec<Scope>,
    pub inspected: Vec<String>,
    pub layouts: Vec<&'static Layout>,
    pub time: Option<Timestamp>,
    pub lacks_end_time: bool,
    pub cluster_ids: BTreeSet<String>,
    pub stated_id: Option<String>,
    pub system_uid: Option<String>,
    pub node_names: BTreeSet<String>,
    pub gather_failures: Vec<Warning>,
    pub warnings: Vec<Warning>,
    pub doubts: Vec<Warning>,
}

impl Part {
    pub(super) fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Object(copy) => self.objects.add(copy),
            Fact::Manifest(object) => self.manifests.push(object),
            Fact::ConfigMapKey(key) => self.config_map_keys.push(key),
            Fact::Log(digest) => self.logs.push(digest),
            Fact::ClusterData => self.has_cluster_data = true,
            Fact::Listed(scope) => self.listed.push(scope),
            Fact::LooseList(group, kind) => self.loose_lists.push((group, kind)),
            Fact::Lost(scope) => self.lost.push(scope),
            Fact::Inspected(namespace) => self.inspected.push(namespace),
            Fact::Layout(layout) if self.layouts.contains(&layout) => {}
            Fact::Layout(layout) => self.layouts.push(layout),
            Fact::Time(time) => self.time = self.time.max(Some(time)),
            Fact::NoEndTime => self.lacks_end_time = true,
            Fact::ClusterId(id) => drop(self.cluster_ids.insert(id)),
            Fact::StatedId(id) => self.stated_id = Some(id),
            Fact::SystemUid(uid) => self.system_uid = self.system_uid.take().max(Some(uid)),
            Fact::NodeName(name) => drop(self.node_names.insert(name)),
            Fact::GatherFailed(warning) => self.gather_failures.push(warning),
            Fact::Warning(warning) => self.warnings.push(warning),
            Fact::Doubt(warning) => self.doubts.push(warning),
        }
    }
}

/// One copy of an object or record. Sightings of the same one are equal.
pub(super) struct Sighting {
    pub object: Object,
    /// What tells apart records that share a name, such as an alert's labels.
    variant: Box<str>,
    /// Of its identity. A table that grows would otherwise fetch every object's names again.
    hash: u64,
    /// A list has its objects as the server sent them, where a file of their own may have lost fields.
    pub from_list: bool,
}

impl Sighting {
    pub(super) fn of(object: Object) -> Self {
        Self::of_variant(object, "")
    }

    pub(super) fn of_variant(object: Object, variant: &str) -> Self {
        let unhashed = Self { object, variant: variant.into(), hash: 0, from_list: false };
        Self { hash: FxBuildHasher.hash_one(unhashed.identity()), ..unhashed }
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

impl PartialEq for Sighting {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.identity() == other.identity()
    }
}

impl Eq for Sighting {}

impl Hash for Sighting {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

/// The best copy of each object.
#[derive(Default)]
pub(super) struct Sightings(FxHashSet<Sighting>);

impl Sightings {
    pub(super) fn add(&mut self, copy: Sighting) {
        if self.0.get(&copy).is_none_or(|held| copy.merit() > held.merit()) {
            self.0.replace(copy);
        }
    }

    pub(super) fn absorb(&mut self, mut other: Self) {
        if other.0.len() > self.0.len() {
            std::mem::swap(self, &mut other);
        }
        other.0.into_iter().for_each(|copy| self.add(copy));
    }

    pub(super) fn into_iter(self) -> impl Iterator<Item = Sighting> {
        self.0.into_iter()
    }
}
