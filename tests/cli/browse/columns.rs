//! Cells in which `get` once differed from the real `oc get`. The lab's comparison found each.

use super::Desk;

/// Looks for words in the table of one object, in a bundle that holds nothing else.
#[track_caller]
fn assert_shows(api_version: &str, kind: &str, fields: &str, words: &str) {
    let mut desk = Desk::with(None);
    let object = format!(
        "\n== object.yaml\napiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: one, resourceVersion: '1'}}\n{fields}"
    );
    desk.bundle = Some(desk.write("bundle", &object));
    let table = desk.rows(&format!("get {kind} -A -o wide")).join("\n");
    assert!(table.contains(words), "no {words:?} in\n{table}");
}

#[test]
fn a_running_init_container_is_not_counted_as_ready() {
    let pod = "spec: {initContainers: [{name: setup}], containers: [{name: app}]}
status: {initContainerStatuses: [{name: setup, ready: true, started: true, state: {running: {}}}]}";
    assert_shows("v1", "Pod", pod, "0/1 Init:0/1");
}

#[test]
fn a_balancer_has_one_address_for_each_entry_in_sorted_order() {
    let status = "status: {loadBalancer: {ingress: [{hostname: lb.example}, {ip: 192.0.2.3, hostname: both.example}]}}";
    let service = format!("spec: {{type: LoadBalancer}}\n{status}");
    assert_shows("v1", "Service", &service, " 192.0.2.3,lb.example ");
    assert_shows("networking.k8s.io/v1", "Ingress", status, " 192.0.2.3,lb.example ");
}

#[test]
fn an_external_name_hides_the_external_addresses() {
    let service = "spec: {type: ExternalName, externalName: db.example, externalIPs: [192.0.2.8]}";
    assert_shows("v1", "Service", service, "<none> db.example ");
}

#[test]
fn long_lists_are_cut_where_oc_cuts_them() {
    let rules = "spec: {rules: [{host: a}, {}, {host: b}, {host: c}, {host: d}]}";
    assert_shows("networking.k8s.io/v1", "Ingress", rules, "a,b,c + 2 more...");
    let metrics = "spec:
  metrics:
  - {type: Pods, pods: {metric: {name: a}, target: {averageValue: 1}}}
  - {type: External, external: {metric: {name: b}, target: {averageValue: 2}}}
  - {type: External, external: {metric: {name: c}, target: {value: 3}}}";
    let targets = "<unknown>/1, <unknown>/2 (avg) + 1 more...";
    assert_shows("autoscaling/v2", "HorizontalPodAutoscaler", metrics, targets);
}

#[test]
fn lists_have_the_order_and_separator_of_oc() {
    let modes = "spec: {accessModes: [ReadWriteMany, ReadOnlyMany, ReadWriteOnce]}";
    assert_shows("v1", "PersistentVolume", modes, "RWO,ROX,RWX");
    let selector = "spec:
  podSelector:
    matchExpressions: [{key: tier, operator: DoesNotExist}, {key: app, operator: In, values: [web, db]}]";
    assert_shows("networking.k8s.io/v1", "NetworkPolicy", selector, "app in (db,web),!tier");
    let subjects = "subjects: [{kind: User, name: b}, {kind: User, name: a}]";
    assert_shows("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", subjects, "b, a");
}

#[test]
fn an_event_names_the_host_of_its_source_before_its_message() {
    let event = "source: {component: kubelet, host: worker-0}\nmessage: Pulled";
    assert_shows("v1", "Event", event, "kubelet, worker-0 Pulled");
}

#[test]
fn headings_are_those_of_the_current_api_server() {
    assert_shows("v1", "ResourceQuota", "", "REQUEST LIMIT AGE");
    assert_shows("v1", "PersistentVolume", "", "STORAGECLASS VOLUMEATTRIBUTESCLASS REASON");
    assert_shows("v1", "PersistentVolumeClaim", "", "STORAGECLASS VOLUMEATTRIBUTESCLASS AGE");
    assert_shows("scheduling.k8s.io/v1", "PriorityClass", "", "AGE PREEMPTIONPOLICY");
}
