//! Works out where the absence of an object is real. No bundle has a manifest, so this rests on how each is gathered.
//!
//! A root vouches only for what it collected itself. A gather of etcd's status beside an inspect of one node does not
//! show that the other nodes are gone.

use std::collections::{BTreeMap, BTreeSet};

use super::part::{Part, Root, Scope};
use crate::cluster::{Coverage, Kind, Missing};
use crate::layout::{self, PathHint};

/// A scope that a root has collected whole if none of its files was lost, from this minor version on.
pub(super) struct Inferred {
    scope: Scope,
    since: u32,
}

/// What is certain: the kinds that were seen, and the lists that were read whole.
pub(super) fn of_lists(all: &Part) -> Coverage {
    let mut coverage = Coverage::default();
    for (group, kind) in all.kinds.iter().chain(&all.loose_lists) {
        coverage.add_known(group, kind);
    }
    for scope in &all.listed {
        coverage.add_listed(&scope.group, &scope.kind, &scope.namespace);
    }
    coverage
}

/// What follows from the way in which each root was gathered.
pub(super) fn inferred(parts: &BTreeMap<Root, Part>) -> Vec<Inferred> {
    let is_cleaned = |part: &Part| part.layouts.contains(&&layout::CLEANED);
    let of_root = |(root, part): (&Root, &Part)| {
        // must-gather-clean drops whole lists, and leaves its mark above the roots.
        let may_lack_lists =
            || root.and_above().filter_map(|above| parts.get(&above)).any(is_cleaned);
        let mut inferred = in_whole_cluster(part);
        if !part.inspected.is_empty() && !may_lack_lists() {
            inferred.extend(in_inspected_namespaces(part));
        }
        inferred
    };
    parts.iter().flat_map(of_root).collect()
}

fn in_whole_cluster(part: &Part) -> Vec<Inferred> {
    let mut inferred = Vec::new();
    for layout in &part.layouts {
        // One of the image's scripts, run alone, writes its folder and takes no objects.
        if **layout != layout::MUST_GATHER || part.is_default_gather() {
            inferred.extend(layout.whole.iter().flat_map(|whole| taken_whole(part, whole)));
        }
    }
    inferred
}

/// A namespace that was inspected whole has had the standard kinds listed. In oc's own output a missing list failed,
/// so this holds only for a bundle that has been stripped of its empty lists.
fn in_inspected_namespaces(part: &Part) -> Vec<Inferred> {
    if part.has_empty_lists() {
        return Vec::new();
    }
    let kinds = layout::NAMESPACE_KINDS
        .iter()
        .flat_map(|(group, kinds)| kinds.iter().map(move |kind| (*group, *kind)));
    let in_each = |(group, kind)| {
        let scopes = part.inspected.iter().map(move |namespace| Scope::new(group, kind, namespace));
        scopes.map(|scope| Inferred { scope, since: 0 })
    };
    kinds.flat_map(in_each).collect()
}

/// Kinds that come a file per object look the same whether there are none or none was collected, so one must be there.
fn taken_whole(part: &Part, whole: &layout::Whole) -> Vec<Inferred> {
    let kinds: Vec<(&str, &str)> = match whole.witness {
        Some(witness) if part.holds(Kind::new(whole.group, witness)) => {
            whole.kinds.iter().map(|kind| (whole.group, *kind)).collect()
        }
        Some(_) => Vec::new(),
        None => (part.kinds.iter())
            .map(|(group, kind)| (group.as_str(), kind.as_str()))
            .filter(|(group, kind)| whole.includes(group, kind))
            .collect(),
    };
    let scopes = kinds.into_iter().map(|(group, kind)| Scope::new(group, kind, whole.namespace));
    scopes.map(|scope| Inferred { scope, since: whole.since }).collect()
}

/// Adds each inferred scope, but for the namespaces in which something of its kind is lost or missing.
pub(super) fn add_inferred(
    coverage: &mut Coverage,
    inferred: &[Inferred],
    lost: &[Scope],
    minor: Option<u32>,
) {
    // A reference to one object may be stale, and does not put the rest of its kind in doubt.
    let unnamed = coverage.missing.iter().filter(|missing| missing.name.is_none());
    let scope =
        |missing: &Missing| Scope::new(missing.kind.group, missing.kind.name, &missing.namespace);
    let lost: Vec<Scope> = unnamed.map(scope).chain(lost.iter().cloned()).collect();
    let applicable: Vec<&Scope> = (inferred.iter())
        .filter(|inferred| minor.is_none_or(|minor| minor >= inferred.since))
        .map(|inferred| &inferred.scope)
        .collect();
    for alike in
        applicable.chunk_by(|one, next| (&one.group, &one.kind) == (&next.group, &next.kind))
    {
        let gaps = gaps(&lost, &alike[0].group, &alike[0].kind);
        for Scope { group, kind, namespace } in alike {
            if gaps.contains("") || gaps.contains(namespace.as_str()) {
                continue;
            }
            if namespace.is_empty() {
                coverage.add_listed_but(
                    group,
                    kind,
                    gaps.iter().map(|&gap| gap.to_owned()).collect(),
                );
            } else {
                coverage.add_listed(group, kind, namespace);
            }
        }
    }
}

/// The namespaces in which a file of this kind was lost.
fn gaps<'a>(lost: &'a [Scope], group: &str, kind: &str) -> BTreeSet<&'a str> {
    let may_be = |scope: &&Scope| match scope.kind.as_str() {
        // The folder was the group's name or a CRD's, which ends in it.
        "" => !group.is_empty() && scope.group.ends_with(group),
        resource => scope.group == group && PathHint::names(resource, kind),
    };
    lost.iter().filter(may_be).map(|scope| scope.namespace.as_str()).collect()
}
