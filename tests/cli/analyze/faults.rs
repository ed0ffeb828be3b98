//! Small bundles that are easy to get wrong. `tests/data/faults/expected.json` gives the right answer of each.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::cases::own_text;
use super::{problems, tree};
use crate::support::{data, mgtriage};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    /// The right answer, in words.
    what: String,
    args: Vec<String>,
    exit: i32,
    /// Words of the first finding, of any finding, and of no problem or its commands.
    first: Vec<String>,
    any: Vec<String>,
    never: Vec<String>,
    /// The least and the most problems, and the most of a severity or confidence.
    problems: Option<(usize, usize)>,
    at_most: BTreeMap<String, usize>,
    verdict: Vec<String>,
    /// It must not be an all-clear.
    reserved: bool,
    /// It must warn of no damage.
    whole: bool,
}

impl Expected {
    fn is_met_by(&self, report: &Value) -> bool {
        let (roots, problems) = (report["findings"].as_array().unwrap(), problems(report));
        let first = roots.first().map(own_text).unwrap_or_default();
        let all: String = roots.iter().flat_map(tree).map(own_text).collect();
        let said: String = problems
            .iter()
            .map(|root| own_text(root) + &root["remedy"]["commands"].to_string())
            .collect();
        let graded = |grade: &String| {
            problems
                .iter()
                .filter(|root| root["severity"] == **grade || root["confidence"] == **grade)
                .count()
        };
        self.first.iter().all(|words| first.contains(words))
            && self.any.iter().all(|words| all.contains(words))
            && !self.never.iter().any(|words| said.contains(words))
            && self.problems.is_none_or(|(least, most)| (least..=most).contains(&problems.len()))
            && self.at_most.iter().all(|(grade, &most)| graded(grade) <= most)
            && (self.verdict.is_empty()
                || self.verdict.iter().any(|verdict| report["update"]["verdict"] == **verdict))
            && (!self.reserved || !problems.is_empty() || !report["reservation"].is_null())
            && (!self.whole || report["warnings"].as_array().unwrap().is_empty())
    }
}

#[test]
fn each_hard_bundle_gets_its_right_answer() {
    let table = std::fs::read(data("faults/expected.json")).unwrap();
    let table: BTreeMap<String, Expected> = serde_json::from_slice(&table).unwrap();
    let mut wrong = Vec::new();
    for (name, expected) in table {
        let mut command = mgtriage();
        command
            .arg(data(&format!("faults/{name}")))
            .args(["--format", "json"])
            .args(&expected.args);
        let run = command.assert().code(expected.exit);
        if expected.exit == 0
            && !expected.is_met_by(&serde_json::from_slice(&run.get_output().stdout).unwrap())
        {
            wrong.push(format!("{name}: {}", expected.what));
        }
    }
    assert_eq!(wrong, [""; 0]);
}
