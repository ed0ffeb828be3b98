//! An incident as a finding: its subjects, sentences and evidence.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use crate::cluster::{ObjectRef, brief_duration};
use crate::diagnose::draft::MOST_EVIDENCE;
use crate::diagnose::evidence::{quote_source, value_of};
use crate::diagnose::{Draft, Evidence, Fault, Finding, Observation, Remedy, Tense};
use crate::logs::template;
use crate::model::Model;
use crate::model::history::{Actor, Change, ChangeKind, Incident, Moment, Source, Weight};
use crate::order::Ordered;
use crate::rules::{Class, Confidence, Severity};
use crate::text::{listed, one_line, shorten};

const LONGEST_SUMMARY: usize = 1_400;
/// A change this long before an incident may have begun it.
const LEAD: i64 = 10 * 60;
/// A fix may take this long to show, and the last error may come this long before the fix.
const RECOVERY: i64 = 5 * 60;
/// An event is dated to the second, and by another clock than an edit.
const SKEW: i64 = 30;

/// A slight one is a note, which shows only as another's effect.
pub(super) fn draft(incident: &Incident, model: &Model) -> Option<Draft> {
    let (kind, leads) = (incident.kind, incident.weight > Weight::Slight);
    let sources = sources(incident, if leads { MOST_EVIDENCE } else { 1 }, model);
    let evidence = sources.iter().filter_map(|&source| quote_source(source, model)).collect_vec();
    let observe = |&source| Some(Observation::of(&value_of(source, model), model)?.with_failure());
    let observations = sources.iter().filter_map(observe).collect();

    let pods =
        incident.moments.iter().map(|moment| &moment.object).filter(|object| object.kind == "Pod");
    let subjects = incident
        .culprits
        .iter()
        .chain(&incident.victims)
        .chain(&incident.others)
        .chain(pods)
        .unique()
        .cloned()
        .collect_vec();
    let subject = subjects.first().filter(|_| !evidence.is_empty())?.clone();
    let broken = super::needs::broken(incident);
    let fault = Fault {
        tense: Tense::Over,
        is_application: !model.is_managed(broken.first()?),
        began: incident.since.checked_sub(unseen_start(incident)).ok(),
        seen_by: Some(incident.since),
        ended: Some(incident.until),
        ..Fault::new(Class::named(kind.class)?, broken, observations)
    };
    let rule = format!("earlier.{}", kind.name);
    let hash =
        blake3::hash(format!("{subject} {} {}", incident.name, incident.since).as_bytes()).to_hex();
    let [since, until] = [incident.since, incident.until].map(|time| format!("{time:.0}"));
    let finding = Finding {
        id: format!("{rule}-{}", &hash[..8]),
        rule,
        title: kind.title.to_owned(),
        summary: summary(incident, &subject),
        severity: match kind.severity {
            _ if !leads => Severity::Info,
            "critical" => Severity::Critical,
            "error" => Severity::Error,
            _ => Severity::Warning,
        },
        confidence: Confidence::Likely,
        tense: Tense::Over,
        since: Some(incident.since),
        until: Some(incident.until),
        subjects_total: subjects.len(),
        subjects,
        evidence,
        changes: Vec::new(),
        remedy: Remedy { text: kind.remedy.to_owned(), ..Remedy::default() },
        references: Vec::new(),
        collect: Vec::new(),
        link: None,
        effects: Vec::new(),
        related: Vec::new(),
        is_felt: false,
        is_generic: true,
        inspect: ["timeline", "--all", "--since", &since, "--until", &until]
            .map(str::to_owned)
            .into(),
    };
    let rule_confidence = finding.confidence;
    Some(Draft {
        fault,
        finding,
        verdict: None,
        rule_confidence,
        supersedes: Vec::new(),
        hole: None,
    })
}

/// Only the last errors of an application's log are kept, so a long burst may have begun well before they do.
fn unseen_start(incident: &Incident) -> SignedDuration {
    let is_cut = |moment: &Moment| {
        matches!(moment.kind.name, "log-errors" | "calls-failed") && moment.count >= 50
    };
    SignedDuration::from_mins(if incident.moments.iter().any(is_cut) { 15 } else { 0 })
}

/// One source of each sort first, since six like lines say no more than one.
fn sources<'a>(incident: &Incident<'a>, most: usize, model: &'a Model) -> Vec<Source<'a>> {
    const LOOKED_AT: usize = 200;
    let moments = incident.moments.chunk_by(|one, next| one.kind.name == next.kind.name);
    let moments = moments.flat_map(|of_kind| {
        let telling =
            of_kind.iter().take(LOOKED_AT).ordered_by_key(|moment| std::cmp::Reverse(moment.count));
        let distinct =
            telling.unique_by(|moment| (&moment.headline, template(&moment.source.text())));
        distinct.take(3).enumerate()
    });
    let (first, later): (Vec<_>, Vec<_>) = moments.partition(|&(rank, _)| rank == 0);
    let [first, later] =
        [first, later].map(|part| part.into_iter().map(|(_, moment)| moment.source));
    let details = incident.details.iter().map(|&(_, source)| source).take(2);
    let last_words = model.last_words_in(incident).take(1);
    first.chain(last_words).chain(details).chain(later).take(most).collect()
}

