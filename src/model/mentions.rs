//! The objects that a message names.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Model, Operator};
use crate::cluster::{KNOWN_KINDS, Kind, Object, ObjectRef};
use crate::order::Ordered;

/// Positions by the hash of a name, and of a namespace with a name.
pub(super) type Names = OnceLock<FxHashMap<u64, Vec<usize>>>;

/// A message that names more objects than this lists them, and the first stand for the rest.
const MOST: usize = 48;

impl Model<'_> {
    /// A word is a name only where the message shows it to be one: after its kind (`pool worker`,
    /// `service "db"`), with its namespace (`shop/web`, `web.shop.svc`), or because it is too particular to
    /// be a word (`master-0`). A name that follows its kind is given even if no such object exists.
    pub(crate) fn mentions(&self, text: &str, speaker: &ObjectRef) -> Vec<ObjectRef> {
        let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '.');
        let words = text.split(|c| !is_part(c)).map(|word| word.trim_matches(['.', '-']));
        let words = words.filter(|word| !word.is_empty()).collect_vec();
        let mut nearby = vec![speaker.namespace().to_owned()];
        nearby.extend(Operator::answering_for(speaker).into_iter().flat_map(Operator::namespaces));
        let is_namespace = |word: &&&str| {
            self.get(Kind::NAMESPACE, "", word).is_some()
                || !self.in_namespace(Kind::POD, word).is_empty()
        };
        nearby.extend(words.iter().filter(is_namespace).take(MOST).map(|word| (*word).to_owned()));
        let nearby = nearby.into_iter().chain([String::new()]).ordered().dedup().collect_vec();

        let mut found = Vec::new();
        // The kind that the message last named, which holds through a list: "operators etcd, dns".
        let mut kind = None;
        for (position, &word) in words.iter().enumerate() {
            let previous = position.checked_sub(1).map_or("", |before| words[before]);
            let has_kind = |object: &&Object| kind.is_some_and(|kind| object.is(kind));
            let is_particular =
                word.contains(['-', '.']) || word.contains(|c: char| c.is_ascii_digit());
            let namesakes =
                nearby.iter().flat_map(|namespace| self.named(namespace, word)).collect_vec();
            let mut meant = namesakes.iter().copied().filter(has_kind).collect_vec();
            if meant.is_empty() {
                meant.extend(namesakes.iter().filter(|object| {
                    is_plain_kind(object)
                        && (is_particular || !previous.is_empty() && object.namespace() == previous)
                }));
                meant.extend(self.service_at(word));
            }
            let follows_kind = kind.filter(|_| kind_called(previous).is_some());
            let absent = follows_kind.filter(|_| {
                meant.is_empty() && is_particular && !nearby.iter().any(|name| name == word)
            });
            found.extend(absent.map(|kind| absent_name(kind, speaker, word)));
            let goes_on = meant.iter().any(has_kind)
                || word == "and"
                || nearby.iter().any(|name| name == word);
            kind = kind.filter(|_| goes_on).or_else(|| kind_called(word));
            found.extend(meant.into_iter().map(Object::reference));
        }
        found.into_iter().filter(|name| name != speaker).unique().take(MOST).collect()
    }

    fn named<'a>(&'a self, namespace: &str, name: &str) -> Vec<&'a Object> {
        let index = self.indexes.names.get_or_init(|| {
            let mut index = FxHashMap::<u64, Vec<usize>>::default();
            for object in self.all_but_events() {
                let key = FxBuildHasher.hash_one((object.namespace(), object.name()));
                index.entry(key).or_default().push(object.position());
            }
            index
        });
        let positions = index.get(&FxBuildHasher.hash_one((namespace, name))).into_iter().flatten();
        let objects = positions.filter_map(|&position| self.at(position));
        objects.filter(|object| (object.namespace(), object.name()) == (namespace, name)).collect()
    }

    fn service_at(&self, host: &str) -> Option<&Object> {
        let mut labels = host.split('.');
        let (name, namespace) = (labels.next()?, labels.next()?);
        self.get(Kind::SERVICE, namespace, name)
    }
}

/// Whether its bare name points at it. A namespace's or an operator's name is in every message about its parts.
fn is_plain_kind(object: &Object) -> bool {
    ![Kind::NAMESPACE, Kind::CLUSTER_OPERATOR, Kind::CLUSTER_VERSION]
        .iter()
        .any(|&kind| object.is(kind))
}

fn kind_called(word: &str) -> Option<Kind<'static>> {
    static KINDS: std::sync::LazyLock<FxHashMap<String, Kind>> = std::sync::LazyLock::new(|| {
        let spoken = [
            ("operator", Kind::CLUSTER_OPERATOR),
            ("pool", Kind::POOL),
            ("csv", Kind::CSV),
            ("pvc", Kind::CLAIM),
        ];
        let known =
            KNOWN_KINDS.iter().rev().map(|known| (known.kind.name.to_lowercase(), known.kind));
        known.chain(spoken.map(|(word, kind)| (word.to_owned(), kind))).collect()
    });
    let word = word.split('.').next()?.to_lowercase();
    KINDS.get(&word).or_else(|| KINDS.get(word.strip_suffix('s')?)).copied()
}

fn absent_name(kind: Kind, speaker: &ObjectRef, name: &str) -> ObjectRef {
    let is_cluster_scoped =
        KNOWN_KINDS.iter().any(|known| known.kind == kind && known.scope == "cluster");
    ObjectRef::new(kind, if is_cluster_scoped { "" } else { speaker.namespace() }, name)
}
