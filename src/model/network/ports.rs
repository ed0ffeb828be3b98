//! A Service's ports against those of its pods.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Check, Fault, FaultKind, FieldId};
use crate::cluster::Object;
use crate::document::Node;
use crate::model::Model;

const CLAIM: &str = "its pods offer the port that it forwards to";

impl Model<'_> {
    /// `pods` are the Service's backends.
    pub(super) fn port_checks(&self, service: &Object, pods: &[&Object]) -> Vec<Check> {
        // Clients of a headless Service connect to the pods themselves, on any port.
        if is_headless(service) {
            return Vec::new();
        }
        let check = |(at, port): (usize, Node)| {
            let (offering, others): (Vec<&Object>, Vec<&Object>) =
                pods.iter().partition(|pod| offer(pod, port).is_some());
            let fault = match (offering.first(), others.first()) {
                (None, Some(pod)) => self.port_fault(service, at, port, pod),
                (Some(served), _) => self.stray_pods(service, port, served, &others),
                (None, None) => None,
            };
            let shown_by = offering.first().and_then(|pod| FieldId::of(pod, offer(pod, port)?));
            match fault {
                Some(fault) => Some(Check::broken(CLAIM, service, fault)),
                None => shown_by.map(|field| Check::well(CLAIM, service, Some(field))),
            }
        };
        service.get("spec.ports").items().enumerate().filter_map(check).collect()
    }

    /// `None` where the pod says nothing about its ports.
    fn port_fault(&self, service: &Object, at: usize, port: Node, pod: &Object) -> Option<Fault> {
        let target = target(port);
        let mut fault = Fault {
            peer: Some(self.workload_of(pod).reference()),
            port: number(port.get("port")),
            wanted: FieldId::of(service, port),
            is_suspicion: number(target).is_some(),
            ..Fault::of_service(FaultKind::TargetPort, service)
        };
        if let Some(other) = declared(pod).find(|own| is_target(*own, target)) {
            fault.kind = FaultKind::Protocol;
            fault.offered.extend(FieldId::of(pod, other));
            fault.suggest(&format!("/spec/ports/{at}/protocol"), protocol(other).into());
            return Some(fault);
        }
        let mut offered = declared(pod).map(|own| (own, own.get("containerPort"))).collect_vec();
        if offered.is_empty() {
            offered.extend(probed(pod).map(|port| (port, port)));
        }
        if number(target).is_none() {
            fault.kind = FaultKind::PortName;
        } else if offered.is_empty() {
            return None;
        }
        fault.offered = offered.iter().filter_map(|(own, _)| FieldId::of(pod, *own)).collect();
        let ports = service.get("spec.ports");
        let is_taken = |own: Node| ports.items().any(|it| is_target(own, self::target(it)));
        let free = offered.iter().filter(|(own, _)| !is_taken(*own)).collect_vec();
        let same = free.iter().find(|(own, value)| {
            number(*value) == fault.port
                || own.get("name").exists() && own.get("name").is(&port.get("name").text())
        });
        let only = free.iter().unique_by(|(_, value)| number(*value)).exactly_one().ok();
        if let Some(best) = same.or(only).and_then(|(_, value)| number(*value)) {
            fault.suggest(&format!("/spec/ports/{at}/targetPort"), best.into());
        }
        Some(fault)
    }

    /// Pods of another workload, which the selector takes in although they do not serve the port.
    fn stray_pods(
        &self,
        service: &Object,
        port: Node,
        served: &Object,
        others: &[&Object],
    ) -> Option<Fault> {
        // A pod that lacks a named port gets no endpoint for it, and so does no harm.
        number(target(port))?;
        let own = self.workload_of(served);
        let is_stray =
            |pod: &&&Object| pod.is_ready() && self.workload_of(pod).position() != own.position();
        let stray = others.iter().find(is_stray)?;
        let labels = [stray, &served].map(|pod| FieldId::of(pod, pod.get("metadata.labels")));
        let mut telling = own.get("spec.selector.matchLabels").entries();
        let telling = telling.find(|(key, value)| !stray.label(key).is(&value.text()));
        let mut fault = Fault {
            peer: Some(self.workload_of(stray).reference()),
            port: number(port.get("port")),
            wanted: FieldId::of(service, service.get("spec.selector")),
            offered: labels.into_iter().flatten().collect(),
            is_suspicion: true,
            ..Fault::of_service(FaultKind::StrayPods, service)
        };
        if let Some((key, value)) = telling {
            let pointer = format!("/spec/selector/{}", key.replace('~', "~0").replace('/', "~1"));
            fault.suggest(&pointer, value.text().into());
            fault.suggestion = Some(format!("{key}={}", value.text()));
        }
        Some(fault)
    }
}

