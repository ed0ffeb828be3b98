//! A draft of the comment that an engineer sends the customer.
//!
//! A [`Comment`] is built a paragraph at a time: the answer, the causes, what is only suspected,
//! and what to collect. Every word of the cluster's passes through `escape`.

mod earlier;
pub(crate) mod escape;

use itertools::Itertools;

use self::escape::{block, code, inline};
use super::Options;
use super::prose::{
    Step, by_speaker, gaps, gist, headline, minute, most_telling, onset, paragraphs, tested,
    update_answer,
};
use crate::diagnose::{Damage, Diagnosis, Evidence, Finding, Tally, UpdateAdvice};
use crate::rules::{Confidence, Severity};
use crate::text::Safe;

/// A comment is read by a person in a hurry; `--all` lifts these.
const MOST_PROBLEMS: usize = 8;
const MOST_QUOTES: usize = 3;
const MOST_EFFECTS: usize = 6;
const MOST_GAPS: usize = 3;

struct Comment<'a> {
    diagnosis: &'a Diagnosis,
    options: &'a Options,
    paragraphs: Vec<String>,
}

pub(super) fn render(diagnosis: &Safe<Diagnosis>, options: &Options) -> String {
    let mut comment = Comment { diagnosis, options, paragraphs: Vec::new() };
    let problems: Vec<_> = diagnosis.problems().take(comment.most(MOST_PROBLEMS)).collect();
    if let Some(update) = &diagnosis.update {
        comment.update(update);
        comment.say("## The cluster as it is now");
    }
    comment.answer(&problems);
    for (number, finding) in (1..).zip(&problems) {
        comment.finding(&format!("## {number}. "), finding);
    }
    comment.earlier();
    comment.notes();
    comment.requests(&problems);
    comment.paragraphs.join("\n\n") + "\n"
}

