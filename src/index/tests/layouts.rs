use super::*;
use crate::cluster::{Kind, Record};

#[test]
fn must_gather() {
    let rules = r#"{"status":"success","data":{"groups":[{"name":"g","rules":[
        {"type":"recording","name":"sum","health":"ok"},
        {"type":"alerting","name":"Down","alerts":[
            {"labels":{"alertname":"Down","pod":"a"},"state":"firing"},
            {"labels":{"alertname":"Down","pod":"b"},"state":"pending"}]}]}]}}"#;
    let cluster = read_cleanly(files![
        "mg/timestamp" => "2024-01-02 09:00:00 +0200 CEST\n2024-01-02 09:30:00 +0200 CEST\n",
        "mg/image/timestamp" => "2024-01-02 07:05:00 +0000 UTC m=+9\n2024-01-02 07:01:00 +0000 UTC m=+1\n",
        "mg/image/version" => DEFAULT_IMAGE,
        "mg/image/gather.logs" => "error: the server doesn't have a resource type \"clusters\"\n",
        "mg/image/cluster-scoped-resources/core/nodes/a.yaml" => node("a"),
        "mg/image/namespaces/shop/pods/web/app/app/logs/current.log" => "",
        "mg/image/namespaces/shop/pods/web/app/app/logs/current.insecure.log" => "second try\n",
        "mg/image/namespaces/shop/core/secrets.yaml" => "",
        "mg/image/etcd_info/member_list.json" => r#"{"members":[{"ID":13518803987065864191,"name":"a"}]}"#,
        "mg/image/etcd_info/alarm_list.json" => "{}",
        "mg/image/etcd_info/endpoint_status.json" => "",
        "mg/image/monitoring/prometheus/rules.json" => rules,
        "mg/image/insights-data/old/config/node/gone.json" => r#"{"metadata":{"name":"gone"}}"#,
    ]);
    assert_eq!(cluster.layouts, ["must-gather"]);
    assert_eq!(names(cluster.objects()), ["Node a"]);
    assert_eq!(log_endings(&cluster), ["second try"]);
    assert_eq!(cluster.now().unwrap().to_string(), "2024-01-02T07:05:00Z");
    assert_eq!(
        cluster.of_kind(Record::Alert.kind()).iter().map(|alert| alert.root().line()).collect_vec(),
        [4, 5]
    );
    assert_eq!(names(cluster.of_kind(Record::AlertRule.kind())), ["AlertRule Down"]);
    assert_eq!(names(cluster.of_kind(Record::EtcdMember.kind())), ["EtcdMember a"]);
    assert!(cluster.coverage.lists(Record::GROUP, "EtcdAlarm", None));
    assert!(!cluster.coverage.knows(Record::GROUP, "EtcdStatus"));
}

#[test]
fn inspect() {
    let cluster = read_cleanly(
        files!["inspect.local.1/namespaces/shop/core/pods/web.yaml" => pod("shop/web")],
    );
    assert_eq!(
        (names(cluster.objects()), cluster.layouts),
        (vec!["Pod shop/web".into()], vec!["oc adm inspect"])
    );
    assert!(!cluster.coverage.lists("", "Pod", Some("shop")));
}

#[test]
fn cnv() {
    let subscription = |name| yaml("operators.coreos.com/v1alpha1", "Subscription", name);
    let cluster = read_cleanly(files![
        "version" => "kubevirt/must-gather\nv4\n",
        "cluster-scoped-resources/cdis.cdi.kubevirt.io/cdi.yaml" => yaml("cdi.kubevirt.io/v1", "CDI", "cdi"),
        "namespaces/cnv/crs/kubevirts.kubevirt.io/kv.yaml" => yaml("kubevirt.io/v1", "KubeVirt", "cnv/kv"),
        "namespaces/cnv/subscriptions" => format!("{}---------------\n{}", subscription("cnv/a"), subscription("cnv/b")),
        "namespaces/cnv/installplans" => "No resources found in cnv namespace.\n",
    ]);
    assert_eq!(
        names(cluster.objects()),
        ["CDI cdi", "KubeVirt cnv/kv", "Subscription cnv/a", "Subscription cnv/b"]
    );
    assert_eq!(cluster.layouts, ["OpenShift Virtualization must-gather"]);
    assert!(cluster.coverage.lists("cdi.kubevirt.io", "CDI", None));
    assert!(!cluster.coverage.lists("operators.coreos.com", "Subscription", None));
}

