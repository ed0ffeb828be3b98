//! What changed before, and who changed it.

use super::{Call, Function, function};
use crate::cluster::Object;
use crate::model::mco::{SettingChange, current_and_desired, is_generated, setting_changes};
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("configChanges(node)", |call| call.of_object(|node| config_changes(call, node))),
    function("revisionChanges(ns, from, to)", revision_changes),
    function("lastEdit(object)", |call| {
        call.of_object(|object| {
            object.last_outside_edit().map(|writer| {
                Value::map([
                    ("object", object.into()),
                    ("manager", Value::node(object, writer.entry.get("manager"))),
                    ("time", Value::node(object, writer.entry.get("time"))),
                    ("fields", writer.fields().into_iter().collect()),
                ])
            })
        })
    }),
];

fn config_changes<'a>(call: &Call<'a, '_>, node: &'a Object) -> Option<Value<'a>> {
    let model = call.model();
    let (current, desired) = current_and_desired(node);
    let after = model.machine_config(&desired.text())?;
    let before = if current.is(after.name()) {
        model.rendered_before(after)?
    } else {
        model.machine_config(&current.text())?
    };
    let described = |change: SettingChange<'a>| {
        let source = change.after().and_then(|setting| model.source_of(setting));
        let origin = source.as_ref().map(|source| model.origin_of(source.config));
        let cited = source.as_ref().unwrap_or(change.setting());
        Value::map([
            ("what", change.to_string().into()),
            ("part", change.setting().part.to_string().into()),
            ("name", change.setting().name.clone().into()),
            ("field", Value::node(cited.config, cited.citation())),
            ("source", source.as_ref().map(|source| source.config).into()),
            ("origin", origin.into()),
            ("isCustom", origin.is_some_and(|origin| !is_generated(origin)).into()),
            ("before", before.into()),
        ])
    };
    Some(setting_changes(before, after).into_iter().map(described).collect())
}

fn revision_changes<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let number = |position| call.text(position).parse().ok();
    let Some((from, to)) = number(1).zip(number(2)) else { return Ok(Value::Missing) };
    let changes = call.model().revision_changes(&call.text(0), from, to).into_iter();
    Ok(changes
        .map(|change| Value::map([("what", change.what.into()), ("map", change.map.into())]))
        .collect())
}
