//! A diagnosis in the shape that the templates want, cut to a size that can be attached.

use itertools::Itertools;
use serde::Serialize;

use super::State;
use super::chart::Chart;
use crate::diagnose::inventory::{Health, Inventory};
use crate::diagnose::{
    ClusterFacts, Damage, Diagnosis, Evidence, Finding, Outcome, Reference, Related, Remedy, Tally,
};
use crate::order::Ordered;
use crate::report::prose::{
    Gap, Step, around_mark, by_speaker, felt_first, gaps, headline, left_out, minute, onset,
    tested, update_answer,
};
use crate::report::{earlier, is_web_address};
use crate::rules::{Confidence, Severity, Verdict};
use crate::text::{counted, shorten};

const MOST_PROBLEMS: usize = 40;
const MOST_NOTES: usize = 20;
/// Of one cause, at every depth together.
const MOST_EFFECTS: usize = 60;
const MOST_EFFECTS_IN_ALL: usize = 300;
const FOREMOST_EFFECTS: usize = 7;
const MOST_ROWS: usize = 600;
const MOST_WARNINGS: usize = 50;
const MESSAGE_BYTES: usize = 500;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    attachment: Option<&'a str>,
    facts: Vec<String>,
    cluster_id: Option<&'a str>,
    verdict: String,
    /// The worst severity; `fine` only if nothing is in doubt, else `unknown`.
    tone: String,
    first_because: Option<&'a str>,
    /// Each with whether it speaks for all of its sort, as `6/6 nodes` does and `4/6 nodes` does not.
    fine: Vec<(String, bool)>,
    warnings: Capped<&'a Damage>,
    update: Option<Update<'a>>,
    problems: Capped<Cause<'a>>,
    earlier: Capped<Cause<'a>>,
    /// The answer for a window, and what its sources cover.
    window: Option<(String, &'a [String])>,
    chart: Option<Chart>,
    tables: Vec<Table>,
    notes: Capped<Cause<'a>>,
    set_aside: &'a [String],
    /// Each with the titles of the rules that would have read it.
    gaps: Capped<(Gap<'a>, Vec<&'a str>)>,
    checked: String,
    read: String,
}

/// A list, and how many more there were.
#[derive(Serialize)]
struct Capped<T> {
    shown: Vec<T>,
    more: usize,
}

#[derive(Serialize)]
struct Update<'a> {
    to: &'a str,
    /// The answer in a sentence, which leads the page.
    answer: String,
    verdict: Verdict,
    doubt: Option<&'a str>,
    notes: &'a [String],
    reasons: Capped<Cause<'a>>,
}

#[derive(Serialize)]
struct Cause<'a> {
    anchor: String,
    rule: &'a str,
    title: &'a str,
    headline: String,
    summary: &'a str,
    severity: Severity,
    confidence: Confidence,
    since: Option<String>,
    subjects: Capped<String>,
    evidence: Vec<Exhibit<'a>>,
    changes: Vec<String>,
    effects: Capped<Effect<'a>>,
    explains: usize,
    /// Of many effects, the few that tell most. The whole tree is then folded.
    foremost: Vec<(Severity, String)>,
    related: Vec<(String, &'a Related)>,
    remedy: &'a Remedy,
    tested: Option<String>,
    steps: Vec<Step<'a>>,
    collect: &'a [String],
    references: Vec<&'a Reference>,
}

#[derive(Serialize)]
struct Effect<'a> {
    headline: String,
    severity: Severity,
    link: Option<&'a str>,
    evidence: Option<Exhibit<'a>>,
    effects: Capped<Effect<'a>>,
}

#[derive(Serialize)]
struct Exhibit<'a> {
    about: &'a str,
    file: &'a str,
    /// The file without the long folders that every path of a must-gather starts with.
    short_file: &'a str,
    excerpts: Vec<Excerpt<'a>>,
}

#[derive(Serialize)]
struct Excerpt<'a> {
    line: u64,
    before: Vec<&'a str>,
    /// The text before the deciding words, those words, and the text after them.
    parts: [&'a str; 3],
    after: Vec<&'a str>,
}

#[derive(Serialize)]
struct Table {
    #[serde(flatten)]
    inventory: Inventory,
    total: usize,
    /// The states that are not fine, such as `2 degraded`, the worst first.
    troubles: Vec<(Health, String)>,
}

impl<T> Capped<T> {
    fn of<S>(mut all: impl Iterator<Item = S>, most: usize, show: impl FnMut(S) -> T) -> Self {
        Capped { shown: all.by_ref().take(most).map(show).collect(), more: all.count() }
    }
}