impl Comment<'_> {
    fn say(&mut self, paragraph: impl Into<String>) {
        self.paragraphs.push(paragraph.into());
    }

    fn most(&self, limit: usize) -> usize {
        if self.options.all { usize::MAX } else { limit }
    }

    fn list(&mut self, items: Vec<String>, limit: usize) {
        let left_out = items.len().saturating_sub(self.most(limit));
        let shown = items.iter().take(self.most(limit)).map(|item| format!("- {item}"));
        self.say(shown.chain((left_out > 0).then(|| format!("- and {left_out} more"))).join("\n"));
    }

    fn answer(&mut self, problems: &[&Finding]) {
        let Diagnosis { cluster, warnings, fine, .. } = self.diagnosis;
        self.say(match problems.first() {
            None => format!("**{}**", inline(&self.diagnosis.verdict())),
            Some(first) => {
                let cause = format!("{} ({})", first.title, first.subjects[0]);
                let (lead, what) = match first.confidence {
                    Confidence::Proven => ("We found the cause", &*cause),
                    Confidence::Likely => ("We found a likely cause", &*cause),
                    Confidence::Possible => {
                        ("We see a problem, but not yet its cause", gist(first))
                    }
                };
                format!("**{lead}:** {}.", inline(what.trim_end_matches('.')))
            }
        });

        let mut basis = "This is based on the data collected".to_owned();
        basis.extend(cluster.gathered_at.map(|time| {
            format!(
                " {} {}",
                if cluster.gathered_at_inferred { "around" } else { "at" },
                minute(time)
            )
        }));
        basis.extend(
            cluster.version.as_ref().map(|version| format!(" from OpenShift {}", inline(version))),
        );
        basis.extend(
            cluster
                .platform
                .as_ref()
                .filter(|&name| name != "None")
                .map(|name| format!(" on {}", inline(name))),
        );
        basis.extend(cluster.activity.as_ref().map(|activity| format!(" ({})", inline(activity))));
        basis.push('.');
        let whole = fine.iter().filter(|tally| tally.is_whole());
        let whole =
            whole.map(|Tally { well, total, noun }| format!("{well} of {total} {noun}")).join(", ");
        if !whole.is_empty() {
            basis += &format!(" These look healthy: {whole}.");
        }
        self.say(basis);
        if !warnings.is_empty() {
            self.say(
                "Part of the data could not be read or trusted, so there may be problems that we cannot see:",
            );
            let faults = warnings.iter().map(|Damage { file, message }| {
                let name = file.rsplit('/').next().filter(|_| !self.options.internal);
                format!("{} {}", code(name.unwrap_or(file)), inline(message))
            });
            self.list(faults.collect(), MOST_GAPS);
        }

        let total = self.diagnosis.problems().count();
        if total > 1 {
            self.say(format!("There are {total} problems, the most important first:"));
            let titles = (1..).zip(problems).map(|(number, finding)| {
                format!("{number}. {} ({})", inline(&headline(finding)), grade(finding))
            });
            self.say(titles.collect::<Vec<_>>().join("\n"));
        }
        if total > problems.len() {
            self.say(format!(
                "We will come back to the other {} once these are solved.",
                total - problems.len()
            ));
        }
    }

    fn update(&mut self, update: &UpdateAdvice) {
        self.say(format!("**{}**", inline(&update_answer(update))));
        update.doubt.iter().chain(&update.notes).for_each(|text| self.say(inline(text)));
        if !update.reasons.is_empty() {
            self.say(format!("## Updating to {}", inline(&update.to)));
        }
        for reason in &update.reasons {
            self.finding("### ", &reason.finding);
        }
    }

    fn finding(&mut self, heading: &str, finding: &Finding) {
        self.say(format!("{heading}{}", inline(&finding.title)));
        if self.options.internal {
            self.say(format!(
                "Rule {}, finding {}, {}.",
                code(&finding.rule),
                code(&finding.id),
                grade(finding)
            ));
        }
        paragraphs(&finding.summary).for_each(|paragraph| self.say(inline(paragraph)));
        let since = finding
            .since
            .map(|since| format!(" It dates from {}.", onset(since, &self.diagnosis.cluster)));
        let certainty = match finding.confidence {
            Confidence::Proven => "**Confirmed:** the data shows this directly.",
            Confidence::Likely => {
                "**Suspected:** the signs below fit, but the data holds no proof."
            }
            Confidence::Possible => "**Cause not yet known:** what follows is a symptom.",
        };
        self.say(format!("{certainty}{}", since.unwrap_or_default()));
        by_speaker(&finding.evidence)
            .take(self.most(MOST_QUOTES))
            .for_each(|evidence| self.quote(&evidence));

        if let changes @ [_, ..] = &super::earlier::changes(finding)[..] {
            self.say("This changed around the time at which it began:");
            self.list(changes.iter().map(|change| inline(change)).collect(), usize::MAX);
        }
        let effects: Vec<_> =
            most_telling(finding).map(|effect| inline(&headline(effect))).unique().collect();
        if !effects.is_empty() {
            self.say(if finding.confidence == Confidence::Proven {
                "This also explains:"
            } else {
                "These appear to follow from it:"
            });
            self.list(effects, MOST_EFFECTS);
        }
        self.steps(finding);
        let links =
            finding.references.iter().filter(|link| self.options.internal || !link.internal);
        let links = links.map(|link| {
            let mark = if link.internal { " (internal)" } else { "" };
            format!("{}{mark}: {}", inline(&link.title), address(&link.url))
        });
        let links = links.collect_vec();
        if !links.is_empty() {
            self.say("**Further reading**");
            self.list(links, usize::MAX);
        }
    }

    fn quote(&mut self, evidence: &[&Evidence]) {
        let Some(Evidence { about, file, .. }) = evidence.first() else { return };
        let lines = evidence.iter().map(|evidence| evidence.line).join(",");
        let place =
            self.options.internal.then(|| format!(" ({})", code(&format!("{file}:{lines}"))));
        self.say(format!("From {}{}:", inline(about), place.unwrap_or_default()));
        self.say(block(&evidence.iter().map(|evidence| &evidence.excerpt).join("\n"), 0));
    }

    fn steps(&mut self, finding: &Finding) {
        let remedy = &finding.remedy;
        if remedy.text.is_empty() && remedy.steps.is_empty() {
            return;
        }
        self.say(if finding.confidence == Confidence::Possible {
            "**What to check**"
        } else {
            "**What to do**"
        });
        paragraphs(&remedy.text).for_each(|paragraph| self.say(inline(paragraph)));
        for advice in &remedy.site_advice {
            match (advice.internal, self.options.internal) {
                (false, _) => self.say(inline(&advice.text)),
                (true, true) => self.say(format!("**Internal:** {}", inline(&advice.text))),
                (true, false) => {}
            }
        }
        if let Some(warning) = &remedy.warning {
            self.say(format!("**Warning:** {}", inline(warning)));
        }
        for (number, Step { note, command }) in (1..).zip(Step::all(remedy)) {
            let marker = format!("{number}. ");
            let lead = inline(note.as_deref().unwrap_or(if number == 1 { "Run" } else { "Then" }));
            self.say(match command {
                Some(command) => format!("{marker}{lead}:\n{}", block(command, marker.len())),
                None => format!("{marker}{lead}."),
            });
        }
        if let Some(platform) = remedy.tested_on {
            self.say(tested(platform));
        }
    }

    fn notes(&mut self) {
        let notes =
            self.diagnosis.findings.iter().filter(|finding| finding.severity == Severity::Info);
        let notes: Vec<_> = notes.map(|finding| inline(&headline(finding))).collect();
        if self.options.all && !notes.is_empty() {
            self.say("## For your information");
            self.list(notes, usize::MAX);
        }
    }

    fn requests(&mut self, problems: &[&Finding]) {
        let Diagnosis { unchecked, warnings, .. } = self.diagnosis;
        let commands: Vec<_> =
            problems.iter().flat_map(|finding| &finding.collect).unique().collect();
        // Once the main cause is proven, more data would only cost the customer time.
        let is_settled =
            problems.first().is_some_and(|first| first.confidence == Confidence::Proven);
        let mut gaps = gaps(unchecked);
        gaps.retain(|gap| {
            !gap.collect_with.is_empty()
                && !commands.iter().any(|&command| command == gap.collect_with)
        });
        gaps.truncate(self.most(if is_settled || !commands.is_empty() { 0 } else { MOST_GAPS }));
        if commands.is_empty() && gaps.is_empty() && warnings.is_empty() {
            return;
        }

        self.say("## What else to collect");
        if !warnings.is_empty() {
            self.say(
                "As part of the upload could not be read, please collect and attach it again.",
            );
        }
        if !commands.is_empty() {
            self.say("To take this further, please run the following and attach what it writes:");
            self.say(block(&commands.iter().join("\n"), 0));
        }
        if !gaps.is_empty() {
            self.say("Some checks need data that was not collected. If the trouble goes on, please run the following and attach what it writes:");
            self.say(block(&gaps.iter().map(|gap| gap.collect_with).join("\n"), 0));
        }
    }
}

fn grade(finding: &Finding) -> String {
    let certainty = match finding.confidence {
        Confidence::Proven => "confirmed",
        Confidence::Likely => "suspected",
        Confidence::Possible => "cause unknown",
    };
    format!("{}, {certainty}", finding.severity)
}

/// A bare address reads well as plain text, and renderers make it a link.
fn address(url: &str) -> String {
    if super::is_web_address(url) && !url.contains(['[', ']', '*']) {
        url.to_owned()
    } else {
        code(url)
    }
}
