//! The report for the terminal: the answer, each root cause, then what is fine and what was not looked at.

mod coverage;
mod earlier;
mod finding;
mod page;
pub(super) mod why;

use itertools::Itertools;

use self::page::{BOLD, DIM, GOOD, Page, style_of};
use super::Options;
use super::prose::{headline, minute};
use crate::diagnose::{ClusterFacts, Diagnosis, UpdateAdvice};
use crate::rules::{Severity, Verdict};
use crate::text::{Safe, counted};

/// However broken the cluster, the report stays short enough to read.
const IN_FULL: usize = 5;
const IN_BRIEF: usize = 10;
const DAMAGE_SHOWN: usize = 5;

pub(super) fn render(diagnosis: &Safe<Diagnosis>, options: &Options) -> String {
    let mut page = Page::new(options.colour, options.width);
    let limit = |shown| if options.all { usize::MAX } else { shown };
    page.paragraph("", "", &page.styled(BOLD, heading(&diagnosis.cluster))).line("");
    if let Some(advice) = &diagnosis.update {
        update(&mut page, advice, options);
    }
    damage(&mut page, diagnosis, limit(DAMAGE_SHOWN));

    let why = diagnosis.first_because.as_ref().map(|reason| match diagnosis.problems().count() {
        1 => format!(" It is the root: {reason}."),
        _ => format!(" Number 1 leads because {reason}."),
    });
    page.paragraph("", "", &(page.styled(BOLD, diagnosis.verdict()) + &why.unwrap_or_default()))
        .line("");

    let shown = diagnosis
        .findings
        .iter()
        .filter(|root| shows_notes(diagnosis, options) || root.severity > Severity::Info)
        .collect_vec();
    let (full, rest) = shown.split_at(shown.len().min(limit(IN_FULL)));
    for (position, root) in full.iter().enumerate() {
        finding::write(&mut page, position + 1, root, options);
    }
    for (position, root) in rest.iter().take(IN_BRIEF).enumerate() {
        let severity =
            page.styled(style_of(root.severity), root.severity.to_string().to_uppercase());
        page.paragraph(
            &format!("{:<3}", full.len() + position + 1),
            "   ",
            &format!("{severity}  {}", headline(root)),
        );
    }
    if !rest.is_empty() {
        let more = rest
            .len()
            .checked_sub(IN_BRIEF)
            .filter(|&more| more > 0)
            .map(|more| format!("{more} more follow. "));
        page.line(
            &page.styled(DIM, format!("   {}--all shows each in full.", more.unwrap_or_default())),
        )
        .line("");
    }

    earlier::write(&mut page, diagnosis, options);
    footer(&mut page, diagnosis, options);
    if options.coverage {
        coverage::write(&mut page, diagnosis);
    }
    page.finish()
}

/// With no gather time, the last thing that happened always looks too young to be a problem.
fn shows_notes(diagnosis: &Diagnosis, options: &Options) -> bool {
    options.all
        || diagnosis.cluster.gathered_at_inferred
            && diagnosis.fine.is_empty()
            && diagnosis.problems().count() == 0
}

fn heading(cluster: &ClusterFacts) -> String {
    let version = cluster
        .version
        .as_ref()
        .map_or("Cluster of unknown version".to_owned(), |version| format!("OpenShift {version}"));
    let time = cluster.gathered_at.map(|time| match (minute(time), cluster.gathered_at_inferred) {
        (time, false) => format!("gathered {time} (ages count from then)"),
        (time, true) => {
            format!("no gather time recorded; ages count from the newest time in the data, {time}")
        }
    });
    let platform = cluster.platform.clone().filter(|platform| platform != "None");
    [Some(version), cluster.activity.clone(), platform, cluster.nodes.clone(), time]
        .into_iter()
        .flatten()
        .join(" · ")
}

fn damage(page: &mut Page, diagnosis: &Diagnosis, shown: usize) {
    if diagnosis.warnings.is_empty() {
        return;
    }
    page.line(&page.styled(
        style_of(Severity::Warning),
        "Not all could be read or trusted. What was lost counts as not collected.",
    ));
    for warning in diagnosis.warnings.iter().take(shown) {
        page.paragraph("  ", "    ", &format!("{}: {}", warning.file, warning.message));
    }
    if let Some(more) = diagnosis.warnings.len().checked_sub(shown).filter(|&more| more > 0) {
        page.line(&format!("  and {more} more (--all)"));
    }
    page.line("");
}

fn update(page: &mut Page, advice: &UpdateAdvice, options: &Options) {
    let word = |page: &Page, verdict: Verdict| {
        let style = match verdict {
            Verdict::Go => GOOD.bold(),
            Verdict::Wait => style_of(Severity::Warning),
            Verdict::Blocked => style_of(Severity::Error),
        };
        page.styled(style, verdict.to_string().to_uppercase())
    };
    page.line(&format!(
        "{} {}",
        page.styled(BOLD, format!("Update to {}:", advice.to)),
        word(page, advice.verdict)
    ))
    .line("");
    for note in &advice.notes {
        page.paragraph("•  ", "   ", &format!("{}  {note}", page.styled(DIM, "NOTE"))).line("");
    }
    if let Some(doubt) = &advice.doubt {
        page.paragraph("•  ", "   ", &format!("{}  {doubt}", word(page, advice.verdict))).line("");
    }
    for reason in &advice.reasons {
        let lead = if reason.verdict == Verdict::Go {
            page.styled(DIM, "NOTE")
        } else {
            word(page, reason.verdict)
        };
        page.paragraph("•  ", "   ", &format!("{lead}  {}", reason.finding.summary));
        if reason.verdict == Verdict::Go && !options.all {
            page.line("");
            continue;
        }
        page.label("   Evidence");
        for evidence in reason.finding.evidence.iter().take(1) {
            finding::quote(page, &[evidence], 300);
        }
        finding::advice(page, &reason.finding);
        finding::links(page, &reason.finding, 1);
        page.line("");
    }
}

fn footer(page: &mut Page, diagnosis: &Diagnosis, options: &Options) {
    let notes = diagnosis.findings.len() - diagnosis.problems().count();
    let notes = (notes > 0 && !shows_notes(diagnosis, options)).then(|| counted(notes, "note"));
    let set_aside = notes.iter().chain(&diagnosis.set_aside).cloned().collect_vec();
    let rows = [
        ("Fine", diagnosis.fine.iter().map(ToString::to_string).collect(), None),
        ("Set aside", set_aside, notes.map(|_| "--all")),
        ("Not checked", coverage::brief(diagnosis), (!options.coverage).then_some("--coverage")),
    ];
    for (label, items, flag) in rows.into_iter().filter(|(_, items, _)| !items.is_empty()) {
        let flag = flag.map(|flag| page.styled(DIM, format!("  ({flag})")));
        page.label(label).prose(&(items.join(" · ") + &flag.unwrap_or_default()));
    }
}
