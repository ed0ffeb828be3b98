//! What an object needs. A fault travels against these edges, from what is needed to what needs it.

use super::olm::plan_name;
use super::workload::references;
use super::{Model, Operator, claim_names};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;

/// Why one object needs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub(crate) enum EdgeKind {
    /// An owner, a pool or an operator is only as well as its parts.
    #[strum(to_string = "is made of")]
    RollsUp,
    #[strum(to_string = "runs on")]
    RunsOn,
    /// A pod that has no node yet, and a node that it could have.
    #[strum(to_string = "could run on")]
    CouldRunOn,
    #[strum(to_string = "stores data in")]
    Stores,
    /// A Secret, a ConfigMap, a service account or an OperatorGroup.
    #[strum(to_string = "is configured by")]
    ConfiguredBy,
    /// A Route, webhook or pod, and the Service that takes its requests.
    #[strum(to_string = "sends requests to")]
    Calls,
    /// A Service or catalog, and the pods that answer for it.
    #[strum(to_string = "is served by")]
    ServedBy,
    /// An autoscaler, and the workload that it scales.
    #[strum(to_string = "watches")]
    Watches,
    /// A Machine for its node, a plan for its CSV, a Certificate for its Secret.
    #[strum(to_string = "is made by")]
    MadeBy,
    /// A custom resource, and the operator that acts on it.
    #[strum(to_string = "is reconciled by")]
    ReconciledBy,
    #[strum(to_string = "installs from")]
    InstallsFrom,
    /// A part of the platform, and another operator's service, such as routes or DNS.
    #[strum(to_string = "uses the service of")]
    UsesService,
}

#[derive(Clone)]
pub(crate) struct Edge<'a> {
    pub kind: EdgeKind,
    pub from: &'a Object,
    pub to: ObjectRef,
    /// The field that makes the edge. It is missing where a table or the other object does.
    pub field: Node<'a>,
    pub resolution: Resolution<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Resolution<'a> {
    Resolved(&'a Object),
    /// The object is known not to exist.
    Dangling,
    NotCollected,
}

impl<'a> Resolution<'a> {
    pub(crate) fn object(self) -> Option<&'a Object> {
        if let Self::Resolved(object) = self { Some(object) } else { None }
    }
}

impl Model<'_> {
    pub(crate) fn resolution(&self, name: &ObjectRef) -> Resolution<'_> {
        match self.find(name) {
            Some(object) => Resolution::Resolved(object),
            None if self.is_collected(name.qualified_kind(), name.namespace()) => {
                Resolution::Dangling
            }
            None => Resolution::NotCollected,
        }
    }

    pub(crate) fn needs<'a>(&'a self, object: &'a Object) -> Vec<Edge<'a>> {
        let mut needs = Needs { model: self, from: object, edges: Vec::new() };
        match (object.group(), object.kind()) {
            ("", "Pod") => needs.of_pod(),
            ("", "Node") => needs.of_node(),
            ("", "Secret") => needs.makers(EdgeKind::MadeBy, &object.reference(), Node::MISSING),
            ("", "Service") => needs.of_selector(EdgeKind::ServedBy),
            ("", "PersistentVolumeClaim") => {
                needs.named(EdgeKind::Stores, Kind::VOLUME, "", object.get("spec.volumeName"));
                let class = object.get("spec.storageClassName");
                needs.named(EdgeKind::MadeBy, Kind::STORAGE_CLASS, "", class);
            }
            ("policy", "PodDisruptionBudget") => needs.of_selector(EdgeKind::RollsUp),
            ("autoscaling", "HorizontalPodAutoscaler") => {
                let field = object.get("spec.scaleTargetRef");
                needs.found(EdgeKind::Watches, field, self.resolve(field, object.namespace()));
            }
            ("storage.k8s.io", "VolumeAttachment") => {
                needs.named(EdgeKind::RunsOn, Kind::NODE, "", object.get("spec.nodeName"));
            }
            ("route.openshift.io", "Route")
            | ("networking.k8s.io", "Ingress")
            | ("gateway.networking.k8s.io", _) => needs.of_entry(),
            ("apiregistration.k8s.io", "APIService") => needs.service(object.get("spec.service")),
            ("apiextensions.k8s.io", "CustomResourceDefinition") => {
                needs.service(object.get("spec.conversion.webhook.clientConfig.service"));
            }
            ("admissionregistration.k8s.io", _) => {
                for hook in object.get("webhooks").items() {
                    needs.service(hook.at("clientConfig.service"));
                }
            }
            ("operators.coreos.com", _) => needs.of_olm(),
            ("machineconfiguration.openshift.io", "MachineConfigPool") => {
                needs.found(
                    EdgeKind::RollsUp,
                    object.get("spec.nodeSelector"),
                    self.nodes_of(object),
                );
            }
            ("config.openshift.io", "ClusterVersion") => {
                needs.found(EdgeKind::RollsUp, Node::MISSING, self.of_kind(Kind::CLUSTER_OPERATOR));
            }
            _ => {
                needs.found(EdgeKind::RollsUp, Node::MISSING, self.owned_by(object));
                needs.found(EdgeKind::ReconciledBy, object.get("kind"), self.csv_owning(object));
                needs.of_operator();
                if let Some((source, field)) = self.source_of_maker(object) {
                    needs.to(EdgeKind::ConfiguredBy, source, field);
                }
            }
        }
        needs.edges
    }
}

