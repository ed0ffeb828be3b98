//! Names the paths that no test reaches. A missing field is no error, so a misspelt one would otherwise go unseen.

use itertools::Itertools;

use crate::rules::{Expression, Library, Reached, Rule, RuleError};

/// One note for the rule, at the first such path.
pub(super) fn of_rule(rule: &Rule, reached: &Reached) -> Option<RuleError> {
    let (key, message) = unreached(rule.expressions(), reached)?;
    Some(rule.origin.error_at(&key, message))
}

/// A note for each of the site's definitions, or of the built-in ones, by what the tests of all rules reached.
pub(super) fn of_library(
    library: &Library,
    is_built_in: bool,
    reached: &Reached,
) -> Vec<RuleError> {
    let chosen = library.definitions().filter(|one| library.origin(one).is_built_in == is_built_in);
    let notes = chosen.filter_map(|definition| {
        let ((), message) = unreached(
            definition.expressions().into_iter().map(|expression| ((), expression)),
            reached,
        )?;
        Some(library.error(definition, message))
    });
    notes.collect()
}

/// A path that is written twice counts as reached if either place reaches it.
fn unreached<'r, Key: Clone>(
    expressions: impl IntoIterator<Item = (Key, &'r Expression)>,
    reached: &Reached,
) -> Option<(Key, String)> {
    let paths = expressions.into_iter().flat_map(|(key, expression)| {
        expression.paths(reached).into_iter().map(move |path| (key.clone(), path))
    });
    let (found, mut missed): (Vec<_>, Vec<_>) = paths.partition(|(_, path)| path.is_reached);
    missed.retain(|(_, path)| !found.iter().any(|(_, other)| other.text == path.text));
    let names = missed.iter().map(|(_, path)| &path.text).unique().join(", ");
    Some((missed.first()?.0.clone(), format!("note: no test reaches {names}")))
}
