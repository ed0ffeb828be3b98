//! A site's folder as it was written for 0.1.0. The files in `tests/data/released/site` must never be edited.

use predicates::prelude::*;
use predicates::str::contains;

use super::{PAUSED, Site};
use crate::support::mgtriage;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released/site");

#[test]
fn its_rules_pass_their_tests() {
    let run = mgtriage().args(["rules", "test", "--rules", FOLDER]).assert();
    run.success().stderr("").stdout(contains("3 rules: ").and(contains(" 0 failed")));
}

#[test]
fn its_settings_mute_and_link() {
    let run = mgtriage().args(["rules", "list", "--format=json", "--rules", FOLDER]).assert();
    run.success().stdout(
        contains("https://wiki.example.com/crash-loops")
            .and(contains("generic.repeating-event").not()),
    );
}

#[test]
fn its_commands_keep_their_form() {
    let rule = std::fs::read_to_string(format!("{FOLDER}/site.example.yaml")).unwrap().replace(
        "  - oc rollout resume {{ cli(object) }}\n",
        r#"  - oc rollout resume {{ cli(object) }}
  - "echo 'a # b' {{ ns(object) }} # only if asked"
  - "oc delete {{ object.spec.replicas > 0 ? cli(object) : null }}"
"#,
    );
    assert_eq!(
        Site::with("rule.yaml", rule).report(PAUSED)["findings"][0]["remedy"]["commands"],
        serde_json::json!([
            "oc rollout resume deployment/web -n shop",
            "# only if asked\necho 'a # b' shop"
        ])
    );
}
