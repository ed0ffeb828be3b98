//! The rules of one run: the built-in ones, a site's own, and what the site mutes or links.

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::de::DeserializeOwned;

use super::articles::{Article, plain_words};
use super::rule::{Link, LogPattern, Origin};
use super::site::{LeftOut, LoadError, Settings, SiteFiles};
use super::{Library, Rule, RuleError};
use crate::logs::{Pattern, PatternId, ScanPlan};
use crate::order::Ordered;
use crate::text::suggestion;

struct BuiltIn {
    file: &'static str,
    json: &'static str,
    yaml: &'static str,
}

const RULES: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/rules.rs"));
const LIBRARY: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

#[derive(Debug, thiserror::Error)]
#[error("no rule or tag is named {name}{hint}")]
pub(crate) struct UnknownRule {
    name: String,
    hint: String,
}

#[derive(Default)]
pub(crate) struct RuleSet {
    /// Sorted by id.
    rules: Vec<Rule>,
    left_out: Vec<Rule>,
    /// Rules were left out that the user did not name: by `--only`, or checks of an update by a tag.
    left_out_unnamed: bool,
    library: Arc<Library>,
    articles: Vec<Article>,
    /// A site's settings and tables.
    site_files: Vec<Origin>,
    not_loaded: Vec<LeftOut>,
}

impl BuiltIn {
    fn parse<T: DeserializeOwned>(&self) -> Result<(T, Origin), LoadError> {
        let content = serde_json::from_str(self.json)
            .map_err(|error| LoadError::BuiltIn(self.file, error))?;
        Ok((content, Origin { file: self.file.into(), text: self.yaml.into(), is_built_in: true }))
    }
}

impl RuleSet {
    /// The built-in rules and those in the folders. A site's rule replaces a built-in one of the same id.
    pub(crate) fn load(folders: &[PathBuf]) -> Result<Self, LoadError> {
        let SiteFiles { rules: own, libraries, settings, tables, articles, left_out } =
            SiteFiles::read(folders)?;
        let library = load_library(libraries)?;
        let load = |built_in: &BuiltIn| -> Result<_, LoadError> {
            let (mut rule, origin): (Rule, _) = built_in.parse()?;
            rule.origin = origin;
            rule.resolve_patterns(&library)?;
            Ok((rule.id.clone(), rule))
        };
        let loaded: Vec<_> = RULES.par_iter().map(load).collect();
        let mut rules: IndexMap<_, _> = loaded.into_iter().collect::<Result<_, _>>()?;
        for origin in own {
            let rule = Rule::parse(origin, &library)?;
            if let Some(twin) = rules.get(&rule.id).filter(|twin| !twin.origin.is_built_in) {
                let message = format!("{} has the same id", twin.origin.file);
                return Err(rule.origin.error_at("id", message).into());
            }
            rules.insert(rule.id.clone(), rule);
        }
        let rules = rules.into_values().ordered_by(|one, other| one.id.cmp(&other.id)).collect();
        let library = Arc::new(library);
        let mut set = Self {
            rules,
            library,
            articles,
            site_files: tables,
            not_loaded: left_out,
            ..Self::default()
        };
        set.number_patterns();
        settings.into_iter().try_for_each(|origin| set.apply(origin))?;
        Ok(set)
    }

    /// A set of one rule, read from its file with its tests, which shares this set's library.
    pub(crate) fn only(&self, origin: Origin) -> Result<Self, RuleError> {
        let rules = vec![Rule::parse(origin, &self.library)?];
        Ok(Self { rules, library: self.library.clone(), ..Self::default() })
    }

    fn apply(&mut self, origin: Origin) -> Result<(), RuleError> {
        let settings = origin.parse::<Option<Settings>>()?.unwrap_or_default();
        if settings.format.is_some_and(|format| format != Rule::FORMAT) {
            return Err(origin.unknown_format(Rule::FORMAT));
        }
        for (name, links) in settings.links {
            self.require(&name).map_err(|unknown| origin.error_at("links", unknown))?;
            if !links.iter().all(Link::has_address) {
                return Err(origin.error_at("links", Link::ODD));
            }
            for expression in links.iter().flat_map(Link::expressions) {
                let checked = expression.check(&["object"], &self.library);
                checked.map_err(|mistake| origin.error_at("links", mistake))?;
            }
            for rule in self.rules.iter_mut().filter(|rule| rule.answers_to(&name)) {
                rule.site.links.extend(links.clone());
            }
        }
        for (name, advice) in settings.advice {
            self.require(&name).map_err(|unknown| origin.error_at("advice", unknown))?;
            for expression in advice.iter().flat_map(|advice| advice.text.expressions()) {
                let checked = expression.check(&["object"], &self.library);
                checked.map_err(|mistake| origin.error_at("advice", mistake))?;
            }
            for rule in self.rules.iter_mut().filter(|rule| rule.answers_to(&name)) {
                rule.site.advice.extend(advice.clone());
            }
        }
        self.narrow(&[], &settings.mute).map_err(|unknown| origin.error_at("mute", unknown))?;
        self.site_files.push(origin);
        Ok(())
    }

