//! What a comparison of the wanted with the offered finds.

use serde_json::{Value, json};

use super::Model;
use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::document::Node;

/// A field with the object that holds it, so that it can be cited. The field may be missing.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub object: &'a Object,
    pub node: Node<'a>,
}

impl<'a> Field<'a> {
    pub(crate) fn new(object: &'a Object, node: Node<'a>) -> Self {
        Self { object, node }
    }

    pub(crate) fn at(object: &'a Object, dotted: &str) -> Self {
        Self::new(object, object.get(dotted))
    }
}

impl<'a> From<Event<'a>> for Field<'a> {
    fn from(event: Event<'a>) -> Self {
        Self::new(event.0, event.message())
    }
}

/// Two sides that disagree. Rules and `why` both print it, so it holds its own few words.
#[derive(Clone, Default)]
pub(crate) struct Mismatch<'a> {
    /// One word for what disagrees, such as `taint`, for a rule to test.
    pub kind: &'static str,
    /// Both sides with their figures, as a clause that can follow "because".
    pub reason: String,
    /// The smallest change that would make them agree, as sentences.
    pub change: String,
    /// That change as a patch, where the bundle shows the right value.
    pub patch: Option<Patch>,
    /// Where the cluster itself complains of it.
    pub reports: Vec<Field<'a>>,
    pub wanted: Vec<Field<'a>>,
    pub offered: Vec<Field<'a>>,
    /// The objects on the other side, which need not exist.
    pub others: Vec<ObjectRef>,
    /// Nothing that is under way will end it.
    pub is_lasting: bool,
    /// Both sides were collected, and show the cause.
    pub is_proven: bool,
}

/// A JSON patch. Its target need not have been collected.
#[derive(Clone)]
pub(crate) struct Patch {
    pub target: ObjectRef,
    pub operations: Vec<Value>,
}

impl Patch {
    /// A JSON patch's `add` also replaces.
    pub(super) fn set(target: ObjectRef, pointer: &str, value: impl Into<Value>) -> Self {
        Self {
            target,
            operations: vec![json!({"op": "add", "path": pointer, "value": value.into()})],
        }
    }

    pub(super) fn remove(target: ObjectRef, pointer: &str) -> Self {
        Self { target, operations: vec![json!({"op": "remove", "path": pointer})] }
    }

    /// Several patches to one target as one. `None` for no patches.
    pub(super) fn joined(patches: impl IntoIterator<Item = Self>) -> Option<Self> {
        patches.into_iter().reduce(|mut all, next| {
            all.operations.extend(next.operations);
            all
        })
    }
}

/// A key as one step of a JSON pointer.
pub(super) fn pointer_step(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// The pod spec in a workload, for patches to it.
#[derive(Clone, Copy)]
pub(super) struct Template<'a> {
    workload: &'a Object,
    pub spec: Node<'a>,
}

impl<'a> Template<'a> {
    pub(super) fn set(self, pointer: &str, value: impl Into<Value>) -> Patch {
        Patch::set(self.workload.reference(), &format!("/spec/template/spec{pointer}"), value)
    }

    pub(super) fn remove(self, pointer: &str) -> Patch {
        Patch::remove(self.workload.reference(), &format!("/spec/template/spec{pointer}"))
    }

    /// Each container, and the pointer to it.
    pub(super) fn containers(self) -> impl Iterator<Item = (Node<'a>, String)> {
        ["containers", "initContainers"].into_iter().flat_map(move |list| {
            let containers = self.spec.get(list).items().enumerate();
            containers.map(move |(position, container)| (container, format!("/{list}/{position}")))
        })
    }

    /// A container is found by name, as webhooks add others to pods.
    pub(super) fn container(self, name: &str) -> Option<(Node<'a>, String)> {
        self.containers().find(|(container, _)| container.get("name").is(name))
    }
}

impl Model<'_> {
    /// The template behind a pod or ReplicaSet, if a patch to it would hold. An operator undoes a
    /// change to what it owns, and a Job's template cannot be changed at all.
    pub(super) fn editable_template<'a>(&'a self, object: &'a Object) -> Option<Template<'a>> {
        let workload = self.workload_of(object);
        let kinds = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET];
        let is_editable = kinds.iter().any(|&kind| workload.is(kind))
            && workload.get("metadata.ownerReferences").len() == 0
            && !self.is_managed(&workload.reference());
        is_editable.then(|| Template { workload, spec: workload.get("spec.template.spec") })
    }
}
