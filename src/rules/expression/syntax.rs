//! CEL's grammar, from tokens to the few forms that the evaluator runs.

use super::term::{Form, Loop, Operator, Term};
use super::tokens::{Token, mistake, tokens};
use crate::rules::{Mistake, functions};

/// Whatever walks a term recurses.
const DEEPEST: usize = 250;

/// The loosest first. `&&` and `||` bind more loosely still.
const OPERATORS: [&[Operator]; 3] = [
    &[
        Operator::Equal,
        Operator::NotEqual,
        Operator::Less,
        Operator::LessOrEqual,
        Operator::Greater,
        Operator::GreaterOrEqual,
        Operator::In,
    ],
    &[Operator::Add, Operator::Subtract],
    &[Operator::Multiply, Operator::Divide, Operator::Remainder],
];

type Parsed = Result<Term, Mistake>;

struct Parser<'s> {
    source: &'s str,
    tokens: Vec<(Token<'s>, usize)>,
    next: usize,
    depth: usize,
}

pub(super) fn parse(source: &str) -> Parsed {
    let mut parser = Parser { source, tokens: tokens(source)?, next: 0, depth: 0 };
    let term = parser.expression()?;
    match parser.peek() {
        Token::End => Ok(term),
        _ => Err(parser.expected("an operator")),
    }
}

impl<'s> Parser<'s> {
    fn expression(&mut self) -> Parsed {
        self.nested(|parser| {
            let test = parser.any_of()?;
            if !parser.take("?") {
                return Ok(test);
            }
            let if_true = parser.any_of()?;
            parser.expect(":")?;
            let if_false = parser.expression()?;
            parser.finish(Term::Choice(Box::new([test, if_true, if_false])))
        })
    }

    fn any_of(&mut self) -> Parsed {
        self.logic("||", |parser| parser.logic("&&", |parser| parser.operation(0)))
    }

    fn logic(&mut self, symbol: &str, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let first = operand(self)?;
        if !self.is_at(symbol) {
            return Ok(first);
        }
        let mut operands = vec![first];
        while self.take(symbol) {
            operands.push(operand(self)?);
        }
        self.finish(Term::Logic { stop_at: symbol == "||", operands })
    }

