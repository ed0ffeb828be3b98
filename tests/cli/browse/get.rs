use serde_json::Value;

use super::{Desk, SHOP};

#[test]
fn pods_are_laid_out_as_oc_does_with_ages_from_the_gather() {
    assert_eq!(
        Desk::shop().out("get pods -n shop"),
        "NAME     READY   STATUS             RESTARTS        AGE\n\
         db       0/1     Terminating        0               60s\n\
         web-10   0/1     Init:1/2           0               3h5m\n\
         web-9    1/2     CrashLoopBackOff   7 (2m30s ago)   47m\n"
    );
}

#[test]
fn a_kind_answers_to_all_its_names() {
    let desk = Desk::shop();
    for what in [
        "deploy web",
        "deployments.apps web",
        "Deployment.apps/web",
        "DEPLOYMENT/web",
        "deployment.v1.apps/web",
    ] {
        assert_eq!(
            desk.rows(&format!("get {what} -n shop --no-headers")),
            ["web 1/2 2 1 2d4h"],
            "{what}"
        );
    }
    assert_eq!(
        desk.rows("get no -A")[1],
        "master-0 Ready,SchedulingDisabled master,worker 31d v1.27.6"
    );
}

#[test]
fn several_kinds_get_a_table_each() {
    let desk = Desk::shop();
    let rows = desk.rows("get deploy,po -A -l '!rank'");
    assert_eq!(
        rows[1..],
        [
            "shop deployment.apps/web 1/2 2 1 2d4h",
            "",
            "NAMESPACE NAME READY STATUS RESTARTS AGE",
            "shop pod/db 0/1 Terminating 0 60s"
        ]
    );
    assert_eq!(
        desk.rows("get all -n shop -o name"),
        ["pod/db", "pod/web-10", "pod/web-9", "deployment.apps/web", "basket.example.com/fruit"]
    );
}

#[test]
fn a_custom_kind_has_its_crds_columns_or_works_without_one() {
    let desk = Desk::shop();
    assert_eq!(desk.rows("get bk -n shop"), ["NAME SIZE AGE", "fruit 3 60m"]);
    assert_eq!(
        desk.rows("get baskets.example -n shop -o wide"),
        ["NAME SIZE OWNER AGE", "fruit 3 ann 60m"]
    );
    assert_eq!(desk.rows("get policies -n shop"), ["NAME AGE", "strict 60m"]);
}

#[test]
fn none_and_not_collected_are_different_answers() {
    let desk = Desk::shop();
    desk.assert_remarks("get cm -n shop", "No resources found in namespace shop.");
    desk.assert_remarks("get pods -n shop -l app=none", "No resources found in namespace shop.");
    desk.assert_refuses("get roles -n shop", "were not collected in namespace shop, so there may be some; ask for `oc adm inspect roles.rbac.authorization.k8s.io -n shop`");
    desk.assert_refuses(
        "get pods -n billing",
        "nothing from namespace `billing`; ask for `oc adm inspect ns/billing`",
    );
    desk.assert_refuses("get pod nope -n shop", "there is no Pod `nope` in namespace shop");
    desk.assert_refuses("get role web -n shop", "Role `web` was not collected");
    assert!(desk.run("get pods -A").err.contains("The cluster may have more"));
    assert_eq!(desk.run("get pods -n shop").err, "");
}

#[test]
fn a_missing_name_does_not_hide_the_others() {
    let answer = Desk::shop().run("get pods gone db lost -n shop -o name");
    assert_eq!((answer.code, &*answer.out), (2, "pod/db\n"));
    assert!(answer.err.contains("no Pod `gone`") && answer.err.contains("no Pod `lost`"));
}

#[test]
fn a_slip_gets_the_nearest_match() {
    let desk = Desk::shop();
    desk.assert_refuses("get deplyments", "did you mean `deployments`?");
    desk.assert_refuses("get pod wbe-9 -n shop", "did you mean `web-9`?");
    desk.assert_refuses("get pod web-9", "try -n shop");
    desk.assert_refuses("get pods -n shpo", "did you mean `shop`?");
    desk.assert_refuses("get pods -o ymal", "did you mean `yaml`?");
    desk.assert_refuses("get pods --show-lables", "--show-labels");
    desk.assert_refuses("get pods -l 'a b'", "`a b` is not a label selector");
    desk.assert_refuses("get pods -o 'jsonpath={.items[}'", "never closed");
}

#[test]
fn selectors_narrow_and_sort_by_orders() {
    let desk = Desk::shop();
    let names = |flags: &str| {
        desk.rows(&format!("get pods -n shop -o name {flags}")).join(" ").replace("pod/", "")
    };
    assert_eq!(names("-l 'app in (web,db),rank>9'"), "web-10");
    assert_eq!(names("--field-selector status.phase=Running,spec.nodeName!=master-0"), "db");
    assert_eq!(names("--sort-by .metadata.name"), "db web-9 web-10");
    assert_eq!(names("--sort-by '{.spec.priority}'"), "web-9 db web-10");
    assert_eq!(names("--sort-by metadata.creationTimestamp"), "web-10 web-9 db");
}

#[test]
fn columns_can_be_added_or_chosen() {
    let desk = Desk::shop();
    let row = &desk.rows("get pod web-9 -n shop --show-labels -L example.com/tier")[1];
    assert!(row.ends_with("47m front app=web,example.com/tier=front,rank=9"), "{row}");
    assert_eq!(
        desk.rows("get pods web-9 db -n shop -o 'custom-columns=N:.metadata.name,I:spec.containers[*].name,H:.spec.nodeName'"),
        ["N I H", "web-9 app,proxy master-0", "db db <none>"]
    );
}

#[test]
fn yaml_and_json_hold_one_object_or_a_list() {
    let desk = Desk::shop();
    let one: Value = serde_json::from_str(&desk.out("get deploy web -n shop -o json")).unwrap();
    assert_eq!((&one["apiVersion"], &one["kind"]), (&"apps/v1".into(), &"Deployment".into()));
    let list: Value = yaml_serde::from_str(&desk.out("get deploy -n shop -oyaml")).unwrap();
    assert_eq!((&list["kind"], &list["items"][0]), (&"List".into(), &one));
    assert!(!desk.out("get pod/web-9 -n shop -o yaml").contains("managedFields"));
    assert!(
        desk.out("get pod/web-9 -n shop -o yaml --show-managed-fields").contains("managedFields")
    );
    let template =
        r#"{range .items[?(@.spec.priority>5)]}{.metadata.name}={.spec.priority}{"\n"}{end}"#;
    assert_eq!(
        desk.out(&format!("get pods -n shop -o 'jsonpath={template}'")),
        "db=7\nweb-10=10\n"
    );
}

#[test]
fn without_a_timestamp_ages_do_not_depend_on_the_kind_asked_for() {
    let desk = Desk::shop();
    desk.write("undated", &SHOP.replace("== timestamp", "== notes"));
    assert_eq!(desk.rows("get bk -n shop --no-headers --bundle undated"), ["fruit 3 59m"]);
    assert_eq!(desk.rows("get deploy -n shop --no-headers --bundle undated"), ["web 1/2 2 1 2d3h"]);
    assert!(desk.run("get bk -n shop --bundle undated").err.contains("ages count from its newest"));
    assert!(!desk.run("get bk -n shop --bundle undated -o name").err.contains("ages"));
}
