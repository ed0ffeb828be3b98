//! Whether NetworkPolicies let a connection through. Where the bundle leaves a doubt, they do.

use std::net::IpAddr;

use super::{Check, Fault, FaultKind, FieldId, ports};
use crate::cluster::{Expression, Kind, Object, Selector, selects};
use crate::document::Node;
use crate::model::{Model, index};

const POLICY: Kind = Kind::new("networking.k8s.io", "NetworkPolicy");
/// OpenShift's routers are in the first. Traffic from a router on the host's network counts as the second's.
const ROUTER_NAMESPACES: [&str; 2] = ["openshift-ingress", "openshift-host-network"];
const SHARD_LABEL: &str = "ingresscontroller.operator.openshift.io/deployment-ingresscontroller";

/// The other end of a connection.
#[derive(Clone, Copy)]
pub(super) enum Peer<'a> {
    Pod(&'a Object),
    /// A pod of this namespace that was not collected.
    In(&'a str),
    Router,
    /// The routers of one IngressController.
    Shard(&'a str),
    Outside(Option<IpAddr>),
    /// Whoever it is, so that only a policy which admits nobody to the port shuts it out.
    Anyone,
}

/// The port on the receiving side.
#[derive(Clone, Copy)]
pub(super) struct Port<'a> {
    pub number: Option<u16>,
    pub protocol: &'a str,
    /// Gives meaning to a port's name.
    pub pod: Option<&'a Object>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Ingress,
    Egress,
}

impl Model<'_> {
    /// Whether the policies on both sides let a peer reach any pod behind a Service's port.
    /// `None` where no policy selects either side.
    pub(super) fn service_policy_check(
        &self,
        from: Peer,
        service: &Object,
        port: Node,
    ) -> Option<Check> {
        let protocol = ports::protocol(port);
        let mut first = None;
        for pod in self.sample_of_backends(service) {
            let port = Port {
                number: ports::target_number(port, pod),
                protocol: &protocol,
                pod: Some(pod),
            };
            let check = self.policy_check(from, pod, port)?;
            if check.fault().is_none() {
                return Some(check);
            }
            first = first.or(Some(check));
        }
        let mut check = first?;
        if let super::CheckOutcome::Broken(fault) = &mut check.outcome {
            fault.service = Some(service.reference());
        }
        Some(check)
    }

    pub(super) fn policy_check(&self, from: Peer, to: &Object, port: Port) -> Option<Check> {
        let egress = match from {
            Peer::Pod(caller) => self.one_way(caller, Direction::Egress, Peer::Pod(to), port),
            _ => None,
        };
        if egress.as_ref().is_some_and(|check| check.fault().is_some()) {
            return egress;
        }
        self.one_way(to, Direction::Ingress, from, port).or(egress)
    }

    /// `None` where no policy isolates the pod in this direction.
    pub(super) fn one_way(
        &self,
        pod: &Object,
        direction: Direction,
        peer: Peer,
        port: Port,
    ) -> Option<Check> {
        let (claim, kind, rules, peers) = match direction {
            Direction::Ingress => (
                "network policies let the traffic in",
                FaultKind::IngressPolicy,
                "spec.ingress",
                "from",
            ),
            Direction::Egress => (
                "network policies let the traffic out",
                FaultKind::EgressPolicy,
                "spec.egress",
                "to",
            ),
        };
        // What policies do with the host's network depends on the plugin.
        let on_host = |pod: &Object| pod.get("spec.hostNetwork").is("true");
        if on_host(pod)
            || matches!(peer, Peer::Pod(other) if on_host(other) || other.position() == pod.position())
        {
            return None;
        }
        let policies: Vec<&Object> =
            self.policies_of(pod).filter(|it| isolates(it, direction)).collect();
        for policy in &policies {
            let admits = |rule: &Node| {
                let (peers, ports) = (rule.get(peers), rule.get("ports"));
                (ports.len() == 0 || ports.items().any(|it| covers_port(it, port)))
                    && (peers.len() == 0
                        || peers.items().any(|it| self.covers_peer(it, policy.namespace(), peer)))
            };
            if let Some(rule) = policy.get(rules).items().find(admits) {
                return Some(Check::well(claim, pod, FieldId::of(policy, rule)));
            }
        }
        // The policy that was written for these pods is the one to change, before one for the whole namespace.
        let policy = policies.into_iter().max_by_key(|policy| {
            (is_selective(policy), policy.get("metadata.creationTimestamp").as_time())
        })?;
        let shown =
            [policy.get("metadata.name"), policy.get(rules), policy.get("spec.policyTypes")];
        let fault = Fault {
            peer: Some(self.workload_of(pod).reference()),
            wanted: FieldId::of(policy, policy.get("spec.podSelector")),
            offered: shown.into_iter().filter_map(|node| FieldId::of(policy, node)).collect(),
            suggestion: port.number.map(|number| format!("{number}/{}", port.protocol)),
            ..Fault::new(kind, policy.reference())
        };
        Some(Check::broken(claim, pod, fault))
    }

    fn policies_of<'a>(&'a self, pod: &Object) -> impl Iterator<Item = &'a Object> + use<'a> {
        let by_pod = self.indexes.network.policies_by_pod.get_or_init(|| {
            index(self.of_kind(POLICY).iter().flat_map(|policy| {
                let pods = match is_selective(policy) {
                    true => self.pods_selected(policy.namespace(), policy.get("spec.podSelector")),
                    false => self.in_namespace(Kind::POD, policy.namespace()).iter().collect(),
                };
                pods.into_iter().map(move |pod| (pod, policy))
            }))
        });
        self.look_up(by_pod, pod)
    }

    /// Whether one item of `from` or `to` could stand for the peer.
    fn covers_peer(&self, item: Node, home: &str, peer: Peer) -> bool {
        let (block, pods, namespaces) =
            (item.get("ipBlock"), item.get("podSelector"), item.get("namespaceSelector"));
        let in_block = |ip: Option<IpAddr>| {
            let holds = |cidr: Node| ip.is_some_and(|ip| contains(&cidr.text(), ip));
            ip.is_none() || holds(block.get("cidr")) && !block.get("except").items().any(holds)
        };
        let covers = |namespace: &str| match namespaces.exists() {
            true => self.may_select_namespace(namespaces, namespace),
            false => namespace == home,
        };
        let selected = |pod: &Object| !pods.exists() || selects(pods, pod.get("metadata.labels"));
        match peer {
            Peer::Anyone => true,
            Peer::Outside(ip) => block.exists() && in_block(ip),
            Peer::Pod(pod) if block.exists() => {
                in_block(pod.get("status.podIP").text().parse().ok())
            }
            // Such a block stands for the world outside, with the cluster's own networks left out.
            Peer::Shard(_) if block.exists() => block.get("except").len() == 0,
            _ if block.exists() => true,
            Peer::Shard(name) => {
                let wanted = pods.get("matchLabels").get(SHARD_LABEL);
                covers(ROUTER_NAMESPACES[0]) && (!wanted.exists() || wanted.is(name))
            }
            Peer::Pod(pod) => covers(pod.namespace()) && selected(pod),
            Peer::In(namespace) => covers(namespace),
            Peer::Router => {
                let routers = self.in_namespace(Kind::POD, ROUTER_NAMESPACES[0]);
                let on_host = routers.is_empty()
                    || routers.iter().any(|it| it.get("spec.hostNetwork").is("true"));
                covers(ROUTER_NAMESPACES[0]) && (routers.is_empty() || routers.iter().any(selected))
                    || on_host && covers(ROUTER_NAMESPACES[1])
            }
        }
    }

    /// Of a namespace that was not collected, only the label with its name is known.
    fn may_select_namespace(&self, selector: Node, name: &str) -> bool {
        const NAME: &str = "kubernetes.io/metadata.name";
        let labels = self.get(Kind::NAMESPACE, "", name).map(|it| it.get("metadata.labels"));
        let holds = |expression: &Expression| match expression {
            Expression::In(key, values) if key == NAME => values.iter().any(|it| it == name),
            Expression::NotIn(key, values) if key == NAME => values.iter().all(|it| it != name),
            other => labels.is_none_or(|labels| other.matches(labels)),
        };
        Selector::of(selector).is_some_and(|selector| selector.0.iter().all(holds))
    }
}

