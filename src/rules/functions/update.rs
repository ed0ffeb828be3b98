//! What a release asks of the cluster: the risks of an update, and the probes of its workloads.

use super::{Call, Function, function};
use crate::cluster::Kind;
use crate::model::probes::{ProbeChange, probe_differences, probes_of, timing_patch};
use crate::model::update::{Condition, Risk};
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("completedVersion()", |call| {
        call.found(call.model().completed_version().into(), Kind::CLUSTER_VERSION, "")
    }),
    function("declaredRisks(version)", |call| {
        Ok(call.model().declared_risks(&call.text(0)).into_iter().map(risk).collect())
    }),
    function("probeDrift(container, wanted?)", probe_drift),
];

fn risk<'a>(risk: Risk<'a>) -> Value<'a> {
    let condition = |condition: Condition<'a>| {
        Value::map([
            ("meaning", condition.meaning.into()),
            ("holds", condition.holds.into()),
            ("field", condition.field.map(|(object, field)| Value::node(object, field)).into()),
        ])
    };
    Value::map([
        ("name", risk.name.into()),
        ("url", risk.url.into()),
        ("fixedIn", risk.fixed_in.into()),
        ("exposed", risk.is_exposed().into()),
        ("conditions", risk.conditions.into_iter().map(condition).collect()),
    ])
}

fn probe_drift<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let &Value::Node(workload, container) = call.value(0) else { return Ok(Value::Missing) };
    let name = container.get("name").text();
    let (source, wanted) = match *call.value(1) {
        Value::Node(source, wanted) => (source, probes_of(wanted)),
        _ => (workload, call.model().release_probes(workload, &name)),
    };
    let differences = probe_differences(container, &wanted);
    let values = differences.iter().map(|difference| {
        let timing = match difference.change {
            ProbeChange::Timing { field, .. } => Some(field),
            _ => None,
        };
        Value::map([
            ("probe", difference.probe.into()),
            ("timing", timing.into()),
            ("text", difference.to_string().into()),
            ("live", Value::node(workload, difference.live)),
            ("wanted", Value::node(source, difference.wanted)),
        ])
    });
    Ok(Value::map([
        ("differences", values.collect()),
        ("patch", timing_patch(&name, &differences).into()),
    ]))
}
