//! What can be wrong with a rule's expression, found when it is checked or when it runs.

/// A mistake in a rule, or data of a shape that the rule did not foresee.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Mistake {
    #[error("Syntax error: {message} (at character {column})")]
    Syntax { message: String, column: usize },
    #[error("it is more than {0} operations deep; name its parts under `let`")]
    TooDeep(usize),
    /// CEL or template syntax that rules do not have.
    #[error("{0}")]
    Unsupported(&'static str),
    #[error("write it as list.{0}(item, expression)")]
    LoopForm(String),
    #[error("{name} is not defined here; there are {known}")]
    UnknownName { name: Box<str>, known: Box<str> },
    #[error("there is no function {name}{hint}")]
    UnknownFunction { name: Box<str>, hint: Box<str> },
    #[error("wrong number of arguments for {0}")]
    Arguments(String),
    #[error("give the group of the kind {0}, as in {0}.example.com")]
    UnknownKind(String),
    #[error("a kind is singular: {0}")]
    PluralKind(String),
    #[error("there is no table {0}")]
    UnknownTable(String),
    #[error("there is no network fault {0}")]
    UnknownFault(String),
    #[error("{0:?} is no duration; write 90s, 15m, 2h or 7d")]
    Duration(String),
    #[error(transparent)]
    Regex(#[from] regex::Error),
    #[error("expected {expected}, found a {found}")]
    Type { expected: &'static str, found: &'static str },
    #[error("cannot compare a {0} and a {1}")]
    Comparison(&'static str, &'static str),
    #[error("cannot calculate with a {0} and a {1}")]
    Arithmetic(&'static str, &'static str),
    #[error("`cite` yields a {0} that stands in no file")]
    NotCitable(&'static str),
    #[error("`cite` yields nothing")]
    NothingCited,
    #[error("{mistake}, in `{expression}`")]
    In { mistake: Box<Self>, expression: Box<str> },
    #[error("{mistake}, on {object}")]
    On { mistake: Box<Self>, object: Box<str> },
}

impl Mistake {
    /// Names the object that showed it.
    pub(super) fn on(self, object: &impl ToString) -> Self {
        Self::On { mistake: Box::new(self), object: object.to_string().into() }
    }

    /// Names the expression that failed. Where one uses another, the innermost is named.
    pub(super) fn within(self, expression: &str) -> Self {
        match self {
            Self::In { .. } => self,
            _ => Self::In { mistake: Box::new(self), expression: expression.trim().into() },
        }
    }
}