impl<'a> Report<'a> {
    pub(super) fn new(
        diagnosis: &'a Diagnosis,
        state: &State,
        attachment: Option<&'a str>,
    ) -> Self {
        let mut effects_left = MOST_EFFECTS_IN_ALL;
        let mut cause = |prefix: &str, finding| {
            Cause::new(prefix, finding, &diagnosis.cluster, &mut effects_left)
        };
        let problems =
            Capped::of(diagnosis.problems(), MOST_PROBLEMS, |finding| cause("finding", finding));
        let earlier = Capped::of(diagnosis.earlier.iter(), MOST_NOTES, |episode| Cause {
            headline: format!(
                "{}: {}",
                earlier::when(episode),
                episode.finding.subjects.iter().take(1).join("")
            ),
            ..cause("finding", &episode.finding)
        });
        let episodes =
            diagnosis.earlier.iter().zip(earlier.shown.iter().map(|cause| &*cause.anchor));
        let notes = diagnosis.findings.iter().filter(|finding| finding.severity == Severity::Info);
        let onsets = diagnosis
            .problems()
            .zip(&problems.shown)
            .map(|(finding, cause)| (finding, cause.anchor.as_str()));
        let ended =
            |outcome| diagnosis.checks.iter().filter(|check| check.outcome == outcome).count();
        Report {
            attachment,
            facts: facts(&diagnosis.cluster),
            cluster_id: diagnosis.cluster.id.as_deref(),
            verdict: diagnosis.verdict(),
            tone: match diagnosis.problems().map(|finding| finding.severity).max() {
                Some(severity) => severity.to_string(),
                None if diagnosis.reservation.is_none() => "fine".to_owned(),
                None => "unknown".to_owned(),
            },
            first_because: diagnosis
                .first_because
                .as_deref()
                .filter(|_| diagnosis.problems().count() > 1),
            fine: diagnosis.fine.iter().map(|tally| as_in_its_table(tally, state)).collect(),
            warnings: Capped::of(diagnosis.warnings.iter(), MOST_WARNINGS, |damage| damage),
            update: diagnosis.update.as_ref().map(|update| Update {
                to: &update.to,
                answer: update_answer(update),
                verdict: update.verdict,
                doubt: update.doubt.as_deref(),
                notes: &update.notes,
                reasons: Capped::of(update.reasons.iter(), MOST_NOTES, |reason| {
                    cause("update", &reason.finding)
                }),
            }),
            chart: Chart::new(state, &onsets.collect_vec(), &episodes.collect_vec()),
            earlier,
            window: earlier::answer(diagnosis)
                .zip(diagnosis.window.as_ref().map(|it| &it.notes[..])),
            problems,
            tables: state.inventories.iter().cloned().map(Table::new).collect(),
            notes: Capped::of(notes, MOST_NOTES, |finding| cause("finding", finding)),
            set_aside: &diagnosis.set_aside,
            gaps: Capped::of(gaps(&diagnosis.unchecked).into_iter(), MOST_WARNINGS, |gap| {
                let checks =
                    diagnosis.checks.iter().filter(|check| gap.rules.contains(&&*check.rule));
                let titles = checks.map(|check| &*check.title).collect();
                (gap, titles)
            }),
            checked: format!(
                "Of {}, {} fired, {} found nothing, {} did not apply and {} lacked their data.{}",
                counted(diagnosis.checks.len(), "rule"),
                ended(Outcome::Fired),
                ended(Outcome::Clear),
                ended(Outcome::NotApplicable),
                ended(Outcome::Unchecked),
                left_out(diagnosis).map(|rules| format!(" Not run: {rules}.")).unwrap_or_default()
            ),
            read: format!(
                "{}, {} and {} of logs",
                counted(diagnosis.read.files as usize, "file"),
                counted(diagnosis.read.objects as usize, "object"),
                indicatif::DecimalBytes(diagnosis.read.log_bytes)
            ),
        }
    }
}

/// The tables flag what is under way too, and the counts above them must agree.
fn as_in_its_table(tally: &Tally, state: &State) -> (String, bool) {
    let table = state.inventories.iter().find(|table| table.title.eq_ignore_ascii_case(tally.noun));
    let tally = table.map_or(tally.clone(), |table| Tally {
        well: table.rows.iter().filter(|row| row.health == Health::Fine).count(),
        total: table.rows.len(),
        noun: tally.noun,
    });
    (tally.to_string(), tally.is_whole())
}

