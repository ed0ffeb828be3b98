//! Runs a rule's own tests, each as a small bundle through the real loader.

use std::fmt::Display;
use std::rc::Rc;

use itertools::Itertools;

use super::why::stopped_by;
use super::with_world;
use crate::cluster::Cluster;
use crate::diagnose::{Draft, Finding, diagnose, drafts};
use crate::model::Model;
use crate::rules::{
    Example, ExampleError, Examples, Memo, Mistake, Reached, Rule, RuleError, RuleSet, Verdict,
    World,
};

/// Why a test failed.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Example(#[from] ExampleError),
    #[error(transparent)]
    Mistake(#[from] Mistake),
    #[error("it fired: {0}")]
    Fired(String),
    #[error("it did not fire: {0}")]
    Silent(String),
    #[error("the test holds no {0}, so the rule was never evaluated")]
    NotEvaluated(String),
    #[error("the rule was left unchecked, for want of {0}")]
    Unchecked(String),
    #[error("{{{{ {0} }}}} has no value")]
    NoValue(String),
    #[error("its {key} is {actual}, not {expected}")]
    Differs { key: &'static str, actual: String, expected: String },
    #[error("the finding does not say {words:?}, but:\n    {text}")]
    NotSaid { words: String, text: String },
    #[error("it does not explain {wanted}; the findings are:\n{forest}")]
    NotExplained { wanted: String, forest: String },
    #[error("{0} does not fire instead")]
    NotInstead(String),
    #[error("{rule} fires on it: {summary} If that is right, add `instead: [{rule}]`")]
    FalseAlarm { rule: String, summary: String },
}

/// One rule, alone in a set of its own, and its tests.
pub(super) struct Trial {
    pub rules: RuleSet,
    pub base: Example,
    pub tests: Vec<Test>,
}

pub(super) struct Test {
    pub example: Example,
    pub should_fire: bool,
    position: usize,
}

impl Trial {
    pub(super) fn new(rule: &Rule, all: &RuleSet) -> Result<Self, RuleError> {
        let mut rules = all.only(rule.origin.clone())?;
        let Examples { base, fires, silent } = rules.all_mut()[0].tests.take().unwrap_or_default();
        let numbered = |examples: Vec<Example>, should_fire| {
            let examples = examples.into_iter().enumerate();
            examples.map(move |(position, example)| Test { example, should_fire, position })
        };
        Ok(Self {
            rules,
            base,
            tests: numbered(fires, true).chain(numbered(silent, false)).collect(),
        })
    }

    pub(super) fn rule(&self) -> &Rule {
        &self.rules.all()[0]
    }

    /// The cluster of each test.
    pub(super) fn load(&self) -> Vec<Result<Cluster, ExampleError>> {
        let plan = self.rules.scan_plan();
        self.tests.iter().map(|test| test.example.cluster(&self.base, &plan)).collect()
    }

    /// Runs the rule alone on a test's cluster, and notes the paths that found a value.
    pub(super) fn judge(
        &self,
        test: &Test,
        cluster: &Cluster,
        reached: &mut Reached,
    ) -> Result<(), Failure> {
        with_world(cluster, &self.rules, test.example.target(&self.base), |world| {
            let memo = Rc::new(Memo::tracing());
            let verdict = judge(world, self.rule(), test, &memo);
            reached.extend(&memo.take_reached());
            verdict
        })
    }

    /// Runs all rules on a test that says what the finding explains, or what fires in its place.
    pub(super) fn judge_among(&self, test: &Test, all: &RuleSet) -> Result<(), Failure> {
        let Example { explains, instead, .. } = &test.example;
        if explains.is_empty() && instead.is_empty() {
            return Ok(());
        }
        let cluster = test.example.cluster(&self.base, &all.scan_plan())?;
        let target = test.example.target(&self.base);
        for id in instead {
            let fires =
                |world: World| all.get(id).is_ok_and(|other| !other.run(world).matches.is_empty());
            if !with_world(&cluster, all, target, fires) {
                return Err(Failure::NotInstead(id.clone()));
            }
        }
        let roots = diagnose(all, &Model::new(&cluster), target).findings;
        let own = roots.iter().flat_map(Finding::tree).filter(|found| found.rule == self.rule().id);
        let effects = own.flat_map(|found| &found.effects).flat_map(Finding::tree).collect_vec();
        let is_explained = |wanted: &&String| {
            effects.iter().any(|effect| {
                effect.rule == **wanted
                    || effect.subjects.iter().any(|subject| subject.to_string() == **wanted)
            })
        };
        explains.iter().find(|wanted| !is_explained(wanted)).map_or(Ok(()), |wanted| {
            let forest = roots.iter().map(|root| outline(root, 4)).join("\n");
            Err(Failure::NotExplained { wanted: wanted.clone(), forest })
        })
    }

    /// A failure, at the line of its test.
    pub(super) fn error(&self, test: &Test, failure: &Failure) -> RuleError {
        let key = if test.should_fire { "fires" } else { "silent" };
        let message = format!("{key} {:?}: {failure}", test.example.name);
        self.rule().origin.error_at(&format!("tests.{key}.{}", test.position), message)
    }
}

fn outline(finding: &Finding, depth: usize) -> String {
    let line = format!("{:depth$}{} on {}", "", finding.rule, finding.subjects[0]);
    let effects = finding.effects.iter().map(|effect| outline(effect, depth + 2));
    std::iter::once(line).chain(effects).join("\n")
}

fn judge<'a>(
    world: World<'a>,
    rule: &'a Rule,
    test: &Test,
    memo: &Rc<Memo<'a>>,
) -> Result<(), Failure> {
    let run = rule.run_with(world, memo);
    if let Some(mistake) = run.error {
        return Err(mistake.into());
    }
    let found = drafts(rule, run.matches)?;
    match (found.first(), run.gaps.first()) {
        (Some(_), _) if test.should_fire => found
            .iter()
            .map(|draft| meets(draft, &test.example))
            .find_or_first(Result::is_ok)
            .unwrap_or(Ok(())),
        (Some(draft), _) => Err(Failure::Fired(draft.finding.summary.to_string())),
        _ if run.examined == 0 => Err(Failure::NotEvaluated(rule.kinds.join(" or "))),
        (None, Some(gap)) => Err(Failure::Unchecked(gap.needs.clone())),
        (None, None) if test.should_fire => {
            Err(Failure::Silent(stopped_by(world, rule).join("\n")))
        }
        (None, None) => Ok(()),
    }
}

