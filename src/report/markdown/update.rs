//! The answer to "can we update?": what blocks it first, then what should wait, then the rest in brief.

use itertools::Itertools;

use super::escape::inline;
use super::{Comment, MOST_EFFECTS};
use crate::diagnose::{Finding, UpdateAdvice};
use crate::report::prose::{headline, update_answer};
use crate::rules::Verdict;
use crate::text::counted;

/// The rules that say of each declared risk whether it applies.
const RISK_RULES: [&str; 2] = ["update.conditional-risk", "update.known-risk"];

impl Comment<'_> {
    pub(super) fn update(&mut self, update: &UpdateAdvice, problems: &[&Finding]) {
        self.say(format!("**{}**", inline(&update_answer(update))));
        update.doubt.iter().chain(&update.notes).for_each(|text| self.say(inline(text)));
        let with = |verdict| {
            let reasons = update.reasons.iter().filter(|reason| reason.verdict == verdict);
            reasons.map(|reason| &reason.finding).collect_vec()
        };
        for (verdict, heading) in
            [(Verdict::Blocked, "What blocks the update"), (Verdict::Wait, "Why to wait")]
        {
            let reasons = with(verdict);
            if !reasons.is_empty() {
                self.say(format!("## {heading}"));
            }
            for rule in reasons.iter().map(|reason| &reason.rule).unique() {
                let alike =
                    reasons.iter().copied().filter(|reason| reason.rule == *rule).collect_vec();
                self.objection(&alike, problems);
            }
        }

        let (risks, notes): (Vec<_>, Vec<_>) = with(Verdict::Go)
            .into_iter()
            .partition(|note| RISK_RULES.contains(&&*note.rule) && !self.options.all);
        let mut lines = notes.iter().map(|note| inline(&headline(note))).collect_vec();
        if !risks.is_empty() {
            lines.push(format!(
                "We checked {} for this update, and found none that applies to this cluster.",
                counted(risks.len(), "other declared risk")
            ));
        }
        if !lines.is_empty() {
            self.say("## Also checked for the update");
            self.list(lines, usize::MAX);
        }
    }

    /// One section for all the reasons of one rule. A fault that has a section of its own below is only named.
    fn objection(&mut self, alike: &[&Finding], problems: &[&Finding]) {
        let is_told_below = |reason: &&Finding| {
            let quotes_the_same = |finding: &&Finding| {
                let cited = reason.evidence.iter().take(1).cartesian_product(&finding.evidence);
                cited.into_iter().any(|(one, other)| {
                    (&one.file, one.line, &one.excerpt) == (&other.file, other.line, &other.excerpt)
                })
            };
            problems
                .iter()
                .flat_map(|problem| problem.tree())
                .any(|finding| quotes_the_same(&finding))
        };
        let [first, others @ ..] = alike else { return };
        if alike.iter().all(is_told_below) {
            self.say(format!("### {}", inline(&first.title)));
            self.list(alike.iter().map(|reason| inline(&headline(reason))).collect(), MOST_EFFECTS);
            self.say("The cause and the fix are described below.");
        } else if others.is_empty() {
            self.finding("### ", first);
        } else if RISK_RULES.contains(&&*first.rule) {
            self.say(format!("### {} may apply", counted(alike.len(), "declared risk")));
            let with_link = |risk: &&Finding| {
                let link = risk.references.iter().find(|link| !link.search && !link.internal);
                let link = link.map(|link| format!(" {}", super::address(&link.url)));
                format!(
                    "{} {}{}",
                    inline(&risk.summary),
                    inline(&risk.remedy.text),
                    link.unwrap_or_default()
                )
            };
            self.list(alike.iter().map(with_link).collect(), usize::MAX);
        } else {
            self.finding("### ", first);
            self.say("The same holds of these:");
            self.list(others.iter().map(|other| inline(&headline(other))).collect(), usize::MAX);
        }
    }
}
