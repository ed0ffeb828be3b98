//! One root cause in the terminal: what it is, the proof, what it explains and what to do.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::page::{BOLD, COMMAND, DIM, Page, style_of};
use crate::diagnose::{Evidence, Finding};
use crate::report::Options;
use crate::report::earlier::{changes, span};
use crate::report::prose::{around_mark, by_speaker, headline, most_telling, tested};
use crate::rules::Confidence;
use crate::text::{PROGRAM, shell_word, shorten};

const EVIDENCE_SHOWN: usize = 3;
const EFFECTS_SHOWN: usize = 10;
const QUOTE_LENGTH: usize = 420;

pub(super) fn write(page: &mut Page, number: usize, finding: &Finding, options: &Options) {
    let severity =
        page.styled(style_of(finding.severity), finding.severity.to_string().to_uppercase());
    let confidence = match finding.confidence {
        Confidence::Possible => "cause unknown".to_owned(),
        known => known.to_string(),
    };
    let heading = format!(
        "{severity}  {}  {}",
        page.styled(BOLD, &finding.title),
        page.styled(DIM, format!("({confidence})"))
    );
    page.paragraph(&format!("{number:<3}"), "   ", &heading).paragraph(
        "   ",
        "   ",
        &finding.summary,
    );

    let limit = |shown| if options.all { usize::MAX } else { shown };
    let unlisted = finding.subjects_total - finding.subjects.len().min(limit(4));
    let more = (unlisted > 0).then(|| format!("{unlisted} more"));
    let subjects =
        finding.subjects.iter().take(limit(4)).map(ToString::to_string).chain(more).join(" · ");
    if finding.until.is_some() {
        page.label("   When").prose(&span(finding));
    }
    page.label("   Concerns").prose(&subjects).label("   Evidence");
    let cited = &finding.evidence[..finding.evidence.len().min(limit(EVIDENCE_SHOWN))];
    by_speaker(cited).for_each(|evidence| quote(page, &evidence, limit(QUOTE_LENGTH)));

    page.label("   Changed");
    for change in changes(finding) {
        page.hanging("", "  ", &change);
    }
    page.label("   Explains");
    let shown = most_telling(finding).take(limit(EFFECTS_SHOWN));
    effects(page, finding, "", &shown.map(|effect| &*effect.id).collect());
    let hidden = (finding.tree().len() - 1).saturating_sub(limit(EFFECTS_SHOWN));
    if hidden > 0 {
        page.prose(&page.styled(DIM, format!("and {hidden} more (--all)")));
    }

    page.label("   See also");
    for other in &finding.related {
        page.hanging(
            "",
            "  ",
            &format!("Possibly related ({}): {}, on {}", other.because, other.title, other.subject),
        );
    }

    advice(page, finding);
    links(page, finding, limit(3));
    page.label("   Rule");
    if finding.until.is_none() {
        page.verbatim(&page.styled(DIM, format!("{PROGRAM} rules show {}", finding.rule)));
    }
    if let Some(bundle) = options.bundle.as_ref().filter(|_| !finding.inspect.is_empty()) {
        let arguments = finding.inspect.iter().map(|word| shell_word(word)).join(" ");
        let bundle = &if bundle.starts_with('-') { format!("./{bundle}") } else { bundle.clone() };
        page.label("   Look");
        page.verbatim(
            &page.styled(COMMAND, format!("{PROGRAM} {arguments} --bundle {}", shell_word(bundle))),
        );
    }
    page.line("");
}

/// The first few articles, and the search if there is one.
pub(super) fn links(page: &mut Page, finding: &Finding, most: usize) {
    let (searches, articles): (Vec<_>, Vec<_>) =
        finding.references.iter().partition(|link| link.search);
    page.label("   Read");
    for link in articles.iter().take(most) {
        page.verbatim(&format!("{}{}", link.url, if link.internal { " (internal)" } else { "" }));
    }
    for link in searches {
        page.label("   Search").verbatim(&link.url);
    }
}

pub(super) fn advice(page: &mut Page, finding: &Finding) {
    page.label("   Next").prose(&finding.remedy.text);
    for advice in &finding.remedy.site_advice {
        page.label(if advice.internal { "   Internal" } else { "   Also" }).prose(&advice.text);
    }
    if let Some(warning) = &finding.remedy.warning {
        page.label("   Caution");
        page.prose(&page.styled(style_of(crate::rules::Severity::Warning), warning));
    }
    for step in &finding.remedy.steps {
        if let Some(label) = step.label() {
            page.hanging("  # ", "  # ", &label);
        }
        for line in step.command.lines() {
            let line = line
                .strip_prefix("mgtriage ")
                .map_or(line.to_owned(), |rest| format!("{PROGRAM} {rest}"));
            page.verbatim(&page.styled(COMMAND, format!("  {line}")));
        }
    }
    if let Some(verify) = &finding.remedy.verify {
        page.label("   Check").prose(&verify.sentence());
        if let Some(command) = &verify.command {
            page.verbatim(&page.styled(COMMAND, format!("  {command}")));
        }
    }
    if let Some(platform) = finding.remedy.tested_on {
        page.label("   Tested").prose(&tested(platform));
    }
    page.label("   Ask for");
    for command in finding.collect.iter().flat_map(|command| command.lines()) {
        page.verbatim(&page.styled(COMMAND, command));
    }
    page.label("");
}

/// The words of one object or log.
pub(super) fn quote(page: &mut Page, evidence: &[&Evidence], length: usize) {
    if let Some(first) = evidence.first() {
        page.prose(&first.about);
    }
    excerpts(page, evidence, length, "");
}

pub(super) fn excerpts(page: &mut Page, evidence: &[&Evidence], length: usize, indent: &str) {
    let Some(Evidence { file, .. }) = evidence.first() else { return };
    let bar = format!("{indent}│ ");
    for Evidence { excerpt, mark, .. } in evidence {
        let (text, mark) = shorten(excerpt, mark.clone(), length);
        let marked = around_mark(&text, mark).map_or_else(
            || text.clone(),
            |[before, words, after]| format!("{before}{}{after}", page.styled(BOLD, words)),
        );
        page.hanging(&bar, &bar, &marked);
    }
    let lines = evidence.iter().map(|evidence| evidence.line).join(",");
    page.verbatim(&page.styled(DIM, format!("{indent}└ {}:{lines}", short_path(file))));
}

fn effects(page: &mut Page, parent: &Finding, indent: &str, shown: &FxHashSet<&str>) {
    for effect in parent.effects.iter().filter(|effect| shown.contains(&*effect.id)) {
        let line =
            format!("{} {}", headline(effect), page.styled(DIM, format!("({})", effect.severity)));
        page.hanging(&format!("{indent}↳ "), &format!("{indent}  "), &line);
        effects(page, effect, &format!("{indent}  "), shown);
    }
}

/// With `*` for most of an image's folder, whose name fills a line. A shell still finds the file.
fn short_path(file: &str) -> String {
    let shortened = |part: &str| match part.split_once("-sha256-") {
        Some((_, digest)) if part.len() > 64 => format!("*{}*", digest.get(..8).unwrap_or(digest)),
        _ => part.to_owned(),
    };
    file.split('/').map(shortened).join("/")
}