    /// With the [`OPERATORS`] of this level, and of those that bind more tightly.
    fn operation(&mut self, level: usize) -> Parsed {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.operation(level + 1)?;
        while let Some(&operator) = operators.iter().find(|&operator| self.take(operator.into())) {
            let right = self.operation(level + 1)?;
            left = self.finish(binary(operator, left, right))?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed {
        let Some(sign) = ["!", "-"].into_iter().find(|sign| self.take(sign)) else {
            let term = self.primary()?;
            return self.members(term);
        };
        // As in CEL, a pair cancels out, so `!!a` is `a` whatever its type.
        if self.take(sign) {
            return self.nested(Self::unary);
        }
        if sign == "-" && matches!(self.peek(), Token::Int(_) | Token::Float(_)) {
            let number = self.number(-1)?;
            return self.members(number);
        }
        let operand = self.nested(Self::unary)?;
        self.finish(match sign {
            "!" => Term::Not(Box::new(operand)),
            _ => binary(Operator::Subtract, Term::Int(0), operand),
        })
    }

    /// Any fields, indexes and calls that follow a term.
    fn members(&mut self, mut term: Term) -> Parsed {
        loop {
            let member = if self.take("[") {
                let index = self.expression()?;
                self.expect("]")?;
                binary(Operator::Index, term, index)
            } else if self.take(".") {
                let name = self.name().ok_or_else(|| self.expected("a field's name"))?;
                match self.take("(") {
                    true => self.call(name, vec![term])?,
                    false => Term::Field(Box::new(term), name.to_owned()),
                }
            } else {
                return Ok(term);
            };
            term = self.finish(member)?;
        }
    }

    fn primary(&mut self) -> Parsed {
        if let Token::Text(text) = self.peek().clone() {
            self.next += 1;
            return Ok(Term::Text(text));
        }
        if self.take("(") {
            let term = self.expression()?;
            return self.expect(")").map(|()| term);
        }
        let term = match self.name() {
            Some("null") => Term::Null,
            Some("true") => Term::Bool(true),
            Some("false") => Term::Bool(false),
            Some(name) if self.take("(") => self.call(name, Vec::new())?,
            Some(name) => Term::Variable(name.to_owned()),
            None if self.take("[") => Term::List(self.list("]", Self::expression)?),
            None if self.take("{") => Term::Map(self.list("}", Self::entry)?),
            None => self.number(1)?,
        };
        self.finish(term)
    }

    fn number(&mut self, sign: i8) -> Parsed {
        let term = match *self.peek() {
            Token::Int(number) => {
                let number = i64::try_from(i128::from(sign) * i128::from(number));
                Term::Int(number.map_err(|_| self.expected("a smaller number"))?)
            }
            Token::Float(number) => Term::Float(f64::from(sign) * number),
            _ => return Err(self.expected("a value")),
        };
        self.next += 1;
        Ok(term)
    }

    fn entry(&mut self) -> Result<(Term, Term), Mistake> {
        let key = self.expression()?;
        self.expect(":")?;
        Ok((key, self.expression()?))
    }

    /// Up to and including the bracket that closes it.
    fn list<T>(
        &mut self,
        close: &str,
        item: fn(&mut Self) -> Result<T, Mistake>,
    ) -> Result<Vec<T>, Mistake> {
        let mut items = Vec::new();
        while !self.take(close) {
            items.push(item(self)?);
            if !self.take(",") && !self.is_at(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    /// `a.f(b)` is `f(a, b)`, so every function can be written either way.
    fn call(&mut self, name: &str, mut operands: Vec<Term>) -> Parsed {
        operands.extend(self.list(")", Self::expression)?);
        if let Ok(form) = name.parse::<Form>() {
            let Ok([range, Term::Variable(variable), body]) = <[Term; 3]>::try_from(operands)
            else {
                return Err(Mistake::LoopForm(name.to_owned()));
            };
            return Ok(Term::Loop(Box::new(Loop { form, range, variable, body })));
        }
        let only = |operands: Vec<Term>| match <[Term; 1]>::try_from(operands) {
            Ok([operand]) => Ok(Box::new(operand)),
            Err(_) => Err(Mistake::Arguments(name.to_owned())),
        };
        Ok(match name {
            "first" => Term::First(operands),
            "has" => Term::Has(only(operands)?),
            "ifCollected" => Term::IfCollected(only(operands)?),
            "exists_one" | "existsOne" => {
                return Err(Mistake::Unsupported("write it as size(list.filter(item, test)) == 1"));
            }
            _ => match functions::find(name, operands.len())? {
                Some(function) => Term::Call(function, operands),
                None => Term::Named(name.to_owned(), operands),
            },
        })
    }

    fn nested(&mut self, part: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == DEEPEST {
            return Err(Mistake::TooDeep(DEEPEST));
        }
        self.depth += 1;
        let term = part(self);
        self.depth -= 1;
        term
    }

    /// A chain such as `a + b + c` makes a deep term without any nesting in the text.
    fn finish(&self, term: Term) -> Parsed {
        fn height(term: &Term) -> usize {
            1 + term.parts().into_iter().map(height).max().unwrap_or(0)
        }
        if self.next > DEEPEST && height(&term) > DEEPEST {
            return Err(Mistake::TooDeep(DEEPEST));
        }
        Ok(term.shared_if_closed())
    }

    fn peek(&self) -> &Token<'s> {
        &self.tokens[self.next].0
    }

    fn is_at(&self, written: &str) -> bool {
        matches!(*self.peek(), Token::Symbol(next) | Token::Name(next) if next == written)
    }

    fn take(&mut self, written: &str) -> bool {
        let is_there = self.is_at(written);
        self.next += usize::from(is_there);
        is_there
    }

    fn name(&mut self) -> Option<&'s str> {
        let Token::Name(name) = *self.peek() else { return None };
        self.next += 1;
        Some(name)
    }

    fn expect(&mut self, symbol: &str) -> Result<(), Mistake> {
        if self.take(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    fn expected(&self, what: &str) -> Mistake {
        mistake(self.source, self.tokens[self.next].1, &format!("expected {what}"))
    }
}

/// A comparison with `null` asks whether a value is there.
fn binary(operator: Operator, left: Term, right: Term) -> Term {
    match (operator, [left, right]) {
        (Operator::NotEqual, [Term::Null, value] | [value, Term::Null]) => {
            Term::Has(Box::new(value))
        }
        (Operator::Equal, [Term::Null, value] | [value, Term::Null]) => {
            Term::Not(Box::new(Term::Has(Box::new(value))))
        }
        (_, operands) => Term::Binary(operator, Box::new(operands)),
    }
}
