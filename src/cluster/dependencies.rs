//! What an object's health depends on. Faults travel against these edges, from a dependency to its dependant.

use super::relations::claim_names;
use super::{Cluster, Kind, Object, ObjectRef, selects};
use crate::document::Node;

impl Cluster {
    /// By name, since what is missing or was not collected may be the very thing at fault.
    pub(crate) fn dependencies_of(&self, object: &Object) -> Vec<ObjectRef> {
        let namespace = object.namespace();
        let named = |kind, namespace: &str, name: Node| {
            name.exists().then(|| ObjectRef::new(kind, namespace, &name.text()))
        };
        let service = |at: Node| named(Kind::SERVICE, &at.get("namespace").text(), at.get("name"));
        let core = |name| Kind::new("", name);

        let mut references: Vec<ObjectRef> = match object.kind() {
            "Pod" => {
                let mounts = object.get("spec.volumes").items().flat_map(|volume| {
                    [("Secret", "secret.secretName"), ("ConfigMap", "configMap.name")]
                        .map(|(kind, field)| named(core(kind), namespace, volume.at(field)))
                });
                let claims = claim_names(object).map(|claim| named(Kind::CLAIM, namespace, claim));
                claims
                    .chain(mounts)
                    .chain([named(Kind::NODE, "", object.get("spec.nodeName"))])
                    .flatten()
                    .collect()
            }
            "PersistentVolumeClaim" => {
                let class = Kind::new("storage.k8s.io", "StorageClass");
                let volume = named(core("PersistentVolume"), "", object.get("spec.volumeName"));
                volume
                    .into_iter()
                    .chain(named(class, "", object.get("spec.storageClassName")))
                    .collect()
            }
            "VolumeAttachment" => {
                named(Kind::NODE, "", object.get("spec.nodeName")).into_iter().collect()
            }
            "Route" => {
                named(Kind::SERVICE, namespace, object.get("spec.to.name")).into_iter().collect()
            }
            "APIService" => service(object.get("spec.service")).into_iter().collect(),
            "CustomResourceDefinition" => {
                service(object.get("spec.conversion.webhook.clientConfig.service"))
                    .into_iter()
                    .collect()
            }
            "ValidatingWebhookConfiguration" | "MutatingWebhookConfiguration" => object
                .get("webhooks")
                .items()
                .filter_map(|hook| service(hook.at("clientConfig.service")))
                .collect(),
            "Subscription" => [
                named(Kind::INSTALL_PLAN, namespace, object.get("status.installPlanRef.name")),
                named(Kind::INSTALL_PLAN, namespace, object.get("status.installplan.name")),
                named(Kind::CSV, namespace, object.get("status.currentCSV")),
                named(
                    Kind::CATALOG_SOURCE,
                    &object.get("spec.sourceNamespace").text(),
                    object.get("spec.source"),
                ),
            ]
            .into_iter()
            .flatten()
            .collect(),
            _ => Vec::new(),
        };
        references.extend(
            self.related(object)
                .into_iter()
                .filter(|other| self.may_be_at_fault(other))
                .map(Object::reference),
        );
        references
    }

    /// The dependencies that are found by searching, not by a name in the object.
    fn related<'a>(&'a self, object: &'a Object) -> Vec<&'a Object> {
        let neighbours = |kind| self.in_namespace(kind, object.namespace()).iter();
        match object.kind() {
            "Node" => self.foundations_of(object),
            "MachineConfigPool" => self.nodes_of(object),
            "CatalogSource" | "PodDisruptionBudget" => self.pods_of(object),
            "Service" => {
                // Its workload counts too, for when no pod could even be created.
                let kinds =
                    ["Deployment", "DaemonSet", "StatefulSet"].map(|name| Kind::new("apps", name));
                let serves = |workload: &&Object| {
                    selects(
                        object.get("spec.selector"),
                        workload.get("spec.template.metadata.labels"),
                    )
                };
                self.pods_of(object)
                    .into_iter()
                    .chain(kinds.into_iter().flat_map(neighbours).filter(serves))
                    .collect()
            }
            "HorizontalPodAutoscaler" => self
                .resolve(object.get("spec.scaleTargetRef"), object.namespace())
                .into_iter()
                .collect(),
            "InstallPlan" => neighbours(Kind::OPERATOR_GROUP).collect(),
            "ClusterServiceVersion" => {
                let installs = |plan: &&Object| {
                    plan.get("spec.clusterServiceVersionNames")
                        .items()
                        .any(|csv| csv.is(object.name()))
                };
                let successors =
                    neighbours(Kind::CSV).filter(|csv| csv.get("spec.replaces").is(object.name()));
                let plans = neighbours(Kind::INSTALL_PLAN).filter(installs);
                plans
                    .chain(successors)
                    .chain(neighbours(Kind::OPERATOR_GROUP))
                    .chain(self.deployments_of(object))
                    .collect()
            }
            _ => self.owned_by(object).chain(self.csv_owning(object)).collect(),
        }
    }

    /// A node's Machine and, while it says that it has no network, the pods that should give it one.
    fn foundations_of<'a>(&'a self, node: &'a Object) -> Vec<&'a Object> {
        let machine = node.annotation("machine.openshift.io/machine").text();
        let machine = machine
            .split_once('/')
            .and_then(|(namespace, name)| self.get(Kind::MACHINE, namespace, name));
        let mut foundations: Vec<_> = machine.into_iter().collect();
        if node.condition("Ready").get("message").text().contains("NetworkPluginNotReady") {
            let network = ["openshift-ovn-kubernetes", "openshift-sdn", "openshift-multus"];
            let provides = |pod: &&Object| {
                network.contains(&pod.namespace()) && pod.get("spec.hostNetwork").is("true")
            };
            foundations.extend(self.pods_of(node).into_iter().filter(provides));
        }
        foundations
    }

    /// A well pod passes no fault on, whatever is wrong with its node or volumes.
    fn may_be_at_fault(&self, object: &Object) -> bool {
        !object.is(Kind::POD)
            || !object.is_ready()
            || self.node_of(object).is_some_and(|node| !node.is_ready())
    }
}
