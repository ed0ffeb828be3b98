//! Accuracy on the model-labelled cases of `tests/data/cases.tar.xz`. Each has a `case.json` that names its cause.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::{problems, report, tree};
use crate::support::{data, mgtriage};

const WORKLOADS: [&str; 5] = ["Deployment", "ReplicaSet", "DaemonSet", "StatefulSet", "Job"];

#[derive(Deserialize)]
struct Label {
    /// `None` for a healthy look-alike.
    cause: Option<String>,
    #[serde(default)]
    subjects: Vec<Name>,
    /// The first finding must quote one of these.
    #[serde(default)]
    evidence: Vec<String>,
    /// What suffers from the cause, and must be no problem of its own.
    #[serde(default)]
    downstream: Vec<Name>,
    /// An unrelated fault, which must stay out of the cause's tree.
    #[serde(default)]
    distraction: Vec<Name>,
    reference: Option<String>,
}

#[derive(Deserialize)]
struct Name {
    kind: String,
    namespace: Option<String>,
    name: String,
}

pub struct Case {
    pub name: String,
    pub bundle: PathBuf,
    label: Label,
}

/// The cases, which last as long as the folder does.
pub fn unpacked() -> (tempfile::TempDir, Vec<Case>) {
    let folder = tempfile::tempdir().unwrap();
    let archive = std::fs::File::open(data("cases.tar.xz")).unwrap();
    tar::Archive::new(liblzma::read::XzDecoder::new(archive)).unpack(folder.path()).unwrap();
    let case = |path: PathBuf| Case {
        name: path.file_name().unwrap().to_str().unwrap().to_owned(),
        label: serde_json::from_slice(&std::fs::read(path.join("case.json")).unwrap()).unwrap(),
        bundle: path.join("bundle"),
    };
    let paths = std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let mut cases: Vec<Case> = paths.map(case).collect();
    cases.sort_by(|a, b| a.name.cmp(&b.name));
    assert_eq!(cases.len(), 33);
    (folder, cases)
}

impl Name {
    /// A pod and the workload that made it count as one.
    fn is(&self, other: &Name) -> bool {
        let makes = |owner: &Name, pod: &Name| {
            pod.kind == "Pod"
                && WORKLOADS.contains(&&*owner.kind)
                && pod.name.starts_with(&format!("{}-", owner.name))
        };
        let is_same = (&self.kind, &self.name) == (&other.kind, &other.name);
        self.namespace.as_deref().unwrap_or("") == other.namespace.as_deref().unwrap_or("")
            && (is_same || makes(self, other) || makes(other, self))
    }
}

fn names_any(finding: &Value, names: &[Name]) -> bool {
    let subjects: Vec<Name> = serde_json::from_value(finding["subjects"].clone()).unwrap();
    subjects.iter().any(|subject| names.iter().any(|name| name.is(subject)))
}

pub fn own_text(finding: &Value) -> String {
    let texts = |list: &str, field: &'static str| {
        finding[list].as_array().unwrap().iter().map(move |item| &item[field])
    };
    let all = [&finding["summary"]]
        .into_iter()
        .chain(texts("subjects", "name"))
        .chain(texts("evidence", "excerpt"));
    all.flat_map(|text| text.as_str().unwrap().split_whitespace()).collect::<Vec<_>>().join(" ")
}

impl Label {
    fn is_cause(&self, finding: &Value) -> bool {
        let text = own_text(finding);
        let quotes =
            |words: &String| text.contains(&words.split_whitespace().collect::<Vec<_>>().join(" "));
        names_any(finding, &self.subjects)
            && self.evidence.iter().any(quotes)
            && self
                .reference
                .as_ref()
                .is_none_or(|url| finding["references"].to_string().contains(url))
            && !tree(finding).iter().any(|each| names_any(each, &self.distraction))
    }

    fn miss(&self, report: &Value) -> Option<String> {
        let problems = problems(report);
        match (&self.cause, problems.split_first()) {
            (None, None) => None,
            (None, Some((first, _))) => Some(format!("false alarm: {}", first["rule"])),
            (Some(_), None) => Some("nothing found".to_owned()),
            (Some(_), Some((first, _))) if !self.is_cause(first) => {
                Some(format!("{} comes first", first["rule"]))
            }
            (Some(_), Some((_, others))) => {
                let stray = others
                    .iter()
                    .find(|other| names_any(other, &self.downstream) && !self.is_cause(other));
                stray.map(|stray| format!("{} is not folded under the cause", stray["rule"]))
            }
        }
    }
}

#[test]
fn the_cause_comes_first_in_every_case_with_its_symptoms_under_it() {
    let (_folder, cases) = unpacked();
    let miss = |case: &Case| {
        Some(format!("{}: {}", case.name, case.label.miss(&report(&[&case.bundle], &[]))?))
    };
    assert_eq!(cases.iter().filter_map(miss).collect::<Vec<_>>(), [""; 0]);
}

/// The whole report, run from the bundle's own folder so that it holds no path of this machine.
fn assert_snapshot(name: &str, bundle: &Path, flags: &[&str]) {
    let mut command = mgtriage();
    command.current_dir(bundle.parent().unwrap()).arg(bundle.file_name().unwrap()).args(flags);
    let text = String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap();
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn each_cases_report_is_as_recorded() {
    let (_folder, cases) = unpacked();
    cases.iter().for_each(|case| assert_snapshot(&case.name, &case.bundle, &["--all"]));
}

#[test]
fn each_samples_report_and_comment_are_as_recorded() {
    for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap().trim_end_matches(".tar.gz");
        assert_snapshot(&format!("sample-{name}"), &path, &["--all"]);
        assert_snapshot(&format!("comment-{name}"), &path, &["--format", "markdown"]);
    }
}

#[test]
fn the_comment_on_an_update_is_as_recorded() {
    let flags = ["--format", "markdown", "--update-to", "4.19"];
    assert_snapshot("comment-update", &crate::support::sample("healthy"), &flags);
}
