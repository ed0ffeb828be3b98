//! A rule as an article to read offline.

use itertools::Itertools;

use super::prose::tested;
use crate::rules::{Library, Rule, Step, Verify};
use crate::text::wrapped;

pub(crate) fn render(rule: &Rule, library: &Library, width: usize) -> String {
    let prose = |text: &str| {
        text.trim()
            .lines()
            .filter(|paragraph| !paragraph.is_empty())
            .map(|paragraph| wrapped(paragraph, width, "  ", "  ").join("\n"))
            .join("\n\n")
    };
    let lines = |steps: &[Step]| {
        steps
            .iter()
            .flat_map(|one| library.expand(one))
            .flat_map(step)
            .map(|line| format!("    {line}"))
            .join("\n")
    };
    let check = |Verify { run, expect, within }: &Verify| {
        let command = run.iter().map(|run| format!("\n\n    {}", run.outline())).join("");
        prose(&format!("{} Allow about {within}.", expect.outline())) + &command
    };
    let expressions = rule.expressions();
    let shared = expressions.iter().flat_map(|(_, expression)| library.used_by(expression));
    let mut shared = shared
        .filter(|(_, definition)| definition.steps.is_empty())
        .unique_by(|(name, _)| *name)
        .map(|(_, definition)| {
            format!(
                "  {}: {}",
                definition.signature,
                definition.body.source().split_whitespace().join(" ")
            )
        });
    let links = rule
        .site
        .links
        .iter()
        .chain(&rule.references)
        .map(|link| format!("  {}\n    {}", link.title.outline(), link.url.outline()));
    let clauses = rule
        .when
        .iter()
        .map(|clause| ("when", clause))
        .chain(rule.unless.iter().map(|clause| ("unless", clause)));
    let sections = [
        ("What happens", prose(&rule.explanation)),
        ("Versions", rule.versions.as_deref().map(prose).unwrap_or_default()),
        ("Fix", format!("{}\n\n{}", prose(&rule.remedy.outline()), lines(&rule.commands))),
        (
            "Caution",
            rule.warning.as_ref().map(|warning| prose(&warning.outline())).unwrap_or_default(),
        ),
        (
            "Your site adds",
            prose(&rule.site.advice.iter().map(|advice| advice.text.outline()).join("\n")),
        ),
        ("How to tell that it worked", rule.verify.as_ref().map(check).unwrap_or_default()),
        ("Tested", prose(&rule.tested_on().map(tested).unwrap_or_default())),
        ("What else to collect", lines(&rule.collect)),
        (
            "Can explain",
            prose(
                &crate::rules::Class::all()
                    .filter(|&class| {
                        rule.class.breaks().intersects(class.lacks())
                            || rule.causes.contains(&class)
                    })
                    .map(|class| class.name())
                    .join(", "),
            ),
        ),
        ("Read more", links.format("\n").to_string()),
        (
            "Fires",
            format!("  for {}\n", rule.kinds.join(", "))
                + &clauses
                    .map(|(word, clause)| {
                        format!("  {word} {}", clause.source().split_whitespace().join(" "))
                    })
                    .join("\n"),
        ),
        ("Uses", shared.join("\n")),
    ];
    let heading = format!(
        "{}\n{} · {} · {} · {}",
        rule.title, rule.id, rule.severity, rule.confidence, rule.origin.file
    );
    let sections = sections
        .into_iter()
        .filter(|(_, body)| !body.trim().is_empty())
        .map(|(title, body)| format!("{title}\n{}", body.trim_end()));
    crate::text::neutralise(&std::iter::once(heading).chain(sections).join("\n\n")).into_owned()
        + "\n"
}

/// A step's comments, then its command.
fn step(step: &Step) -> Vec<String> {
    let note = step.note.iter().map(|note| format!("# {}", note.outline()));
    let fill =
        step.fill.iter().map(|(word, with)| format!("# Replace {word} with {}", with.outline()));
    note.chain(fill).chain([step.run.outline()]).collect()
}
