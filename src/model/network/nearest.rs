//! What a caller probably meant, where its address is not one that a Service has.

use itertools::Itertools;

use super::{Fault, FaultKind, FieldId, names, ports};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::Model;
use crate::model::failure::Address;

impl Model<'_> {
    /// If the pods listen on the port that is called, the patch gives the Service that port.
    pub(super) fn wrong_port(&self, service: &Object, called: u16) -> Fault {
        let offered = service.get("spec.ports");
        let pod = self.backends_of(service).next();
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
    pub(super) fn missing_service(
        &self,
        pod: &Object,
        name: ObjectRef,
        address: &Address,
    ) -> Fault {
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
    pub(super) fn service_for_setting(&self, pod: &Object, address: &Address) -> Option<&Object> {
        let setting = self
            .settings_of(pod)
            .iter()
            .find(|it| !it.is_in_a_file && it.address().is_same_as(address))?;
        let stem = names::letters(setting.name.rsplit_once(['_', '-'])?.0);
        let bare = |name: &str| {
            name.trim_end_matches("service")
                .trim_end_matches("svc")
                .trim_end_matches('s')
                .to_owned()
        };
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
}
