//! What can still be said of a failed call when every check on its way passes.

use super::{Destination, FailedCall, Fault, FaultKind, FieldId, login, names, ports};
use crate::cluster::{Kind, Object};
use crate::model::Model;
use crate::model::failure::FailureKind;

impl Model<'_> {
    pub(super) fn last_resort(&self, pod: &Object, call: &FailedCall) -> Fault {
        let failure = &call.failure;
        let caller = self.workload_of(pod).reference();
        let destination = call.address.as_ref().map(|it| self.destination(pod.namespace(), it));
        let (service, server) = match destination {
            Some(Destination::Service(service)) => {
                (Some(service), self.backends_of(service).into_iter().next())
            }
            Some(Destination::Pod(other)) => (self.services_of(other).next(), Some(other)),
            _ => (None, None),
        };
        let of_server = |kind| Fault {
            service: service.map(Object::reference),
            offered: server
                .and_then(|it| FieldId::of(it, it.condition("Ready")))
                .into_iter()
                .collect(),
            ..Fault::new(
                kind,
                server
                    .map(|it| self.workload_of(it))
                    .or(service)
                    .map_or(caller.clone(), Object::reference),
            )
        };
        // A Service may publish pods that are not ready, and then its own checks pass.
        let is_down =
            service.is_some_and(|it| !self.backends_of(it).iter().any(|pod| pod.is_ready()));
        let is_explained =
            failure.is_unanswered() && !failure.is_lookup() || !failure.is_failed_call();
        if let Some(server) = server
            .filter(|it| is_down && is_explained && self.workload_of(it).reference() != caller)
        {
            return self.unready(server, service);
        }
        let alias = service.and_then(|it| FieldId::of(it, it.get("spec.externalName")));
        let is_itself = server.is_some_and(|it| self.workload_of(it).reference() == caller);
        let has_setting = || {
            self.settings_of(pod)
                .iter()
                .any(|it| call.address.as_ref().is_some_and(|own| own.is_same_as(&it.address)))
        };
        let outside = || Fault {
            wanted: alias,
            suggestion: call
                .address
                .as_ref()
                .and_then(|it| self.service_for_setting(pod, it))
                .map(|it| it.name().to_owned()),
            ..of_server(FaultKind::Outside)
        };
        match (failure.kind, &destination) {
            (FailureKind::LoginRefused, _) if login::is_server(pod, failure) => Fault {
                wanted: None,
                ..self.login_fault(pod, Some(pod), self.services_of(pod).next())
            },
            (FailureKind::LoginRefused, _) => self.login_fault(pod, server, service),
            (FailureKind::Certificate | FailureKind::WrongProtocol, _) => of_server(FaultKind::Tls),
            (_, Some(Destination::Service(_))) if !failure.is_failed_call() => {
                of_server(FaultKind::Unanswered)
            }
            _ if !failure.is_unanswered() || is_itself => {
                Fault::new(FaultKind::Unexplained, caller)
            }
            _ if alias.is_some() => outside(),
            (FailureKind::NoNameServer, _) => self.dns_fault(),
            (FailureKind::NameNotFound, Some(Destination::Service(_))) => self.dns_fault(),
            // The look-up itself shows what the bundle cannot.
            (FailureKind::NameNotFound, Some(Destination::NotCollected(name))) => Fault {
                service: Some(name.clone()),
                is_suspicion: true,
                ..Fault::new(FaultKind::NoService, name.clone())
            },
            (_, Some(Destination::NotCollected(name))) => {
                Fault { service: Some(name.clone()), ..Fault::new(FaultKind::Unexplained, caller) }
            }
            (_, Some(Destination::Service(_) | Destination::Pod(_))) => {
                with_the_port(of_server(FaultKind::Unanswered), call, service.zip(server))
            }
            (_, Some(Destination::Outside)) => outside(),
            (_, Some(Destination::Unknown)) if has_setting() => outside(),
            (_, Some(Destination::Unknown)) => self.stale_fault(pod, call),
            (FailureKind::Refused, Some(Destination::Loopback)) => self.loopback_fault(pod, call),
            _ => Fault::new(FaultKind::Unexplained, caller),
        }
    }

    /// A proxy that looks a headless Service up only at start keeps the addresses of pods that have since been replaced.
    fn stale_fault(&self, pod: &Object, call: &FailedCall) -> Fault {
        let caller = self.workload_of(pod).reference();
        let Some(service) = call.address.as_ref().and_then(|it| self.stale_service(pod, it)) else {
            return Fault::new(FaultKind::Unexplained, caller);
        };
        let present = self
            .backends_of(service)
            .into_iter()
            .filter_map(|it| FieldId::of(it, it.get("status.podIP")));
        Fault {
            service: Some(service.reference()),
            wanted: FieldId::of(service, service.get("spec.clusterIP")),
            offered: present.collect(),
            ..Fault::new(FaultKind::StaleAddress, caller)
        }
    }

    /// A program whose address is unset falls back on `localhost`, and the server is in another pod.
    fn loopback_fault(&self, pod: &Object, call: &FailedCall) -> Fault {
        let port = call.address.as_ref().and_then(|address| address.port);
        let caller = self.workload_of(pod);
        let is_own =
            ports::declared(pod).any(|own| ports::number(own.get("containerPort")) == port);
        let services =
            names::around(self.in_namespace(Kind::SERVICE, pod.namespace()), caller.name()).iter();
        let mut offers =
            services.filter(|service| !self.serves(service, pod)).filter_map(|service| {
                Some((
                    service,
                    service
                        .get("spec.ports")
                        .items()
                        .find(|it| ports::number(it.get("port")) == port)?,
                ))
            });
        match offers.next().filter(|_| !is_own) {
            Some((service, offered)) => Fault {
                peer: Some(service.reference()),
                offered: FieldId::of(service, offered).into_iter().collect(),
                ..Fault::new(FaultKind::Loopback, caller.reference())
            },
            None => Fault::new(FaultKind::Unexplained, caller.reference()),
        }
    }
}

/// Adds the Service's port. If that forwards to another number, about which the pod says nothing, and
/// the call is refused, then the number is the suspect.
fn with_the_port(mut fault: Fault, call: &FailedCall, target: Option<(&Object, &Object)>) -> Fault {
    let Some((service, pod)) = target else { return fault };
    let called = call.address.as_ref().and_then(|address| address.port);
    let mut offered = service.get("spec.ports").items();
    if let Some(port) =
        offered.find(|it| called.is_none() || ports::number(it.get("port")) == called)
    {
        fault.wanted = FieldId::of(service, port);
        fault.is_suspicion = call.failure.kind == FailureKind::Refused
            && ports::fits(service, pod).is_none()
            && ports::number(ports::target(port)) != ports::number(port.get("port"));
    }
    fault
}
