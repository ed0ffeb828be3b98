//! One JSONPath expression, in kubectl's dialect. A missing key gives nothing, and is no error.

use std::cmp::Ordering;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::{Tree, find_outside, quoted, split_outside, unescape};

/// Filters nest by recursion, and a CRD's printer column is the bundle's text.
const LONGEST_PATH: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Path(Vec<Step>);

#[derive(Clone, Debug)]
enum Step {
    Field(String),
    Children,
    /// `..`: every collection from here down.
    Descend,
    Index(i64),
    Slice {
        start: Option<i64>,
        end: Option<i64>,
        step: usize,
    },
    Union(Vec<Path>),
    /// Without a comparison, it keeps the items in which the path exists.
    Filter(Path, Option<(&'static str, Operand)>),
}

#[derive(Clone, Debug)]
enum Operand {
    Literal(Value),
    Path(Path),
}

impl Path {
    /// Also takes what `--sort-by` and custom columns allow: braces around it, or no first dot.
    pub(crate) fn relaxed(text: &str) -> Result<Self> {
        let bare = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text);
        let dot = if bare.starts_with(['.', '[', '$', '@']) { "" } else { "." };
        Self::parse(&format!("{dot}{bare}"))
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= LONGEST_PATH,
            "a JSONPath may have at most {LONGEST_PATH} characters"
        );
        let (mut steps, mut rest) = (Vec::new(), text.trim().trim_start_matches(['$', '@']));
        while !rest.is_empty() {
            if let Some(inside) = rest.strip_prefix('[') {
                let end = find_outside(inside, |character| character == ']');
                let end =
                    end.with_context(|| format!("`[` is never closed in the JSONPath `{text}`"))?;
                steps.push(bracket(inside[..end].trim())?);
                rest = &inside[end + 1..];
                continue;
            }
            rest = rest.strip_prefix('.').with_context(|| {
                format!("expected `.` or `[` at `{rest}` in the JSONPath `{text}`")
            })?;
            if let Some(after) = rest.strip_prefix('.') {
                ensure!(
                    !matches!(steps.last(), Some(Step::Descend)),
                    "`..` is repeated in the JSONPath `{text}`"
                );
                steps.push(Step::Descend);
                rest = after;
            }
            let name;
            (name, rest) = rest.split_at(
                find_outside(rest, |character| ".[ ,".contains(character)).unwrap_or(rest.len()),
            );
            match name {
                "" => {}
                "*" => steps.push(Step::Children),
                _ => steps.push(Step::Field(name.replace('\\', ""))),
            }
        }
        Ok(Self(steps))
    }

    /// What it finds, with an index past the end finding nothing.
    pub(crate) fn find<T: Tree>(&self, root: T) -> Vec<T> {
        self.try_find(vec![root]).unwrap_or_default()
    }

    pub(super) fn try_find<T: Tree>(&self, from: Vec<T>) -> Result<Vec<T>> {
        self.0.iter().try_fold(from, |values, step| step.apply(values))
    }
}

fn bracket(inside: &str) -> Result<Step> {
    if let Some(condition) = inside.strip_prefix("?(").and_then(|rest| rest.strip_suffix(')')) {
        return filter(condition);
    }
    if let choices @ [_, _, ..] = &split_outside(inside, ',')[..] {
        let paths = choices.iter().map(|choice| Ok(Path(vec![bracket(choice.trim())?])));
        return paths.collect::<Result<_>>().map(Step::Union);
    }
    if let Some(key) = quoted(inside) {
        return Ok(Step::Union(vec![Path::parse(&format!(".{key}"))?]));
    }
    if inside == "*" {
        return Ok(Step::Children);
    }
    let invalid = || format!("`[{inside}]` is not an index, a slice, a quoted key or a filter");
    let bounds = inside
        .split(':')
        .map(|bound| Some(bound).filter(|bound| !bound.is_empty()).map(str::parse).transpose());
    match bounds.collect::<Result<Vec<Option<i64>>, _>>().ok().with_context(invalid)?[..] {
        [index] => Ok(Step::Index(index.unwrap_or(0))),
        [start, end] | [start, end, None] => Ok(Step::Slice { start, end, step: 1 }),
        [start, end, Some(step @ 1..)] => Ok(Step::Slice { start, end, step: step as usize }),
        _ => bail!(invalid()),
    }
}

