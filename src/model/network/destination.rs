//! What an address leads to, as seen from a namespace.

use std::net::IpAddr;

use rustc_hash::FxHashMap;

use super::entry;
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::Model;
use crate::model::failure::Address;

pub(crate) enum Destination<'a> {
    Service(&'a Object),
    Pod(&'a Object),
    Node(&'a Object),
    /// A Route, an Ingress or a Gateway route.
    Entry(&'a Object),
    /// The name can only be a Service's, and that is known not to exist.
    NoService(ObjectRef),
    /// The name can only be a Service's, and its namespace was not collected.
    NotCollected(ObjectRef),
    Loopback,
    /// A name that is not the cluster's, or a public address.
    Outside,
    /// A private address that nothing in the bundle has. It may be a pod that is gone or was not collected.
    Unknown,
}

/// The position of the object that has each address and host name.
#[derive(Default)]
pub(super) struct Addresses {
    ips: FxHashMap<IpAddr, usize>,
    hosts: FxHashMap<String, usize>,
    /// `None` for a name that Services have in several namespaces.
    services: FxHashMap<String, Option<usize>>,
}

impl Model<'_> {
    pub(crate) fn destination(&self, namespace: &str, address: &Address) -> Destination<'_> {
        if address.is_loopback() {
            return Destination::Loopback;
        }
        let addresses = self.indexes.network.addresses.get_or_init(|| self.addresses());
        let by_name = address.name().and_then(|name| self.service_named(namespace, name));
        if let Some(found @ (Destination::Service(_) | Destination::Pod(_))) = by_name {
            return found;
        }
        let known = addresses.hosts.get(&address.host).or_else(|| addresses.ips.get(&address.ip?));
        match known.and_then(|&position| self.at(position)) {
            Some(object) if object.is(Kind::SERVICE) => Destination::Service(object),
            Some(object) if object.is(Kind::POD) => Destination::Pod(object),
            Some(object) if object.is(Kind::NODE) => Destination::Node(object),
            Some(object) => Destination::Entry(object),
            None if address.name().is_none() && address.ip.is_some_and(is_private) => {
                Destination::Unknown
            }
            None => by_name.unwrap_or(Destination::Outside),
        }
    }

    /// Reads `db`, `db.shop`, `db.shop.svc.cluster.local` and a StatefulSet's `db-0.db`. `None` for any other name.
    fn service_named(&self, home: &str, host: &str) -> Option<Destination<'_>> {
        let labels: Vec<&str> = host.split('.').collect();
        let marked = labels.iter().skip(1).position(|&label| label == "svc").map(|at| at + 1);
        let exists = |namespace, name| self.get(Kind::SERVICE, namespace, name).is_some();
        let is_namespace = |name| {
            self.get(Kind::NAMESPACE, "", name).is_some()
                || !self.in_namespace(Kind::POD, name).is_empty()
        };
        let (pod, name, namespace) = match (&labels[..marked.unwrap_or(labels.len())], marked) {
            (&[name], _) => (None, name, home),
            (&[name, namespace], Some(_)) => (None, name, namespace),
            (&[name, namespace], None) if exists(namespace, name) => (None, name, namespace),
            (&[pod, name], None) if exists(home, name) => (Some(pod), name, home),
            (&[name, namespace], None) if is_namespace(namespace) => (None, name, namespace),
            (&[pod, name, namespace], _) if marked.is_some() || exists(namespace, name) => {
                (Some(pod), name, namespace)
            }
            _ => return None,
        };
        let reference = ObjectRef::new(Kind::SERVICE, namespace, name);
        let pod = pod.and_then(|pod| self.get(Kind::POD, namespace, pod));
        Some(match (self.find(&reference), pod) {
            (Some(_), Some(pod)) => Destination::Pod(pod),
            (Some(service), None) => Destination::Service(service),
            (None, _) if self.lacks_service(namespace) => Destination::NoService(reference),
            (None, _) => Destination::NotCollected(reference),
        })
    }

    /// The Service of that name, if just one namespace has one.
    pub(super) fn only_service_named(&self, name: &str) -> Option<&Object> {
        let addresses = self.indexes.network.addresses.get_or_init(|| self.addresses());
        self.at((*addresses.services.get(name)?)?)
    }

    /// Whether a Service that the bundle does not hold is known not to exist.
    pub(super) fn lacks_service(&self, namespace: &str) -> bool {
        let is_no_namespace = self.is_collected(Kind::NAMESPACE, "")
            && self.get(Kind::NAMESPACE, "", namespace).is_none()
            && self.in_namespace(Kind::POD, namespace).is_empty();
        self.is_collected(Kind::SERVICE, namespace) || is_no_namespace
    }

    fn addresses(&self) -> Addresses {
        let mut addresses = Addresses::default();
        for service in self.of_kind(Kind::SERVICE) {
            let known = addresses.services.entry(service.name().to_owned());
            known.and_modify(|it| *it = None).or_insert(Some(service.position()));
        }
        let mut add = |object: &Object, text: &str| match text.parse() {
            Ok(ip) => drop(addresses.ips.insert(ip, object.position())),
            Err(_) if text.is_empty() || text == "None" => {}
            Err(_) => drop(addresses.hosts.entry(text.to_owned()).or_insert(object.position())),
        };
        // A finished pod's address may have gone to another, and a pod on the host's network has its node's.
        let has_own = |pod: &&Object| !pod.is_finished() && !pod.get("spec.hostNetwork").is("true");
        for pod in self.of_kind(Kind::POD).iter().filter(has_own) {
            add(pod, &pod.get("status.podIP").text());
            pod.get("status.podIPs").items().for_each(|it| add(pod, &it.get("ip").text()));
        }
        for service in self.of_kind(Kind::SERVICE) {
            add(service, &service.get("spec.clusterIP").text());
            service.get("spec.clusterIPs").items().for_each(|ip| add(service, &ip.text()));
        }
        for node in self.of_kind(Kind::NODE) {
            add(node, node.name());
            node.get("status.addresses")
                .items()
                .for_each(|it| add(node, &it.get("address").text()));
        }
        for entry in self.entries() {
            entry::hosts(entry).for_each(|host| add(entry, &host.text()));
        }
        addresses
    }
}

fn is_private(ip: IpAddr) -> bool {
    match ip {
        // 100.64.0.0/10 is a common choice for pods.
        IpAddr::V4(ip) => ip.is_private() || matches!(ip.octets(), [100, 64..=127, ..]),
        IpAddr::V6(ip) => ip.is_unique_local(),
    }
}
