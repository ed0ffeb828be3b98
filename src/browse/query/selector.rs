//! Label and field selectors as they are typed on a command line.

use anyhow::{Context, Result, bail, ensure};

use super::split_outside;
use crate::cluster::{self, Event, Expression, Object};
use crate::document::Node;
use crate::text::suggestion;

/// What `-l` or `--field-selector` asks for. The default takes everything.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selector {
    labels: cluster::Selector,
    fields: Vec<FieldTest>,
}

#[derive(Clone, Debug)]
struct FieldTest {
    path: String,
    value: String,
    negated: bool,
}

impl Selector {
    /// `a=b`, `a!=b`, `a`, `!a`, `a in (b,c)`, `a notin (b,c)`, `a>1` and `a<1`, joined by commas.
    pub(crate) fn labels(text: &str) -> Result<Self> {
        Ok(Self { labels: cluster::Selector(terms(text, label)?), fields: Vec::new() })
    }

    /// `path=value` and `path!=value`, joined by commas. Any path will do, where a server allows only a few.
    pub(crate) fn fields(text: &str) -> Result<Self> {
        let fields = terms(text, |term| {
            let (path, value, negated) = equality(term)
                .with_context(|| format!("`{term}` is not FIELD=VALUE or FIELD!=VALUE"))?;
            Ok(FieldTest { path: path.to_owned(), value: value.to_owned(), negated })
        })?;
        Ok(Self { fields, ..Self::default() })
    }

    /// A remark on the first field that none of the objects has, which may be a slip.
    pub(crate) fn doubt(&self, objects: &[&Object]) -> Option<String> {
        let is_absent = |path: &&str| !objects.iter().any(|object| field(object, path).exists());
        let path = self.fields.iter().map(|test| &*test.path).find(is_absent)?;
        let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
        let holders = objects
            .iter()
            .map(|object| if parent.is_empty() { object.root() } else { object.get(parent) });
        let hint = suggestion(name, holders.flat_map(Node::entries).map(|(name, _)| name));
        Some(format!(
            "No {} has the field `{path}`{}",
            objects.first()?.kind(),
            if hint.is_empty() { "." } else { &hint }
        ))
    }

    pub(crate) fn takes(&self, object: &Object) -> bool {
        let holds = |FieldTest { path, value, negated }: &FieldTest| {
            let field = field(object, path);
            // A false flag is left out of an object.
            (field.is(value) || (!field.exists() && value == "false")) != *negated
        };
        self.labels.matches(object.get("metadata.labels")) && self.fields.iter().all(holds)
    }
}

fn terms<T>(text: &str, parse: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    split_outside(text, ',').into_iter().map(|term| parse(term.trim())).collect()
}

fn field<'a>(object: &'a Object, path: &str) -> Node<'a> {
    match (Event::of(object), path.split_once('.')) {
        (Some(event), Some(("involvedObject" | "regarding", rest))) => event.regarding().at(rest),
        (Some(_), None) if path == "source" => object.get("source.component"),
        _ => object.get(path),
    }
}

/// The two sides of `=`, `==` or `!=`, and whether it was the last.
fn equality(term: &str) -> Option<(&str, &str, bool)> {
    let (key, value) = term.split_once('=')?;
    Some(match key.strip_suffix('!') {
        Some(key) => (key.trim(), value.trim(), true),
        None => (key.trim(), value.strip_prefix('=').unwrap_or(value).trim(), false),
    })
}

fn label(term: &str) -> Result<Expression> {
    let word = |text: &str| {
        let text = text.trim();
        let is_word = text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
        ensure!(is_word, "`{term}` is not a label selector");
        Ok(text.to_owned())
    };
    let key = |text: &str| {
        ensure!(!text.trim().is_empty(), "`{term}` is not a label selector");
        word(text)
    };
    let bound = |text: &str| {
        let number = text.trim().parse().ok();
        number.with_context(|| format!("`{term}` must compare with a whole number"))
    };
    if let Some((head, values)) = term.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        let values = values.split(',').map(word).collect::<Result<_>>()?;
        return match head.split_whitespace().collect::<Vec<_>>()[..] {
            [name, "in"] => Ok(Expression::In(key(name)?, values)),
            [name, "notin"] => Ok(Expression::NotIn(key(name)?, values)),
            _ => bail!("`{term}` is not KEY in (VALUES) or KEY notin (VALUES)"),
        };
    }
    Ok(if let Some((name, value, negated)) = equality(term) {
        let test = if negated { Expression::NotIn } else { Expression::In };
        test(key(name)?, vec![word(value)?])
    } else if let Some((name, number)) = term.split_once('>') {
        Expression::Gt(key(name)?, bound(number)?)
    } else if let Some((name, number)) = term.split_once('<') {
        Expression::Lt(key(name)?, bound(number)?)
    } else if let Some(name) = term.strip_prefix('!') {
        Expression::DoesNotExist(key(name)?)
    } else {
        Expression::Exists(key(term)?)
    })
}
