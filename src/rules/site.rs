//! The files in a site's `--rules` folders, sorted by what they hold.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_with::{As, Map, OneOrMany, Same};

use super::RuleError;
use super::articles::{self, Article};
use super::expression::Template;
use super::rule::{Link, Origin};
use crate::document::Document;

const LARGEST_FILE: u64 = 4 << 20;

/// Why the rules could not be loaded.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Invalid(#[from] RuleError),
    #[error("cannot read the rules in {}", .0.display())]
    Unreadable(PathBuf, #[source] io::Error),
    #[error("{} holds no rule, settings or table of articles; `mgtriage rules new` writes a rule", .0.display())]
    Empty(PathBuf),
    #[error("{} is over {} MiB, which no rule or table is", .0.display(), LARGEST_FILE >> 20)]
    TooLarge(PathBuf),
    #[error("cannot read {}; save it as UTF-8", .0.display())]
    Encoding(PathBuf),
    #[error("the built-in {0} is invalid")]
    BuiltIn(&'static str, #[source] serde_json::Error),
}

#[derive(Default)]
pub(super) struct SiteFiles {
    pub rules: Vec<Origin>,
    pub libraries: Vec<Origin>,
    pub settings: Vec<Origin>,
    pub tables: Vec<Origin>,
    pub articles: Vec<Article>,
    pub left_out: Vec<LeftOut>,
}

/// What is in a site's folder and has no effect.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LeftOut {
    #[error("{} is not loaded: a rule's file ends in .yaml or .yml, and a table's in .csv or .tsv", .0.display())]
    File(PathBuf),
    #[error("{} is not loaded: a table of articles needs a header with the columns words, title and link", .0.display())]
    Table(PathBuf),
    #[error(transparent)]
    Row(RuleError),
}

/// What `site.yaml` adds to a rule.
#[derive(Default)]
pub(crate) struct Additions {
    pub links: Vec<Link>,
    pub advice: Vec<Advice>,
}

#[derive(Clone, Deserialize)]
#[serde(from = "AdviceForm")]
pub(crate) struct Advice {
    pub text: Template,
    pub internal: bool,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a text, or a map with `text` and `internal`")]
enum AdviceForm {
    Text(Template),
    Map {
        text: Template,
        #[serde(default)]
        internal: bool,
    },
}

impl From<AdviceForm> for Advice {
    fn from(form: AdviceForm) -> Self {
        match form {
            AdviceForm::Text(text) => Self { text, internal: false },
            AdviceForm::Map { text, internal } => Self { text, internal },
        }
    }
}

/// `site.yaml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Settings {
    pub format: Option<u32>,
    pub mute: Vec<String>,
    /// By a rule's id or tag.
    #[serde(with = "As::<Map<Same, Same>>")]
    pub links: Vec<(String, Vec<Link>)>,
    /// The same.
    #[serde(with = "As::<Map<Same, OneOrMany<Same>>>")]
    pub advice: Vec<(String, Vec<Advice>)>,
}

impl SiteFiles {
    pub(super) fn read(folders: &[PathBuf]) -> Result<Self, LoadError> {
        let mut site = Self::default();
        for folder in folders {
            let mut loaded = 0;
            for path in files_in(folder)? {
                loaded += usize::from(site.add(path)?);
            }
            if loaded == 0 {
                return Err(LoadError::Empty(folder.clone()));
            }
        }
        Ok(site)
    }

    /// Whether the file is of a type that is loaded.
    fn add(&mut self, path: PathBuf) -> Result<bool, LoadError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.rsplit_once('.') {
            Some(("site", "yaml" | "yml")) => self.settings.push(read(&path)?),
            Some((_, "yaml" | "yml")) => {
                let origin = read(&path)?;
                let files = if is_library(&origin) { &mut self.libraries } else { &mut self.rules };
                files.push(origin);
            }
            Some((_, "csv" | "tsv")) => self.add_table(path)?,
            // `rules new` puts this one there.
            Some(("rule.schema", "json")) => return Ok(false),
            _ => {
                self.left_out.push(LeftOut::File(path));
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn add_table(&mut self, path: PathBuf) -> Result<(), LoadError> {
        let origin = read(&path)?;
        match articles::read(&origin) {
            Some((articles, unusable)) => {
                self.articles.extend(articles);
                self.left_out.extend(unusable.into_iter().map(LeftOut::Row));
                self.tables.push(origin);
            }
            None => self.left_out.push(LeftOut::Table(path)),
        }
        Ok(())
    }
}

/// By its keys and not by its folder, since a site may already keep rules in a folder named `lib`.
fn is_library(origin: &Origin) -> bool {
    Document::parse("".into(), &origin.text).is_ok_and(|document| {
        let has = |key| document.root().get(key).exists();
        !has("id") && ["expressions", "patterns", "steps"].into_iter().any(has)
    })
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, LoadError> {
    // Hidden entries are version control, editors' copies and macOS's forks.
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|error| LoadError::Unreadable(folder.into(), error.into()))?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<Origin, LoadError> {
    let unreadable = |error| LoadError::Unreadable(path.into(), error);
    let file = std::fs::File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > LARGEST_FILE {
        return Err(LoadError::TooLarge(path.into()));
    }
    let mut text = String::new();
    let mut reader = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
    reader.read_to_string(&mut text).map_err(|_| LoadError::Encoding(path.into()))?;
    Ok(Origin { file: path.display().to_string(), text: text.into(), is_built_in: false })
}
