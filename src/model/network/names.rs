//! Which existing name was probably meant.

use itertools::Itertools;

use crate::cluster::Object;

/// In a namespace with more objects than twice this, only those that sort near a name are compared with it.
const EACH_WAY: usize = 200;

/// `objects` are sorted by name.
pub(super) fn around<'a>(objects: &'a [Object], name: &str) -> &'a [Object] {
    if objects.len() <= 2 * EACH_WAY {
        return objects;
    }
    let at = objects.partition_point(|object| object.name() < name);
    &objects[at.saturating_sub(EACH_WAY)..objects.len().min(at + EACH_WAY)]
}

/// Whether one could be a slip for the other: a few letters differ (`webb`), or a word was added (`web-v2`).
pub(in crate::model) fn is_similar(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let has_added_word = long.strip_prefix(short).is_some_and(|rest| rest.starts_with(['-', '_']))
        || long.strip_suffix(short).is_some_and(|rest| rest.ends_with(['-', '_']));
    let slips = if short.len() < 8 { 1 } else { 2 };
    let is_slip = long.len() - short.len() <= slips && strsim::osa_distance(one, other) <= slips;
    short.len() >= 2 && (has_added_word || is_slip || letters(one) == letters(other))
}

pub(in crate::model) fn most_similar<'a>(objects: &'a [Object], name: &str) -> Option<&'a Object> {
    let similar = around(objects, name).iter().filter(|object| is_similar(object.name(), name));
    let nearest = similar.min_set_by_key(|object| strsim::osa_distance(object.name(), name));
    nearest.into_iter().exactly_one().ok()
}

/// A name without its case and separators, so that `CART_SERVICE` equals `cartservice`.
pub(super) fn letters(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}
