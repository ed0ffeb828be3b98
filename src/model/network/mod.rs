//! Why traffic does not arrive, and why a call fails.
//!
//! Each step on a request's way is a [`Check`] that compares what one object wants with what another
//! offers. A check that fails is a [`Fault`]. A fault becomes a [`Problem`] when something uses the
//! broken path or suffers from it, since healthy clusters are full of odd settings that harm nobody.

mod backends;
mod calls;
mod check;
mod destination;
mod dns;
mod entry;
mod impaired;
mod implied;
mod login;
mod names;
mod nearest;
mod policy;
mod ports;
mod problem;
mod relevance;
mod remainder;
mod service;
mod settings;
mod trace;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use jiff::Timestamp;

pub(crate) use calls::{FailedCall, Persistence};
pub(crate) use check::{Check, CheckOutcome, Fault, FaultKind, FieldId};
pub(crate) use destination::Destination;
pub(super) use names::{is_similar, most_similar};
pub(crate) use problem::Problem;
pub(crate) use settings::Setting;

use super::edges::Needs;
use super::{EdgeKind, Index, Model, PerObject, PerText};
use crate::cluster::{Kind, Object};
use crate::document::Node;

#[derive(Default)]
pub(super) struct Indexes {
    settings: PerObject<Box<[Setting]>>,
    /// By the namespace and the value of a setting.
    callees: PerText<Arc<settings::Callee>>,
    failed_calls: PerObject<Box<[FailedCall]>>,
    backends: PerObject<backends::Backends>,
    service_checks: PerObject<Vec<Check>>,
    addresses: OnceLock<destination::Addresses>,
    services_by_pod: OnceLock<Index>,
    policies_by_pod: OnceLock<Index>,
    /// The latest time in the logs of each namespace.
    logs_end: OnceLock<HashMap<String, Timestamp>>,
    problems: OnceLock<Vec<Problem>>,
}

impl Model<'_> {
    /// What was compared on the way into a Service, Route, Ingress or Gateway route, or out of a pod.
    pub(crate) fn traffic_checks(&self, object: &Object) -> Vec<Check> {
        if object.is(Kind::SERVICE) {
            return self.service_checks(object);
        }
        if !object.is(Kind::POD) {
            return self.entry_checks(object);
        }
        let failed =
            self.failed_calls(object).iter().flat_map(|call| self.call_checks(object, call));
        let in_use = self.settings_of(object).iter().filter(|setting| !setting.is_in_a_file);
        let mut checks = Vec::new();
        for check in failed.chain(in_use.flat_map(|it| self.address_checks(object, it.address()))) {
            if !checks.contains(&check) {
                checks.push(check);
            }
        }
        checks
    }
}

impl Needs<'_> {
    /// The Services that a pod's environment or arguments name, and whatever its log says that it fails to call.
    pub(super) fn of_caller(&mut self) {
        let (model, pod) = (self.model, self.from);
        let settings = model.settings_of(pod).iter().filter(|setting| !setting.is_in_a_file);
        let named = settings.map(|setting| (setting.address(), Some(setting.field)));
        let failed = model.failed_calls(pod).iter().filter_map(|call| call.address.as_ref());
        let mut called = Vec::new();
        for (address, field) in named.chain(failed.map(|address| (address, None))) {
            let to = match model.destination(pod.namespace(), address) {
                Destination::Service(object) | Destination::Entry(object) => object.reference(),
                Destination::Pod(other) if field.is_none() => other.reference(),
                Destination::NoService(name) | Destination::NotCollected(name) => name,
                _ => continue,
            };
            if to != pod.reference() && !called.contains(&to) {
                let own = field.and_then(|field| model.field(field));
                let own = own.filter(|(object, _)| object.position() == pod.position());
                self.to(EdgeKind::Calls, to.clone(), own.map_or(Node::MISSING, |(_, node)| node));
                called.push(to);
            }
        }
    }

    /// The Services behind a Route, an Ingress or a Gateway route.
    pub(super) fn of_entry(&mut self) {
        for backend in entry::backends(self.from) {
            self.named(EdgeKind::Calls, Kind::SERVICE, &backend.namespace, backend.name);
        }
        for admission in self.from.get("status.ingress").items() {
            let router = Kind::new("operator.openshift.io", "IngressController");
            self.named(
                EdgeKind::ServedBy,
                router,
                "openshift-ingress-operator",
                admission.get("routerName"),
            );
        }
        for (parent, field) in entry::parents(self.from) {
            self.to(EdgeKind::ConfiguredBy, parent, field);
        }
    }
}
