//! The flags that choose rules.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::rules::RuleSet;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// Add a site's own rules, articles, mutes and links from this folder
    #[arg(long = "rules", value_name = "DIR", env = "MGTRIAGE_RULES")]
    folders: Vec<OsString>,
    /// Run only these rule ids or tags
    #[arg(long, value_name = "ID|TAG", value_delimiter = ',')]
    only: Vec<String>,
    /// Leave out these rule ids or tags
    #[arg(long, value_name = "ID|TAG", value_delimiter = ',')]
    skip: Vec<String>,
}

impl RuleOptions {
    pub(super) fn folders(&self) -> Vec<PathBuf> {
        super::paths(&self.folders)
    }

    pub(super) fn load(&self) -> anyhow::Result<RuleSet> {
        let mut rules = RuleSet::load(&self.folders())?;
        rules.narrow(&self.only, &self.skip)?;
        rules.not_loaded().iter().for_each(|left_out| super::output::warn(&left_out.to_string()));
        Ok(rules)
    }
}
