//! CEL's syntax tree, lowered to the few forms that the evaluator runs.

use cel::common::ast::{self, ComprehensionExpr, EntryExpr, LiteralValue, operators};
use cel::parser::{Expression as Parsed, PrattParser};

use super::term::{Form, Loop, Operator, Term};
use crate::rules::{Library, Mistake, functions};

pub(super) fn parse(source: &str) -> Result<Term, Mistake> {
    let parsed =
        PrattParser::new().parse(source).map_err(|failure| match failure.errors.first() {
            Some(error) => Mistake::Syntax { message: error.msg.clone(), column: error.pos.1 },
            None => Mistake::Syntax { message: failure.to_string(), column: 1 },
        })?;
    lower(parsed)
}

fn lower(parsed: Parsed) -> Result<Term, Mistake> {
    let term = match parsed.expr {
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
                EntryExpr::StructField(_) => {
                    Err(Mistake::Unsupported("messages are not supported"))
                }
            });
            Term::Map(entries.collect::<Result<_, _>>()?)
        }
        ast::Expr::Call(call) => {
            let receiver = call.target.map(|target| *target);
            lower_call(&call.func_name, lower_all(receiver.into_iter().chain(call.args))?)?
        }
        ast::Expr::Comprehension(comprehension) => lower_macro(*comprehension)?,
        _ => return Err(Mistake::Unsupported("bytes and unsigned integers are not supported")),
    };
    Ok(term.shared_if_closed())
}

fn lower_all(parsed: impl IntoIterator<Item = Parsed>) -> Result<Vec<Term>, Mistake> {
    parsed.into_iter().map(lower).collect()
}

/// `a.f(b)` arrives here as `f(a, b)`, so every function can be written either way.
fn lower_call(name: &str, operands: Vec<Term>) -> Result<Term, Mistake> {
    let binary =
        |operator, operands| Ok(Term::Binary(operator, Box::new(exactly(name, operands)?)));
    let looped = |form, operands| match exactly(name, operands)? {
        [range, Term::Variable(variable), body] => {
            Ok(Term::Loop(Box::new(Loop { form, range, variable, body })))
        }
        _ => Err(Mistake::LoopForm(name.to_owned())),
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
            if operands.iter().any(|operand| matches!(operand, Term::Null)) =>
        {
            let ([Term::Null, operand] | [operand, _]) = exactly(name, operands)?;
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
        "ifCollected" => {
            exactly(name, operands).map(|[lookup]| Term::IfCollected(Box::new(lookup)))
        }
        _ => Ok(match functions::find(name, operands.len())? {
            Some(function) => Term::Call(function, operands),
            None => Term::Named(name.to_owned(), operands),
        }),
    }
}

fn exactly<const N: usize>(name: &str, operands: Vec<Term>) -> Result<[Term; N], Mistake> {
    operands.try_into().map_err(|_| Mistake::Arguments(name.to_owned()))
}

/// The parser expands `all`, `exists`, `map` and `filter` into folds. Running a fold that appends would be
/// quadratic, so each is recognised by its step and turned back into a plain loop.
fn lower_macro(fold: ComprehensionExpr) -> Result<Term, Mistake> {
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
    let body = body.ok_or(Mistake::Unsupported(
        "only the two-argument all, exists, filter and map are supported",
    ))?;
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
    /// Checks every name, and every literal argument that its function can judge before it runs.
    pub(super) fn check<'t>(
        &'t self,
        known: &mut Vec<&'t str>,
        library: &Library,
    ) -> Result<(), Mistake> {
        match self {
            Self::Variable(name) if !known.contains(&name.as_str()) => {
                return Err(Mistake::UnknownName {
                    name: name.as_str().into(),
                    known: known.join(", ").into(),
                });
            }
            Self::Call(function, arguments) => {
                for (position, argument) in arguments.iter().enumerate() {
                    if let Self::Text(literal) = argument {
                        function.check_literal(position, literal)?;
                    }
                }
            }
            Self::Named(name, arguments) => {
                library.find(name, arguments.len())?;
            }
            Self::Loop(looped) => {
                looped.range.check(known, library)?;
                known.push(&looped.variable);
                let checked = looped.body.check(known, library);
                known.pop();
                return checked;
            }
            _ => {}
        }
        self.parts().into_iter().try_for_each(|part| part.check(known, library))
    }
}
