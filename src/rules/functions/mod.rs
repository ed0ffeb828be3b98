//! The functions that rules call, a file per subject. `docs/rule-functions.md` describes each.
//!
//! A [`Function`] is declared by its signature, from which its arity and the checks on its literal
//! arguments follow. It receives a [`Call`]. Any argument may be missing, and the answer is then
//! missing, false or empty.

mod health;
mod history;
mod lists;
mod logs;
mod mismatches;
mod model;
mod network;
mod objects;
mod olm;
mod relations;
mod schema;
mod tables;
mod text;
mod time;
mod update;
mod versions;

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use tables::runbook;
pub(crate) use text::regex;

use super::Mistake;
use super::expression::{Halt, Outcome, Scope, Value};
use crate::cluster::{Kind, Object, parse_duration};
use crate::model::Model;

pub(crate) struct Function {
    /// Such as `list(kind, ns?)`.
    pub signature: &'static str,
    pub run: for<'a> fn(&Call<'a, '_>) -> Outcome<'a>,
}

const fn function(
    signature: &'static str,
    run: for<'a> fn(&Call<'a, '_>) -> Outcome<'a>,
) -> Function {
    Function { signature, run }
}

fn all() -> impl Iterator<Item = &'static Function> {
    let subjects = [
        text::FUNCTIONS,
        lists::FUNCTIONS,
        time::FUNCTIONS,
        objects::FUNCTIONS,
        health::FUNCTIONS,
        model::FUNCTIONS,
        relations::FUNCTIONS,
        history::FUNCTIONS,
        logs::FUNCTIONS,
        network::FUNCTIONS,
        mismatches::FUNCTIONS,
        versions::FUNCTIONS,
        olm::FUNCTIONS,
        update::FUNCTIONS,
        schema::FUNCTIONS,
        tables::FUNCTIONS,
    ];
    subjects.into_iter().flatten()
}

pub(super) fn signatures() -> impl Iterator<Item = &'static str> {
    all().map(|function| function.signature)
}

/// Whether a function or one of the language's own forms has this name.
pub(super) fn is_taken(name: &str) -> bool {
    const FORMS: [&str; 10] = [
        "all",
        "exists",
        "filter",
        "find",
        "first",
        "flatMap",
        "has",
        "ifCollected",
        "map",
        "sortBy",
    ];
    FORMS.contains(&name) || all().any(|function| function.name() == name)
}

/// The function of this name, if there is one. It is a mistake if it takes other arguments.
pub(super) fn find(name: &str, arguments: usize) -> Result<Option<&'static Function>, Mistake> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Function>> =
        LazyLock::new(|| all().map(|function| (function.name(), function)).collect());
    let Some(&function) = BY_NAME.get(name) else { return Ok(None) };
    let required = function.parameters().filter(|parameter| !parameter.ends_with('?')).count();
    let fits = (required..=function.parameters().count()).contains(&arguments);
    fits.then_some(Some(function)).ok_or_else(|| Mistake::Arguments(function.signature.to_owned()))
}

impl Function {
    pub(super) fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.signature.split(['(', ',', ' ', ')']).skip(1).filter(|parameter| !parameter.is_empty())
    }

    pub(super) fn check_literal(&self, position: usize, literal: &str) -> Result<(), Mistake> {
        match self.parameters().nth(position).unwrap_or_default().trim_end_matches('?') {
            "kind" => kind(literal).map(drop),
            "regex" => regex(literal).map(drop),
            "duration" => duration(literal).map(drop),
            "table" => tables::source(literal).map(drop),
            _ => Ok(()),
        }
    }
}

pub(super) fn kind(text: &str) -> Result<Kind<'_>, Mistake> {
    Kind::parse(text).ok_or_else(|| match text.strip_suffix('s').and_then(Kind::parse) {
        Some(singular) => Mistake::PluralKind(singular.name.to_owned()),
        None => Mistake::UnknownKind(text.to_owned()),
    })
}

pub(super) fn duration(text: &str) -> Result<i64, Mistake> {
    parse_duration(text)
        .map(|seconds| seconds as i64)
        .ok_or_else(|| Mistake::Duration(text.to_owned()))
}

pub(crate) struct Call<'a, 'call> {
    pub scope: &'call Scope<'a>,
    pub arguments: [Value<'a>; Call::MOST_ARGUMENTS],
    pub count: usize,
}

impl Call<'_, '_> {
    pub(crate) const MOST_ARGUMENTS: usize = 3;
}

impl<'a> Call<'a, '_> {
    fn model(&self) -> &'a Model<'a> {
        self.scope.world.model
    }

    fn value(&self, position: usize) -> &Value<'a> {
        &self.arguments[position]
    }

    /// Empty where the argument is missing.
    fn text(&self, position: usize) -> Cow<'a, str> {
        self.value(position).text().unwrap_or_default()
    }

    fn seconds(&self, position: usize) -> Result<i64, Halt> {
        duration(&self.text(position)).map_err(Halt::Error)
    }

    /// Answers from the first argument's text, or with missing if it has none.
    fn of_text<T: Into<Value<'a>>>(&self, answer: impl FnOnce(&str) -> T) -> Outcome<'a> {
        Ok(self.value(0).text().map(|text| answer(&text)).into())
    }

    /// Answers from the first argument, or with missing if it is no object.
    fn of_object<T: Into<Value<'a>>>(&self, answer: impl FnOnce(&'a Object) -> T) -> Outcome<'a> {
        Ok(self.value(0).object().map(answer).into())
    }

    /// The objects in an argument that is one object or a list of them.
    fn objects(&self, position: usize) -> Vec<&'a Object> {
        self.value(position).flattened().iter().filter_map(Value::object).collect()
    }

    /// Whether something happened within the duration at this position, if one is given.
    fn is_recent(&self, position: usize, time: Option<jiff::Timestamp>) -> Result<bool, Halt> {
        let age = time.and_then(|time| self.model().age(time));
        Ok(self.count <= position || age.is_some() && age <= Some(self.seconds(position)?))
    }

    /// What was found; or, where that is nothing and this scope was not collected, a gap.
    fn found(&self, found: Value<'a>, kind: Kind, namespace: &str) -> Outcome<'a> {
        let nothing = !found.exists() || matches!(&found, Value::List(items) if items.is_empty());
        if nothing && !self.model().is_collected(kind, namespace) {
            return Err(super::Gap::objects(self.model(), kind, namespace).into());
        }
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_function_is_documented() {
        let page = include_str!("../../../docs/rule-functions.md");
        let missing: Vec<_> = super::all()
            .map(|f| f.signature)
            .filter(|signature| !page.contains(signature))
            .collect();
        assert_eq!(missing, [""; 0]);
    }
}
