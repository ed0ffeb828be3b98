//! The templates of `-o jsonpath`: text, `{.paths}`, `{"literals"}` and `{range .path}…{end}`.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::{Path, Tree, find_outside, quoted, unescape};

const DEEPEST_RANGE: usize = 50;

#[derive(Clone, Debug)]
pub(crate) struct Template(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Values(Path),
    Range(Path, Template),
}

impl Template {
    pub(crate) fn parse(mut text: &str) -> Result<Self> {
        Self::parse_until_end(&mut text, 0)
    }

    /// Takes from `rest` up to the `{end}` of the range that is open, if any is.
    fn parse_until_end(rest: &mut &str, depth: usize) -> Result<Self> {
        ensure!(depth <= DEEPEST_RANGE, "ranges are nested too deeply");
        let mut parts = Vec::new();
        while let Some((text, inside)) = rest.split_once('{') {
            parts.push(Part::Text(text.to_owned()));
            let close = find_outside(inside, |character| character == '}');
            let close = close.with_context(|| {
                format!("a brace, bracket or quote is never closed in `{{{inside}`")
            })?;
            let action = inside[..close].trim();
            *rest = &inside[close + 1..];
            if action == "end" {
                ensure!(depth > 0, "`{{end}}` has no `{{range}}`");
                return Ok(Self(parts));
            }
            parts.push(match (action.strip_prefix("range"), quoted(action)) {
                (Some(path), _) => {
                    Part::Range(Path::parse(path)?, Self::parse_until_end(rest, depth + 1)?)
                }
                (_, Some(literal)) => Part::Text(unescape(literal)),
                _ => Part::Values(Path::parse(action)?),
            });
        }
        parts.push(Part::Text(std::mem::take(rest).to_owned()));
        Ok(Self(parts))
    }

    pub(crate) fn render<T: Tree>(&self, root: T) -> Result<String> {
        let render = |part: &Part| match part {
            Part::Text(text) => Ok(text.clone()),
            Part::Values(path) => {
                Ok(path.try_find(vec![root])?.into_iter().map(Tree::printed).join(" "))
            }
            Part::Range(path, body) => {
                path.try_find(vec![root])?.into_iter().map(|item| body.render(item)).collect()
            }
        };
        self.0.iter().map(render).collect()
    }
}
