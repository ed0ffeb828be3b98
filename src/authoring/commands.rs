//! A rule's commands as reports print them, with the values of its firing tests filled in.

use serde::Serialize;

use super::trial::{Failure, Test, Trial};
use super::with_world;
use crate::diagnose::{Step, drafts};
use crate::rules::{Rule, RuleError, RuleSet};

/// What one firing test prints.
#[derive(Serialize)]
pub(crate) struct Printed {
    rule: String,
    test: String,
    steps: Vec<Step>,
    verify: Vec<String>,
    collect: Vec<String>,
}

pub(crate) fn printed_by(rule: &Rule, all: &RuleSet) -> Result<Vec<Printed>, RuleError> {
    let trial = Trial::new(rule, all)?;
    let firing = trial.tests.iter().filter(|test| test.should_fire);
    firing.map(|test| printed(&trial, test).map_err(|error| trial.error(test, &error))).collect()
}

fn printed(trial: &Trial, test: &Test) -> Result<Printed, Failure> {
    let (rule, example) = (trial.rule(), &test.example);
    let cluster = example.cluster(&trial.base, &trial.rules.scan_plan())?;
    let mut printed = Printed {
        rule: rule.id.clone(),
        test: example.name.clone(),
        steps: Vec::new(),
        verify: Vec::new(),
        collect: Vec::new(),
    };
    with_world(&cluster, &trial.rules, example.target(&trial.base), |world| {
        for draft in drafts(rule, rule.run(world).matches)? {
            let finding = draft.finding;
            printed.steps.extend(finding.remedy.steps);
            printed.verify.extend(finding.remedy.verify.and_then(|verify| verify.command));
            printed.collect.extend(finding.collect);
        }
        Ok(printed)
    })
}
