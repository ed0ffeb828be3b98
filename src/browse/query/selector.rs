//! Label and field selectors as they are typed on a command line.

use anyhow::{Context, Result, bail, ensure};

use super::split_outside;
use crate::browse::lookup::suggestion;
use crate::cluster::{Event, Object};
use crate::document::Node;

/// Requirements that must all hold. The default takes everything.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selector(Vec<Requirement>);

#[derive(Clone, Debug)]
struct Requirement {
    key: String,
    test: Test,
    negated: bool,
}

#[derive(Clone, Debug)]
enum Test {
    Exists,
    OneOf(Vec<String>),
    Above(i64),
    Below(i64),
    /// The key is a path in the object, not a label.
    Field(String),
}

impl Selector {
    /// `a=b`, `a!=b`, `a`, `!a`, `a in (b,c)`, `a notin (b,c)`, `a>1` and `a<1`, joined by commas.
    pub(crate) fn labels(text: &str) -> Result<Self> {
        Self::parse(text, label)
    }

    /// `path=value` and `path!=value`, joined by commas. Any path will do, where a server allows only a few.
    pub(crate) fn fields(text: &str) -> Result<Self> {
        Self::parse(text, |term| {
            let (key, value, negated) = equality(term)
                .with_context(|| format!("`{term}` is not FIELD=VALUE or FIELD!=VALUE"))?;
            Ok(Requirement { key: key.to_owned(), test: Test::Field(value.to_owned()), negated })
        })
    }

    fn parse(text: &str, requirement: fn(&str) -> Result<Requirement>) -> Result<Self> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        split_outside(text, ',')
            .into_iter()
            .map(|term| requirement(term.trim()))
            .collect::<Result<_>>()
            .map(Self)
    }

    /// A remark on the first field that none of the objects has, which may be a slip.
    pub(crate) fn doubt(&self, objects: &[&Object]) -> Option<String> {
        let fields = self.0.iter().filter(|requirement| matches!(requirement.test, Test::Field(_)));
        let is_absent = |path: &&str| !objects.iter().any(|object| field(object, path).exists());
        let path = fields.map(|requirement| &*requirement.key).find(is_absent)?;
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
        self.0.iter().all(|Requirement { key, test, negated }| {
            let label = Some(object.label(key)).filter(|label| label.exists()).map(Node::text);
            let number = || label.as_ref()?.parse::<i64>().ok();
            let holds = match test {
                Test::Exists => label.is_some(),
                Test::OneOf(values) => {
                    label.as_ref().is_some_and(|label| values.iter().any(|value| value == label))
                }
                Test::Above(bound) => number().is_some_and(|number| number > *bound),
                Test::Below(bound) => number().is_some_and(|number| number < *bound),
                Test::Field(value) => {
                    let field = field(object, key);
                    // A false flag is left out of an object.
                    field.is(value) || (!field.exists() && value == "false")
                }
            };
            holds != *negated
        })
    }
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

fn label(term: &str) -> Result<Requirement> {
    let bound = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .with_context(|| format!("`{term}` must compare with a whole number"))
    };
    let (key, test, negated) = if let Some((head, values)) =
        term.strip_suffix(')').and_then(|rest| rest.split_once('('))
    {
        let values = Test::OneOf(values.split(',').map(|value| value.trim().to_owned()).collect());
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            [key, "in"] => (key, values, false),
            [key, "notin"] => (key, values, true),
            _ => bail!("`{term}` is not KEY in (VALUES) or KEY notin (VALUES)"),
        }
    } else if let Some((key, value, negated)) = equality(term) {
        (key, Test::OneOf(vec![value.to_owned()]), negated)
    } else if let Some((key, text)) = term.split_once('>') {
        (key.trim(), Test::Above(bound(text)?), false)
    } else if let Some((key, text)) = term.split_once('<') {
        (key.trim(), Test::Below(bound(text)?), false)
    } else {
        (term.strip_prefix('!').unwrap_or(term).trim(), Test::Exists, term.starts_with('!'))
    };
    let is_word = |text: &str| {
        text.chars()
            .all(|character| character.is_ascii_alphanumeric() || "-_./".contains(character))
    };
    let values = if let Test::OneOf(values) = &test { &values[..] } else { &[] };
    ensure!(
        !key.is_empty() && is_word(key) && values.iter().all(|value| is_word(value)),
        "`{term}` is not a label selector"
    );
    Ok(Requirement { key: key.to_owned(), test, negated })
}
