use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::{SKELETON, Site};
use crate::support::sample;

fn first_finding(site: &Site, bundle: &std::path::Path) -> Value {
    let run = site.run(&[bundle.to_str().unwrap(), "--format", "json"]).success();
    serde_json::from_slice::<Value>(&run.get_output().stdout).unwrap()["findings"][0].take()
}

/// The YAML examples of the authoring page.
fn documented(position: usize) -> &'static str {
    let block = include_str!("../../../docs/rules.md").split("```yaml\n").nth(position + 1);
    block.unwrap().split("```").next().unwrap()
}

#[test]
fn new_writes_a_rule_that_passes_and_overwrites_nothing() {
    let site = Site::with("notes.txt", "");
    site.run(&["rules", "new", "site.paused"]).success();
    site.run(&["rules", "test"]).success().stdout("1 rule: 4 passed, 0 failed\n");
    assert!(site.0.path().join("rule.schema.json").exists());
    site.run(&["rules", "new", "site.paused"]).code(2).stderr(contains("exists"));
    site.run(&["rules", "new", "../escape"]).code(2).stderr(contains("area.fault"));
}

#[test]
fn the_authoring_page_holds_working_files() {
    let site = Site::with("rule.yaml", documented(0));
    std::fs::write(site.0.path().join("site.yaml"), documented(1)).unwrap();
    let library = include_str!("../../../docs/rules.md").split("```yml\n").nth(1).unwrap();
    let site = site.and("library.yaml", library.split("```").next().unwrap());
    let run = site.run(&["rules", "test", "--mutate"]).success();
    run.stdout(contains("0 survived").and(contains("1 rule: 3 passed, 0 failed\n")));
}

#[test]
fn a_site_rule_fires_and_why_names_the_clause_that_stops_it() {
    let (site, desk) = (Site::with("rule.yaml", SKELETON), tempfile::tempdir().unwrap());
    let bundle = desk.path().join("deployments.yaml");
    let write = |reason: &str| {
        let deployment = format!(
            "apiVersion: apps/v1
kind: Deployment
metadata: {{name: web, namespace: shop, creationTimestamp: 2025-01-01T00:00:00Z}}
spec: {{paused: true, replicas: 0}}
status:
  conditions:
  - {{type: Progressing, status: Unknown, reason: {reason}, lastTransitionTime: 2025-01-02T00:00:00Z}}
  - {{type: Available, status: 'True', lastTransitionTime: 2025-01-03T00:00:00Z}}
"
        );
        std::fs::write(&bundle, deployment).unwrap();
    };
    write("DeploymentPaused");
    let finding = first_finding(&site, &bundle);
    assert_eq!(
        finding["remedy"]["commands"][0],
        "# Resume the rollout\noc rollout resume deployment/web -n shop"
    );

    write("Resumed");
    let run = site.run(&["rules", "why", "site.example", bundle.to_str().unwrap()]).success();
    run.stdout(
        "when `progress.reason == 'DeploymentPaused'` is false: Deployment shop/web
    progress.reason = 'Resumed'\n",
    );

    let site =
        site.and("rule.yaml", SKELETON.replace("- object.spec.paused", "- object.spec.pasued"));
    let run = site.run(&["rules", "why", "site.example", bundle.to_str().unwrap(), "--object=web"]);
    run.stdout(contains("object.spec.pasued = (missing; the keys there are paused, replicas)"));
}

#[test]
fn a_site_mutes_and_links_built_in_rules() {
    let settings = "mute: [olm.catalog-lacks-owned-crd]
links:
  olm.catalog-pod-fatal: [{title: Ours, url: 'https://wiki.example.com/catalogs'}]";
    let finding = first_finding(&Site::with("site.yaml", settings), &sample("catalog-crash"));
    assert_eq!(finding["rule"], "olm.catalog-pod-fatal");
    assert_eq!(finding["references"][0]["url"], "https://wiki.example.com/catalogs");

    let run = Site::with("site.yaml", "mute: [generic.crashloop]").run(&["rules", "list"]);
    run.code(2).stderr(contains("site.yaml").and(contains("did you mean `generic.crash-loop`")));
}
