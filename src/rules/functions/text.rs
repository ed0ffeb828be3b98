//! Text, regular expressions and conversions.

use std::borrow::Cow;
use std::io::Read;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use itertools::Itertools;
use regex::bytes::{Captures, Match, Regex, RegexBuilder};
use rustc_hash::FxHashMap;

use super::{Call, Function, function};
use crate::document::{Document, Node, Shape};
use crate::model::Quantity;
use crate::rules::Mistake;
use crate::rules::expression::{Halt, Outcome, Value};

/// Far above what any object unpacks to, short of a bomb.
const LARGEST_DECODED: u64 = 64 << 20;

pub(super) const FUNCTIONS: &[Function] = &[
    function("contains(text, words)", |call| finds(call, |text, words| text.contains(words))),
    function("startsWith(text, words)", |call| finds(call, |text, words| text.starts_with(words))),
    function("endsWith(text, words)", |call| finds(call, |text, words| text.ends_with(words))),
    function("matches(text, regex)", |call| Ok((!searched(call, 1)?.is_empty()).into())),
    function("capture(text, regex)", |call| Ok(searched(call, 1)?.pop().into())),
    function("captureAll(text, regex)", |call| {
        Ok(searched(call, usize::MAX)?.into_iter().collect())
    }),
    function("lower(text)", |call| call.of_text(str::to_lowercase)),
    function("trim(text)", |call| call.of_text(|text| text.trim().to_owned())),
    function("split(text, separator)", |call| {
        call.of_text(|text| text.split(&*call.text(1)).map(str::to_owned).collect::<Value>())
    }),
    function("replace(text, old, new)", |call| {
        call.of_text(|text| text.replace(&*call.text(1), &call.text(2)))
    }),
    function("template(text)", |call| call.of_text(crate::logs::template)),
    function("string(value)", |call| {
        Ok(call.value(0).exists().then(|| call.value(0).to_string()).into())
    }),
    function("int(value)", |call| {
        let exact = call.text(0).trim().parse::<i64>().ok();
        Ok(exact.or_else(|| call.value(0).number().map(|number| number as i64)).into())
    }),
    function("double(value)", |call| {
        Ok(call.value(0).number().or_else(|| call.text(0).trim().parse().ok()).into())
    }),
    function("type(value)", |call| Ok(call.value(0).type_name().into())),
    function("hex(number)", |call| {
        call.of_text(|text| text.parse::<u64>().ok().map(|number| format!("{number:x}")))
    }),
    function("quantity(text)", |call| {
        call.of_text(|text| Quantity::parse(text).map(Quantity::as_f64))
    }),
    function("formatBytes(number)", |call| {
        Ok(call
            .value(0)
            .number()
            .map(|bytes| indicatif::BinaryBytes(bytes as u64).to_string())
            .into())
    }),
    function("plural(count, noun)", |call| {
        let count = if call.value(0).is_list() {
            call.value(0).items().len().into()
        } else {
            call.value(0).plain()
        };
        Ok(count
            .number()
            .map(|number| {
                format!("{count} {}{}", call.text(1), if number == 1.0 { "" } else { "s" })
            })
            .into())
    }),
    function("decode(text)", |call| call.of_text(decode)),
    function("parse(text)", |call| {
        call.of_text(|text| {
            Document::parse("".into(), text).ok().map(|document| owned(document.root()))
        })
    }),
];

/// Compiled once for the whole run, and with ASCII classes, which are far quicker to compile than Unicode's.
pub(crate) fn regex(pattern: &str) -> Result<Arc<Regex>, Mistake> {
    static COMPILED: LazyLock<RwLock<FxHashMap<String, Arc<Regex>>>> =
        LazyLock::new(RwLock::default);
    /// Patterns built from a cluster's text would pile up over a bulk run.
    const MOST_KEPT: usize = 4096;

    if let Some(regex) = COMPILED.read().unwrap_or_else(PoisonError::into_inner).get(pattern) {
        return Ok(regex.clone());
    }
    let regex = Arc::new(RegexBuilder::new(pattern).unicode(false).build()?);
    let mut compiled = COMPILED.write().unwrap_or_else(PoisonError::into_inner);
    if compiled.len() >= MOST_KEPT {
        compiled.clear();
    }
    compiled.insert(pattern.to_owned(), regex.clone());
    Ok(regex)
}

