//! Cells of Services, Endpoints, Ingresses and Routes.

use std::borrow::Cow;

use itertools::Itertools;

use super::cells::{Cell, few};
use crate::document::Node;
use crate::order::Ordered;

/// Of each entry its IP address, or else its host name.
pub(super) fn balancer_addresses<'a>(cell: &Cell<'a>) -> impl Iterator<Item = Cow<'a, str>> {
    let entries = cell.get("status.loadBalancer.ingress").items();
    let addresses = entries.filter_map(|entry| {
        ["ip", "hostname"].into_iter().map(|key| entry.get(key).text()).find(|it| !it.is_empty())
    });
    addresses.ordered().dedup()
}

pub(super) fn external_ips(cell: &Cell) -> String {
    let mut own = cell.get("spec.externalIPs").items().map(Node::text);
    match &*cell.get("spec.type").text() {
        "ExternalName" => cell.get("spec.externalName").text().into(),
        "LoadBalancer" => {
            let addresses = balancer_addresses(cell).chain(own).join(",");
            if addresses.is_empty() { "<pending>".into() } else { addresses }
        }
        _ => own.join(","),
    }
}

/// The first three hosts. As in `oc`, the count of the rest takes in the rules that have no host.
pub(super) fn ingress_hosts(cell: &Cell) -> String {
    const SHOWN: usize = 3;
    let rules = cell.get("spec.rules");
    let mut hosts = rules.items().map(|rule| rule.get("host").text());
    let shown = hosts.by_ref().filter(|host| !host.is_empty()).take(SHOWN).join(",");
    match hosts.next() {
        Some(_) => format!("{shown} + {} more...", rules.len() - SHOWN),
        None => shown,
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
