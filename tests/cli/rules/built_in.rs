use std::collections::BTreeSet;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use crate::support::mgtriage;

fn listed() -> Vec<Value> {
    let run = mgtriage().args(["rules", "list", "--format", "json"]).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

/// Each rule file's path below `knowledge/`, and its content.
pub(super) fn files() -> Vec<(String, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("knowledge");
    let paths = walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "yaml"))
        .filter(|path| !path.starts_with(folder.join("lib")))
        .map(|path| {
            let rule = yaml_serde::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
            (path.strip_prefix(&folder).unwrap().to_str().unwrap().to_owned(), rule)
        })
        .collect()
}

#[test]
fn every_rule_passes_its_own_tests() {
    let closing = format!("{} rules: ", files().len());
    let run = mgtriage().args(["rules", "test"]).assert();
    run.success().stdout(contains(closing).and(contains(" passed, 0 failed")));
}

#[test]
fn four_rules_in_five_carry_a_link() {
    let rules = listed();
    let linked = rules.iter().filter(|rule| rule["references"][0]["url"].is_string()).count();
    assert!(linked * 5 >= rules.len() * 4, "{linked} of {}", rules.len());
}

#[test]
fn a_file_is_named_after_its_rule_and_supersedes_only_rules_that_exist() {
    let files = files();
    let ids: BTreeSet<_> = files.iter().map(|(_, rule)| rule["id"].as_str().unwrap()).collect();
    for (path, rule) in &files {
        assert_eq!(*path, rule["id"].as_str().unwrap().replace('.', "/") + ".yaml");
        for replaced in rule["supersedes"].as_array().into_iter().flatten() {
            assert!(ids.contains(replaced.as_str().unwrap()), "{path} supersedes {replaced}");
        }
    }
}

#[test]
fn the_schema_for_editors_takes_every_rule_and_is_up_to_date() {
    // To renew it: mgtriage rules schema > docs/rule.schema.json
    let kept = include_str!("../../../docs/rule.schema.json");
    mgtriage().args(["rules", "schema"]).assert().success().stdout(kept);
    let schema: Value = serde_json::from_str(kept).unwrap();

    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:rule", schema).unwrap();
    let index = compiler.compile("urn:rule", &mut schemas).unwrap();
    for (path, mut rule) in files() {
        schemas.validate(&rule, index).unwrap_or_else(|error| panic!("{path}: {error:#}"));
        rule["severty"] = "error".into();
        assert!(schemas.validate(&rule, index).is_err());
    }
}

#[test]
fn show_prints_the_whole_article() {
    let id = "olm.catalog-lacks-owned-crd";
    let rule = listed().into_iter().find(|rule| rule["id"] == id).unwrap();
    let (title, url) = (&rule["title"], &rule["references"][0]["url"]);
    mgtriage().args(["rules", "show", id]).assert().success().stdout(
        contains(title.as_str().unwrap())
            .and(contains(url.as_str().unwrap()))
            .and(contains("{{").not()),
    );
    let run = mgtriage().args(["rules", "show", "olm.catalog-lacks-crd"]).assert();
    run.code(2).stderr(contains(format!("did you mean `{id}`")));
}

/// Only a link to docs.redhat.com can be turned into one for the cluster's version.
#[test]
fn no_rule_links_to_the_retired_manual() {
    for (path, rule) in files() {
        assert!(
            !rule["references"].to_string().contains("docs.openshift.com/container-platform"),
            "{path}"
        );
    }
}