    /// Keeps the rules that `only` names, if it names any, and drops those that `skip` names, by id or tag.
    pub(crate) fn narrow(&mut self, only: &[String], skip: &[String]) -> Result<(), UnknownRule> {
        only.iter().chain(skip).try_for_each(|name| self.require(name))?;
        let named = |rule: &Rule, names: &[String]| names.iter().any(|name| rule.answers_to(name));
        let is_unwanted =
            |rule: &mut Rule| !only.is_empty() && !named(rule, only) || named(rule, skip);
        for rule in self.rules.extract_if(.., is_unwanted) {
            let is_accepted =
                skip.contains(&rule.id) || rule.verdict.is_none() && named(&rule, skip);
            self.left_out_unnamed |= !is_accepted;
            self.left_out.push(rule);
        }
        self.number_patterns();
        Ok(())
    }

    /// Fails unless some rule has this id or tag.
    pub(crate) fn require(&self, name: &str) -> Result<(), UnknownRule> {
        let is_known = self.rules.iter().chain(&self.left_out).any(|rule| rule.answers_to(name));
        if is_known { Ok(()) } else { Err(self.unknown(name)) }
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    /// The rows of the site's tables whose words stand in one of these pieces of evidence.
    pub(crate) fn articles_for<'e>(
        &self,
        evidence: impl Iterator<Item = &'e str>,
    ) -> impl Iterator<Item = &Article> {
        let texts: Vec<String> =
            evidence.filter(|_| !self.articles.is_empty()).map(plain_words).collect();
        self.articles.iter().filter(move |article| texts.iter().any(|text| article.fits(text)))
    }

    pub(crate) fn not_loaded(&self) -> &[LeftOut] {
        &self.not_loaded
    }

    /// For changing a clause or a pattern's text. Patterns must not be added or removed.
    pub(crate) fn all_mut(&mut self) -> &mut [Rule] {
        &mut self.rules
    }

    pub(crate) fn all(&self) -> &[Rule] {
        &self.rules
    }

    pub(crate) fn left_out(&self) -> usize {
        self.left_out.len()
    }

    pub(crate) fn left_out_rules(&self) -> &[Rule] {
        &self.left_out
    }

    /// Whether so much was left out that a plain fault could pass unseen.
    pub(crate) fn is_narrow(&self) -> bool {
        let generic = |rules: &[Rule]| rules.iter().filter(|rule| rule.is_generic()).count();
        self.left_out_unnamed
            || self.left_out.len() > self.rules.len()
            || generic(&self.left_out) > generic(&self.rules)
    }

    pub(crate) fn get(&self, id: &str) -> Result<&Rule, UnknownRule> {
        self.rules.iter().find(|rule| rule.id == id).ok_or_else(|| self.unknown(id))
    }

    pub(crate) fn scan_plan(&self) -> ScanPlan {
        let logs = self.rules.iter().flat_map(|rule| &rule.logs);
        let patterns =
            logs.map(|(_, log)| Pattern { regex: log.pattern.clone(), scope: log.scope() });
        ScanPlan::new(patterns.collect(), crate::model::history::log_patterns())
    }

    /// A diagnosis keeps only part of the `managedFields` of some kinds, unless this is so.
    pub(crate) fn site_reads_managed_fields(&self) -> bool {
        let files = self.rules.iter().map(|rule| &rule.origin).chain(self.library.files());
        files
            .chain(&self.site_files)
            .any(|file| !file.is_built_in && file.text.contains("managedFields"))
    }

    pub(crate) fn pattern(&self, id: PatternId) -> &LogPattern {
        let rule = &self.rules
            [self.rules.partition_point(|rule| rule.first_pattern + rule.logs.len() <= id.0)];
        &rule.logs[id.0 - rule.first_pattern].1
    }

    /// Changes whenever the findings might.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        let origins = self.rules.iter().map(|rule| &rule.origin);
        let origins = origins.chain(self.library.files()).chain(&self.site_files);
        let texts = origins.map(|origin| &*origin.text);
        for text in texts.chain([env!("CARGO_PKG_VERSION")]) {
            hasher.update(text.as_bytes());
        }
        hasher.finalize().to_hex().to_string()
    }

    fn number_patterns(&mut self) {
        let mut next = 0;
        for rule in &mut self.rules {
            rule.first_pattern = next;
            next += rule.logs.len();
        }
    }

    fn unknown(&self, name: &str) -> UnknownRule {
        let known = self.rules.iter().flat_map(|rule| rule.tags().chain([rule.id.as_str()]));
        let hint = suggestion(name, known.filter(|known| *known != name));
        UnknownRule { name: name.to_owned(), hint }
    }
}

fn load_library(own: Vec<Origin>) -> Result<Library, LoadError> {
    let mut library = Library::default();
    for built_in in LIBRARY {
        let (content, origin) = built_in.parse()?;
        library.add(content, origin)?;
    }
    // The built-in files are checked by `rules test`, so that a run parses only what it uses.
    if !own.is_empty() {
        own.into_iter().try_for_each(|origin| library.add(origin.parse()?, origin))?;
        library.check()?;
    }
    Ok(library)
}
