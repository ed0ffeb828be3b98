//! One page that can be attached to a case: no network, and readable without its script.
//!
//! `view` turns a diagnosis into what the templates show and `chart` lays out the timeline.
//! [`page`] fills a template, escaping every value, under a policy that lets only the page's own
//! style and script run.

mod chart;
mod earlier;
mod view;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::Timestamp;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value, context};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Options, prose};
use crate::cluster::Cluster;
use crate::diagnose::Diagnosis;
use crate::diagnose::inventory::{Inventory, inventories};
use crate::diagnose::timeline::{Row, rows};
use crate::model::Model;
use crate::model::history::SlowRequests;
use crate::text::{Safe, texts_of};

/// What the page shows of the cluster besides the diagnosis.
pub(super) struct State {
    inventories: Vec<Inventory>,
    moments: Vec<Row>,
    slow_requests: Vec<SlowRequests>,
    now: Option<Timestamp>,
}

texts_of!(State { inventories, moments, slow_requests } except { now });
texts_of!(SlowRequests { member } except { time, band, count });

impl State {
    pub(super) fn of(cluster: &Cluster) -> Self {
        let model = Model::new(cluster);
        Self {
            inventories: inventories(&model).into(),
            moments: rows(&model),
            slow_requests: model.slow_etcd_requests(),
            now: cluster.now(),
        }
    }
}

pub(super) fn render(
    diagnosis: &Safe<Diagnosis>,
    state: &Safe<State>,
    options: &Options,
) -> anyhow::Result<String> {
    page(
        include_str!("report.html"),
        &view::Report::new(diagnosis, state, options.attachment.as_deref()),
    )
}

/// The id of a finding's card in its report.
pub(crate) fn anchor(prefix: &str, id: &str) -> String {
    format!("{prefix}-{}", id.replace(|c: char| !c.is_ascii_alphanumeric(), "-"))
}

/// Fills a template that extends `page.html`. It finds `content` under that name.
pub(crate) fn page(template: &str, content: &impl Serialize) -> anyhow::Result<String> {
    // A browser hashes the text with its line ends normalised, whatever the checkout's were.
    let [style, script] =
        [include_str!("style.css"), concat!(include_str!("script.js"), include_str!("tables.js"))]
            .map(|source| source.replace('\r', ""));
    let hash = |source: &str| STANDARD.encode(Sha256::digest(source));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'; base-uri 'none'; form-action 'none'",
        hash(&style),
        hash(&script)
    );

    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_formatter(|out, _, value| match value.is_safe() {
        true => Ok(write!(out, "{value}")?),
        false => Ok(out.write_str(&escape(&value.to_string()))?),
    });
    environment.add_filter("spans", |text: &str| Value::from(Serde(prose::spans(text))));
    environment.add_filter("paragraphs", |text: &str| {
        prose::paragraphs(text).map(str::to_owned).collect::<Vec<_>>()
    });
    environment.add_filter("counted", |count: usize, noun: &str| crate::text::counted(count, noun));
    environment.add_template("page.html", include_str!("page.html"))?;
    environment.add_template("finding.html", include_str!("finding.html"))?;
    environment.add_template("timeline.html", include_str!("timeline.html"))?;
    environment.add_template("content.html", template)?;
    let values = context! {
        content => Value::from(Serde(content)),
        policy => Value::from_safe_string(policy),
        style => Value::from_safe_string(style),
        script => Value::from_safe_string(script),
        version => env!("CARGO_PKG_VERSION"),
    };
    Ok(environment.get_template("content.html")?.render(values)?)
}

/// The engine's own escaping also rewrites `/`, which would hide every path and link from `grep`.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