#[test]
fn odf() {
    let cluster = read_cleanly(files![
        "ceph/namespaces/storage/ceph.rook.io/cephclusters/c.yaml" => yaml("ceph.rook.io/v1", "CephCluster", "storage/c"),
        "ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty" => "\n{\"status\": \"HEALTH_ERR\"}\n",
        "namespaces/all/namespaces/shop/core/pods/web.yaml" => pod("shop/web"),
        "namespaces/all/pods" => "NAME READY\napiVersion: v1\nitems: [\n",
        "namespaces/storage/oc_output/storagecluster.yaml" => "error: the server doesn't have a resource type \"storagecluster\"\n",
    ]);
    assert_eq!(names(cluster.objects()), ["CephCluster storage/c", "Pod shop/web"]);
    assert!(cluster.of_kind(Record::CephStatus.kind())[0].get("status").is("HEALTH_ERR"));
    assert_eq!(cluster.layouts, ["ODF must-gather"]);
}

#[test]
fn logging() {
    let cluster = read_cleanly(files![
        "namespaces/logs/namespace.yaml" => yaml("v1", "Namespace", "logs"),
        "namespaces/logs/core/pods/vector/vector.yaml" => pod("logs/vector"),
        "namespaces/logs/core/pods/vector/collector/logs/current.log" => "no prefix here\n",
    ]);
    assert_eq!(names(cluster.objects()), ["Namespace logs", "Pod logs/vector"]);
    assert_eq!(cluster.logs_of(&cluster.objects()[1]).len(), 1);
    assert_eq!(cluster.layouts, ["logging must-gather"]);
}

#[test]
fn acm() {
    let cluster = read_cleanly(files![
        "gather-proxy.log" => yaml("config.openshift.io/v1", "Proxy", "cluster"),
        "namespaces/a/apps.open-cluster-management.io/subscriptions/s.yaml" => yaml("apps.open-cluster-management.io/v1", "Subscription", "a/s"),
        "namespaces/a/operators.coreos.com/subscriptions/s.yaml" => yaml("operators.coreos.com/v1alpha1", "Subscription", "a/s"),
    ]);
    assert_eq!(names(cluster.objects()), ["Subscription a/s", "Subscription a/s"]);
    assert_eq!(cluster.layouts, ["ACM must-gather"]);
}

#[test]
fn insights() {
    let cluster = read_cleanly(files![
        "config/id" => "stale",
        "cluster-scoped-resources/rbac.authorization.k8s.io/clusterroles/edit.json" => r#"{"metadata":{"name":"edit"}}"#,
        "conditional/namespaces/shop/pods/web/web.json" => r#"{"metadata":{"name":"web","namespace":"shop"}}"#,
        "namespaces/shop/pods/virt-launcher-a/virt-launcher.json" => r#"{"level":"info"}"#,
        "config/version.json" => r#"{"metadata":{"name":"version"},"spec":{"clusterID":"abc"},"status":{"desired":{"version":"4.17.0"}}}"#,
        "config/clusteroperator/operator.openshift.io/ingresscontroller/ops/default.json" =>
            r#"{"apiVersion":"operator.openshift.io/v1","kind":"IngressController","name":"default","spec":{}}"#,
        "config/pod/shop/web.json" => r#"{"metadata":{"name":"web","namespace":"shop"}}"#,
        "config/pod/shop/logs/web/app_current.log" => "tail\n",
        "config/configmaps/ops/settings/a" => "1",
        "config/configmaps/ops/settings/b" => "two\nlines\n",
        "config/alerts.json" => r#"[{"labels":{"alertname":"Down"},"startsAt":"2024-01-02T03:04:05Z","endsAt":"2030-01-01T00:00:00Z"}]"#,
        "config/olm_operators.json" => r#"[{"name":"db.shop","version":"1.0.0"}]"#,
        "config/tsdb.json" => r#"{"status":"success"}"#,
        "events/openshift-dns.json" => r#"{"items":[{"namespace":"openshift-dns","reason":"BackOff","type":"Warning"}]}"#,
    ]);
    assert_eq!(
        names(cluster.objects()),
        [
            "ClusterRole edit",
            "ClusterVersion version",
            "ConfigMap ops/settings",
            "Event openshift-dns/openshift-dns.0000",
            "IngressController ops/default",
            "Operator db.shop",
            "Pod shop/web"
        ]
    );
    assert_eq!(
        cluster.objects()[2].get("data").to_json(),
        serde_json::json!({"a": "1", "b": "two\nlines\n"})
    );
    assert!(cluster.of_kind(Record::Alert.kind())[0].get("state").is("firing"));
    assert_eq!(log_endings(&cluster), ["tail"]);
    assert_eq!(
        (cluster.version().unwrap().as_str(), &cluster.layouts[..]),
        ("4.17.0", &["Insights archive"][..])
    );
    assert!(cluster.now_is_inferred);
    assert!(!cluster.coverage.lists("", "Pod", Some("shop")));
}

