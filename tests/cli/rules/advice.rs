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
