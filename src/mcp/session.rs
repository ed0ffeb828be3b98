//! The bundles that a server may read, and those that it has indexed.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use indexmap::IndexMap;
use rmcp::model::JsonObject;
use serde::Deserialize;

use super::answer::{Answer, Page, with_short_paths};
use super::tools::Entry;
use crate::browse::Screen;
use crate::bulk::discover;
use crate::extract::lies_within;
use crate::index::ReadOptions;
use crate::rules::RuleSet;
use crate::text::{Redactor, safe, suggestion};
use crate::triage::{self, Bundle};

/// Enough to compare gathers, and few enough for a laptop's memory.
const MOST_INDEXED: usize = 3;

pub(crate) enum Source {
    /// The parts of one cluster.
    Parts(Vec<PathBuf>),
    /// Bundles, or folders to find them in.
    Attachments(Vec<PathBuf>),
}

pub(crate) struct Session {
    pub(super) rules: RuleSet,
    source: Source,
    options: ReadOptions,
    anonymize: bool,
    /// A tool names a bundle by its key here, and never by a path.
    bundles: IndexMap<String, Vec<PathBuf>>,
    chosen: Option<String>,
    /// The one used last comes last.
    indexed: IndexMap<String, Arc<Indexed>>,
    /// The last call and its answer, for the pages that follow.
    last: Option<((&'static str, JsonObject), Answer)>,
}

pub(super) struct Indexed {
    pub bundle: Bundle,
    /// One for all answers, so that a name keeps its alias.
    pub redactor: Arc<Redactor>,
}

/// The arguments that every tool has.
#[derive(Deserialize, schemars::JsonSchema)]
pub(super) struct Common {
    /// A name from `bundles`. It stays chosen, and is not needed if there is only one.
    bundle: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<NonZeroUsize>,
    #[serde(flatten)]
    #[schemars(skip)]
    own: JsonObject,
}

impl Session {
    /// Nothing is indexed until a tool needs it, so that a client's handshake does not time out.
    pub(crate) fn new(
        source: Source,
        rules: RuleSet,
        options: ReadOptions,
        anonymize: bool,
    ) -> Result<Self> {
        let (bundles, indexed) = Default::default();
        let mut session =
            Self { rules, source, options, anonymize, bundles, chosen: None, indexed, last: None };
        session.look_for_bundles()?;
        if session.bundles.len() == 1 {
            session.chosen = session.bundles.keys().next().cloned();
        }
        Ok(session)
    }

    pub(super) fn call(&mut self, tool: &'static Entry, arguments: JsonObject) -> Page {
        self.try_call(tool, arguments).unwrap_or_else(|error| {
            // An error may quote the bundle, as in a suggestion of a name.
            let message = format!("{error:#}");
            let indexed = self.chosen.as_ref().and_then(|name| self.indexed.get(name));
            let text = indexed.map_or_else(|| safe(&message), |open| open.redactor.text(&message));
            Answer { is_error: true, ..Answer::data(text) }.page(NonZeroUsize::MIN)
        })
    }

    fn try_call(&mut self, tool: &'static Entry, arguments: JsonObject) -> Result<Page> {
        let Common { bundle, page, own } = serde_json::from_value(arguments.into())?;
        if let Some(name) = bundle {
            self.choose(name)?;
        }
        let (call, page) = ((tool.name, own), page.unwrap_or(NonZeroUsize::MIN));
        let answer = match self.last.take() {
            Some((last, answer)) if last == call && page > NonZeroUsize::MIN => answer,
            _ => (tool.run)(call.1.clone(), self)?,
        };
        Ok(self.last.insert((call, answer)).1.page(page))
    }

    /// The names of the bundles, with any that have arrived since the start.
    pub(super) fn names(&mut self) -> Result<impl Iterator<Item = &String>> {
        self.look_for_bundles().map_err(|error| self.without_paths(error))?;
        Ok(self.bundles.keys())
    }

    fn look_for_bundles(&mut self) -> Result<()> {
        let found = match &self.source {
            Source::Parts(parts) => {
                for part in parts {
                    part.metadata().with_context(|| format!("cannot open {}", part.display()))?;
                }
                let name = parts.first().and_then(|part| part.file_name()).unwrap_or_default();
                vec![(name.to_string_lossy().into_owned(), parts.clone())]
            }
            Source::Attachments(roots) => discover(roots, None)?
                .into_iter()
                // A link in the folder may lead anywhere.
                .filter(|found| roots.iter().any(|root| lies_within(&found.path, root)))
                .map(|found| (found.name, vec![found.path]))
                .collect(),
        };
        let known: rustc_hash::FxHashSet<_> = self.bundles.values().cloned().collect();
        for (name, parts) in found.into_iter().filter(|(_, parts)| !known.contains(parts)) {
            // An attachment is often named after its customer.
            let alias = self.anonymize.then(|| format!("bundle-{}", self.bundles.len() + 1));
            self.bundles.insert(alias.unwrap_or_else(|| safe(&name)), parts);
        }
        Ok(())
    }

    fn choose(&mut self, name: String) -> Result<()> {
        if !self.bundles.contains_key(&name) && !self.names()?.any(|known| *known == name) {
            let hint = suggestion(&name, self.bundles.keys());
            bail!("this server has no such bundle; the tool `bundles` lists those it has{hint}");
        }
        if self.chosen.as_ref() != Some(&name) {
            (self.chosen, self.last) = (Some(name), None);
        }
        Ok(())
    }

    /// The chosen bundle, which is read on the first call.
    pub(super) fn open(&mut self) -> Result<Arc<Indexed>> {
        let name =
            self.chosen.clone().context("choose a `bundle`; the tool `bundles` lists them")?;
        let open = match self.indexed.shift_remove(&name) {
            Some(open) => open,
            None => {
                self.indexed.drain(..self.indexed.len().saturating_sub(MOST_INDEXED - 1));
                Arc::new(
                    self.index(&self.bundles[&name]).map_err(|error| self.without_paths(error))?,
                )
            }
        };
        self.indexed.insert(name, Arc::clone(&open));
        Ok(open)
    }

    fn index(&self, parts: &[PathBuf]) -> Result<Indexed> {
        let bundle = Bundle::for_one_reading(parts, &self.options).kept_in_memory(&self.rules)?;
        let redactor = Arc::new(triage::redactor(&bundle.read_objects()?, self.anonymize)?);
        Ok(Indexed { bundle, redactor })
    }

    /// A reason names files and clusters, and without a bundle there are no aliases for them.
    fn without_paths(&self, error: anyhow::Error) -> anyhow::Error {
        if self.anonymize {
            anyhow!("the bundle cannot be read; the user can run mgtriage on it to see why")
        } else {
            error
        }
    }
}

impl Indexed {
    /// Runs a browsing command, and redacts all that it prints.
    pub(super) fn show(&self, command: impl FnOnce(&Bundle, &mut Screen) -> Result<()>) -> Answer {
        let mut screen = Screen::capturing(Arc::clone(&self.redactor));
        let outcome = command(&self.bundle, &mut screen);
        let (mut text, is_cut) = screen.captured();
        // A full screen ends the command with an error, which is no fault of the question.
        let error = outcome.err().filter(|_| !is_cut);
        text.extend(error.as_ref().map(|error| format!("{error:#}")));
        Answer {
            is_error: error.is_some(),
            is_cut,
            ..Answer::data(with_short_paths(&self.redactor.text(&text)))
        }
    }

    /// The words of an argument such as `pod/etcd-anon-master-1`, with real names for aliases.
    pub(super) fn words(&self, argument: &str) -> Vec<String> {
        argument.split_whitespace().map(|word| self.name(word)).collect()
    }

    pub(super) fn name(&self, word: &str) -> String {
        self.redactor.restore(word, |names| names[0].clone())
    }

    /// A regular expression in which an alias matches each name that it stands for.
    pub(super) fn pattern(&self, pattern: &str, ignore_case: bool) -> Result<regex::bytes::Regex> {
        let any_of = |names: &[String]| {
            format!("(?:{})", itertools::join(names.iter().map(|name| regex::escape(name)), "|"))
        };
        let flags = if ignore_case { "(?i)" } else { "" };
        // An error quotes the pattern, so it must come from the one that still has the aliases.
        regex::bytes::Regex::new(pattern)?;
        Ok(regex::bytes::Regex::new(&(flags.to_owned() + &self.redactor.restore(pattern, any_of)))?)
    }
}
