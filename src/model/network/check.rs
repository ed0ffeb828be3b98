//! One comparison on a request's way, and what it found.

use serde_json::json;

use crate::cluster::{Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;

/// A field of an object. It holds no reference, so that the model can keep it; [`Model::field`] reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FieldId {
    object: usize,
    node: usize,
}

impl FieldId {
    /// `None` if the field is not set.
    pub(crate) fn of(object: &Object, node: Node) -> Option<FieldId> {
        node.exists().then(|| FieldId { object: object.position(), node: node.position() })
    }
}

impl Model<'_> {
    pub(crate) fn field(&self, field: FieldId) -> Option<(&Object, Node<'_>)> {
        let object = self.at(field.object)?;
        Some((object, object.root().at_position(field.node)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Check {
    /// What holds when all is well, such as "its selector matches pods".
    pub claim: &'static str,
    /// The object that the claim is about.
    pub subject: ObjectRef,
    pub outcome: CheckOutcome,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CheckOutcome {
    /// With the field that shows it, where one does.
    Well(Option<FieldId>),
    Broken(Box<Fault>),
    /// What the check needs. An empty name stands for all of that kind in the namespace.
    NotCollected(ObjectRef),
}

impl Check {
    pub(crate) fn well(claim: &'static str, subject: &Object, shown_by: Option<FieldId>) -> Check {
        Check { claim, subject: subject.reference(), outcome: CheckOutcome::Well(shown_by) }
    }

    pub(crate) fn broken(claim: &'static str, subject: &Object, fault: Fault) -> Check {
        Check { claim, subject: subject.reference(), outcome: CheckOutcome::Broken(fault.into()) }
    }

    pub(crate) fn not_collected(claim: &'static str, subject: &Object, lack: ObjectRef) -> Check {
        Check { claim, subject: subject.reference(), outcome: CheckOutcome::NotCollected(lack) }
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            CheckOutcome::Broken(fault) => Some(fault),
            _ => None,
        }
    }
}

/// `docs/rule-functions.md` says what `culprit`, `peer`, `wanted` and `offered` are for each.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FaultKind {
    // From a Route, an Ingress or a Gateway route to its Service.
    BackendMissing,
    BackendPort,
    ParentMissing,
    // From a Service to its pods.
    Selector,
    ScaledToZero,
    Paused,
    NoReadyPod,
    NoLocalPod,
    TargetPort,
    PortName,
    Protocol,
    StrayPods,
    // Between any two.
    IngressPolicy,
    EgressPolicy,
    DnsPolicyBlocked,
    // From a caller to an address.
    NoService,
    WrongPort,
    Loopback,
    DnsSettings,
    HostAlias,
    DnsConfig,
    // What is left when the way is clear.
    DnsFails,
    Outside,
    StaleAddress,
    Impaired,
    Unanswered,
    Tls,
    Login,
    Forbidden,
    Unexplained,
}

/// Two sides that disagree.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    /// What is wrong by itself. It need not exist.
    pub culprit: ObjectRef,
    /// The object on the other side, or the nearest to one that is missing.
    pub peer: Option<ObjectRef>,
    pub service: Option<ObjectRef>,
    /// The Service's port, where only one is concerned.
    pub port: Option<u16>,
    pub wanted: Option<FieldId>,
    pub offered: Vec<FieldId>,
    /// The value that would make the two sides agree.
    pub suggestion: Option<String>,
    /// A JSON patch of the culprit that makes that change.
    pub patch: Option<serde_json::Value>,
    /// It may be harmless: a container can listen on a port that it does not declare.
    pub is_suspicion: bool,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, culprit: ObjectRef) -> Fault {
        Fault {
            kind,
            culprit,
            peer: None,
            service: None,
            port: None,
            wanted: None,
            offered: Vec::new(),
            suggestion: None,
            patch: None,
            is_suspicion: false,
        }
    }

    /// A fault in a Service's own fields.
    pub(super) fn of_service(kind: FaultKind, service: &Object) -> Fault {
        Fault { service: Some(service.reference()), ..Fault::new(kind, service.reference()) }
    }

    /// Suggests setting the culprit's field at a JSON pointer.
    pub(super) fn suggest(&mut self, pointer: &str, value: serde_json::Value) {
        self.suggestion = Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        self.patch = Some(json!([{"op": "add", "path": pointer, "value": value}]));
    }
}
