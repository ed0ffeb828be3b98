//! Merges the roots of one cluster, or says why there is none.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rayon::slice::ParallelSliceMut;

use super::gaps::Held;
use super::part::{Fact, ObjectCopy, Part, Reading, Root, Scope};
use super::{Indexer, OpenError, clusters, coverage, gather, hosted, insights, loose, unread};
use crate::cluster::{Contents, Warning};
use crate::extract::{Damage, Fault};
use crate::layout::{self, Layout, Role};
use crate::order::{Order, Ordered};

const LOOSE: &str = "loose files";
const MOST_NAMED: usize = 3;

/// `names` has a name for each input.
pub(super) fn contents(
    reading: Reading,
    names: &[String],
    Indexer { options, selection, plan, .. }: &Indexer,
) -> Result<Contents, OpenError> {
    let Reading { mut parts, damage, files, unread } = reading;
    let mut warnings: Vec<_> =
        damage.iter().map(|damage| Warning::new(&damage.file, &damage.fault)).ordered().collect();
    let mut layouts = settle_loose_files(&mut parts, names);
    let unread = unread::by_folder(&unread, &parts);
    for (root, warning) in clusters::set_aside(&mut parts, names, options.cluster.as_deref())? {
        parts.remove(&root);
        warnings.extend(warning);
    }
    gather::note_unfinished(&mut parts);
    // The `timestamp` above the roots is on the customer's clock, and those in them are on the cluster's.
    let gathered_at = parts
        .values()
        .filter_map(|part| Some((part.has_cluster_data, part.time?)))
        .max()
        .map(|(_, time)| time);

    let inferred = coverage::inferred(&parts);
    let mut all = parts.into_values().fold(Part::default(), merge);
    let may_lack_files = damage.iter().any(hides_cluster_data) || !all.gather_failures.is_empty();
    warnings.extend(all.gather_failures.drain(..).ordered());
    let doubts = folded(std::mem::take(&mut all.doubts));
    warnings.extend(all.warnings.drain(..).ordered().chain(doubts).dedup());
    // A gather of audit logs alone can be browsed, but not diagnosed.
    if !all.has_cluster_data && (plan.is_some() || !all.has_audit_logs) {
        return Err(OpenError::Unusable(refusal(&all, warnings, files, &names.join(", "))));
    }

    let mut copies = std::mem::take(&mut all.objects);
    insights::config_maps(std::mem::take(&mut all.config_map_keys))
        .into_iter()
        .for_each(|map| copies.add(ObjectCopy::of(map)));
    let (mut records, mut objects) = (Vec::new(), Vec::with_capacity(copies.len()));
    for copy in copies.into_iter() {
        if copy.object.is_record() { records.push(copy) } else { objects.push(copy.object) }
    }
    records.order_by(|one, other| one.identity().cmp(&other.identity()));
    let mut records = records.into_iter().map(|copy| copy.object).collect_vec();
    objects.par_sort_by(|one, other| one.sort_key().cmp(other.sort_key()));
    records.order_by(|one, other| one.kind().cmp(other.kind()));
    if all.layouts.iter().any(|own| [&layout::HYPERSHIFT, &layout::HOSTED_CLUSTER].contains(own)) {
        hosted::correct_log_names(&mut all.logs, &objects);
    }

    let mut coverage = coverage::of_lists(&all);
    let held = Held::new(&objects, &records, &coverage, &all);
    let minor = held.minor_version();
    coverage.missing = if selection.is_everything() { held.missing() } else { Vec::new() };
    // Where files may be missing unnoticed, only lists that were read whole count.
    if !may_lack_files {
        coverage::add_inferred(&mut coverage, &inferred, &all.lost().cloned().collect_vec(), minor);
    }

    all.manifests
        .order_by_cached_key(|manifest| (manifest.reference(), manifest.document().file().clone()));
    layouts.splice(..0, layout_names(&all.layouts));
    let log_bytes = all.logs.iter().map(|log| log.bytes).sum();
    Ok(Contents {
        objects,
        records,
        manifests: all.manifests,
        logs: all.logs,
        coverage,
        gathered_at,
        layouts,
        warnings,
        files,
        log_bytes,
        has_audit_logs: all.has_audit_logs,
        unread,
        is_selection: !selection.is_everything(),
    })
}

