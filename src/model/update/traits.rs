//! The traits of a cluster on which update risks depend. Each is `None` where the bundle does not tell.

use super::Condition;
use crate::cluster::{Kind, Object, table};
use crate::model::Model;

pub(super) const TRAITS: &str = include_str!("../../../knowledge/data/risk-traits.tsv");

const CONFIG: &str = "config.openshift.io";
const OPERATOR: &str = "operator.openshift.io";

impl Model<'_> {
    pub(super) fn has_trait(&self, name: &str) -> Condition<'_> {
        let row = table::rows(TRAITS).find(|[known, _, _]| *known == name);
        let [_, meaning, kinds] = row.unwrap_or([name, name, ""]);
        let holds = if kinds.is_empty() { self.work_out(name) } else { self.has_any_of(kinds) };
        Condition { meaning: meaning.to_owned(), holds, field: None }
    }

    fn has_any_of(&self, kinds: &str) -> Option<bool> {
        let mut kinds = kinds.split(' ').filter_map(Kind::parse);
        if kinds.clone().any(|kind| !self.of_kind(kind).is_empty()) {
            return Some(true);
        }
        // Without the CRDs, a kind that was not collected looks like one that the cluster does not have.
        let is_known =
            self.is_collected(Kind::CRD, "") && kinds.all(|kind| self.is_collected(kind, ""));
        is_known.then_some(false)
    }

    fn work_out(&self, name: &str) -> Option<bool> {
        let settings = |group, kind| self.get(Kind::new(group, kind), "", "cluster");
        let is_set = |object: &Object, field| !object.get(field).text().is_empty();
        let nodes = Some(self.of_kind(Kind::NODE)).filter(|nodes| !nodes.is_empty());
        let any_node = |test: fn(&Object) -> bool| Some(nodes?.iter().any(test));
        Some(match name {
            "aro" => {
                self.of_kind(Kind::CLUSTER_OPERATOR).first()?;
                self.get(Kind::CLUSTER_OPERATOR, "", "aro").is_some()
            }
            "hosted" => settings(CONFIG, "Infrastructure")?
                .get("status.controlPlaneTopology")
                .is("External"),
            "standalone" => !self.work_out("hosted")?,
            "proxy" => {
                let proxy = settings(CONFIG, "Proxy")?;
                is_set(proxy, "spec.httpProxy") || is_set(proxy, "spec.httpsProxy")
            }
            "default-features" => !is_set(settings(CONFIG, "FeatureGate")?, "spec.featureSet"),
            "console" => {
                // A release that does not know the capability always has the console.
                let capabilities = self.cluster_version()?.get("status.capabilities");
                let lists = |list| capabilities.get(list).items().any(|name| name.is("Console"));
                lists("enabledCapabilities") || !lists("knownCapabilities")
            }
            "no-console" => !self.work_out("console")?,
            "ovn" => {
                let places = [(OPERATOR, "spec.defaultNetwork.type"), (CONFIG, "spec.networkType")];
                let mut plugins = places
                    .iter()
                    .filter_map(|(group, field)| Some(settings(group, "Network")?.get(field)));
                plugins.find(|plugin| plugin.exists())?.is("OVNKubernetes")
            }
            "no-ovn" => !self.work_out("ovn")?,
            "ipsec" => {
                let ipsec = settings(OPERATOR, "Network")?
                    .get("spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig");
                ipsec.exists() && (!ipsec.get("mode").exists() || ipsec.get("mode").is("Full"))
            }
            "no-registry" => self
                .known(Kind::DEPLOYMENT, "openshift-image-registry", "image-registry")?
                .is_none_or(|registry| registry.get("spec.replicas").as_i64() == Some(0)),
            "no-cloud-conf" => self
                .known(Kind::CONFIG_MAP, "openshift-cloud-controller-manager", "cloud-conf")?
                .is_none(),
            "mint-mode" => {
                // With no mode set, the operator chooses one by what the credentials allow.
                let mode =
                    settings(OPERATOR, "CloudCredential")?.get("spec.credentialsMode").text();
                (!mode.is_empty()).then(|| mode.eq_ignore_ascii_case("mint"))?
            }
            "over-120-nodes" => nodes?.len() > 120,
            "compute-nodes" => any_node(|node| !node.has_role("master"))?,
            "rhel-nodes" => any_node(|node| {
                node.label("node.openshift.io/os_id").is("rhel")
                    && !node.get("status.nodeInfo.osImage").text().contains("CoreOS")
            })?,
            "s390x" => any_node(|node| node.label("kubernetes.io/arch").is("s390x"))?,
            "no-control-plane-label" => {
                any_node(|node| node.has_role("master"))?
                    && !any_node(|node| node.has_role("control-plane"))?
            }
            _ => return None,
        })
    }

    /// The object, or `Some(None)` if it is known not to exist.
    fn known(&self, kind: Kind, namespace: &str, name: &str) -> Option<Option<&Object>> {
        let object = self.get(kind, namespace, name);
        (object.is_some() || self.is_collected(kind, namespace)).then_some(object)
    }
}
