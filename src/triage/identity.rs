//! What a bundle says of whose cluster it is, for `--anonymize`.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::cluster::{Cluster, Kind, Object};
use crate::document::Shape;
use crate::layout::LogSource;
use crate::text::{Identity, hosts_in};

/// The endings of the keys under which an object has a host's name, in lower case.
const HOST_KEYS: &[&str] = &[
    "host",
    "hosts",
    "hostname",
    "hostnames",
    "server",
    "servers",
    "domain",
    "domains",
    "dnsname",
    "dnsnames",
    "externalname",
    "endpoint",
    "address",
    "vcenter",
    "portal",
    "searches",
    "zones",
    "noproxy",
    "no_proxy",
    "image",
    "mirrors",
    "source",
    "registries",
];

pub(super) fn identity(cluster: &Cluster) -> Identity {
    let infrastructure = cluster.of_kind(Kind::INFRASTRUCTURE).first();
    let defined = cluster.of_kind(Kind::CRD).iter().map(|crd| crd.get("spec.group").text());
    let groups = cluster.objects().iter().map(|object| object.group().into()).chain(defined);
    let objects = cluster.objects().par_iter().filter(|object| !object.is(Kind::CRD));
    Identity {
        cluster_id: cluster.id(),
        infrastructure_name: infrastructure
            .map(|object| object.get("status.infrastructureName").text().into_owned()),
        domain: domain(cluster),
        machines: machine_names(cluster),
        hosts: objects.flat_map_iter(hosts).collect(),
        api_groups: groups.map(String::from).collect(),
    }
}

fn domain(cluster: &Cluster) -> Option<String> {
    let field = |kind, path| {
        let object = cluster.of_kind(Kind::new("config.openshift.io", kind)).first()?;
        Some(object.get(path).text())
    };
    let of_api = field("Infrastructure", "status.apiServerURL")
        .and_then(|url| Some(url.split_once("://api.")?.1.split([':', '/']).next()?.to_owned()));
    let of_ingress = field("Ingress", "spec.domain")
        .and_then(|domain| domain.strip_prefix("apps.").map(str::to_owned));
    let candidates = [field("DNS", "spec.baseDomain").map(String::from), of_api, of_ingress];
    candidates.into_iter().flatten().find(|domain| domain.contains('.'))
}

fn hosts(object: &Object) -> Vec<String> {
    let mut hosts = Vec::new();
    object.each_field(&mut |field| {
        if field.node.shape() != Shape::String {
            return;
        }
        let (key, text) = (field.name.to_ascii_lowercase(), field.node.text());
        if text.contains('.') {
            hosts.extend(hosts_in(&text));
        }
        if HOST_KEYS.iter().any(|ending| key.ends_with(ending)) && !text.contains([' ', '\n']) {
            let listed = text.split(',').map(|name| name.trim_start_matches(['*', '.']));
            hosts.extend(listed.flat_map(|name| hosts_in(&format!("://{name}")).next()));
        }
    });
    hosts
}

/// Each name that a node or a machine goes by, with an alias that keeps its role.
fn machine_names(cluster: &Cluster) -> Vec<(String, String)> {
    let mut names = Vec::new();
    let mut known = FxHashSet::default();
    let mut counts = FxHashMap::<&str, usize>::default();
    let mut learn = |role: &'static str, mut own: Vec<String>| {
        own.extend(own.clone().iter().filter_map(|name| Some(name.split_once('.')?.0.to_owned())));
        // A node may be called by its address, or by a word that means something else too.
        own.retain(|name| {
            name.contains(char::is_alphabetic)
                && !["master", "worker", "node", "localhost"].contains(&name.as_str())
        });
        own.retain(|name| known.insert(name.clone()));
        if !own.is_empty() {
            let number = *counts.entry(role).and_modify(|count| *count += 1).or_insert(1);
            names.extend(own.into_iter().map(|name| (name, format!("anon-{role}-{number}"))));
        }
    };
    for object in cluster.of_kind(Kind::NODE).iter().chain(cluster.of_kind(Kind::MACHINE)) {
        let addresses = object
            .get("status.addresses")
            .items()
            .filter(|address| !address.get("type").text().ends_with("IP"));
        let own = [object.name().to_owned()]
            .into_iter()
            .chain(addresses.map(|address| address.get("address").text().into_owned()));
        let role = ["master", "worker"].into_iter().find(|role| object.has_role(role));
        learn(role.unwrap_or("machine"), own.collect());
    }
    // Where Nodes were not collected, pods and journals still name them.
    for pod in cluster.of_kind(Kind::POD) {
        learn("node", vec![pod.get("spec.nodeName").text().into_owned()]);
    }
    for log in cluster.logs() {
        if let LogSource::Host { node: Some(node), .. } = &log.source {
            learn("node", vec![node.clone()]);
        }
    }
    names
}
