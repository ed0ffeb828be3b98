//! What `use` and `project` remember.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Settings {
    version: u32,
    /// The parts of the bundle in use, as absolute paths.
    pub bundle: Vec<PathBuf>,
    /// Which of its clusters, if it holds several.
    pub cluster: Option<String>,
    /// Each bundle's default namespace, by its first part, so that two cases do not share one.
    projects: BTreeMap<PathBuf, String>,
}

impl Settings {
    fn folder() -> Option<PathBuf> {
        dirs::config_dir().map(|folder| folder.join("mgtriage"))
    }

    pub(crate) fn load() -> Result<Self> {
        let fresh =
            Self { version: VERSION, bundle: Vec::new(), cluster: None, projects: BTreeMap::new() };
        let Some(path) = Self::folder().map(|folder| folder.join("settings.json")) else {
            return Ok(fresh);
        };
        let read = || match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(fresh),
            bytes => {
                let settings: Self = serde_json::from_slice(&bytes?)?;
                ensure!(settings.version == VERSION, "another version of mgtriage wrote it");
                Ok(settings)
            }
        };
        read()
            .with_context(|| format!("cannot read {} (delete it to start afresh)", path.display()))
    }

    pub(crate) fn save(&self) -> Result<()> {
        let folder = Self::folder()
            .context("there is no home folder to keep settings in; use --bundle and -n")?;
        let write = || -> Result<()> {
            std::fs::create_dir_all(&folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            writeln!(file, "{}", serde_json::to_string_pretty(self)?)?;
            file.persist(folder.join("settings.json"))?;
            Ok(())
        };
        write().with_context(|| format!("cannot save settings in {}", folder.display()))
    }

    pub(crate) fn project(&self, bundle: &[PathBuf]) -> &str {
        key(bundle).and_then(|key| self.projects.get(&key)).map_or("default", String::as_str)
    }

    pub(crate) fn set_project(&mut self, bundle: &[PathBuf], namespace: &str) {
        self.projects.retain(|path, _| path.exists());
        self.projects.extend(key(bundle).map(|key| (key, namespace.to_owned())));
    }
}

fn key(bundle: &[PathBuf]) -> Option<PathBuf> {
    bundle.first()?.canonicalize().ok()
}
