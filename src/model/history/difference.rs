//! How two documents differ, field by field.

use std::fmt;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::document::{Document, Node, Shape};
use crate::text::{REDACTED, is_secret_key, one_line, shorten};

/// The fields by which Kubernetes and Ignition tell the items of a list apart.
const ITEM_KEYS: [&str; 7] = ["name", "mountPath", "path", "type", "key", "containerPort", "port"];
const LONGEST_VALUE: usize = 160;

/// One field that was added, removed or changed. Each side that exists can be cited.
#[derive(Clone, Debug)]
pub(crate) struct Difference<'a> {
    /// From the two nodes that were compared, such as `containers[web].image`.
    pub path: String,
    pub before: Node<'a>,
    pub after: Node<'a>,
}

/// The smallest fields in which two values differ, in the order of `after`.
///
/// List items are paired by name where they have one, so that a new first container is one
/// difference, and not one for each container behind it.
pub(crate) fn differences<'a>(before: Node<'a>, after: Node<'a>) -> Vec<Difference<'a>> {
    let mut found = Vec::new();
    compare("", before, after, &mut found);
    found
}

fn compare<'a>(path: &str, before: Node<'a>, after: Node<'a>, found: &mut Vec<Difference<'a>>) {
    match (before.shape(), after.shape()) {
        _ if is_unset(before) && is_unset(after) => {}
        (Shape::Map, Shape::Map) => {
            let entries = |map: Node<'a>| map.entries().map(|(key, value)| (key.into(), value));
            for (key, before, after) in paired(entries(before).collect(), entries(after).collect())
            {
                let path = if path.is_empty() { key } else { format!("{path}.{key}") };
                compare(&path, before, after, found);
            }
        }
        (Shape::List, Shape::List) => compare_lists(path, before, after, found),
        (one, other) if one == other && before.text() == after.text() => {}
        _ => found.push(Difference { path: path.to_owned(), before, after }),
    }
}

fn compare_lists<'a>(
    path: &str,
    before: Node<'a>,
    after: Node<'a>,
    found: &mut Vec<Difference<'a>>,
) {
    if before.items().chain(after.items()).all(is_scalar) {
        return compare_words(path, before, after, found);
    }
    let tells_apart = |list: Node, key: &str| {
        list.items().all(|item| item.get(key).exists())
            && list.items().map(|item| item.get(key).text()).all_unique()
    };
    let key = ITEM_KEYS.iter().find(|key| tells_apart(before, key) && tells_apart(after, key));
    let labelled = |list: Node<'a>| {
        let label = |index: usize, item: Node| {
            key.map_or_else(|| index.to_string(), |key| item.get(key).text().into_owned())
        };
        list.items().enumerate().map(|(index, item)| (label(index, item), item)).collect()
    };
    for (label, before, after) in paired(labelled(before), labelled(after)) {
        compare(&format!("{path}[{label}]"), before, after, found);
    }
}

/// A list such as a command's arguments. If only the order differs, the whole list does.
fn compare_words<'a>(
    path: &str,
    before: Node<'a>,
    after: Node<'a>,
    found: &mut Vec<Difference<'a>>,
) {
    let only_in = |list: Node<'a>, other: Node<'a>| {
        let others: FxHashSet<_> = other.items().map(Node::text).collect();
        list.items().filter(|item| !others.contains(&item.text())).collect_vec()
    };
    let difference = |before, after| Difference { path: path.to_owned(), before, after };
    match (&only_in(before, after)[..], &only_in(after, before)[..]) {
        ([], []) if before.items().map(Node::text).eq(after.items().map(Node::text)) => {}
        ([], []) => found.push(difference(before, after)),
        (&[removed], &[added]) => found.push(difference(removed, added)),
        (removed, added) => {
            found.extend(added.iter().map(|&item| difference(Node::MISSING, item)));
            found.extend(removed.iter().map(|&item| difference(item, Node::MISSING)));
        }
    }
}

