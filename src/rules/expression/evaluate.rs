//! Runs a term. A look-up in what was not collected yields a gap, which spreads as errors do in
//! CEL: only an operand that settles `&&` or `||` by itself gets past it.

use std::cmp::Ordering;

use super::scope::{Bound, Halt, Outcome, Scope};
use super::term::{Form, Loop, Operator, Term};
use super::{Expression, Value};
use crate::order::Order;
use crate::rules::Mistake;
use crate::rules::functions::Call;

impl<'a> Scope<'a> {
    #[inline]
    pub(super) fn run(&self, term: &'a Term, bound: Option<&Bound<'a, '_>>) -> Outcome<'a> {
        let Some(reached) = &self.memo.reached else { return self.step(term, bound) };
        let value = self.step(term, bound)?;
        if value.exists() && term.as_field().is_some() {
            reached.borrow_mut().insert(term);
        }
        Ok(value)
    }

    fn step(&self, term: &'a Term, bound: Option<&Bound<'a, '_>>) -> Outcome<'a> {
        let run = |term| self.run(term, bound);
        match term {
            Term::Null => Ok(Value::Missing),
            Term::Bool(value) => Ok(Value::Bool(*value)),
            Term::Int(value) => Ok(Value::Int(*value)),
            Term::Float(value) => Ok(Value::Float(*value)),
            Term::Text(text) => Ok(text.as_str().into()),
            Term::Variable(name) => self.variable(name, bound),
            Term::Field(term, name) => match &run(term) {
                Ok(holder) => Ok(holder.field(name)),
                halt => halt.clone(),
            },
            Term::Has(term) => Ok(run(term)?.exists().into()),
            Term::List(terms) => Ok(gather(terms.iter().map(run))?.into_iter().collect()),
            Term::Map(entries) => {
                let entry = |(key, value): &'a (Term, Term)| {
                    Ok((run(key)?.text().unwrap_or_default(), run(value)?))
                };
                Ok(Value::Map(entries.iter().map(entry).collect::<Result<_, Halt>>()?))
            }
            Term::Not(term) => Ok((!truth(&run(term)?)?).into()),
            Term::Logic { stop_at, operands } => settle(*stop_at, operands.iter().map(run)),
            Term::Choice(terms) => run(&terms[if truth(&run(&terms[0])?)? { 1 } else { 2 }]),
            Term::Binary(operator, terms) => match (&run(&terms[0]), &run(&terms[1])) {
                (Ok(left), Ok(right)) => binary(*operator, left, right),
                (Ok(found), Err(Halt::Gap(_))) | (Err(Halt::Gap(_)), Ok(found))
                    if *operator == Operator::Add && found.is_list() && !is_empty(found) =>
                {
                    Ok(found.clone())
                }
                (Err(halt), _) | (_, Err(halt)) => Err(halt.clone()),
            },
            Term::First(terms) => first(terms.iter().map(run)),
            Term::IfCollected(term) => match run(term) {
                Err(Halt::Gap(_)) => Ok(Value::Missing),
                outcome => outcome,
            },
            Term::Named(name, terms) => self.run_named(name, terms, bound),
            Term::Loop(looped) => self.run_loop(looped, bound),
            Term::Shared(term) => self.once(&**term, || run(term)),
            Term::SharedInNamespace(term) => {
                let namespace = self.variable("object", bound)?.namespace();
                self.once_in(namespace, &**term, || run(term))
            }
            Term::Call(function, terms) => {
                let mut call =
                    Call { scope: self, arguments: Default::default(), count: terms.len() };
                for (slot, term) in call.arguments.iter_mut().zip(terms) {
                    *slot = run(term)?;
                }
                (function.run)(&call)
            }
        }
    }

    fn run_named(
        &self,
        name: &str,
        terms: &'a [Term],
        bound: Option<&Bound<'a, '_>>,
    ) -> Outcome<'a> {
        let definition = self.world.rules.library().find(name, terms.len())?;
        let call = |arguments: &[Value<'a>]| {
            self.run_body(&definition.body, &definition.parameters, arguments, None)
        };
        match terms {
            [only] => match self.run(only, bound)? {
                Value::Object(object) => {
                    self.unless_negative(definition.position, object, || call(&[object.into()]))
                }
                other => call(&[other]),
            },
            _ => call(
                &terms.iter().map(|term| self.run(term, bound)).collect::<Result<Vec<_>, _>>()?,
            ),
        }
    }

