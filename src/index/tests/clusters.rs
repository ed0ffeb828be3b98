use super::*;

fn gather(root: &str, id: &str, node_name: &str, day: u8) -> Files {
    files![
        format!("{root}/version") => DEFAULT_IMAGE,
        format!("{root}/timestamp") => format!("2024-01-{day:02} 07:00:00 +0000 UTC\n"),
        format!("{root}/cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml") => cluster_version(id),
        format!("{root}/cluster-scoped-resources/core/nodes/n.yaml") => node(node_name),
    ]
}

fn choose(id: &str, files: Files) -> Result<Cluster, OpenError> {
    read_with(
        Selection::default(),
        &ReadOptions { cluster: Some(id.into()), ..ReadOptions::default() },
        files,
    )
}

#[test]
fn two_clusters_are_never_merged() {
    let both = [
        gather("hub/image", "aaa-1", "hub-node", 1),
        gather("spoke/image", "bbb-2", "spoke-node", 9),
        files!["hub/addon/namespaces/a/core/pods/p.yaml" => pod("a/on-hub"), "unknown.yaml" => pod("a/anywhere")],
    ]
    .concat();
    assert!(refusal(both.clone()).ends_with("--cluster: aaa-1 (hub/image), bbb-2 (spoke/image)"));
    assert!(matches!(choose("ccc", both.clone()), Err(OpenError::NoSuchCluster { .. })));

    let hub = choose("aaa", both).unwrap();
    assert_eq!(names(hub.objects()), ["ClusterVersion version", "Node hub-node", "Pod a/on-hub"]);
    assert_eq!(hub.now().unwrap().to_string(), "2024-01-01T07:00:00Z");
    assert!(warnings(&hub).starts_with("unknown.yaml was left out"));
}

#[test]
fn loose_files_of_two_clusters_are_told_apart() {
    assert!(
        refusal(files!["a.yaml" => cluster_version("aaa"), "b.yaml" => cluster_version("bbb")])
            .contains("2 clusters")
    );
    assert!(
        refusal(
            files!["a.yaml" => list("List", &[cluster_version("aaa"), cluster_version("bbb")])]
        )
        .contains("several clusters (aaa, bbb)")
    );
}

#[test]
fn without_openshift_the_system_namespace_identifies_a_cluster() {
    let system = |uid| format!("{}  uid: {uid}\n", yaml("v1", "Namespace", "kube-system"));
    assert!(
        refusal(files!["a/ns.yaml" => system("aaa"), "b/ns.yaml" => system("bbb")])
            .contains("2 clusters")
    );
    assert_eq!(
        read_cleanly(files!["ns.yaml" => system("aaa"), "cv.yaml" => cluster_version("bbb")])
            .objects()
            .len(),
        2
    );
}

#[test]
fn clusters_with_ids_of_different_sorts_are_told_apart_by_their_nodes() {
    let plain = |node_name| {
        let system = format!("{}  uid: bbb\n", yaml("v1", "Namespace", "kube-system"));
        files!["other.yaml" => list("List", &[system, node(node_name)])]
    };
    assert!(refusal([gather("a", "aaa", "one", 1), plain("two")].concat()).contains("2 clusters"));
    assert_eq!(read([gather("a", "aaa", "one", 1), plain("one")].concat()).objects().len(), 3);
}

#[test]
fn of_two_gathers_of_one_cluster_the_earlier_is_history() {
    let cluster =
        read([gather("monday", "aaa", "gone", 1), gather("friday", "aaa", "new", 5)].concat());
    assert_eq!(names(cluster.objects()), ["ClusterVersion version", "Node new"]);
    assert!(
        warnings(&cluster)
            .starts_with("monday was left out: it is a gather of the same cluster from 4d earlier")
    );
}
