//! From a Route, an Ingress or a Gateway route to its Services.

use std::borrow::Cow;

use itertools::Itertools;

use super::policy::Peer;
use super::{Check, Fault, FaultKind, FieldId, names, ports};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::{Model, Resolution};

const GATEWAY_API: &str = "gateway.networking.k8s.io";
const INGRESS: Kind = Kind::new("networking.k8s.io", "Ingress");
const GATEWAY_ROUTES: [&str; 5] = ["HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute", "UDPRoute"];

pub(super) struct Backend<'a> {
    pub name: Node<'a>,
    pub namespace: Cow<'a, str>,
    /// Missing where any port will do.
    port: Node<'a>,
    /// JSON pointers to the two fields.
    name_pointer: String,
    port_pointer: String,
}

impl Model<'_> {
    pub(super) fn entries(&self) -> impl Iterator<Item = &Object> {
        let kinds = [Kind::ROUTE, INGRESS]
            .into_iter()
            .chain(GATEWAY_ROUTES.map(|it| Kind::new(GATEWAY_API, it)));
        kinds.flat_map(|kind| self.of_kind(kind))
    }

    pub(super) fn entry_checks(&self, entry: &Object) -> Vec<Check> {
        let mut checks =
            parents(entry).into_iter().map(|it| self.parent_check(entry, it)).collect_vec();
        let backends = backends(entry).into_iter();
        for backend in
            backends.unique_by(|it| (it.namespace.clone(), it.name.text(), it.port.text()))
        {
            checks.extend(self.backend_checks(entry, &backend));
        }
        checks
    }

    fn parent_check(&self, entry: &Object, (parent, field): (ObjectRef, Node)) -> Check {
        const CLAIM: &str = "the Gateway or class that it names exists";
        // Some controllers serve a class by its name alone, and then write their address into the status.
        let is_served = entry.get("status.loadBalancer.ingress").len() > 0;
        match self.resolution(&parent) {
            Resolution::Dangling if !is_served => {
                let others = self.in_namespace(parent.qualified_kind(), parent.namespace());
                let nearest =
                    names::most_similar(others, &parent.name).or(others.iter().exactly_one().ok());
                let fault = Fault {
                    peer: Some(parent),
                    wanted: FieldId::of(entry, field),
                    suggestion: nearest.map(|it| it.name().to_owned()),
                    is_suspicion: others.is_empty(),
                    ..Fault::new(FaultKind::ParentMissing, entry.reference())
                };
                Check::broken(CLAIM, entry, fault)
            }
            Resolution::NotCollected => Check::not_collected(CLAIM, entry, parent),
            _ => Check::well(CLAIM, entry, FieldId::of(entry, field)),
        }
    }

    fn backend_checks(&self, entry: &Object, backend: &Backend) -> Vec<Check> {
        const EXISTS: &str = "its Service exists";
        const HAS_PORT: &str = "its Service has the port that it asks for";
        let name = ObjectRef::new(Kind::SERVICE, &backend.namespace, &backend.name.text());
        let mut fault = Fault {
            service: Some(name.clone()),
            wanted: FieldId::of(entry, backend.name),
            ..Fault::new(FaultKind::BackendMissing, entry.reference())
        };
        let Some(service) = self.find(&name) else {
            if !self.lacks_service(&backend.namespace) {
                return vec![Check::not_collected(EXISTS, entry, name)];
            }
            let services = self.in_namespace(Kind::SERVICE, &backend.namespace);
            let nearest = names::most_similar(services, &name.name)
                .or_else(|| services.iter().exactly_one().ok());
            if let Some(workload) = self.unserved_workload(&name) {
                fault.peer = Some(workload.reference());
            } else if let Some(nearest) = nearest {
                fault.peer = Some(nearest.reference());
                fault.offered.extend(FieldId::of(nearest, nearest.get("metadata.name")));
                fault.suggest(&backend.name_pointer, nearest.name().into());
            }
            return vec![Check::broken(EXISTS, entry, fault)];
        };
        let mut checks = vec![Check::well(EXISTS, entry, fault.wanted)];
        let offered = service.get("spec.ports");
        let port = offered.items().find(|port| self.takes(entry, backend.port, service, *port));
        let Some(port) = port else {
            if service.get("spec.type").is("ExternalName")
                || offered.len() == 0
                || !backend.port.exists()
            {
                return checks;
            }
            fault.kind = FaultKind::BackendPort;
            fault.wanted = FieldId::of(entry, backend.port);
            fault.offered = offered.items().filter_map(|port| FieldId::of(service, port)).collect();
            if let Ok(only) = offered.items().exactly_one() {
                suggest_port(&mut fault, entry, backend, only);
            }
            checks.push(Check::broken(HAS_PORT, entry, fault));
            return checks;
        };
        checks.push(Check::well(HAS_PORT, entry, FieldId::of(service, port)));
        checks.extend(self.checks_behind(service, ports::number(port.get("port"))));
        let router = if entry.is(Kind::ROUTE) { Peer::Router } else { Peer::Anyone };
        checks.extend(self.service_policy_check(router, service, port));
        checks
    }

    /// A Route names a port of the pods, and the others a port of the Service.
    fn takes(&self, entry: &Object, wanted: Node, service: &Object, port: Node) -> bool {
        let Some(number) = ports::number(wanted) else {
            return !wanted.exists() || port.get("name").is(&wanted.text());
        };
        if !entry.is(Kind::ROUTE) {
            return ports::number(port.get("port")) == Some(number);
        }
        let is_name = port.get("name").is(&wanted.text());
        let on_pods = || self.backends_of(service).find_map(|pod| ports::target_number(port, pod));
        is_name
            || ports::number(ports::target(port)).or_else(on_pods).is_none_or(|own| own == number)
    }
}

