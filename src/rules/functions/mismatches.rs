//! What is wanted against what is offered, for pods and claims.

use super::{Call, Function, function};
use crate::cluster::{Event, Object, ObjectRef};
use crate::model::{Field, Mismatch, NodeFit, differences, reason_counts};
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("whyNotPlaced(pod)", why_not_placed),
    function("nodeFits(pod)", |call| {
        call.of_object(|pod| call.model().fits(pod).iter().map(node_fit).collect::<Value>())
    }),
    function("schedulerCounts(pod)", |call| {
        call.of_object(|pod| {
            let counts = reason_counts(&call.model().fits(pod)).into_iter();
            Value::Map(counts.map(|(reason, count)| (reason.into(), count.into())).collect())
        })
    }),
    function("whyNotBound(claim)", |call| answer(call, |claim| call.model().why_not_bound(claim))),
    function("volumesFitting(claim)", |call| {
        call.of_object(|claim| call.model().volumes_fitting(claim).into_iter().collect::<Value>())
    }),
    function("volumeDifferences(claim, volume)", |call| {
        let pair = call.value(0).object().zip(call.value(1).object());
        let aspects = |(claim, volume)| {
            differences(claim, volume)
                .iter()
                .map(|found| <&str>::from(found.aspect))
                .collect::<Value>()
        };
        Ok(pair.map(aspects).into())
    }),
    function("inGrace(moment)", |call| Ok(call.model().is_in_grace(call.value(0).time()).into())),
];

/// A thousand waiting replicas would each be held against every node, so they share one answer.
fn why_not_placed<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let Some(pod) = call.value(0).object() else { return Ok(Value::Missing) };
    let pod = call.model().first_alike(pod);
    call.scope.once(pod, || Ok(described(call, call.model().why_not_placed(pod))))
}

fn answer<'a>(
    call: &Call<'a, '_>,
    compare: impl FnOnce(&'a Object) -> Option<Mismatch<'a>>,
) -> Outcome<'a> {
    Ok(described(call, call.value(0).object().and_then(compare)))
}

fn described<'a>(call: &Call<'a, '_>, mismatch: Option<Mismatch<'a>>) -> Value<'a> {
    let Some(mismatch) = mismatch else { return Value::Missing };
    let named = |name: ObjectRef| match call.model().find(&name) {
        Some(object) => Value::Object(object),
        None => Value::Reference(name.into()),
    };
    let patch = mismatch.patch.map(|patch| {
        let json = serde_json::Value::from(patch.operations).to_string();
        Value::map([("target", named(patch.target)), ("json", json.into())])
    });
    Value::map([
        ("kind", mismatch.kind.into()),
        ("reason", mismatch.reason.into()),
        ("change", mismatch.change.into()),
        ("patch", patch.into()),
        ("reports", citable(&mismatch.reports)),
        ("wanted", citable(&mismatch.wanted)),
        ("offered", citable(&mismatch.offered)),
        ("others", mismatch.others.into_iter().map(named).collect()),
        ("isLasting", mismatch.is_lasting.into()),
        ("isProven", mismatch.is_proven.into()),
    ])
}

/// An event is cited whole, so that its evidence says when and how often it was seen.
fn citable<'a>(fields: &[Field<'a>]) -> Value<'a> {
    let value = |field: &Field<'a>| match Event::of(field.object) {
        Some(event) => event.into(),
        None => Value::Node(field.object, field.node),
    };
    fields.iter().filter(|field| field.node.exists()).map(value).collect()
}

fn node_fit<'a>(fit: &NodeFit<'a>) -> Value<'a> {
    Value::map([
        ("node", fit.node.into()),
        ("reasons", fit.reasons().into_iter().collect()),
        ("isSuitable", fit.is_suitable().into()),
    ])
}
