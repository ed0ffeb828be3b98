//! A rule's commands as reports print them, with the values of its firing tests filled in.

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::trial::{Failure, Test, Trial};
use super::with_world;
use crate::diagnose::{Step, drafts};
use crate::logs::ScanPlan;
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

pub(crate) fn printed_by(chosen: &[&Rule], all: &RuleSet) -> Result<Vec<Printed>, RuleError> {
    let by_rule: Vec<_> = chosen.par_iter().map(|rule| printed_by_rule(rule, all)).collect();
    by_rule.into_iter().flatten_ok().collect()
}

fn printed_by_rule(rule: &Rule, all: &RuleSet) -> Result<Vec<Printed>, RuleError> {
    let trial = Trial::new(rule, all)?;
    let plan = trial.rules.scan_plan();
    let firing = trial.tests.iter().filter(|test| test.should_fire);
    firing
        .map(|test| printed(&trial, test, &plan).map_err(|error| trial.error(test, &error)))
        .collect()
}

fn printed(trial: &Trial, test: &Test, plan: &ScanPlan) -> Result<Printed, Failure> {
    let (rule, example) = (trial.rule(), &test.example);
    let cluster = example.cluster(&trial.base, plan)?;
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
