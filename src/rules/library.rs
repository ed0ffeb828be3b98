//! Named expressions, log patterns and lists of steps that rules share: `knowledge/lib/`, and a site's additions.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
use serde_with::{As, Map, Same};

use super::expression::Expression;
use super::rule::{LogPattern, Origin};
use super::{Mistake, RuleError, Step, functions};
use crate::logs::ScanPlan;
use crate::text::suggestion;

#[derive(Default)]
pub(crate) struct Library {
    files: Vec<Origin>,
    definitions: IndexMap<String, Definition, FxBuildHasher>,
    /// Names that two built-in files define. Only `check` reports them, so that a run still works.
    clashes: Vec<RuleError>,
}

pub(crate) struct Definition {
    /// Such as `pullAttempts(pod, image)`.
    pub signature: String,
    pub parameters: Vec<String>,
    pub body: Expression,
    /// Set for a list of steps, which has no value.
    pub steps: Vec<Step>,
    /// Set for a log pattern, whose body is its regular expression.
    pattern: Option<LogPattern>,
    /// Among the library's definitions.
    pub(super) position: usize,
    /// Its position in `files`.
    file: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LibraryFile {
    format: u32,
    /// By signature.
    #[serde(default, with = "As::<Map<Same, Same>>")]
    expressions: Vec<(String, Expression)>,
    #[serde(default, with = "As::<Map<Same, Same>>")]
    patterns: Vec<(String, LogPattern)>,
    /// By signature.
    #[serde(default, with = "As::<Map<Same, Same>>")]
    steps: Vec<(String, Vec<Step>)>,
}

impl Definition {
    pub(crate) fn expressions(&self) -> Vec<&Expression> {
        if self.steps.is_empty() {
            vec![&self.body]
        } else {
            self.steps.iter().flat_map(Step::expressions).collect()
        }
    }
}

impl Library {
    const FORMAT: u32 = 1;

    /// A site's definition replaces a built-in one of the same name.
    pub(super) fn add(&mut self, content: LibraryFile, origin: Origin) -> Result<(), RuleError> {
        if content.format != Self::FORMAT {
            return Err(origin.unknown_format(Self::FORMAT));
        }
        let file = self.files.len();
        self.files.push(origin);
        let plain = |signature, body| Definition {
            signature,
            parameters: Vec::new(),
            body,
            steps: Vec::new(),
            pattern: None,
            position: 0,
            file,
        };
        for (signature, body) in content.expressions {
            self.define(plain(signature, body))?;
        }
        for (name, pattern) in content.patterns {
            let body = Expression::literal(&pattern.pattern);
            self.define(Definition { pattern: Some(pattern), ..plain(format!("{name}()"), body) })?;
        }
        for (signature, steps) in content.steps {
            let body =
                Expression::invalid("", Mistake::Unsupported("a list of steps goes under `use`"));
            self.define(Definition { steps, ..plain(signature, body) })?;
        }
        Ok(())
    }

    fn define(&mut self, mut definition: Definition) -> Result<(), RuleError> {
        let Some((name, parameters)) = split_signature(&definition.signature) else {
            return Err(self.error(&definition, "write a name as `podsOn(node)` or `masters()`"));
        };
        definition.parameters = parameters;
        definition.position =
            self.definitions.get_index_of(&name).unwrap_or(self.definitions.len());
        let is_built_in = |definition: &Definition| self.files[definition.file].is_built_in;
        if let Some(twin) =
            self.get(&name).filter(|twin| is_built_in(twin) == is_built_in(&definition))
        {
            let message = format!("{} defines {name} too", self.files[twin.file].file);
            let clash = self.error(&definition, message);
            if !is_built_in(twin) {
                return Err(clash);
            }
            self.clashes.push(clash);
        }
        self.definitions.insert(name, definition);
        Ok(())
    }