fn paired<'a>(
    before: Vec<(String, Node<'a>)>,
    after: Vec<(String, Node<'a>)>,
) -> Vec<(String, Node<'a>, Node<'a>)> {
    let mut unpaired: FxHashMap<String, Node> = before.iter().cloned().collect();
    let mut pairs = Vec::new();
    for (key, value) in after {
        let old = unpaired.remove(&key).unwrap_or(Node::MISSING);
        pairs.push((key, old, value));
    }
    let removed = before.into_iter().filter(|(key, _)| unpaired.contains_key(key));
    pairs.extend(removed.map(|(key, value)| (key, value, Node::MISSING)));
    pairs
}

fn is_scalar(node: Node) -> bool {
    !matches!(node.shape(), Shape::Map | Shape::List)
}

/// The API server writes `resources: {}` where a manifest has nothing.
fn is_unset(node: Node) -> bool {
    !node.exists() || (!is_scalar(node) && node.len() == 0)
}

impl<'a> Difference<'a> {
    /// The side to quote: the new one, unless the field was removed.
    pub(crate) fn field(&self) -> Node<'a> {
        if self.after.exists() { self.after } else { self.before }
    }

    /// As its `Display`, but a string that holds a document or a text file, as in a ConfigMap,
    /// gives a phrase for each difference inside it.
    pub(crate) fn details(&self) -> Vec<String> {
        let (before, after) = (self.before.text(), self.after.text());
        if self.is_secret() || before.is_empty() || after.is_empty() {
            return vec![self.to_string()];
        }
        let parsed = |text: &str| {
            Document::parse("".into(), text).ok().filter(|document| !is_scalar(document.root()))
        };
        let inner = match (parsed(&before), parsed(&after)) {
            (Some(before), Some(after)) => {
                differences(before.root(), after.root()).iter().map(ToString::to_string).collect()
            }
            _ if after.contains("-----BEGIN ") => vec!["other certificates or keys".to_owned()],
            _ if after.contains('\n') => changed_lines(&before, &after),
            _ => return vec![self.to_string()],
        };
        inner.iter().map(|detail| format!("{}: {detail}", self.path)).collect()
    }

    /// An environment variable's name is in the path, as in `env[DB_PASSWORD].value`.
    fn is_secret(&self) -> bool {
        let last_item = self.path.strip_suffix("].value").and_then(|path| path.rsplit('[').next());
        let mut names = last_item.into_iter().chain(self.path.rsplit('.').next());
        names.any(is_secret_key)
    }
}

/// The lines that only one text has, as `+ line` and `- line`, redacted.
pub(crate) fn changed_lines(before: &str, after: &str) -> Vec<String> {
    // Redacted whole, since a private key is known by the line above it.
    let (before, after) = (crate::text::safe(before), crate::text::safe(after));
    let only_in = |sign: char, text: &str, other: &str| {
        let others: FxHashSet<_> = other.lines().map(str::trim).collect();
        let own = text.lines().map(str::trim).filter(|line| !others.contains(line));
        own.filter(|line| !line.is_empty())
            .map(|line| format!("{sign} {}", shorten(line, None, LONGEST_VALUE).0))
            .collect_vec()
    };
    [only_in('+', &after, &before), only_in('-', &before, &after)].concat()
}

/// A value on one line, without the credentials that it may hold.
fn spelled(node: Node) -> String {
    let names_a_secret = is_secret_key(&node.get("name").text());
    match node.shape() {
        Shape::Map => {
            let entry = |(key, value): (std::borrow::Cow<str>, Node)| {
                let hides = is_secret_key(&key) || (names_a_secret && key == "value");
                let value =
                    if hides && is_scalar(value) { REDACTED.into() } else { spelled(value) };
                format!("{key}: {value}")
            };
            format!("{{{}}}", node.entries().map(entry).join(", "))
        }
        Shape::List => format!("[{}]", node.items().map(spelled).join(", ")),
        Shape::String if node.text().is_empty() => "\"\"".to_owned(),
        _ => one_line(&node.text()),
    }
}

/// Such as `containers[web].image: web:1 → web:2`. It is redacted, and long values are shortened.
impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |node: Node| {
            if self.is_secret() && is_scalar(node) {
                return REDACTED.to_owned();
            }
            shorten(&one_line(&spelled(node)), None, LONGEST_VALUE).0
        };
        let path = one_line(&self.path);
        match (is_unset(self.before), is_unset(self.after)) {
            (true, _) => write!(f, "{path}: added {}", shown(self.after)),
            (_, true) => write!(f, "{path}: removed {}", shown(self.before)),
            _ => write!(f, "{path}: {} → {}", shown(self.before), shown(self.after)),
        }
    }
}
