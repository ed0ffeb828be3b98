//! The store: a cluster's objects at the moment of its gather. What they mean is in `model`.
//!
//! The indexer hands over [`Contents`], and [`Cluster`] arranges it for look-up: every [`Object`] by
//! kind, namespace and name, and the digests of their logs. [`Coverage`]
//! says where the absence of an object means something.

pub(crate) mod certificate;
mod clock;
mod contents;
mod coverage;
mod definitions;
mod event;
mod extent;
mod kind;
mod log_table;
mod object;
mod secrets;
mod selector;
pub(crate) mod table;

use std::ops::Range;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

pub(crate) use clock::{brief_duration, parse_duration};
pub(crate) use contents::{Contents, Unread, Warning};
pub(crate) use coverage::{Coverage, Missing};
pub(crate) use event::Event;
pub(crate) use extent::Extent;
pub(crate) use kind::{KNOWN_KINDS, Kind};
pub(crate) use log_table::host_name;
pub(crate) use object::{Object, ObjectRef, Record, group_of};
pub(crate) use secrets::Field;
pub(crate) use selector::{Expression, Selector, selects};

use crate::document::Node;
use crate::logs::LogDigest;
use crate::order::{Order, Ordered};

pub(crate) struct Cluster {
    /// Objects, then records, each sorted by kind, namespace and name.
    table: Vec<Object>,
    first_record: usize,
    /// Where each kind lies in the table, by its name; a name may be in several groups.
    kinds: FxHashMap<Box<str>, Vec<Range<usize>>>,
    logs: Vec<LogDigest>,
    definitions: definitions::Definitions,
    now: Option<Timestamp>,
    /// The bundle recorded no time, or a wrong one, so "now" is the newest that the cluster wrote.
    pub now_is_inferred: bool,
    /// The warnings say which.
    pub clocks_disagree: bool,
    /// Desired state that the user added, such as a release's manifests.
    pub manifests: Vec<Object>,
    pub coverage: Coverage,
    pub layouts: Vec<&'static str>,
    pub warnings: Vec<Warning>,
    pub files: u64,
    pub log_bytes: u64,
    pub unread: Vec<Unread>,
    /// They are too large to index, and are streamed when a question needs them.
    pub has_audit_logs: bool,
}

impl Cluster {
    pub(crate) fn new(contents: Contents) -> Self {
        let Contents { objects: mut table, records, logs, gathered_at, .. } = contents;
        let first_record = table.len();
        table.extend(records);
        table.order_by(|a, b| (a.is_record(), a.sort_key()).cmp(&(b.is_record(), b.sort_key())));
        for (position, object) in table.iter_mut().enumerate() {
            object.position = position;
        }
        let mut cluster = Self {
            kinds: kind_ranges(&table),
            table,
            first_record,
            logs,
            definitions: definitions::Definitions::default(),
            now: None,
            now_is_inferred: false,
            clocks_disagree: false,
            manifests: contents.manifests,
            coverage: contents.coverage,
            layouts: contents.layouts,
            warnings: contents.warnings,
            files: contents.files,
            log_bytes: contents.log_bytes,
            unread: contents.unread,
            has_audit_logs: contents.has_audit_logs,
        };
        let now = clock::now(&cluster, gathered_at, !contents.is_selection);
        (cluster.now, cluster.now_is_inferred) = (now.time, now.is_inferred);
        cluster.clocks_disagree = !now.warnings.is_empty();
        cluster.warnings.extend(now.warnings);
        if let Some(now) = now.time {
            cluster.logs.iter_mut().for_each(|log| log.anchor(now));
        }
        log_table::arrange(&mut cluster.logs);
        cluster
    }

    /// The end of the gather; `None` when nothing in the bundle carries a time.
    pub(crate) fn now(&self) -> Option<Timestamp> {
        self.now
    }

    /// Seconds from a time to the end of the gather.
    pub(crate) fn age(&self, time: Timestamp) -> Option<i64> {
        Some(self.now?.as_second() - time.as_second())
    }

    /// Every Kubernetes object, without the records.
    pub(crate) fn objects(&self) -> &[Object] {
        &self.table[..self.first_record]
    }

    /// Events are most of a cluster's objects, and own or name nothing that lasts.
    pub(crate) fn all_but_events(&self) -> impl Iterator<Item = &Object> {
        self.of_kinds(|kind| !kind.is_event())
    }

    fn of_kinds(&self, is_wanted: fn(Kind) -> bool) -> impl Iterator<Item = &Object> {
        let ranges = self.kinds.values().flatten().ordered_by_key(|range| range.start);
        let kinds = ranges.filter_map(|range| self.objects().get(range.clone()));
        kinds.filter(move |objects| is_wanted(objects[0].qualified_kind())).flatten()
    }

    pub(crate) fn records(&self) -> &[Object] {
        &self.table[self.first_record..]
    }

