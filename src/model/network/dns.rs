//! Whether a pod can look a name up.

use super::policy::{Direction, Peer, Port};
use super::{Check, CheckOutcome, Fault, FaultKind, FieldId, ports};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::Model;

/// Where a distribution keeps its DNS: the namespace, the Service, the ConfigMap and the pods' port.
const SERVERS: [(&str, &str, &str, u16); 2] = [
    ("openshift-dns", "dns-default", "dns-default", 5353),
    ("kube-system", "kube-dns", "coredns", 53),
];

impl Model<'_> {
    /// The pod's own settings, which matter only for a Service's name.
    pub(super) fn resolver_check(&self, pod: &Object, host: &str, service: &Object) -> Check {
        const CLAIM: &str = "it asks the cluster's DNS for the names of Services";
        let fault = |kind, wanted| Fault {
            service: Some(service.reference()),
            wanted: FieldId::of(pod, wanted),
            ..Fault::new(kind, self.workload_of(pod).reference())
        };
        let cluster_ip = service.get("spec.clusterIP");
        let mut aliases = pod.get("spec.hostAliases").items();
        match aliases.find(|alias| alias.get("hostnames").items().any(|name| name.is(host))) {
            Some(alias) if alias.get("ip").is(&cluster_ip.text()) => {
                return Check::well(
                    "its hosts file has the Service's address",
                    pod,
                    FieldId::of(pod, alias),
                );
            }
            Some(alias) => {
                let offered = FieldId::of(service, cluster_ip).into_iter().collect();
                return Check::broken(
                    CLAIM,
                    pod,
                    Fault { offered, ..fault(FaultKind::HostAlias, alias) },
                );
            }
            None => {}
        }
        let (policy, servers) = (pod.get("spec.dnsPolicy"), pod.get("spec.dnsConfig.nameservers"));
        let on_host = pod.get("spec.hostNetwork").is("true");
        let own_server = self.dns_service().map(|dns| dns.get("spec.clusterIP").text());
        // A private address may be the cluster's DNS, where that was not collected, or a cache on the node.
        let may_be_own = |server: &str| match &own_server {
            Some(own) => own == server || server.starts_with("169.254."),
            None => ["10.", "172.", "169.254.", "fd"].iter().any(|start| server.starts_with(start)),
        };
        let bypasses = match &*policy.text() {
            "Default" => true,
            "None" => !servers.items().any(|server| may_be_own(&server.text())),
            "ClusterFirst" => on_host,
            _ => false,
        };
        if !bypasses {
            return Check::well(CLAIM, pod, FieldId::of(pod, policy));
        }
        let mut fault = fault(FaultKind::DnsSettings, policy);
        let shown = [servers, pod.get("spec.hostNetwork")];
        fault.offered = shown.into_iter().filter_map(|node| FieldId::of(pod, node)).collect();
        let better = if on_host { "ClusterFirstWithHostNet" } else { "ClusterFirst" };
        fault.suggest("/spec/template/spec/dnsPolicy", better.into());
        fault.patch = fault.patch.filter(|_| fault.culprit.group == "apps");
        Check::broken(CLAIM, pod, fault)
    }

    /// Whether the pod's egress policies let its queries out.
    pub(super) fn dns_policy_check(&self, pod: &Object) -> Option<Check> {
        const CLAIM: &str = "network policies let its name look-ups out";
        let (namespace, _, _, number) = self.dns_layout();
        let dns = self.dns_service();
        let server = dns.and_then(|dns| self.backends_of(dns).next());
        let query = dns
            .and_then(|dns| dns.get("spec.ports").items().find(|it| ports::protocol(*it) == "UDP"));
        let number = query
            .zip(server)
            .and_then(|(port, pod)| ports::target_number(port, pod))
            .unwrap_or(number);
        let port = Port { number: Some(number), protocol: "UDP", pod: server };
        let mut check = self.one_way(
            pod,
            Direction::Egress,
            server.map_or(Peer::In(namespace), Peer::Pod),
            port,
        )?;
        if let CheckOutcome::Broken(fault) = &mut check.outcome {
            fault.kind = FaultKind::DnsPolicyBlocked;
            fault.service = Some(self.dns_reference());
        }
        Some(Check { claim: CLAIM, ..check })
    }

    /// The cluster's DNS itself, for a look-up that failed.
    pub(super) fn dns_server_checks(&self, pod: &Object, service: Option<&Object>) -> Vec<Check> {
        const CLAIM: &str = "the cluster's DNS answers for Services as Kubernetes does";
        let (namespace, _, config, _) = self.dns_layout();
        let mut checks = match self.dns_service() {
            Some(dns) => self.checks_behind(dns, Some(53)),
            None => vec![Check::not_collected(
                "the cluster's DNS has ready pods",
                pod,
                self.dns_reference(),
            )],
        };
        let Some((map, service)) = self.get(Kind::CONFIG_MAP, namespace, config).zip(service)
        else {
            return checks;
        };
        let corefile = map.get("data.Corefile");
        let text = corefile.text().replace('\\', "");
        let (name, home) = (service.name(), service.namespace());
        let (full, zone) = (format!("{name}.{home}"), format!(" {home}.svc"));
        let overrides = |line: &&str| {
            let answers_all = line.starts_with("template ")
                && (line.contains(" svc.") || line.contains(" cluster.local"));
            !line.starts_with('#') && (line.contains(&full) || line.contains(&zone) || answers_all)
        };
        let line = text.lines().map(str::trim).find(overrides);
        let has_plugin = text.lines().any(|line| line.trim().starts_with("kubernetes"));
        if line.is_none() && (has_plugin || !corefile.exists()) {
            checks.push(Check::well(CLAIM, map, None));
            return checks;
        }
        let fault = Fault {
            peer: self.dns_workload(),
            service: Some(service.reference()),
            wanted: FieldId::of(map, corefile),
            suggestion: line.map(str::to_owned),
            ..Fault::new(FaultKind::DnsConfig, map.reference())
        };
        checks.push(Check::broken(CLAIM, map, fault));
        checks
    }

    /// For a name that should resolve, where nothing on the way is found wrong.
    pub(super) fn dns_fault(&self) -> Fault {
        let culprit = self.dns_workload().unwrap_or_else(|| self.dns_reference());
        Fault { service: Some(self.dns_reference()), ..Fault::new(FaultKind::DnsFails, culprit) }
    }

    fn dns_layout(&self) -> (&'static str, &'static str, &'static str, u16) {
        let is_openshift =
            self.cluster_version().is_some() || !self.of_kind(Kind::ROUTE).is_empty();
        let found = SERVERS
            .into_iter()
            .find(|(namespace, name, ..)| self.get(Kind::SERVICE, namespace, name).is_some());
        found.unwrap_or(SERVERS[usize::from(!is_openshift)])
    }

    fn dns_reference(&self) -> ObjectRef {
        let (namespace, name, ..) = self.dns_layout();
        ObjectRef::new(Kind::SERVICE, namespace, name)
    }

    fn dns_service(&self) -> Option<&Object> {
        self.find(&self.dns_reference())
    }

    fn dns_workload(&self) -> Option<ObjectRef> {
        Some(self.workload_of(self.backends_of(self.dns_service()?).next()?).reference())
    }
}