/// The texts of the first argument, which may be a list: a test holds if it does for any.
fn texts<'a>(call: &Call<'a, '_>) -> Vec<Cow<'a, str>> {
    let value = call.value(0);
    if value.is_list() {
        value.items().iter().filter_map(Value::text).collect()
    } else {
        value.text().into_iter().collect()
    }
}

fn finds<'a>(call: &Call<'a, '_>, test: fn(&str, &str) -> bool) -> Outcome<'a> {
    let (value, alternatives) = (call.value(0), call.value(1).flattened());
    let candidates = if value.is_list() { value.items().to_vec() } else { vec![value.clone()] };
    let texts = candidates.iter().filter_map(|item| Some((item.text()?, item))).collect_vec();
    // A number in a list is found only whole: `[8080].contains(80)` is false.
    let is_found = |words: &Cow<str>| {
        texts.iter().any(|(text, item)| {
            test(text, words) && (text == words || !value.is_list() || item.number().is_none())
        })
    };
    let found = alternatives.iter().filter_map(Value::text).find(is_found);
    Ok(found.inspect(|words| call.scope.decided_by(words)).is_some().into())
}

fn searched<'a>(call: &Call<'a, '_>, most: usize) -> Result<Vec<Value<'a>>, Halt> {
    let texts = texts(call);
    if texts.is_empty() || !call.value(1).exists() {
        return Ok(Vec::new());
    }
    let regex = regex(&call.text(1)).map_err(Halt::Error)?;
    let found = texts.iter().flat_map(|text| regex.captures_iter(text.as_bytes())).take(most).map(
        |captures| {
            call.scope.decided_by(&String::from_utf8_lossy(&captures[0]));
            captured(&regex, &captures)
        },
    );
    Ok(found.collect())
}

/// A map of the named groups if there are any, else the first group that matched, else the whole match.
fn captured<'a>(regex: &Regex, captures: &Captures) -> Value<'a> {
    let text = |group: Option<Match>| {
        Value::from(group.map(|group| String::from_utf8_lossy(group.as_bytes()).into_owned()))
    };
    let named = regex
        .capture_names()
        .flatten()
        .map(|name| (name.to_owned().into(), text(captures.name(name))))
        .collect_vec();
    if named.is_empty() {
        text(captures.iter().skip(1).flatten().next().or(captures.get(0)))
    } else {
        Value::Map(named.into())
    }
}

/// Base64 or a `data:` URL, gunzipped if need be.
fn decode(text: &str) -> Option<String> {
    let bytes = match DataUrl::process(text) {
        Ok(url) => url.decode_to_vec().ok()?.0,
        Err(_) => BASE64_STANDARD.decode(text.trim()).ok()?,
    };
    if !bytes.starts_with(b"\x1f\x8b") {
        return String::from_utf8(bytes).ok();
    }
    let mut text = String::new();
    flate2::read::GzDecoder::new(&*bytes).take(LARGEST_DECODED).read_to_string(&mut text).ok()?;
    Some(text)
}

/// A copy that outlives its document, and so can no longer be cited.
fn owned<'a>(node: Node) -> Value<'a> {
    match node.shape() {
        Shape::Missing | Shape::Null => Value::Missing,
        Shape::Bool => node.as_bool().into(),
        Shape::Int => node.as_i64().into(),
        Shape::Float => node.as_f64().into(),
        Shape::String => node.text().into_owned().into(),
        Shape::List => node.items().map(owned).collect(),
        Shape::Map => Value::Map(
            node.entries().map(|(key, value)| (key.into_owned().into(), owned(value))).collect(),
        ),
    }
}
