//! The tools that show objects.

use std::sync::Arc;

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, Session, Tool};
use crate::browse::get::{self, Output, Style};
use crate::browse::{Selector, describe};

/// Lists objects of any kind, or prints them, as `oc get` does. It says when a kind was not collected.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Get {
    /// TYPE, TYPE/NAME or TYPE NAME, such as `pods`, `co/etcd` or `deployment web`.
    what: String,
    /// Without it, every namespace.
    namespace: Option<String>,
    /// Labels, such as `app=web,tier in (a,b)`.
    #[serde(default)]
    selector: String,
    /// Fields, such as `status.phase!=Running`.
    #[serde(default)]
    field_selector: String,
    /// wide, name, yaml, json or jsonpath=TEMPLATE. Without it, a table.
    output: Option<String>,
}

impl Tool for Get {
    fn run(self, session: &mut Session) -> Result<Answer> {
        let open = session.open()?;
        let output = self.output.as_deref().map(Output::parse).transpose()?.unwrap_or_default();
        // A column takes a value away from the name that shows it to be a credential.
        ensure!(
            !matches!(output, Output::CustomColumns(_)),
            "use jsonpath=TEMPLATE to pick fields"
        );
        let request = get::Request {
            words: &open.words(&self.what),
            namespace: self.namespace.as_deref(),
            selectors: vec![
                Selector::labels(&open.name(&self.selector))?,
                Selector::fields(&open.name(&self.field_selector))?,
            ],
            sort_by: None,
            show_kind: false,
            ignore_not_found: false,
            with_files: true,
            style: Style { output, redactor: Some(Arc::clone(&open.redactor)), ..Style::default() },
        };
        Ok(open.show(|bundle, screen| get::run(bundle, &request, screen)))
    }
}

/// An object with its file, conditions, related objects, events, and the findings about it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Describe {
    /// TYPE/NAME or TYPE NAME, such as `pod/web-1`.
    what: String,
    /// Without it, every namespace.
    namespace: Option<String>,
}

impl Tool for Describe {
    fn run(self, session: &mut Session) -> Result<Answer> {
        let open = session.open()?;
        let request = describe::Request {
            words: &open.words(&self.what),
            namespace: self.namespace.as_deref(),
            selector: Selector::default(),
            output: &Output::default(),
        };
        Ok(open.show(|bundle, screen| describe::run(bundle, &session.rules, &request, screen)))
    }
}
