//! Follows a call from its caller until something is wrong by itself.

use itertools::Itertools;

use super::policy::{Direction, Peer, Port};
use super::{Check, CheckOutcome, Destination, FailedCall, Fault, FaultKind, FieldId, ports};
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
            None if matches!(
                call.failure.kind,
                FailureKind::LoginRefused | FailureKind::Certificate
            ) =>
            {
                Some(self.last_resort(pod, call))
            }
            None => self.impaired_server(pod, call).or_else(|| Some(self.last_resort(pod, call))),
        }
    }

    pub(super) fn call_checks(&self, pod: &Object, call: &FailedCall) -> Vec<Check> {
        if let Some(Target::Access(access)) = &call.failure.target {
            return self.access_check(pod, access).into_iter().collect();
        }
        if !call.failure.is_unanswered() {
            // An error that only mentions a server is explained by nothing less than that server being down.
            let mentioned = call.address.as_ref().filter(|_| !call.failure.is_failed_call());
            let Some(Destination::Service(service)) =
                mentioned.map(|it| self.destination(pod.namespace(), it))
            else {
                return Vec::new();
            };
            let mut checks = self.service_checks(service);
            checks.retain(|check| check.fault().is_none_or(|fault| fault.port.is_none()));
            return checks;
        }
        let Some(address) = &call.address else { return self.only_broken_setting(pod) };
        let mut checks = self.address_checks(pod, address);
        let is_policy = |fault: &Fault| {
            matches!(fault.kind, FaultKind::IngressPolicy | FaultKind::EgressPolicy)
        };
        if checks.iter().filter_map(Check::fault).any(is_policy) && self.passes_on(pod, address) {
            checks.retain(|check| !check.fault().is_some_and(is_policy));
        }
        // Only a name that was found can be refused, so something other than a Service has this one.
        if call.failure.kind == FailureKind::Refused && address.ip.is_none() {
            let is_unknown =
                |fault: &Fault| fault.kind == FaultKind::NoService && fault.peer.is_none();
            checks.retain(|check| !check.fault().is_some_and(is_unknown));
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
        let Destination::Service(called) = self.destination(pod.namespace(), address) else {
            return false;
        };
        let own = self.dependencies(pod);
        own.len() >= 2 && own.iter().all(|(_, service)| service.position() != called.position())
    }

    /// gRPC often names no address. If just one of those in the caller's settings is broken, it is that one.
    fn only_broken_setting(&self, pod: &Object) -> Vec<Check> {
        let settings = self.settings_of(pod).iter().filter(|setting| !setting.is_in_a_file);
        let settings =
            settings.filter(|setting| !setting.address().is_loopback() && !setting.is_telemetry());
        let paths = settings
            .map(|setting| setting.address())
            .unique()
            .map(|it| self.address_checks(pod, it));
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
        let other = self.ready_backend_of(service)?;
        if self.is_served_on(service, &node.text()) {
            return Some(Check::well(CLAIM, pod, FieldId::of(service, policy)));
        }
        let mut fault = Fault::of_service(FaultKind::NoLocalPod, service);
        fault.wanted = FieldId::of(service, policy);
        fault.offered =
            [pod, other].iter().filter_map(|it| FieldId::of(it, it.get("spec.nodeName"))).collect();
        fault.suggest("/spec/internalTrafficPolicy", "Cluster".into());
        Some(Check::broken(CLAIM, pod, fault))
    }
}

fn stops_lookups(kind: FaultKind) -> bool {
    matches!(kind, FaultKind::DnsSettings | FaultKind::DnsPolicyBlocked)
}
