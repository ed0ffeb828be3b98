//! Whom an incident happened to, and what it blames. Many of these objects are gone by the time of the gather.

use itertools::Itertools;

use super::{Incident, Moment, MomentKind, Source};
use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::model::failure::Failure;
use crate::model::mco::{is_generated, setting_changes};
use crate::model::{EdgeKind, Model};

const REPLICA_SET: Kind = Kind::new("apps", "ReplicaSet");
const WEBHOOKS: [Kind; 2] = [
    Kind::new("admissionregistration.k8s.io", "ValidatingWebhookConfiguration"),
    Kind::new("admissionregistration.k8s.io", "MutatingWebhookConfiguration"),
];
/// The kinds that name their pods after themselves.
const POD_MAKERS: [Kind; 5] = [
    REPLICA_SET,
    Kind::new("apps", "DaemonSet"),
    Kind::new("apps", "StatefulSet"),
    Kind::new("batch", "Job"),
    Kind::CATALOG_SOURCE,
];
/// The objects that a pattern's groups can name.
const NAMED: [(&str, Kind); 5] = [
    ("secret", Kind::SECRET),
    ("configmap", Kind::CONFIG_MAP),
    ("account", Kind::SERVICE_ACCOUNT),
    ("quota", Kind::new("", "ResourceQuota")),
    ("policy", Kind::new("networking.k8s.io", "NetworkPolicy")),
];

