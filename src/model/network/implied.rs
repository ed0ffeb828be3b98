//! The target of a failed call whose message does not name it, or names an address that nothing has any more.

use itertools::Itertools;

use super::calls::{Place, line_in};
use super::{Destination, FailedCall, Setting, names, policy, ports};
use crate::cluster::{Kind, Object};
use crate::logs::LogDigest;
use crate::model::Model;
use crate::model::failure::{Address, Failure, FailureKind, Protocol, Target, volume_at};

/// The outer exception that names the address may be this many lines from the inner one.
const ONE_STACK_TRACE: u64 = 200;

impl Model<'_> {
    /// `calls` are those of one log. Java's `ConnectException: Connection refused`, for example, names no address.
    pub(super) fn imply_addresses(&self, pod: &Object, log: &LogDigest, calls: &mut [FailedCall]) {
        let number =
            |call: &FailedCall| line_in(log, call.place).map_or(0, |(line, _)| line.number);
        let stated = calls.iter().filter(|call| call.failure.is_unanswered());
        let stated =
            stated.filter_map(|call| Some((number(call), call.address.clone()?))).collect_vec();
        for call in calls.iter_mut() {
            if may_be_a_servers(pod, &call.failure) {
                let line = line_in(log, call.place);
                call.address = line.and_then(|(line, _)| self.dependency_mentioned(pod, log, line));
            }
            if !call.failure.is_failed_call() {
                continue;
            }
            if let Some(address) = &call.address {
                call.address = self.former_owner(pod, address).or(call.address.take());
            }
            let is_open =
                call.failure.target.is_none() && call.failure.kind != FailureKind::Forbidden;
            let Some((line, _)) = line_in(log, call.place).filter(|_| is_open) else { continue };
            let distance = |(number, _): &&(u64, Address)| number.abs_diff(line.number);
            let nearest =
                stated.iter().min_by_key(distance).filter(|it| distance(it) <= ONE_STACK_TRACE);
            let nearest = nearest.filter(|_| call.failure.is_unanswered());
            let headline = log.headline().filter(|_| call.place == Place::LastWords);
            let protocol = call.failure.protocol.or_else(|| Protocol::named_in(&headline?.text));
            call.address = (protocol.and_then(|protocol| self.server_of(pod, protocol)))
                .or_else(|| nearest.map(|(_, address)| address.clone()))
                .or_else(|| self.service_named_in(pod, &line.text))
                .or_else(|| self.dependency_mentioned(pod, log, line));
        }
    }

    /// Clients keep an address that they once looked up, or that a registry such as Consul gave them. The
    /// port tells whose it was: that of a setting whose Service is gone, or of the Service whose pods are.
    fn former_owner(&self, pod: &Object, address: &Address) -> Option<Address> {
        if address.port.is_none()
            || !matches!(self.destination(pod.namespace(), address), Destination::Unknown)
        {
            return None;
        }
        let on_port =
            || self.settings_of(pod).iter().filter(|it| it.address().port == address.port);
        if on_port().any(|own| own.address().is_same_as(address)) {
            return None;
        }
        let mut gone = on_port().filter(|own| own.callee.is_gone).map(Setting::address);
        if let Ok(own) = gone.all_equal_value() {
            return Some(Address { ip: address.ip, ..own.clone() });
        }
        if !is_in_pod_network(pod, address) || self.stale_service(pod, address).is_some() {
            return None;
        }
        let services = names::around(self.in_namespace(Kind::SERVICE, pod.namespace()), pod.name());
        let on_port = services.iter().filter_map(|service| {
            let mut offered = service.get("spec.ports").items();
            Some((service, offered.find(|it| ports::number(ports::target(*it)) == address.port)?))
        });
        // A client's own clients have no ready pod because of it, and are not what it calls.
        let calls_back = |service: &Object| {
            let client = self.backends_of(service).next();
            client.is_some_and(|it| {
                self.dependencies(it).iter().any(|(_, own)| self.serves(own, pod))
            })
        };
        let empty = on_port.filter(|(service, _)| self.ready_backend_of(service).is_none());
        let (service, port) =
            empty.filter(|(service, _)| !calls_back(service)).exactly_one().ok()?;
        Address::new(service.name(), ports::number(port.get("port")))
    }

    /// The Service in a pod's settings whose ready pods have that port, for a pod's address that none has any more.
    pub(super) fn stale_service(&self, pod: &Object, address: &Address) -> Option<&Object> {
        if !is_in_pod_network(pod, address) {
            return None;
        }
        let (_, service) = self.dependencies(pod).into_iter().find(|(own, service)| {
            own.port == address.port
                && ports::is_headless(service)
                && self.ready_backend_of(service).is_some()
        })?;
        Some(service)
    }

    /// The one Service of the pod's namespace, not its own, whose name is a word of the text.
    fn service_named_in(&self, pod: &Object, text: &str) -> Option<Address> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let services = words.filter_map(|word| self.get(Kind::SERVICE, pod.namespace(), word));
        let others = services.filter(|service| !self.serves(service, pod));
        Address::new(others.map(Object::name).all_equal_value().ok()?, None)
    }

    /// The server of a protocol that a pod uses: the one in its settings, the only one in its namespace,
    /// or the one that is named after it, as `orders-mysql` is after `orders`.
    fn server_of(&self, pod: &Object, protocol: &Protocol) -> Option<Address> {
        let speaks = |host: &str, port| Protocol::of(host, port) == Some(protocol);
        let settings = self.settings_of(pod).iter().filter(|setting| {
            speaks(&setting.address().host, setting.address().port) || speaks(&setting.name, None)
        });
        if let Ok(setting) = settings.unique_by(|it| &it.address().host).exactly_one() {
            return Some(setting.address().clone());
        }
        let own = self.workload_of(pod).name();
        let near = |kind| names::around(self.in_namespace(kind, pod.namespace()), own).iter();
        let services = near(Kind::SERVICE).filter(|service| {
            let mut ports = service.get("spec.ports").items();
            ports.any(|port| speaks(service.name(), ports::number(port.get("port"))))
                && !self.serves(service, pod)
        });
        // A server whose Service was deleted is still the one that was called.
        let unserved = near(Kind::DEPLOYMENT).chain(near(Kind::STATEFUL_SET)).filter(|workload| {
            workload.name() != own
                && speaks(workload.name(), None)
                && self.unserved_workload(&workload.reference()).is_some()
        });
        let servers = services.chain(unserved).map(Object::name).unique().collect_vec();
        let stem = own.trim_end_matches("service").trim_end_matches('-');
        let named = servers.iter().filter(|name| servers.len() == 1 || name.contains(stem));
        Address::new(named.min_by_key(|name| name.len())?, None)
    }
}

/// OpenShift's pod network is a /14, and most others are smaller.
fn is_in_pod_network(pod: &Object, address: &Address) -> bool {
    let network = format!("{}/14", pod.get("status.podIP").text());
    address.ip.is_some_and(|ip| policy::contains(&network, ip))
}

/// Whether a failure that is no failed call may be a server's answer, as "the table is read-only" is.
fn may_be_a_servers(pod: &Object, failure: &Failure) -> bool {
    let is_own =
        matches!(&failure.target, Some(Target::Path(path)) if volume_at(pod, path).is_some());
    matches!(failure.kind, FailureKind::Other | FailureKind::ReadOnly | FailureKind::Full)
        && !is_own
}
