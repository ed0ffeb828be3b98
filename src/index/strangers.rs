//! Tells clusters apart that have no id, by their nodes and by the uids of objects that last.

use std::collections::BTreeMap;

use super::part::{Part, Root};
use crate::cluster::Kind;
use crate::order::Order;

/// Gives each root that is of none of the clusters in `ids` the id `name(root)`. Roots that agree share one.
pub(super) fn identify<'a>(
    parts: &'a BTreeMap<Root, Part>,
    ids: &mut BTreeMap<&'a Root, String>,
    name: impl Fn(&Root) -> String,
) {
    // One root stands for each cluster, which keeps the work linear in the number of roots.
    let mut clusters: Vec<(&Root, String)> = Vec::new();
    let by_nodes = |(_, part): &(&Root, &Part)| std::cmp::Reverse(part.nodes.len());
    let mut candidates: Vec<_> = parts
        .iter()
        .filter(|(_, part)| !part.nodes.is_empty() || !part.lasting.is_empty())
        .collect();
    candidates.order_by_key(|candidate| (!ids.contains_key(candidate.0), by_nodes(candidate)));
    let mut found = Vec::new();
    for (root, part) in candidates {
        if let Some(id) = ids.get(root) {
            if clusters.iter().all(|(_, known)| known != id) {
                clusters.push((root, id.clone()));
            }
            continue;
        }
        let mut possible =
            clusters.iter().filter(|(other, _)| !differ((root, part), (other, &parts[other])));
        match (possible.next(), possible.next()) {
            (None, _) => {
                found.push((root, name(root)));
                clusters.push((root, name(root)));
            }
            (Some((_, id)), None) => found.push((root, id.clone())),
            (Some(_), Some(_)) => {}
        }
    }
    if clusters.len() > 1 {
        ids.extend(found);
    }
}

/// A node or a namespace can be made again under its old name, so one other uid proves nothing.
fn differ(one: (&Root, &Part), other: (&Root, &Part)) -> bool {
    let (same_nodes, other_nodes) = compare(&one.1.nodes, &other.1.nodes);
    let (same_objects, other_objects) = compare(&one.1.lasting, &other.1.lasting);
    if same_nodes > 0 {
        return false;
    }
    let both_have_nodes = !one.1.nodes.is_empty() && !other.1.nodes.is_empty();
    let have_other_uids = same_objects == 0 && other_nodes + other_objects > 1;
    have_other_uids
        || (lists_all_nodes(one) && lists_all_nodes(other))
        || (both_have_nodes && one.1.objects.has_namesake_in(&other.1.objects))
}

/// How many names the two share with the same uid, and how many with different ones.
fn compare(one: &BTreeMap<String, String>, other: &BTreeMap<String, String>) -> (usize, usize) {
    let pairs = one.iter().filter_map(|(name, uid)| Some((uid, other.get(name)?)));
    let agreements: Vec<bool> =
        pairs.map(|(uid, other)| uid == other || uid.is_empty() || other.is_empty()).collect();
    let same = agreements.iter().filter(|&&agree| agree).count();
    (same, agreements.len() - same)
}

/// A loose list may be `oc get nodes -l ...`, of which one cluster has many. Only one of those has its control plane.
fn lists_all_nodes((root, part): (&Root, &Part)) -> bool {
    let is_listed =
        part.listed.iter().any(|scope| scope.kind == Kind::NODE.name && scope.group.is_empty());
    let is_loose = !root.path.is_empty() && !root.path.ends_with('/');
    !part.nodes.is_empty()
        && if is_loose {
            is_listed && part.has_master
        } else {
            is_listed || part.is_default_gather()
        }
}
