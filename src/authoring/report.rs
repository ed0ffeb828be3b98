//! One run of `rules test`: which checks are made, and what they add up to.

use std::fmt;

use itertools::Itertools;
use rayon::prelude::*;

use super::mutate::Mutant;
use super::paths;
use super::trial::Trial;
use crate::order::Ordered;
use crate::rules::{Reached, Rule, RuleError, RuleSet};
use crate::text::counted;

/// The share of mutants, in percent, at which too many survive.
const TOO_MANY_SURVIVORS: usize = 10;

/// What to check besides each rule's own tests.
#[derive(Clone, Copy)]
pub(crate) struct Checks {
    pub paths: bool,
    pub mutants: bool,
    pub cross: bool,
}

#[derive(Default)]
pub(crate) struct TestReport {
    rules: usize,
    passed: usize,
    failures: Vec<RuleError>,
    notes: Vec<RuleError>,
    mutants: Vec<Mutant>,
    /// How many examples the other rules were run on.
    healthy: usize,
    reached: Reached,
}

/// Tests the `chosen` rules of `all`.
pub(crate) fn test_rules(chosen: &[&Rule], all: &RuleSet, checks: Checks) -> TestReport {
    if let Err(error) = all.library().check() {
        return TestReport { failures: vec![error], ..TestReport::default() };
    }
    let own = chosen.par_iter().map(|rule| {
        test_rule(rule, all, checks)
            .unwrap_or_else(|error| TestReport { failures: vec![error], ..TestReport::default() })
    });
    let mut report = own.reduce(TestReport::default, TestReport::merged);
    report.rules = chosen.len();
    if checks.cross {
        report = report.merged(cross(chosen, all));
    }
    // A definition can be judged only by the tests of all the rules that may call it.
    let is_built_in = all.all().iter().all(|rule| rule.origin.is_built_in);
    let callers = all.all().iter().filter(|rule| rule.origin.is_built_in == is_built_in);
    if checks.paths && callers.count() == chosen.len() {
        report.notes.extend(paths::of_library(all.library(), is_built_in, &report.reached));
    }
    report
}

fn test_rule(rule: &Rule, all: &RuleSet, checks: Checks) -> Result<TestReport, RuleError> {
    let mut trial = Trial::new(rule, all)?;
    let (mut report, mut clusters) = (TestReport::default(), Vec::new());
    for (test, cluster) in trial.tests.iter().zip(trial.load()) {
        let verdict = cluster.map_err(Into::into).and_then(|cluster| {
            trial.judge(test, &cluster, &mut report.reached)?;
            clusters.push(cluster);
            trial.judge_among(test, all)
        });
        match verdict {
            Ok(()) => report.passed += 1,
            Err(failure) => report.failures.push(trial.error(test, &failure)),
        }
    }
    if checks.paths {
        report.notes.extend(paths::of_rule(trial.rule(), &report.reached));
    }
    if checks.mutants && report.failures.is_empty() {
        report.mutants = trial.mutants(&clusters);
    }
    Ok(report)
}

/// Every rule on the healthy examples of the chosen ones, and the chosen ones on those of every rule.
fn cross(chosen: &[&Rule], all: &RuleSet) -> TestReport {
    let (everyone, plan) = (all.all().iter().collect_vec(), all.scan_plan());
    let reports = all.all().par_iter().filter_map(|rule| {
        let others = if chosen.iter().any(|one| one.id == rule.id) { &everyone } else { chosen };
        let (trial, mut report) = (Trial::new(rule, all).ok()?, TestReport::default());
        for test in &trial.tests {
            let Some(alarms) = trial.cross(test, others, all, &plan) else { continue };
            report.healthy += 1;
            report.failures.extend(alarms.iter().map(|alarm| trial.error(test, alarm)));
        }
        Some(report)
    });
    reports.reduce(TestReport::default, TestReport::merged)
}

impl TestReport {
    pub(crate) fn is_success(&self) -> bool {
        let survivors = self.survivors().count();
        self.failures.is_empty()
            && (survivors == 0 || survivors * 100 < self.mutants.len() * TOO_MANY_SURVIVORS)
    }

    fn survivors(&self) -> impl Iterator<Item = &RuleError> {
        self.mutants.iter().filter_map(|mutant| mutant.survivor.as_ref())
    }

    fn merged(mut self, other: Self) -> Self {
        self.passed += other.passed;
        self.healthy += other.healthy;
        self.failures.extend(other.failures);
        self.notes.extend(other.notes);
        self.mutants.extend(other.mutants);
        self.reached.extend(&other.reached);
        self
    }

    /// Such as `12 mutants: 1 survived, 8.3% (when 1/9, adjust 0/3)`.
    fn mutation_score(&self) -> String {
        let by_part = self.mutants.iter().into_group_map_by(|mutant| mutant.part);
        let mut shares =
            by_part.into_iter().ordered_by_key(|(part, _)| *part).map(|(part, mutants)| {
                let survivors = mutants.iter().filter(|mutant| mutant.survivor.is_some()).count();
                format!("{part} {survivors}/{}", mutants.len())
            });
        let (survivors, total) = (self.survivors().count(), self.mutants.len());
        let percent = survivors as f64 * 100.0 / total as f64;
        format!(
            "{}: {survivors} survived, {percent:.1}% ({})",
            counted(total, "mutant"),
            shares.join(", ")
        )
    }
}

impl fmt::Display for TestReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.notes.iter().chain(self.survivors()).chain(&self.failures) {
            writeln!(f, "{line}")?;
        }
        if self.healthy > 0 {
            writeln!(
                f,
                "{} checked against other rules",
                counted(self.healthy, "healthy example")
            )?;
        }
        if !self.mutants.is_empty() {
            writeln!(f, "{}", self.mutation_score())?;
        }
        let rules = counted(self.rules, "rule");
        writeln!(f, "{rules}: {} passed, {} failed", self.passed, self.failures.len())
    }
}
