//! From one object to those that it is related to.

use super::{Call, Function, function};
use crate::cluster::{Kind, selects};
use crate::model::Operator;
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("owners(object)", |call| {
        call.of_object(|object| call.model().owners_of(object).collect::<Value>())
    }),
    function("owned(object)", |call| {
        call.of_object(|object| call.model().owned_by(object).collect::<Value>())
    }),
    function("workload(pod)", |call| call.of_object(|pod| call.model().workload_of(pod))),
    function("pods(objects)", pods),
    function("nodeOf(pod)", |call| call.of_object(|pod| call.model().node_of(pod))),
    function("nodesOf(pool)", |call| {
        let nodes =
            call.of_object(|pool| call.model().nodes_of(pool).into_iter().collect::<Value>())?;
        call.found(nodes, Kind::NODE, "")
    }),
    function("poolOf(node)", |call| call.of_object(|node| call.model().pool_of(node))),
    function("hasRole(node, role)", |call| {
        Ok(call.value(0).object().is_some_and(|node| node.has_role(&call.text(1))).into())
    }),
    function("selects(selector, object)", |call| {
        let (Value::Node(_, selector), Some(object)) = (call.value(0), call.value(1).object())
        else {
            return Ok(false.into());
        };
        Ok(selects(*selector, object.get("metadata.labels")).into())
    }),
    function("operatorOf(object)", |call| {
        let operator =
            call.value(0).reference().and_then(|object| Operator::answering_for(&object));
        Ok(operator
            .and_then(|operator| call.model().get(Kind::CLUSTER_OPERATOR, "", operator.name))
            .into())
    }),
    function("namespacesOf(operator)", |call| {
        call.of_object(|object| {
            Operator::named(object.name()).map(|operator| operator.namespaces().collect::<Value>())
        })
    }),
    function("crdOf(object)", |call| {
        call.of_object(|object| {
            call.model().definition_of(Kind::new(object.group(), object.kind()))
        })
    }),
    function("csvOf(object)", |call| call.of_object(|object| call.model().csv_of(object))),
    function("instances(crd)", |call| {
        let Some(crd) = call.value(0).object() else { return Ok(Value::Missing) };
        let (group, name) = (crd.get("spec.group").text(), crd.get("spec.names.kind").text());
        let kind = Kind::new(&group, &name);
        call.found(call.model().of_kind(kind).iter().collect(), kind, "")
    }),
];

fn pods<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let objects = call.objects(0);
    let pods = objects.iter().flat_map(|object| call.model().pods_of(object)).collect();
    match objects.first() {
        Some(namespace) if namespace.is(Kind::NAMESPACE) => {
            call.found(pods, Kind::POD, namespace.name())
        }
        Some(object) if !object.namespace().is_empty() => {
            call.found(pods, Kind::POD, object.namespace())
        }
        // No gather takes every namespace, so a node's pods are whichever were collected.
        _ => Ok(pods),
    }
}
