//! Text with `{{ expressions }}` in it. What they yield is quoted for the place that it goes to.

use std::sync::OnceLock;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Expression, Halt, Scope, Value};
use crate::rules::Mistake;
use crate::text::{clip, operand, redact, safe, shell_word};

/// A sentence quotes a message only this far; the evidence has the rest.
const LONGEST_QUOTE: usize = 320;

/// Text, in which {{ expression }} is a value.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(from = "String")]
#[schemars(with = "String")]
pub(crate) struct Template {
    source: String,
    /// Each literal stretch, and the expression that follows it. Most templates are never filled, or split.
    parts: OnceLock<Vec<(String, Option<Expression>)>>,
}

pub(crate) struct Filled {
    pub text: String,
    /// The first expression that had no value.
    pub hole: Option<String>,
}

impl From<String> for Template {
    fn from(source: String) -> Self {
        Self { source, parts: OnceLock::new() }
    }
}

fn split(source: &str) -> Vec<(String, Option<Expression>)> {
    let (mut parts, mut rest) = (Vec::new(), source.trim());
    while let Some((literal, (code, tail))) =
        rest.split_once("{{").and_then(|(a, b)| Some((a, b.split_once("}}")?)))
    {
        parts.push((literal.to_owned(), Some(Expression::from(code.trim().to_owned()))));
        rest = tail;
    }
    let unclosed = Mistake::Unsupported("a {{ is never closed");
    parts.push((rest.to_owned(), rest.contains("{{").then(|| Expression::invalid(rest, unclosed))));
    parts
}

impl Template {
    fn parts(&self) -> &[(String, Option<Expression>)] {
        self.parts.get_or_init(|| split(&self.source))
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    /// The text with `<expression>` in place of each value, for the article.
    pub(crate) fn outline(&self) -> String {
        let hint = |expression: &Expression| {
            let mut words = expression
                .source()
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty());
            let word =
                if expression.source().contains('(') { words.next() } else { words.next_back() };
            format!("<{}>", word.unwrap_or("value"))
        };
        self.parts()
            .iter()
            .map(|(literal, expression)| {
                literal.clone() + &expression.as_ref().map(hint).unwrap_or_default()
            })
            .collect()
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.parts().iter().flat_map(|(_, expression)| expression)
    }

    /// The rule's own words, with `_` in place of each value.
    pub(crate) fn literal_text(&self) -> String {
        self.parts().iter().map(|(literal, _)| literal).join("_")
    }

    /// A command, and the shell comment at its end if it has one.
    pub(crate) fn split_comment(self) -> (Self, Option<Self>) {
        let is_comment = |at: &usize| {
            let command = Self::from(self.source[..*at].to_owned()).literal_text();
            !command.contains("{{") && open_quote(&command).is_none()
        };
        let Some(at) = self.source.match_indices(" # ").map(|(at, _)| at).find(is_comment) else {
            return (self, None);
        };
        let (command, comment) = (&self.source[..at], &self.source[at + " # ".len()..]);
        (command.to_owned().into(), Some(comment.to_owned().into()))
    }

    pub(crate) fn sentence<'a>(&'a self, scope: &Scope<'a>) -> Result<Filled, Mistake> {
        self.fill(scope, |_, value| clip(&safe(&value.to_string()), 0, LONGEST_QUOTE))
    }

    /// A shell command in which the cluster's text stays one literal word, or a word for each item of a list.
    /// Only the rule's own text, as in `{{ all ? '-A' : null }}`, can be a flag.
    pub(crate) fn command<'a>(&'a self, scope: &Scope<'a>) -> Result<Filled, Mistake> {
        self.fill(scope, |before, value| {
            let words = if value.is_list() { value.items().to_vec() } else { vec![value.clone()] };
            let starts_word = before.trim_end_matches(['"', '\'']).ends_with(' ');
            let mut words = words.iter().enumerate().map(|(position, word)| {
                // Before it is quoted, which would change a credential's shape.
                let text = redact(&word.to_string()).replace(char::is_control, " ");
                let is_inside_word = position == 0 && !starts_word;
                if is_inside_word || is_own_flag(&text, word, scope) {
                    text
                } else {
                    operand(&text).to_owned()
                }
            });
            match open_quote(before) {
                Some('\'') => words.join(" ").replace('\'', r"'\''"),
                // History expansion cannot be escaped inside double quotes, so they are closed around the word.
                Some(_) => format!("\"{}\"", shell_word(&words.join(" "))),
                None => words.map(|word| shell_word(&word).into_owned()).join(" "),
            }
        })
    }

    /// A regular expression that matches the cluster's text literally, or any item of a list.
    pub(crate) fn regex<'a>(&'a self, scope: &Scope<'a>) -> Result<Filled, Mistake> {
        self.fill(scope, |_, value| {
            let words = if value.is_list() { value.items().to_vec() } else { vec![value.clone()] };
            format!("(?:{})", words.iter().map(|word| regex::escape(&word.to_string())).join("|"))
        })
    }

    fn fill<'a>(
        &'a self,
        scope: &Scope<'a>,
        write: impl Fn(&str, &Value<'a>) -> String,
    ) -> Result<Filled, Mistake> {
        let mut filled = Filled { text: String::new(), hole: None };
        for (literal, expression) in self.parts() {
            filled.text += literal;
            let Some(expression) = expression else { continue };
            match expression.evaluate(scope) {
                Ok(value) if value.exists() && !(value.is_list() && value.items().is_empty()) => {
                    filled.text += &write(&filled.text, &value);
                }
                Err(Halt::Error(mistake)) => return Err(mistake),
                _ => {
                    filled.text += "(unknown)";
                    filled.hole.get_or_insert_with(|| expression.source().to_owned());
                }
            }
        }
        Ok(filled)
    }
}

/// Whether the rule wrote this word itself. `-n` is also what its functions put before a namespace.
fn is_own_flag(word: &str, value: &Value, scope: &Scope) -> bool {
    let flag = word.split_inclusive('=').next().unwrap_or(word);
    let is_written = |quote| scope.rule.origin.text.contains(&format!("{quote}{flag}{quote}"));
    flag.starts_with('-')
        && !matches!(value, Value::Node(..))
        && (flag == "-n" || ['\'', '"'].into_iter().any(is_written))
}

/// The quote that is still open at the end of a piece of shell.
fn open_quote(shell: &str) -> Option<char> {
    let (mut open, mut chars) = (None, shell.chars());
    while let Some(c) = chars.next() {
        match (open, c) {
            (None | Some('"'), '\\') => drop(chars.next()),
            (None, '\'' | '"') => open = Some(c),
            (Some(quote), _) if quote == c => open = None,
            _ => {}
        }
    }
    open
}
