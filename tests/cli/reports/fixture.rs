//! A tiny must-gather whose every message is the test's to choose.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

pub struct Fixture<'a> {
    pub cluster_id: &'a str,
    pub day: &'a str,
    /// What a degraded operator and a crashing pod say; nothing is broken without it.
    pub fault: Option<&'a str>,
}

impl<'a> Fixture<'a> {
    pub const CLUSTER_ID: &'static str = "7d1e4c90-5b2a-4f3e-8a6d-0c9b8e7f6a51";
    pub const NODE: &'static str = "rack4-blade2.prod.acme-bank.com";
    pub const HEALTHY: Self =
        Fixture { cluster_id: Self::CLUSTER_ID, day: "2024-05-02", fault: None };

    pub fn saying(fault: &'a str) -> Self {
        Fixture { fault: Some(fault), ..Self::HEALTHY }
    }

    /// Writes it as the folder `root`, and returns that.
    pub fn write(&self, root: &Path) -> PathBuf {
        let put = |path: &str, text: String| {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::write(root.join(path), text).unwrap();
        };
        let (day, fault) = (self.day, self.fault.unwrap_or_default());
        let since = format!("{day}T08:00:00Z");
        let condition = |name: &str, holds: bool, message: &str| json!({"type": name, "status": if holds { "True" } else { "False" }, "message": message, "lastTransitionTime": since});
        let object = |path: &str,
                      api: &str,
                      kind: &str,
                      namespace: Option<&str>,
                      name: &str,
                      spec: Value,
                      status: Value| {
            let metadata = json!({"name": name, "namespace": namespace, "uid": name, "creationTimestamp": "2024-01-01T00:00:00Z"});
            let object = json!({"apiVersion": api, "kind": kind, "metadata": metadata, "spec": spec, "status": status});
            put(&format!("{path}/{name}.yaml"), serde_json::to_string_pretty(&object).unwrap());
        };
        let config = |kind: &str, name: &str, spec: Value, status: Value| {
            let path =
                format!("cluster-scoped-resources/config.openshift.io/{}s", kind.to_lowercase());
            object(&path, "config.openshift.io/v1", kind, None, name, spec, status);
        };

        put(
            "timestamp",
            format!("{day} 11:58:00.0 +0000 UTC m=+0.1\n{day} 12:00:00.0 +0000 UTC m=+120.1\n"),
        );
        let history = json!([{"version": "4.15.9", "state": "Completed", "startedTime": "2024-01-01T00:00:00Z", "completionTime": "2024-01-01T00:40:00Z"}]);
        config(
            "ClusterVersion",
            "version",
            json!({"clusterID": self.cluster_id}),
            json!({"history": history}),
        );
        config(
            "Infrastructure",
            "cluster",
            json!({}),
            json!({"apiServerURL": "https://api.prod.acme-bank.com:6443"}),
        );
        let status = |degraded: Option<&str>| {
            let degraded = condition("Degraded", degraded.is_some(), degraded.unwrap_or_default());
            json!({"conditions": [condition("Available", true, ""), degraded]})
        };
        config("ClusterOperator", "dns", json!({}), status(self.fault));
        let others = ["console", "storage"]
            .map(|name| json!({"metadata": {"name": name}, "status": status(None)}));
        put(
            "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml",
            json!({"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperatorList", "items": others}).to_string(),
        );
        let ready = json!({"conditions": [condition("Ready", true, "")]});
        object(
            "cluster-scoped-resources/core/nodes",
            "v1",
            "Node",
            None,
            Self::NODE,
            json!({}),
            ready,
        );
        if self.fault.is_none() {
            let status = json!({"phase": "Running", "conditions": [condition("Ready", true, "")]});
            let pod = json!({"metadata": {"name": "resolver", "namespace": "openshift-dns"}, "spec": {"nodeName": Self::NODE}, "status": status});
            put(
                "namespaces/openshift-dns/core/pods.yaml",
                json!({"apiVersion": "v1", "kind": "PodList", "items": [pod]}).to_string(),
            );
            return root.to_owned();
        }

        let pod = "namespaces/openshift-dns/pods/resolver";
        let container = json!({
            "name": "dns", "ready": false, "restartCount": 40, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "finishedAt": format!("{day}T11:57:00Z")}},
        });
        let status = json!({"phase": "Running", "conditions": [condition("Ready", false, "")], "containerStatuses": [container]});
        object(
            pod,
            "v1",
            "Pod",
            Some("openshift-dns"),
            "resolver",
            json!({"nodeName": Self::NODE, "containers": [{"name": "dns"}]}),
            status,
        );
        let line = fault.replace('\n', " ");
        let log = format!(
            "{day}T11:56:58.0Z starting with {line}\n{day}T11:56:59.0Z level=fatal {line}\n"
        );
        put(&format!("{pod}/dns/dns/logs/previous.log"), log);
        root.to_owned()
    }
}
