//! Every rule over the cluster, on all cores, to its drafts and to what it could not check.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::{Check, Damage, Draft, Outcome, Unchecked, draft};
use crate::order::Order;
use crate::rules::{Rule, Run, World};
use crate::text::one_line;

/// More would share more of what they fetch from memory, and leave cores idle at the end.
const RULES_IN_A_BATCH: usize = 10;

pub(super) struct RuleResult {
    pub drafts: Vec<Draft>,
    pub check: Check,
    pub unchecked: Vec<Unchecked>,
    pub mistake: Option<Damage>,
}

/// In the order of the rules' ids.
pub(super) fn apply_rules(world: World) -> Vec<RuleResult> {
    let applies = |rule: &&Rule| rule.verdict.is_none() || world.target.is_some();
    let mut by_kinds = IndexMap::<_, Vec<&Rule>>::new();
    for rule in world.rules.all().iter().filter(applies) {
        by_kinds.entry(&rule.kinds).or_default().push(rule);
    }
    // The longest jobs start first, so that no core waits for one of them at the end.
    by_kinds.sort_by_cached_key(|_, rules| Reverse(rules[0].candidates(world.model).len()));
    let batches = by_kinds.values().flat_map(|rules| rules.chunks(RULES_IN_A_BATCH));
    let apply = |rules: &[&Rule]| {
        let runs = rules.iter().zip(Rule::run_together(rules, world));
        runs.map(|(rule, run)| result_of(rule, run)).collect_vec()
    };
    let mut results: Vec<_> = batches.par_bridge().flat_map_iter(apply).collect();
    results.order_by(|one, other| one.check.rule.cmp(&other.check.rule));
    results
}

fn result_of<'a>(rule: &'a Rule, run: Run<'a>) -> RuleResult {
    let (drafts, mistake) = match draft::drafts(rule, run.matches) {
        Ok(drafts) => (drafts, run.error),
        Err(mistake) => (Vec::new(), Some(mistake)),
    };
    let outcome = if !drafts.is_empty() {
        Outcome::Fired
    } else if !run.gaps.is_empty() || mistake.is_some() {
        Outcome::Unchecked
    } else if run.examined == 0 {
        Outcome::NotApplicable
    } else {
        Outcome::Clear
    };
    let unchecked = run.gaps.iter().map(|gap| Unchecked {
        rule: rule.id.clone(),
        needs: one_line(&gap.needs),
        collect_with: one_line(&gap.collect_with),
    });
    let title = if rule.origin.is_built_in { rule.title.clone() } else { one_line(&rule.title) };
    RuleResult {
        drafts,
        check: Check { rule: rule.id.clone(), title, outcome },
        unchecked: unchecked.collect(),
        mistake: mistake.map(|mistake| Damage {
            file: one_line(&rule.origin.file),
            message: one_line(&format!("rule {} could not be evaluated: {mistake}", rule.id)),
        }),
    }
}
