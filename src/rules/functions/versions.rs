//! Versions, and the ranges that OLM reads.

use semver::Version;

use super::{Call, Function, function};
use crate::cluster::Kind;
use crate::model::version::{Range, parse_tolerant};
use crate::rules::expression::Value;

pub(super) const FUNCTIONS: &[Function] = &[
    function("version()", |call| {
        call.found(call.model().version().into(), Kind::CLUSTER_VERSION, "")
    }),
    function("compareVersions(a, b)", |call| {
        Ok(version(call, 0).zip(version(call, 1)).map(|(a, b)| a.cmp_precedence(&b) as i64).into())
    }),
    function("semver(version)", |call| Ok(version(call, 0).map(described).into())),
    function("inRange(version, range)", |call| {
        Ok(Range::parse(&call.text(1))
            .zip(version(call, 0))
            .is_some_and(|(range, version)| range.contains(&version))
            .into())
    }),
    function("isRange(text)", |call| Ok(Range::parse(&call.text(0)).is_some().into())),
];

fn version(call: &Call, position: usize) -> Option<Version> {
    parse_tolerant(&call.text(position))
}

fn described<'a>(version: Version) -> Value<'a> {
    let Version { major, minor, patch, pre, .. } = version;
    Value::map([
        ("major", Value::Int(major as i64)),
        ("minor", Value::Int(minor as i64)),
        ("patch", Value::Int(patch as i64)),
        ("stream", format!("{major}.{minor}").into()),
        ("release", format!("{major}.{minor}.{patch}").into()),
        ("isPreRelease", (!pre.is_empty()).into()),
    ])
}
