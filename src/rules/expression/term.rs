//! The few forms that the evaluator runs, and how each is written.

use std::fmt;

use itertools::Itertools;

use crate::rules::functions::Function;

pub(super) enum Term {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Variable(String),
    Field(Box<Term>, String),
    Has(Box<Term>),
    List(Vec<Term>),
    Map(Vec<(Term, Term)>),
    Not(Box<Term>),
    /// `&&` stops at a false operand and `||` at a true one.
    Logic {
        stop_at: bool,
        operands: Vec<Term>,
    },
    Choice(Box<[Term; 3]>),
    Binary(Operator, Box<[Term; 2]>),
    Call(&'static Function, Vec<Term>),
    /// A call of one of the library's expressions.
    Named(String, Vec<Term>),
    /// `first(a, b)`: the first operand that was collected and is not empty.
    First(Vec<Term>),
    /// `ifCollected(a)`: missing where the operand was not collected.
    IfCollected(Box<Term>),
    Loop(Box<Loop>),
    /// The same for every object, and so worked out once for the rule.
    Shared(Box<Term>),
    /// It knows the object only through `ns(object)`, and so is worked out once for each namespace.
    SharedInNamespace(Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
pub(super) enum Operator {
    #[strum(to_string = "==")]
    Equal,
    #[strum(to_string = "!=")]
    NotEqual,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = "<=")]
    LessOrEqual,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = ">=")]
    GreaterOrEqual,
    #[strum(to_string = "in")]
    In,
    Index,
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
    #[strum(to_string = "*")]
    Multiply,
    #[strum(to_string = "/")]
    Divide,
    #[strum(to_string = "%")]
    Remainder,
}

pub(super) struct Loop {
    pub form: Form,
    pub range: Term,
    pub variable: String,
    pub body: Term,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "camelCase")]
pub(super) enum Form {
    All,
    Exists,
    Filter,
    Find,
    Map,
    FlatMap,
    SortBy,
}

impl Term {
    /// The terms directly below this one, in the order written.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Null
            | Self::Bool(_)
            | Self::Int(_)
            | Self::Float(_)
            | Self::Text(_)
            | Self::Variable(_) => Vec::new(),
            Self::Field(term, _)
            | Self::Has(term)
            | Self::Not(term)
            | Self::IfCollected(term)
            | Self::Shared(term)
            | Self::SharedInNamespace(term) => vec![term],
            Self::List(terms)
            | Self::First(terms)
            | Self::Call(_, terms)
            | Self::Named(_, terms)
            | Self::Logic { operands: terms, .. } => terms.iter().collect(),
            Self::Choice(terms) => terms.iter().collect(),
            Self::Binary(_, terms) => terms.iter().collect(),
            Self::Map(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            Self::Loop(looped) => vec![&looped.range, &looped.body],
        }
    }

    /// This term and all below it.
    pub(super) fn tree(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.parts().into_iter().flat_map(Self::tree)).collect()
    }

    /// For `a.b` and `a['b']`, the term `a` and the key.
    pub(super) fn as_field(&self) -> Option<(&Self, &str)> {
        match self {
            Self::Field(holder, key) => Some((holder, key)),
            Self::Binary(Operator::Index, operands) => match &**operands {
                [holder, Self::Text(key)] => Some((holder, key)),
                _ => None,
            },
            _ => None,
        }
    }

    /// For a call of the library, the name and the arguments.
    pub(super) fn as_named(&self) -> Option<(&str, &[Self])> {
        match self {
            Self::Named(name, arguments) => Some((name, arguments)),
            Self::Shared(term) | Self::SharedInNamespace(term) => term.as_named(),
            _ => None,
        }
    }

    /// As it is written next to an operator, or before a dot.
    fn operand(&self) -> String {
        match self {
            Self::Shared(term) | Self::SharedInNamespace(term) => term.operand(),
            Self::Binary(Operator::Index, _) => self.to_string(),
            Self::Logic { .. } | Self::Choice(_) | Self::Binary(..) | Self::Has(_) => {
                format!("({self})")
            }
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |terms: &[Self]| terms.iter().join(", ");
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "'{text}'"),
            Self::Variable(name) => f.write_str(name),
            Self::Field(holder, key) => write!(f, "{}.{key}", holder.operand()),
            Self::Has(term) => write!(f, "{} != null", term.operand()),
            Self::List(terms) => write!(f, "[{}]", listed(terms)),
            Self::Map(entries) => {
                let mut entries = entries.iter().map(|(key, value)| format!("{key}: {value}"));
                write!(f, "{{{}}}", entries.join(", "))
            }
            Self::Not(term) => write!(f, "!{}", term.operand()),
            Self::Logic { stop_at, operands } => {
                let operator = if *stop_at { " || " } else { " && " };
                f.write_str(&operands.iter().map(Self::operand).join(operator))
            }
            Self::Choice(terms) => {
                write!(f, "{} ? {} : {}", terms[0].operand(), terms[1].operand(), terms[2])
            }
            Self::Binary(Operator::Index, terms) => {
                write!(f, "{}[{}]", terms[0].operand(), terms[1])
            }
            Self::Binary(operator, terms) => {
                write!(f, "{} {operator} {}", terms[0].operand(), terms[1].operand())
            }
            Self::Call(function, terms) => write!(f, "{}({})", function.name(), listed(terms)),
            Self::Named(name, terms) => write!(f, "{name}({})", listed(terms)),
            Self::First(terms) => write!(f, "first({})", listed(terms)),
            Self::IfCollected(term) => write!(f, "ifCollected({term})"),
            Self::Loop(looped) => {
                let Loop { form, range, variable, body } = &**looped;
                write!(f, "{}.{form}({variable}, {body})", range.operand())
            }
            Self::Shared(term) | Self::SharedInNamespace(term) => term.fmt(f),
        }
    }
}
