//! Everything about a rule file that can be judged without a bundle.

use serde::de::DeserializeOwned;

use super::expression::{Expression, Template};
use super::rule::{Link, Origin};
use super::{Library, Rule, functions, matching};
use crate::document::{Document, Node};
use crate::logs::ScanPlan;

/// A message about one line of a rule, library or settings file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub(crate) struct RuleError {
    pub file: String,
    pub line: usize,
    pub message: String,
}

type Checked = Result<(), RuleError>;

/// The keys that are worded once the matches are merged, and so can use `siblings`.
const WORDING: [&str; 7] =
    ["summary", "remedy", "commands", "warning", "verify", "collect", "references"];

impl Origin {
    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, RuleError> {
        yaml_serde::from_str(&self.text).map_err(|error| {
            let line = error.location().map_or(1, |location| location.line());
            // The parser tells its errors apart only by their text.
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start);
            let hint =
                hint(message, self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default());
            RuleError { file: self.file.clone(), line, message: format!("{message}{hint}") }
        })
    }

    /// An error at the line of a path such as `when.2`, or of as much of it as the file has.
    pub(crate) fn error_at(&self, path: &str, message: impl ToString) -> RuleError {
        let step = |node: &mut Node, key: &str| {
            *node = key.parse().map_or_else(|_| node.get(key), |index| node.item(index));
            Some(node.line()).filter(|&line| line > 0)
        };
        let document = Document::parse("".into(), &self.text).ok();
        let line = document.and_then(|document| {
            path.split('.').scan(document.root(), |node, key| step(node, key)).last()
        });
        let (file, message) = (self.file.clone(), message.to_string());
        RuleError { file, line: line.unwrap_or(1) as usize, message }
    }

    pub(super) fn unknown_format(&self, known: u32) -> RuleError {
        self.error_at("format", format!("this release reads format {known} only; update mgtriage"))
    }
}

/// The usual reason for an error of the YAML parser on this line, where its own words do not give it.
fn hint(message: &str, line: &str) -> &'static str {
    let needs_quotes = ["invalid type: map, expected a string", "mapping values are not"];
    if line.trim_start_matches(' ').starts_with('\t') {
        "; indent with spaces, not tabs"
    } else if line.starts_with("```") {
        "; remove the lines of backticks around the text"
    } else if line.contains('\u{a0}') {
        "; this line holds a no-break space, as text copied from a web page does"
    } else if needs_quotes.iter().any(|words| message.contains(words)) {
        "; text that holds `: `, or starts with `{` or `!`, must be quoted or follow `>-`"
    } else {
        ""
    }
}

impl Rule {
    /// Reads a rule file and checks all of it.
    pub(crate) fn parse(origin: Origin, library: &Library) -> Result<Self, RuleError> {
        let mut rule: Self = origin.parse()?;
        rule.origin = origin;
        rule.check_heading()?;
        rule.check_logs(library)?;
        rule.check_expressions(library)?;
        rule.check_advice(library)?;
        rule.check_tests()?;
        Ok(rule)
    }

    /// Every expression, with the path of its key, such as `when.2`.
    pub(crate) fn expressions(&self) -> Vec<(String, &Expression)> {
        fn under<'r, T: 'r, E: IntoIterator<Item = &'r Expression>>(
            key: &str,
            entries: impl IntoIterator<Item = &'r T>,
            inside: impl Fn(&'r T) -> E,
        ) -> Vec<(String, &'r Expression)> {
            let numbered = entries.into_iter().enumerate().flat_map(|(position, entry)| {
                inside(entry).into_iter().map(move |found| (format!("{key}.{position}"), found))
            });
            numbered.collect()
        }
        let verify =
            self.verify.iter().flat_map(|verify| verify.run.iter().chain([&verify.expect]));
        [
            under("each", &self.each, Some),
            self.lets.iter().map(|(name, value)| (format!("let.{name}"), value)).collect(),
            under("when", &self.when, Some),
            under("unless", &self.unless, Some),
            under("adjust", &self.adjust, |entry| [&entry.when]),
            under("classify", &self.classify, |entry| [&entry.when]),
            under("group", &self.group, Some),
            under("subjects", &self.subjects, Some),
            under("affects", &self.affects, Some),
            under("echoes", &self.echoes, Template::expressions),
            under("cite", &self.cite, Some),
            under("since", &self.since, Some),
            under("summary", [&self.summary], Template::expressions),
            under("remedy", [&self.remedy], Template::expressions),
            under("commands", &self.commands, |step| step.expressions()),
            under("warning", &self.warning, Template::expressions),
            under("verify", verify, Template::expressions),
            under("collect", &self.collect, |step| step.expressions()),
            under("references", &self.references, Link::expressions),
        ]
        .concat()
    }

