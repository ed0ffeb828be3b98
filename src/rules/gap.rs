//! What a rule needed but the bundle does not hold, with the command that gathers it.

use crate::cluster::{Cluster, Kind, Record};
use crate::text::{operand, shell_word};

const MUST_GATHER: &str = "oc adm must-gather";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    pub needs: String,
    pub collect_with: String,
}

impl Gap {
    /// `namespace` is empty for the whole cluster.
    pub(crate) fn objects(cluster: &Cluster, kind: Kind, namespace: &str) -> Self {
        if kind.group == Record::GROUP {
            return Self::records(kind);
        }
        // Inspecting a namespace takes its built-in kinds, and leaves custom resources.
        if kind.is_built_in() && !namespace.is_empty() {
            return Self::namespace(namespace);
        }
        if kind == Kind::new("policy", "PodDisruptionBudget") {
            return Self::budgets();
        }
        // Nobody should be asked for every Secret of a cluster. A must-gather takes the platform's, without their private values.
        if kind.group.is_empty() && kind.name == "Secret" {
            let needs = "the platform's Secrets".to_owned();
            return Self { needs, collect_with: MUST_GATHER.to_owned() };
        }
        let resource = match cluster.definition_of(kind) {
            Some(crd) => crd.name().to_owned(),
            None => kind.to_string().to_lowercase(),
        };
        let (needs, scope) = if namespace.is_empty() {
            (format!("{} objects", kind.name), "-A".to_owned())
        } else {
            let scope = format!("-n {}", shell_word(operand(namespace)));
            (format!("{} objects in {namespace}", kind.name), scope)
        };
        Self {
            needs,
            collect_with: format!("oc adm inspect {} {scope}", shell_word(operand(&resource))),
        }
    }

    pub(crate) fn namespace(namespace: &str) -> Self {
        Self {
            needs: format!("namespace {namespace}"),
            collect_with: format!("oc adm inspect {}", shell_word(&format!("ns/{namespace}"))),
        }
    }

    pub(crate) fn journal(node: Option<&str>, unit: &str) -> Self {
        let nodes = node.map_or("--role=master".into(), |node| shell_word(operand(node)));
        let filter = if matches!(unit, "*" | "dmesg" | "journal") {
            String::new()
        } else {
            format!(" -u {}", shell_word(operand(unit)))
        };
        Self {
            needs: match (unit, node.unwrap_or("the control-plane nodes")) {
                ("*" | "journal", nodes) => format!("the journal of {nodes}"),
                (unit, nodes) => format!("the {unit} journal of {nodes}"),
            },
            collect_with: format!("oc adm node-logs {nodes}{filter}"),
        }
    }

    pub(crate) fn pod_logs(cluster: &Cluster) -> Self {
        let needs = if cluster.log_bytes == 0 { "pod logs" } else { "some pods' logs" };
        Self { needs: needs.to_owned(), collect_with: MUST_GATHER.to_owned() }
    }

    fn budgets() -> Self {
        Self {
            needs: "the applications' disruption budgets".to_owned(),
            collect_with: "oc get poddisruptionbudgets -A -o yaml > budgets.yaml".to_owned(),
        }
    }

    pub(crate) fn release_manifests() -> Self {
        Self {
            needs: "the release's manifests".to_owned(),
            collect_with: "oc adm release extract --to=release-manifests".to_owned(),
        }
    }

    fn records(kind: Kind) -> Self {
        let (needs, collect_with) = match kind.name {
            "CatalogEntry" => ("operator catalogs' contents", "opm render <catalog image> -o yaml"),
            "CephStatus" => {
                ("Ceph's status", "oc adm must-gather --image=<the ODF must-gather image>")
            }
            name if name.starts_with("Etcd") => ("etcd's status", MUST_GATHER),
            "AlertRule" => ("Prometheus's alerting rules", MUST_GATHER),
            "ScrapeTarget" => ("Prometheus's scrape targets", MUST_GATHER),
            _ => ("alerts", MUST_GATHER),
        };
        Self { needs: needs.to_owned(), collect_with: collect_with.to_owned() }
    }
}
