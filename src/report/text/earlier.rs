//! The outages that are over: a line each, or in full for a window.

use super::finding;
use super::page::{BOLD, DIM, Page, style_of};
use crate::diagnose::Diagnosis;
use crate::report::Options;
use crate::report::earlier::{IN_BRIEF, IN_FULL, answer, line, shown};

pub(super) fn write(page: &mut Page, diagnosis: &Diagnosis, options: &Options) {
    let episodes = shown(diagnosis, options.all);
    let answer = answer(diagnosis);
    let in_full = match (options.all, &answer) {
        (true, _) => episodes.len(),
        (false, Some(_)) => episodes.len().min(IN_FULL),
        (false, None) => 0,
    };
    if let Some(heading) = answer.or((in_full > 0).then(|| "Earlier, and over by now:".to_owned()))
    {
        page.paragraph("", "", &page.styled(BOLD, heading)).line("");
    }
    let (full, rest) = episodes.split_at(in_full);
    for (position, episode) in full.iter().enumerate() {
        finding::write(page, position + 1, &episode.finding, options);
    }
    page.label("Earlier");
    for episode in rest.iter().take(IN_BRIEF) {
        let severity = episode.finding.severity;
        let word = page.styled(style_of(severity), severity.to_string().to_uppercase());
        page.hanging("", "  ", &format!("{word}  {}", line(episode)));
    }
    if !rest.is_empty() {
        let more = rest
            .len()
            .checked_sub(IN_BRIEF)
            .filter(|&more| more > 0)
            .map(|more| format!("{more} more. "));
        let hint = format!(
            "{}--since TIME --until TIME, or --all, shows them in full.",
            more.unwrap_or_default()
        );
        page.prose(&page.styled(DIM, hint));
    }
    page.label("Sources");
    for note in diagnosis.window.iter().flat_map(|window| &window.notes) {
        page.hanging("", "  ", note);
    }
    page.label("");
}
