//! Faults planted in a real, healthy and noisy cluster. `tests/data/planted/` holds each with its effects.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};
use wildmatch::WildMatch;

use super::{problems, report, tree, unpack};
use crate::support::{mgtriage, shared};

const KINDS: &str = "pods,nodes,deployments,daemonsets,statefulsets,clusteroperators,clusterversion,\
                     machineconfigpools,ingresscontrollers,apiservices";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    /// A glob for a subject of the first finding, as `Kind namespace/name`.
    blames: String,
    quotes: String,
    /// Globs for subjects that must be somewhere below it.
    explains: Vec<String>,
    changes: Vec<Change>,
    #[serde(default)]
    add: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    of: String,
    /// Narrows pods to those on a node.
    on: Option<String>,
    /// Merged into each object. List items with the same `type` or `name` are merged too.
    set: Value,
    /// A container's name, and the end of its last run.
    previous_log: Option<(String, String)>,
    /// The reason and message of a warning event that repeats until now.
    event: Option<(String, String)>,
}

struct Healthy {
    folder: tempfile::TempDir,
    objects: Vec<Value>,
    now: Timestamp,
}

fn title(kind: &Value, holder: &Value) -> String {
    let namespace = holder["namespace"].as_str().map(|namespace| format!("{namespace}/"));
    let (kind, name) = (kind.as_str().unwrap(), holder["name"].as_str().unwrap());
    format!("{kind} {}{name}", namespace.unwrap_or_default())
}

fn names(finding: &Value, glob: &str) -> bool {
    let mut subjects = finding["subjects"].as_array().unwrap().iter();
    subjects.any(|subject| WildMatch::new(glob).matches(&title(&subject["kind"], subject)))
}

fn merge(target: &mut Value, patch: &Value) {
    let key = |item: &Value| item.get("type").or(item.get("name")).cloned();
    match (target, patch) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (name, change) in changes {
                merge(fields.entry(name).or_insert(Value::Null), change);
            }
            fields.retain(|_, value| !value.is_null());
        }
        (Value::Array(items), Value::Array(changes)) => {
            for change in changes {
                match items.iter_mut().find(|item| key(item) == key(change)) {
                    Some(item) => merge(item, change),
                    None => items.push(change.clone()),
                }
            }
        }
        (target, patch) => *target = patch.clone(),
    }
}

impl Healthy {
    fn open(archive: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let bundle = folder.path().join("bundle");
        unpack(archive, &bundle);
        let run = mgtriage().args(["get", KINDS, "-A", "-ojson", "--bundle"]).arg(&bundle).assert();
        let mut list: Value = serde_json::from_slice(&run.success().get_output().stdout).unwrap();
        let before = report(&[&bundle], &[]);
        assert_eq!(problems(&before), [] as [&Value; 0]);
        Self {
            folder,
            objects: serde_json::from_value(list["items"].take()).unwrap(),
            now: before["cluster"]["gathered_at"].as_str().unwrap().parse().unwrap(),
        }
    }

    /// Replaces each `now-40m` with that time.
    fn dated(&self, text: &str) -> String {
        let time = |found: &regex::Captures| {
            (self.now - SignedDuration::from_mins(found[1].parse().unwrap())).to_string()
        };
        regex::Regex::new(r"now-(\d+)m").unwrap().replace_all(text, time).into_owned()
    }