/// Whether it is for some pods, and not for its whole namespace.
pub(super) fn is_selective(policy: &Object) -> bool {
    Selector::of(policy.get("spec.podSelector")).is_some_and(|selector| !selector.0.is_empty())
}

fn isolates(policy: &Object, direction: Direction) -> bool {
    let types = policy.get("spec.policyTypes");
    match direction {
        Direction::Ingress => types.len() == 0 || types.items().any(|it| it.is("Ingress")),
        Direction::Egress if types.len() == 0 => policy.get("spec.egress").len() > 0,
        Direction::Egress => types.items().any(|it| it.is("Egress")),
    }
}

fn covers_port(item: Node, port: Port) -> bool {
    let allowed = item.get("port");
    let in_range = match (ports::number(allowed), port.number) {
        (Some(first), Some(number)) => {
            (first..=ports::number(item.get("endPort")).unwrap_or(first)).contains(&number)
        }
        (None, Some(number)) if allowed.exists() => port.pod.is_none_or(|pod| {
            ports::declared(pod).any(|own| {
                own.get("name").is(&allowed.text())
                    && ports::number(own.get("containerPort")) == Some(number)
            })
        }),
        _ => true,
    };
    in_range && ports::protocol(item) == port.protocol
}

pub(super) fn contains(cidr: &str, ip: IpAddr) -> bool {
    let bits = |ip: IpAddr| match ip {
        IpAddr::V4(ip) => u128::from(ip.to_bits()) << 96,
        IpAddr::V6(ip) => ip.to_bits(),
    };
    let parsed =
        cidr.split_once('/').and_then(|(base, length)| base.parse().ok().zip(length.parse().ok()));
    parsed.is_some_and(|(base, length): (IpAddr, u32)| {
        base.is_ipv4() == ip.is_ipv4() && (bits(base) ^ bits(ip)).leading_zeros() >= length
    })
}
