//! A diagnosis as text, Markdown, HTML or JSON, a file each.
//!
//! [`render`] picks the writer for a [`Format`]; [`Options`] says how much to show. A writer takes
//! only `Safe` values, so all that it has to do is keep the cluster's text from acting as its markup.

pub(crate) mod article;
mod earlier;
pub(crate) mod file;
pub(crate) mod html;
mod json;
pub(crate) mod markdown;
pub(crate) mod prose;
mod text;

use std::path::Path;

pub(crate) use self::text::why::render as render_why;
use crate::triage::{Error, Report};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For the terminal
    #[default]
    Text,
    /// A draft of the comment to send the customer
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
    pub colour: bool,
    /// Columns of the terminal.
    pub width: Option<usize>,
    /// The input as the user named it, for the commands that show evidence.
    pub bundle: Option<String>,
    /// The attachment's name, for a page that is opened from a queue's index.
    pub attachment: Option<String>,
}

impl Report {
    /// The report as the command line writes it to a file.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        render(format, self, &Options::default()).map_err(Error)
    }
}

pub(crate) fn render(format: Format, report: &Report, options: &Options) -> anyhow::Result<String> {
    let Report { cluster, diagnosis, redactor } = report;
    // An attachment is often named after its customer.
    let hidden = |name| if redactor.anonymizes() { "BUNDLE".to_owned() } else { name };
    let options = &Options { bundle: options.bundle.clone().map(hidden), ..options.clone() };
    Ok(match format {
        Format::Text => text::render(diagnosis, options),
        Format::Markdown => markdown::render(diagnosis, options),
        Format::Html => {
            html::render(diagnosis, &redactor.clean(html::State::of(cluster)), options)?
        }
        Format::Json => json::render(diagnosis)?,
    })
}

/// A site's own rule may give any text as a link, `javascript:` included.
fn is_web_address(url: &str) -> bool {
    (url.starts_with("https://") || url.starts_with("http://"))
        && url.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>\"`\\".contains(&byte))
}