    /// The changed objects go in a second input, where their higher resourceVersion makes them win.
    fn report_with(&self, faults: &[&Fault]) -> Value {
        let overlay = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            let path = overlay.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, self.dated(text)).unwrap();
        };
        let mut objects = self.objects.clone();
        let mut items: Vec<Value> = faults.iter().flat_map(|fault| fault.add.clone()).collect();
        for change in faults.iter().flat_map(|fault| &fault.changes) {
            let mut chosen = objects.iter_mut().filter(|object| change.takes(object)).peekable();
            assert!(chosen.peek().is_some(), "the bundle has no {}", change.of);
            for object in chosen {
                merge(object, &change.set);
                object["metadata"]["resourceVersion"] = "999999999".into();
                items.extend(change.event_for(object, items.len()));
                if let Some((container, text)) = &change.previous_log {
                    let [namespace, pod] =
                        ["namespace", "name"].map(|key| object["metadata"][key].as_str().unwrap());
                    let logs = format!("namespaces/{namespace}/pods/{pod}/{container}/{container}");
                    write(&format!("{logs}/logs/previous.log"), &format!("now-1m {text}\n"));
                }
            }
        }
        let changed = objects.into_iter().zip(&self.objects).filter(|(new, old)| new != *old);
        items.extend(changed.map(|(new, _)| new));
        let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
        write("cluster-scoped-resources/planted.yaml", &format!("{list:#}"));
        report(&[&self.folder.path().join("bundle"), overlay.path()], &[])
    }
}

impl Change {
    fn takes(&self, object: &Value) -> bool {
        let node = object["spec"]["nodeName"].as_str().unwrap_or_default();
        WildMatch::new(&self.of).matches(&title(&object["kind"], &object["metadata"]))
            && self.on.as_ref().is_none_or(|glob| WildMatch::new(glob).matches(node))
    }

    fn event_for(&self, object: &Value, number: usize) -> Option<Value> {
        let (reason, message) = self.event.as_ref()?;
        let (name, namespace) = (&object["metadata"]["name"], &object["metadata"]["namespace"]);
        Some(json!({
            "apiVersion": "v1", "kind": "Event", "type": "Warning", "reason": reason, "message": message,
            "metadata": {"name": format!("planted.{number}"), "namespace": namespace, "resourceVersion": "1"},
            "involvedObject": {"kind": object["kind"], "apiVersion": object["apiVersion"], "name": name, "namespace": namespace},
            "count": 40, "firstTimestamp": "now-40m", "lastTimestamp": "now-1m",
        }))
    }
}

impl Fault {
    fn read(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/planted");
        let text = std::fs::read_to_string(folder.join(format!("{name}.yaml"))).unwrap();
        yaml_serde::from_str(&text).unwrap()
    }

    fn is_diagnosed_by(&self, root: &Value) -> bool {
        let effects = &tree(root)[1..];
        names(root, &self.blames)
            && root["evidence"].to_string().contains(&self.quotes)
            && self.explains.iter().all(|glob| effects.iter().any(|effect| names(effect, glob)))
    }
}

fn outline(finding: &Value, depth: usize) -> String {
    let chief = &finding["subjects"][0];
    let line = format!("{:depth$}{} {}\n", "", finding["rule"], title(&chief["kind"], chief));
    let effects = finding["effects"].as_array().unwrap().iter();
    line + &effects.map(|effect| outline(effect, depth + 2)).collect::<String>()
}

#[test]
#[ignore = "needs ../shared"]
fn each_planted_fault_is_one_root_and_unrelated_ones_stay_apart() {
    const PLANTINGS: [&[&str]; 12] = [
        &["dead-worker"],
        &["disk-pressure"],
        &["router-crash"],
        &["network-plugin-crash"],
        &["registry-image-missing"],
        &["prometheus-out-of-memory"],
        &["webhook-left-behind"],
        &["machine-config-drift"],
        &["secret-missing"],
        &["unknown-operator-panic"],
        &["registry-image-missing", "machine-config-drift"],
        &["router-crash", "unknown-operator-panic"],
    ];
    let archive = shared("bundles/gcp-4.18-mid-rollout.tar.xz");
    let healthy = Healthy::open(&archive);
    let mut wrong = String::new();
    for planting in PLANTINGS {
        let faults: Vec<Fault> = planting.iter().copied().map(Fault::read).collect();
        let report = healthy.report_with(&faults.iter().collect::<Vec<_>>());
        let roots = problems(&report);
        let is_found = |fault: &Fault| roots.iter().any(|root| fault.is_diagnosed_by(root));
        if roots.len() != faults.len() || !faults.iter().all(is_found) {
            wrong += &format!("{planting:?}\n");
            wrong.extend(roots.iter().map(|root| outline(root, 2)));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