fn facts(cluster: &ClusterFacts) -> Vec<String> {
    let inferred = if cluster.gathered_at_inferred { " (inferred)" } else { "" };
    let facts = [
        cluster.version.as_ref().map(|version| format!("OpenShift {version}")),
        cluster.platform.clone().filter(|platform| platform != "None"),
        cluster.nodes.clone(),
        cluster.activity.clone(),
        cluster.gathered_at.map(|time| format!("gathered {}{inferred}", minute(time))),
    ];
    facts.into_iter().flatten().collect()
}

impl<'a> Cause<'a> {
    fn new(
        prefix: &str,
        finding: &'a Finding,
        cluster: &ClusterFacts,
        effects_left: &mut usize,
    ) -> Self {
        let allowed = MOST_EFFECTS.min(*effects_left);
        let mut left = allowed;
        let effects = effects_of(finding, &mut left);
        *effects_left -= allowed - left;
        let explains = finding.tree().len() - 1;
        let subjects = finding.subjects.iter().map(ToString::to_string).collect_vec();
        Cause {
            anchor: super::anchor(prefix, &finding.id),
            rule: &finding.rule,
            title: &finding.title,
            headline: headline(finding),
            summary: &finding.summary,
            severity: finding.severity,
            confidence: finding.confidence,
            since: finding.since.map(|since| onset(since, cluster)),
            subjects: Capped {
                more: finding.subjects_total.saturating_sub(subjects.len()),
                shown: subjects,
            },
            evidence: by_speaker(&finding.evidence).filter_map(Exhibit::new).collect(),
            changes: earlier::changes(finding),
            effects,
            explains,
            foremost: felt_first(finding)
                .take(if explains > FOREMOST_EFFECTS { FOREMOST_EFFECTS } else { 0 })
                .map(|effect| (effect.severity, headline(effect)))
                .collect(),
            related: finding
                .related
                .iter()
                .map(|other| (super::anchor(prefix, &other.id), other))
                .collect(),
            remedy: &finding.remedy,
            tested: finding.remedy.tested_on.map(tested),
            steps: Step::all(&finding.remedy),
            collect: &finding.collect,
            references: finding
                .references
                .iter()
                .filter(|reference| is_web_address(&reference.url))
                .collect(),
        }
    }
}

/// Siblings are served before their children, so that a cut takes the furthest consequences.
fn effects_of<'a>(finding: &'a Finding, left: &mut usize) -> Capped<Effect<'a>> {
    let count = finding.effects.len().min(*left);
    *left -= count;
    Capped::of(finding.effects.iter(), count, |effect| Effect {
        headline: headline(effect),
        severity: effect.severity,
        link: effect.link,
        evidence: by_speaker(&effect.evidence).next().and_then(Exhibit::new),
        effects: effects_of(effect, left),
    })
}

impl<'a> Exhibit<'a> {
    fn new(evidence: Vec<&'a Evidence>) -> Option<Self> {
        let Evidence { about, file, .. } = *evidence.first()?;
        let below_image = file.split_once("-sha256-").and_then(|(_, rest)| rest.split_once('/'));
        let short_file = below_image.map_or(file.as_str(), |(_, below)| below);
        Some(Exhibit {
            about,
            file,
            short_file,
            excerpts: evidence.iter().map(|one| Excerpt::new(one, &evidence)).collect(),
        })
    }
}

impl<'a> Excerpt<'a> {
    /// Its context leaves out the lines that are `cited` themselves.
    fn new(evidence: &'a Evidence, cited: &[&Evidence]) -> Self {
        let is_cited = |line: &str| {
            cited.iter().any(|one| one.excerpt.split_whitespace().eq(line.split_whitespace()))
        };
        let context = |lines: &'a [String]| {
            lines.iter().map(String::as_str).filter(|line| !is_cited(line)).collect()
        };
        let text = evidence.excerpt.as_str();
        Excerpt {
            line: evidence.line,
            before: context(&evidence.before),
            parts: around_mark(text, evidence.mark.clone()).unwrap_or([text, "", ""]),
            after: context(&evidence.after),
        }
    }
}

impl Table {
    fn new(mut inventory: Inventory) -> Self {
        let total = inventory.rows.len();
        let states = inventory
            .rows
            .iter()
            .filter(|row| row.health != Health::Fine)
            .map(|row| (row.health, row.state.to_lowercase()));
        let troubles = states
            .ordered()
            .dedup_with_count()
            .map(|(count, (health, state))| (health, format!("{count} {state}")))
            .collect();
        inventory.rows.truncate(MOST_ROWS);
        for text in
            inventory.rows.iter_mut().flat_map(|row| row.cells.iter_mut().chain([&mut row.message]))
        {
            *text = shorten(text, None, MESSAGE_BYTES).0;
        }
        Table { inventory, total, troubles }
    }
}
