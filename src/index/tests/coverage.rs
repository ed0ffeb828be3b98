use super::*;

const OLM: &str = "operators.coreos.com";

fn gather() -> Files {
    files![
        "version" => DEFAULT_IMAGE,
        "cluster-scoped-resources/core/nodes/a.yaml" => node("a"),
        "cluster-scoped-resources/rbac.authorization.k8s.io/clusterroles/r.yaml" => yaml("rbac.authorization.k8s.io/v1", "ClusterRole", "r"),
        "namespaces/shop/shop.yaml" => yaml("v1", "Namespace", "shop"),
        "namespaces/shop/core/pods.yaml" => list("PodList", &[pod("shop/web")]),
        "namespaces/bank/operators.coreos.com/operatorgroups/g.yaml" => yaml("operators.coreos.com/v1", "OperatorGroup", "bank/g"),
    ]
}

fn with(more: Files) -> crate::cluster::Coverage {
    read([gather(), more].concat()).coverage
}

#[test]
fn a_default_gather_lists_what_it_takes_whole_and_no_more() {
    let coverage = with(vec![]);
    assert!(coverage.lists("", "Node", None));
    assert!(
        coverage.lists(OLM, "Subscription", None)
            && coverage.lists(OLM, "Subscription", Some("anywhere"))
    );
    assert!(coverage.lists("", "Service", Some("shop")));
    assert!(!coverage.lists("", "Pod", Some("bank")) && !coverage.lists("", "Pod", None));
    assert!(
        coverage.knows("rbac.authorization.k8s.io", "ClusterRole")
            && !coverage.lists("rbac.authorization.k8s.io", "ClusterRole", None)
    );
    assert!(!coverage.knows("", "PersistentVolume"));
}

#[test]
fn another_image_vouches_for_no_cluster_scoped_kind() {
    let coverage = read(gather().split_off(1)).coverage;
    assert!(
        !coverage.lists("", "Node", None) && !coverage.lists(OLM, "Subscription", Some("bank"))
    );
}

#[test]
fn olm_was_not_gathered_whole_before_4_6() {
    let at = |version| files!["cv.yaml" => format!("{}status:\n  desired:\n    version: {version}\n", cluster_version("a"))];
    assert!(!with(at("4.5.16")).lists(OLM, "Subscription", None));
    assert!(with(at("4.10.3")).lists(OLM, "Subscription", None));
}

#[test]
fn where_empty_lists_are_written_a_missing_one_failed() {
    let coverage = with(
        files!["namespaces/shop/core/replicationcontrollers.yaml" => list("ReplicationControllerList", &[])],
    );
    assert!(
        coverage.lists("", "ReplicationController", Some("shop"))
            && !coverage.lists("", "Service", Some("shop"))
    );
}

#[test]
fn a_damaged_or_empty_file_leaves_a_gap() {
    let cut =
        list("ServiceList", &[yaml("v1", "Service", "shop/a")]).replace("kind: ServiceList\n", "");
    let coverage = with(files![
        "namespaces/shop/core/services.yaml" => cut,
        "cluster-scoped-resources/core/nodes/b.yaml" => "",
        "namespaces/bank/operators.coreos.com/subscriptions/s.yaml" => "Error from server\n",
    ]);
    assert!(!coverage.lists("", "Service", Some("shop")) && !coverage.lists("", "Node", None));
    assert!(
        !coverage.lists(OLM, "Subscription", Some("bank"))
            && !coverage.lists(OLM, "Subscription", None)
    );
    assert!(
        coverage.lists(OLM, "Subscription", Some("shop"))
            && coverage.lists(OLM, "InstallPlan", None)
    );
}

#[test]
fn when_files_may_be_lost_only_whole_lists_count() {
    let coverage = with(
        files!["gather.logs" => "Disk usage exceeds the volume percentage of 30 for mounted directory. Exiting...\n"],
    );
    assert!(coverage.lists("", "Pod", Some("shop")));
    assert!(
        !coverage.lists("", "Service", Some("shop"))
            && !coverage.lists("", "Node", None)
            && !coverage.lists(OLM, "InstallPlan", None)
    );
}

#[test]
fn a_loose_list_covers_the_namespaces_that_it_shows() {
    let coverage = read(files!["all.yaml" => list("List", &[pod("shop/web"), node("a")]), "one.yaml" => pod("bank/db")]).coverage;
    assert!(coverage.lists("", "Pod", Some("shop")) && coverage.lists("", "Node", None));
    assert!(!coverage.lists("", "Pod", Some("bank")) && !coverage.lists("", "Pod", None));
}
