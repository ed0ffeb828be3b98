//! What can still be said of a failed call when every check on its way passes.

use super::{Destination, FailedCall, Fault, FaultKind, FieldId, login, names, ports};
use crate::cluster::{Kind, Object};
use crate::model::Model;
use crate::model::failure::FailureKind;

impl Model<'_> {
    pub(super) fn last_resort(&self, pod: &Object, call: &FailedCall) -> Fault {
        let failure = &call.failure;
        let caller = self.workload_of(pod);
        let destination = call.address.as_ref().map(|it| self.destination(pod.namespace(), it));
        let (service, server) = match destination {
            Some(Destination::Service(service)) => (
                Some(service),
                self.ready_backend_of(service).or_else(|| self.backends_of(service).next()),
            ),
            Some(Destination::Pod(other)) => (self.services_of(other).next(), Some(other)),
            _ => (None, None),
        };
        let workload = server.map(|it| self.workload_of(it));
        let of_server = |kind| Fault {
            service: service.map(Object::reference),
            offered: server
                .and_then(|it| FieldId::of(it, it.condition("Ready")))
                .into_iter()
                .collect(),
            ..Fault::new(kind, workload.or(service).unwrap_or(caller).reference())
        };
        let unexplained = Fault::new(FaultKind::Unexplained, caller.reference());
        let alias = service.and_then(|it| FieldId::of(it, it.get("spec.externalName")));
        match (failure.kind, destination, server) {
            (FailureKind::LoginRefused, ..) if login::is_server(pod, failure) => Fault {
                wanted: None,
                ..self.login_fault(pod, Some(pod), self.services_of(pod).next())
            },
            (FailureKind::LoginRefused, ..) => self.login_fault(pod, server, service),
            (FailureKind::Certificate | FailureKind::WrongProtocol, ..) => {
                of_server(FaultKind::Tls)
            }
            _ if workload.is_some_and(|it| it.position() == caller.position()) => unexplained,
            _ if alias.is_some() => Fault { wanted: alias, ..of_server(FaultKind::Outside) },
            (FailureKind::NoNameServer, ..)
            | (FailureKind::NameNotFound, Some(Destination::Service(_)), _) => self.dns_fault(),
            // A Service may publish pods that are not ready, and then its own checks pass.
            (_, _, Some(server)) if !server.is_ready() => self.unready(server, service),
            (_, Some(Destination::Service(_) | Destination::Pod(_)), _) => {
                with_the_port(of_server(FaultKind::Unanswered), call, service.zip(server))
            }
            (_, Some(elsewhere), _) if failure.is_unanswered() => {
                self.fault_beyond_services(pod, call, elsewhere).unwrap_or(unexplained)
            }
            _ => unexplained,
        }
    }

    /// For an address that leads to no Service or pod of the bundle.
    fn fault_beyond_services(
        &self,
        pod: &Object,
        call: &FailedCall,
        destination: Destination,
    ) -> Option<Fault> {
        let (address, caller) = (call.address.as_ref()?, self.workload_of(pod).reference());
        let is_set = || self.settings_of(pod).iter().any(|it| it.address().is_same_as(address));
        let outside = |caller| Fault {
            suggestion: self.service_for_setting(pod, address).map(|it| it.name().to_owned()),
            ..Fault::new(FaultKind::Outside, caller)
        };
        Some(match (call.failure.kind, destination) {
            // The look-up itself shows what the bundle cannot.
            (FailureKind::NameNotFound, Destination::NotCollected(name)) => Fault {
                service: Some(name.clone()),
                is_suspicion: true,
                ..Fault::new(FaultKind::NoService, name)
            },
            (_, Destination::NotCollected(name)) => {
                Fault { service: Some(name), ..Fault::new(FaultKind::Unexplained, caller) }
            }
            (_, Destination::Outside) => outside(caller),
            (_, Destination::Unknown) if is_set() => outside(caller),
            (_, Destination::Unknown) => self.stale_fault(pod, call),
            (FailureKind::Refused, Destination::Loopback) => self.loopback_fault(pod, call),
            _ => return None,
        })
    }

    /// A proxy that looks a headless Service up only at start keeps the addresses of pods that have since been replaced.
    fn stale_fault(&self, pod: &Object, call: &FailedCall) -> Fault {
        let caller = self.workload_of(pod).reference();
        let Some(service) = call.address.as_ref().and_then(|it| self.stale_service(pod, it)) else {
            return Fault::new(FaultKind::Unexplained, caller);
        };
        let present =
            self.backends_of(service).filter_map(|it| FieldId::of(it, it.get("status.podIP")));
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
