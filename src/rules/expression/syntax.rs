//! CEL's syntax tree, lowered to the few forms that the evaluator runs.

use cel::common::ast::{self, ComprehensionExpr, EntryExpr, LiteralValue, operators};
use cel::parser::{Expression as Parsed, PrattParser};

use crate::rules::functions::{self, Function};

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
    /// `first(a, b)`: the first operand that was collected and is not empty.
    First(Vec<Term>),
    Loop(Box<Loop>),
    /// The same for every object, and so worked out once for the rule.
    Shared(Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Index,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

pub(super) struct Loop {
    pub form: Form,
    pub range: Term,
    pub variable: String,
    pub body: Term,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    All,
    Exists,
    Filter,
    Find,
    Map,
    FlatMap,
    SortBy,
}

pub(super) fn parse(source: &str) -> Result<Term, String> {
    let parsed =
        PrattParser::new().parse(source).map_err(|failure| match failure.errors.first() {
            Some(error) => format!("{} (at character {})", error.msg, error.pos.1),
            None => failure.to_string(),
        })?;
    lower(parsed).map(Term::with_sharing)
}

fn lower(parsed: Parsed) -> Result<Term, String> {
    Ok(match parsed.expr {
        ast::Expr::Literal(LiteralValue::Null) => Term::Null,
        ast::Expr::Literal(LiteralValue::Boolean(value)) => Term::Bool(*value.inner()),
        ast::Expr::Literal(LiteralValue::Int(value)) => Term::Int(*value.inner()),
        ast::Expr::Literal(LiteralValue::Double(value)) => Term::Float(*value.inner()),
        ast::Expr::Literal(LiteralValue::String(value)) => Term::Text(value.inner().to_owned()),
        ast::Expr::Ident(name) => Term::Variable(name),
        ast::Expr::Select(select) => {
            let field = Term::Field(Box::new(lower(*select.operand)?), select.field);
            if select.test { Term::Has(Box::new(field)) } else { field }
        }
        ast::Expr::List(list) => Term::List(lower_all(list.elements)?),
        ast::Expr::Map(map) => {
            let entries = map.entries.into_iter().map(|entry| match entry.expr {
                EntryExpr::MapEntry(entry) => Ok((lower(entry.key)?, lower(entry.value)?)),
                EntryExpr::StructField(_) => Err("messages are not supported".to_owned()),
            });
            Term::Map(entries.collect::<Result<_, _>>()?)
        }
        ast::Expr::Call(call) => {
            let receiver = call.target.map(|target| *target);
            lower_call(&call.func_name, lower_all(receiver.into_iter().chain(call.args))?)?
        }
        ast::Expr::Comprehension(comprehension) => lower_macro(*comprehension)?,
        _ => return Err("bytes, unsigned integers and messages are not supported".to_owned()),
    })
}

fn lower_all(parsed: impl IntoIterator<Item = Parsed>) -> Result<Vec<Term>, String> {
    parsed.into_iter().map(lower).collect()
}

/// `a.f(b)` arrives here as `f(a, b)`, so every function can be written either way.
fn lower_call(name: &str, operands: Vec<Term>) -> Result<Term, String> {
    let binary =
        |operator, operands| Ok(Term::Binary(operator, Box::new(exactly(name, operands)?)));
    let looped = |form, operands| match exactly(name, operands)? {
        [range, Term::Variable(variable), body] => {
            Ok(Term::Loop(Box::new(Loop { form, range, variable, body })))
        }
        _ => Err(format!("write it as list.{name}(item, expression)")),
    };
    match name {
        operators::LOGICAL_AND => Ok(Term::Logic { stop_at: false, operands }),
        operators::LOGICAL_OR => Ok(Term::Logic { stop_at: true, operands }),
        operators::LOGICAL_NOT => {
            exactly(name, operands).map(|[operand]| Term::Not(Box::new(operand)))
        }
        operators::NEGATE => {
            binary(Operator::Subtract, std::iter::once(Term::Int(0)).chain(operands).collect())
        }
        operators::CONDITIONAL => Ok(Term::Choice(Box::new(exactly(name, operands)?))),
        operators::EQUALS | operators::NOT_EQUALS
            if matches!(operands.last(), Some(Term::Null)) =>
        {
            let [operand, _] = exactly(name, operands)?;
            let present = Term::Has(Box::new(operand));
            Ok(if name == operators::EQUALS { Term::Not(Box::new(present)) } else { present })
        }
        operators::EQUALS => binary(Operator::Equal, operands),
        operators::NOT_EQUALS => binary(Operator::NotEqual, operands),
        operators::LESS => binary(Operator::Less, operands),
        operators::LESS_EQUALS => binary(Operator::LessOrEqual, operands),
        operators::GREATER => binary(Operator::Greater, operands),
        operators::GREATER_EQUALS => binary(Operator::GreaterOrEqual, operands),
        operators::IN => binary(Operator::In, operands),
        operators::INDEX => binary(Operator::Index, operands),
        operators::ADD => binary(Operator::Add, operands),
        operators::SUBSTRACT => binary(Operator::Subtract, operands),
        operators::MULTIPLY => binary(Operator::Multiply, operands),
        operators::DIVIDE => binary(Operator::Divide, operands),
        operators::MODULO => binary(Operator::Remainder, operands),
        "find" => looped(Form::Find, operands),
        "flatMap" => looped(Form::FlatMap, operands),
        "sortBy" => looped(Form::SortBy, operands),
        "first" => Ok(Term::First(operands)),
        _ => Ok(Term::Call(functions::find(name, operands.len())?, operands)),
    }
}

fn exactly<const N: usize>(name: &str, operands: Vec<Term>) -> Result<[Term; N], String> {
    operands.try_into().map_err(|_| format!("{name} has the wrong number of arguments"))
}

/// The parser expands `all`, `exists`, `map` and `filter` into folds. Running a fold that appends would be
/// quadratic, so each is recognised by its step and turned back into a plain loop.
fn lower_macro(fold: ComprehensionExpr) -> Result<Term, String> {
    let (form, body) = match lower(fold.loop_step)? {
        Term::Logic { stop_at, mut operands } => {
            (if stop_at { Form::Exists } else { Form::All }, operands.pop())
        }
        Term::Binary(Operator::Add, operands) => match *operands {
            [_, Term::List(mut appended)] => (Form::Map, appended.pop()),
            _ => (Form::Map, None),
        },
        Term::Choice(parts) => match *parts {
            [test, Term::Binary(Operator::Add, step), _] if appends(&step[1], &fold.iter_var) => {
                (Form::Filter, Some(test))
            }
            _ => (Form::Filter, None),
        },
        _ => (Form::Map, None),
    };
    let body = body.ok_or("only the two-argument all, exists, filter and map are supported")?;
    Ok(Term::Loop(Box::new(Loop {
        form,
        range: lower(fold.iter_range)?,
        variable: fold.iter_var,
        body,
    })))
}

fn appends(term: &Term, variable: &str) -> bool {
    matches!(term, Term::List(items) if matches!(items.as_slice(), [Term::Variable(name)] if name == variable))
}

impl Term {
    /// Checks every variable, and every literal argument that its function can judge before it runs.
    pub(super) fn check<'a>(&'a self, known: &mut Vec<&'a str>) -> Result<(), String> {
        let all = |terms: &'a [Term], known: &mut Vec<&'a str>| {
            terms.iter().try_for_each(|term| term.check(known))
        };
        match self {
            Self::Null | Self::Bool(_) | Self::Int(_) | Self::Float(_) | Self::Text(_) => Ok(()),
            Self::Variable(name) if known.contains(&name.as_str()) => Ok(()),
            Self::Variable(name) => {
                Err(format!("{name} is not defined here; there are {}", known.join(", ")))
            }
            Self::Field(term, _) | Self::Has(term) | Self::Not(term) | Self::Shared(term) => {
                term.check(known)
            }
            Self::List(terms) | Self::First(terms) | Self::Logic { operands: terms, .. } => {
                all(terms, known)
            }
            Self::Choice(terms) => all(&**terms, known),
            Self::Binary(_, terms) => all(&**terms, known),
            Self::Map(entries) => {
                entries.iter().try_for_each(|(key, value)| key.check(known).and(value.check(known)))
            }
            Self::Call(function, arguments) => {
                for (position, argument) in arguments.iter().enumerate() {
                    if let Self::Text(literal) = argument {
                        function.check_literal(position, literal)?;
                    }
                }
                all(arguments, known)
            }
            Self::Loop(looped) => {
                looped.range.check(known)?;
                known.push(&looped.variable);
                let checked = looped.body.check(known);
                known.pop();
                checked
            }
        }
    }
}
