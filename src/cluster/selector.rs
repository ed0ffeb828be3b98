//! Label selectors, whether an object spells them or a user types them.

use std::fmt;

use itertools::Itertools;

use crate::document::Node;

/// Expressions that must all hold. An empty selector matches everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Selector(pub Vec<Expression>);

/// A test of one label, named as in the API.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expression {
    In(String, Vec<String>),
    NotIn(String, Vec<String>),
    Exists(String),
    DoesNotExist(String),
    Gt(String, i64),
    Lt(String, i64),
}

impl Selector {
    /// Reads a plain map, or `matchLabels` with `matchExpressions`. `None` for a selector that is
    /// absent or malformed, which matches nothing.
    pub(crate) fn of(field: Node) -> Option<Self> {
        let (pairs, expressions) = (field.get("matchLabels"), field.get("matchExpressions"));
        let pairs = if pairs.exists() || expressions.exists() { pairs } else { field };
        let equalities = pairs
            .entries()
            .map(|(key, value)| Some(Expression::In(key.into(), vec![value.text().into()])));
        let all = equalities.chain(expressions.items().map(Expression::of));
        all.collect::<Option<_>>().filter(|_| field.exists()).map(Self)
    }

    pub(crate) fn matches(&self, labels: Node) -> bool {
        self.0.iter().all(|expression| expression.matches(labels))
    }
}

impl Expression {
    /// Reads an item of `matchExpressions`.
    pub(crate) fn of(item: Node) -> Option<Self> {
        let key = item.get("key").text().into_owned();
        let values: Vec<String> =
            item.get("values").items().map(|value| value.text().into()).collect();
        Some(match &*item.get("operator").text() {
            "In" => Self::In(key, values),
            "NotIn" => Self::NotIn(key, values),
            "Exists" => Self::Exists(key),
            "DoesNotExist" => Self::DoesNotExist(key),
            "Gt" => Self::Gt(key, values.first()?.parse().ok()?),
            "Lt" => Self::Lt(key, values.first()?.parse().ok()?),
            _ => return None,
        })
    }

    pub(crate) fn matches(&self, labels: Node) -> bool {
        let has_one_of = |key: &str, values: &[String]| {
            let label = labels.get(key);
            label.exists() && values.iter().any(|value| label.is(value))
        };
        let number = |key: &str| labels.get(key).text().parse::<i64>().ok();
        match self {
            Self::In(key, values) => has_one_of(key, values),
            Self::NotIn(key, values) => !has_one_of(key, values),
            Self::Exists(key) => labels.get(key).exists(),
            Self::DoesNotExist(key) => !labels.get(key).exists(),
            Self::Gt(key, bound) => number(key).is_some_and(|number| number > *bound),
            Self::Lt(key, bound) => number(key).is_some_and(|number| number < *bound),
        }
    }
}

/// As `oc get -l` takes it.
impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.iter().format(","))
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::In(key, values) if values.len() == 1 => write!(f, "{key}={}", values[0]),
            Self::In(key, values) => write!(f, "{key} in ({})", values.join(",")),
            Self::NotIn(key, values) => write!(f, "{key} notin ({})", values.join(",")),
            Self::Exists(key) => f.write_str(key),
            Self::DoesNotExist(key) => write!(f, "!{key}"),
            Self::Gt(key, bound) => write!(f, "{key}>{bound}"),
            Self::Lt(key, bound) => write!(f, "{key}<{bound}"),
        }
    }
}

/// Whether a selector field matches these labels. To try one selector on many, use [`Selector::of`] once.
pub(crate) fn selects(selector: Node, labels: Node) -> bool {
    Selector::of(selector).is_some_and(|selector| selector.matches(labels))
}
