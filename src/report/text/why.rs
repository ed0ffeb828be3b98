//! The answer of `mgtriage why`, for the terminal.

use itertools::Itertools;

use super::finding;
use super::page::{BOLD, COMMAND, DIM, Page};
use crate::diagnose::{Explanation, PathStep};
use crate::report::Options;
use crate::report::prose::{by_speaker, headline};
use crate::text::Safe;

const LISTED: usize = 12;
const QUOTE_LENGTH: usize = 300;

pub(crate) fn render(explanation: &Safe<Explanation>, options: &Options) -> String {
    let mut page = Page::new(options.colour, options.width);
    let limit = if options.all { usize::MAX } else { LISTED };
    page.paragraph("", "", &page.styled(BOLD, &explanation.answer)).line("").label("Path");
    explanation.path.iter().for_each(|each| step(&mut page, each));
    page.line("");
    if let Some(cause) = &explanation.cause {
        finding::write(&mut page, 1, cause, options);
    }
    page.label("Also wrong");
    for other in &explanation.other_causes {
        page.hanging("", "  ", &headline(other));
    }

    let objects = explanation.well.iter().map(|checked| &checked.object).unique().collect_vec();
    page.label("Well");
    for &object in objects.iter().take(limit) {
        let checks = explanation.well.iter().filter(|checked| checked.object == *object);
        page.hanging(
            "",
            "  ",
            &format!("{object}: {}", checks.map(|checked| &checked.what).join("; ")),
        );
    }
    if objects.len() > limit {
        page.prose(&page.styled(DIM, format!("and {} more (--all)", objects.len() - limit)));
    }

    page.label("Not seen");
    for command in explanation.not_collected.iter().map(|lacking| &lacking.collect_with).unique() {
        let lacking =
            explanation.not_collected.iter().filter(|lacking| lacking.collect_with == *command);
        page.prose(&lacking.map(|lacking| &lacking.what).take(limit).join(" · "));
        page.verbatim(&page.styled(COMMAND, format!("  {command}")));
    }
    page.finish()
}

fn step(page: &mut Page, PathStep { edge, object, state, reason, evidence }: &PathStep) {
    let lead = edge.as_ref().map(|edge| format!("↳ {edge}: ")).unwrap_or_default();
    let state = match (&**state, &**reason) {
        ("unknown", "") => String::new(),
        (_, "") => format!(" ({state})"),
        _ => format!(" ({state}: {reason})"),
    };
    page.hanging("", "  ", &format!("{lead}{}{state}", page.styled(BOLD, object)));
    by_speaker(evidence)
        .for_each(|evidence| finding::excerpts(page, &evidence, QUOTE_LENGTH, "  "));
}