/// Judges each loose file by the bundle that it lies in, if any. Returns the name of their layout if some lie in none.
fn settle_loose_files(parts: &mut BTreeMap<Root, Part>, names: &[String]) -> Vec<&'static str> {
    let bundles: BTreeMap<Root, Vec<&'static Layout>> = parts
        .iter()
        .filter(|(_, part)| !part.layouts.is_empty())
        .map(|(root, part)| (root.clone(), part.layouts.clone()))
        .collect();
    let gathers = parts.iter().filter(|(_, part)| part.time.is_some());
    let gathers: BTreeSet<Root> = gathers.map(|(root, _)| root.clone()).collect();
    let mut any_outside = false;
    for (root, part) in parts.iter_mut() {
        let Some((bundle, layouts)) =
            root.and_above().find_map(|above| bundles.get_key_value(&above))
        else {
            any_outside |= part.has_cluster_data;
            // A vendor's image saves tables for people to read, beside its objects.
            if root.and_above().any(|above| gathers.contains(&above)) {
                part.doubts.retain(|doubt| doubt.message != loose::TABLE);
            }
            continue;
        };
        part.doubts.clear();
        if layouts.contains(&&layout::SOSREPORT) {
            *part = Part::default();
            if root == bundle {
                let name = Some(root.path.trim_end_matches('/'))
                    .filter(|path| !path.is_empty())
                    .unwrap_or(&names[root.input]);
                let message = "is a sosreport, which describes one host and not the cluster; ask for `oc adm must-gather`";
                part.add(Fact::Warning(Warning::new(name, message)));
            }
        } else if let Some(namespace) =
            layouts.iter().find_map(|layout| layout.list_scope(&root.path[bundle.path.len()..]))
        {
            part.listed.extend(
                part.loose_lists.iter().map(|(group, kind)| Scope::new(group, kind, namespace)),
            );
        }
    }
    any_outside.then_some(LOOSE).into_iter().collect()
}

/// Many files with one complaint make one line.
fn folded(mut doubts: Vec<Warning>) -> Vec<Warning> {
    doubts.order_by(|one, other| (&one.message, &one.file).cmp(&(&other.message, &other.file)));
    let fold = |alike: &[Warning]| match alike {
        [Warning { file, message }, others @ ..] if others.len() >= MOST_NAMED => {
            let message = format!("{message}; the same goes for {} more files", others.len());
            vec![Warning { file: file.clone(), message }]
        }
        few => few.to_vec(),
    };
    doubts.chunk_by(|one, next| one.message == next.message).flat_map(fold).ordered().collect()
}

fn merge(mut all: Part, part: Part) -> Part {
    all.objects.absorb(part.objects);
    all.manifests.extend(part.manifests);
    all.config_map_keys.extend(part.config_map_keys);
    all.logs.extend(part.logs);
    all.has_cluster_data |= part.has_cluster_data;
    all.listed.extend(part.listed);
    all.loose_lists.extend(part.loose_lists);
    all.kinds.extend(part.kinds);
    all.losses.extend(part.losses);
    all.skipped.extend(part.skipped);
    all.has_audit_logs |= part.has_audit_logs;
    all.has_default_image |= part.has_default_image;
    all.inspected.extend(part.inspected);
    part.layouts.into_iter().for_each(|layout| all.add(Fact::Layout(layout)));
    all.time = all.time.max(part.time);
    all.gather_failures.extend(part.gather_failures);
    all.warnings.extend(part.warnings);
    all.doubts.extend(part.doubts);
    all
}

fn hides_cluster_data(damage: &Damage) -> bool {
    match damage.fault {
        Fault::BrokenLink(_) | Fault::LinkInPipe => layout::place(&damage.file).role != Role::Loose,
        _ => damage.fault.hides_files(),
    }
}

fn layout_names(layouts: &[&'static Layout]) -> Vec<&'static str> {
    // Every image is built on the inspect tree, which is worth naming only on its own.
    let named = layouts.iter().filter(|layout| layouts.len() == 1 || ***layout != layout::INSPECT);
    named
        .ordered_by_key(|layout| (***layout != layout::MUST_GATHER, layout.name))
        .map(|layout| layout.name)
        .collect()
}

/// The likeliest reason why no object was found.
fn refusal(all: &Part, warnings: Vec<Warning>, files: u64, input: &str) -> Warning {
    let message = match warnings.into_iter().next() {
        Some(first) => return first,
        None if all.has_audit_logs => {
            "holds audit logs and no objects; search them with `mgtriage audit`, or give a must-gather along with them"
        }
        None if files == 0 => {
            "holds no files, so the gather or its packing failed; ask for it again"
        }
        None if !all.manifests.is_empty() => {
            "holds manifests but nothing from a live cluster; give a must-gather along with them"
        }
        None if !all.loose_lists.is_empty() => {
            "holds only empty lists; give a must-gather, or more of what `oc get -o yaml` prints"
        }
        None if all.layouts.contains(&&layout::INSIGHTS) => {
            "is an Insights archive without the cluster's configuration; ask for another, or for a must-gather"
        }
        None if all.time.is_some() || !all.layouts.is_empty() => {
            "is a gather that collected no objects; ask for a plain `oc adm must-gather`"
        }
        None => {
            "holds no cluster data; give a must-gather, a support bundle, or what `oc get -o yaml` prints"
        }
    };
    Warning::new(input, message)
}
