use pulldown_cmark::{Event, Options, Parser, Tag};
use tempfile::tempdir;

use super::{Fixture, json, report};
use crate::support::sample;

#[test]
fn the_comment_answers_first_then_quotes_and_advises() {
    let bundle = sample("catalog-crash");
    let (comment, json) = (report(&bundle, "markdown", &[]), json(&bundle, &[]));
    let finding = &json["findings"][0];
    assert!(comment.starts_with("**We found the cause:** "), "{comment}");
    let place =
        |text: &str| comment.find(text).unwrap_or_else(|| panic!("no {text:?} in:\n{comment}"));
    let places =
        ["couldn't find owned CRD", finding["remedy"]["steps"][0]["command"].as_str().unwrap()]
            .map(place);
    assert!(places[0] < place("\n1. ") && place("\n1. ") < places[1]);
}

#[test]
fn rule_ids_and_paths_are_for_internal_comments() {
    let bundle = sample("catalog-crash");
    let json = json(&bundle, &[]);
    let (outside, inside) =
        (report(&bundle, "markdown", &[]), report(&bundle, "markdown", &["--internal"]));
    for detail in [&json["findings"][0]["rule"], &json["findings"][0]["evidence"][0]["file"]]
        .map(|text| text.as_str().unwrap())
    {
        assert!(inside.contains(detail) && !outside.contains(detail), "{detail}");
    }
}

#[test]
fn a_symptom_is_not_called_a_cause() {
    let folder = tempdir().unwrap();
    let comment = report(
        &Fixture::saying("the flux capacitor is cold").write(folder.path()),
        "markdown",
        &[],
    );
    assert!(!comment.contains("We found the cause") && !comment.contains("Confirmed"), "{comment}");
    assert!(comment.lines().next().unwrap().contains("dns"), "{comment}");
    assert!(report(&sample("healthy"), "markdown", &[]).starts_with("**No problem found"));
}

#[test]
fn the_clusters_text_is_never_markup() {
    let fault = "sentinel <img src=x> ![i](http://evil/i) [a](http://evil)\n```\n# evil\n\n| a | b |\n|---|---|\n````\n<script>";
    let folder = tempdir().unwrap();
    let comment =
        report(&Fixture::saying(fault).write(folder.path()), "markdown", &["--all", "--internal"]);
    assert!(comment.contains("sentinel") && comment.contains("evil"));
    for event in Parser::new_ext(&comment, Options::all()) {
        let is_forged = match &event {
            Event::Html(_)
            | Event::InlineHtml(_)
            | Event::Start(Tag::Image { .. } | Tag::Link { .. } | Tag::Table(_)) => true,
            Event::Start(Tag::Heading { level, .. }) => *level == pulldown_cmark::HeadingLevel::H1,
            _ => false,
        };
        assert!(!is_forged, "{event:?} in:\n{comment}");
    }
}
