//! The library's enums as the values of flags. They do not know clap themselves, so that it is no
//! part of the public API.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::report::Format;
use crate::rules::Severity;

pub(super) fn format() -> impl TypedValueParser<Value = Format> {
    one_of([
        (Format::Text, PossibleValue::new("text").help("For the terminal")),
        (
            Format::Markdown,
            PossibleValue::new("markdown")
                .alias("md")
                .help("A draft of the comment to send the customer"),
        ),
        (Format::Html, PossibleValue::new("html").help("One page to attach, needing no network")),
        (Format::Json, PossibleValue::new("json").help("For scripts")),
    ])
}

pub(super) fn severity() -> impl TypedValueParser<Value = Severity> {
    one_of([
        (Severity::Info, PossibleValue::new("info").help("History, work in progress, advice")),
        (
            Severity::Warning,
            PossibleValue::new("warning")
                .help("A risk that needs a decision, or one application down"),
        ),
        (
            Severity::Error,
            PossibleValue::new("error").help("Something is broken and will not recover by itself"),
        ),
        (
            Severity::Critical,
            PossibleValue::new("critical").help("An outage, or data at risk, now"),
        ),
    ])
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(T, PossibleValue); N],
) -> impl TypedValueParser<Value = T> {
    let parser = PossibleValuesParser::new(choices.iter().map(|(_, value)| value.clone()));
    parser.try_map(move |typed| {
        let chosen = choices.iter().find(|(_, value)| value.matches(&typed, false));
        chosen.map(|(choice, _)| *choice).ok_or("no such value")
    })
}