impl Model<'_> {
    /// The workload of a pod or ReplicaSet, else the object itself. One that is gone is known by its name.
    pub(crate) fn workload_behind(&self, name: &ObjectRef) -> ObjectRef {
        let is_part = [Kind::POD, REPLICA_SET].contains(&name.qualified_kind());
        let found = self.find(name).filter(|_| is_part).or_else(|| {
            let stem = name.name.rsplit_once('-').filter(|_| is_part)?.0;
            let stems = [Some(stem), stem.rsplit_once('-').map(|(stem, _)| stem)];
            let makers = POD_MAKERS.map(|kind| (kind, stem)).into_iter();
            let mut makers =
                makers.chain(stems.into_iter().flatten().map(|stem| (Kind::DEPLOYMENT, stem)));
            makers.find_map(|(kind, stem)| self.get(kind, name.namespace(), stem))
        });
        found.map_or_else(|| name.clone(), |object| self.workload_of(object).reference())
    }

    pub(super) fn name_culprits<'a>(&'a self, incident: &mut Incident<'a>) {
        let Some(first) = incident.moments.first().cloned() else { return };
        let namespace = first.name("namespace").unwrap_or(first.object.namespace());
        let named = NAMED
            .iter()
            .filter_map(|&(group, kind)| Some(ObjectRef::new(kind, namespace, first.name(group)?)));
        let mut culprits = named.collect_vec();
        match incident.kind.name {
            "config-rollout" => culprits = self.origins_of_rollout(incident),
            "webhook" | "admission-denied" => culprits = self.webhook_parts(&incident.name),
            "calls-failed" | "certificate-expired" | "log-errors" => {
                let targets =
                    incident.moments.iter().take(20).filter_map(|moment| self.target_of(moment));
                culprits.extend(
                    targets.unique().flat_map(|target| self.servers_of(target, incident.kind)),
                );
            }
            // Its clients report this, and the members are what to look at.
            "etcd-full" => {
                let pods = self.in_namespace(Kind::POD, "openshift-etcd").iter();
                culprits
                    .extend(pods.filter(|pod| pod.label("app").is("etcd")).map(Object::reference));
                culprits.push(ObjectRef::new(Kind::CLUSTER_OPERATOR, "", "etcd"));
            }
            "pod-on-lost-node" => {
                culprits.extend(first.node.iter().map(|node| ObjectRef::new(Kind::NODE, "", node)))
            }
            "preempted" => {
                culprits.extend(first.name("uid").and_then(|uid| self.workload_of_pod_with(uid)))
            }
            "reboot" | "node-not-ready" => self.add_warnings_of_node(incident),
            "volume" => {
                let pods = incident
                    .victims
                    .iter()
                    .filter_map(|victim| self.find(victim))
                    .flat_map(|it| self.pods_of(it));
                let text = first.text();
                let is_named = |claim: &&Object| {
                    let volume = claim.get("spec.volumeName").text();
                    !volume.is_empty() && text.contains(&*volume)
                };
                let claims = pods.flat_map(|pod| self.claims_of(pod)).filter(is_named);
                incident.others.extend(claims.map(Object::reference).unique().collect_vec());
            }
            "registry" if incident.name.starts_with("image-registry.openshift-image-registry") => {
                culprits.push(ObjectRef::new(
                    Kind::DEPLOYMENT,
                    "openshift-image-registry",
                    "image-registry",
                ));
            }
            _ => {}
        }
        incident.culprits = culprits.into_iter().unique().collect();
    }

    /// The workloads behind the Services that a workload's settings point at.
    pub(crate) fn workloads_called_by(&self, workload: &ObjectRef) -> Vec<ObjectRef> {
        let pod = self.find(workload).and_then(|workload| self.pods_of(workload).pop());
        let calls = pod
            .into_iter()
            .flat_map(|pod| self.needs(pod))
            .filter(|edge| edge.kind == EdgeKind::Calls);
        let services = calls.filter_map(|edge| edge.resolution.object());
        services
            .flat_map(|service| self.needs(service))
            .map(|edge| self.workload_behind(&edge.to))
            .unique()
            .collect()
    }

    /// The scheduler names a preempting pod by its uid. If that pod is gone, its events still know it.
    fn workload_of_pod_with(&self, uid: &str) -> Option<ObjectRef> {
        let pod = self.of_kind(Kind::POD).iter().find(|pod| pod.get("metadata.uid").is(uid));
        let named = || self.events().find(|event| event.regarding().get("uid").is(uid));
        let pod = pod.map(Object::reference).or_else(|| Some(self.subject_of(named()?)))?;
        Some(self.workload_behind(&pod))
    }

    /// What else was said of a node as it went down, such as a provider's notice, may be the only hint of why.
    fn add_warnings_of_node<'a>(&'a self, incident: &mut Incident<'a>) {
        const BEFORE: i64 = 5 * 60;
        let Some(node) = self.get(Kind::NODE, "", &incident.name) else { return };
        let span = incident.since.as_second() - BEFORE..=incident.until.as_second();
        let is_news = |event: &Event| {
            event.last_seen().is_some_and(|time| span.contains(&time.as_second()))
                && !matches!(event.reason(), "Rebooted" | "ConnectivityOutageDetected")
        };
        let warnings = self.warnings_of(node).filter(is_news).take(2);
        incident
            .details
            .extend(warnings.map(|event| (String::new(), Source::Field(event.0, event.message()))));
    }

    fn target_of(&self, moment: &Moment) -> Option<ObjectRef> {
        let reporter = self.find(&moment.object)?;
        self.resolve_target(reporter, &Failure::read(&moment.source.text())?)
    }

    /// A target, led by the workloads that answer for it. A route's certificate is the router's, unless it has its own.
    fn servers_of(&self, target: ObjectRef, kind: &MomentKind) -> Vec<ObjectRef> {
        let Some(object) = self.find(&target) else { return vec![target] };
        if object.kind() == "Route"
            && kind.name == "certificate-expired"
            && !object.get("spec.tls.certificate").exists()
        {
            let router = Kind::new("operator.openshift.io", "IngressController");
            return vec![ObjectRef::new(router, "openshift-ingress-operator", "default"), target];
        }
        let served = self.needs(object).into_iter().filter(|edge| edge.kind == EdgeKind::ServedBy);
        served
            .map(|edge| self.workload_behind(&edge.to))
            .chain([self.workload_behind(&target)])
            .collect()
    }

    /// The configuration that holds a webhook, and what serves it.
    fn webhook_parts(&self, name: &str) -> Vec<ObjectRef> {
        let mut parts = Vec::new();
        for configuration in WEBHOOKS.iter().flat_map(|&kind| self.of_kind(kind)) {
            for hook in
                configuration.get("webhooks").items().filter(|hook| hook.get("name").is(name))
            {
                parts.push(configuration.reference());
                let [namespace, service] =
                    ["namespace", "name"].map(|it| hook.at("clientConfig.service").get(it).text());
                let service = ObjectRef::new(Kind::SERVICE, &namespace, &service);
                let served =
                    self.find(&service).map(|service| self.needs(service)).unwrap_or_default();
                parts.extend(served.iter().map(|edge| self.workload_behind(&edge.to)));
                parts.extend((!service.name.is_empty()).then_some(service));
            }
        }
        parts
    }

    /// The objects that brought a rendered config's differences, then its pool.
    fn origins_of_rollout<'a>(&'a self, incident: &mut Incident<'a>) -> Vec<ObjectRef> {
        incident.victims.retain(|victim| victim.kind == "Node");
        let Some(rendered) = self.machine_config(&incident.name) else { return Vec::new() };
        let changes =
            self.rendered_before(rendered).map(|before| setting_changes(before, rendered));
        let mut culprits = Vec::new();
        for change in changes.iter().flatten() {
            let Some(source) = change.after().and_then(|setting| self.source_of(setting)) else {
                continue;
            };
            let origin = self.origin_of(source.config);
            if is_generated(origin) {
                continue;
            }
            let cited = Source::Field(source.config, source.citation());
            incident
                .details
                .push((format!("It {change}, which comes from {}.", origin.reference()), cited));
            if let Some(writer) =
                origin.last_outside_edit().filter(|_| !culprits.contains(&origin.reference()))
            {
                let cited = Source::Field(origin, writer.entry.get("manager"));
                incident.details.push((format!("{} wrote that.", writer.manager()), cited));
            }
            culprits.extend([origin.reference(), source.config.reference()]);
        }
        if let Some(change) = changes.iter().flatten().next().filter(|_| culprits.is_empty()) {
            let cited = Source::Field(change.setting().config, change.setting().citation());
            incident.details.push((format!("It {change}."), cited));
        }
        culprits.extend(self.pool_rendering(rendered).map(Object::reference));
        culprits
    }

    /// Each eviction's message says how much the container was using. The first pods to go are often
    /// small ones of low priority, so the largest figure shows what filled the node.
    pub(super) fn name_largest_users<'a>(&'a self, incidents: &mut [Incident<'a>]) {
        let evictions =
            incidents.iter().filter(|it| it.kind.name == "evicted").flat_map(|it| &it.moments);
        let usage = |moment: &Moment<'a>| {
            let text = moment.source.text();
            let amount =
                text.split_once(" was using ")?.1.split_once("Ki")?.0.parse::<u64>().ok()?;
            Some((moment.node.clone()?, (amount, moment.clone())))
        };
        let by_node = evictions.filter_map(usage).into_group_map();
        for incident in
            incidents.iter_mut().filter(|it| matches!(it.kind.name, "node-disk" | "node-memory"))
        {
            let evicted = by_node.get(&incident.name).into_iter().flatten();
            let during = evicted
                .filter(|(_, moment)| (incident.since..=incident.until).contains(&moment.time));
            if let Some((kibibytes, moment)) = during.max_by_key(|(amount, _)| *amount) {
                let (user, gibibytes) =
                    (self.workload_behind(&moment.object), *kibibytes as f64 / 1_048_576.0);
                let sentence =
                    format!("Of the evicted pods, one of {user} used most: {gibibytes:.1} GiB.");
                incident.details.push((sentence, moment.source));
                incident.others.push(user);
            }
        }
    }
}
