//! From a Service to its pods.

use itertools::Itertools;

use super::backends::is_live;
use super::{Check, Fault, FaultKind, FieldId, names, ports};
use crate::cluster::{Kind, Object, ObjectRef, selects};
use crate::model::{Model, index};

const SELECTS: &str = "its selector matches pods";
const IS_READY: &str = "a pod behind it is ready";
const ENDPOINTS: Kind = Kind::new("", "Endpoints");

impl Model<'_> {
    pub(super) fn service_checks(&self, service: &Object) -> Vec<Check> {
        let (known, services) = (&self.indexes.network.service_checks, self.of_kind(Kind::SERVICE));
        known.get(services, service, || self.check_service(service)).cloned().unwrap_or_default()
    }

    fn check_service(&self, service: &Object) -> Vec<Check> {
        let selector = service.get("spec.selector");
        if selector.len() == 0 {
            return self.manual_endpoints_check(service).into_iter().collect();
        }
        let pods = self.backends_of(service).collect_vec();
        let Some(first) = pods.first() else { return vec![self.empty_service_check(service)] };
        let mut checks = vec![Check::well(SELECTS, service, FieldId::of(service, selector))];
        checks.push(match self.ready_backend_of(service) {
            Some(pod) => Check::well(IS_READY, service, FieldId::of(pod, pod.condition("Ready"))),
            None if service.get("spec.publishNotReadyAddresses").is("true") => {
                let field = service.get("spec.publishNotReadyAddresses");
                Check::well(
                    "it also serves from pods that are not ready",
                    service,
                    FieldId::of(service, field),
                )
            }
            None => Check::broken(IS_READY, service, self.unready(first, Some(service))),
        });
        checks.extend(self.port_checks(service, &pods));
        checks
    }

    /// Each pod behind a Service, with the numbers that the Service's ports forward to on it.
    pub(crate) fn endpoints_of<'a>(&'a self, service: &'a Object) -> Vec<(&'a Object, Vec<u16>)> {
        let ports = service.get("spec.ports").items();
        let numbers =
            |pod| ports.clone().filter_map(|port| ports::target_number(port, pod)).collect();
        self.backends_of(service).map(|pod| (pod, numbers(pod))).collect()
    }

    pub(super) fn serves(&self, service: &Object, pod: &Object) -> bool {
        let selector = service.get("spec.selector");
        service.namespace() == pod.namespace()
            && selector.len() > 0
            && selects(selector, pod.get("metadata.labels"))
    }

    pub(super) fn services_of<'a>(
        &'a self,
        pod: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let by_pod = self.indexes.network.services_by_pod.get_or_init(|| {
            let pairs = |service| self.backends_of(service).map(move |pod| (pod, service));
            index(self.of_kind(Kind::SERVICE).iter().flat_map(pairs))
        });
        self.look_up(by_pod, pod)
    }

    pub(super) fn unready(&self, pod: &Object, service: Option<&Object>) -> Fault {
        let shown = [pod.condition("Ready"), pod.get("status.phase")];
        Fault {
            peer: Some(pod.reference()),
            service: service.map(Object::reference),
            offered: shown
                .into_iter()
                .find_map(|node| FieldId::of(pod, node))
                .into_iter()
                .collect(),
            ..Fault::new(FaultKind::NoReadyPod, self.workload_of(pod).reference())
        }
    }

    /// A Service with no selector is served by endpoints that something else writes.
    fn manual_endpoints_check(&self, service: &Object) -> Option<Check> {
        const CLAIM: &str = "it has endpoints";
        if service.get("spec.type").is("ExternalName") {
            return None;
        }
        if let Some(address) = self.endpoint_of(service) {
            return Some(Check::well(CLAIM, service, Some(address)));
        }
        let slices = Kind::new("discovery.k8s.io", "EndpointSlice");
        let mut near =
            names::around(self.in_namespace(slices, service.namespace()), service.name()).iter();
        if let Some(slice) = near.find(|slice| {
            slice.label("kubernetes.io/service-name").is(service.name())
                && slice.get("endpoints").len() > 0
        }) {
            return Some(Check::well(CLAIM, service, FieldId::of(slice, slice.get("endpoints"))));
        }
        if !self.is_collected(ENDPOINTS, service.namespace()) {
            let lack = ObjectRef::new(ENDPOINTS, service.namespace(), service.name());
            return Some(Check::not_collected(CLAIM, service, lack));
        }
        Some(Check::broken(CLAIM, service, self.selector_fault(service)))
    }

    fn endpoint_of(&self, service: &Object) -> Option<FieldId> {
        let endpoints = self.get(ENDPOINTS, service.namespace(), service.name())?;
        let mut subsets = endpoints.get("subsets").items();
        subsets.find_map(|subset| FieldId::of(endpoints, subset.get("addresses").item(0).get("ip")))
    }

    fn empty_service_check(&self, service: &Object) -> Check {
        let (namespace, selector) = (service.namespace(), service.get("spec.selector"));
        let workloads = self.workloads_selected(namespace, selector);
        let wanted = |workload: &Object| workload.replicas().map(|(_, wanted)| wanted);
        let workload = workloads.into_iter().max_by_key(|workload| wanted(workload));
        let of_workload = |kind, workload: &Object, field| Fault {
            culprit: workload.reference(),
            wanted: FieldId::of(service, selector),
            offered: FieldId::of(workload, workload.get(field)).into_iter().collect(),
            ..Fault::of_service(kind, service)
        };
        if let Some(workload) = workload.filter(|it| it.get("spec.replicas").as_i64() == Some(0)) {
            let fault = of_workload(FaultKind::ScaledToZero, workload, "spec.replicas");
            return Check::broken("its workload wants pods", service, fault);
        }
        // Files are written at different moments, and Insights keeps only the pods that are unwell.
        if let Some(address) = self.endpoint_of(service) {
            return Check::well("it has endpoints", service, Some(address));
        }
        let has_ready_pods =
            workload.and_then(Object::replicas).is_some_and(|(ready, _)| ready > 0);
        if !self.is_collected(Kind::POD, namespace)
            || has_ready_pods && workload.is_some_and(|it| self.pods_of(it).is_empty())
        {
            return Check::not_collected(
                SELECTS,
                service,
                ObjectRef::new(Kind::POD, namespace, ""),
            );
        }
        match workload {
            Some(workload) if workload.get("spec.paused").is("true") => {
                let fault = of_workload(FaultKind::Paused, workload, "spec.paused");
                Check::broken("its workload is not paused", service, fault)
            }
            Some(workload) => Check::broken(
                IS_READY,
                service,
                of_workload(FaultKind::NoReadyPod, workload, "spec.replicas"),
            ),
            None => Check::broken(SELECTS, service, self.selector_fault(service)),
        }
    }

    fn selector_fault(&self, service: &Object) -> Fault {
        let selector = service.get("spec.selector");
        let mut fault = Fault::of_service(FaultKind::Selector, service);
        fault.wanted =
            FieldId::of(service, selector).or(FieldId::of(service, service.get("spec.ports")));
        let Some(pod) = self.pod_meant_by(service) else { return fault };
        let (workload, labels) = (self.workload_of(pod), pod.get("metadata.labels"));
        // The smallest change keeps the selector's keys. Where that leaves none, the workload's own selector serves.
        let kept =
            selector.entries().map(|(key, _)| labels.get(&key)).filter(|label| label.exists());
        let own = workload.get("spec.selector.matchLabels");
        let own = if own.exists() { own } else { labels };
        let mut chosen = kept.collect_vec();
        if chosen.len() < selector.len().max(1) {
            chosen = own.entries().map(|(_, label)| label).collect();
        }
        let pairs =
            chosen.iter().filter_map(|label| Some((label.key()?, label.text()))).collect_vec();
        fault.suggest("/spec/selector", pairs.iter().cloned().collect());
        fault.suggestion =
            Some(pairs.iter().map(|(key, value)| format!("{key}={value}")).join(","));
        fault.peer = Some(workload.reference());
        fault.offered.extend(FieldId::of(pod, labels));
        fault
    }

    /// The pod that a Service which selects nothing was most probably made for.
    ///
    /// An operator's `db-replica` Service selects nothing while there is only a primary, and that is
    /// well. So a pod that another Service serves counts only if its workload has this Service's name.
    fn pod_meant_by(&self, service: &Object) -> Option<&Object> {
        let selector = service.get("spec.selector");
        let pods = names::around(self.in_namespace(Kind::POD, service.namespace()), service.name());
        let scored = pods.iter().filter(|pod| is_live(pod)).filter_map(|pod| {
            let wrong = selector.entries().filter(|(key, value)| !pod.label(key).is(&value.text()));
            let wrong = wrong.collect_vec();
            let is_slip = matches!(&wrong[..], [(key, value)] if {
                let mut labels = pod.get("metadata.labels").entries();
                names::is_similar(&pod.label(key).text(), &value.text())
                    || labels.any(|(_, label)| label.is(&value.text()))
            });
            let workload = self.workload_of(pod).name();
            let is_namesake = workload == service.name();
            let is_near = is_slip || names::is_similar(workload, service.name());
            let is_one_off = wrong.len() == 1 && selector.len() > 1;
            if !is_namesake && !is_near && !is_one_off {
                return None;
            }
            let fits = ports::fits(service, pod);
            let is_free = self.services_of(pod).next().is_none();
            let is_meant =
                is_namesake || is_free && (is_near && fits != Some(false) || fits == Some(true));
            is_meant.then_some(((is_namesake, is_slip, is_near, fits), pod))
        });
        scored.min_by_key(|(score, _)| std::cmp::Reverse(*score)).map(|(_, pod)| pod)
    }
}
