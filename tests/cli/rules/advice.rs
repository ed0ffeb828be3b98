//! What reports ask a customer to run.

use tempfile::TempDir;

use crate::support::mgtriage;

#[test]
fn nobody_is_asked_for_secrets() {
    let bundle = TempDir::new().unwrap();
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: worker-0, uid: a1}\nstatus: {phase: Running}\n";
    std::fs::write(bundle.path().join("node.yaml"), node).unwrap();
    for arguments in [&["analyze", "--coverage"][..], &["get", "secrets", "-A", "--bundle"]] {
        let output = mgtriage().args(arguments).arg(bundle.path()).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("oc adm must-gather"), "{text}");
        assert!(!text.contains("inspect secret"), "{text}");
    }
}

#[test]
fn a_csv_that_has_succeeded_is_deleted_when_it_is_the_cause() {
    let bundle = TempDir::new().unwrap();
    let objects = r#"
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: kv.v1, namespace: kv, uid: a1}
status: {phase: Succeeded}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: kv, namespace: kv, uid: a2}
status:
  conditions:
    - type: ResolutionFailed
      status: "True"
      message: clusterserviceversion kv.v1 exists and is not referenced by a subscription
"#;
    std::fs::write(bundle.path().join("olm.yaml"), objects).unwrap();
    let report = mgtriage().arg(bundle.path()).output().unwrap().stdout;
    let report = String::from_utf8(report).unwrap();
    assert!(report.contains("oc delete clusterserviceversion/kv.v1 -n kv"), "{report}");
}
