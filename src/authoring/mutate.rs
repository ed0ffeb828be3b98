//! Switches off one part of a rule at a time. A mutant *survives* if every test still passes: then either the
//! part does nothing, or no test shows what it is for.

use itertools::Itertools;

use super::trial::Trial;
use crate::cluster::Cluster;
use crate::rules::{Expression, Reached, Rule, RuleError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Part {
    When,
    Unless,
    Adjust,
    Classify,
    Logs,
}

pub(super) struct Mutant {
    pub part: Part,
    /// Where and what it is, if no test noticed it.
    pub survivor: Option<RuleError>,
}

impl Trial {
    /// `clusters` are those of the tests, all of which pass.
    pub(super) fn mutants(&mut self, clusters: &[Cluster]) -> Vec<Mutant> {
        let mut mutants = Vec::new();
        for part in [Part::When, Part::Unless, Part::Adjust, Part::Classify] {
            for position in 0..clauses(self.rule_mut(), part).len() {
                mutants.push(self.without_clause(part, position, clusters));
            }
        }
        mutants.extend((0..self.rule().logs.len()).map(|position| self.without_pattern(position)));
        mutants
    }

    fn without_clause(&mut self, part: Part, position: usize, clusters: &[Cluster]) -> Mutant {
        let idle = (part == Part::When).to_string();
        let original =
            std::mem::replace(clauses(self.rule_mut(), part)[position], idle.clone().into());
        let survivor = self.passes(clusters).then(|| {
            let clause = original.source().split_whitespace().join(" ");
            let message = format!("no test fails if {part} `{clause}` is always {idle}");
            self.rule().origin.error_at(&format!("{part}.{position}"), message)
        });
        *clauses(self.rule_mut(), part)[position] = original;
        Mutant { part, survivor }
    }

    /// Logs are searched while they are read, so this is the one mutant that needs its clusters loaded again.
    fn without_pattern(&mut self, position: usize) -> Mutant {
        let pattern = &mut self.rule_mut().logs[position].1.pattern;
        let original = std::mem::replace(pattern, "words that stand in no log".to_owned());
        let clusters: Vec<Cluster> = self.load().into_iter().flatten().collect();
        let survivor = self.passes(&clusters).then(|| {
            let name = &self.rule().logs[position].0;
            let message = format!("no test fails if the pattern {name} never matches");
            self.rule().origin.error_at(&format!("logs.{name}"), message)
        });
        self.rule_mut().logs[position].1.pattern = original;
        Mutant { part: Part::Logs, survivor }
    }

    fn passes(&self, clusters: &[Cluster]) -> bool {
        let mut tests = self.tests.iter().zip(clusters);
        tests.all(|(test, cluster)| self.judge(test, cluster, &mut Reached::default()).is_ok())
    }

    fn rule_mut(&mut self) -> &mut Rule {
        &mut self.rules.all_mut()[0]
    }
}

fn clauses(rule: &mut Rule, part: Part) -> Vec<&mut Expression> {
    match part {
        Part::When => rule.when.iter_mut().collect(),
        Part::Unless => rule.unless.iter_mut().collect(),
        Part::Adjust => rule.adjust.iter_mut().map(|entry| &mut entry.when).collect(),
        Part::Classify => rule.classify.iter_mut().map(|entry| &mut entry.when).collect(),
        Part::Logs => Vec::new(),
    }
}