    pub(crate) fn logs(&self) -> &[LogDigest] {
        &self.logs
    }

    /// The objects or records of a kind, sorted by namespace and name.
    pub(crate) fn of_kind(&self, kind: Kind) -> &[Object] {
        let namesakes = self.kinds.get(kind.name).into_iter().flatten();
        namesakes
            .map(|range| &self.table[range.clone()])
            .find(|objects| objects[0].group() == kind.group)
            .unwrap_or_default()
    }

    pub(crate) fn in_namespace(&self, kind: Kind, namespace: &str) -> &[Object] {
        equal_range(self.of_kind(kind), |object| object.namespace().cmp(namespace))
    }

    /// `namespace` is empty for a cluster-scoped object.
    pub(crate) fn get(&self, kind: Kind, namespace: &str, name: &str) -> Option<&Object> {
        let objects = self.of_kind(kind);
        let position = objects
            .partition_point(|object| (object.namespace(), object.name()) < (namespace, name));
        objects
            .get(position)
            .filter(|object| (object.namespace(), object.name()) == (namespace, name))
    }

    pub(crate) fn find(&self, reference: &ObjectRef) -> Option<&Object> {
        self.get(reference.qualified_kind(), reference.namespace(), &reference.name)
    }

    /// The object that a reference with `kind` and `name` means, unless its uid shows a namesake.
    pub(crate) fn resolve(&self, reference: Node, namespace: &str) -> Option<&Object> {
        let (api_version, kind) =
            (reference.get("apiVersion").text(), reference.get("kind").text());
        let kind = match Kind::parse(&kind) {
            Some(known) if !api_version.contains('/') => known,
            _ => Kind::new(group_of(&api_version), &kind),
        };
        let (name, own_namespace) =
            (reference.get("name").text(), reference.get("namespace").text());
        let namespace = if own_namespace.is_empty() { namespace } else { &own_namespace };
        let object = self.get(kind, namespace, &name).or_else(|| self.get(kind, "", &name))?;
        let (uid, actual) = (reference.get("uid"), object.get("metadata.uid"));
        // The kubelet gives a node's name, and a static pod's hash, in place of the uid.
        let comparable =
            uid.exists() && actual.exists() && uid.text().contains('-') && !uid.is(&name);
        (!comparable || actual.is(&uid.text())).then_some(object)
    }

    /// Every event, of both APIs.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event<'_>> {
        let newer = self.of_kind(Kind::new("events.k8s.io", "Event"));
        self.of_kind(Kind::EVENT).iter().chain(newer).map(Event)
    }

    /// Whether an object of this kind would be in the bundle if it were in the cluster. An empty
    /// namespace asks about the whole cluster.
    pub(crate) fn is_collected(&self, kind: Kind, namespace: &str) -> bool {
        self.coverage.lists(kind.group, kind.name, Some(namespace)) || !self.may_serve(kind)
    }

    pub(crate) fn cluster_version(&self) -> Option<&Object> {
        self.of_kind(Kind::CLUSTER_VERSION).first()
    }

    /// The OpenShift version that the cluster is at, or is moving to.
    pub(crate) fn version(&self) -> Option<String> {
        let status = self.cluster_version()?.get("status");
        let versions = [status.get("history").item(0).get("version"), status.at("desired.version")];
        versions
            .into_iter()
            .map(|version| version.text().into_owned())
            .find(|version| !version.is_empty())
    }

    pub(crate) fn id(&self) -> Option<String> {
        let id = self.cluster_version()?.get("spec.clusterID");
        id.exists().then(|| id.text().into_owned())
    }

    pub(crate) fn platform(&self) -> Option<String> {
        let status = self.of_kind(Kind::INFRASTRUCTURE).first()?.get("status");
        let names = [status.at("platformStatus.type"), status.get("platform")];
        names.into_iter().find(|name| name.exists()).map(|name| name.text().into_owned())
    }

    /// The object with this [`Object::position`].
    pub(crate) fn at(&self, position: usize) -> Option<&Object> {
        self.table.get(position)
    }
}

fn kind_ranges(sorted: &[Object]) -> FxHashMap<Box<str>, Vec<Range<usize>>> {
    let (mut ranges, mut start) = (FxHashMap::<_, Vec<_>>::default(), 0);
    while let Some(first) = sorted.get(start) {
        let kind = Kind::new(first.group(), first.kind());
        let end = start + sorted[start..].partition_point(|object| object.is(kind));
        ranges.entry(kind.name.into()).or_default().push(start..end);
        start = end;
    }
    ranges
}

fn equal_range(sorted: &[Object], order: impl Fn(&Object) -> std::cmp::Ordering) -> &[Object] {
    let rest = &sorted[sorted.partition_point(|object| order(object).is_lt())..];
    &rest[..rest.partition_point(|object| order(object).is_eq())]
}
