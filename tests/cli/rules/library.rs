use predicates::prelude::*;
use predicates::str::contains;

use super::{PAUSED, SKELETON, Site};

const LIBRARY: &str = "format: 1
expressions:
  isPaused(workload): settingOf(workload, 'paused') && size(waitingForImage(workload)) == 0
  settingOf(workload, key): workload.spec[key]
patterns:
  pausedWords: {pattern: 'Deployment(Paused)', namespace: shop}
";

fn site(library: &str) -> Site {
    let rule = SKELETON
        .replace("- object.spec.paused", "- object.isPaused()")
        .replace("progress.reason == 'DeploymentPaused'", "progress.reason.matches(pausedWords())");
    Site::with("rule.yaml", rule).and("shared.yaml", library)
}

#[test]
fn a_site_adds_expressions_that_use_the_built_in_ones() {
    let site = site(LIBRARY);
    site.run(&["rules", "test", "--mutate"]).success();
    assert_eq!(site.report(PAUSED)["findings"][0]["rule"], "site.example");
    site.run(&["rules", "show", "site.example"])
        .stdout(contains("settingOf(workload, key): workload"));
}

#[test]
fn a_rule_searches_logs_with_a_shared_pattern() {
    let rule = SKELETON
        .replace("let:\n", "logs:\n  words: {use: pausedWords, pod: 'web-*'}\nlet:\n")
        .replace("progress.reason == 'DeploymentPaused'", "size(hits(words)) == 1 && !isTrue(object, 'Progressing')")
        .replace("  base:\n", "  base:\n    logs: {shop/web-1/a: DeploymentPaused, shop/db-1/a: DeploymentPaused, other/web-1/a: DeploymentPaused}\n");
    let site = Site::with("rule.yaml", &rule).and("shared.yaml", LIBRARY);
    site.run(&["rules", "test"]).success();
    let site = site.and("rule.yaml", rule.replace("use: pausedWords", "use: isPaused"));
    site.run(&["rules", "test"]).code(2).stderr(contains("has no pattern isPaused"));
}

#[test]
fn a_changed_definition_is_tried_on_the_built_in_rules() {
    let site = Site::with("image.yaml", "format: 1\nexpressions:\n  waitingForImage(pod): '[]'\n");
    site.run(&["rules", "test", "image.not-found"]).code(1).stdout(contains("`each` is empty"));
}

#[test]
fn a_mistake_in_a_library_is_rejected_with_its_line() {
    for (old, new, line, message) in [
        ("format: 1", "format: 2", 1, "update mgtriage"),
        ("workload.spec[key]", "object.spec[key]", 4, "object is not defined"),
        ("workload.spec[key]", "isPaused(workload)", 3, "calls itself"),
        ("settingOf(workload, 'paused')", "settingOf(workload)", 3, "wrong number of arguments"),
        ("settingOf(workload, 'paused')", "setingOf(workload, 1)", 3, "did you mean `settingOf`"),
        ("isPaused(workload)", "ready(workload)", 3, "the name of a function"),
        ("isPaused(workload)", "is paused", 3, "write a name as"),
        ("pausedWords", "isPaused", 6, "defines isPaused too"),
        ("(Paused)", "(Paused", 6, "unclosed group"),
    ] {
        let run = site(&LIBRARY.replacen(old, new, 1)).run(&["rules", "list"]);
        run.code(2).stderr(contains(format!("shared.yaml:{line}:")).and(contains(message)));
    }
}

#[test]
fn a_file_that_is_not_loaded_is_named() {
    let site = Site::with("rule.yaml", SKELETON).and("other.yaml.txt", SKELETON);
    site.run(&["rules", "list"]).success().stderr(contains("other.yaml.txt is not loaded"));
}

/// A diagnosis by the built-in rules alone does not keep so much of a pod.
#[test]
fn a_site_can_read_all_of_managed_fields() {
    let pod = "apiVersion: v1
kind: Pod
metadata:
  managedFields:
  - fieldsV1:
      f:metadata:
        f:labels:
          f:deep: {}
    manager: oc
  name: web
  namespace: shop
  uid: u
";
    let labels = "list('Pod')[0].metadata.managedFields[0].fieldsV1['f:metadata']['f:labels']";
    let rule = SKELETON.replace("- object.spec.paused", &format!("- size({labels}) == 1"));
    let bundle = tempfile::tempdir().unwrap();
    let core = bundle.path().join("namespaces/shop/core");
    std::fs::create_dir_all(&core).unwrap();
    let list = format!(
        "apiVersion: v1\nitems:\n- {}\nkind: PodList\n",
        pod.trim_end().replace('\n', "\n  ")
    );
    std::fs::write(core.join("pods.yaml"), list).unwrap();
    std::fs::write(bundle.path().join("web.yaml"), PAUSED).unwrap();
    let site = Site::with("rule.yaml", rule);
    site.run(&[
        "analyze",
        bundle.path().to_str().unwrap(),
        "--format",
        "json",
        "--only",
        "site.example",
    ])
    .stdout(contains("has been paused for"));
}
