//! The last word on a finding's subjects, once they have served for linking.

use itertools::Itertools;

use super::{Draft, Observation};
use crate::cluster::{Cluster, Kind, Object, ObjectRef, table};
use crate::text::one_line;

const MOST_SUBJECTS: usize = 12;

/// Adds the configuration that the evidence points at, and cuts the list to length.
pub(super) fn settle(draft: &mut Draft, cluster: &Cluster) {
    const LEADING: usize = 4;
    let configuration = pointed_at(&draft.fault.observations, cluster);
    let (leading, rest) =
        draft.finding.subjects.split_at(draft.finding.subjects.len().min(LEADING));
    let subjects =
        leading.iter().chain(configuration.iter().take(LEADING)).chain(rest).unique().collect_vec();
    draft.finding.subjects_total = subjects.len();
    draft.finding.subjects = subjects.into_iter().take(MOST_SUBJECTS).map(made_safe).collect();
}

fn pointed_at(evidence: &[Observation], cluster: &Cluster) -> Vec<ObjectRef> {
    let hints = table::rows(include_str!("../../knowledge/data/configuration-hints.tsv"));
    let apt = hints
        .filter(|[words, _, _, _]| evidence.iter().any(|evidence| evidence.text.contains(words)));
    let objects = apt.flat_map(|[_, kind, namespace, name]| {
        let candidates =
            Kind::parse(kind).map_or(&[][..], |kind| cluster.in_namespace(kind, namespace));
        candidates.iter().filter(move |object| name.is_empty() || object.name() == name)
    });
    objects.map(Object::reference).collect()
}

fn made_safe(object: &ObjectRef) -> ObjectRef {
    ObjectRef {
        group: one_line(&object.group),
        kind: one_line(&object.kind),
        namespace: object.namespace.as_deref().map(one_line),
        name: one_line(&object.name),
    }
}
