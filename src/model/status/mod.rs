//! How an object is: one [`Status`] for any kind.
//!
//! Pods, workloads and the platform's own kinds are read by what we know of them. Every other kind is
//! read by `conventions`. A status that cannot be read is unknown, never well.

mod conditions;
mod conventions;
mod platform;
mod words;
mod workloads;

use std::borrow::Cow;

use jiff::Timestamp;
use serde::Serialize;

pub(crate) use conditions::is_failing;
pub(crate) use conventions::complaints;

use super::Model;
use crate::cluster::{Kind, Object};
use crate::document::Node;

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum State {
    Failing,
    #[strum(to_string = "under way")]
    UnderWay,
    /// Stopped, paused or finished, on purpose.
    Idle,
    Unknown,
    Well,
}

#[derive(Clone)]
pub(crate) struct Status<'a> {
    pub state: State,
    /// A word or two, such as `Degraded` or `2 of 3 ready`.
    pub reason: Cow<'a, str>,
    /// The condition or other field that says so.
    pub field: Node<'a>,
    pub since: Option<Timestamp>,
}

impl<'a> Status<'a> {
    const UNKNOWN: Status<'static> = Status {
        state: State::Unknown,
        reason: Cow::Borrowed("No status"),
        field: Node::MISSING,
        since: None,
    };

    fn new(state: State, reason: impl Into<Cow<'a, str>>, field: Node<'a>) -> Self {
        let since = field.get("lastTransitionTime").as_time();
        Self { state, reason: reason.into(), field, since }
    }

    /// With the field's own words for a reason: `Ready=False`, or `CrashLoopBackOff`.
    fn of_field(state: State, field: Node<'a>) -> Self {
        let (name, text) = (field.get("type").text(), field.text());
        let reason = if !name.is_empty() {
            format!("{name}={}", field.get("status").text()).into()
        } else if text.is_empty() || text.len() > 60 || field.as_bool().is_some() {
            field.key().unwrap_or_default()
        } else {
            text
        };
        Self::new(state, reason, field)
    }

    /// By the first of the conditions, given as type and status, that holds.
    fn first_that_holds(
        object: &'a Object,
        candidates: &[(&str, &str, State, &'static str)],
    ) -> Option<Self> {
        let holding =
            candidates.iter().find(|(name, status, ..)| object.has_condition(name, status));
        holding.map(|&(name, _, state, reason)| Self::new(state, reason, object.condition(name)))
    }

    /// The words that go with it, if it has any beyond its reason.
    pub(crate) fn message(&self) -> Cow<'a, str> {
        let fields = [self.field.get("message"), self.field.get("reason"), self.field];
        let is_sentence =
            |text: &Cow<str>| text.starts_with(|c: char| !c.is_ascii_digit()) && text != "true";
        let text = fields.into_iter().map(Node::text).find(is_sentence);
        text.filter(|text| *text != self.reason).unwrap_or_default()
    }
}

impl Model<'_> {
    pub(crate) fn status<'a>(&'a self, object: &'a Object) -> Status<'a> {
        match (object.group(), object.kind()) {
            ("", "Pod") => self.pod_status(object),
            ("", "Node") => platform::node(object),
            ("", "Service") => self.service_status(object),
            // These are most of a bundle's objects, and have no status to search.
            ("", "Event" | "ConfigMap" | "Secret") => Status::UNKNOWN,
            ("batch", "Job") => workloads::job_status(object),
            ("config.openshift.io", "ClusterOperator") => platform::cluster_operator(object),
            ("config.openshift.io", "ClusterVersion") => platform::cluster_version(object),
            ("operators.coreos.com", "ClusterServiceVersion") => platform::csv(object),
            ("operators.coreos.com", "InstallPlan") => platform::install_plan(object),
            ("operators.coreos.com", "CatalogSource") => platform::catalog(object),
            ("operators.coreos.com", "Subscription") => self.subscription_status(object),
            _ if object.is(Kind::POOL) => platform::pool(object),
            _ if object.replicas().is_some() => self.workload_status(object),
            _ => conventions::read(object),
        }
    }

    /// The state of [`Self::status`], remembered.
    pub(crate) fn state(&self, object: &Object) -> State {
        let read = || self.status(object).state;
        self.indexes.states.get(self.objects(), object, read).copied().unwrap_or_else(read)
    }

    /// Whether a time lies no more than so many seconds before the gather. An unknown time does not.
    pub(crate) fn is_within(&self, time: Option<Timestamp>, seconds: i64) -> bool {
        time.and_then(|time| self.age(time)).is_some_and(|age| age <= seconds)
    }

    fn service_status<'a>(&'a self, service: &'a Object) -> Status<'a> {
        let selector = service.get("spec.selector");
        let pods = self.pods_of(service);
        let ready = pods.iter().filter(|pod| pod.is_ready()).map(|pod| pod.condition("Ready"));
        match ready.min_by_key(|ready| ready.get("lastTransitionTime").as_time()) {
            Some(first) => {
                let since = first.get("lastTransitionTime").as_time();
                Status { since, ..Status::new(State::Well, "Has a ready pod", selector) }
            }
            None if selector.len() == 0 => Status::UNKNOWN,
            None if pods.iter().any(|pod| !pod.is_finished()) => {
                Status::new(State::Failing, "No ready pod", selector)
            }
            None if self.is_collected(Kind::POD, service.namespace()) => {
                Status::new(State::Idle, "No pod", selector)
            }
            None => Status::UNKNOWN,
        }
    }
}

impl Object {
    /// Whether it is doing its job at this instant, by its own fields alone.
    pub(crate) fn is_ready(&self) -> bool {
        match (self.group(), self.kind()) {
            ("", "Pod" | "Node") => self.has_condition("Ready", "True"),
            ("", "PersistentVolumeClaim") => self.get("status.phase").is("Bound"),
            _ if self.is(Kind::CLUSTER_OPERATOR) => {
                self.has_condition("Available", "True") && !self.has_condition("Degraded", "True")
            }
            _ if self.is(Kind::CSV) => platform::csv(self).state == State::Well,
            _ if self.is(Kind::CATALOG_SOURCE) => platform::catalog(self).state == State::Well,
            _ => match self.replicas() {
                Some((ready, wanted)) => ready >= wanted,
                None => self.failing_conditions().is_empty(),
            },
        }
    }

    /// Whether it only passes traffic or data on. Its status says nothing of whether they arrive: a Route
    /// to a missing Service is Admitted, and a claim on a full disk is Bound.
    pub(crate) fn is_conduit(&self) -> bool {
        [Kind::SERVICE, Kind::ROUTE, Kind::CLAIM, Kind::VOLUME, Kind::NAMESPACE]
            .iter()
            .any(|&kind| self.is(kind))
    }
}
