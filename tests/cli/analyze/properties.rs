//! What must hold of any diagnosis, tried on seeded mixes of the faults in `tests/data/small-faults.yaml`.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{problems, report, tree};
use crate::support::data;

const NOW: Timestamp = Timestamp::constant(1_748_779_200, 0);
/// Some are common words, and some look like the platform's.
const APPLICATIONS: [&str; 8] =
    ["web", "api", "timeout", "node", "etcd", "cart-v2", "router", "main"];
const NAMESPACES: [&str; 6] =
    ["shop", "rook-chess", "kube-games", "openshift-fans", "error", "team-7"];
const NODES: [[&str; 2]; 3] =
    [["worker-0", "worker-1"], ["alpha", "beta"], ["ip-10-0-1-5.ec2.internal", "master"]];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Fault {
    name: String,
    pod: Option<Value>,
    deployment: Option<Value>,
    has_no_pod: bool,
    /// Its Deployment is not affected.
    is_served: bool,
    objects: Vec<Value>,
    last_state: Option<Value>,
    previous_log: Option<String>,
    /// The kind that each is about, its reason and its message.
    events: Vec<(String, String, String)>,
}

struct Planting<'a> {
    fault: &'a Fault,
    application: &'a str,
    namespace: &'a str,
    node: &'a str,
    is_repaired: bool,
}

fn faults() -> Vec<Fault> {
    yaml_serde::from_str(&std::fs::read_to_string(data("small-faults.yaml")).unwrap()).unwrap()
}

impl Planting<'_> {
    fn named(&self, text: &str) -> String {
        text.replace("APP", self.application)
            .replace("NS", self.namespace)
            .replace("NODE", self.node)
    }

    fn objects(&self) -> Vec<Value> {
        let Self { fault, is_repaired, .. } = *self;
        let metadata =
            |name: &str| json!({"name": name, "namespace": "NS", "creationTimestamp": "now-900m"});
        let spec = json!({"containers": [{"name": "main", "image": "tools"}]});
        let mut deployment = json!({
            "apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata("APP"),
            "spec": {"replicas": 1, "template": {"spec": spec}},
            "status": {"replicas": 1, "readyReplicas": i32::from(is_repaired || fault.is_served)},
        });
        let mut pod = json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": metadata("APP-5d8f7c9b6-k2x7q"), "spec": spec,
            "status": {
                "phase": "Running",
                "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "now-5m"}],
                "containerStatuses": [{"name": "main", "ready": true, "state": {"running": {"startedAt": "now-5m"}}}],
            },
        });
        pod["spec"]["nodeName"] = "NODE".into();
        pod["metadata"]["ownerReferences"] =
            json!([{"apiVersion": "apps/v1", "kind": "Deployment", "name": "APP"}]);
        for (object, patch) in [(&mut pod, &fault.pod), (&mut deployment, &fault.deployment)] {
            patch
                .iter()
                .filter(|_| !is_repaired)
                .for_each(|patch| json_patch::merge(object, patch));
        }
        if let Some(ended) = &fault.last_state {
            let status = &mut pod["status"]["containerStatuses"][0];
            (status["lastState"], status["restartCount"]) =
                (json!({"terminated": ended}), 9.into());
        }
        let events = fault.events.iter().map(|(kind, reason, message)| {
            let about = if kind == "Pod" { &pod } else { &deployment };
            json!({
                "apiVersion": "v1", "kind": "Event", "metadata": metadata(&format!("APP.{reason}")), "type": "Warning",
                "involvedObject": {"apiVersion": about["apiVersion"], "kind": kind, "namespace": "NS", "name": about["metadata"]["name"]},
                "reason": reason, "message": message, "count": 40, "firstTimestamp": "now-40m", "lastTimestamp": "now-6m",
            })
        });
        let mut objects = events.collect_vec();
        objects.extend(fault.objects.iter().filter(|_| !is_repaired).cloned());
        objects.extend(
            [deployment].into_iter().chain((is_repaired || !fault.has_no_pod).then_some(pod)),
        );
        serde_json::from_str(&self.named(&Value::from(objects).to_string())).unwrap()
    }
}

