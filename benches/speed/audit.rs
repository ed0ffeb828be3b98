//! Audit logs in the form and the mix of a busy cluster's, at the `Metadata` level.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use jiff::{SignedDuration, Timestamp};

/// The API server rotates its log at this size.
const FILE_BYTES: u64 = 200 << 20;
const VERBS: [&str; 10] =
    ["get", "get", "get", "get", "list", "list", "watch", "update", "update", "create"];
const RESOURCES: [&str; 6] =
    ["configmaps", "configmaps", "secrets", "pods", "leases", "serviceaccounts"];

pub fn write(root: &Path, bytes: u64) -> Result<()> {
    let folder = root.join("audit_logs/kube-apiserver");
    fs::create_dir_all(&folder)?;
    let (mut random, mut time) =
        (fastrand::Rng::with_seed(1), Timestamp::constant(1_730_000_000, 0));
    for number in 0..bytes.div_ceil(FILE_BYTES) {
        let file =
            File::create(folder.join(format!("master-{}-audit-{number}.log.gz", number % 3)))?;
        let mut log = GzEncoder::new(file, Compression::default());
        let mut room = FILE_BYTES.min(bytes - number * FILE_BYTES);
        while room > 0 {
            time += SignedDuration::from_micros(random.i64(1..5_000));
            let line = event(&mut random, time);
            log.write_all(line.as_bytes())?;
            room = room.saturating_sub(line.len() as u64);
        }
        log.finish()?;
    }
    Ok(())
}

fn event(random: &mut fastrand::Rng, time: Timestamp) -> String {
    let verb = if random.u32(..1_000) == 0 { "delete" } else { VERBS[random.usize(..VERBS.len())] };
    let resource = RESOURCES[random.usize(..RESOURCES.len())];
    let (id, operator, name) = (random.u128(..), random.u32(..60), random.u32(..40));
    let (namespace, account) =
        (format!("openshift-operator-{operator}"), format!("operator-{operator}"));
    let event = serde_json::json!({
        "kind": "Event", "apiVersion": "audit.k8s.io/v1", "level": "Metadata", "auditID": format!("{id:032x}"),
        "stage": "ResponseComplete",
        "requestURI": format!("/api/v1/namespaces/{namespace}/{resource}/object-{name}"),
        "verb": verb,
        "user": {
            "username": format!("system:serviceaccount:{namespace}:{account}"),
            "uid": format!("{operator:032x}"),
            "groups": ["system:serviceaccounts", format!("system:serviceaccounts:{namespace}"), "system:authenticated"],
            "extra": {"authentication.kubernetes.io/pod-name": [format!("{account}-7c9d8b6f5-x2k4j")]},
        },
        "sourceIPs": [format!("10.0.0.{operator}")],
        "userAgent": format!("{account}/v0.0.0 (linux/amd64) kubernetes/$Format"),
        "objectRef": {"resource": resource, "namespace": namespace, "name": format!("object-{name}"), "apiVersion": "v1"},
        "responseStatus": {"metadata": {}, "code": if random.u32(..50) == 0 { 404 } else { 200 }},
        "requestReceivedTimestamp": time, "stageTimestamp": time,
        "annotations": {
            "authorization.k8s.io/decision": "allow",
            "authorization.k8s.io/reason": format!("RBAC: allowed by ClusterRoleBinding \"{account}\" of ClusterRole \"cluster-admin\""),
        },
    });
    format!("{event}\n")
}
