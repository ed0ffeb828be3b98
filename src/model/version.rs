//! Versions and ranges as OLM reads them, which is as github.com/blang/semver does.
//!
//! The `semver` crate reads and orders versions. Its ranges cannot serve: they want commas and hide pre-releases.

use std::cmp::Ordering;

use semver::Version;

/// OLM refuses a number in a pre-release that does not fit 64 bits, which the `semver` crate takes.
fn parse_strict(text: &str) -> Option<Version> {
    let is_too_large = |part: &str| {
        !part.is_empty()
            && part.bytes().all(|byte| byte.is_ascii_digit())
            && part.parse::<u64>().is_err()
    };
    Version::parse(text).ok().filter(|version| !version.pre.split('.').any(is_too_large))
}

/// Also takes a leading `v`, leading zeros and `4.7` for `4.7.0`.
pub(crate) fn parse_tolerant(text: &str) -> Option<Version> {
    let text = text.trim();
    let without_zeros = |part: &str| match part.trim_start_matches('0') {
        _ if part.len() <= 1 => part.to_owned(),
        rest if rest.starts_with(|c: char| c.is_ascii_digit()) => rest.to_owned(),
        rest => format!("0{rest}"),
    };
    let mut parts: Vec<String> =
        text.strip_prefix('v').unwrap_or(text).splitn(3, '.').map(without_zeros).collect();
    if parts.len() < 3 && parts.last()?.contains(['+', '-']) {
        return None;
    }
    parts.resize(3, "0".to_owned());
    parse_strict(&parts.join("."))
}

/// The minor version, such as `4.7`.
pub(crate) fn stream(version: &Version) -> String {
    format!("{}.{}", version.major, version.minor)
}

/// Alternatives, each a list of bounds that must all hold.
pub(crate) struct Range(Vec<Vec<Bound>>);

struct Bound {
    holds: fn(Ordering) -> bool,
    version: Version,
}

impl Range {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let tokens = tokens(text);
        if tokens.first()? == "||" || tokens.last()? == "||" {
            return None;
        }
        let alternative = |tokens: &[String]| {
            let bounds: Vec<Vec<Bound>> =
                tokens.iter().map(|token| bounds(token)).collect::<Option<_>>()?;
            Some(bounds.into_iter().flatten().collect())
        };
        tokens.split(|token| token == "||").map(alternative).collect::<Option<_>>().map(Self)
    }

    pub(crate) fn contains(&self, version: &Version) -> bool {
        let holds = |bound: &Bound| (bound.holds)(version.cmp_precedence(&bound.version));
        self.0.iter().any(|bounds| !bounds.is_empty() && bounds.iter().all(holds))
    }
}

/// Splits at spaces, except after a comparison sign, and drops tokens of one character.
fn tokens(range: &str) -> Vec<String> {
    let (mut tokens, mut start, mut last) = (Vec::new(), 0, None);
    for (position, c) in range.char_indices() {
        if c != ' ' {
            last = Some(c);
        } else if !matches!(last, Some('<' | '>' | '=')) {
            tokens.push(&range[start..position]);
            start = position + 1;
        }
    }
    tokens.push(&range[start..]);
    tokens.into_iter().filter(|token| token.len() > 1).map(|token| token.replace(' ', "")).collect()
}

fn bounds(token: &str) -> Option<Vec<Bound>> {
    let (operator, version) = token.split_at(token.find(|c: char| c.is_ascii_digit())?);
    let bound = |holds: fn(Ordering) -> bool, version: &str| {
        Some(Bound { holds, version: parse_strict(version)? })
    };
    let operator = operator.trim();
    if !token.contains('x') {
        let holds = match operator {
            "" | "=" | "==" => Ordering::is_eq,
            "!" | "!=" => Ordering::is_ne,
            "<" => Ordering::is_lt,
            "<=" => Ordering::is_le,
            ">" => Ordering::is_gt,
            ">=" => Ordering::is_ge,
            _ => return None,
        };
        return Some(vec![bound(holds, version)?]);
    }
    let (low, high) = wildcard_limits(version);
    let high = high.unwrap_or_default();
    Some(match operator {
        ">=" => vec![bound(Ordering::is_ge, &low)?],
        "<" => vec![bound(Ordering::is_lt, &low)?],
        ">" => vec![bound(Ordering::is_ge, &high)?],
        "<=" => vec![bound(Ordering::is_lt, &high)?],
        "" | "=" | "==" => vec![bound(Ordering::is_ge, &low)?, bound(Ordering::is_lt, &high)?],
        "!" | "!=" => vec![bound(Ordering::is_lt, &low)?, bound(Ordering::is_ge, &high)?],
        _ => vec![bound(Ordering::is_eq, &low)?],
    })
}

/// The first version of a wildcard, and the first beyond it. `4.x.x` is only 4.0.z, as in OLM.
fn wildcard_limits(wildcard: &str) -> (String, Option<String>) {
    let mut low = wildcard.replacen(".x.x", ".x", 1).replacen(".x", ".0", 1);
    if low.split('.').count() == 2 {
        low += ".0";
    }
    let raised = |position: usize| {
        let mut parts: Vec<String> = low.split('.').map(str::to_owned).collect();
        let part = parts.get_mut(position)?;
        *part = part.parse::<i64>().ok()?.checked_add(1)?.to_string();
        Some(parts.join("."))
    };
    let high = match wildcard.split('.').collect::<Vec<_>>()[..] {
        [_, "x"] => raised(0),
        [_, _, "x"] => raised(1),
        _ => None,
    };
    (low, high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_give_olms_verdict_on_every_row() {
        let rows: Vec<[&str; 3]> =
            crate::cluster::table::rows(include_str!("../../tests/data/skiprange-verdicts.tsv"))
                .collect();
        assert!(rows.len() > 200);
        for [range, version, expected] in rows {
            let verdict = match (Range::parse(range), parse_tolerant(version)) {
                (None, _) => "range-error",
                (_, None) => "version-error",
                (Some(range), Some(version)) if range.contains(&version) => "match",
                _ => "no-match",
            };
            assert_eq!(verdict, expected, "{version:?} in {range:?}");
        }
    }
}
