use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use super::{PAUSED, SKELETON, Site};

fn with_steps(steps: &Value) -> Site {
    let (start, rest) = SKELETON.split_once("commands:").unwrap();
    let (_, end) = rest.split_once("verify:").unwrap();
    Site::with("rule.yaml", format!("{start}commands: {steps}\nverify:{end}"))
}

#[test]
fn a_step_is_data_in_json_and_labelled_in_every_format() {
    let site = with_steps(&json!([
        {"run": "oc scale {{ cli(object) }} --replicas=COUNT", "note": "Scale it", "fill": {"COUNT": "a number"}},
        {"run": "oc get pods", "when": "object.spec.replicas > 0"},
        {"run": "oc get secrets", "when": "get('Secret', 'shop', 'not-collected') == null"},
    ]));
    let remedy = site.report(PAUSED)["findings"][0]["remedy"].take();
    let command = "oc scale deployment/web -n shop --replicas=COUNT";
    let fill = json!({"word": "COUNT", "with": "a number"});
    assert_eq!(
        remedy["steps"],
        json!([{"command": command, "note": "Scale it", "fill": fill, "destructive": false}])
    );
    assert_eq!(
        remedy["commands"],
        json!([format!("# Scale it. Replace COUNT with a number\n{command}")])
    );
    assert_eq!(remedy["verify"]["within_seconds"], 300);

    let objects = site.0.path().join(".objects.yaml");
    for format in ["text", "markdown", "html"] {
        site.run(&[objects.to_str().unwrap(), "--format", format]).success().stdout(
            contains("Scale it. Replace COUNT with a number")
                .and(contains("The Deployment has rolled out. Allow about 5 minutes")),
        );
    }
}

#[test]
fn the_verb_says_whether_a_step_is_destructive_unless_the_rule_does() {
    let cases = [
        (json!("oc delete {{ cli(object) }}"), true),
        (json!("etcdctl member remove 1f"), true),
        (json!("sh -c 'rm -rf /var/lib/x'"), true),
        (json!("crio wipe -f"), true),
        (json!("oc scale {{ cli(object) }} --replicas=0"), true),
        (json!("oc adm drain worker-0"), true),
        (json!("oc replace --force -f x.yaml"), true),
        (json!({"run": "systemctl reboot", "destructive": true}), true),
        (json!({"run": "rm notes.txt", "destructive": false}), false),
        (json!("oc get csv # if an older one is left, delete it"), false),
        (json!("oc get pod {{ 'delete' }}"), false),
        (json!("podman run --rm image"), false),
        (json!("oc scale {{ cli(object) }} --replicas=2"), false),
        (json!("oc adm drain worker-0 --dry-run=server"), false),
    ];
    let site = with_steps(&cases.iter().map(|(step, _)| step.clone()).collect());
    let steps = site.report(PAUSED)["findings"][0]["remedy"]["steps"].take();
    for (position, (step, expected)) in cases.iter().enumerate() {
        assert_eq!(steps[position]["destructive"], *expected, "{step}");
    }
}

#[test]
fn a_list_of_steps_is_shared_through_the_library() {
    let library = "format: 1
steps:
  resume(workload):
    - {run: 'oc rollout resume {{ cli(workload) }}', note: 'Resume {{ name(workload) }}'}
    - {run: oc get pods, when: workload.spec.replicas > 0}
";
    let steps = json!([{"use": "resume(object)"}, {"use": "resume(object)", "when": "false"}]);
    let site = with_steps(&steps).and("shared.yaml", library);
    assert_eq!(
        site.report(PAUSED)["findings"][0]["remedy"]["commands"],
        json!(["# Resume web\noc rollout resume deployment/web -n shop"])
    );
    let site = with_steps(&json!([{"use": "waitingForImage(object)"}]));
    site.run(&["rules", "list"]).code(2).stderr(contains("lists of steps"));
}
