//! Cells of Services, Endpoints and Routes.

use itertools::Itertools;

use super::cells::{Cell, few};
use crate::document::Node;

pub(super) fn external_ips(cell: &Cell) -> String {
    let balancers = cell
        .get("status.loadBalancer.ingress")
        .items()
        .flat_map(|entry| [entry.get("ip"), entry.get("hostname")]);
    let all = balancers
        .chain(cell.get("spec.externalIPs").items())
        .chain([cell.get("spec.externalName")]);
    let addresses = all.filter(|address| address.exists()).map(Node::text).join(",");
    if addresses.is_empty() && cell.get("spec.type").is("LoadBalancer") {
        "<pending>".into()
    } else {
        addresses
    }
}

pub(super) fn service_ports(cell: &Cell) -> String {
    let ports = cell.get("spec.ports").items().map(|port| {
        let numbers =
            [port.get("port"), port.get("nodePort")].into_iter().filter(|number| number.exists());
        format!("{}/{}", numbers.map(Node::text).join(":"), port.get("protocol").text())
    });
    ports.collect_vec().join(",")
}

pub(super) fn endpoints(cell: &Cell) -> String {
    let mut endpoints = Vec::new();
    for subset in cell.get("subsets").items() {
        let addresses = subset.get("addresses").items().map(|address| address.get("ip").text());
        if subset.get("ports").len() == 0 {
            endpoints.extend(addresses.clone().map(String::from));
        }
        for (port, ip) in subset.get("ports").items().cartesian_product(addresses) {
            let host = if ip.contains(':') { format!("[{ip}]") } else { ip.into() };
            endpoints.push(format!("{host}:{}", port.get("port").text()));
        }
    }
    few(endpoints)
}

/// The host, or the reason why every router refused it.
pub(super) fn route_host(cell: &Cell) -> String {
    let conditions =
        cell.get("status.ingress").items().flat_map(|router| router.get("conditions").items());
    let verdicts =
        conditions.filter(|condition| condition.get("type").is("Admitted")).collect_vec();
    match verdicts.first() {
        Some(first) if verdicts.iter().all(|verdict| verdict.get("status").is("False")) => {
            first.get("reason")
        }
        _ => cell.get("spec.host"),
    }
    .text()
    .into()
}
