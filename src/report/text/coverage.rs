//! What was checked, what was not, and how to collect the rest.

use std::collections::{BTreeMap, BTreeSet};

use comfy_table::{ContentArrangement, Table, presets};
use itertools::Itertools;

use super::page::{BOLD, COMMAND, Page};
use crate::diagnose::{Diagnosis, Outcome, counted};

/// What was wanted and the command that gathers it, with the rules that wanted it; the most wanted first.
fn wants(diagnosis: &Diagnosis) -> Vec<((&str, &str), BTreeSet<&str>)> {
    let mut wants = BTreeMap::<_, BTreeSet<_>>::new();
    for unchecked in &diagnosis.unchecked {
        wants
            .entry((&*unchecked.needs, &*unchecked.collect_with))
            .or_default()
            .insert(&*unchecked.rule);
    }
    wants.into_iter().sorted_by_key(|(_, rules)| std::cmp::Reverse(rules.len())).collect()
}

pub(super) fn brief(diagnosis: &Diagnosis) -> Vec<String> {
    const SHOWN: usize = 3;
    let needs =
        wants(diagnosis).into_iter().map(|((needs, _), _)| needs.to_owned()).unique().collect_vec();
    let more = (needs.len() > SHOWN).then(|| format!("{} more", needs.len() - SHOWN));
    needs.into_iter().take(SHOWN).chain(more).collect()
}

pub(super) fn write(page: &mut Page, diagnosis: &Diagnosis) {
    page.line("");
    page.line(&page.styled(BOLD, "Not checked"));
    for ((needs, command), rules) in wants(diagnosis) {
        page.paragraph(
            "  ",
            "    ",
            &format!("{needs}, for {}: {}", counted(rules.len(), "rule"), rules.iter().join(", ")),
        );
        page.line(&page.styled(COMMAND, format!("    {command}")));
    }
    if diagnosis.unchecked.is_empty() {
        page.line("  Every rule had its input.");
    }

    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(page.width as u16);
    for check in diagnosis.checks.iter().sorted_by_key(|check| check.outcome) {
        let outcome = match check.outcome {
            Outcome::Fired => "fired",
            Outcome::Unchecked => "unchecked",
            Outcome::Clear => "clear",
            Outcome::NotApplicable => "not applicable",
        };
        table.add_row([outcome, &check.rule, &check.title]);
    }
    page.line("");
    page.line(&page.styled(BOLD, "Rules"));
    for line in table.lines() {
        page.line(&format!(" {line}"));
    }
}