    /// Runs one of the library's expressions, after binding each parameter in turn.
    fn run_body(
        &self,
        body: &'a Expression,
        parameters: &'a [String],
        arguments: &[Value<'a>],
        outer: Option<&Bound<'a, '_>>,
    ) -> Outcome<'a> {
        match (parameters, arguments) {
            ([name, parameters @ ..], [value, arguments @ ..]) => {
                self.run_body(body, parameters, arguments, Some(&Bound { name, value, outer }))
            }
            _ => self.run(body.term()?, outer).map_err(|halt| body.blame(halt)),
        }
    }

    fn run_loop(&self, looped: &'a Loop, outer: Option<&Bound<'a, '_>>) -> Outcome<'a> {
        let items = self.run(&looped.range, outer)?.checked_items()?;
        let body =
            |value| self.run(&looped.body, Some(&Bound { name: &looped.variable, value, outer }));
        let kept = || {
            items.iter().filter_map(|item| {
                body(item)
                    .and_then(|value| truth(&value))
                    .map(|keep| keep.then(|| item.clone()))
                    .transpose()
            })
        };
        match looped.form {
            Form::All => settle(false, items.iter().map(body)),
            Form::Exists => settle(true, items.iter().map(body)),
            Form::Filter => Ok(gather(kept())?.into_iter().collect()),
            Form::Find => first(kept()),
            Form::Map => Ok(gather(items.iter().map(body))?.into_iter().collect()),
            Form::FlatMap => {
                let lists = gather(items.iter().map(body))?;
                let flat = lists.iter().flat_map(|list| {
                    if list.is_list() { list.items().to_vec() } else { list.flattened() }
                });
                Ok(flat.collect())
            }
            Form::SortBy => {
                let mut keyed: Vec<_> = items
                    .iter()
                    .map(|item| Ok((body(item)?.plain(), item)))
                    .collect::<Result<_, Halt>>()?;
                keyed.order_by(|(a, _), (b, _)| sort_order(a, b));
                Ok(keyed.into_iter().map(|(_, item)| item.clone()).collect())
            }
        }
    }
}

/// A total order, as sorting needs: keys of unlike types stand apart.
fn sort_order(a: &Value, b: &Value) -> Ordering {
    let family =
        |value: &Value| if value.number().is_some() { "number" } else { value.type_name() };
    match (a.number(), b.number()) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        _ => family(a).cmp(family(b)).then_with(|| a.compare(b).unwrap_or(Ordering::Equal)),
    }
}

/// A missing field counts as false; any other non-boolean is the rule's mistake.
pub(super) fn truth(value: &Value) -> Result<bool, Halt> {
    match value.plain() {
        Value::Bool(value) => Ok(value),
        Value::Missing => Ok(false),
        other => Err(other.is_not("true or false").into()),
    }
}

fn settle<'a>(stop_at: bool, operands: impl Iterator<Item = Outcome<'a>>) -> Outcome<'a> {
    let mut result = Ok(Value::Bool(!stop_at));
    for operand in operands {
        match operand.and_then(|value| truth(&value)) {
            Ok(value) if value == stop_at => return Ok(Value::Bool(stop_at)),
            Ok(_) => {}
            Err(error @ Halt::Error(_)) => return Err(error),
            Err(gap) => result = result.and(Err(gap)),
        }
    }
    result
}

