//! Label selectors as objects spell them.

use super::Object;
use crate::document::Node;

/// Whether a selector, either a plain map or `matchLabels` with `matchExpressions`, takes these labels.
/// An absent selector takes nothing, and an empty one everything.
pub(crate) fn selects(selector: Node, labels: Node) -> bool {
    let (pairs, expressions) = (selector.get("matchLabels"), selector.get("matchExpressions"));
    let pairs = if pairs.exists() || expressions.exists() { pairs } else { selector };
    let has =
        |key: &str, value: Node| labels.get(key).exists() && labels.get(key).is(&value.text());
    selector.exists()
        && pairs.entries().all(|(key, value)| has(&key, value))
        && expressions.items().all(|expression| {
            let key = expression.get("key").text();
            let listed = expression.get("values").items().any(|value| has(&key, value));
            match &*expression.get("operator").text() {
                "In" => listed,
                "NotIn" => !listed,
                "Exists" => labels.get(&key).exists(),
                "DoesNotExist" => !labels.get(&key).exists(),
                _ => false,
            }
        })
}

pub(super) fn selected<'a>(selector: Node, candidates: &'a [Object]) -> Vec<&'a Object> {
    candidates
        .iter()
        .filter(|candidate| selects(selector, candidate.get("metadata.labels")))
        .collect()
}