/// The edges of one object, as they are collected.
pub(super) struct Needs<'a> {
    pub model: &'a Model<'a>,
    pub from: &'a Object,
    edges: Vec<Edge<'a>>,
}

impl<'a> Needs<'a> {
    /// An edge to the object that a field names, if the field is set.
    pub(super) fn named(&mut self, kind: EdgeKind, target: Kind, namespace: &str, field: Node<'a>) {
        if !field.text().is_empty() {
            self.to(kind, ObjectRef::new(target, namespace, &field.text()), field);
        }
    }

    /// As [`Self::named`], in the object's own namespace.
    pub(super) fn beside(&mut self, kind: EdgeKind, target: Kind, field: Node<'a>) {
        self.named(kind, target, self.from.namespace(), field);
    }

    pub(super) fn to(&mut self, kind: EdgeKind, to: ObjectRef, field: Node<'a>) {
        let resolution = self.model.resolution(&to);
        self.edges.push(Edge { kind, from: self.from, to, field, resolution });
    }

    /// Edges to objects that were found by searching.
    pub(super) fn found(
        &mut self,
        kind: EdgeKind,
        field: Node<'a>,
        objects: impl IntoIterator<Item = &'a Object>,
    ) {
        let from = self.from;
        self.edges.extend(objects.into_iter().map(|object| {
            let resolution = Resolution::Resolved(object);
            Edge { kind, from, to: object.reference(), field, resolution }
        }));
    }

    fn service(&mut self, reference: Node<'a>) {
        let namespace = reference.get("namespace").text();
        self.named(EdgeKind::Calls, Kind::SERVICE, &namespace, reference.get("name"));
    }

    fn of_pod(&mut self) {
        let pod = self.from;
        self.named(EdgeKind::RunsOn, Kind::NODE, "", pod.get("spec.nodeName"));
        self.of_caller();
        if pod.awaits_node() {
            let model = self.model;
            self.found(EdgeKind::CouldRunOn, Node::MISSING, model.nodes_suiting(pod));
            self.found(
                EdgeKind::UsesService,
                pod.get("spec.schedulerName"),
                model.schedulers_for(pod),
            );
        }
        for claim in claim_names(pod) {
            self.beside(EdgeKind::Stores, Kind::CLAIM, claim);
        }
        self.found(EdgeKind::UsesService, Node::MISSING, self.model.agents_needed(pod));
        for reference in references(pod) {
            self.beside(EdgeKind::ConfiguredBy, reference.kind, reference.name);
            // What is missing has no edges of its own, so the pod leads straight to the maker.
            let name = ObjectRef::new(reference.kind, pod.namespace(), &reference.name.text());
            if !pod.is_ready() && self.model.find(&name).is_none() {
                self.makers(EdgeKind::ConfiguredBy, &name, reference.name);
            }
        }
    }

