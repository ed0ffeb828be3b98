//! Linking and ranking, on small clusters that the generic detectors look at.

use serde::Deserialize;

use super::{Finding, diagnose};
use crate::model::Model;
use crate::rules::{Example, RuleSet, Verdict};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    given: Example,
    /// Specific rules to run as well.
    #[serde(default)]
    rules: Vec<String>,
    forest: String,
}

fn outline(finding: &Finding, depth: usize) -> String {
    let line = format!("{:depth$}{} {}\n", "", finding.severity, finding.subjects[0]);
    finding.effects.iter().fold(line, |lines, effect| lines + &outline(effect, depth + 2))
}

#[test]
fn each_scenario_gives_its_forest() {
    let scenarios: Vec<Scenario> = yaml_serde::from_str(include_str!("scenarios.yaml")).unwrap();
    let mut wrong = String::new();
    for Scenario { given, rules: specific, forest } in scenarios {
        let mut rules = RuleSet::load(&[]).unwrap();
        rules.narrow(&[specific, vec!["generic".to_owned()]].concat(), &[]).unwrap();
        let cluster = given.cluster(&Example::default(), &rules.scan_plan()).unwrap();
        let roots = diagnose(&rules, &Model::new(&cluster), None).findings;
        let actual: String = roots.iter().map(|root| outline(root, 0)).collect();
        if actual != forest {
            wrong += &format!("{}:\n{actual}", given.name);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn an_update_of_an_unknown_version_is_never_a_go() {
    let rules = RuleSet::default();
    let cluster = Example::default().cluster(&Example::default(), &rules.scan_plan()).unwrap();
    let update = diagnose(&rules, &Model::new(&cluster), Some("4.18.1")).update.unwrap();
    assert_eq!(update.verdict, Verdict::Wait);
    assert_eq!(update.doubt.as_deref(), Some("The present version is not known."));
}
