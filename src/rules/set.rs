//! The rules of one run: the built-in ones, a site's own, and what the site mutes or links.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::Deserialize;

use super::rule::{Link, LogPattern, Origin, in_order};
use super::{Rule, RuleError};
use crate::logs::{Pattern, PatternId, ScanPlan};

struct BuiltIn {
    file: &'static str,
    json: &'static str,
    yaml: &'static str,
}

const BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/rules.rs"));

/// The file of a `--rules` folder that holds settings instead of a rule.
const SITE_FILE: &str = "site";
const LARGEST_FILE: u64 = 4 << 20;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Site {
    format: Option<u32>,
    mute: Vec<String>,
    #[serde(deserialize_with = "in_order")]
    links: Vec<(String, Vec<Link>)>,
}

pub(crate) struct RuleSet {
    /// Sorted by id.
    rules: Vec<Rule>,
    left_out: Vec<Rule>,
    site_files: Vec<String>,
}

impl RuleSet {
    /// The built-in rules and those in the folders. A site's rule replaces a built-in one of the same id.
    pub(crate) fn load(folders: &[PathBuf]) -> anyhow::Result<Self> {
        let mut rules = BTreeMap::new();
        for built_in in BUILT_IN {
            let mut rule: Rule = serde_json::from_str(built_in.json).context(built_in.file)?;
            rule.origin = Origin {
                file: built_in.file.to_owned(),
                text: built_in.yaml.into(),
                is_built_in: true,
            };
            rules.insert(rule.id.clone(), rule);
        }
        let mut sites = Vec::new();
        for path in folders
            .iter()
            .map(|folder| yaml_files(folder))
            .collect::<anyhow::Result<Vec<_>>>()?
            .concat()
        {
            let origin = read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            if path.file_stem().is_some_and(|stem| stem == SITE_FILE) {
                sites.push(origin);
                continue;
            }
            let rule = Rule::parse(origin)?;
            if let Some(twin) = rules.get(&rule.id).filter(|twin| !twin.origin.is_built_in) {
                bail!(rule.error_at("id", format!("{} has the same id", twin.origin.file)));
            }
            rules.insert(rule.id.clone(), rule);
        }
        let mut set = Self::of(rules.into_values().collect());
        for site in sites {
            let settings: Option<Site> = yaml_serde::from_str(&site.text)
                .map_err(|error| RuleError::of_yaml(&site.file, &error))?;
            set.apply(settings.unwrap_or_default()).context(site.file)?;
            set.site_files.push(site.text.to_string());
        }
        Ok(set)
    }

    pub(crate) fn of(rules: Vec<Rule>) -> Self {
        let mut set = Self { rules, left_out: Vec::new(), site_files: Vec::new() };
        set.number_patterns();
        set
    }

    fn apply(&mut self, site: Site) -> anyhow::Result<()> {
        if site.format.is_some_and(|format| format != Rule::FORMAT) {
            bail!("this release reads format {} only; update mgtriage", Rule::FORMAT);
        }
        for (id, links) in site.links {
            links
                .iter()
                .try_for_each(|link| link.check(&["object"]))
                .map_err(anyhow::Error::msg)?;
            let position = self.position(&id)?;
            self.rules[position].references.splice(0..0, links);
        }
        self.narrow(&[], &site.mute)
    }

    /// Keeps the rules that `only` names, if it names any, and drops those that `skip` names, by id or tag.
    pub(crate) fn narrow(&mut self, only: &[String], skip: &[String]) -> anyhow::Result<()> {
        let answers_to =
            |rule: &Rule, name: &str| rule.id == name || rule.tags().any(|tag| tag == name);
        if let Some(unknown) = only.iter().chain(skip).find(|name| {
            !self.rules.iter().chain(&self.left_out).any(|rule| answers_to(rule, name))
        }) {
            bail!(self.unknown(unknown));
        }
        let named = |rule: &Rule, names: &[String]| names.iter().any(|name| answers_to(rule, name));
        let is_unwanted =
            |rule: &mut Rule| !only.is_empty() && !named(rule, only) || named(rule, skip);
        self.left_out.extend(self.rules.extract_if(.., is_unwanted));
        self.number_patterns();
        Ok(())
    }

    pub(crate) fn all(&self) -> &[Rule] {
        &self.rules
    }

    pub(crate) fn left_out(&self) -> usize {
        self.left_out.len()
    }

    /// Whether so much was left out that a plain fault could pass unseen.
    pub(crate) fn is_narrow(&self) -> bool {
        let generic = |rules: &[Rule]| rules.iter().filter(|rule| rule.is_generic()).count();
        self.left_out.len() > self.rules.len() || generic(&self.left_out) > generic(&self.rules)
    }

    pub(crate) fn get(&self, id: &str) -> anyhow::Result<&Rule> {
        Ok(&self.rules[self.position(id)?])
    }

    pub(crate) fn scan_plan(&self) -> ScanPlan {
        let logs = self.rules.iter().flat_map(|rule| &rule.logs);
        let patterns =
            logs.map(|(_, log)| Pattern { regex: log.pattern.clone(), scope: log.scope() });
        // The timeline's comes last, as a rule knows its patterns by position.
        ScanPlan::new(patterns.chain([Pattern::election()]).collect())
    }

    pub(crate) fn pattern(&self, id: PatternId) -> &LogPattern {
        let rule = &self.rules
            [self.rules.partition_point(|rule| rule.first_pattern + rule.logs.len() <= id.0)];
        &rule.logs[id.0 - rule.first_pattern].1
    }

    /// Changes whenever the findings might.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        let texts = self
            .rules
            .iter()
            .map(|rule| &*rule.origin.text)
            .chain(self.site_files.iter().map(String::as_str));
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

    fn position(&self, id: &str) -> anyhow::Result<usize> {
        self.rules.iter().position(|rule| rule.id == id).with_context(|| self.unknown(id))
    }

    fn unknown(&self, name: &str) -> String {
        let known = self.rules.iter().flat_map(|rule| rule.tags().chain([rule.id.as_str()]));
        let nearest =
            known.min_by_key(|known| (!known.contains(name), strsim::levenshtein(known, name)));
        format!("no rule or tag is named {name}; the nearest is {}", nearest.unwrap_or("none"))
    }
}

fn yaml_files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    // Hidden entries are version control, editors' copies and macOS's forks.
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    folder.metadata().with_context(|| format!("cannot read the rules in {}", folder.display()))?;
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(visible)
    {
        let path = entry.map_err(anyhow::Error::msg).context("cannot read the rules")?.into_path();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if path.is_file() && (extension == "yaml" || extension == "yml") {
            files.push(path);
        }
    }
    if files.is_empty() {
        bail!("{} holds no .yaml file; `mgtriage rules new` writes one", folder.display());
    }
    Ok(files)
}

fn read(path: &Path) -> anyhow::Result<Origin> {
    let file = std::fs::File::open(path)?;
    if file.metadata()?.len() > LARGEST_FILE {
        bail!("it is over {} MiB, which no rule is", LARGEST_FILE >> 20);
    }
    let mut text = String::new();
    let mut reader = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
    reader.read_to_string(&mut text).context("save it as UTF-8")?;
    Ok(Origin { file: path.display().to_string(), text: text.into(), is_built_in: false })
}
