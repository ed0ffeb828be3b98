//! Works out where the absence of an object is real. No bundle has a manifest, so this rests on how each is gathered.

use std::collections::BTreeSet;

use super::part::{Part, Scope};
use crate::cluster::{Coverage, Kind, Object};
use crate::layout::{self, Shelf};

/// `part` is all the roots merged. Where files may be missing unnoticed, only lists that were read whole count.
pub(super) fn of<'a>(
    part: &Part,
    objects: impl Iterator<Item = &'a Object> + Clone,
    may_lack_files: bool,
) -> Coverage {
    let mut coverage = Coverage::default();
    let present: rustc_hash::FxHashSet<(&str, &str)> =
        objects.clone().map(|object| (object.group(), object.kind())).collect();
    let loose = part.loose_lists.iter().map(|(group, kind)| (group.as_str(), kind.as_str()));
    present.iter().copied().chain(loose).for_each(|(group, kind)| coverage.add_known(group, kind));
    part.listed
        .iter()
        .for_each(|scope| coverage.add_listed(&scope.group, &scope.kind, &scope.namespace));
    if !may_lack_files {
        add_inspected(&mut coverage, part);
        add_whole(&mut coverage, part, &present, minor_version(objects));
    }
    coverage
}

/// A namespace that was inspected whole has had the standard kinds listed.
fn add_inspected(coverage: &mut Coverage, part: &Part) {
    // `oc` writes even empty lists, so in its own output a missing list failed. But a bundle that has not one list of
    // ReplicationControllers, which are nearly always none, has been stripped of its empty lists.
    let has_empty_lists = part
        .listed
        .iter()
        .chain(&part.lost)
        .any(|scope| Shelf::names(&scope.kind, "ReplicationController"));
    if has_empty_lists || part.layouts.contains(&&layout::CLEANED) {
        return;
    }
    for (group, kind) in layout::NAMESPACE_KINDS
        .iter()
        .flat_map(|(group, kinds)| kinds.iter().map(move |kind| (*group, *kind)))
    {
        let gaps = gaps(&part.lost, group, kind);
        for namespace in
            part.inspected.iter().filter(|namespace| !gaps.contains(namespace.as_str()))
        {
            coverage.add_listed(group, kind, namespace);
        }
    }
}

/// Kinds that come a file per object look the same whether there are none or none was collected, so one must be there.
fn add_whole(
    coverage: &mut Coverage,
    part: &Part,
    present: &rustc_hash::FxHashSet<(&str, &str)>,
    minor: Option<u32>,
) {
    for whole in part
        .layouts
        .iter()
        .flat_map(|layout| layout.whole)
        .filter(|whole| minor.is_none_or(|minor| minor >= whole.since))
    {
        let mut kinds: Vec<_> =
            present.iter().copied().filter(|(group, kind)| whole.includes(group, kind)).collect();
        if whole.together && !kinds.is_empty() {
            kinds = whole.kinds.iter().map(|kind| (whole.group, *kind)).collect();
        }
        for (group, kind) in kinds {
            let gaps = gaps(&part.lost, group, kind);
            match whole.namespace {
                namespace if gaps.contains("") || gaps.contains(namespace) => {}
                "" => coverage.add_listed_but(
                    group,
                    kind,
                    gaps.into_iter().map(str::to_owned).collect(),
                ),
                namespace => coverage.add_listed(group, kind, namespace),
            }
        }
    }
}

/// The namespaces in which a file of this kind was lost.
fn gaps<'a>(lost: &'a [Scope], group: &str, kind: &str) -> BTreeSet<&'a str> {
    let may_be = |scope: &&Scope| match scope.kind.as_str() {
        // The folder was the group's name or a CRD's, which ends in it.
        "" => !group.is_empty() && scope.group.ends_with(group),
        resource => scope.group == group && Shelf::names(resource, kind),
    };
    lost.iter().filter(may_be).map(|scope| scope.namespace.as_str()).collect()
}

fn minor_version<'a>(mut objects: impl Iterator<Item = &'a Object>) -> Option<u32> {
    let version = objects
        .find(|object| object.is(Kind::CLUSTER_VERSION))?
        .get("status.desired.version")
        .text();
    version.strip_prefix("4.")?.split('.').next()?.parse().ok()
}
