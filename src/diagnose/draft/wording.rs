//! A group of matches as one finding: its subjects, text, evidence and links.

use std::cmp::Reverse;

use itertools::Itertools;

use super::grading::{Match, first_that_holds, references};
use super::{Draft, MOST_EVIDENCE};
use crate::cluster::ObjectRef;
use crate::diagnose::evidence::{Citation, cite};
use crate::diagnose::{Finding, Reference, Remedy, Step};
use crate::model::Model;
use crate::rules::{Filled, Mistake, Rule, Scope, Template, Value, runbook};
use crate::text::{one_line, shorten};

const MOST_ECHOES: usize = 32;
const LONGEST_SUMMARY: usize = 1_200;

pub(super) fn merge<'a>(rule: &'a Rule, mut matches: Vec<Match<'a>>) -> Result<Draft<'a>, Mistake> {
    matches.sort_by_key(|found| {
        Reverse((found.verdict, found.severity, !found.is_confined, found.confidence))
    });
    let objects = matches.iter().map(|found| found.scope.object.clone());
    matches[0].scope.siblings = objects.dedup_by(Value::equals).collect();
    let (chief, others) = (&matches[0], &matches[1..]);
    let (scope, cluster) = (&chief.scope, chief.scope.world.model);

    let (mut affects, mut echoes, mut onsets) = (Vec::new(), Vec::new(), Vec::new());
    for found in &matches {
        affects.extend(references(&rule.affects, &found.scope)?);
        onsets.extend(
            rule.since
                .iter()
                .map(|since| since.or_missing(&found.scope))
                .collect::<Result<Vec<_>, _>>()?,
        );
        if echoes.len() < MOST_ECHOES {
            echoes.extend(complete(&rule.echoes, |echo| echo.regex(&found.scope))?);
            echoes = echoes.into_iter().unique().collect();
        }
    }
    let earliest =
        onsets.into_iter().filter(|onset| onset.time().is_some()).min_by_key(Value::time);
    let since = earliest.as_ref().and_then(Value::time);
    // Logs are cut, events expire and objects are made anew, so only a time that the cluster recorded is sure.
    let onset = since.filter(|_| matches!(earliest, Some(Value::Node(..))));

    // The chief's own subjects must survive the cut to twelve, however many siblings follow.
    let (leading, trailing) = chief.subjects.split_at(chief.subjects.len().min(4));
    let subjects = (leading.iter().chain(others.iter().flat_map(|other| other.subjects.first())))
        .chain(trailing.iter().chain(others.iter().flat_map(|other| &other.subjects)))
        .unique()
        .cloned()
        .collect_vec();

    let (summary, (remedy, remedy_hole)) = (rule.summary.sentence(scope)?, Remedy::of(scope)?);
    let citations = citations(chief, others)?;
    let finding = Finding {
        id: id(rule, &subjects[0], cluster),
        rule: rule.id.clone(),
        title: one_line(&rule.title),
        summary: shorten(&one_line(&summary.text), None, LONGEST_SUMMARY).0,
        severity: chief.severity,
        confidence: chief.confidence,
        since,
        subjects_total: subjects.len(),
        subjects,
        evidence: citations.iter().map(|citation| citation.evidence.clone()).collect(),
        remedy,
        references: links(scope)?,
        collect: Step::all(&rule.collect, scope)?.iter().map(Step::to_string).collect(),
        link: None,
        effects: Vec::new(),
        inspect: citations.first().map(|citation| citation.inspect.clone()).unwrap_or_default(),
    };
    Ok(Draft {
        rule,
        finding,
        class: first_that_holds(&rule.classify, |entry| &entry.when, scope)?
            .map_or(rule.class, |entry| entry.class),
        verdict: chief.verdict,
        inherited: Vec::new(),
        inherited_classes: Vec::new(),
        affects,
        echoes,
        words: citations.into_iter().map(|citation| citation.words).collect(),
        onset,
        is_confined: chief.is_confined,
        hole: summary.hole.or(remedy_hole),
    })
}

/// All that the chief match cites, then the first piece from each of a few siblings.
fn citations(chief: &Match, others: &[Match]) -> Result<Vec<Citation>, Mistake> {
    const FROM_ONE_LIST: usize = 3;
    let cited_by = |scope: &Scope| -> Result<Vec<Citation>, Mistake> {
        let lists: Vec<Value> =
            scope.rule.cite.iter().map(|cited| cited.or_missing(scope)).try_collect()?;
        let values = lists.iter().flat_map(|list| list.flattened().into_iter().take(FROM_ONE_LIST));
        let citable = |value: Value| {
            cite(&value, scope).ok_or_else(|| Mistake::NotCitable(value.type_name()))
        };
        values.map(citable).collect()
    };
    let mut citations = cited_by(&chief.scope)?;
    for other in others.iter().take(2) {
        citations.extend(cited_by(&other.scope)?.into_iter().next());
    }
    if citations.is_empty() {
        citations.extend(cite(&chief.scope.object, &chief.scope));
    }
    let citations = citations
        .into_iter()
        .unique_by(|citation| citation.words.clone())
        .take(MOST_EVIDENCE)
        .collect_vec();
    if citations.is_empty() { Err(Mistake::NothingCited) } else { Ok(citations) }
}

/// The rule's own links, then the runbook of each alert that it cites.
fn links(scope: &Scope) -> Result<Vec<Reference>, Mistake> {
    let mut links = Vec::new();
    for link in &scope.rule.references {
        if link.when.as_ref().map_or(Ok(true), |when| when.is_true(scope))? {
            let (title, url) = (link.title.sentence(scope)?, link.url.sentence(scope)?);
            links.extend(url.hole.is_none().then_some((title.text, url.text)));
        }
    }
    for cited in &scope.rule.cite {
        let alerts =
            cited.or_missing(scope)?.flattened().into_iter().filter_map(|value| value.object());
        let alerts = alerts
            .filter(|alert| alert.is_record() && alert.kind() == "Alert")
            .unique_by(|alert| alert.name());
        links.extend(
            alerts.filter_map(|alert| {
                Some((format!("Runbook for {}", alert.name()), runbook(alert)?))
            }),
        );
    }
    let is_address = |url: &str| {
        (url.starts_with("https://") || url.starts_with("http://"))
            && !url.contains(char::is_whitespace)
    };
    let links =
        links.into_iter().filter(|(_, url)| is_address(url)).unique_by(|(_, url)| url.clone());
    Ok(links
        .map(|(title, url)| Reference { title: one_line(&title), url: one_line(&url) })
        .collect())
}

/// The templates that have every value. One that lacks any does not apply to this match.
fn complete<'a>(
    templates: &'a [Template],
    fill: impl Fn(&'a Template) -> Result<Filled, Mistake>,
) -> Result<Vec<String>, Mistake> {
    templates
        .iter()
        .map(fill)
        .filter_map_ok(|filled| filled.hole.is_none().then_some(filled.text))
        .collect()
}

fn id(rule: &Rule, chief: &ObjectRef, cluster: &Model) -> String {
    let owner = cluster
        .find(chief)
        .map_or_else(|| chief.clone(), |object| cluster.workload_of(object).reference());
    format!("{}-{}", rule.id, &blake3::hash(owner.to_string().as_bytes()).to_hex()[..8])
}