    /// The steps that a rule's step stands for: itself, or those of the list that it uses.
    pub(crate) fn expand<'s>(&'s self, step: &'s Step) -> Vec<&'s Step> {
        let list = step.shared.as_ref().and_then(|call| self.get(call.as_named_call()?));
        list.map_or_else(
            || vec![step],
            |list| list.steps.iter().flat_map(|step| self.expand(step)).collect(),
        )
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Definition> {
        self.definitions.get(name)
    }

    pub(crate) fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.values()
    }

    pub(crate) fn origin(&self, definition: &Definition) -> &Origin {
        &self.files[definition.file]
    }

    pub(crate) fn files(&self) -> &[Origin] {
        &self.files
    }

    pub(super) fn pattern(&self, name: &str) -> Option<&LogPattern> {
        self.get(name)?.pattern.as_ref()
    }

    /// The definition that a call means, which no function does.
    pub(super) fn find(&self, name: &str, arguments: usize) -> Result<&Definition, Mistake> {
        let Some(definition) = self.get(name) else {
            let signatures = functions::signatures()
                .map(|signature| -> &str { signature })
                .chain(self.definitions().map(|definition| definition.signature.as_str()));
            let names = signatures.filter_map(|signature| signature.split('(').next());
            return Err(Mistake::UnknownFunction {
                name: name.into(),
                hint: suggestion(name, names).into(),
            });
        };
        if definition.parameters.len() != arguments {
            return Err(Mistake::Arguments(definition.signature.clone()));
        }
        Ok(definition)
    }

    /// Everything that can be judged without a bundle.
    pub(crate) fn check(&self) -> Result<(), RuleError> {
        if let Some(clash) = self.clashes.first() {
            return Err(clash.clone());
        }
        for (name, definition) in &self.definitions {
            if functions::is_taken(name) {
                return Err(self.error(definition, format!("{name} is the name of a function")));
            }
            if let Some(pattern) = &definition.pattern {
                ScanPlan::check(&pattern.pattern).map_err(|why| self.error(definition, why))?;
            }
            for step in &definition.steps {
                step.check(self).map_err(|(_, why)| self.error(definition, why))?;
            }
            let names =
                definition.parameters.iter().map(String::as_str).chain(["target"]).collect_vec();
            for expression in definition.expressions() {
                expression
                    .check(&names, self)
                    .map_err(|mistake| self.error(definition, mistake))?;
                if self.used_by(expression).contains_key(name.as_str()) {
                    return Err(self.error(definition, format!("{name} calls itself")));
                }
            }
        }
        Ok(())
    }

    /// The definitions that an expression calls, directly or through others, by name.
    pub(crate) fn used_by<'l>(
        &'l self,
        start: &'l Expression,
    ) -> IndexMap<&'l str, &'l Definition> {
        let (mut used, mut waiting) = (IndexMap::new(), start.named_calls());
        while let Some(name) = waiting.pop() {
            if let Some(definition) = self.get(name)
                && used.insert(name, definition).is_none()
            {
                waiting
                    .extend(definition.expressions().into_iter().flat_map(Expression::named_calls));
            }
        }
        used
    }

    pub(crate) fn error(&self, definition: &Definition, message: impl ToString) -> RuleError {
        let path = match definition.pattern {
            Some(_) => format!("patterns.{}", definition.signature.trim_end_matches("()")),
            None if !definition.steps.is_empty() => format!("steps.{}", definition.signature),
            None => format!("expressions.{}", definition.signature),
        };
        self.origin(definition).error_at(&path, message)
    }
}

/// The name and the parameters of `name(a, b)`.
fn split_signature(signature: &str) -> Option<(String, Vec<String>)> {
    let (name, parameters) = signature.strip_suffix(')')?.split_once('(')?;
    let parameters = parameters.split_terminator(',').map(str::trim).collect_vec();
    let is_name = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_alphabetic())
            && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let is_valid =
        is_name(&name) && parameters.iter().all(is_name) && parameters.iter().all_unique();
    is_valid.then(|| (name.to_owned(), parameters.into_iter().map(str::to_owned).collect()))
}