/// What was found stands even if some items were not collected. Only an empty result is in doubt.
fn gather<'a>(outcomes: impl Iterator<Item = Outcome<'a>>) -> Result<Vec<Value<'a>>, Halt> {
    let (mut values, mut gap) = (Vec::new(), None);
    for outcome in outcomes {
        match outcome {
            Ok(value) => values.push(value),
            Err(error @ Halt::Error(_)) => return Err(error),
            Err(halt) => gap = gap.or(Some(halt)),
        }
    }
    gap.filter(|_| values.iter().all(is_empty)).map_or(Ok(values), Err)
}

fn first<'a>(outcomes: impl Iterator<Item = Outcome<'a>>) -> Outcome<'a> {
    let mut last = Ok(Value::Missing);
    for outcome in outcomes {
        match &outcome {
            Ok(value) if !is_empty(value) => return outcome,
            Err(Halt::Error(_)) => return outcome,
            _ => last = outcome,
        }
    }
    last
}

fn is_empty(value: &Value) -> bool {
    match value.plain() {
        Value::Missing => true,
        Value::Text(text) => text.is_empty(),
        other => other.is_list() && other.items().is_empty(),
    }
}

fn binary<'a>(operator: Operator, left: &Value<'a>, right: &Value<'a>) -> Outcome<'a> {
    let ordered = |test: fn(Ordering) -> bool| match left.compare(right) {
        None if left.exists() && right.exists() => {
            Err(Mistake::Comparison(left.type_name(), right.type_name()).into())
        }
        order => Ok(order.is_some_and(test).into()),
    };
    match operator {
        Operator::Equal => Ok(left.equals(right).into()),
        Operator::NotEqual => Ok((!left.equals(right)).into()),
        Operator::Less => ordered(Ordering::is_lt),
        Operator::LessOrEqual => ordered(Ordering::is_le),
        Operator::Greater => ordered(Ordering::is_gt),
        Operator::GreaterOrEqual => ordered(Ordering::is_ge),
        Operator::In if right.type_name() == "string" => {
            Err(right.is_not("a list or a map after `in` (for text, write contains)").into())
        }
        Operator::In => Ok(right.checked_items()?.iter().any(|item| item.equals(left)).into()),
        Operator::Index => Ok(index(left, right)),
        Operator::Add if left.is_list() || right.is_list() => {
            if [left, right].iter().any(|side| side.exists() && !side.is_list()) {
                return Err(Mistake::Arithmetic(left.type_name(), right.type_name()).into());
            }
            Ok(left.items().iter().chain(right.items().iter()).cloned().collect())
        }
        _ => arithmetic(operator, &left.plain(), &right.plain()),
    }
}

fn index<'a>(container: &Value<'a>, key: &Value<'a>) -> Value<'a> {
    let (Value::Int(position), false) = (key.plain(), container.is_map()) else {
        return key.text().map(|name| container.field(&name)).unwrap_or_default();
    };
    let items = container.items();
    let position = if position < 0 { position + items.len() as i64 } else { position };
    usize::try_from(position)
        .ok()
        .and_then(|position| items.get(position))
        .cloned()
        .unwrap_or_default()
}

fn arithmetic<'a>(operator: Operator, left: &Value<'a>, right: &Value<'a>) -> Outcome<'a> {
    Ok(match (left, right) {
        (Value::Missing, _) | (_, Value::Missing) => Value::Missing,
        (Value::Text(_), _) | (_, Value::Text(_)) if operator == Operator::Add => {
            format!("{left}{right}").into()
        }
        (Value::Int(a), Value::Int(b)) => match operator {
            Operator::Add => a.checked_add(*b),
            Operator::Subtract => a.checked_sub(*b),
            Operator::Multiply => a.checked_mul(*b),
            Operator::Divide => a.checked_div(*b),
            _ => a.checked_rem(*b),
        }
        .into(),
        _ => {
            let (a, b) = left
                .number()
                .zip(right.number())
                .ok_or_else(|| Mistake::Arithmetic(left.type_name(), right.type_name()))?;
            let result = match operator {
                Operator::Add => a + b,
                Operator::Subtract => a - b,
                Operator::Multiply => a * b,
                Operator::Divide => a / b,
                _ => a % b,
            };
            result.is_finite().then_some(result).into()
        }
    })
}