fn summary(incident: &Incident, subject: &ObjectRef) -> String {
    let who = match &incident.victims[..] {
        [first, rest @ ..] if rest.len() > 2 => format!("{first} and {} others", rest.len()),
        few => listed(few).unwrap_or_else(|| "some nodes".to_owned()),
    };
    let value = |word: &str| match word {
        "subject" => subject.to_string(),
        "who" => who.clone(),
        "name" => incident.name.clone(),
        _ => incident.count().to_string(),
    };
    let parts = incident.kind.summary.split(['{', '}']).enumerate();
    let what = parts
        .map(|(index, part)| if index % 2 == 1 { value(part) } else { part.to_owned() })
        .join("");
    let clock = |time: Timestamp| time.strftime("%H:%M:%S").to_string();
    let when = match incident.until.as_second() - incident.since.as_second() {
        0 => format!("At {}", clock(incident.since)),
        seconds @ 86_400.. => {
            format!("For {} from {}", brief_duration(seconds), clock(incident.since))
        }
        _ => format!("From {} to {}", clock(incident.since), clock(incident.until)),
    };
    let details = incident.details.iter().take(4).map(|(sentence, _)| sentence).join(" ");
    shorten(&one_line(&format!("{when}, {what} {details}")), None, LONGEST_SUMMARY).0
}

/// Looks for the changes that began and ended it, and says how sure the cause is. `harm` quotes its effects.
pub(super) fn finish_root(
    finding: &mut Finding,
    incident: &Incident,
    harm: Vec<Evidence>,
    model: &Model,
) {
    let is_searched =
        !incident.kind.suspects.is_empty() && !model.is_during_install(incident.since);
    let changes = if is_searched { model.changes_on_path(&finding.subjects) } else { Vec::new() };
    let (since, until) = (incident.since.as_second(), incident.until.as_second());
    let between = |from: i64, to: i64| {
        let suspects = changes.iter().filter(|change| incident.kind.suspects(change.object.kind()));
        let near = suspects.filter(|change| (from..=to).contains(&change.time.as_second()));
        near.min_by_key(|change| change.actor == Actor::Platform)
    };
    let began = between(since - LEAD, since + SKEW);
    // An object keeps only its last write, so the edit that undid a mistake is often all that is left of it.
    let ended = between((until - RECOVERY).max(since + SKEW + 1), until + RECOVERY);

    let mut cited = Vec::new();
    for (verb, edge, change) in [("began", since, began), ("ended", until, ended)] {
        let Some(change) = change else { continue };
        finding.summary += &format!(" {}", sentence(verb, edge, change, model));
        finding.changes.push(model.record(change));
        cited.extend(source_of(change).and_then(|source| quote_source(source, model)));
    }
    let is_deliberate =
        |change: &&Change| change.actor != Actor::Platform || change.kind == ChangeKind::Edit;
    let suspect = [began, ended].into_iter().flatten().find(is_deliberate);
    if let Some(change) = suspect {
        finding.subjects.insert(0, change.object.reference());
    } else if incident.kind.is_symptom {
        finding.confidence = Confidence::Possible;
    }
    // A setting or an ordinary action shows that it was a cause only by what followed.
    if incident.kind.class == "configuration" || incident.kind.least.is_none() {
        cited.extend(harm);
    }
    finding.evidence.truncate(MOST_EVIDENCE.saturating_sub(cited.len()).max(3));
    let evidence =
        finding.evidence.drain(..).chain(cited).unique_by(|it| (it.file.clone(), it.line));
    finding.evidence = evidence.take(MOST_EVIDENCE).collect();
}

/// Such as `It began 20s after Deployment shop/web rolled out web-5d, by kubectl-set: image: a → b.`
fn sentence(verb: &str, edge: i64, change: &Change, model: &Model) -> String {
    let when = match edge - change.time.as_second() {
        seconds @ 1.. => format!("{} after", brief_duration(seconds)),
        _ => "about when".to_owned(),
    };
    let by = change.writer.map(|writer| format!(", by {}", writer.manager())).unwrap_or_default();
    let differences = model.differences_of(change).into_iter().take(3).join("; ");
    let differences = if differences.is_empty() { differences } else { format!(": {differences}") };
    let sentence =
        format!("It {verb} {when} {} {}{by}{differences}.", change.object.reference(), change.what);
    shorten(&one_line(&sentence), None, 600).0
}

/// The field that differs, where there is one.
fn source_of<'a>(change: &Change<'a>) -> Option<Source<'a>> {
    let fields = change.changed_fields();
    let Some(difference) = fields.iter().find(|it| it.path.starts_with("spec")) else {
        return Some(change.source);
    };
    let (before, after) = change.versions?;
    let field = difference.field();
    // Whether a variable's value is a credential shows only in its name.
    let field = if field.key().is_some_and(|key| key == "value") { field.parent() } else { field };
    Some(Source::Field(if difference.after.exists() { after } else { before }, field))
}
