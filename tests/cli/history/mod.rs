//! What happened and what changed: episodes, `changes`, `timeline`, and windows of time.

mod changes;
mod episodes;
mod real;
mod windows;

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::support::mgtriage;

/// A must-gather that ends at 15:00 on [`DAY`].
struct Gather {
    folder: tempfile::TempDir,
    objects: usize,
}

const DAY: &str = "2025-03-04";

/// From `14:02` or `14:02:30`.
fn at(clock: &str) -> String {
    format!("{DAY}T{clock}{}Z", if clock.len() == 5 { ":00" } else { "" })
}

fn written(manager: &str, clock: &str, fields: Value) -> Value {
    json!([{"manager": manager, "operation": "Update", "time": at(clock), "fieldsV1": fields}])
}

impl Gather {
    fn new() -> Self {
        let gather = Self { folder: tempfile::tempdir().unwrap(), objects: 0 };
        gather
            .append("timestamp", &format!("{DAY} 14:59:00 +0000 UTC\n{DAY} 15:00:00 +0000 UTC\n"));
        gather
    }

    fn append(&self, path: &str, text: &str) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut file = fs::OpenOptions::new().create(true).append(true).open(path).unwrap();
        file.write_all(text.as_bytes()).unwrap();
    }

    /// `name` is `apps/v1 Deployment shop/web`. `body` is merged over that.
    fn object(&mut self, name: &str, body: Value) -> &mut Self {
        let [api_version, kind, name] = name.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        let (namespace, name) =
            name.split_once('/').map_or((None, name), |(home, name)| (Some(home), name));
        let metadata = json!({"name": name, "namespace": namespace, "creationTimestamp": "2025-01-01T00:00:00Z"});
        let mut object = json!({"apiVersion": api_version, "kind": kind, "metadata": metadata});
        json_patch::merge(&mut object, &body);
        self.objects += 1;
        let place = namespace
            .map_or("cluster-scoped-resources".to_owned(), |name| format!("namespaces/{name}"));
        let group = api_version.split_once('/').map_or("core", |(group, _)| group);
        let path = format!("{place}/{group}/{}s/{}.yaml", kind.to_lowercase(), self.objects);
        self.append(&path, &yaml_serde::to_string(&object).unwrap());
        self
    }

    /// `when` is `14:02` or `14:02-14:10 x12`, and `what` is `Warning BackOff Pod shop/web-1`.
    fn event(&mut self, when: &str, what: &str, message: &str) -> &mut Self {
        let (span, count) = when.split_once(" x").unwrap_or((when, "1"));
        let (first, last) = span.split_once('-').unwrap_or((span, span));
        let [sort, reason, kind, name] = what.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{what}")
        };
        let (namespace, name) = name.split_once('/').unwrap_or(("default", name));
        let body = json!({
            "type": sort, "reason": reason, "message": message, "count": count.parse::<u32>().unwrap(),
            "firstTimestamp": at(first), "lastTimestamp": at(last), "source": {"host": "worker-0"},
            "involvedObject": {"kind": kind, "namespace": namespace, "name": name},
        });
        self.object(&format!("v1 Event {namespace}/e{}", self.objects), body)
    }

    /// The same line every 20 seconds, between these minutes after 14:00.
    fn log(&mut self, container: &str, minutes: std::ops::Range<u32>, line: &str) -> &mut Self {
        let [namespace, pod, container, run] = container.split('/').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let path =
            format!("namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/{run}.log");
        for minute in minutes {
            for second in [0, 20, 40] {
                self.append(
                    &path,
                    &format!("{DAY}T14:{minute:02}:{second:02}.000000000Z {line}\n"),
                );
            }
        }
        self
    }

    /// A healthy Deployment with its ReplicaSet `NAME-a1`, pod `NAME-a1-x` and Service.
    fn application(&mut self, name: &str) -> &mut Self {
        let short = name.split_once('/').unwrap().1;
        let (labels, spec) = (json!({"app": short}), pod_spec("1"));
        let template = json!({"metadata": {"labels": labels}, "spec": spec});
        let owner =
            |kind, name: &str| json!([{"apiVersion": "apps/v1", "kind": kind, "name": name}]);
        let ready = json!({"replicas": 1, "readyReplicas": 1, "availableReplicas": 1, "updatedReplicas": 1});
        let wanted =
            json!({"replicas": 1, "selector": {"matchLabels": labels}, "template": template});
        self.object(
            &format!("apps/v1 Deployment {name}"),
            json!({"spec": wanted, "status": ready}),
        );
        let metadata = json!({"ownerReferences": owner("Deployment", short), "annotations": {
            "deployment.kubernetes.io/revision": "3", "deployment.kubernetes.io/revision-history": "1",
        }});
        self.object(
            &format!("apps/v1 ReplicaSet {name}-a1"),
            json!({"metadata": metadata, "spec": wanted, "status": ready}),
        );
        let metadata = json!({"labels": labels, "ownerReferences": owner("ReplicaSet", &format!("{short}-a1"))});
        let status =
            json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
        self.object(
            &format!("v1 Pod {name}-a1-x"),
            json!({"metadata": metadata, "spec": spec, "status": status}),
        );
        self.object(
            &format!("v1 Service {name}"),
            json!({"spec": {"selector": labels, "ports": [{"port": 8080}]}}),
        )
    }

    /// Standard output, then standard error.
    fn run(&self, arguments: &[&str]) -> (String, String) {
        let output =
            mgtriage().args(arguments).env("MGTRIAGE_BUNDLE", self.folder.path()).output().unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).into()
    }

    fn report(&self, flags: &[&str]) -> String {
        self.run(&[&["analyze", self.folder.path().to_str().unwrap()], flags].concat()).0
    }

    fn json(&self, flags: &[&str]) -> Value {
        serde_json::from_str(&self.report(&[&["--format", "json"], flags].concat())).unwrap()
    }
}

fn pod_spec(version: &str) -> Value {
    let volumes =
        json!([{"name": "settings", "configMap": {"name": "settings", "optional": false}}]);
    let container = json!({"name": "app", "image": format!("app:{version}"), "ports": [{"containerPort": 8080}]});
    json!({"nodeName": "worker-0", "containers": [container], "volumes": volumes})
}