fn suggest_port(fault: &mut Fault, entry: &Object, backend: &Backend, port: Node) {
    let (name, number) = (port.get("name"), ports::number(port.get("port")));
    if entry.is(Kind::ROUTE) && name.exists() {
        fault.suggest(&backend.port_pointer, name.text().into());
    } else if entry.is(Kind::ROUTE) {
        if let Some(target) = ports::number(ports::target(port)) {
            fault.suggest(&backend.port_pointer, target.into());
        }
    } else if entry.is(INGRESS) {
        fault.suggest(&backend.port_pointer, serde_json::json!({"number": number}));
        fault.suggestion = number.map(|number| number.to_string());
    } else {
        fault.suggest(&backend.port_pointer, number.into());
    }
}

pub(super) fn backends(entry: &Object) -> Vec<Backend<'_>> {
    let mut found = Vec::new();
    let mut add = |holder, port, pointer: String, port_pointer: Option<&str>| {
        let holder: Node = holder;
        let own = holder.get("namespace").text();
        let is_service = !holder.get("kind").exists() || holder.get("kind").is("Service");
        // AWS's load balancer controller reads such a backend from an annotation.
        let is_real = !Node::is(port, "use-annotation") && !holder.get("weight").is("0");
        if is_service && is_real && holder.get("name").exists() {
            found.push(Backend {
                name: holder.get("name"),
                namespace: if own.is_empty() { entry.namespace().into() } else { own },
                port,
                name_pointer: format!("{pointer}/name"),
                port_pointer: port_pointer.map_or_else(|| format!("{pointer}/port"), str::to_owned),
            });
        }
    };
    let rules = entry.get("spec.rules").items().enumerate();
    if entry.is(Kind::ROUTE) {
        let (port, pointer) = (entry.get("spec.port.targetPort"), Some("/spec/port/targetPort"));
        add(entry.get("spec.to"), port, "/spec/to".into(), pointer);
        for (at, other) in entry.get("spec.alternateBackends").items().enumerate() {
            add(other, port, format!("/spec/alternateBackends/{at}"), pointer);
        }
    } else if entry.is(INGRESS) {
        let paths = rules.flat_map(|(rule, it)| {
            it.at("http.paths").items().enumerate().map(move |(path, it)| {
                (
                    it.at("backend.service"),
                    format!("/spec/rules/{rule}/http/paths/{path}/backend/service"),
                )
            })
        });
        let default =
            (entry.get("spec.defaultBackend.service"), "/spec/defaultBackend/service".into());
        for (service, pointer) in paths.chain([default]) {
            let (number, name) = (service.at("port.number"), service.at("port.name"));
            add(service, if number.exists() { number } else { name }, pointer, None);
        }
    } else if entry.group() == GATEWAY_API {
        for (rule, it) in rules {
            for (at, backend) in it.get("backendRefs").items().enumerate() {
                add(
                    backend,
                    backend.get("port"),
                    format!("/spec/rules/{rule}/backendRefs/{at}"),
                    None,
                );
            }
        }
    }
    found
}

/// The Gateways of a Gateway route, or the class of an Ingress, with the fields that name them.
pub(super) fn parents(entry: &Object) -> Vec<(ObjectRef, Node<'_>)> {
    let class = entry.get("spec.ingressClassName");
    if entry.is(INGRESS) && class.exists() {
        return vec![(
            ObjectRef::new(Kind::new(INGRESS.group, "IngressClass"), "", &class.text()),
            class,
        )];
    }
    let references = entry.get("spec.parentRefs").items().filter(|_| entry.group() == GATEWAY_API);
    let gateways = references.filter(|it| !it.get("kind").exists() || it.get("kind").is("Gateway"));
    gateways
        .map(|reference| {
            let (name, own) = (reference.get("name"), reference.get("namespace").text());
            let namespace = if own.is_empty() { entry.namespace() } else { &own };
            (ObjectRef::new(Kind::new(GATEWAY_API, "Gateway"), namespace, &name.text()), name)
        })
        .collect()
}

pub(super) fn hosts(entry: &Object) -> impl Iterator<Item = Node<'_>> {
    let of_rules = entry.get("spec.rules").items().map(|rule| rule.get("host"));
    of_rules.chain(entry.get("spec.hostnames").items()).chain([entry.get("spec.host")])
}
