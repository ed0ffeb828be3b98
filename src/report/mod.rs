//! A diagnosis as text, Markdown, HTML or JSON, a file each.
//!
//! [`render`] picks the writer for a [`Format`]; [`Options`] says how much to show. A diagnosis
//! arrives redacted, so a writer has only to keep the cluster's text from acting as its markup.

mod anonymize;
pub(crate) mod article;
pub(crate) mod html;
mod json;
pub(crate) mod markdown;
pub(crate) mod prose;
mod text;

use std::path::Path;

use self::anonymize::Anonymizer;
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

pub(crate) fn render(
    format: Format,
    diagnosis: &Diagnosis,
    cluster: &Cluster,
    options: &Options,
) -> anyhow::Result<String> {
    if !options.anonymize {
        return write(format, diagnosis, cluster, options, &|text| text);
    }
    let anonymizer = Anonymizer::new(cluster)?;
    // An attachment is often named after its customer.
    let options =
        Options { bundle: options.bundle.as_ref().map(|_| "BUNDLE".to_owned()), ..options.clone() };
    write(format, &anonymizer.diagnosis(diagnosis), cluster, &options, &|text| {
        anonymizer.text(&text)
    })
}

fn write(
    format: Format,
    diagnosis: &Diagnosis,
    cluster: &Cluster,
    options: &Options,
    disguise: &dyn Fn(String) -> String,
) -> anyhow::Result<String> {
    Ok(match format {
        Format::Text => text::render(diagnosis, options),
        Format::Markdown => markdown::render(diagnosis, options),
        Format::Html => html::render(diagnosis, cluster, disguise)?,
        Format::Json => json::render(diagnosis)?,
    })
}

/// A site's own rule may give any text as a link, `javascript:` included.
fn is_web_address(url: &str) -> bool {
    (url.starts_with("https://") || url.starts_with("http://"))
        && url.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>\"`\\".contains(&byte))
}
