//! Finds what a bundle should hold and does not, among the kinds that a verdict rests on.
//!
//! A bundle has no manifest. But an empty or cut file shows a loss, and so do the cluster's own counts and lists, which
//! [`counts`] and [`references`] hold the bundle against.

mod counts;
mod references;

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::part::{Loss, Part};
use crate::cluster::{Coverage, Kind, Missing, Object, table};
use crate::layout::{self, PathHint};
use crate::order::Ordered;

/// Each kind with its `last_field`.
static VERDICT_KINDS: LazyLock<Vec<(Kind, &str)>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../../knowledge/data/verdict-kinds.tsv"));
    rows.filter_map(|[kind, last_field]| Some((Kind::parse(kind)?, last_field))).collect()
});

/// What was read, before anything is concluded from it.
pub(super) struct Held<'a> {
    by_kind: FxHashMap<Kind<'a>, &'a [Object]>,
    /// Only the lists that were read whole.
    lists: &'a Coverage,
    /// All the roots, merged.
    all: &'a Part,
}

impl<'a> Held<'a> {
    /// `objects` are sorted by kind, namespace and name. Of `records`, those of a kind are together.
    pub(super) fn new(
        objects: &'a [Object],
        records: &'a [Object],
        lists: &'a Coverage,
        all: &'a Part,
    ) -> Self {
        let kind = |object: &'a Object| Kind::new(object.group(), object.kind());
        let runs = [objects, records].into_iter().flat_map(|sorted| {
            sorted.chunk_by(|one, next| next.is(Kind::new(one.group(), one.kind())))
        });
        Self { by_kind: runs.map(|run| (kind(&run[0]), run)).collect(), lists, all }
    }

    pub(super) fn missing(&self) -> Vec<Missing> {
        let mut missing = self.in_lost_files();
        missing.extend(self.in_cut_files());
        missing.extend(self.by_counts());
        missing.extend(self.by_references());
        missing.into_iter().unique().collect()
    }

    /// The minor version of OpenShift 4 that the cluster last completed, or else is installing.
    pub(super) fn minor_version(&self) -> Option<u32> {
        let status = self.of_kind(Kind::CLUSTER_VERSION).first()?.get("status");
        let completed =
            status.get("history").items().find(|entry| entry.get("state").is("Completed"));
        let version = completed.unwrap_or(status.get("desired")).get("version").text();
        version.strip_prefix("4.")?.split('.').next()?.parse().ok()
    }

    fn of_kind(&self, kind: Kind<'a>) -> &'a [Object] {
        self.by_kind.get(&kind).copied().unwrap_or_default()
    }

    fn has(&self, kind: Kind<'a>, namespace: &str, name: &str) -> bool {
        self.of_kind(kind)
            .binary_search_by(|object| (object.namespace(), object.name()).cmp(&(namespace, name)))
            .is_ok()
    }

    fn has_list(&self, kind: Kind, namespace: &str) -> bool {
        self.lists.lists(kind.group, kind.name, Some(namespace))
    }

    /// Files that are empty or damaged, and requests that failed, unless another file has the same objects.
    fn in_lost_files(&self) -> Vec<Missing> {
        let missing = |Loss { scope, file, cause }: &Loss| {
            let &(kind, _) = VERDICT_KINDS.iter().find(|(kind, _)| {
                kind.group == scope.group && PathHint::names(&scope.kind, kind.name)
            })?;
            let file_name = file.rsplit('/').next()?;
            let name = layout::document_stem(file_name).unwrap_or_default();
            let has_copy =
                self.has_list(kind, &scope.namespace) || self.has(kind, &scope.namespace, name);
            let place = match scope.namespace.as_str() {
                "" => String::new(),
                namespace => format!(" of {namespace}"),
            };
            let what = format!("{} data{place} ({file_name} {cause})", kind.name);
            (!has_copy).then(|| Missing::new(kind, &scope.namespace, what))
        };
        self.all.losses.iter().ordered().filter_map(missing).collect()
    }

    /// An object may lack its last field because no controller has written it yet. So where most
    /// of a kind lack it, only a file that ends in the middle of a line counts as cut. The items of a list and
    /// JSON need no such test, since a cut there does not parse.
    fn in_cut_files(&self) -> Vec<Missing> {
        let mut missing = Vec::new();
        for &(kind, last_field) in VERDICT_KINDS.iter().filter(|(_, field)| !field.is_empty()) {
            let objects = self.of_kind(kind);
            let lacking = objects.iter().filter(|object| !object.get(last_field).exists());
            let lacking = lacking.collect_vec();
            let is_unusual = lacking.len() * 2 <= objects.len() || objects.len() == 1;
            for object in lacking {
                let (file, text) = (object.document().file(), object.document().text());
                let is_own_yaml = file.ends_with(&format!("/{}.yaml", object.name()))
                    && !text.trim_start().starts_with('{');
                if is_own_yaml && (is_unusual || !text.ends_with('\n')) {
                    let what =
                        format!("the end of {} (it has no {last_field})", object.reference());
                    missing.push(Missing::new(kind, object.namespace(), what).named(object.name()));
                }
            }
        }
        missing
    }
}

/// `a, b, c and 4 more`
fn some_of(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 3;
    let shown = names.iter().take(SHOWN).map(AsRef::as_ref).join(", ");
    match names.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
