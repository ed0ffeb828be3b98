//! Grows each kind of object alone, to show that no job takes the square of its count.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use itertools::{Itertools, iproduct};
use minijinja::{Environment, context};

use crate::race::{Contender, Run, run_in_turn};

const MACROS: &str = include_str!("templates/growth.jinja");
const KINDS: &str = include_str!("templates/growth.yaml");
/// What the grown objects belong to.
const OWNERS: &str = r#"{{ workload("web", false) }}
{{ head("batch/v1", "CronJob", "nightly") }}
"#;
/// How many there are of each kind that does not grow.
const FEW: u64 = 3;
const MOST_GROWTH: f64 = 12.0;
/// On a busy host one run can take half as long again as the next.
const ROUNDS: usize = 3;
const JOBS: [&str; 4] = [
    "analyze --format=json",
    "why deployment/web -n shop --bundle",
    "describe deployment/web -n shop --bundle",
    "changes --bundle",
];

/// Fails if ten times `count` objects take more than twelve times the processor time.
pub fn measure(binary: &Path, folder: &Path, count: u64) -> Result<()> {
    let kinds: IndexMap<String, String> = yaml_serde::from_str(KINDS)?;
    let mut others = render(OWNERS, 0..1, false)?;
    for template in kinds.values() {
        others += &render(template, 0..FEW, false)?;
    }
    let (small, large) = (folder.join("small.yaml"), folder.join("large.yaml"));
    let contender = |(job, file): (&str, _)| {
        job.split(' ').fold(Contender::new(job, binary), Contender::arg).arg(file)
    };
    let contenders: Vec<_> = iproduct!(JOBS, [&small, &large]).map(contender).collect();

    println!("\nCPU seconds for {} of a kind, and how many times those for {count}", count * 10);
    println!("  {:<40}{:>14}{:>14}{:>14}{:>14}", "", "analyze", "why", "describe", "changes");
    let mut worst = 0.0_f64;
    for (kind, template) in &kinds {
        for (health, failing) in [("healthy", false), ("failing", true)] {
            for (file, count) in [(&small, count), (&large, count * 10)] {
                fs::write(file, others.clone() + &render(template, FEW..count, failing)?)?;
            }
            print!("  {:<40}", format!("{kind}, {health}"));
            for (small, large) in
                run_in_turn(ROUNDS, &contenders)?.iter().map(|runs| least_seconds(runs)).tuples()
            {
                worst = worst.max(large / small);
                print!("{large:>8.2} ×{:<4.1}", large / small);
            }
            println!();
        }
    }
    ensure!(worst <= MOST_GROWTH, "a job grew {worst:.1} times");
    Ok(())
}

fn least_seconds(runs: &[Run]) -> f64 {
    runs.iter().map(|run| run.processor.as_secs_f64()).fold(f64::INFINITY, f64::min)
}

fn render(template: &str, numbers: Range<u64>, failing: bool) -> Result<String> {
    let (environment, source) = (Environment::new(), format!("{MACROS}{template}\n"));
    let template = environment.template_from_str(&source)?;
    let one = |n| {
        // Letters, since errors that differ only in their digits are merged into one.
        let mut random = fastrand::Rng::with_seed(n);
        let word: String = std::iter::repeat_with(|| random.char('g'..='z')).take(8).collect();
        Ok(template.render(context! { n, word, failing })?)
    };
    numbers.map(one).collect()
}
