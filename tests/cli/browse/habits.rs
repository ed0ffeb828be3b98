use super::Desk;

#[test]
fn the_spellings_of_oc_omc_and_etcdctl_give_the_same_answers() {
    let desk = Desk::shop();
    for (theirs, ours) in [
        ("-n shop get pods", "get pods -n shop"),
        ("--namespace=shop logs web-9 -f", "logs web-9 -n shop"),
        ("-nshop grep -- -o", "grep -n shop -- -o"),
        ("get pods --all-namespaces=true --no-headers=false", "get pods -A"),
        ("logs web-9 -n shop --all-containers=true", "logs web-9 -n shop --all-containers"),
        ("adm node-logs -u kubelet", "node-logs kubelet"),
        ("etcdctl endpoint status", "etcd status"),
        ("-A get pods", "get pods -A"),
        ("etcd status -w table", "etcd status"),
        ("get pods -A -o jsonpath={.items[].kind}", "get pods -A -o jsonpath={.items[0].kind}"),
        ("etcd member list", "etcd members"),
        ("etcd alarm list", "etcd alarm"),
        ("describe deploy we -n shop", "describe deploy web -n shop"),
    ] {
        let answer = desk.out(ours);
        assert!(!answer.is_empty(), "{ours}");
        assert_eq!(desk.out(theirs), answer, "{theirs}");
    }
}

#[test]
fn a_slip_that_would_give_an_empty_answer_is_pointed_out() {
    let desk = Desk::shop();
    desk.assert_remarks("get pods -A --field-selector status.phse=Running", "mean `phase`");
    desk.assert_remarks("events -n shop --for pod/web-8", "mean `web-9`");
    assert!(desk.run("get pods -A --sort-by .nope").err.contains("Not sorted"));
    desk.assert_refuses("whoami", "neither a file nor a command");
    desk.assert_refuses("get users", "not collected");
    Desk::with(Some("".into())).assert_refuses("get pods", "no bundle is in use");
}

#[test]
fn only_what_the_cluster_lacked_can_be_ignored() {
    let desk = Desk::shop();
    let rows = desk.rows("get pod db nope -n shop --ignore-not-found --show-kind --no-headers");
    assert_eq!(rows, ["pod/db 0/1 Terminating 0 60s"]);
    assert_eq!(desk.out("get pod nope -n shop --ignore-not-found -o yaml"), "");
    desk.assert_refuses("get role web -n shop --ignore-not-found", "not collected");
}

#[test]
fn the_kinds_in_the_bundle_are_listed() {
    let rows = Desk::shop().rows("api-resources");
    for row in ["pods po true Pod 3", "baskets.example.com bk true Basket 1"] {
        assert!(rows.iter().any(|own| own == row), "{row} is not in {rows:#?}");
    }
    assert!(!rows.iter().any(|row| row.starts_with("routes")));
}
