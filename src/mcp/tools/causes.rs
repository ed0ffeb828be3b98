//! The tools that say what is wrong, and where to look.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, Session, Tool, times};
use crate::browse::get::Output;
use crate::browse::why;
use crate::report::{self, Format, Options, article};
use crate::triage::{Question, release};

/// What is wrong with the cluster, root causes first, each with its evidence (file and line), what it
/// explains, and what to do. It also says what was not collected. Call this first.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Diagnose {
    /// Also say whether it is safe to update to this version, such as 4.16.20 or 4.16.
    update_to: Option<String>,
    /// Every finding in full, with the notes that are no problems.
    #[serde(default)]
    all: bool,
    #[serde(default)]
    format: Form,
    /// Tell what happened from this long before the gather (15m, 2h), or from this time.
    since: Option<String>,
    /// And up to this long before the gather, or up to this time.
    until: Option<String>,
}

/// `markdown` is a draft of the comment to the customer.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Form {
    #[default]
    Text,
    Markdown,
    Json,
}

impl Tool for Diagnose {
    fn run(self, session: &mut Session) -> Result<Answer> {
        let open = session.open()?;
        let update_to = self.update_to.as_deref().map(release).transpose()?;
        let question =
            Question { update_to, anonymize: false, times: times(self.since, self.until)? };
        let report = open.bundle.ask(&session.rules, &question)?;
        let format = match self.format {
            Form::Text => Format::Text,
            Form::Markdown => Format::Markdown,
            Form::Json => Format::Json,
        };
        let options = Options { all: self.all, ..Options::default() };
        Ok(Answer::data(report::render(
            format,
            &report.through(Arc::clone(&open.redactor)),
            &options,
        )?))
    }
}

/// Why one object is not working. It follows what the object needs (its pods, node, volumes, Services
/// and so on) to the cause, and lists what it checked on the way.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Why {
    /// TYPE/NAME, such as `route/web` or `co/ingress`.
    what: String,
    /// Needed only if several namespaces have an object of that name.
    namespace: Option<String>,
    /// All that was checked, and all the evidence.
    #[serde(default)]
    all: bool,
}

impl Tool for Why {
    fn run(self, session: &mut Session) -> Result<Answer> {
        let open = session.open()?;
        let request = why::Request {
            words: &open.words(&self.what),
            namespace: self.namespace.as_deref(),
            output: &Output::default(),
            // The session does that, with the aliases of its other answers.
            anonymize: false,
            options: Options { all: self.all, ..Options::default() },
        };
        Ok(open.show(|bundle, screen| why::run(bundle, &session.rules, &request, screen)))
    }
}

/// The article of one of mgtriage's rules: what the fault is, which versions have it, how to fix it,
/// and links.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Article {
    /// The rule's id, as `diagnose` gives it, such as generic.crash-loop.
    id: String,
}

impl Tool for Article {
    fn run(self, session: &mut Session) -> Result<Answer> {
        const WIDTH: usize = 120;
        let text = article::render(session.rules.get(&self.id)?, session.rules.library(), WIDTH);
        Ok(Answer { is_cluster_data: false, ..Answer::data(text) })
    }
}

/// The names of the bundles that this server may read. If there are several, give one as `bundle` to
/// any tool.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Bundles {}

impl Tool for Bundles {
    fn run(self, session: &mut Session) -> Result<Answer> {
        Ok(Answer::data(session.names()?.join("\n")))
    }
}
