//! What `rules test` finds beyond a failing example.

use predicates::prelude::*;
use predicates::str::contains;

use super::{SKELETON, Site};

#[test]
fn a_clause_that_no_test_depends_on_survives() {
    let run = Site::with("rule.yaml", SKELETON).run(&["rules", "test", "--mutate"]);
    run.success().stdout(contains("3 mutants: 0 survived"));

    let idle = "logs: {never: {pattern: 'out of tea'}}
unless: [ns(object) == 'test']
adjust: [{when: isManaged(object), severity: error}]
when:
  - name(object) != 'db'
";
    let site = Site::with("rule.yaml", SKELETON.replacen("when:\n", idle, 1));
    site.run(&["rules", "test"]).success();
    site.run(&["rules", "test", "--mutate", "site"]).code(1).stdout(
        contains("rule.yaml:16: no test fails if when `name(object) != 'db'` is always true")
            .and(contains("4 survived, 57.1% (when 1/4, unless 1/1, adjust 1/1, logs 1/1)")),
    );
}

#[test]
fn a_path_that_no_test_reaches_is_named() {
    let misspelt =
        "unless: [\"object.metadata.lables['keep'] == 'yes'\", isExempt(object)]\nwhen:\n";
    let site = Site::with("rule.yaml", SKELETON.replacen("when:\n", misspelt, 1))
        .and("shared.yaml", "format: 1\nexpressions:\n  isExempt(it): it.sepc.exempt\n");
    site.run(&["rules", "test"]).success().stdout(
        contains("rule.yaml:12: note: no test reaches object.metadata.lables['keep']\n")
            .and(contains("shared.yaml:3: note: no test reaches it.sepc.exempt\n")),
    );
    site.run(&["rules", "test", "--quiet"]).stdout(contains("note").not());
}

#[test]
fn a_rule_must_stay_silent_on_the_healthy_examples_of_others() {
    let loose = SKELETON
        .replace("site.example", "site.loose")
        .replace("  - object.spec.paused\n", "")
        .replace("spec: {paused: false}", "status: {conditions: []}");
    let rule = SKELETON.replace("spec: {paused: true}", "spec: {paused: true, replicas: 0}");
    let site = Site::with("rule.yaml", &rule).and("loose.yaml", loose);
    let arguments = ["rules", "test", "--cross", "site.loose"];
    site.run(&arguments).code(1).stdout(contains("silent \"resumed\": site.loose fires on it"));

    let named = |id: &str| {
        rule.replace("- name: resumed\n", &format!("- name: resumed\n      instead: [{id}]\n"))
    };
    let site = site.and("rule.yaml", named("site.loose"));
    site.run(&arguments).stdout(contains("silent \"resumed\"").not());
    let site = site.and("rule.yaml", named("generic.crash-loop"));
    site.run(&["rules", "test"])
        .code(1)
        .stdout(contains("generic.crash-loop does not fire instead"));
}

#[test]
fn a_test_states_what_its_finding_explains() {
    let rule = SKELETON
        .replace(
            "since: progress\n",
            "since: progress\naffects: [\"list('Pod')\"]\ncauses: [pod-crashing]\n",
        )
        .replace(
            "    - name: paused for hours\n",
            "    - name: paused for hours
      explains: [Pod shop/api]
      objects:
        Pod shop/api:
          status:
            conditions: [{type: Ready, status: 'False', lastTransitionTime: now-1h}]
            containerStatuses:
              - name: api
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: now-2m}}
",
        );
    Site::with("rule.yaml", &rule).run(&["rules", "test"]).success();
    let unrelated = rule.replace("affects: [\"list('Pod')\"]\ncauses: [pod-crashing]\n", "");
    let run = Site::with("rule.yaml", unrelated).run(&["rules", "test"]);
    run.code(1).stdout(contains("it does not explain Pod shop/api"));
}
