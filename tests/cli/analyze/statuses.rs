//! The status of kinds that no rule knows, read by convention.

use serde_json::json;

use super::{problems, report};

/// Whether a resource of generation 2 with this status, unchanged for an hour, is a problem.
fn is_a_problem(status: &str) -> bool {
    let status: serde_json::Value =
        yaml_serde::from_str(&status.replace("THEN", "lastTransitionTime: 2025-06-01T11:00:00Z"))
            .unwrap();
    let metadata = json!({"name": "a", "namespace": "shop", "generation": 2, "creationTimestamp": "2025-06-01T10:00:00Z"});
    let object = json!({"apiVersion": "widgets.k8s.io/v1", "kind": "Widget", "metadata": metadata, "status": status});
    let bundle = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(bundle.path().join("namespaces/shop/widgets.k8s.io")).unwrap();
    std::fs::write(
        bundle.path().join("namespaces/shop/widgets.k8s.io/widgets.yaml"),
        format!("{object:#}"),
    )
    .unwrap();
    std::fs::write(bundle.path().join("timestamp"), "2025-06-01 12:00:00 +0000 UTC\n".repeat(2))
        .unwrap();
    !problems(&report(&[bundle.path()], &[])).is_empty()
}

#[test]
fn a_fault_is_found_wherever_a_controller_reports_it() {
    let failing = [
        "conditions: [{type: Ready, status: 'False', THEN}]",
        "conditions: [{type: ErrorOccurred, status: 'True', THEN}]",
        "conditions: [{type: Advertised, status: 'False', reason: AdvertiseError, THEN}]",
        "conditions: [{type: Ready, status: 'False', reason: Creating, THEN}]",
        "parents: [{conditions: [{type: Accepted, status: 'True'}, {type: ResolvedRefs, status: 'False', THEN}]}]",
        "{phase: Ready, health: red}",
        "{state: Created, storage: {health: HEALTH_ERR}}",
        "state: ConfigError",
        "currentState: The credentials are not set properly",
        "{readyToUse: false, error: {message: the driver refused}}",
    ];
    assert_eq!(
        failing.into_iter().filter(|status| !is_a_problem(status)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn what_is_well_paused_or_past_is_no_problem() {
    let well = [
        "conditions: [{type: Degraded, status: 'False', reason: NoErrors, THEN}]",
        "conditions: [{type: NoErrors, status: 'True'}, {type: UpdateAvailable, status: 'False'}]",
        "conditions: [{type: Ready, status: 'False', reason: Creating, THEN}, {type: Synced, status: 'False', reason: ReconcilePaused}]",
        "conditions: [{type: Ready, status: 'True', observedGeneration: 2}, {type: Failed, status: 'True', observedGeneration: 1}]",
        "conditions: [{type: Ready, status: 'False', THEN}, {type: Ready, status: 'True'}]",
        "{phase: Running, lastError: it once failed, history: [{phase: Failed}]}",
        "state: paused",
        "phase: Frobnicating",
    ];
    assert_eq!(well.into_iter().filter(|status| is_a_problem(status)).collect::<Vec<_>>(), [""; 0]);
}
