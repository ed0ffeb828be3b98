//! `why`: from one object along its needs to the cause.

use anyhow::{Result, bail};

use super::get::Output;
use super::lookup::Target;
use super::{Bundle, Screen};
use crate::report::{self, Options};
use crate::rules::RuleSet;
use crate::triage;

pub(crate) struct Request<'a> {
    /// `TYPE/NAME` or `TYPE NAME`.
    pub words: &'a [String],
    pub namespace: Option<&'a str>,
    pub output: &'a Output,
    pub anonymize: bool,
    pub options: Options,
}

pub(crate) fn run(
    bundle: &Bundle,
    rules: &RuleSet,
    request: &Request,
    screen: &mut Screen,
) -> Result<()> {
    let [target @ Target { name: Some(_), .. }] = Target::parse_all(request.words)?[..] else {
        bail!("name one object, such as route/web");
    };
    let cluster = bundle.read_for(rules, &rules.scan_plan())?;
    screen.warn(&cluster.warnings)?;
    let [object] = target.objects(&cluster, request.namespace)?[..] else {
        bail!("several namespaces have an object of that name; choose one with -n");
    };
    let explanation = triage::explain(&cluster, rules, object, request.anonymize)?;
    match request.output.data(|| serde_json::json!(*explanation))? {
        Some(text) => Ok(screen.print(text)?),
        None => Ok(screen.print(report::render_why(&explanation, &request.options))?),
    }
}