fn diagnose(plantings: &[Planting], nodes: [&str; 2]) -> Value {
    let bundle = tempfile::tempdir().unwrap();
    let time = |found: &regex::Captures| {
        (NOW - SignedDuration::from_mins(found[1].parse().unwrap())).to_string()
    };
    let write = |path: &str, text: &str| {
        let path = bundle.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, &*regex::Regex::new(r"now-(\d+)m").unwrap().replace_all(text, time))
            .unwrap();
    };
    let node = |name| {
        let status = json!({"allocatable": {"cpu": "8", "memory": "32Gi", "pods": "110"}, "conditions": [{"type": "Ready", "status": "True"}]});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "creationTimestamp": "now-9000m"}, "status": status})
    };
    let items = nodes
        .map(node)
        .into_iter()
        .chain(plantings.iter().flat_map(Planting::objects))
        .collect_vec();
    write(
        "cluster-scoped-resources/all.yaml",
        &format!("{:#}", json!({"apiVersion": "v1", "kind": "List", "items": items})),
    );
    write("timestamp", &NOW.strftime("%F %T +0000 UTC\n").to_string().repeat(2));
    for planting in plantings {
        let path =
            planting.named("namespaces/NS/pods/APP-5d8f7c9b6-k2x7q/main/main/logs/previous.log");
        planting
            .fault
            .previous_log
            .iter()
            .for_each(|line| write(&path, &format!("now-7m {line}\n")));
    }
    report(&[bundle.path()], &[])
}

/// Two applications that may share a namespace and a node.
fn pair<'a>(
    faults: [&'a Fault; 2],
    nodes: [&'a str; 2],
    shared: [bool; 2],
    random: &mut fastrand::Rng,
) -> [Planting<'a>; 2] {
    let applications = random.choose_multiple(APPLICATIONS, 2);
    let namespaces = random.choose_multiple(NAMESPACES, 2);
    let [namespace, node] = shared.map(|is_shared| usize::from(!is_shared));
    [0, 1].map(|side| Planting {
        fault: faults[side],
        application: applications[side],
        namespace: namespaces[side * namespace],
        node: nodes[side * node],
        is_repaired: false,
    })
}

/// Each problem's rules and grades, without names.
fn shapes(report: &Value) -> Vec<String> {
    let shape = |root: &Value| {
        let grades = |finding: &&Value| {
            format!(
                "{} {} {} {}",
                finding["rule"], finding["severity"], finding["confidence"], finding["link"]
            )
        };
        tree(root).iter().map(grades).sorted().join(", ")
    };
    problems(report).into_iter().map(shape).sorted().collect()
}

#[test]
fn two_unrelated_faults_stay_two_problems() {
    let (faults, mut random) = (faults(), fastrand::Rng::with_seed(13));
    for [one, other] in faults.iter().array_combinations() {
        let plantings =
            pair([one, other], NODES[0], [random.u8(..4) > 0, random.u8(..4) > 0], &mut random);
        let found = shapes(&diagnose(&plantings, NODES[0]));
        assert_eq!(found.len(), 2, "{} beside {}: {found:#?}", one.name, other.name);
    }
}

#[test]
fn renaming_applications_namespaces_and_nodes_changes_no_diagnosis() {
    let (faults, mut random) = (faults(), fastrand::Rng::with_seed(14));
    for (one, other) in faults.iter().circular_tuple_windows() {
        let shared = [random.bool(), random.bool()];
        let renamed = NODES
            .map(|nodes| shapes(&diagnose(&pair([one, other], nodes, shared, &mut random), nodes)));
        assert!(renamed.iter().all_equal(), "{} beside {}: {renamed:#?}", one.name, other.name);
    }
}

#[test]
fn a_fault_whose_objects_are_well_again_is_no_longer_reported() {
    let (faults, mut random) = (faults(), fastrand::Rng::with_seed(15));
    for (one, other) in faults.iter().circular_tuple_windows() {
        let [mut repaired, broken] =
            pair([one, other], NODES[0], [random.bool(), random.bool()], &mut random);
        repaired.is_repaired = true;
        let plantings = [repaired, broken];
        let (both, alone) =
            (shapes(&diagnose(&plantings, NODES[0])), shapes(&diagnose(&plantings[1..], NODES[0])));
        assert_eq!(alone.len(), 1, "{}", other.name);
        assert_eq!(both, alone, "{}, repaired", one.name);
    }
}
