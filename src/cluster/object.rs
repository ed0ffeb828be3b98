//! One Kubernetes object, or one record of other data held the same way.

use std::fmt;

use serde::Serialize;

use super::Kind;
use super::event::{Event, Heading};
use crate::document::{Document, Node};

/// Data that is no Kubernetes object, but that rules select and cite like one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Record {
    Alert,
    AlertRule,
    ScrapeTarget,
    EtcdMember,
    EtcdStatus,
    EtcdHealth,
    EtcdAlarm,
    EtcdObjectCounts,
    CephStatus,
    CatalogEntry,
}

impl Record {
    pub(crate) const GROUP: &'static str = "mgtriage";

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Alert => "Alert",
            Self::AlertRule => "AlertRule",
            Self::ScrapeTarget => "ScrapeTarget",
            Self::EtcdMember => "EtcdMember",
            Self::EtcdStatus => "EtcdStatus",
            Self::EtcdHealth => "EtcdHealth",
            Self::EtcdAlarm => "EtcdAlarm",
            Self::EtcdObjectCounts => "EtcdObjectCounts",
            Self::CephStatus => "CephStatus",
            Self::CatalogEntry => "CatalogEntry",
        }
    }

    pub(crate) const fn kind(self) -> Kind<'static> {
        Kind::new(Self::GROUP, self.name())
    }
}

pub(crate) struct Object {
    /// Kind, group, namespace, name and API version, with a zero between. In one piece they cost one
    /// fetch from memory, and sort as text.
    names: Box<str>,
    /// Where each of the first four ends.
    ends: [u32; 4],
    document: Document,
    pub(super) heading: Option<Box<Heading>>,
    pub(super) position: usize,
}

impl Object {
    pub(crate) fn new(api_version: &str, kind: &str, document: Document) -> Self {
        let metadata = document.root().get("metadata");
        let (namespace, name) = (metadata.get("namespace").text(), metadata.get("name").text());
        let (names, ends) = joined([kind, group_of(api_version), &namespace, &name, api_version]);
        let object = Self { names, ends, document, heading: None, position: usize::MAX };
        Self { heading: Event::of(&object).map(Heading::of).map(Box::new), ..object }
    }

    pub(crate) fn record(kind: Record, namespace: &str, name: &str, document: Document) -> Self {
        let api_version = format!("{}/v1", Record::GROUP);
        let (names, ends) = joined([kind.name(), Record::GROUP, namespace, name, &api_version]);
        Self { names, ends, document, heading: None, position: usize::MAX }
    }

    #[inline]
    fn name_after(&self, previous: usize) -> &str {
        &self.names[self.ends[previous] as usize + 1..self.ends[previous + 1] as usize]
    }

    /// Orders objects by kind, group, namespace and name.
    pub(crate) fn sort_key(&self) -> &str {
        &self.names[..self.ends[3] as usize]
    }

    /// Its place in the cluster's table, by which the model's indexes know it.
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn qualified_kind(&self) -> Kind<'_> {
        Kind::new(self.group(), self.kind())
    }

    pub(crate) fn api_version(&self) -> &str {
        &self.names[self.ends[3] as usize + 1..]
    }

    /// Empty for the core group.
    #[inline]
    pub(crate) fn group(&self) -> &str {
        self.name_after(0)
    }

    pub(crate) fn version(&self) -> &str {
        self.api_version().rsplit('/').next().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn kind(&self) -> &str {
        &self.names[..self.ends[0] as usize]
    }

    #[inline]
    pub(crate) fn is(&self, kind: Kind) -> bool {
        self.kind() == kind.name && self.group() == kind.group
    }

    /// Empty for a cluster-scoped object.
    #[inline]
    pub(crate) fn namespace(&self) -> &str {
        self.name_after(1)
    }

    #[inline]
    pub(crate) fn name(&self) -> &str {
        self.name_after(2)
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.document.root()
    }

    pub(crate) fn get(&self, dotted: &str) -> Node<'_> {
        self.root().at(dotted)
    }

    pub(crate) fn label(&self, key: &str) -> Node<'_> {
        self.get("metadata.labels").get(key)
    }

    pub(crate) fn annotation(&self, key: &str) -> Node<'_> {
        self.get("metadata.annotations").get(key)
    }

    /// A pod that someone started by hand, as with `oc run` or `oc debug`, and on which nothing depends.
    pub(crate) fn is_ad_hoc_pod(&self) -> bool {
        self.is(Kind::POD)
            && self.get("spec.containers").item(0).get("image").exists()
            && self.get("metadata.ownerReferences").len() == 0
            && !self.annotation("kubernetes.io/config.source").exists()
            && self
                .get("metadata.labels")
                .entries()
                .all(|(key, _)| key == "run" || key.starts_with("debug.openshift.io/"))
    }

    /// The last condition of this type: some kinds append to theirs as a history.
    pub(crate) fn condition(&self, name: &str) -> Node<'_> {
        let conditions = self.get("status.conditions").items();
        conditions
            .filter(|condition| condition.get("type").is(name))
            .last()
            .unwrap_or(Node::MISSING)
    }

    pub(crate) fn is_record(&self) -> bool {
        self.group() == Record::GROUP
    }

    /// OLM copies an operator's CSV into every namespace that the operator watches.
    pub(crate) fn is_copied_csv(&self) -> bool {
        if !self.is(Kind::CSV) {
            return false;
        }
        let home = self.annotation("olm.operatorNamespace");
        self.label("olm.copiedFrom").exists()
            || self.get("status.reason").is("Copied")
            || (home.exists() && !home.is(self.namespace()))
    }

    pub(crate) fn reference(&self) -> ObjectRef {
        ObjectRef::new(self.qualified_kind(), self.namespace(), self.name())
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.reference())
    }
}

/// They come from one document, whose size fits 32 bits.
fn joined(names: [&str; 5]) -> (Box<str>, [u32; 4]) {
    let mut start = 0;
    let ends = std::array::from_fn(|index| {
        start += names[index].len() + 1;
        start as u32 - 1
    });
    (names.join("\0").into(), ends)
}

pub(crate) fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

/// The name of an object, which need not be in the bundle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, serde::Deserialize)]
pub(crate) struct ObjectRef {
    pub group: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
}

impl ObjectRef {
    pub(crate) fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        Self {
            group: kind.group.to_owned(),
            kind: kind.name.to_owned(),
            namespace: (!namespace.is_empty()).then(|| namespace.to_owned()),
            name: name.to_owned(),
        }
    }

    pub(crate) fn qualified_kind(&self) -> Kind<'_> {
        Kind::new(&self.group, &self.kind)
    }

    pub(crate) fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or_default()
    }

    /// The arguments that name it to `oc`: `deployment/web -n shop`.
    pub(crate) fn oc_arguments(&self) -> Vec<String> {
        let name = format!("{}/{}", self.qualified_kind().oc_name(), self.name);
        let namespace = self.namespace.iter().flat_map(|name| ["-n".to_owned(), name.clone()]);
        std::iter::once(name).chain(namespace).collect()
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind, self.name),
            None => write!(f, "{} {}", self.kind, self.name),
        }
    }
}
