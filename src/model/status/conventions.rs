//! The status of a kind that we have never met, read by the conventions that controllers share.

use super::words::{self, Meaning};
use super::{State, Status, conditions};
use crate::cluster::Object;
use crate::document::{Node, Shape};
use crate::order::Order;

/// `status.parents[0].conditions` lies two levels down. Deeper than three, a status holds others' data.
const DEEPEST: usize = 3;

/// One field, and what it says.
#[derive(Clone, Copy)]
struct Sign<'a> {
    state: State,
    field: Node<'a>,
    weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// It speaks for the object.
    Full,
    /// It tells of a part, an earlier attempt or an earlier spec, and counts only if nothing says that all is well.
    Slight,
}

pub(super) fn read(object: &Object) -> Status<'_> {
    let signs = signs(object);
    let first =
        |state, weight| signs.iter().find(|sign| (sign.state, sign.weight) == (state, weight));
    let pause = ["spec.suspend", "spec.suspended", "spec.paused"]
        .map(|field| object.get(field))
        .into_iter()
        .find(|field| field.as_bool() == Some(true))
        .map(|field| Sign { state: State::Idle, field, weight: Weight::Full });
    let (busy, slight_fault) =
        (first(State::UnderWay, Weight::Full), first(State::Failing, Weight::Slight));
    let deciding = first(State::Failing, Weight::Full)
        .or(pause.as_ref())
        .or_else(|| first(State::Idle, Weight::Full))
        .or_else(|| Some(slight_fault.unwrap_or(busy?)))
        .or_else(|| first(State::Well, Weight::Full))
        .or(slight_fault)
        .or_else(|| first(State::Well, Weight::Slight));
    match deciding {
        Some(sign) if sign.state == State::Well && is_outdated(object, object.get("status")) => {
            Status::new(
                State::UnderWay,
                "Not yet reconciled",
                object.get("status.observedGeneration"),
            )
        }
        Some(sign) => Status::of_field(sign.state, sign.field),
        None => Status::UNKNOWN,
    }
}

/// Every field of a status that reports a fault or an unmet goal, the most telling first.
pub(crate) fn complaints(object: &Object) -> Vec<Node<'_>> {
    let mut signs = signs(object);
    signs.retain(|sign| matches!(sign.state, State::Failing | State::UnderWay));
    signs.into_iter().map(|sign| sign.field).collect()
}

fn signs(object: &Object) -> Vec<Sign<'_>> {
    let mut signs = Vec::new();
    collect(object, object.get("status"), 0, Weight::Full, &mut signs);
    signs.order_by_cached_key(|sign| {
        let message = Some(sign.field.get("message")).filter(|message| message.exists());
        let message = message.unwrap_or(sign.field).text();
        let names_an_error = words::of_text(&message) == Some(Meaning::Fault);
        (sign.state != State::Failing, !names_an_error, std::cmp::Reverse(message.len()))
    });
    signs
}

fn collect<'a>(
    object: &Object,
    map: Node<'a>,
    depth: usize,
    weight: Weight,
    signs: &mut Vec<Sign<'a>>,
) {
    for (key, field) in map.entries() {
        let (mut is_past, mut names_an_error, mut last_word) = (false, false, "");
        for word in words::split(&key) {
            is_past |= is_among(word, &["last", "previous", "history"]);
            names_an_error |= is_among(word, &["error", "errors", "failure"]);
            last_word = word;
        }
        let ends_with = |words: &[&str]| is_among(last_word, words);
        let is_error =
            names_an_error && ends_with(&["error", "errors", "message", "description", "reason"]);
        let own_weight = if is_past { Weight::Slight } else { weight };
        let mut add = |state, weight| signs.push(Sign { state, field, weight });
        match field.shape() {
            Shape::List if ends_with(&["conditions"]) => {
                for field in conditions::latest(field) {
                    let is_slight = is_past || is_outdated(object, field);
                    let weight = if is_slight { Weight::Slight } else { Weight::Full };
                    // One idle listener or one disabled feature does not make the object idle.
                    let state = match conditions::read(field) {
                        State::Idle if depth > 0 || !is_overall(field) => continue,
                        // A part's own step, such as one of forty gatherers, may fail without harm.
                        State::Failing if depth > 0 && !conditions::is_failing(field) => continue,
                        state => state,
                    };
                    signs.push(Sign { state, field, weight });
                }
            }
            Shape::String | Shape::Map | Shape::List if is_error && is_empty(field) => {}
            Shape::String | Shape::Map | Shape::List if is_error => {
                add(State::Failing, Weight::Slight);
            }
            // A part's health speaks for the whole, as Ceph's does under a phase of Ready.
            Shape::String if ends_with(&["health"]) => add(of_value(field), own_weight),
            Shape::String if ends_with(&["phase", "state", "status", "result"]) => {
                // A failed part is a fault of the whole, but a part that is well or busy says little.
                let state = of_value(field);
                let speaks_for_all = depth == 0 || depth == 1 && state == State::Failing;
                add(state, if speaks_for_all { own_weight } else { Weight::Slight });
            }
            Shape::Bool if depth == 0 && matches!(&*key, "ready" | "readyToUse" | "healthy") => {
                add(if field.is("true") { State::Well } else { State::UnderWay }, Weight::Full);
            }
            Shape::Map if depth < DEEPEST => collect(object, field, depth + 1, own_weight, signs),
            Shape::List if depth < DEEPEST && !is_past => {
                for item in field.items() {
                    collect(object, item, depth + 1, weight, signs);
                }
            }
            _ => {}
        }
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn is_overall(condition: Node) -> bool {
    matches!(&*condition.get("type").text(), "Ready" | "Available" | "Synced" | "Paused")
}

fn of_value(field: Node) -> State {
    let text = field.text();
    match words::of_text(&text) {
        _ if words::is_wanted(&text) && text != "AsExpected" => State::Idle,
        Some(Meaning::Fault | Meaning::Unwell) => State::Failing,
        Some(Meaning::Idle) => State::Idle,
        Some(Meaning::Busy) => State::UnderWay,
        Some(Meaning::Well) => State::Well,
        // A state that is a sentence with "not" in it is a complaint: "Credentials are not set properly".
        _ if text.contains(" not ") => State::Failing,
        _ => State::Unknown,
    }
}

/// Whether a status or a condition was written for an earlier spec.
fn is_outdated(object: &Object, written: Node) -> bool {
    let generations = [written.get("observedGeneration"), object.get("metadata.generation")];
    matches!(generations.map(Node::as_i64), [Some(seen), Some(current)] if 0 < seen && seen < current)
}

fn is_empty(field: Node) -> bool {
    field.len() == 0 && field.text().is_empty()
}