fn typed_json(kind: &str, items: &str) -> String {
    format!(
        "{{\n    \"kind\": \"{kind}List\",\n    \"apiVersion\": \"v1\",\n    \"items\": [{items}]\n}}\n"
    )
}

const WEB: &str = r#"{"metadata": {"name": "web", "namespace": "shop", "uid": "1"}}"#;
const SECTIONS: &str = "==== START logs for container app of pod shop/web ====\none\ntwo\n\
    ==== END logs for container app of pod shop/web ====\n\
    ==== START logs for container proxy of pod shop/web ====\n\
    no newline==== END logs for container proxy of pod shop/web ====\n";

#[test]
fn cluster_info_dump() {
    let cluster = read_cleanly(files![
        "dump/nodes.json" => typed_json("Node", r#"{"metadata": {"name": "a", "uid": "2"}}"#),
        "dump/shop/pods.json" => typed_json("Pod", WEB),
        "dump/shop/services.json" => typed_json("Service", ""),
        "dump/shop/web/logs.txt" => SECTIONS,
    ]);
    assert_eq!(names(cluster.objects()), ["Node a", "Pod shop/web"]);
    assert_eq!(log_endings(&cluster), ["two", "no newline"]);
    assert_eq!(
        cluster.logs().iter().map(|log| log.last_line().unwrap().number).collect_vec(),
        [3, 6]
    );
    assert_eq!(cluster.layouts, ["cluster-info dump"]);
    assert!(
        cluster.coverage.lists("", "Service", Some("shop"))
            && !cluster.coverage.lists("", "Service", None)
    );
}

#[test]
fn cluster_info_dump_as_one_file() {
    let node = typed_json("Node", r#"{"metadata": {"name": "a", "uid": "2"}}"#);
    let service = typed_json("Service", WEB);
    let cluster = read_cleanly(
        files!["dump.txt" => format!("{node}{}{SECTIONS}{service}", typed_json("Pod", WEB))],
    );
    assert_eq!(names(cluster.objects()), ["Node a", "Pod shop/web", "Service shop/web"]);
    assert_eq!(log_endings(&cluster), ["two", "no newline"]);
    assert_eq!(cluster.objects()[2].root().line(), 20);
}

#[test]
fn troubleshoot() {
    let engine = yaml("longhorn.io/v1", "Engine", "shop/e") + "status:\n  ip: ***HIDDEN***:10000\n";
    let cluster = read_cleanly(files![
        "sb/version.yaml" => "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nspec: {}\n",
        "sb/cluster-resources/pods/shop.json" => format!("[{WEB}]"),
        "sb/cluster-resources/pvcs/shop.json" => "[]",
        "sb/cluster-resources/pods-errors.json" => r#"["forbidden"]"#,
        "sb/cluster-resources/pods/logs/shop/web/app-previous.log" => "boom\n",
        "sb/cluster-resources/custom-resources/engines.longhorn.io/shop.yaml" => format!("- {}\n", engine.trim_end().replace('\n', "\n  ")),
    ]);
    assert_eq!(names(cluster.objects()), ["Engine shop/e", "Pod shop/web"]);
    assert!(cluster.objects()[0].get("status.ip").is("(***HIDDEN***):10000"));
    assert_eq!(log_endings(&cluster), ["boom"]);
    assert_eq!(cluster.layouts, ["troubleshoot.sh bundle"]);
    assert!(cluster.coverage.lists("", "PersistentVolumeClaim", Some("shop")));
}

#[test]
fn gather_extra() {
    let cluster = read_cleanly(files![
        "artifacts/pods.json" => typed_json("Pod", WEB),
        "artifacts/oc_cmds/pods" => "NAMESPACE NAME\n",
        "artifacts/pods/shop_web_app.log" => "served\n",
    ]);
    assert_eq!(cluster.logs_of(cluster.get(Kind::POD, "shop", "web").unwrap()).len(), 1);
    assert_eq!(cluster.layouts, ["CI gather-extra"]);
    assert!(cluster.coverage.lists("", "Pod", Some("any-other")));
}

#[test]
fn must_gather_clean() {
    let cluster = read_cleanly(files![
        "watermark.txt" => "2024-01-02\n",
        "image/cluster-scoped-resources/core/nodes/x.yaml" => node("x-ipv4-1-x"),
        "image/cluster-scoped-resources/core/nodes/x.yaml.1" => node("x-ipv4-2-x"),
        "image/namespaces/shop/shop.yaml" => yaml("v1", "Namespace", "shop"),
    ]);
    assert_eq!(cluster.of_kind(Kind::NODE).len(), 2);
    assert_eq!(cluster.layouts, ["must-gather-clean"]);
    assert!(!cluster.coverage.lists("", "Secret", Some("shop")));
}

#[test]
fn loose_files() {
    let cluster = read_cleanly(files![
        "pods.txt" => list("List", &[pod("shop/web")]),
        "two.yml" => format!("{}---\n{}", node("a"), node("b")),
        "notes.txt" => "Since Tuesday: nothing works.\n",
        "catalog.json" => r#"{"schema":"olm.channel","package":"a","name":"stable"} {"schema":"olm.channel","package":"b","name":"stable"}"#,
    ]);
    assert_eq!(names(cluster.objects()), ["Node a", "Node b", "Pod shop/web"]);
    assert_eq!(cluster.of_kind(Record::CatalogEntry.kind()).len(), 2);
    assert_eq!(cluster.layouts, ["loose files"]);
}

#[test]
fn a_sosreport_is_turned_down_by_name() {
    let sosreport = || files!["sos/sos_commands/crio/ps" => "x", "sos/etc/kubernetes/etcd-pod.yaml" => pod("etcd/etcd")];
    assert!(refusal(sosreport()).starts_with("sos is a sosreport"));
    let beside = read([sosreport(), files!["node.yaml" => node("a")]].concat());
    assert_eq!(names(beside.objects()), ["Node a"]);
    assert!(warnings(&beside).starts_with("sos is a sosreport"));
}

#[test]
fn a_reply_from_prometheus_is_known_by_its_shape() {
    let alerts = r#""alerts": [{"labels": {"alertname": "Down"}, "state": "firing"}]"#;
    for data in [alerts.to_owned(), format!(r#""groups": [{{"rules": [{{{alerts}}}]}}]"#)] {
        let reply = format!("{{\n  \"status\": \"success\",\n  \"data\": {{\n    {data}}}}}");
        let cluster = read_cleanly(files!["node.yaml" => node("a"), "out.txt" => reply]);
        assert_eq!(names(cluster.of_kind(Record::Alert.kind())), ["Alert Down"]);
    }
}

#[test]
fn a_vendors_tables_are_no_damage_and_many_strays_make_one_line() {
    let mut files = files!["image/node.yaml" => node("a")];
    for number in 0..5 {
        files.extend(files![
            format!("image/{number}.status") => "NAME   READY\n",
            format!("image/{number}.log") => "started\n",
        ]);
    }
    assert_eq!(read(files.clone()).warnings.len(), 2);
    files.extend(files!["timestamp" => "2024-01-02 03:04:05 +0000 UTC\n".repeat(2)]);
    let said = warnings(&read(files));
    assert!(
        said.starts_with("image/0.log was not read") && said.ends_with("4 more files"),
        "{said}"
    );
    assert_eq!(said.lines().count(), 1);
}

#[test]
fn a_failed_fetch_is_not_the_containers_log() {
    let cluster = read_cleanly(files![
        "namespaces/shop/pods/web/web.yaml" => pod("shop/web"),
        "namespaces/shop/pods/web/app/app/logs/current.log" => "started\n",
        "namespaces/shop/pods/web/app/app/logs/previous.log" => "unable to retrieve container logs for cri-o://1a",
        "shop/db/logs.txt" => "==== START logs for container db of pod shop/db ====\n\
            Request log error: unknown\n==== END logs for container db of pod shop/db ====\n",
    ]);
    assert_eq!(log_endings(&cluster), ["started"]);
}
