//! The files in a site's `--rules` folders, sorted by what they hold.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_with::{As, Map, Same};

use super::RuleError;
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
    #[error("{} holds no .yaml file; `mgtriage rules new` writes one", .0.display())]
    Empty(PathBuf),
    #[error("{} is over {} MiB, which no rule is", .0.display(), LARGEST_FILE >> 20)]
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
    /// The files that are none of those.
    pub not_loaded: Vec<PathBuf>,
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

    /// Whether the file is one that is loaded.
    fn add(&mut self, path: PathBuf) -> Result<bool, LoadError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.rsplit_once('.') {
            Some(("site", "yaml" | "yml")) => self.settings.push(read(&path)?),
            Some((_, "yaml" | "yml")) => {
                let origin = read(&path)?;
                let files = if is_library(&origin) { &mut self.libraries } else { &mut self.rules };
                files.push(origin);
            }
            // `rules new` puts this one there.
            Some(("rule.schema", "json")) => return Ok(false),
            _ => {
                self.not_loaded.push(path);
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// By its keys and not by its folder, since a site may already keep rules in a folder named `lib`.
fn is_library(origin: &Origin) -> bool {
    Document::parse("".into(), &origin.text).is_ok_and(|document| {
        let has = |key| document.root().get(key).exists();
        !has("id") && (has("expressions") || has("patterns"))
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
