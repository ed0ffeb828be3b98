//! The fields of an object that hold a credential, known by where they stand.

use std::borrow::Cow;

use super::{Kind, Object};
use crate::document::{Node, Shape};
use crate::text::{is_credential, is_secret_flag, may_be_telling};

/// A scalar in an object.
pub(crate) struct Field<'a> {
    /// Its key. For an environment variable this is the variable's name, and for an argument of a
    /// command the flag before it.
    pub name: Cow<'a, str>,
    pub node: Node<'a>,
}

impl<'a> Field<'a> {
    /// Visits every scalar below `root`, apart from the API server's record of who wrote which field.
    pub(crate) fn each_below(root: Node<'a>, visit: &mut dyn FnMut(Self)) {
        walk(Cow::Borrowed(""), root, visit);
    }

    pub(crate) fn is_secret(&self) -> bool {
        may_be_telling(&self.name)
            && matches!(self.node.shape(), Shape::String | Shape::Int)
            && is_credential(&self.name, &self.node.text())
    }
}

impl Object {
    pub(crate) fn each_field<'a>(&'a self, visit: &mut dyn FnMut(Field<'a>)) {
        Field::each_below(self.root(), visit);
    }

    /// As [`Self::each_field`], but passes quickly over most fields that are neither [secret](Field::is_secret) nor
    /// the items of a list.
    pub(crate) fn each_field_that_may_be_secret<'a>(&'a self, visit: &mut dyn FnMut(Field<'a>)) {
        self.root().descend(&mut |key, node| {
            let is_wanted = match node.is_scalar() {
                true => key == "value" || may_be_telling(key),
                false if key == "managedFields" => return false,
                false => node.item(0).is_scalar(),
            };
            if is_wanted {
                let variable =
                    if key == "value" { node.parent().get("name") } else { Node::MISSING };
                walk(
                    if variable.exists() {
                        variable.text()
                    } else {
                        node.key().unwrap_or_default()
                    },
                    node,
                    visit,
                );
            }
            !is_wanted
        });
    }

    /// The values of a Secret and of every other field that holds a credential, as they are written.
    pub(crate) fn secret_values(&self) -> Vec<Cow<'_, str>> {
        let mut values = Vec::new();
        if self.is(Kind::SECRET) {
            let entries = self.get("data").entries().chain(self.get("stringData").entries());
            values.extend(entries.map(|(_, value)| value.text()));
        }
        self.each_field(&mut |field| values.extend(field.is_secret().then(|| field.node.text())));
        values.retain(|value| !value.is_empty());
        values
    }
}

fn walk<'a>(name: Cow<'a, str>, node: Node<'a>, visit: &mut dyn FnMut(Field<'a>)) {
    if node.is_scalar() {
        return visit(Field { name, node });
    }
    for (key, value) in node.entries().filter(|(key, _)| key != "managedFields") {
        let is_variable = key == "value" && node.get("name").exists();
        walk(if is_variable { node.get("name").text() } else { key }, value, visit);
    }
    let mut flag = None;
    for item in node.items() {
        let argument = item.written().starts_with('-').then(|| item.text());
        let value_of = flag.take().filter(|_| argument.is_none());
        walk(value_of.unwrap_or_else(|| name.clone()), item, visit);
        flag = argument.filter(|argument| is_secret_flag(argument));
    }
}