pub(super) fn number(port: Node) -> Option<u16> {
    port.text().parse().ok()
}

pub(super) fn protocol(port: Node<'_>) -> Cow<'_, str> {
    Some(port.get("protocol").text()).filter(|name| !name.is_empty()).unwrap_or("TCP".into())
}

pub(super) fn is_headless(service: &Object) -> bool {
    service.get("spec.clusterIP").is("None")
}

/// The name or number that a Service's port forwards to.
pub(super) fn target(port: Node) -> Node {
    let target = port.get("targetPort");
    if target.exists() && !target.is("0") { target } else { port.get("port") }
}

/// The number that a Service's port forwards to on one pod.
pub(super) fn target_number(port: Node, pod: &Object) -> Option<u16> {
    number(target(port)).or_else(|| number(offer(pod, port)?.get("containerPort")))
}

/// The ports of its containers and sidecars. Any other init container has ended before a call can arrive.
pub(super) fn declared(pod: &Object) -> impl Iterator<Item = Node<'_>> {
    let inits = pod.get("spec.initContainers").items();
    let sidecars = inits.filter(|container| container.get("restartPolicy").is("Always"));
    pod.get("spec.containers")
        .items()
        .chain(sidecars)
        .flat_map(|container| container.get("ports").items())
}

/// Whether a pod offers any of the ports that a Service forwards to; `None` if it declares none.
pub(super) fn fits(service: &Object, pod: &Object) -> Option<bool> {
    let fits = service.get("spec.ports").items().any(|port| offer(pod, port).is_some());
    (fits || declared(pod).next().is_some()).then_some(fits)
}

fn is_target(declared: Node, target: Node) -> bool {
    ["name", "containerPort"].iter().any(|key| declared.get(key).is(&target.text()))
}

fn probed(pod: &Object) -> impl Iterator<Item = Node<'_>> {
    let probes = pod.containers().flat_map(|it| {
        ["readinessProbe", "livenessProbe", "startupProbe"].map(|probe| it.get(probe))
    });
    let ports = probes
        .flat_map(|probe| ["httpGet", "tcpSocket", "grpc"].map(|it| probe.get(it).get("port")));
    ports.filter(|port| number(*port).is_some())
}

/// The field by which a pod shows that it serves a Service's port. Declaring a number is optional, so
/// a probe on it counts too, and so does an argument such as `--listen=:8443`.
fn offer<'a>(pod: &'a Object, port: Node) -> Option<Node<'a>> {
    let target = target(port);
    let mut same = declared(pod).filter(|own| is_target(*own, target)).peekable();
    if same.peek().is_some() || number(target).is_none() {
        return same.find(|own| protocol(*own) == protocol(port));
    }
    let wanted = target.text();
    let mentions = |word: &Node| {
        let text = word.text();
        let is_of_another =
            text.contains("://") && !text.contains("0.0.0.0") && !text.contains("://:");
        !is_of_another && text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == wanted)
    };
    let mut words = pod.containers().flat_map(|container| {
        let variables = container.get("env").items().map(|variable| variable.get("value"));
        let own = variables.filter(|value| {
            value.text().trim_start_matches("0.0.0.0").trim_start_matches(':') == wanted
        });
        container.get("command").items().chain(container.get("args").items()).chain(own)
    });
    probed(pod).find(|probe| probe.is(&wanted)).or_else(|| words.find(mentions))
}
