//! Tools for those who write rules: `rules test`, `rules why` and `rules commands`.
//!
//! A [`Trial`] is one rule with its tests, each loaded as a small cluster. `mutate` shows which parts of the rule
//! those tests would not miss, `paths` which fields they never hold, and `cross` runs the other rules on them.

mod commands;
mod cross;
mod mutate;
mod paths;
mod report;
mod trial;
mod why;

pub(crate) use commands::printed_by;
pub(crate) use report::{Checks, test_rules};
pub(crate) use why::{stopped_by, values_for};

use crate::cluster::Cluster;
use crate::model::Model;
use crate::rules::{Negatives, RuleSet, World};

/// Gives the rules' view of a cluster to `work`. `target` is the version of `--update-to`.
pub(crate) fn with_world<T>(
    cluster: &Cluster,
    rules: &RuleSet,
    target: Option<&str>,
    work: impl FnOnce(World) -> T,
) -> T {
    work(World {
        model: &Model::new(cluster),
        rules,
        target,
        negatives: &Negatives::new(rules.library()),
    })
}
