//! What is wanted against what is offered, and what fails against what runs.

use super::{Call, Function, function};
use crate::cluster::{Event, Object, ObjectRef};
use crate::model::{Field, Mismatch, NodeFit, differences, reason_counts};
use crate::order::Order;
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
    function("refusal(workload)", |call| {
        call.of_object(|workload| call.model().refusal(workload).map(|field| cited(&field)))
    }),
    function("whyOverQuota(workload)", |call| answer(call, |it| call.model().why_over_quota(it))),
    function("whyOutOfRange(workload)", |call| {
        answer(call, |it| call.model().why_out_of_range(it))
    }),
    function("whyNotConfigured(pod)", |call| {
        answer(call, |it| call.model().why_not_configured(it))
    }),
    function("whyNotPulled(pod)", |call| answer(call, |it| call.model().why_not_pulled(it))),
    function("whyOutOfMemory(pod)", |call| answer(call, |it| call.model().why_out_of_memory(it))),
    function("whyProbeFails(pod)", |call| answer(call, |it| call.model().why_probe_fails(it))),
    function("whyNotMade(maker)", |call| answer(call, |it| call.model().why_not_made(it))),
    function("whatChanged(object)", |call| answer(call, |it| call.model().what_changed(it))),
    function("whatDiffers(pod)", |call| answer(call, |it| call.model().what_differs(it))),
    function("whatFailsOnlyOn(node)", |call| {
        answer(call, |it| call.model().what_fails_only_on(it))
    }),
    function("whatNodeLacks(node)", |call| answer(call, |it| call.model().what_node_lacks(it))),
    function("isSample(pod)", |call| call.of_object(|pod| call.model().is_sample(pod))),
    function("isOverdue(pod)", |call| call.of_object(|pod| call.model().is_overdue(pod))),
    function("errorsNaming(objects)", errors_naming),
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

fn citable<'a>(fields: &[Field<'a>]) -> Value<'a> {
    fields.iter().filter(|field| field.node.exists()).map(cited).collect()
}

/// An event is cited whole, so that its evidence says when and how often it was seen.
fn cited<'a>(field: &Field<'a>) -> Value<'a> {
    Event::of(field.object).map_or(Value::Node(field.object, field.node), Value::from)
}

/// A controller names the namespace too, which tells its lines from those that only share a word.
fn errors_naming<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let names: Vec<_> = call.value(0).flattened().iter().filter_map(Value::reference).collect();
    let names_one = |text: &str| {
        let has_word = |word: &str| {
            text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.')
                .any(|own| own == word)
        };
        names.iter().any(|name| {
            text.contains(&name.name) && has_word(&name.name) && text.contains(name.namespace())
        })
    };
    let model = call.model();
    let tallies =
        model.logs().iter().flat_map(|log| log.errors().iter().map(move |tally| (log, tally)));
    let mut lines: Vec<_> = (tallies.filter(|(_, tally)| names_one(&tally.last.text)))
        .map(|(log, tally)| super::logs::tallied(call, log, tally, None))
        .collect();
    lines.order_by_key(|line| std::cmp::Reverse(line.line.time));
    Ok(lines.into_iter().collect())
}

fn node_fit<'a>(fit: &NodeFit<'a>) -> Value<'a> {
    Value::map([
        ("node", fit.node.into()),
        ("reasons", fit.reasons().into_iter().collect()),
        ("isSuitable", fit.is_suitable().into()),
    ])
}
