use super::*;

#[test]
fn the_newest_copy_wins_in_any_order() {
    let at = |version: &str| pod("shop/web").replace("\"7\"", version);
    let copies = files![
        "a/namespaces/shop/pods/web/web.yaml" => at("\"9\""),
        "a/namespaces/shop/core/pods.yaml" => list("PodList", &[at("\"9\"")]),
        "b/namespaces/shop/pods/web/web.yaml" => at("\"10\""),
        "c/namespaces/shop/core/pods.yaml" => list("PodList", &[at("\"10\"")]),
        "d/namespaces/shop/core/pods.yaml" => list("PodList", &[at("\"10\"")]),
    ];
    for files in copies.into_iter().permutations(5) {
        let cluster = read(files);
        let kept = cluster.objects().iter().exactly_one().unwrap();
        assert_eq!(&**kept.document().file(), "c/namespaces/shop/core/pods.yaml");
    }
}

#[test]
fn a_copied_csv_shrinks_but_keeps_its_lines() {
    let csv = yaml("operators.coreos.com/v1alpha1", "ClusterServiceVersion", "shop/db.v1")
        + "spec:\n  install:\n    strategy: deployment\n  version: 1.0.0\nstatus:\n  reason: Copied\n";
    let files =
        files!["namespaces/shop/operators.coreos.com/clusterserviceversions/db.v1.yaml" => csv];
    let cluster = read(files.clone());
    let stub = &cluster.objects()[0];
    assert!(stub.is_copied_csv() && !stub.get("spec.install").exists());
    assert_eq!(stub.get("spec.version").line(), 10);

    let whole = read_with(
        Selection { whole_objects: true, ..Selection::default() },
        &ReadOptions::default(),
        files,
    )
    .unwrap();
    assert!(whole.objects()[0].get("spec.install").exists());
}

#[test]
fn manifests_never_pass_for_live_objects() {
    let wanted = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n  creationTimestamp: null\nstatus: {}\n";
    let operator = "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: dns\nstatus:\n  versions: []\n";
    let manifests = files!["release/web.yaml" => wanted, "release/0000_70_dns.yaml" => operator];
    assert!(refusal(manifests.clone()).contains("manifests but nothing from a live cluster"));
    let cluster = read_cleanly([manifests, files!["node.yaml" => node("a")]].concat());
    assert_eq!(names(&cluster.manifests), ["Deployment web", "ClusterOperator dns"]);
    assert_eq!(names(cluster.objects()), ["Node a"]);
}

#[test]
fn a_selection_leaves_other_files_unread() {
    let files = files![
        "namespaces/shop/core/pods.yaml" => list("PodList", &[pod("shop/web")]),
        "namespaces/bank/core/pods.yaml" => "not: [yaml",
        "namespaces/shop/core/secrets.yaml" => "not: [yaml",
        "more.yaml" => list("List", &[node("a"), pod("shop/db")]),
    ];
    let select = |kind: &str| {
        let selection = Selection {
            kinds: vec![kind.into()],
            namespaces: vec!["shop".into()],
            whole_objects: false,
        };
        read_with(selection, &ReadOptions::default(), files.clone()).unwrap()
    };
    for kind in ["Pod", "pods"] {
        assert_eq!(
            (names(select(kind).objects()), select(kind).warnings),
            (vec!["Node a".into(), "Pod shop/db".into(), "Pod shop/web".into()], vec![])
        );
    }
    assert_eq!(names(select("Route").objects()), ["Node a"]);
}

#[test]
fn a_file_that_is_not_what_it_should_be_is_named() {
    for (path, content, complaint) in [
        (
            "namespaces/a/core/pods.yaml",
            "Error from server (Forbidden): no\n",
            "an error instead of its data (\"Error from server (Forbidden): no\")",
        ),
        ("namespaces/a/core/pods/b.yaml", "apiVersion: v1\nkind: Pod\n", "no kind or no name"),
        (
            "namespaces/a/core/pods/b.yaml",
            "apiVersion: v1\nkind: \"Pod\n",
            "does not parse at line",
        ),
        ("etcd_info/member_list.json", "{\"members\": [", "does not parse"),
        ("etcd_info/endpoint_status.json", "{}", "does not have the form"),
        ("pods.txt", "NAME   READY\nweb    0/1\n", "oc get -o yaml"),
        ("web.log", "started\n", "which pod wrote it"),
        ("values.yaml", "replicas: 2\n", "no Kubernetes object"),
    ] {
        let said = warnings(&read(files![path => content, "node.yaml" => node("a")]));
        assert!(said.starts_with(path) && said.contains(complaint), "{said}");
    }
}

#[test]
fn a_warning_quotes_no_credential_and_no_control_character() {
    let error =
        "error: cannot reach https://admin:hunter2secret@proxy.example.com \x1b]0;title\x07\n";
    let said =
        warnings(&read(files!["namespaces/a/core/pods.yaml" => error, "node.yaml" => node("a")]));
    assert!(
        said.contains("cannot reach") && !said.contains("hunter2secret") && !said.contains('\x1b'),
        "{said}"
    );
}

#[test]
fn a_failed_gather_says_so() {
    let times = "2024-01-02 07:00:00 +0000 UTC\n2024-01-02 07:10:00 +0000 UTC\n";
    let nodes = |root: &str| files![format!("{root}/cluster-scoped-resources/core/nodes/a.yaml") => node("a")];
    let timed_out = files!["must-gather.logs" => "[must-gather-x] OUT 2024-01-02T07:10:00Z gather never finished: timed out\n"];
    assert!(refusal(timed_out.clone()).contains("--timeout"));
    assert!(refusal(files!["timestamp" => times]).contains("collected no objects"));
    for (files, sign) in [
        ([timed_out, nodes("inspect.local.1")], "gather never finished"),
        ([files!["timestamp" => times], nodes("inspect.local.1")], "the gather failed"),
        ([files!["timestamp" => &times[..30]], nodes("image")], "probably interrupted"),
    ] {
        let said = warnings(&read(files.concat()));
        assert!(said.contains(sign) && !said.contains('\n'), "{said}");
    }
}

#[test]
fn objects_pasted_with_their_commands_keep_their_lines() {
    let json = "{\n  \"apiVersion\": \"v1\", \"kind\": \"Node\", \"metadata\": {\"name\": \"b\", \"uid\": \"1\"}\n}\n";
    let (a, c) = (node("a"), list("List", &[node("c")]));
    let pasted = format!(
        "```yaml\n[me@host ~]$ oc get node a -o yaml\n{a}# kubectl get node b -o json\n{json}\
        PS C:\\> oc get nodes -o yaml\nWarning: deprecated\n{c}[me@host ~]$ \n```\n"
    );
    let cluster = read_cleanly(files!["pasted.txt" => pasted]);
    assert_eq!(names(cluster.objects()), ["Node a", "Node b", "Node c"]);
    assert_eq!(
        cluster.objects().iter().map(|node| node.get("kind").line()).collect_vec(),
        [4, 10, 17]
    );
}