    /// Fills in the log patterns that name one of the library's.
    pub(super) fn resolve_patterns(&mut self, library: &Library) -> Checked {
        for (name, log) in &mut self.logs {
            let Some(wanted) = &log.shared else { continue };
            let shared = library.pattern(wanted).ok_or_else(|| {
                let message = format!("the library has no pattern {wanted}");
                self.origin.error_at(&format!("logs.{name}"), message)
            })?;
            log.inherit(shared);
        }
        Ok(())
    }

    fn fail(&self, path: &str, message: impl ToString) -> Checked {
        Err(self.origin.error_at(path, message))
    }

    fn check_heading(&self) -> Checked {
        if self.format != Self::FORMAT {
            return Err(self.origin.unknown_format(Self::FORMAT));
        }
        let is_name = |part: &str| {
            !part.is_empty() && part.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        if !self.id.contains('.') || !self.id.split('.').all(is_name) {
            return self.fail("id", "an id is area.fault, in lower case with dashes");
        }
        for kind in self.kinds.iter().filter(|kind| !matching::SELECTIONS.contains(&kind.as_str()))
        {
            functions::kind(kind).map_err(|mistake| self.origin.error_at("for", mistake))?;
        }
        let required = [
            ("title", self.title.trim().is_empty()),
            ("summary", self.summary.source().trim().is_empty()),
            ("for", self.kinds.is_empty()),
            ("when", self.when.is_empty() && self.each.is_none()),
            ("cite", self.cite.is_empty()),
        ];
        let empty = required.iter().find(|(_, is_empty)| *is_empty);
        empty.map_or(Ok(()), |(key, _)| self.fail(key, format!("`{key}` is empty")))
    }

    fn check_logs(&mut self, library: &Library) -> Checked {
        let unclear =
            self.logs.iter().find(|(_, log)| log.pattern.is_empty() == log.shared.is_none());
        if let Some((name, _)) = unclear {
            return self.fail(&format!("logs.{name}"), "give either `pattern` or `use`");
        }
        self.resolve_patterns(library)?;
        self.logs.iter().try_for_each(|(name, log)| {
            ScanPlan::check(&log.pattern)
                .or_else(|why| self.fail(&format!("logs.{name}.pattern"), why))
        })
    }

    fn check_expressions(&self, library: &Library) -> Checked {
        let mut names = vec!["object", "target"];
        names.extend(self.logs.iter().map(|(name, _)| name.as_str()));
        for (path, expression) in &self.expressions() {
            let (key, entry) = path.split_once('.').unwrap_or_default();
            let mut visible = names.clone();
            visible.extend(self.each.as_ref().filter(|_| key != "each").map(|_| "item"));
            if key == "let" && (visible.contains(&entry) || entry == "siblings") {
                return self.fail(path, format!("the name {entry} is taken"));
            }
            visible.extend(WORDING.contains(&key).then_some("siblings"));
            expression.check(&visible, library).or_else(|mistake| self.fail(path, mistake))?;
            let defined = self.lets.iter().find(|(_, value)| std::ptr::eq(value, *expression));
            names.extend(defined.map(|(name, _)| name.as_str()));
        }
        self.echoes.iter().enumerate().try_for_each(|(position, pattern)| {
            let compiled = functions::regex(&pattern.outline());
            compiled.map(drop).or_else(|mistake| self.fail(&format!("echoes.{position}"), mistake))
        })
    }

    fn check_advice(&self, library: &Library) -> Checked {
        for (key, steps) in [("commands", &self.commands), ("collect", &self.collect)] {
            for (position, step) in steps.iter().enumerate() {
                step.check(library)
                    .or_else(|(inner, why)| self.fail(&format!("{key}.{position}.{inner}"), why))?;
            }
        }
        if let Some(verify) = &self.verify {
            let duration = functions::duration(&verify.within);
            duration.map_err(|mistake| self.origin.error_at("verify.within", mistake))?;
        }
        let odd = self.references.iter().position(|link| !link.has_address());
        odd.map_or(Ok(()), |position| self.fail(&format!("references.{position}"), Link::ODD))
    }

    fn check_tests(&self) -> Checked {
        match &self.tests {
            Some(tests) if !tests.fires.is_empty() && !tests.silent.is_empty() => Ok(()),
            _ => self
                .fail("tests", "a rule needs a test under `fires` and a look-alike under `silent`"),
        }
    }
}

impl Link {
    pub(super) const ODD: &str = "a link starts with https://";

    pub(super) fn has_address(&self) -> bool {
        ["https://", "http://", "{{"].iter().any(|start| self.url.source().starts_with(start))
    }
}
