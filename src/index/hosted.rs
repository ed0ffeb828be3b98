//! A `hypershift dump`: a guest cluster, whose control plane runs as pods of a management cluster.
//!
//! The dump's root is the management cluster's, and the guest has a root of its own below it. The guest is read with
//! its control plane, and without the rest of the management cluster.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::part::{Fact, Part, Root};
use crate::cluster::{Kind, Object};
use crate::layout::{self, LogSource};
use crate::logs::LogDigest;

/// The `--cluster` that reads the management cluster instead.
pub(super) const MANAGEMENT: &str = "management";
const OPERATOR_NAMESPACE: &str = "hypershift";

/// Each guest's root, with the management cluster's root and the guest's name.
pub(super) fn guests(parts: &BTreeMap<Root, Part>) -> Vec<(Root, Root, String)> {
    let guest = |root: &Root| {
        let path = root.path.strip_suffix('/')?;
        let (above, folder) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let name = folder.strip_prefix("hostedcluster-")?;
        Some((root.clone(), Root { input: root.input, path: above.to_owned() }, name.to_owned()))
    };
    parts
        .iter()
        .filter(|(_, part)| part.has_cluster_data)
        .filter_map(|(root, _)| guest(root))
        .collect()
}

/// Moves each control plane to its guest. A management cluster that has an id stays as a cluster to choose, and keeps
/// the control planes if it is the one that is `wanted`.
pub(super) fn join_control_planes(parts: &mut BTreeMap<Root, Part>, wanted: Option<&str>) {
    let guests = guests(parts);
    for (root, above, name) in &guests {
        let is_wanted = |part: &Part| {
            wanted.is_some_and(|wanted| part.cluster_ids.iter().any(|id| id.starts_with(wanted)))
        };
        let management = parts.get_mut(above).filter(|part| !is_wanted(part));
        let facts = management.map(|part| take_control_plane(part, name)).unwrap_or_default();
        let guest = parts.entry(root.clone()).or_default();
        guest.stated_id.get_or_insert_with(|| name.clone());
        guest.add(Fact::Layout(&layout::HOSTED_CLUSTER));
        facts.into_iter().for_each(|fact| guest.add(fact));
    }
    for (_, above, _) in guests {
        if let Some(management) = parts.get_mut(&above).filter(|part| part.cluster_ids.is_empty()) {
            let Part { warnings, gather_failures, .. } = std::mem::take(management);
            *management = Part { warnings, gather_failures, ..Part::default() };
        }
    }
}

/// The control plane is in `<namespace>-<name>`, and the HostedCluster and its NodePools in `<namespace>`.
fn take_control_plane(management: &mut Part, name: &str) -> Vec<Fact> {
    let (objects, suffix) = (std::mem::take(&mut management.objects), format!("-{name}"));
    let objects: Vec<_> = objects.into_iter().collect();
    let mut namespaces = BTreeSet::from([OPERATOR_NAMESPACE.to_owned()]);
    let mut hosts = BTreeSet::new();
    for object in objects.iter().map(|copy| &copy.object) {
        if object.namespace().ends_with(&suffix) {
            namespaces.insert(object.namespace().to_owned());
            hosts.insert(object.get("spec.nodeName").text().into_owned());
        } else if object.kind() == "HostedCluster" && object.name() == name {
            namespaces.insert(object.namespace().to_owned());
        }
    }
    // A management node matters to the guest only when it has failed under one of the control plane's pods.
    let is_failed_host = |object: &Object| {
        object.is(Kind::NODE)
            && hosts.contains(object.name())
            && !object.condition("Ready").get("status").is("True")
    };
    let mut facts = Vec::from_iter(management.time.map(Fact::Time));
    for copy in objects {
        if namespaces.contains(copy.object.namespace()) || is_failed_host(&copy.object) {
            facts.push(Fact::Kind(copy.object.group().to_owned(), copy.object.kind().to_owned()));
            facts.push(Fact::Object(copy));
        } else {
            management.objects.add(copy);
        }
    }
    let is_theirs = |log: &mut LogDigest| matches!(&log.source, LogSource::Container { namespace, .. } if namespaces.contains(namespace));
    facts.extend(management.logs.extract_if(.., is_theirs).map(Fact::Log));
    let listed = management.listed.extract_if(.., |scope| namespaces.contains(&scope.namespace));
    facts.extend(listed.map(Fact::Listed));
    let losses =
        management.losses.extract_if(.., |loss| namespaces.contains(&loss.scope.namespace));
    facts.extend(losses.map(Fact::Lost));
    facts
}

/// A dump names a log `<pod>-<container>.log`, and the layout can only guess where the pod's name ends. The pods know.
pub(super) fn correct_log_names(logs: &mut [LogDigest], objects: &[Object]) {
    let pods = objects.iter().filter(|object| object.is(Kind::POD));
    let pods: FxHashSet<_> = pods.map(|pod| (pod.namespace(), pod.name())).collect();
    for log in logs.iter_mut().filter(|log| log.file.contains("core/pods/logs/")) {
        let LogSource::Container { namespace, pod, container, .. } = &mut log.source else {
            continue;
        };
        let both = format!("{pod}-{container}");
        let mut splits =
            both.rmatch_indices('-').map(|(dash, _)| (&both[..dash], &both[dash + 1..]));
        if let Some(names) = splits.find(|(pod, _)| pods.contains(&(namespace, pod))) {
            (*pod, *container) = (names.0.to_owned(), names.1.to_owned());
        }
    }
}