    fn makers(&mut self, kind: EdgeKind, product: &ObjectRef, field: Node<'a>) {
        let makers = self.model.makers_of(product).into_iter().map(|promise| promise.object);
        // A Service only asks for its certificate, and is itself served by the pods that wait for it.
        self.found(kind, field, makers.filter(|maker| !maker.is(Kind::SERVICE)));
    }

    /// A node needs its Machine and, while it says that it has no network, the pods that should give it one.
    fn of_node(&mut self) {
        let (model, node) = (self.model, self.from);
        let machine = node.annotation("machine.openshift.io/machine");
        if let Some((namespace, name)) = machine.text().split_once('/') {
            self.to(EdgeKind::MadeBy, ObjectRef::new(Kind::MACHINE, namespace, name), machine);
        }
        let complaint = node.condition("Ready").get("message");
        if complaint.text().contains("NetworkPluginNotReady") {
            let provides = |pod: &&Object| {
                let operator = Operator::answering_for(&pod.reference());
                pod.get("spec.hostNetwork").is("true")
                    && operator.is_some_and(|operator| operator.name == "network")
            };
            self.found(
                EdgeKind::RollsUp,
                complaint,
                model.pods_of(node).into_iter().filter(provides),
            );
        }
    }

    /// The workloads count too, for when no pod could even be created.
    fn of_selector(&mut self, kind: EdgeKind) {
        let (model, namespace) = (self.model, self.from.namespace());
        let selector = self.from.get("spec.selector");
        self.found(kind, selector, model.pods_selected(namespace, selector));
        self.found(kind, selector, model.workloads_selected(namespace, selector));
    }

    fn of_olm(&mut self) {
        let (model, object) = (self.model, self.from);
        let groups = model.in_namespace(Kind::OPERATOR_GROUP, object.namespace());
        match object.kind() {
            "Subscription" => {
                self.beside(EdgeKind::RollsUp, Kind::INSTALL_PLAN, plan_name(object));
                self.beside(EdgeKind::RollsUp, Kind::CSV, object.get("status.currentCSV"));
                let home = object.get("spec.sourceNamespace").text();
                let catalog = object.get("spec.source");
                self.named(EdgeKind::InstallsFrom, Kind::CATALOG_SOURCE, &home, catalog);
            }
            "InstallPlan" => self.found(EdgeKind::ConfiguredBy, Node::MISSING, groups),
            "ClusterServiceVersion" => {
                self.found(EdgeKind::MadeBy, Node::MISSING, model.plans_installing(object));
                self.found(
                    EdgeKind::RollsUp,
                    Node::MISSING,
                    model.successor_of(object.namespace(), object.name()),
                );
                self.found(EdgeKind::ConfiguredBy, Node::MISSING, groups);
                for spec in object.get("spec.install.spec.deployments").items() {
                    self.beside(EdgeKind::RollsUp, Kind::DEPLOYMENT, spec.get("name"));
                }
            }
            "CatalogSource" => self.found(EdgeKind::ServedBy, Node::MISSING, model.pods_of(object)),
            _ => {}
        }
    }

    /// A ClusterOperator, and the resource through which it is configured, stand for all that it runs.
    fn of_operator(&mut self) {
        let Some(operator) = Operator::speaking_through(self.from) else { return };
        self.found(EdgeKind::RollsUp, Node::MISSING, self.model.operands_of(operator, self.from));
        for namespace in operator.namespaces() {
            for kind in [Kind::CONFIG_MAP, Kind::SECRET] {
                self.found(
                    EdgeKind::ConfiguredBy,
                    Node::MISSING,
                    self.model.in_namespace(kind, &namespace),
                );
            }
        }
        for needed in operator.needs() {
            let name = ObjectRef::new(Kind::CLUSTER_OPERATOR, "", needed.name);
            self.to(EdgeKind::UsesService, name, Node::MISSING);
        }
    }
}
