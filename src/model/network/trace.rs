//! Follows a call from its caller until something is wrong by itself.

use itertools::Itertools;

use super::policy::{Direction, Peer, Port};
use super::{
    Check, CheckOutcome, Destination, FailedCall, Fault, FaultKind, FieldId, login, names, ports,
};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::Model;
use crate::model::failure::{Address, FailureKind, Target};

impl Model<'_> {
    /// Where a failed call breaks. `None` if the reason for it has since gone.
    pub(super) fn trace(&self, pod: &Object, call: &FailedCall) -> Option<Fault> {
        let checks = self.call_checks(pod, call);
        // A port that nothing listens on refuses a connection, so it does not explain one that hangs.
        let is_slow = call.failure.kind == FailureKind::TimedOut || call.failure.is_lookup();
        let only_refuses =
            |fault: &Fault| matches!(fault.kind, FaultKind::TargetPort | FaultKind::StrayPods);
        let faults =
            checks.iter().filter_map(Check::fault).filter(|it| !(is_slow && only_refuses(it)));
        match faults.min_by_key(|fault| fault.is_suspicion) {
            Some(fault) => Some(fault.clone()),
            None if call.failure.kind == FailureKind::Forbidden => None,
            None => Some(self.last_resort(pod, call)),
        }
    }

    pub(super) fn call_checks(&self, pod: &Object, call: &FailedCall) -> Vec<Check> {
        if let Some(Target::Access(access)) = &call.failure.target {
            return self.access_check(pod, access).into_iter().collect();
        }
        if !call.failure.is_unanswered() {
            return Vec::new();
        }
        let Some(address) = &call.address else { return self.only_broken_setting(pod) };
        let mut checks = self.address_checks(pod, address);
        let is_policy = |fault: &Fault| {
            matches!(fault.kind, FaultKind::IngressPolicy | FaultKind::EgressPolicy)
        };
        if checks.iter().filter_map(Check::fault).any(is_policy) && self.passes_on(pod, address) {
            checks.retain(|check| !check.fault().is_some_and(is_policy));
        }
        if call.failure.is_lookup() {
            let service = match self.destination(pod.namespace(), address) {
                Destination::Service(service) => Some(service),
                _ => None,
            };
            // The name of a Service resolves whatever is behind it, unless the Service is headless.
            if service.is_some_and(|it| !ports::is_headless(it)) {
                checks.retain(|check| check.fault().is_none_or(|fault| stops_lookups(fault.kind)));
            }
            checks.extend(self.dns_server_checks(pod, service));
        }
        checks
    }

    /// Whether a pod only repeats the error of a server that it called. A gateway logs "checkout: dial tcp
    /// 10.0.0.9:50051: refused" for a call that it did not make, and that its own policies rightly forbid.
    fn passes_on(&self, pod: &Object, address: &Address) -> bool {
        let service = |address: &Address| match self.destination(pod.namespace(), address) {
            Destination::Service(service) => Some(service.position()),
            _ => None,
        };
        let settings = self.settings_of(pod).into_iter().filter(|it| !it.is_telemetry());
        let own = settings.filter_map(|setting| service(&setting.address)).unique().collect_vec();
        own.len() >= 2 && service(address).is_some_and(|called| !own.contains(&called))
    }

    /// gRPC often names no address. If just one of those in the caller's settings is broken, it is that one.
    fn only_broken_setting(&self, pod: &Object) -> Vec<Check> {
        let settings = self.settings_of(pod).into_iter().filter(|setting| !setting.is_in_a_file);
        let settings =
            settings.filter(|setting| !setting.address.is_loopback() && !setting.is_telemetry());
        let paths = settings
            .map(|setting| setting.address)
            .unique()
            .map(|it| self.address_checks(pod, &it));
        let is_telling = |fault: &Fault| fault.kind != FaultKind::NoService || fault.peer.is_some();
        let broken = paths.filter(|checks| checks.iter().filter_map(Check::fault).any(is_telling));
        broken.exactly_one().unwrap_or_default()
    }

    /// Everything on the way from a pod to an address, in the order in which a request meets it.
    pub(super) fn address_checks(&self, pod: &Object, address: &Address) -> Vec<Check> {
        const EXISTS: &str = "the Service that it calls exists";
        let tcp = |pod| Port { number: address.port, protocol: "TCP", pod };
        let lookup = || {
            address.name().filter(|_| address.ip.is_none()).and_then(|_| self.dns_policy_check(pod))
        };
        match self.destination(pod.namespace(), address) {
            Destination::Service(service) => {
                let resolver = address.name().map(|host| self.resolver_check(pod, host, service));
                let found =
                    Check::well(EXISTS, pod, FieldId::of(service, service.get("metadata.name")));
                let start = [Some(found), resolver, lookup()].into_iter().flatten();
                start.chain(self.checks_through(pod, service, address.port)).collect()
            }
            Destination::Pod(other) if other.position() == pod.position() => Vec::new(),
            Destination::Pod(other) if !other.is_ready() => {
                let fault = self.unready(other, self.services_of(other).next());
                vec![Check::broken("the pod that it calls is ready", pod, fault)]
            }
            Destination::Pod(other) => {
                self.policy_check(Peer::Pod(pod), other, tcp(Some(other))).into_iter().collect()
            }
            Destination::Entry(entry) => {
                let out = self.router_policy_check(pod, entry, address);
                lookup().into_iter().chain(out).chain(self.entry_checks(entry)).collect()
            }
            Destination::NoService(name) => {
                vec![Check::broken(EXISTS, pod, self.missing_service(pod, name, address))]
            }
            Destination::NotCollected(name) => {
                lookup().into_iter().chain([Check::not_collected(EXISTS, pod, name)]).collect()
            }
            Destination::Outside => {
                let out =
                    self.one_way(pod, Direction::Egress, Peer::Outside(address.ip), tcp(None));
                lookup().into_iter().chain(out).collect()
            }
            Destination::Node(_) | Destination::Loopback | Destination::Unknown => Vec::new(),
        }
    }

    /// A call to a route leaves for the routers that admitted it, whether as pods or by an outside address.
    fn router_policy_check(
        &self,
        pod: &Object,
        entry: &Object,
        address: &Address,
    ) -> Option<Check> {
        let port = Port { number: address.port, protocol: "TCP", pod: None };
        let names = entry.get("status.ingress").items().map(|it| it.get("routerName").text());
        let checks =
            names.filter_map(|name| self.one_way(pod, Direction::Egress, Peer::Shard(&name), port));
        let mut check = checks.min_by_key(|check| check.fault().is_some())?;
        let direct = self.one_way(pod, Direction::Egress, Peer::Outside(address.ip), port)?;
        if let CheckOutcome::Broken(fault) = &mut check.outcome {
            // The network plugin may turn a load balancer's address into a router's before the policy sees it.
            fault.is_suspicion = direct.fault().is_none();
            let admitted = entry.get("status.ingress").item(0).get("routerName");
            fault.offered.extend(FieldId::of(entry, admitted));
            fault.service = Some(ObjectRef::new(
                Kind::SERVICE,
                "openshift-ingress",
                &format!("router-{}", admitted.text()),
            ));
        }
        Some(check)
    }

    fn checks_through(&self, pod: &Object, service: &Object, number: Option<u16>) -> Vec<Check> {
        const HAS_PORT: &str = "the Service has the port that it calls";
        let offered = service.get("spec.ports");
        let is_proxied =
            !ports::is_headless(service) && !service.get("spec.type").is("ExternalName");
        let port = match number {
            Some(_) => offered
                .items()
                .filter(|it| ports::number(it.get("port")) == number)
                .min_by_key(|it| ports::protocol(*it) != "TCP"),
            None => offered.items().exactly_one().ok(),
        };
        if let (None, Some(number), true) = (port, number, is_proxied && offered.len() > 0) {
            return vec![Check::broken(HAS_PORT, pod, self.wrong_port(service, number))];
        }
        let found = port
            .filter(|_| number.is_some())
            .map(|it| Check::well(HAS_PORT, pod, FieldId::of(service, it)));
        let mut checks = found.into_iter().chain(self.checks_behind(service, number)).collect_vec();
        checks.extend(self.local_traffic_check(pod, service));
        checks
            .extend(port.and_then(|port| self.service_policy_check(Peer::Pod(pod), service, port)));
        checks
    }

    /// A Service's own checks, without the faults of its other ports.
    pub(super) fn checks_behind(&self, service: &Object, port: Option<u16>) -> Vec<Check> {
        let port = port.or_else(|| ports::number(service.get("spec.ports").item(0).get("port")));
        let mut checks = self.service_checks(service);
        checks.retain(|check| check.fault().is_none_or(|it| it.port.is_none() || it.port == port));
        checks
    }

    fn local_traffic_check(&self, pod: &Object, service: &Object) -> Option<Check> {
        const CLAIM: &str = "the Service keeps traffic on each node, and has a pod on this one";
        let (policy, node) = (service.get("spec.internalTrafficPolicy"), pod.get("spec.nodeName"));
        if !policy.is("Local") || !node.exists() {
            return None;
        }
        let ready =
            self.backends_of(service).into_iter().filter(|pod| pod.is_ready()).collect_vec();
        let other = ready.first()?;
        if ready.iter().any(|it| it.get("spec.nodeName").is(&node.text())) {
            return Some(Check::well(CLAIM, pod, FieldId::of(service, policy)));
        }
        let mut fault = Fault::of_service(FaultKind::NoLocalPod, service);
        fault.wanted = FieldId::of(service, policy);
        fault.offered =
            [pod, other].iter().filter_map(|it| FieldId::of(it, it.get("spec.nodeName"))).collect();
        fault.suggest("/spec/internalTrafficPolicy", "Cluster".into());
        Some(Check::broken(CLAIM, pod, fault))
    }

    /// If the pods listen on the port that is called, the patch gives the Service that port.
    fn wrong_port(&self, service: &Object, called: u16) -> Fault {
        let offered = service.get("spec.ports");
        let pod = self.backends_of(service).into_iter().next();
        let mut fault = Fault::of_service(FaultKind::WrongPort, service);
        fault.port = Some(called);
        fault.offered = offered.items().filter_map(|port| FieldId::of(service, port)).collect();
        let forwards_to_it = |port| {
            pod.and_then(|pod| ports::target_number(port, pod))
                .or(ports::number(ports::target(port)))
                == Some(called)
        };
        let at = offered.items().position(forwards_to_it);
        if let Some(at) = at {
            fault.suggest(&format!("/spec/ports/{at}/port"), called.into());
        }
        let best = at.map(|at| offered.item(at)).or_else(|| offered.items().exactly_one().ok());
        fault.suggestion = best.map(|port| port.get("port").text().into_owned());
        fault
    }

    /// The peer is a workload that lacks its Service, else the Service that was probably meant.
    fn missing_service(&self, pod: &Object, name: ObjectRef, address: &Address) -> Fault {
        let mut fault =
            Fault { service: Some(name.clone()), ..Fault::new(FaultKind::NoService, name.clone()) };
        if let Some(workload) = self.unserved_workload(&name) {
            fault.peer = Some(workload.reference());
            fault.offered.extend(FieldId::of(workload, workload.get("metadata.name")));
            return fault;
        }
        let services = self.in_namespace(Kind::SERVICE, name.namespace());
        let is_other = |service: &&Object| !self.serves(service, pod);
        let nearest = (names::most_similar(services, &name.name).filter(is_other))
            .or_else(|| self.service_for_setting(pod, address))
            .or_else(|| self.only_service_named(&name.name));
        if let Some(nearest) = nearest {
            fault.peer = Some(nearest.reference());
            fault.offered.extend(FieldId::of(nearest, nearest.get("metadata.name")));
            fault.suggestion = Some(match nearest.namespace() == pod.namespace() {
                true => nearest.name().to_owned(),
                false => format!("{}.{}.svc", nearest.name(), nearest.namespace()),
            });
        }
        fault
    }

    /// The Service that a setting is named after: `cart` or `cart-service` for `CART_SERVICE_ADDR`.
    fn service_for_setting(&self, pod: &Object, address: &Address) -> Option<&Object> {
        let setting = self
            .settings_of(pod)
            .into_iter()
            .find(|it| !it.is_in_a_file && it.address.is_same_as(address))?;
        let stem = names::letters(setting.name.rsplit_once(['_', '-'])?.0);
        let bare = |name: &str| name.trim_end_matches("service").to_owned();
        let services = names::around(self.in_namespace(Kind::SERVICE, pod.namespace()), &stem);
        services
            .iter()
            .find(|it| bare(&names::letters(it.name())) == bare(&stem) && !self.serves(it, pod))
    }

    /// The workload that has a missing Service's name, and whose pods no Service selects.
    pub(super) fn unserved_workload(&self, service: &ObjectRef) -> Option<&Object> {
        let kinds = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET];
        let workload = kinds
            .into_iter()
            .find_map(|kind| self.get(kind, service.namespace(), &service.name))?;
        self.pods_of(workload)
            .iter()
            .all(|pod| self.services_of(pod).next().is_none())
            .then_some(workload)
    }

    /// What to say of a call when no check on its way fails.
    fn last_resort(&self, pod: &Object, call: &FailedCall) -> Fault {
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
            (FailureKind::Refused, Some(Destination::Loopback)) => self.loopback_fault(pod, call),
            _ => Fault::new(FaultKind::Unexplained, caller),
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

fn stops_lookups(kind: FaultKind) -> bool {
    matches!(kind, FaultKind::DnsSettings | FaultKind::DnsPolicyBlocked)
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
