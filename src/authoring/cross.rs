//! Runs rules on the healthy examples of other rules, where none should find a problem.
//!
//! Not every silent test is healthy: many show a neighbouring fault, such as a pull that times out beside the rule
//! for a missing tag. So an example counts as healthy only if no generic detector sees a problem in it, and it names
//! no rule under `instead`. It is also a fragment: a Service whose pods it leaves out has not lost them. So only what
//! it holds counts as collected.

use super::trial::{Failure, Test, Trial};
use super::with_world;
use crate::diagnose::drafts;
use crate::logs::ScanPlan;
use crate::rules::{Rule, RuleSet, Severity, World};

impl Trial {
    /// The false alarms of `others` on a test, or `None` if the test is not healthy. `plan` is that of `all`.
    pub(super) fn cross(
        &self,
        test: &Test,
        others: &[&Rule],
        all: &RuleSet,
        plan: &ScanPlan,
    ) -> Option<Vec<Failure>> {
        if test.should_fire || !test.example.instead.is_empty() {
            return None;
        }
        let cluster = test.example.fragment(&self.base, plan).ok()?;
        with_world(&cluster, all, None, |world| {
            let mut generic = all.all().iter().filter(|rule| rule.is_generic());
            if generic.any(|rule| alarm(rule, world).is_some()) {
                return None;
            }
            let others =
                others.iter().filter(|rule| rule.id != self.rule().id && rule.verdict.is_none());
            Some(others.filter_map(|rule| alarm(rule, world)).collect())
        })
    }
}

fn alarm<'a>(rule: &'a Rule, world: World<'a>) -> Option<Failure> {
    let run = rule.run(world);
    match run.error.map_or_else(|| drafts(rule, run.matches), Err) {
        Ok(found) => {
            let draft = found.iter().find(|draft| draft.finding.severity > Severity::Info)?;
            Some(Failure::FalseAlarm {
                rule: rule.id.clone(),
                summary: draft.finding.summary.to_string(),
            })
        }
        Err(mistake) => Some(mistake.into()),
    }
}
