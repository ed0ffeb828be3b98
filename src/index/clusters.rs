//! Decides which roots describe the cluster to be read. Two clusters are never merged, nor two days of one.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::SignedDuration;
use rustc_hash::{FxHashMap, FxHashSet};

use super::part::{Part, Root};
use super::{OpenError, hosted, strangers};
use crate::cluster::{Warning, brief_duration};
use crate::layout;
use crate::order::Ordered;

/// Runs of the default image that ended further apart are separate gathers, not one spread over several nodes.
const ONE_GATHER: SignedDuration = SignedDuration::from_hours(1);

/// The roots to leave out, with a warning for those that the user did not choose to.
pub(super) fn set_aside(
    parts: &mut BTreeMap<Root, Part>,
    names: &[String],
    wanted: Option<&str>,
) -> Result<BTreeMap<Root, Option<Warning>>, OpenError> {
    let guests = hosted::guests(parts);
    if wanted == Some(hosted::MANAGEMENT) && !guests.is_empty() {
        return Ok(guests.into_iter().map(|(guest, ..)| (guest, None)).collect());
    }
    hosted::join_control_planes(parts, wanted);
    let mut aside = other_clusters(parts, names, wanted)?;
    // What is left of a dump's management cluster is its guest's: its warnings, and the place of its logs.
    aside.retain(|root, _| {
        parts[root].has_cluster_data || guests.iter().all(|(_, above, _)| above != root)
    });
    Ok(aside)
}

fn other_clusters(
    parts: &BTreeMap<Root, Part>,
    names: &[String],
    wanted: Option<&str>,
) -> Result<BTreeMap<Root, Option<Warning>>, OpenError> {
    let name = |root: &Root| match root.path.trim_end_matches('/') {
        "" => names[root.input].clone(),
        path if names.len() > 1 && !names[root.input].ends_with(path) => {
            format!("{}/{path}", names[root.input])
        }
        path => path.to_owned(),
    };
    if let Some((root, part)) = parts.iter().find(|(_, part)| part.cluster_ids.len() > 1) {
        return Err(OpenError::Unusable(Warning::new(
            &name(root),
            format_args!(
                "mixes the objects of several clusters ({}); give one cluster's at a time",
                part.cluster_ids.iter().join(", ")
            ),
        )));
    }
    let mut ids = identify(parts).into_iter().map(|(root, id)| (root, id.to_owned())).collect();
    strangers::identify(parts, &mut ids, name);
    let ids: BTreeMap<&Root, &str> = ids.iter().map(|(root, id)| (*root, id.as_str())).collect();
    let clusters = ids
        .iter()
        .map(|(root, id)| (*id, *root))
        .ordered()
        .dedup_by(|one, next| one.0 == next.0)
        .collect_vec();
    let described = || {
        clusters
            .iter()
            .map(|(id, root)| match name(root) {
                name if name == *id => crate::text::one_line(id),
                name => Warning::new(id, format_args!("({name})")).to_string(),
            })
            .collect()
    };
    let chosen = match wanted {
        None if clusters.len() > 1 => return Err(OpenError::SeveralClusters(described())),
        None => None,
        Some(wanted) => {
            let is_exact = clusters.iter().any(|(id, _)| *id == wanted);
            let fits = |id: &str| if is_exact { id == wanted } else { id.starts_with(wanted) };
            match clusters.iter().filter(|(id, _)| fits(id)).exactly_one() {
                Ok((id, _)) => Some(*id).filter(|_| clusters.len() > 1),
                Err(_) => {
                    return Err(OpenError::NoSuchCluster {
                        wanted: wanted.to_owned(),
                        found: described(),
                    });
                }
            }
        }
    };

    let mut aside = BTreeMap::new();
    if let Some(chosen) = chosen {
        for (root, part) in parts {
            let owners = nearest(root, &ids);
            if owners.len() > 1
                && owners.contains(chosen)
                && (part.has_cluster_data || !part.logs.is_empty())
            {
                aside.insert(
                    root.clone(),
                    Some(Warning::new(
                        &name(root),
                        "was left out: nothing says which of the clusters it describes",
                    )),
                );
            } else if !owners.contains(chosen) {
                aside.insert(root.clone(), None);
            }
        }
    }

    let is_full_gather = |(root, part): &(&Root, &Part)| {
        ids.contains_key(root) && part.layouts.contains(&&layout::MUST_GATHER)
    };
    let gathers = parts.iter().filter(is_full_gather).filter(|(root, _)| !aside.contains_key(root));
    let gathers = gathers
        .filter_map(|(root, _)| {
            Some((root, root.and_above().find_map(|above| parts.get(&above)?.time)?))
        })
        .collect_vec();
    if let Some(latest) = gathers.iter().map(|(_, time)| *time).max() {
        for (root, age) in gathers
            .iter()
            .map(|(root, time)| (root, latest.duration_since(*time)))
            .filter(|(_, age)| *age > ONE_GATHER)
        {
            let age = brief_duration(age.as_secs());
            let message = format!(
                "was left out: it is a gather of the same cluster from {age} earlier (`mgtriage diff` compares two)"
            );
            aside.insert((*root).clone(), Some(Warning::new(&name(root), message)));
        }
    }
    Ok(aside)
}

/// The cluster of each root that says which it is.
fn identify(parts: &BTreeMap<Root, Part>) -> BTreeMap<&Root, &str> {
    let mut ids: BTreeMap<&Root, &str> = parts
        .iter()
        .filter_map(|(root, part)| {
            Some((root, part.cluster_ids.first().or(part.stated_id.as_ref())?.as_str()))
        })
        .collect();
    let by_uid: FxHashMap<&str, &str> = ids
        .iter()
        .filter_map(|(root, id)| Some((parts.get(root)?.system_uid.as_deref()?, *id)))
        .collect();
    // An unknown uid may belong to a cluster whose own uid we have not seen, unless they share no node.
    let all_uids_known = ids.values().all(|id| by_uid.values().contains(id));
    let known_nodes: FxHashSet<_> = ids.keys().flat_map(|root| parts[root].nodes.keys()).collect();
    for (root, part) in parts {
        let uid = part.system_uid.as_deref();
        let has_other_nodes = !known_nodes.is_empty()
            && !part.nodes.is_empty()
            && !part.nodes.keys().any(|name| known_nodes.contains(name));
        if let Some(id) = uid
            .and_then(|uid| by_uid.get(uid).copied())
            .or(uid.filter(|_| all_uids_known || has_other_nodes))
        {
            ids.entry(root).or_insert(id);
        }
    }
    ids
}

/// The clusters whose roots share the deepest folder with this one.
fn nearest<'a>(root: &Root, ids: &BTreeMap<&Root, &'a str>) -> BTreeSet<&'a str> {
    if let Some(id) = ids.get(root) {
        return [*id].into();
    }
    let within = |folder: Root| -> BTreeSet<_> {
        ids.iter()
            .filter(|(other, _)| {
                other.input == folder.input && other.path.starts_with(&folder.path)
            })
            .map(|(_, id)| *id)
            .collect()
    };
    root.and_above()
        .map(within)
        .find(|found| !found.is_empty())
        .unwrap_or_else(|| ids.values().copied().collect())
}
