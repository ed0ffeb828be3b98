//! Runs a rule's own tests, each as a small bundle through the real loader.

use itertools::Itertools;

use super::draft::{Draft, drafts};
use super::why::stopped_by;
use crate::cluster::{Cluster, Coverage};
use crate::index::{Indexer, ReadOptions, Selection};
use crate::rules::{Example, Origin, Rule, RuleError, RuleSet, World};

/// How many tests ran, and the faults of those that failed.
pub(crate) fn try_rule(origin: &Origin) -> (usize, Vec<RuleError>) {
    let origin = Origin {
        file: origin.file.clone(),
        text: origin.text.clone(),
        is_built_in: origin.is_built_in,
    };
    let rules = match Rule::parse(origin) {
        Ok(rule) => RuleSet::of(vec![rule]),
        Err(error) => return (1, vec![error]),
    };
    let Some((rule, tests)) =
        rules.all().first().and_then(|rule| Some((rule, rule.tests.as_ref()?)))
    else {
        return (0, Vec::new());
    };
    let lists = [("fires", &tests.fires, true), ("silent", &tests.silent, false)];
    let failures = lists.into_iter().flat_map(|(key, examples, should_fire)| {
        let rules = &rules;
        examples.iter().enumerate().filter_map(move |(position, example)| {
            let fault = load(example, &tests.base, rules).and_then(|cluster| {
                judge(
                    World {
                        model: &crate::model::Model::new(&cluster),
                        rules,
                        target: example.update_to.as_deref().or(tests.base.update_to.as_deref()),
                    },
                    rule,
                    example,
                    should_fire,
                )
            });
            Some(rule.error_at(
                &format!("tests.{key}.{position}"),
                format!("{key} {:?}: {}", example.name, fault.err()?),
            ))
        })
    });
    (tests.fires.len() + tests.silent.len(), failures.collect())
}

pub(super) fn load(example: &Example, base: &Example, rules: &RuleSet) -> Result<Cluster, String> {
    let (plan, options) = (rules.scan_plan(), ReadOptions::default());
    let indexer = Indexer {
        plan: Some(&plan),
        selection: Selection::default(),
        options: &options,
        progress: None,
    };
    let mut cluster =
        indexer.read_files(example.bundle(base)?).map_err(|error| error.to_string())?;
    if let Some(warning) = cluster.warnings.first() {
        return Err(format!("{}: {}", warning.file, warning.message));
    }
    if !example.partial {
        cluster.coverage = Coverage::everything();
    }
    Ok(cluster)
}

fn judge(world: World, rule: &Rule, example: &Example, should_fire: bool) -> Result<(), String> {
    let run = rule.run(world);
    if let Some(error) = run.error {
        return Err(error);
    }
    let found = drafts(rule, run.matches)?;
    match (found.first(), run.gaps.first()) {
        (Some(_), _) if should_fire => found
            .iter()
            .map(|draft| meets(draft, example))
            .find_or_first(Result::is_ok)
            .unwrap_or(Ok(())),
        (Some(draft), _) => Err(format!("it fired: {}", draft.finding.summary)),
        _ if run.examined == 0 => Err(format!(
            "the test holds no {}, so the rule was never evaluated",
            rule.kinds.join(" or ")
        )),
        (None, Some(gap)) => Err(format!("the rule was left unchecked, for want of {}", gap.needs)),
        (None, None) if should_fire => {
            Err(format!("it did not fire: {}", stopped_by(world, rule).join("; ")))
        }
        (None, None) => Ok(()),
    }
}

fn meets(draft: &Draft, example: &Example) -> Result<(), String> {
    let finding = &draft.finding;
    if let Some(hole) = &draft.hole {
        return Err(format!("{{{{ {hole} }}}} has no value"));
    }
    let subject = draft.chief().to_string();
    differs("subject", example.subject.as_ref(), &subject)?;
    differs("severity", example.severity, finding.severity)?;
    differs("confidence", example.confidence, finding.confidence)?;
    differs("verdict", example.verdict, draft.verdict.unwrap_or(crate::rules::Verdict::Go))?;

    let text = ([&finding.summary, &finding.remedy.text].into_iter())
        .chain(finding.evidence.iter().map(|evidence| &evidence.excerpt))
        .chain(
            finding.remedy.commands.iter().chain(&finding.remedy.warning).chain(&finding.collect),
        )
        .chain(finding.references.iter().map(|reference| &reference.url))
        .join("\n    ");
    match example.says.iter().find(|words| !text.contains(*words)) {
        Some(words) => Err(format!("the finding does not say {words:?}, but:\n    {text}")),
        None => Ok(()),
    }
}

fn differs<T: PartialEq + std::fmt::Display>(
    what: &str,
    expected: Option<T>,
    actual: T,
) -> Result<(), String> {
    match expected {
        Some(expected) if expected != actual => {
            Err(format!("its {what} is {actual}, not {expected}"))
        }
        _ => Ok(()),
    }
}