fn filter(condition: &str) -> Result<Step> {
    let Some(at) = find_outside(condition, |character| "!<>=".contains(character)) else {
        return Ok(Step::Filter(Path::parse(condition)?, None));
    };
    let (left, rest) = condition.split_at(at);
    let operator =
        ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|operator| rest.starts_with(operator));
    let operator = operator
        .with_context(|| format!("the filter `{condition}` needs one of == != < <= > >="))?;
    let right = rest[operator.len()..].trim();
    let is_one_comparison = find_outside(right, |character| "&|".contains(character)).is_none();
    ensure!(is_one_comparison, "a filter takes one comparison, without && or ||: `{condition}`");
    let operand = match quoted(right) {
        Some(text) => Operand::Literal(unescape(text).into()),
        None if right.starts_with(['@', '$', '.']) => Operand::Path(Path::parse(right)?),
        None => Operand::Literal(
            right
                .parse()
                .ok()
                .with_context(|| format!("put quotes around `{right}` in the filter"))?,
        ),
    };
    Ok(Step::Filter(Path::parse(left)?, Some((operator, operand))))
}

impl Step {
    fn apply<T: Tree>(&self, values: Vec<T>) -> Result<Vec<T>> {
        let mut found = Vec::new();
        if let Self::Union(paths) = self {
            for path in paths {
                found.extend(path.try_find(values.clone())?);
            }
            return Ok(found);
        }
        for value in values {
            match self {
                Self::Field(key) => found.extend(value.field(key)),
                Self::Children | Self::Union(_) => found.extend(value.children()),
                Self::Descend => descend(value, &mut found),
                Self::Index(index) => {
                    let items = value.children();
                    let item = usize::try_from(from_either_end(*index, items.len()))
                        .ok()
                        .and_then(|at| items.get(at));
                    found.push(*item.with_context(|| {
                        format!("index {index} is past the end of a list of {}", items.len())
                    })?);
                }
                Self::Slice { start, end, step } => {
                    let items = value.children();
                    let place = |bound: i64| from_either_end(bound, items.len()).max(0) as usize;
                    let (start, end) = (start.map_or(0, place), end.map_or(items.len(), place));
                    found.extend(items.iter().take(end).skip(start).step_by(*step));
                }
                Self::Filter(path, comparison) => {
                    found.extend(
                        value
                            .children()
                            .into_iter()
                            .filter(|&item| passes(item, path, comparison.as_ref())),
                    );
                }
            }
        }
        Ok(found)
    }
}

fn from_either_end(index: i64, len: usize) -> i64 {
    if index < 0 { index + len as i64 } else { index }
}

fn descend<T: Tree>(value: T, found: &mut Vec<T>) {
    let children = value.children();
    if !children.is_empty() {
        found.push(value);
        children.into_iter().for_each(|child| descend(child, found));
    }
}

fn passes<T: Tree>(item: T, path: &Path, comparison: Option<&(&str, Operand)>) -> bool {
    let first = |path: &Path| path.find(item).first().map(|found| found.value());
    let Some(left) = first(path) else { return false };
    let Some((operator, operand)) = comparison else { return true };
    let right = match operand {
        Operand::Literal(value) => Some(value.clone()),
        Operand::Path(path) => first(path),
    };
    let order = match (&left, &right) {
        (_, None) => return false,
        (Value::Number(left), Some(Value::Number(right))) => {
            left.as_f64().partial_cmp(&right.as_f64())
        }
        (Value::String(left), Some(Value::String(right))) => Some(left.cmp(right)),
        (_, Some(right)) => (left == *right).then_some(Ordering::Equal),
    };
    match (*operator, order) {
        ("!=", _) => order != Some(Ordering::Equal),
        (_, Some(Ordering::Less)) => operator.contains('<'),
        (_, Some(Ordering::Equal)) => operator.contains('='),
        (_, Some(Ordering::Greater)) => operator.contains('>'),
        (_, None) => false,
    }
}
