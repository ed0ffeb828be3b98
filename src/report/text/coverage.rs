//! What was checked, what was not, and how to collect the rest.

use itertools::Itertools;

use super::page::{BOLD, COMMAND, Page};
use crate::diagnose::{Diagnosis, Outcome};
use crate::order::Ordered;
use crate::report::prose::{Gap, gaps, left_out};
use crate::text::{Table, counted};

pub(super) fn brief(diagnosis: &Diagnosis) -> Vec<String> {
    const SHOWN: usize = 3;
    let needs =
        gaps(&diagnosis.unchecked).into_iter().flat_map(|gap| gap.needs).unique().collect_vec();
    let more = (needs.len() > SHOWN).then(|| format!("{} more", needs.len() - SHOWN));
    let needs = needs.into_iter().take(SHOWN).map(str::to_owned);
    left_out(diagnosis).into_iter().chain(needs).chain(more).collect()
}

pub(super) fn write(page: &mut Page, diagnosis: &Diagnosis) {
    page.line("");
    page.line(&page.styled(BOLD, "Not checked"));
    for Gap { needs, collect_with, rules } in gaps(&diagnosis.unchecked) {
        let needs = needs.join(", ");
        page.paragraph(
            "  ",
            "    ",
            &format!("{needs}, for {}: {}", counted(rules.len(), "rule"), rules.iter().join(", ")),
        );
        page.line(&page.styled(COMMAND, format!("    {collect_with}")));
    }
    if diagnosis.unchecked.is_empty() {
        page.line("  Every rule had its input.");
    }

    if !diagnosis.read.unread.is_empty() {
        page.line("");
        page.line(&page.styled(
            BOLD,
            format!("Not read for the diagnosis ({} grep searches them)", crate::text::PROGRAM),
        ));
    }
    for unread in &diagnosis.read.unread {
        page.line(&format!("  {}: {}", unread.folder, counted(unread.files, "file")));
    }

    let mut table = Table::default();
    for check in diagnosis.checks.iter().ordered_by_key(|check| check.outcome) {
        let outcome = match check.outcome {
            Outcome::Fired => "fired",
            Outcome::Unchecked => "unchecked",
            Outcome::Clear => "clear",
            Outcome::NotApplicable => "not applicable",
        };
        table.row([outcome, &check.rule, &check.title]);
    }
    page.line("");
    page.line(&page.styled(BOLD, "Rules"));
    for line in table.wrap(2, page.width - 2).to_string().lines() {
        page.line(&format!("  {line}"));
    }
}
