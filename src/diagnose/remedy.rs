//! What to do about a finding: its steps, and how to tell that they worked.

use std::fmt;

use itertools::Itertools;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::cluster::parse_duration;
use crate::rules::{self, Filled, Mistake, Scope, Template};
use crate::text::{one_line, safe};

#[derive(Clone, Debug, Default)]
pub(crate) struct Remedy {
    pub text: String,
    pub steps: Vec<Step>,
    /// What the fix destroys or interrupts.
    pub warning: Option<String>,
    pub verify: Option<Verify>,
    /// What a site's `site.yaml` adds.
    pub site_advice: Vec<Advice>,
    /// The control plane on which the lab runs this rule's fix, such as `Kubernetes 1.34.3`.
    pub tested_on: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Advice {
    pub text: String,
    /// For the site's own staff. A comment for the customer leaves it out.
    pub internal: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Step {
    /// With the cluster's names shell-quoted.
    pub command: String,
    /// What it does, and when to run it.
    pub note: Option<String>,
    pub fill: Option<Placeholder>,
    /// It destroys or interrupts something.
    pub destructive: bool,
}

/// The one word of a command that the reader must replace.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Placeholder {
    pub word: String,
    pub with: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Verify {
    pub command: Option<String>,
    /// What the reader sees once the fault is gone.
    pub expect: String,
    /// How long that usually takes.
    pub within_seconds: u64,
}

impl Remedy {
    /// The rule's remedy for one match, and the first expression of its text that had no value.
    pub(super) fn of(scope: &Scope) -> Result<(Self, Option<String>), Mistake> {
        let rule = scope.rule;
        let Filled { text, hole } = rule.remedy.sentence(scope)?;
        let advice = rule.site.advice.iter().map(|advice| {
            let text = sentence(Some(&advice.text), scope)?;
            Ok::<_, Mistake>(text.map(|text| Advice { text, internal: advice.internal }))
        });
        let remedy = Self {
            site_advice: advice.flatten_ok().try_collect()?,
            text: one_line(&text),
            steps: Step::all(&rule.commands, scope)?,
            warning: sentence(rule.warning.as_ref(), scope)?,
            verify: rule.verify.as_ref().map_or(Ok(None), |verify| Verify::of(verify, scope))?,
            tested_on: rule.tested_on(),
        };
        Ok((remedy, hole))
    }
}

impl Step {
    /// The steps that apply to this match: those whose `when` holds, and whose command has every value.
    pub(super) fn all<'a>(
        steps: &'a [rules::Step],
        scope: &Scope<'a>,
    ) -> Result<Vec<Self>, Mistake> {
        let mut all = Vec::new();
        for step in steps {
            if !step.when.as_ref().map_or(Ok(true), |when| when.is_true(scope))? {
                continue;
            }
            match &step.shared {
                Some(call) => {
                    let (steps, scope) = call.steps(scope)?;
                    all.extend(Self::all(steps, &scope)?);
                }
                None => all.extend(Self::of(step, scope)?),
            }
        }
        Ok(all)
    }

    fn of<'a>(step: &'a rules::Step, scope: &Scope<'a>) -> Result<Option<Self>, Mistake> {
        let Some(command) = command(&step.run, scope)? else { return Ok(None) };
        let (word, with) = step.fill.first_key_value().unzip();
        let fill = word.zip(sentence(with, scope)?);
        Ok(Some(Self {
            command,
            note: sentence(step.note.as_ref(), scope)?,
            fill: fill.map(|(word, with)| Placeholder { word: one_line(word), with }),
            destructive: step.is_destructive(),
        }))
    }

    /// The note, then what to put in place of the open value.
    pub(crate) fn label(&self) -> Option<String> {
        let note = self.note.as_ref().map(|note| note.trim_end_matches('.'));
        let fill = self.fill.as_ref().map(|Placeholder { word, with }| {
            format!("Replace {word} with {}", with.trim_end_matches('.'))
        });
        Some(note.into_iter().chain(fill.as_deref()).join(". ")).filter(|label| !label.is_empty())
    }
}

/// As shell. The label is a line of its own, since an interactive zsh would take a closing comment for arguments.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(label) = self.label() {
            writeln!(f, "# {label}")?;
        }
        f.write_str(&self.command)
    }
}

impl Verify {
    fn of<'a>(verify: &'a rules::Verify, scope: &Scope<'a>) -> Result<Option<Self>, Mistake> {
        let Filled { text, hole } = verify.expect.sentence(scope)?;
        let command = verify.run.as_ref().map_or(Ok(None), |run| command(run, scope))?;
        let within_seconds = parse_duration(&verify.within).unwrap_or_default() as u64;
        Ok(hole.is_none().then(|| Self { command, expect: one_line(&text), within_seconds }))
    }

    /// Such as `The pod is Running. Allow about 5 minutes.`
    pub(crate) fn sentence(&self) -> String {
        let (count, unit) = match self.within_seconds {
            0 => return self.expect.clone(),
            seconds @ ..60 => (seconds, "second"),
            seconds @ (..3_600 | 3_601..7_200) => (seconds / 60, "minute"),
            seconds @ ..172_800 => (seconds / 3_600, "hour"),
            seconds => (seconds / 86_400, "day"),
        };
        let wait = crate::text::counted(count as usize, unit);
        format!("{}. Allow about {wait}.", self.expect.trim_end_matches('.'))
    }
}

/// `commands` is the released form of `steps`.
impl Serialize for Remedy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Remedy", 7)?;
        fields.serialize_field("text", &self.text)?;
        fields
            .serialize_field("commands", &self.steps.iter().map(Step::to_string).collect_vec())?;
        fields.serialize_field("steps", &self.steps)?;
        fields.serialize_field("warning", &self.warning)?;
        fields.serialize_field("verify", &self.verify)?;
        fields.serialize_field("site_advice", &self.site_advice)?;
        fields.serialize_field("tested_on", &self.tested_on)?;
        fields.end()
    }
}

fn command<'a>(template: &'a Template, scope: &Scope<'a>) -> Result<Option<String>, Mistake> {
    let Filled { text, hole } = template.command(scope)?;
    Ok(hole.is_none().then(|| safe(&text)))
}

fn sentence<'a>(
    template: Option<&'a Template>,
    scope: &Scope<'a>,
) -> Result<Option<String>, Mistake> {
    let filled = template.map(|template| template.sentence(scope)).transpose()?;
    Ok(filled.map(|filled| one_line(&filled.text)).filter(|text| !text.is_empty()))
}
