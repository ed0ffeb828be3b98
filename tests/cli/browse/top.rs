use serde_json::{Value, json};

use super::Desk;
use crate::support::shared;

const CLUSTER: &str = "
== cluster-scoped-resources/core/nodes/a.yaml
apiVersion: v1
kind: Node
metadata: {name: a}
status: {allocatable: {cpu: 3500m, memory: 8Gi, pods: '110'}}
== namespaces/shop/core/pods.yaml
apiVersion: v1
kind: PodList
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    nodeName: a
    overhead: {cpu: 50m}
    initContainers:
    - {name: mesh, restartPolicy: Always, resources: {requests: {cpu: 100m, memory: 64Mi}}}
    - {name: migrate, resources: {requests: {cpu: '1'}}}
    containers:
    - {name: main, resources: {requests: {cpu: 200m, memory: 1Gi}, limits: {memory: 2Gi}}}
  status: {phase: Running}
- apiVersion: v1
  kind: Pod
  metadata: {name: done, namespace: shop}
  spec: {nodeName: a, containers: [{name: main, resources: {requests: {cpu: '2'}}}]}
  status: {phase: Succeeded}
";

fn desk() -> Desk {
    let mut desk = Desk::with(None);
    desk.bundle = Some(desk.write("cluster", CLUSTER));
    desk
}

#[test]
fn a_pod_counts_its_peak_with_sidecars_and_overhead_and_a_finished_one_nothing() {
    let desk = desk();
    assert_eq!(
        desk.rows("top nodes")[1],
        "a 1/110 1150m (32%) 0m (0%) 1088Mi (13%) 2Gi (25%) shop/web"
    );
    assert_eq!(desk.out("adm top node"), desk.out("top nodes"));
    assert!(desk.run("top nodes").err.contains("lower bounds"));
    assert!(desk.rows("top nodes a").contains(&"shop web 1150m 0m 1088Mi 2Gi".to_owned()));
    desk.assert_refuses("top nodes b", "b");
}

#[test]
fn describe_node_gives_the_same_figures_as_text_and_as_json() {
    let desk = desk();
    assert!(desk.rows("describe node a").contains(&"cpu 1150m (32%) 0m (0%) 3500m".to_owned()));
    let json = |line| serde_json::from_str::<Value>(&desk.out(line)).unwrap();
    let load = &json("top nodes -o json")[0];
    assert_eq!(load["resources"][1]["requests"], 1088 << 20);
    assert_eq!(&json("describe node a -o json")[0]["allocated"], load);
}

#[test]
#[ignore = "needs ../shared"]
fn the_real_nodes_have_the_requests_that_were_counted_independently() {
    let desk = Desk::with(shared("bundles/gcp-4.18-mid-rollout.tar.xz").into());
    let loads: Vec<Value> = serde_json::from_str(&desk.out("top nodes -o json")).unwrap();
    let figures = |load: &Value| {
        let [cpu, memory] = [0, 1].map(|resource| &load["resources"][resource]);
        json!([
            load["pods"],
            cpu["requests"],
            cpu["requests_percent"],
            memory["requests"],
            memory["requests_percent"]
        ])
    };
    assert_eq!(
        loads.iter().map(figures).collect::<Value>(),
        json!([
            [41, 2199, 39, 7_744_504_320_u64, 49],
            [66, 2440, 44, 9_273_606_144_u64, 59],
            [47, 1965, 35, 8_506_048_512_u64, 54],
            [24, 499, 14, 3_330_277_376_u64, 21],
            [22, 634, 18, 4_523_556_864_u64, 29],
            [23, 557, 15, 4_442_816_512_u64, 28],
        ])
    );
    assert!(loads.iter().all(|load| load["is_lower_bound"] == true));
}
