//! Everything about a rule file that can be judged without a bundle.

use std::fmt;

use super::expression::{Expression, Template};
use super::rule::{Link, Origin};
use super::{Rule, functions, matching};
use crate::document::{Document, Node};
use crate::logs::ScanPlan;

#[derive(Debug, thiserror::Error)]
pub(crate) struct RuleError {
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

impl RuleError {
    pub(super) fn of_yaml(file: &str, error: &yaml_serde::Error) -> Self {
        let line = error.location().map_or(1, |location| location.line());
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let hint = if message.contains("invalid type: map, expected a string")
            || message.contains("mapping values are not allowed")
        {
            "; text that holds `: `, or starts with `{` or `!`, must be quoted or follow `>-`"
        } else {
            ""
        };
        Self { file: file.to_owned(), line, message: format!("{message}{hint}") }
    }
}

/// A mistake, and the path of keys and indexes that leads to it.
type Checked = Result<(), (String, String)>;

impl Rule {
    /// Reads a rule file and checks all of it.
    pub(crate) fn parse(origin: Origin) -> Result<Self, RuleError> {
        let mut rule: Self = yaml_serde::from_str(&origin.text)
            .map_err(|error| RuleError::of_yaml(&origin.file, &error))?;
        rule.origin = origin;
        match rule
            .check_heading()
            .and_then(|()| rule.check_expressions())
            .and_then(|()| rule.check_tests())
        {
            Ok(()) => Ok(rule),
            Err((path, message)) => Err(rule.error_at(&path, message)),
        }
    }

    /// An error at the line of a path such as `when.2`, or of as much of it as the file has.
    pub(crate) fn error_at(&self, path: &str, message: String) -> RuleError {
        let step = |node: &mut Node, key: &str| {
            *node = key.parse().map_or_else(|_| node.get(key), |index| node.item(index));
            Some(node.line()).filter(|&line| line > 0)
        };
        let document = Document::parse("".into(), &self.origin.text).ok();
        let line = document.and_then(|document| {
            path.split('.').scan(document.root(), |node, key| step(node, key)).last()
        });
        RuleError { file: self.origin.file.clone(), line: line.unwrap_or(1) as usize, message }
    }

    fn check_heading(&self) -> Checked {
        if self.format != Self::FORMAT {
            return fail(
                "format",
                format!("this release reads format {} only; update mgtriage", Self::FORMAT),
            );
        }
        let is_name = |part: &str| {
            !part.is_empty() && part.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        if !self.id.contains('.') || !self.id.split('.').all(is_name) {
            return fail("id", "an id is area.fault, in lower case with dashes");
        }
        for kind in self.kinds.iter().filter(|kind| !matching::SELECTIONS.contains(&kind.as_str()))
        {
            functions::kind(kind).map_err(|message| ("for".to_owned(), message))?;
        }
        for (name, log) in &self.logs {
            ScanPlan::check(&log.pattern)
                .map_err(|message| (format!("logs.{name}.pattern"), message))?;
        }
        let required = [
            ("title", self.title.trim().is_empty()),
            ("summary", self.summary.source().trim().is_empty()),
            ("for", self.kinds.is_empty()),
            ("when", self.when.is_empty()),
            ("cite", self.cite.is_empty()),
        ];
        required
            .iter()
            .find(|(_, is_empty)| *is_empty)
            .map_or(Ok(()), |(key, _)| fail(key, format!("`{key}` is empty")))
    }

    fn check_expressions(&self) -> Checked {
        let mut names = vec!["object", "target"];
        names.extend(self.logs.iter().map(|(name, _)| name.as_str()));
        expressions("each", &self.each, &names)?;
        names.extend(self.each.as_ref().map(|_| "item"));
        for (name, expression) in &self.lets {
            if names.contains(&name.as_str()) || name == "siblings" {
                return fail(&format!("let.{name}"), format!("the name {name} is taken"));
            }
            expressions(&format!("let.{name}"), [expression], &names)?;
            names.push(name);
        }
        expressions("when", &self.when, &names)?;
        expressions("unless", &self.unless, &names)?;
        expressions("adjust", self.adjust.iter().map(|adjustment| &adjustment.when), &names)?;
        expressions("classify", self.classify.iter().map(|entry| &entry.when), &names)?;
        expressions("group", &self.group, &names)?;
        expressions("subjects", &self.subjects, &names)?;
        expressions("affects", &self.affects, &names)?;
        expressions("cite", &self.cite, &names)?;
        expressions("since", &self.since, &names)?;
        templates("echoes", &self.echoes, &names)?;
        for (position, echo) in self.echoes.iter().enumerate() {
            functions::regex(&echo.outline())
                .map_err(|message| (format!("echoes.{position}"), message))?;
        }

        names.push("siblings");
        templates("summary", [&self.summary], &names)?;
        templates("remedy", [&self.remedy], &names)?;
        templates("commands", &self.commands, &names)?;
        templates("warning", &self.warning, &names)?;
        templates("collect", &self.collect, &names)?;
        for (position, link) in self.references.iter().enumerate() {
            link.check(&names).map_err(|message| (format!("references.{position}"), message))?;
        }
        Ok(())
    }

    fn check_tests(&self) -> Checked {
        match &self.tests {
            Some(tests) if !tests.fires.is_empty() && !tests.silent.is_empty() => Ok(()),
            _ => fail("tests", "a rule needs a test under `fires` and a look-alike under `silent`"),
        }
    }
}

impl Link {
    pub(super) fn check(&self, names: &[&str]) -> Result<(), String> {
        if !["https://", "http://", "{{"].iter().any(|start| self.url.source().starts_with(start)) {
            return Err("a link starts with https://".to_owned());
        }
        self.when
            .iter()
            .try_for_each(|when| when.check(names))
            .and(self.title.check(names))
            .and(self.url.check(names))
    }
}

fn fail(path: &str, message: impl Into<String>) -> Checked {
    Err((path.to_owned(), message.into()))
}

fn expressions<'r>(
    key: &str,
    expressions: impl IntoIterator<Item = &'r Expression>,
    names: &[&str],
) -> Checked {
    each(key, expressions.into_iter().map(|expression| expression.check(names)))
}

fn templates<'r>(
    key: &str,
    templates: impl IntoIterator<Item = &'r Template>,
    names: &[&str],
) -> Checked {
    each(key, templates.into_iter().map(|template| template.check(names)))
}

fn each(key: &str, results: impl Iterator<Item = Result<(), String>>) -> Checked {
    results.enumerate().try_for_each(|(position, result)| {
        result.map_err(|message| (format!("{key}.{position}"), message))
    })
}
