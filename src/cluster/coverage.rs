//! What was collected. A missing object means "not collected" unless this says otherwise.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Kind;

#[derive(Debug, Default)]
pub(crate) struct Coverage {
    /// By group, then by kind.
    reach: FxHashMap<String, FxHashMap<String, Reach>>,
    everything: bool,
    /// Of the kinds that a verdict rests on.
    pub missing: Vec<Missing>,
}

/// Objects that the cluster has, or may have, and the bundle should hold but does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Missing {
    pub kind: Kind<'static>,
    /// Empty for the whole cluster.
    pub namespace: String,
    /// Where it is one known object.
    pub name: Option<String>,
    /// Goes on from "the bundle lacks". It may quote the cluster.
    pub what: String,
}

impl Missing {
    pub(crate) fn new(kind: Kind<'static>, namespace: &str, what: String) -> Self {
        Self { kind, namespace: namespace.to_owned(), name: None, what }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }
}

#[derive(Debug, Default)]
struct Reach {
    namespaces: FxHashSet<String>,
    /// Listed in the whole cluster, but for these namespaces.
    everywhere_but: Option<Vec<String>>,
}

impl Coverage {
    /// For made-up clusters, in which whatever is not there does not exist.
    pub(crate) fn everything() -> Self {
        Self { everything: true, ..Self::default() }
    }

    /// Every object of this kind in that namespace was collected and read whole, so absence is real.
    /// No namespace asks about the whole cluster.
    pub(crate) fn lists(&self, group: &str, kind: &str, namespace: Option<&str>) -> bool {
        let listed = |reach: &Reach| match namespace.filter(|namespace| !namespace.is_empty()) {
            None => reach.everywhere_but.as_ref().is_some_and(Vec::is_empty),
            Some(namespace) => {
                reach.namespaces.contains(namespace)
                    || reach
                        .everywhere_but
                        .as_ref()
                        .is_some_and(|gaps| gaps.iter().all(|gap| gap != namespace))
            }
        };
        self.everything || self.reach_of(group, kind).is_some_and(listed)
    }

    /// The kind was collected somewhere, if only as an empty list.
    pub(crate) fn knows(&self, group: &str, kind: &str) -> bool {
        self.everything || self.reach_of(group, kind).is_some()
    }

    /// Every kind that it [knows](Self::knows).
    pub(crate) fn kinds(&self) -> impl Iterator<Item = Kind<'_>> {
        let groups = self.reach.iter();
        groups.flat_map(|(group, kinds)| kinds.keys().map(|kind| Kind::new(group, kind)))
    }

    /// The namespaces in which some kind was listed, with repeats.
    pub(crate) fn namespaces(&self) -> impl Iterator<Item = &str> {
        let reaches = self.reach.values().flat_map(FxHashMap::values);
        reaches.flat_map(|reach| &reach.namespaces).map(String::as_str)
    }

    pub(crate) fn add_known(&mut self, group: &str, kind: &str) {
        self.entry(group, kind);
    }

    /// An empty namespace stands for the whole cluster.
    pub(crate) fn add_listed(&mut self, group: &str, kind: &str, namespace: &str) {
        if namespace.is_empty() {
            self.add_listed_but(group, kind, Vec::new());
        } else {
            self.entry(group, kind).namespaces.insert(namespace.to_owned());
        }
    }

    /// Listed in the whole cluster, except that some namespaces' files were lost.
    pub(crate) fn add_listed_but(&mut self, group: &str, kind: &str, gaps: Vec<String>) {
        let known = self.entry(group, kind).everywhere_but.get_or_insert_with(|| gaps.clone());
        known.retain(|gap| gaps.contains(gap));
    }

    fn reach_of(&self, group: &str, kind: &str) -> Option<&Reach> {
        self.reach.get(group)?.get(kind)
    }

    fn entry(&mut self, group: &str, kind: &str) -> &mut Reach {
        self.reach.entry(group.to_owned()).or_default().entry(kind.to_owned()).or_default()
    }
}
