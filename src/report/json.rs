//! The report for scripts. `docs/report.schema.json` describes it.

use serde::Serialize;

use crate::diagnose::Diagnosis;
use crate::text::Safe;

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Report<'a> {
    schema: u32,
    #[serde(flatten)]
    diagnosis: &'a Diagnosis,
}

pub(super) fn render(diagnosis: &Safe<Diagnosis>) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&Report { schema: SCHEMA, diagnosis })? + "\n")
}
