//! Who wrote an object, from its `managedFields`.
//!
//! An entry holds the fields that one client owns now, and the time of that client's last write. So
//! it dates the client's latest edit, which need not have touched every field in the entry.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use jiff::Timestamp;
use wildmatch::WildMatch;

use crate::cluster::{Object, table};
use crate::document::Node;
use crate::order::Ordered;

/// What sort of client made a change, the most telling first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    serde::Serialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Actor {
    /// `oc`, `kubectl` or the web console.
    Person,
    /// GitOps, Helm, a test, or any client that is not known.
    Tool,
    /// The bundle does not record who it was.
    Unknown,
    /// Kubernetes, OpenShift and the operators that run on it.
    Platform,
}

impl Actor {
    pub(crate) fn of_manager(manager: &str) -> Self {
        static MANAGERS: LazyLock<Vec<(WildMatch, Actor)>> = LazyLock::new(|| {
            let mut managers = Vec::new();
            for [actor, globs] in table::rows(include_str!("../../../knowledge/data/managers.tsv"))
            {
                let Ok(actor) = actor.parse() else { continue };
                managers.extend(globs.split(' ').map(|glob| (WildMatch::new(glob), actor)));
            }
            managers
        });
        let known = MANAGERS.iter().find(|(glob, _)| glob.matches(manager));
        known.map_or(Self::Tool, |&(_, actor)| actor)
    }
}

/// One entry of `managedFields`.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    pub entry: Node<'a>,
}

impl<'a> Writer<'a> {
    pub(crate) fn manager(self) -> Cow<'a, str> {
        self.entry.get("manager").text()
    }

    pub(crate) fn time(self) -> Option<Timestamp> {
        self.entry.get("time").as_time()
    }

    pub(crate) fn actor(self) -> Actor {
        if self.is_status() { Actor::Platform } else { Actor::of_manager(&self.manager()) }
    }

    /// It only reports how the object is. Before Kubernetes 1.22 no entry names its subresource.
    pub(crate) fn is_status(self) -> bool {
        let fields = self.entry.get("fieldsV1");
        self.entry.get("subresource").is("status")
            || (fields.get("f:status").exists() && !fields.get("f:spec").exists())
    }

    /// Whether it owns more than `metadata` and `status`, and so can change how the cluster behaves.
    pub(crate) fn sets_content(self) -> bool {
        let mut parts = self.entry.get("fieldsV1").entries();
        !self.is_status() && parts.any(|(key, _)| !matches!(&*key, "f:metadata" | "f:status"))
    }

    /// The fields that it owns, two levels deep: `spec.replicas`, `metadata.labels`.
    pub(crate) fn fields(self) -> Vec<String> {
        let named = |set: Node<'a>| {
            set.entries()
                .filter_map(|(key, inner)| Some((key.strip_prefix("f:")?.to_owned(), inner)))
                .collect_vec()
        };
        let mut fields = Vec::new();
        for (outer, set) in named(self.entry.get("fieldsV1")) {
            match &named(set)[..] {
                [] => fields.push(outer),
                inner => fields.extend(inner.iter().map(|(name, _)| format!("{outer}.{name}"))),
            }
        }
        fields
    }

    /// `steps` lead from the object's root down to the field.
    fn owns(self, steps: &[Node]) -> bool {
        let mut set = self.entry.get("fieldsV1");
        for &step in steps {
            let inner = match step.key() {
                Some(key) => set.get(&format!("f:{key}")),
                None => member_for(set, step),
            };
            if !inner.exists() {
                return false;
            }
            // An empty set owns the whole value, as with a list that is replaced in one piece.
            if inner.len() == 0 {
                return true;
            }
            set = inner;
        }
        true
    }
}

/// A list's items are written `k:{"name":"web"}`, or `v:"value"` in a set of scalars.
fn member_for<'a>(set: Node<'a>, item: Node) -> Node<'a> {
    let stands_for_item = |member: &str| {
        let Some((form, json)) = member.split_once(':') else { return false };
        match (form, serde_json::from_str(json)) {
            ("k", Ok(serde_json::Value::Object(keys))) => {
                keys.iter().all(|(key, value)| item.get(key).to_json() == *value)
            }
            ("v", Ok(value)) => item.to_json() == value,
            _ => false,
        }
    };
    let found = set.entries().find(|(member, _)| stands_for_item(member));
    found.map_or(Node::MISSING, |(_, inner)| inner)
}

impl Object {
    /// The latest first. Empty where the gather left `managedFields` out, as OpenShift 4.8's does.
    pub(crate) fn writers(&self) -> Vec<Writer<'_>> {
        let writers = self.get("metadata.managedFields").items().map(|entry| Writer { entry });
        writers.ordered_by_cached_key(|writer| Reverse(writer.time())).collect()
    }

    /// The last writer of one of its fields, or of anything inside that field.
    pub(crate) fn writer_of(&self, field: Node) -> Option<Writer<'_>> {
        let mut steps = std::iter::successors(Some(field), |node| Some(node.parent()))
            .take_while(|node| node.document().is_some())
            .collect_vec();
        steps.pop()?;
        steps.reverse();
        self.writers().into_iter().find(|writer| writer.owns(&steps))
    }

    /// The latest edit of its content by a person or an outside tool.
    pub(crate) fn last_outside_edit(&self) -> Option<Writer<'_>> {
        let mut writers = self.writers().into_iter();
        writers.find(|writer| writer.sets_content() && writer.actor() != Actor::Platform)
    }
}