fn meets(draft: &Draft, example: &Example) -> Result<(), Failure> {
    let finding = &draft.finding;
    if let Some(hole) = &draft.hole {
        return Err(Failure::NoValue(hole.clone()));
    }
    differs("subject", example.subject.as_ref(), &finding.subjects[0].to_string())?;
    differs("severity", example.severity, finding.severity)?;
    differs("confidence", example.confidence, finding.confidence)?;
    differs("verdict", example.verdict, draft.verdict.unwrap_or(Verdict::Go))?;
    differs("class", example.class.map(|class| class.name()), draft.fault.class.name())?;

    let text = words_of(finding);
    match example.says.iter().find(|words| !text.contains(*words)) {
        Some(words) => Err(Failure::NotSaid { words: words.clone(), text }),
        None => Ok(()),
    }
}

fn words_of(finding: &Finding) -> String {
    let remedy = &finding.remedy;
    let verify =
        remedy.verify.iter().flat_map(|verify| verify.command.iter().chain([&verify.expect]));
    let texts = [&finding.summary, &remedy.text]
        .into_iter()
        .chain(finding.evidence.iter().flat_map(|evidence| [&evidence.about, &evidence.excerpt]))
        .chain(remedy.warning.iter().chain(verify).chain(&finding.collect))
        .chain(finding.references.iter().map(|reference| &reference.url));
    texts
        .map(ToString::to_string)
        .chain(remedy.steps.iter().map(ToString::to_string))
        .join("\n    ")
}

fn differs<T: PartialEq + Display>(
    key: &'static str,
    expected: Option<T>,
    actual: T,
) -> Result<(), Failure> {
    expected.filter(|expected| *expected != actual).map_or(Ok(()), |expected| {
        Err(Failure::Differs { key, actual: actual.to_string(), expected: expected.to_string() })
    })
}
