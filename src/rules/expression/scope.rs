//! The variables that a rule's expressions see while it looks at one object.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::{Memo, Negatives, Value};
use crate::model::Model;
use crate::rules::{Gap, Mistake, Rule, RuleSet};

pub(crate) type Outcome<'a> = Result<Value<'a>, Halt>;

/// Why an expression has no value.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    Gap(Rc<Gap>),
    Error(Mistake),
}

impl Halt {
    pub(crate) fn into_mistake(self) -> Option<Mistake> {
        if let Self::Error(mistake) = self { Some(mistake) } else { None }
    }
}

impl From<Mistake> for Halt {
    fn from(mistake: Mistake) -> Self {
        Self::Error(mistake)
    }
}

impl From<Gap> for Halt {
    fn from(gap: Gap) -> Self {
        Self::Gap(Rc::new(gap))
    }
}

/// What every rule of one run sees.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub model: &'a Model<'a>,
    pub rules: &'a RuleSet,
    /// The version of `--update-to`.
    pub target: Option<&'a str>,
    pub negatives: &'a Negatives,
}

pub(crate) struct Scope<'a> {
    pub world: World<'a>,
    pub rule: &'a Rule,
    pub object: Value<'a>,
    /// The element of the rule's `each` list.
    pub item: Value<'a>,
    /// The objects of all matches that were merged into this one's finding.
    pub siblings: Value<'a>,
    /// Each `let`, worked out when first used.
    lets: Box<[OnceCell<Outcome<'a>>]>,
    /// Within one of the library's lists of steps, its parameters.
    pub(super) arguments: Vec<(&'a str, Outcome<'a>)>,
    pub(super) memo: Rc<Memo<'a>>,
    /// Text that a test found, which an excerpt must keep.
    pub deciding_words: RefCell<Vec<String>>,
}

/// A loop's variable, and those of the loops around it.
pub(super) struct Bound<'a, 'stack> {
    pub name: &'a str,
    pub value: &'stack Value<'a>,
    pub outer: Option<&'stack Bound<'a, 'stack>>,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(
        world: World<'a>,
        rule: &'a Rule,
        object: Value<'a>,
        item: Value<'a>,
        memo: Rc<Memo<'a>>,
    ) -> Self {
        let lets = rule.lets.iter().map(|_| OnceCell::new()).collect();
        Self {
            world,
            rule,
            object,
            item,
            siblings: Value::Missing,
            lets,
            arguments: Vec::new(),
            memo,
            deciding_words: RefCell::default(),
        }
    }

    pub(super) fn variable(&self, name: &str, bound: Option<&Bound<'a, '_>>) -> Outcome<'a> {
        if let Some(bound) =
            std::iter::successors(bound, |bound| bound.outer).find(|bound| bound.name == name)
        {
            return Ok(bound.value.clone());
        }
        if let Some((_, argument)) = self.arguments.iter().find(|(known, _)| *known == name) {
            return argument.clone();
        }
        if let Some(((_, expression), cell)) =
            self.rule.lets.iter().zip(&self.lets).find(|((known, _), _)| known == name)
        {
            return cell.get_or_init(|| expression.evaluate(self)).clone();
        }
        Ok(match name {
            "object" => self.object.clone(),
            "item" => self.item.clone(),
            "siblings" => self.siblings.clone(),
            "target" => self.world.target.into(),
            _ => self
                .rule
                .pattern_id(name)
                .map(Value::Pattern)
                .ok_or_else(|| Mistake::UnknownName { name: name.into(), known: "".into() })?,
        })
    }

    pub(crate) fn decided_by(&self, words: &str) {
        const ENOUGH: usize = 16;
        let mut known = self.deciding_words.borrow_mut();
        if known.len() < ENOUGH && !words.is_empty() && !known.iter().any(|known| known == words) {
            known.push(words.to_owned());
        }
    }
}
