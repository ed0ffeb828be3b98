//! Every finding leads to an article or a search, and a site adds its own.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use super::Site;
use crate::support::{mgtriage, sample};

/// A cluster of this version with a pod that crashes with these words.
fn crash(version: &str, words: &str) -> String {
    let version = json!({
        "apiVersion": "config.openshift.io/v1", "kind": "ClusterVersion", "metadata": {"name": "version"},
        "status": {"history": [{"state": "Completed", "version": version, "completionTime": "2024-01-01T00:00:00Z"}]},
    });
    let ended = json!({"exitCode": 1, "reason": "Error", "message": words, "finishedAt": "2025-01-02T00:00:00Z"});
    let pod = json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": "ledger", "namespace": "storage", "creationTimestamp": "2025-01-01T00:00:00Z"},
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": "2025-01-01T00:00:00Z"}],
            "containerStatuses": [{
                "name": "main", "restartCount": 40, "lastState": {"terminated": ended},
                "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            }],
        },
    });
    format!("{version}\n---\n{pod}\n")
}

const ERROR: &str = "acme storage job for Jane AcmeLedgerDown StorageFull at db.acme.example 10.1.2.3 \"secret\": invalid value for the setting";

fn links(site: &Site, version: &str) -> Vec<Value> {
    site.report(&crash(version, ERROR))["findings"][0]["references"].as_array().unwrap().clone()
}

fn printed(site: &Site, flags: &[&str]) -> assert_cmd::assert::Assert {
    let file = site.0.path().join(".objects.yaml");
    std::fs::write(&file, crash("4.16.3", ERROR)).unwrap();
    site.run(&[&[file.to_str().unwrap()], flags].concat()).success()
}

#[test]
fn a_search_holds_the_errors_words_and_none_of_the_customers() {
    let search = links(&Site::with("site.yaml", ""), "4.16.3").pop().unwrap();
    assert_eq!(search["search"], true);
    assert!(search["title"].as_str().unwrap().starts_with("Search"));
    assert_eq!(
        search["url"],
        "https://access.redhat.com/search/?q=OpenShift%20Pod%20job%20invalid%20value%20setting"
    );
}

#[test]
fn every_finding_and_episode_of_the_samples_has_an_article_or_a_search() {
    fn count(findings: &Value) -> usize {
        let one = |finding: &Value| {
            let links = finding["references"].to_string();
            assert!(links.contains("https://access.redhat.com/"), "{}", finding["id"]);
            1 + count(&finding["effects"])
        };
        findings.as_array().unwrap().iter().map(one).sum()
    }
    for name in ["catalog-crash", "expired-kubelet-certs", "probe-drift"] {
        let run = mgtriage().arg(sample(name)).arg("--format=json").assert().success();
        let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        assert!(count(&report["findings"]) + count(&report["earlier"]) > 0);
    }
}

#[test]
fn an_article_takes_the_place_of_the_search() {
    let table = "words,link\ninvalid value,https://access.redhat.com/solutions/1\n";
    assert!(
        links(&Site::with("kb.csv", table), "4.16.3").iter().all(|link| link["search"] == false)
    );
}

#[test]
fn the_manual_is_that_of_the_clusters_version() {
    for (version, stream) in [("4.16.3", "4.16"), ("4.8.2", "4.8"), ("5.0.0-rc.1", "5.0")] {
        let links = json!(links(&Site::with("site.yaml", ""), version)).to_string();
        assert!(
            links.contains(&format!("container_platform/{stream}/html-single/support/index#")),
            "{links}"
        );
    }
}

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saves_it() {
    let plain = "words,title,link\ninvalid value for,\"Values, invalid\",https://kb.example.com/1\nvalid value,Other,https://kb.example.com/2\n";
    let utf16 = format!(
        "\u{feff}{}",
        plain
            .replace("\",", "\"\t")
            .replace("s,t", "s\tt")
            .replace("e,l", "e\tl")
            .replace("for,", "for\t")
    );
    for table in [
        plain.as_bytes().to_vec(),
        utf16.replace("valid value,Other,https://kb.example.com/2\n", "").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "\u{feff}sep=;\r\nOur articles;;\r\n\r\nURL;Owner;Title;Error\r\n;;;\r\n https://kb.example.com/1 ;x;Values, invalid;“Invalid\u{a0}value” … setting\r\n".into(),
    ] {
        let site = Site::with("Articles.CSV", table);
        let links = links(&site, "4.16.3");
        assert_eq!(links[0], json!({"title": "Values, invalid", "url": "https://kb.example.com/1", "internal": false, "search": false}));
        assert!(!json!(links).to_string().contains("kb.example.com/2"));
        printed(&site, &[]).stderr("");
    }
}

#[test]
fn what_cannot_be_used_of_a_table_is_named() {
    let table = "words,link,internal\ninvalid value,Click here,\n,https://kb.example.com/1,\ninvalid,https://kb.example.com/2,maybe\nsetting,https://kb.example.com/3,\n";
    let site = Site::with("kb.csv", table).and("other.csv", "a,b\n1,2\n");
    printed(&site, &[])
        .stdout(contains("kb.example.com/3").and(contains("kb.example.com/2").not()))
        .stderr(
            contains("kb.csv:2: the row is left out: its link is \"Click here\"")
                .and(contains("kb.csv:3:"))
                .and(contains("kb.csv:4:"))
                .and(contains("other.csv is not loaded")),
        );
}

#[test]
fn what_is_internal_stays_out_of_the_customers_comment() {
    let settings = "links:
  generic: [{title: Ours, url: 'https://wiki.example.com/a', internal: true}]
advice:
  generic.crash-loop: Tell us who deployed {{ name(object) }}.
  generic: {text: Page the duty engineer., internal: true}
";
    let site = Site::with("site.yaml", settings)
        .and("kb.csv", "words,link,internal\nsetting,https://wiki.example.com/b,Yes\n");
    printed(&site, &["--format=markdown"]).stdout(
        contains("Tell us who deployed ledger.")
            .and(contains("wiki.example.com").not())
            .and(contains("duty").not()),
    );
    for flags in [&["--format=markdown", "--internal"][..], &["--format=text"], &["--format=html"]]
    {
        printed(&site, flags).stdout(
            contains("wiki.example.com")
                .and(contains("(internal)"))
                .and(contains("Page the duty engineer.")),
        );
    }
}
