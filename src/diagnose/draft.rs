//! A rule's matches, merged and worded as findings that have no place in a tree yet.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;

use super::evidence::{Citation, cite};
use super::excerpt::{one_line, safe, shorten};
use super::{Finding, Reference, Remedy};
use crate::cluster::{Cluster, Event, Kind, Object, ObjectRef};
use crate::rules::{
    Class, Confidence, Expression, Rule, Scope, Severity, Template, Value, Verdict, runbook,
};

pub(super) const MOST_EVIDENCE: usize = 6;
const MOST_ECHOES: usize = 32;
const LONGEST_SUMMARY: usize = 1_200;

pub(super) struct Draft<'r> {
    pub rule: &'r Rule,
    /// Its `subjects` are not yet cut to length.
    pub finding: Finding,
    pub class: Class,
    pub verdict: Option<Verdict>,
    /// The subjects of the findings that it superseded.
    pub inherited: Vec<ObjectRef>,
    /// What the rule says suffers from it.
    pub affects: Vec<ObjectRef>,
    /// Patterns that the evidence of its effects matches.
    pub echoes: Vec<String>,
    /// Each piece of evidence in full.
    pub words: Vec<String>,
    /// When it began, if that is known well enough to rule a cause out.
    pub onset: Option<Timestamp>,
    /// It lies within one application's namespace.
    pub is_confined: bool,
    /// The first expression of its summary or remedy that had no value.
    pub hole: Option<String>,
}

struct Match<'a> {
    scope: Scope<'a>,
    subjects: Vec<ObjectRef>,
    severity: Severity,
    confidence: Confidence,
    verdict: Option<Verdict>,
    is_confined: bool,
}

/// Matches with one `group`, or else with one chief subject, make one finding.
pub(super) fn drafts<'a>(rule: &'a Rule, scopes: Vec<Scope<'a>>) -> Result<Vec<Draft<'a>>, String> {
    let mut groups = BTreeMap::<_, Vec<Match>>::new();
    for scope in scopes {
        let key = rule
            .group
            .as_ref()
            .map(|group| group.or_missing(&scope))
            .transpose()?
            .filter(Value::exists);
        let graded = grade(scope)?;
        let key = key.map_or_else(|| graded.subjects[0].to_string(), |key| key.to_string());
        groups.entry((graded.severity == Severity::Info, key)).or_default().push(graded);
    }
    let mut drafts: Vec<Draft> =
        groups.into_values().map(|matches| merge(rule, matches)).try_collect()?;
    // Two findings of one rule on one subject still need ids of their own.
    let mut seen = BTreeMap::<String, usize>::new();
    for draft in &mut drafts {
        let earlier =
            seen.entry(draft.finding.id.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *earlier > 1 {
            draft.finding.id += &format!("-{earlier}");
        }
    }
    Ok(drafts)
}

fn grade(scope: Scope) -> Result<Match, String> {
    let rule = scope.rule;
    let mut subjects = references(&rule.subjects, &scope)?;
    subjects.extend(subject(&scope.object).filter(|_| subjects.is_empty()));
    subjects
        .extend(subjects.is_empty().then(|| ObjectRef::new(Kind::CLUSTER_VERSION, "", "version")));

    let adjustment = first_that_holds(&rule.adjust, |adjustment| &adjustment.when, &scope)?;
    let severity = adjustment.and_then(|adjustment| adjustment.severity).unwrap_or(rule.severity);

    let chief = &subjects[0];
    let cluster = scope.world.cluster;
    let is_confined = !cluster.is_managed_namespace(chief.namespace())
        && (chief.qualified_kind().is_built_in() || rule.is_generic())
        || cluster.find(chief).is_some_and(Object::is_ad_hoc_pod);
    let confidence =
        adjustment.and_then(|adjustment| adjustment.confidence).unwrap_or(rule.confidence);
    let is_premature = confidence < Confidence::Proven && cluster.is_newly_installing();
    Ok(Match {
        severity: match () {
            () if is_premature => Severity::Info,
            // The cluster is not at fault for one application's trouble.
            () if is_confined => severity.min(Severity::Warning),
            () => severity,
        },
        confidence,
        verdict: adjustment.and_then(|adjustment| adjustment.verdict).or(rule.verdict),
        scope,
        subjects,
        is_confined,
    })
}

fn merge<'a>(rule: &'a Rule, mut matches: Vec<Match<'a>>) -> Result<Draft<'a>, String> {
    matches.sort_by_key(|found| {
        Reverse((found.verdict, found.severity, !found.is_confined, found.confidence))
    });
    let objects = matches.iter().map(|found| found.scope.object.clone());
    matches[0].scope.siblings = objects.dedup_by(Value::equals).collect();
    let (chief, others) = (&matches[0], &matches[1..]);
    let (scope, cluster) = (&chief.scope, chief.scope.world.cluster);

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

    let (summary, remedy) = (rule.summary.sentence(scope)?, rule.remedy.sentence(scope)?);
    let citations = citations(chief, others)?;
    let commands = |templates| {
        Ok::<_, String>(
            complete(templates, |command| command.command(scope))?
                .iter()
                .map(|c| safe(c))
                .collect(),
        )
    };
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
        remedy: Remedy {
            text: one_line(&remedy.text),
            commands: commands(&rule.commands)?,
            warning: rule
                .warning
                .as_ref()
                .map(|warning| warning.sentence(scope))
                .transpose()?
                .map(|w| one_line(&w.text))
                .filter(|w| !w.is_empty()),
        },
        references: links(scope)?,
        collect: commands(&rule.collect)?,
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
        affects,
        echoes,
        words: citations.into_iter().map(|citation| citation.words).collect(),
        onset,
        is_confined: chief.is_confined,
        hole: summary.hole.or(remedy.hole),
    })
}

