//! The tools that show what was written down over time.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantNames;

use super::{Answer, Session, Tool, check_choices, times};
use crate::browse::get::Output;
use crate::browse::grep::{Place, Show};
use crate::browse::{Selector, changes, grep, logs, timeline};
use crate::model::history::{ChangeKind, Lane};

const DEFAULT_TAIL: usize = 200;

/// The end of a container's log.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Logs {
    /// A pod's name, or TYPE/NAME for one of a workload's pods, an unready one if there is any.
    pod: String,
    namespace: String,
    /// Without it, the pod's default container.
    container: Option<String>,
    /// The run before the last restart, which is where a crash is.
    #[serde(default)]
    previous: bool,
    /// How many lines from the end. The default is 200.
    tail: Option<usize>,
    /// Only lines that match this regular expression.
    pattern: Option<String>,
    /// From this long before the gather (15m, 2h), or from this time (2024-10-24T13:00:00Z).
    since: Option<String>,
    /// Up to this long before the gather, or up to this time.
    until: Option<String>,
}

impl Tool for Logs {
    fn run(self, session: &mut Session) -> Result<Answer> {
        let open = session.open()?;
        let request = logs::Request {
            target: Some(&open.name(&self.pod)),
            selector: Selector::default(),
            namespace: &self.namespace,
            container: self.container.as_deref(),
            all_containers: false,
            previous: self.previous,
            lines: logs::Lines {
                times: times(self.since, self.until)?,
                levels: Vec::new(),
                pattern: self.pattern.map(|pattern| open.pattern(&pattern, false)).transpose()?,
                tail: self.tail.or(Some(DEFAULT_TAIL)),
            },
        };
        Ok(open.show(|bundle, screen| logs::run(bundle, &request, screen)))
    }
}

/// Searches every log, node journal, event, object and other file. Each match has its file and line.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Grep {
    /// A regular expression.
    pattern: String,
    #[serde(default)]
    ignore_case: bool,
    /// Without it, every namespace and the nodes.
    namespace: Option<String>,
    /// Where to search. Without it, everywhere.
    #[serde(default)]
    #[schemars(extend("items" = {"type": "string", "enum": Place::VARIANTS}))]
    places: Vec<String>,
    /// Count the matches by message, in place of listing them. Start with this for a common word.
    #[serde(default)]
    group: bool,
    /// From this long before the gather (15m, 2h), or from this time. It leaves out objects.
    since: Option<String>,
    /// Up to this long before the gather, or up to this time.
    until: Option<String>,
}

impl Tool for Grep {
    fn run(self, session: &mut Session) -> Result<Answer> {
        let open = session.open()?;
        check_choices(&self.places, Place::VARIANTS)?;
        let is_chosen =
            |name: &&&str| self.places.is_empty() || self.places.iter().any(|place| place == *name);
        let places: Vec<Place> =
            Place::VARIANTS.iter().filter(is_chosen).flat_map(|name| name.parse()).collect();
        let request = grep::Request {
            pattern: open.pattern(&self.pattern, self.ignore_case)?,
            namespace: self.namespace.as_deref(),
            times: times(self.since, self.until)?,
            places: &places,
            options: grep::Options {
                show: if self.group { Show::Groups } else { Show::Lines },
                with_files: true,
                ..grep::Options::default()
            },
        };
        Ok(open.show(|bundle, screen| grep::run(bundle, &request, screen)))
    }
}

/// What happened, oldest first: updates, condition changes, reboots, restarts, elections, alerts and
/// bursts of errors, each with its file and line. Give `since` for a cluster that is not new.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Timeline {
    /// Without it, the whole cluster.
    namespace: Option<String>,
    /// Only these sorts of row.
    #[serde(default)]
    #[schemars(extend("items" = {"type": "string", "enum": Lane::VARIANTS}))]
    types: Vec<String>,
    /// From this long before the gather (15m, 2h), or from this time (2024-10-24T13:00:00Z).
    since: Option<String>,
    /// Up to this long before the gather, or up to this time.
    until: Option<String>,
}

impl Tool for Timeline {
    fn run(self, session: &mut Session) -> Result<Answer> {
        check_choices(&self.types, Lane::VARIANTS)?;
        let request = timeline::Request {
            namespace: self.namespace.as_deref(),
            times: times(self.since, self.until)?,
            types: &self.types,
            all: false,
            output: &Output::Wide,
        };
        Ok(session.open()?.show(|bundle, screen| timeline::run(bundle, &request, screen)))
    }
}

/// What was changed, when and by whom, with the differences that the bundle still shows.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Changes {
    /// Without it, the whole cluster.
    namespace: Option<String>,
    /// Only these sorts of change.
    #[serde(default)]
    #[schemars(extend("items" = {"type": "string", "enum": ChangeKind::VARIANTS}))]
    types: Vec<String>,
    /// Also the platform's own edits, and what the install did.
    #[serde(default)]
    all: bool,
    /// From this long before the gather (15m, 2h), or from this time (2024-10-24T13:00:00Z).
    since: Option<String>,
    /// Up to this long before the gather, or up to this time.
    until: Option<String>,
}

impl Tool for Changes {
    fn run(self, session: &mut Session) -> Result<Answer> {
        check_choices(&self.types, ChangeKind::VARIANTS)?;
        let request = changes::Request {
            namespace: self.namespace.as_deref(),
            times: times(self.since, self.until)?,
            types: &self.types,
            all: self.all,
            output: &Output::Wide,
        };
        Ok(session.open()?.show(|bundle, screen| changes::run(bundle, &request, screen)))
    }
}
