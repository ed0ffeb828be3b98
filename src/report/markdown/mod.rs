//! A draft of the comment that an engineer sends the customer.
//!
//! A [`Comment`] is built a paragraph at a time: the answer, the causes, what is only suspected,
//! and what to collect. Every word of the cluster's passes through `escape`.

mod earlier;
pub(crate) mod escape;
mod requests;
mod update;

use itertools::Itertools;

use self::escape::{block, code, inline};
use super::Options;
use super::prose::{
    Step, by_speaker, felt_first, gist, headline, minute, onset, paragraphs, tested,
};
use crate::diagnose::{Damage, Diagnosis, Evidence, Finding, Tally};
use crate::rules::{Confidence, Severity};
use crate::text::{Safe, shorten, wrapped};

/// A comment is read by a person in a hurry; `--all` lifts these.
const MOST_PROBLEMS: usize = 8;
const MOST_QUOTES: usize = 3;
const MOST_EFFECTS: usize = 6;
const MOST_DAMAGE: usize = 3;
const QUOTE_LENGTH: usize = 400;
/// A code block does not wrap by itself.
const QUOTE_WIDTH: usize = 110;

struct Comment<'a> {
    diagnosis: &'a Diagnosis,
    options: &'a Options,
    paragraphs: Vec<String>,
}

pub(super) fn render(diagnosis: &Safe<Diagnosis>, options: &Options) -> String {
    let mut comment = Comment { diagnosis, options, paragraphs: Vec::new() };
    let problems: Vec<_> = diagnosis.problems().take(comment.most(MOST_PROBLEMS)).collect();
    if let Some(update) = &diagnosis.update {
        comment.update(update, &problems);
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
                // What follows a semicolon tells the engineer what to do about it.
                let fault = message.split("; ").next().filter(|_| !self.options.internal);
                format!("{} {}", code(name.unwrap_or(file)), inline(fault.unwrap_or(message)))
            });
            self.list(faults.collect(), MOST_DAMAGE);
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
        let telling = finding.evidence.iter().filter(|evidence| !evidence.is_only_a_name).cloned();
        by_speaker(&telling.collect_vec())
            .take(self.most(MOST_QUOTES))
            .for_each(|evidence| self.quote(&evidence));

        if let changes @ [_, ..] = &super::earlier::changes(finding)[..] {
            self.say("This changed around the time at which it began:");
            self.list(changes.iter().map(|change| inline(change)).collect(), usize::MAX);
        }
        let effects: Vec<_> =
            felt_first(finding).map(|effect| inline(&headline(effect))).unique().collect();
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
        let mut lines = evidence.iter().flat_map(|Evidence { excerpt, mark, .. }| {
            let (short, _) = shorten(excerpt, mark.clone(), self.most(QUOTE_LENGTH));
            wrapped(&short, QUOTE_WIDTH, "", "  ")
        });
        let quoted = block(&lines.join("\n"), 0);
        self.say(quoted);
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
        // The customer does not have this program.
        let is_for_the_engineer =
            |step: &Step| step.command.is_some_and(|run| run.starts_with("mgtriage "));
        let mut steps = Step::all(remedy);
        steps.retain(|step| self.options.internal || !is_for_the_engineer(step));
        for (number, Step { note, command }) in (1..).zip(steps) {
            let marker = format!("{number}. ");
            let lead =
                inline(note.as_deref().unwrap_or_else(|| label_of(command.unwrap_or_default())));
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
}

/// For a step that its rule gives no label.
fn label_of(command: &str) -> &'static str {
    match command.split_whitespace().nth(1) {
        Some("logs") => "Read the log",
        Some("describe") => "Read its state and its events",
        Some("get") => "Look at what is there",
        Some("edit") => "Edit it",
        _ => "Run",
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
