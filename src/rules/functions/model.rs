//! What the model says of any object: how it is, and what it needs.

use std::rc::Rc;

use super::{Function, function};
use crate::model::{Edge, Resolution, complaints};
use crate::rules::expression::Value;

pub(super) const FUNCTIONS: &[Function] = &[
    function("status(object)", |call| {
        call.of_object(|object| {
            let status = call.model().status(object);
            Value::map([
                ("state", status.state.to_string().into()),
                ("reason", status.reason.into()),
                ("field", Value::node(object, status.field)),
                ("since", status.since.into()),
            ])
        })
    }),
    function("complaints(object)", |call| {
        call.of_object(|object| {
            complaints(object)
                .into_iter()
                .map(|field| Value::Node(object, field))
                .collect::<Value>()
        })
    }),
    function("needs(object)", |call| {
        call.of_object(|object| {
            call.model().needs(object).into_iter().map(described).collect::<Value>()
        })
    }),
];

fn described(edge: Edge) -> Value {
    let (to, resolution) = match edge.resolution {
        Resolution::Resolved(object) => (Value::Object(object), "resolved"),
        Resolution::Dangling => (Value::Reference(Rc::new(edge.to)), "dangling"),
        Resolution::NotCollected => (Value::Reference(Rc::new(edge.to)), "not collected"),
    };
    Value::map([
        ("kind", edge.kind.to_string().into()),
        ("to", to),
        ("field", Value::node(edge.from, edge.field)),
        ("resolution", resolution.into()),
    ])
}
