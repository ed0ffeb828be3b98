//! JSONPath and label selectors against a real kubectl, which here reads local files and calls no server.

use std::process::Command;

use serde_json::Value;

use super::Desk;
use crate::support::program;

/// What kubectl prints, or `None` if it fails.
fn kubectl(desk: &Desk, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program("kubectl"));
    command.current_dir(desk.home()).env("HOME", desk.home()).env_remove("KUBECONFIG");
    let output = command.args(arguments).output().ok().filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok()
}

#[test]
#[ignore = "needs kubectl"]
fn jsonpath_gives_what_kubectl_gives() {
    let desk = Desk::shop();
    std::fs::write(desk.home().join("pod.json"), desk.out("get pod web-9 -n shop -o json"))
        .unwrap();
    for template in [
        "{.metadata.name}",
        "name: {.metadata.name}{'\\t'}{$.spec.priority}{\"\\n\"}",
        ".metadata.name",
        "{.spec}",
        "{.spec.containers}",
        "{.missing}{.spec.missing[*].name}{.missing[0]}",
        "{.metadata.labels.example\\.com/tier}",
        "{.metadata.labels['example\\.com/tier']}",
        "{.metadata.labels['example.com/tier']}",
        "{['metadata']['name']}",
        "{.spec.containers[*].name}",
        "{.spec.containers.*.name}",
        "{.spec.containers[-1].name} {.spec.containers[-1:].name} {.spec.containers[:1].name} {.spec.containers[0:2:2].name}",
        "{.spec.containers[1,0].name}",
        "{.spec.containers[*]['name', 'image']}",
        "{.spec..image}",
        "{..exitCode}",
        "{.status.containerStatuses[?(@.name==\"app\")].restartCount}",
        "{.status.containerStatuses[?(@.name != 'app')].ready}",
        "{.status.containerStatuses[?(@.ready==false)].state}",
        "{.status.containerStatuses[?(@.restartCount>=7)].name}/{.status.containerStatuses[?(@.restartCount<7)].name}",
        "{.status.containerStatuses[?(@.lastState.terminated)].name}",
        "{.status.containerStatuses[?(@.state.waiting.reason!=\"x\")].name}",
        "{range .spec.containers[*]}[{.name}, {@.image}] {end}done",
        "{range .status.containerStatuses[*]}{.name}:{range .state.*}{.reason}{end};{end}",
        "{range .missing[*]}x{end}y",
        "{.spec.containers[2].name}",
        "{.spec.containers[x]}",
        "{.spec.containers[?(@.name=\"app\")]}",
        "{.metadata.name",
        "{end}",
    ] {
        let output = format!("-o=jsonpath={template}");
        let theirs = kubectl(
            &desk,
            &["label", "--local", "-f", "pod.json", "--overwrite", "app=web", &output],
        );
        let ours =
            desk.run(&format!("get pod web-9 -n shop {}", shlex::try_quote(&output).unwrap()));
        assert_eq!((ours.code == 0).then_some(ours.out), theirs, "{template}");
    }
}

/// `--local` ignores `-l`, but a kustomize patch picks its targets by the same selectors.
#[test]
#[ignore = "needs kubectl"]
fn label_selectors_take_what_kubectl_takes() {
    let desk = Desk::shop();
    std::fs::write(desk.home().join("pods.yaml"), desk.out("get pods -n shop -o yaml")).unwrap();
    for selector in [
        "app=web",
        "app == web",
        "app!=web",
        "app",
        "!app",
        "app=",
        "app!=",
        "example.com/tier=front",
        "app=web,rank!=9",
        "rank in (9, 11)",
        "rank notin (9,11)",
        "app in (web),!example.com/tier",
        "rank>9",
        "rank<10",
        "app>1",
        "app in web",
        "app web",
        "rank>x",
        "app=web,",
        "=web",
        "app=a b",
        "app in (web",
    ] {
        let patch = r#"[{"op": "add", "path": "/picked", "value": true}]"#;
        let kustomization = serde_json::json!({"resources": ["pods.yaml"], "patches": [{"target": {"labelSelector": selector}, "patch": patch}]});
        std::fs::write(desk.home().join("kustomization.yaml"), kustomization.to_string()).unwrap();
        let theirs = kubectl(&desk, &["kustomize", "."]).map(|documents| {
            let pods =
                documents.split("---\n").map(|text| yaml_serde::from_str::<Value>(text).unwrap());
            pods.filter(|pod| pod["picked"] == true)
                .map(|pod| format!("pod/{}\n", pod["metadata"]["name"].as_str().unwrap()))
                .collect::<String>()
        });
        let ours = desk.run(&format!("get pods -n shop -o name -l '{selector}'"));
        assert_eq!((ours.code == 0).then_some(ours.out), theirs, "{selector}");
    }
}