/// All that the chief match cites, then the first piece from each of a few siblings.
fn citations(chief: &Match, others: &[Match]) -> Result<Vec<Citation>, String> {
    const FROM_ONE_LIST: usize = 3;
    let cited_by = |scope: &Scope| -> Result<Vec<Citation>, String> {
        let lists: Vec<Value> =
            scope.rule.cite.iter().map(|cited| cited.or_missing(scope)).try_collect()?;
        let values = lists.iter().flat_map(|list| list.flattened().into_iter().take(FROM_ONE_LIST));
        let citable = |value: Value| {
            cite(&value, scope).ok_or_else(|| {
                format!("`cite` yields a {} that stands in no file", value.type_name())
            })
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
    if citations.is_empty() { Err("`cite` yields nothing".to_owned()) } else { Ok(citations) }
}

/// The rule's own links, then the runbook of each alert that it cites.
fn links(scope: &Scope) -> Result<Vec<Reference>, String> {
    let mut links = Vec::new();
    for link in &scope.rule.references {
        if link.when.as_ref().map_or(Ok(true), |when| holds(when, scope))? {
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

fn holds<'a>(test: &'a Expression, scope: &Scope<'a>) -> Result<bool, String> {
    test.holds(scope).or_else(|halt| halt.into_mistake().map_or(Ok(false), Err))
}

fn first_that_holds<'a, T>(
    entries: &'a [T],
    test: fn(&T) -> &Expression,
    scope: &Scope<'a>,
) -> Result<Option<&'a T>, String> {
    for entry in entries {
        if holds(test(entry), scope)? {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}

/// The templates that have every value. One that lacks any does not apply to this match.
fn complete<'a>(
    templates: &'a [Template],
    fill: impl Fn(&'a Template) -> Result<crate::rules::Filled, String>,
) -> Result<Vec<String>, String> {
    templates
        .iter()
        .map(fill)
        .filter_map_ok(|filled| filled.hole.is_none().then_some(filled.text))
        .collect()
}

fn references<'a>(
    expressions: &'a [Expression],
    scope: &Scope<'a>,
) -> Result<Vec<ObjectRef>, String> {
    let values: Vec<Value> =
        expressions.iter().map(|expression| expression.or_missing(scope)).try_collect()?;
    Ok(values
        .iter()
        .flat_map(Value::flattened)
        .filter_map(|value| subject(&value))
        .unique()
        .collect())
}

/// Events and records report on a fault, and are never at fault themselves.
fn subject(value: &Value) -> Option<ObjectRef> {
    let reports =
        value.object().is_some_and(|object| object.is_record() || Event::of(object).is_some());
    value.reference().filter(|_| !reports)
}

fn id(rule: &Rule, chief: &ObjectRef, cluster: &Cluster) -> String {
    let owner = cluster
        .find(chief)
        .map_or_else(|| chief.clone(), |object| cluster.workload_of(object).reference());
    format!("{}-{}", rule.id, &blake3::hash(owner.to_string().as_bytes()).to_hex()[..8])
}

impl Draft<'_> {
    pub(super) fn chief(&self) -> &ObjectRef {
        &self.finding.subjects[0]
    }

    pub(super) fn subjects(&self) -> impl Iterator<Item = &ObjectRef> {
        self.finding.subjects.iter().chain(&self.inherited)
    }

    pub(super) fn can_cause(&self, effect: &Self) -> bool {
        // What a relay is about does not stop it from passing on another's fault.
        [effect.class, effect.rule.class]
            .iter()
            .any(|&class| self.class.can_cause(class) || self.rule.causes.contains(&class))
    }

    pub(super) fn is_info(&self) -> bool {
        self.finding.severity == Severity::Info
    }
}
