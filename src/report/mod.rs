//! A diagnosis as text, Markdown, HTML or JSON, a file each.
//!
//! [`render`] picks the writer for a [`Format`]; [`Options`] says how much to show.

mod json;
mod text;

use std::path::Path;

use crate::cluster::Cluster;
use crate::diagnose::Diagnosis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// For the terminal
    #[default]
    Text,
    /// A draft of the comment to send the customer
    #[value(alias = "md")]
    Markdown,
    /// One page to attach, needing no network
    Html,
    /// For scripts
    Json,
}

impl Format {
    pub(crate) fn of_extension(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "txt" | "text" => Some(Self::Text),
            "md" | "markdown" => Some(Self::Markdown),
            "html" | "htm" => Some(Self::Html),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Also show what was set aside, and every effect.
    pub all: bool,
    /// List what was checked and what was not.
    pub coverage: bool,
    /// Keep rule ids and paths in the Markdown.
    pub internal: bool,
    /// Replace addresses, host names, the base domain and the cluster id.
    pub anonymize: bool,
    pub colour: bool,
    /// Columns of the terminal.
    pub width: Option<usize>,
    /// The input as the user named it, for the commands that show evidence.
    pub bundle: Option<String>,
}

pub(crate) fn render(format: Format, diagnosis: &Diagnosis, cluster: &Cluster, options: &Options) -> anyhow::Result<String> {
    let _ = cluster;
    Ok(match format {
        Format::Text => text::render(diagnosis, options),
        Format::Json => json::render(diagnosis)?,
        Format::Markdown | Format::Html => anyhow::bail!("not built yet"),
    })
}
